"""CORS, which is off until SUANFAN_CORS_ORIGINS lists origins."""

import os

from flask import Response, request


def allow_listed_origins(reply: Response) -> Response:
    listed = os.environ.get("SUANFAN_CORS_ORIGINS")
    if not listed:
        return reply
    reply.vary.add("Origin")
    allowed = {origin.rstrip("/").lower() for origin in listed.replace(",", " ").split()}
    origin = "*" if "*" in allowed else request.origin
    if origin in allowed:
        reply.access_control_allow_origin = origin
        if request.method == "OPTIONS":
            reply.headers["Access-Control-Allow-Methods"] = "GET, POST"
            reply.headers["Access-Control-Allow-Headers"] = "Content-Type, Accept-Language"
            reply.access_control_max_age = 600
    return reply
