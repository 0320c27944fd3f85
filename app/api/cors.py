"""CORS, which is off until SUANFAN_CORS_ORIGINS lists origins."""

import os
import re

from flask import Response, request

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Content-Type, Accept-Language, Authorization",
    "Access-Control-Max-Age": "600",
}


def _as_browsers_send(origin: str) -> str:
    """In small letters, with no slash at the end and without its scheme's default port."""
    return re.sub(r"^(https:.*):443$|^(http:.*):80$", r"\1\2", origin.rstrip("/").lower())


def headers_for(origin: str | None, *, preflight: bool = False) -> dict[str, str]:
    """`origin` is None where a request's headers could not be read: any page may be told that."""
    listed = os.environ.get("SUANFAN_CORS_ORIGINS")
    if not listed:
        return {}
    allowed = set(map(_as_browsers_send, listed.replace(",", " ").split()))
    if origin is None or "*" in allowed:
        origin = allowed.pop() if len(allowed) == 1 else "*"
    elif origin not in allowed:
        return {"Vary": "Origin"}
    return {
        "Vary": "Origin",
        "Access-Control-Allow-Origin": origin,
        "Access-Control-Expose-Headers": "Retry-After",
        **(_PREFLIGHT if preflight else {}),
    }


def allow_listed_origins(reply: Response) -> Response:
    sent = request.environ
    headers = headers_for(sent.get("HTTP_ORIGIN", ""), preflight=request.method == "OPTIONS")
    if headers:
        reply.vary.add(headers.pop("Vary"))
        reply.headers.update(headers)
    return reply


def is_allowed_preflight() -> bool:
    asks = request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers
    return asks and "Access-Control-Allow-Origin" in headers_for(request.origin or "")
