"""What a browser loads: the calculator, the API's description and its browser.

Every URL in them is relative, so that they work under any prefix.
"""

from http import HTTPStatus
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, send_from_directory

from .openapi import document_as_yaml

_ASSETS = Path(__file__).parent.with_name("assets")
_SWAGGER_UI = Path(str(files("flask_swagger_ui"))) / "dist"

# Not the system's: Windows may have any of them registered as plain text, which browsers refuse.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}

_STRICT = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
# Swagger UI styles its elements inline, and draws its icons from data URLs.
_FOR_SWAGGER_UI = _STRICT.replace("style-src", "style-src 'unsafe-inline'").replace(
    "img-src", "img-src data:"
)


def _file(folder: Path, name: str, policy: str = _STRICT) -> Response:
    media_type = _MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream")
    reply = send_from_directory(folder, name, mimetype=media_type, max_age=0)
    reply.headers["Content-Security-Policy"] = policy
    reply.headers["X-Content-Type-Options"] = "nosniff"
    return reply


def add_to(blueprint: Blueprint) -> None:
    # Whatever the host's own setting: from the wrong side of a slash, relative URLs miss.
    @blueprint.get("/", strict_slashes=True)
    def calculator() -> Response:
        return _file(_ASSETS, "calculator/index.html")

    @blueprint.get("/docs", strict_slashes=True)
    def docs() -> Response:
        return _file(_ASSETS, "docs/index.html", _FOR_SWAGGER_UI)

    @blueprint.get("/docs/", strict_slashes=True)
    def docs_with_a_slash() -> Response:
        return Response(status=HTTPStatus.PERMANENT_REDIRECT, headers={"Location": "../docs"})

    @blueprint.get("/openapi.yaml")
    def description() -> Response:
        return Response(document_as_yaml(), content_type="application/yaml; charset=utf-8")

    @blueprint.get("/suanfan-assets/<path:name>")
    def asset(name: str) -> Response:
        return _file(_ASSETS, name)

    @blueprint.get("/suanfan-assets/swagger-ui/<name>")
    def swagger_ui_asset(name: str) -> Response:
        return _file(_SWAGGER_UI, name)
