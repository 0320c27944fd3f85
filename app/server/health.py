"""A container's health check: `python -m suanfan.app.server.health` exits with 0 if it is well.

It reads the settings as `suanfan serve` does, GUNICORN_CMD_ARGS included.
"""

import os
import socket
import ssl
import sys
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from typing import Any

from . import settings
from .launcher import Launcher

_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_SECONDS = 3


def _connect(config: Any) -> socket.socket:
    match config.address[0]:
        case (host, port):
            client = socket.create_connection((_LOOPBACK_FOR.get(host, host), port), _SECONDS)
        case path:
            client = socket.socket(socket.AF_UNIX)
            client.settimeout(_SECONDS)
            client.connect(str(path))
    if not config.is_ssl:
        return client
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # The certificate is for the public name, and this asks only whether a worker answers.
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context.wrap_socket(client)


def fault() -> str | None:
    try:
        config = Launcher(settings(), {}).cfg
        prefix = {**os.environ, **config.env}.get("SCRIPT_NAME", "")
        with closing(HTTPConnection("localhost")) as connection:
            connection.sock = _connect(config)
            connection.request("GET", f"{prefix}/healthz")
            status = connection.getresponse().status
    except (OSError, HTTPException, ValueError) as error:
        return f"/healthz did not answer: {error}"
    return None if status == HTTPStatus.OK else f"/healthz answered {status}"


if __name__ == "__main__":
    sys.exit(fault())
