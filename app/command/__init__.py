"""What the `suanfan` script calls. It installs as `suanfan_command`, to run before any import."""

import gc
import signal
from importlib import import_module


def main() -> None:
    # Python would answer Ctrl-C during the imports with a traceback.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # What the imports make lives to the end, so searching it for garbage only slows the start.
    gc.disable()
    cli = import_module("suanfan.app.cli")
    gc.freeze()
    gc.enable()
    cli.main()
