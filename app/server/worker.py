"""gunicorn's gevent worker, with deadlines, admission control and no HTML errors."""

import atexit
import gc
from collections.abc import Iterable
from contextlib import suppress
from http import HTTPStatus
from io import BytesIO
from socket import SHUT_RD, SHUT_WR, socket
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
from gunicorn import util
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from ..api import codec, cors, problems
from ..api.replies import language_of
from . import options, turns
from .admission import Admission

# gunicorn's own `timeout` watches the worker, not the client.
ARRIVAL_SECONDS = 10
ARRIVAL_SECONDS_WHEN_STOPPING = 2
WRITE_SECONDS = 60

# Reading what has already arrived never yields to other connections, so it is read in pieces.
_PIECE = 65536
_PIECE_IF_CHUNKED = 4096  # which may be as many chunks

_STATUSES: dict[type, int] = {
    gevent.Timeout: 408,
    errors.LimitRequestLine: 414,
    errors.LimitRequestHeaders: 431,
    errors.ParseException: 400,
}


def _whole_body(environ: WSGIEnvironment) -> BytesIO:
    """The body, or enough of it for the application to see that it is too large."""
    body = BytesIO()
    announced = int(environ.get("CONTENT_LENGTH") or 0)
    if announced > codec.MAX_BATCH_BYTES:
        return body
    piece = _PIECE if announced else _PIECE_IF_CHUNKED
    try:
        while body.write(environ["wsgi.input"].read(piece)) == piece:
            if body.tell() > codec.MAX_BATCH_BYTES:
                break
            gevent.sleep(0)
    except (OSError, errors.ParseException) as error:
        raise problems.of_status(HTTPStatus.BAD_REQUEST) from error
    body.seek(0)
    return body


def _as_http(problem: problems.ProblemError, request_headers: dict[str, str]) -> bytes:
    body = codec.encode(problem.to_dict(language_of(request_headers.get("ACCEPT-LANGUAGE"))))
    origin = request_headers.get("ORIGIN", "") if request_headers else None
    headers = {
        "Connection": "close",
        "Content-Type": problems.MEDIA_TYPE,
        "Content-Length": len(body),
        **cors.headers_for(origin),
    }
    if problem.status == HTTPStatus.SERVICE_UNAVAILABLE:
        headers["Retry-After"] = 1
    lines = [f"HTTP/1.1 {problem.status.value} {problem.title}"]
    lines += (f"{name}: {value}" for name, value in headers.items())
    return "\r\n".join([*lines, "", ""]).encode() + body


class Worker(GeventWorker):  # type: ignore[misc]
    @classmethod
    def check_config(cls, config: Any, log: Any) -> None:
        """gunicorn calls this at the start, and prints a RuntimeError without a traceback."""
        options.check(config, log)

    def load_wsgi(self) -> None:
        self._arriving: dict[socket, gevent.Timeout] = {}
        self._admission = Admission(self.app.wsgi())
        self.wsgi = self._receive_and_answer
        # A dropped document is freed only by a full collection. Those are rarer and slower the more
        # they must search, so what lives to the end is left out of them.
        gc.freeze()
        gc.collect()
        atexit.register(gc.unfreeze)  # or logging's handlers outlive the lock that frees them

    def run(self) -> None:
        options.defer_tls_handshakes(self.cfg)
        with turns.timer():
            super().run()

    def handle(self, listener: socket, client: socket, address: Any) -> None:
        try:
            with gevent.Timeout(ARRIVAL_SECONDS) as self._arriving[client]:
                super().handle(listener, client, address)
        finally:
            self._arriving.pop(client, None)

    def _receive_and_answer(
        self, environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes]:
        """A slow client takes no place in a lane, and its deadline never cuts its answer."""
        environ["wsgi.input"] = _whole_body(environ)
        client = environ["gunicorn.socket"]
        self._arriving.pop(client).cancel()
        client.settimeout(WRITE_SECONDS)
        return self._admission(environ, start_response)

    def handle_request(self, name: Any, request: Any, client: socket, address: Any) -> None:
        request.force_close()  # whatever `keepalive` is set to: the deadline is for one request
        try:
            with suppress(StopIteration):  # how gunicorn says that the connection is to close
                super().handle_request(name, request, client, address)
        except TimeoutError:
            self.log.info("%s stopped reading its answer", address and address[0])
            raise StopIteration from None
        except problems.ProblemError as problem:
            self.handle_error(request, client, address, problem)
        # Closing on an unread body resets the connection, and the client never sees its 413.
        with (
            suppress(OSError, errors.ParseException, gevent.Timeout),
            gevent.Timeout(ARRIVAL_SECONDS),
        ):
            client.shutdown(SHUT_WR)
            while request.body.read(_PIECE_IF_CHUNKED):
                gevent.sleep(0)
        raise StopIteration

    def handle_error(
        self, request: Any, client: socket, address: Any, error: BaseException
    ) -> None:
        status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 500)
        problem = error if isinstance(error, problems.ProblemError) else problems.of_status(status)
        if problem.status == HTTPStatus.INTERNAL_SERVER_ERROR:
            self.log.error("Unexpected error", exc_info=error)
        else:
            self.log.info("%d %s from %s", problem.status, problem.title, address and address[0])
        with suppress(OSError):
            util.write_nonblock(client, _as_http(problem, dict(request.headers if request else ())))

    def handle_exit(self, signal: int, frame: Any) -> None:
        super().handle_exit(signal, frame)
        gevent.spawn_later(ARRIVAL_SECONDS_WHEN_STOPPING, self._stop_waiting_for_requests)

    def _stop_waiting_for_requests(self) -> None:
        for client in self._arriving:
            with suppress(OSError):
                client.shutdown(SHUT_RD)
