"""The blueprint as an application of its own."""

from flask import Flask
from werkzeug.exceptions import HTTPException

from .replies import reply_to_http_error
from .routes import blueprint

__all__ = ["app", "blueprint", "create_app"]


def create_app() -> Flask:
    # The name is also its logger's, which callers configure as `suanfan.app`.
    service = Flask(__name__.removesuffix(".api.service"), static_folder=None)
    service.url_map.merge_slashes = False  # which would answer with an HTML redirect
    service.register_blueprint(blueprint)
    service.register_error_handler(HTTPException, reply_to_http_error)
    return service


app = create_app()
