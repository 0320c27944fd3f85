"""Starting gunicorn from Python. This module cannot be imported on Windows."""

from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication

from .. import create_app


class Launcher(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings = settings
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return create_app()
