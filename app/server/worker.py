"""gunicorn's gevent worker, with a deadline on each connection and no HTML errors."""

from contextlib import suppress
from socket import SHUT_WR, socket
from typing import Any

import gevent
from gunicorn import util
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from ..api import codec, problems

# gunicorn's own `timeout` watches the worker, not the client.
DEADLINE_SECONDS = 10

_STATUSES: dict[type, int] = {
    gevent.Timeout: 408,
    errors.LimitRequestLine: 414,
    errors.LimitRequestHeaders: 431,
    errors.ParseException: 400,
}


class Worker(GeventWorker):  # type: ignore[misc]
    def handle(self, listener: socket, client: socket, address: Any) -> None:
        with gevent.Timeout(DEADLINE_SECONDS):
            super().handle(listener, client, address)

    def handle_request(self, name: Any, request: Any, client: socket, address: Any) -> None:
        with suppress(StopIteration):  # how gunicorn says that the connection is to close
            super().handle_request(name, request, client, address)
        # Closing on an unread body resets the connection, and the client never sees its 413.
        with suppress(OSError, errors.ParseException, gevent.Timeout):
            client.shutdown(SHUT_WR)
            while request.body.read(65536):
                gevent.sleep(0)

    def handle_error(
        self, request: Any, client: socket, address: Any, error: BaseException
    ) -> None:
        status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 500)
        problem = problems.of_status(status)
        if status == 500:
            self.log.error("Unexpected error", exc_info=error)
        else:
            self.log.info("%s %s from %s", status, problem.title, address and address[0])
        body = codec.encode(problem.to_dict())
        head = (
            f"HTTP/1.1 {status} {problem.title}\r\nConnection: close\r\n"
            f"Content-Type: {problems.MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            util.write_nonblock(client, head.encode() + body)
