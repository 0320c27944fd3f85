"""Writing a reply: its language, its JSON and its errors. A host's own settings play no part."""

import gzip
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import ParamSpec

from flask import Response, current_app, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.exceptions import HTTPException, MethodNotAllowed
from werkzeug.http import parse_accept_header

from ..engine import Json, Language
from . import codec, problems
from .cors import allow_listed_origins, is_allowed_preflight
from .edition import CALCULATOR

P = ParamSpec("P")

_LANGUAGES: dict[str, Language] = {"en": "en", "zh": "zh"}


def language_of(accept_language: str | None) -> Language:
    if accept_language:
        # Not best_match: for "zh-CN, en;q=0.5" it prefers the exact "en".
        for tag, quality in parse_accept_header(accept_language, LanguageAccept):
            if quality and (known := _LANGUAGES.get(tag.lower().replace("_", "-").split("-")[0])):
                return known
    return "en"


def language() -> Language:
    return language_of(request.environ.get("HTTP_ACCEPT_LANGUAGE"))


def _reply(answer: Json, status: int = 200, media_type: str = "application/json") -> Response:
    headers = [("Vary", "Accept-Language"), ("X-Content-Type-Options", "nosniff")]
    return Response(codec.encode(answer), status, headers, content_type=media_type)


def _problem_reply(problem: problems.ProblemError) -> Response:
    return _reply(problem.to_dict(language()), problem.status, problems.MEDIA_TYPE)


def _for_a_phone(reply: Response) -> Response:
    """A catalogue is some 20 KB, and a fifth of that compressed."""
    if request.accept_encodings["gzip"]:
        reply.data, reply.content_encoding = gzip.compress(reply.data, compresslevel=3), "gzip"
    reply.vary.add("Accept-Encoding")
    return reply


def json_view(view: Callable[P, Json]) -> Callable[P, Response]:
    """Not an error handler, which would also catch what a host's own hooks raise."""

    @wraps(view)
    def answered(*args: P.args, **kwargs: P.kwargs) -> Response:
        try:
            edition_id = request.environ.get("HTTP_SUANFAN_EDITION")
            if not edition_id:
                return _reply(view(*args, **kwargs))
            # Only the calculator sends that header. Refused, it loads itself anew.
            if not CALCULATOR.called(edition_id):
                raise problems.of_status(HTTPStatus.CONFLICT)
            return _for_a_phone(_reply(view(*args, **kwargs)))
        except problems.ProblemError as problem:
            return _problem_reply(problem)
        except Exception:
            current_app.logger.exception("Unexpected error in %s", request.endpoint)
            return _problem_reply(problems.of_status(500))

    return answered


def reply_to_http_error(error: HTTPException) -> Response:
    if is_allowed_preflight():  # if it failed, a browser would hide the real request's problem
        return allow_listed_origins(Response(status=HTTPStatus.NO_CONTENT))
    reply = _problem_reply(problems.of_status(error.code or 500))
    if isinstance(error, MethodNotAllowed):
        reply.allow.update(sorted(error.valid_methods or ()))
    return allow_listed_origins(reply)
