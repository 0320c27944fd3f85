"""The `suanfan` command."""

import io
import os
import sys
from contextlib import suppress
from importlib import import_module

import click

from ..engine import __version__

# Each command's module, which is imported only to run it.
_MODULES = {
    "score": "hands",
    "waits": "hands",
    "hints": "hands",
    "settle": "files",
    "scoresheet": "scoresheet",
    "batch": "files",
    "regions": "regions",
    "patterns": "regions",
    "serve": "serve",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(
            import_module(f".{_MODULES[cmd_name]}", __name__), cmd_name
        )
        return command


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="suanfan")
def suanfan() -> None:
    """Score Chinese regional mahjong."""


def main() -> None:
    # Python gives None for a closed stream. One open the wrong way fails in use, as it should.
    if sys.stdin is None:
        sys.stdin = os.fdopen(os.open(os.devnull, os.O_WRONLY))
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    # Tile names must survive a pipe on Windows, whose default code page has none.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        suanfan()
    except OSError as error:
        with suppress(OSError):
            click.ClickException(f"Cannot read or write: {error.strerror or error}.").show()
        os._exit(1)  # a normal exit would flush the failed stream, and fail again
