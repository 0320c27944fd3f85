"""What a browser loads: the calculator, the API's description and its browser.

Every URL in them is relative, so that they work under any prefix.
"""

from http import HTTPStatus
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, abort, request, send_from_directory

from .edition import CALCULATOR, PAGE, SERVICE_WORKER, File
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
    ".ts": "application/typescript",
    ".webmanifest": "application/manifest+json",
}

_FOR_GOOD = "max-age=31536000, immutable"
_STRICT = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self'"
)
# Swagger UI styles its elements inline, and draws its icons from data URLs.
_FOR_SWAGGER_UI = _STRICT.replace("style-src", "style-src 'unsafe-inline'").replace(
    "img-src", "img-src data:"
)


def _media_type(name: str) -> str:
    return _MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream")


def _file(folder: Path, name: str, policy: str = _STRICT) -> Response:
    return _guarded(
        send_from_directory(folder, name, mimetype=_media_type(name), max_age=0), policy
    )


def _of_edition(name: str, file: File, caching: str) -> Response:
    reply = Response(file.content, mimetype=_media_type(name))
    if request.accept_encodings["gzip"]:
        reply.data, reply.content_encoding = file.gzipped, "gzip"
    reply.vary.add("Accept-Encoding")
    reply.headers["Cache-Control"] = caching
    return _guarded(reply, _STRICT)


def _guarded(reply: Response, policy: str) -> Response:
    reply.headers["Content-Security-Policy"] = policy
    reply.headers["X-Content-Type-Options"] = "nosniff"
    return reply


def add_to(blueprint: Blueprint) -> None:
    # Whatever the host's own setting: from the wrong side of a slash, relative URLs miss.
    @blueprint.get("/", strict_slashes=True)
    def calculator() -> Response:
        return _of_edition(PAGE, CALCULATOR.current().files[PAGE], "no-cache")

    @blueprint.get("/suanfan-assets/editions/<edition_id>/<path:name>")
    def calculator_file(edition_id: str, name: str) -> Response:
        edition = CALCULATOR.called(edition_id)
        if not edition or name not in edition.files:
            abort(HTTPStatus.NOT_FOUND)
        return _of_edition(name, edition.files[name], _FOR_GOOD)

    @blueprint.get(f"/suanfan-assets/{SERVICE_WORKER}")
    def service_worker() -> Response:
        reply = _of_edition(SERVICE_WORKER, CALCULATOR.current().service_worker, "no-cache")
        reply.headers["Service-Worker-Allowed"] = "../"
        return reply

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
