"""Who is served, who waits and who is turned away, when a worker has more than it can do."""

from collections.abc import Iterable
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from gevent.lock import Semaphore

from ..api.problems import of_status
from . import turns

# Long enough for a burst of ordinary requests to drain, short enough to be a prompt refusal.
_PATIENCE_SECONDS = 0.5
_LONG_ROUTES = ("/v1/score/batch", "/v1/scoresheet")


class _Lane:
    """Places for the one request that is being worked on, and the next few."""

    def __init__(self, places: int) -> None:
        self.places = Semaphore(places)
        self.front = Semaphore(1)


class Admission:
    """A request's cost is unknown until it is paid: at worst 250 ms, or 2 s on a long route.

    Long routes have their own lane, so they hold up no others, and a full lane is a few seconds'
    work. /healthz needs no place. Nor does a CORS preflight: were that turned away, a browser would
    never see the real request's 503.
    """

    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._short = _Lane(places=4)
        self._long = _Lane(places=2)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = "/" + environ["PATH_INFO"].lstrip("/")  # as Flask reads it
        if path == "/healthz" or environ["REQUEST_METHOD"] == "OPTIONS":
            return self._application(environ, start_response)
        lane = self._long if path in _LONG_ROUTES else self._short
        if not lane.places.acquire(timeout=_PATIENCE_SECONDS):
            raise of_status(HTTPStatus.SERVICE_UNAVAILABLE)
        try:
            with lane.front, turns.interruptible():
                return self._application(environ, start_response)
        finally:
            lane.places.release()
