"""Starting gunicorn from Python. This module cannot be imported on Windows."""

import os
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import Application


class Launcher(Application):  # type: ignore[misc]
    """As with gunicorn's own command, GUNICORN_CMD_ARGS overrides settings, and flags both."""

    def __init__(self, settings: dict[str, Any], flags: dict[str, Any]) -> None:
        self._settings = settings
        self._flags = flags
        self._started_in = Path.cwd()
        super().__init__()

    def load_config(self) -> None:
        os.chdir(self._started_in)  # SIGHUP reads relative paths again
        arguments = self.cfg.parser().parse_args(self.cfg.get_cmd_args_from_env())
        self._set(self._settings)
        if arguments.config:
            self.load_config_from_file(arguments.config)
        self._set(vars(arguments))
        self._set(self._flags)
        os.chdir(self.cfg.chdir)  # gunicorn's own method would also import from there

    def _set(self, settings: dict[str, Any]) -> None:
        for name, value in settings.items():
            if value is not None and name in self.cfg.settings:
                self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        from .. import create_app  # in the worker, once the regions have been checked

        return create_app()
