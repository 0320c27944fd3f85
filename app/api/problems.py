"""Errors as the service reports them: RFC 9457 problem details."""

from collections.abc import Sequence
from http import HTTPStatus

from ..engine import InputError, Json, Language, Text

MEDIA_TYPE = "application/problem+json"

# Python 3.13 renamed these, and a title must not depend on the Python that runs.
_TITLES = {
    413: "Request Entity Too Large",
    414: "Request URI Too Long",
    422: "Unprocessable Entity",
}

_BY_STATUS = {
    HTTPStatus.BAD_REQUEST: (
        "bad_request",
        Text(
            "The request is not well-formed HTTP, or was cut short. Send it again.",
            "请求不是合法的 HTTP，或没有发完。请重新发送。",
        ),
    ),
    HTTPStatus.NOT_FOUND: (
        "not_found",
        Text("There is no such route. /docs lists them.", "没有这个路径。所有路径见 /docs。"),
    ),
    HTTPStatus.METHOD_NOT_ALLOWED: (
        "method_not_allowed",
        Text(
            "This route does not take that method. The Allow header lists those it does.",
            "这个路径不接受该方法，可用的方法见 Allow 头。",
        ),
    ),
    HTTPStatus.REQUEST_TIMEOUT: (
        "timeout",
        Text("The request took too long to arrive. Send it again.", "请求发送超时，请重新发送。"),
    ),
    HTTPStatus.CONFLICT: (
        "stale_page",
        Text("The page is out of date. Reload it.", "页面已过期，请刷新。"),
    ),
    HTTPStatus.REQUEST_URI_TOO_LONG: (
        "too_large",
        Text(
            "The URL is too long. Put the request in the body.", "网址过长，请把内容放在请求体中。"
        ),
    ),
    HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE: (
        "too_large",
        Text("The headers are too large. Send fewer.", "请求头过大，请精简。"),
    ),
    HTTPStatus.INTERNAL_SERVER_ERROR: (
        "internal_error",
        Text(
            "The service failed, and has logged why. The fault is not in the request.",
            "服务出错，原因已记入日志。这不是请求的问题。",
        ),
    ),
    HTTPStatus.SERVICE_UNAVAILABLE: (
        "busy",
        Text(
            "The service has more work than it can take. Send the request again in a moment.",
            "服务正忙，请稍后重新发送。",
        ),
    ),
}


class ProblemError(Exception):
    def __init__(
        self, status: HTTPStatus, code: str, detail: Text, errors: Sequence[InputError] = ()
    ) -> None:
        super().__init__(detail.en)
        self.status = status
        self.title = _TITLES.get(status, status.phrase)
        self.code = code
        self.detail = detail
        self.errors = errors

    def to_dict(self, language: Language = "en") -> Json:
        problem: Json = {
            "type": "about:blank",
            "title": self.title,
            "status": self.status.value,
            "code": self.code,
            "detail": self.detail.say(language),
        }
        if self.errors:
            problem["errors"] = [error.to_dict(language) for error in self.errors]
        return problem


def invalid(errors: Sequence[InputError]) -> ProblemError:
    """A 422, whose detail is that of its first error."""
    return ProblemError(
        HTTPStatus.UNPROCESSABLE_ENTITY, "invalid_request", errors[0].message, errors
    )


def of_status(status: int) -> ProblemError:
    """The problem for a fault of HTTP itself."""
    known = HTTPStatus(status)
    return ProblemError(known, *_BY_STATUS.get(known, _BY_STATUS[HTTPStatus.BAD_REQUEST]))
