"""The command that runs the service."""

import sys
from importlib.util import find_spec

import click

from .. import server

_NO_GUNICORN = (
    "gunicorn is not installed, and does not run on Windows. Use waitress there:\n"
    "  pip install waitress\n"
    "  waitress-serve --listen=127.0.0.1:8000 suanfan.app:app"
)


@click.command()
@click.option("--host", help="Default: SUANFAN_HOST, or 127.0.0.1.")
@click.option("--port", type=click.IntRange(1, 65535), help="Default: SUANFAN_PORT, or 8000.")
@click.option("--workers", type=click.IntRange(1), help="Default: SUANFAN_WORKERS, or one per CPU.")
def serve(host: str | None, port: int | None, workers: int | None) -> None:
    """Run the HTTP service under gunicorn."""
    if sys.platform == "win32" or not find_spec("gunicorn"):
        raise click.ClickException(_NO_GUNICORN)
    from ..server.launcher import Launcher

    try:
        settings = server.settings(host, port, workers)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    flags = {"bind": settings["bind"] if host or port else None, "workers": workers}
    Launcher(settings, flags).run()
