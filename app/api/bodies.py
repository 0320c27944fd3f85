"""Reading a request's body."""

from http import HTTPStatus

from flask import request

from . import codec
from .problems import of_status


def raw_body(limit: int = codec.MAX_BYTES) -> bytes:
    announced = request.content_length or 0
    codec.check_size(announced, limit)
    # A chunked body is cut silently at this length, so one byte more shows that it went over.
    request.max_content_length = limit + 1
    try:
        body = request.get_data()
    except Exception as error:  # each server has exceptions of its own for a broken body
        raise of_status(HTTPStatus.BAD_REQUEST) from error
    if len(body) < announced:
        raise of_status(HTTPStatus.BAD_REQUEST)
    codec.check_size(len(body), limit)
    return body


def json_body(limit: int = codec.MAX_BYTES) -> object:
    return codec.decode(raw_body(limit), limit)
