"""Taking turns with the event loop, for work that never waits and so would never yield to it.

A CPU timer interrupts the work between two bytecodes, where a thread could be interrupted too.
Real threads would do, but handing a request to one adds half again to its cost, and the loop then
waits for the GIL after every system call.
"""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import gevent

_TURN_SECONDS = 0.03
_LONGEST_PAUSE_SECONDS = 0.06

_interruptible: set[object] = set()


def _give_way(*_: Any) -> None:
    """Let the loop run until it has nothing left to do, or has had its turn."""
    current = gevent.getcurrent()
    if current in _interruptible:
        _interruptible.remove(current)
        # In CPU time, as the work's turn is, or a throttled worker would starve its loop.
        end = time.process_time() + _LONGEST_PAUSE_SECONDS
        while time.process_time() < end:
            with gevent.Timeout(_TURN_SECONDS / 3, False):
                gevent.idle()
                break
        _interruptible.add(current)


@contextmanager
def timer() -> Iterator[None]:
    signal.signal(signal.SIGVTALRM, _give_way)
    # gunicorn has every signal written to a pipe, which this worker never reads.
    signal.set_wakeup_fd(signal.set_wakeup_fd(-1), warn_on_full_buffer=False)
    signal.setitimer(signal.ITIMER_VIRTUAL, _TURN_SECONDS, _TURN_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


@contextmanager
def interruptible() -> Iterator[None]:
    current = gevent.getcurrent()
    _interruptible.add(current)
    try:
        yield
    finally:
        _interruptible.discard(current)
