"""The HTTP service. `create_app()` is the WSGI app; `blueprint` mounts in another Flask app.

They are loaded on first use, so that the command line starts without Flask.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api.service import app, blueprint, create_app

__all__ = ["app", "blueprint", "create_app"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .api import service

    return getattr(service, name)
