"""CORS, which is off until SUANFAN_CORS_ORIGINS lists origins."""

import os

from flask import Response, request

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Content-Type, Accept-Language, Authorization",
    "Access-Control-Max-Age": "600",
}


def headers_for(origin: str | None, *, preflight: bool = False) -> dict[str, str]:
    """`origin` is None where a request's headers could not be read: any page may be told that."""
    listed = os.environ.get("SUANFAN_CORS_ORIGINS")
    if not listed:
        return {}
    allowed = {origin.rstrip("/").lower() for origin in listed.replace(",", " ").split()}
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
