"""A container's health check: `python -m suanfan.app.server.health` exits with 0 if it is well."""

import sys
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from . import address

_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def fault() -> str | None:
    try:
        host, port = address()
        with closing(HTTPConnection(_LOOPBACK_FOR.get(host, host), port, timeout=3)) as connection:
            connection.request("GET", "/healthz")
            status = connection.getresponse().status
    except (OSError, HTTPException, ValueError) as error:
        return f"/healthz did not answer: {error}"
    return None if status == HTTPStatus.OK else f"/healthz answered {status}"


if __name__ == "__main__":
    sys.exit(fault())
