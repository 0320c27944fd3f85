"""Those of gunicorn's own options that suanfan's worker cannot simply leave to it."""

from functools import partial
from typing import Any

_ONE_REQUEST_EACH = "a connection carries one request, so that it can be given a deadline"
_NO_EFFECT = {
    "keepalive": ("--keep-alive", 0, _ONE_REQUEST_EACH),
    "threads": ("--threads", 1, "a worker uses no threads; set SUANFAN_WORKERS"),
    "root_path": ("--root-path", "", "it is for ASGI; set SCRIPT_NAME"),
}


def check(config: Any, log: Any) -> None:
    """Refuse what would fail requests, and warn of what would do nothing."""
    for flag, is_used in (
        ("--http-protocols", list(config.http_protocols) != ["h1"]),
        ("--http2-cleartext", config.http2_cleartext != "off"),
    ):
        if is_used:
            raise RuntimeError(
                f"{flag} is not supported: {_ONE_REQUEST_EACH}. Leave HTTP/2 to a proxy in front."
            )
    for name, (flag, usual, why) in _NO_EFFECT.items():
        if getattr(config, name) != usual:
            log.warning("%s has no effect: %s.", flag, why)


def defer_tls_handshakes(config: Any) -> None:
    """gevent would shake hands as it accepts a connection, before that has its deadline."""
    make_context = config.ssl_context

    def deferring(config: Any, default_factory: Any) -> Any:
        context = make_context(config, default_factory)
        context.wrap_socket = partial(context.wrap_socket, do_handshake_on_connect=False)
        return context

    config.set("ssl_context", deferring)
