"""A phone's network, as a relay on loopback. A browser's own throttling skips service workers."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from tools.processes import LOOPBACK

ROUND_TRIP_SECONDS = 0.15
BYTES_A_SECOND = 1_600_000 / 8
_PACKET = 1460


class Relay(ThreadingTCPServer):
    """Each answer starts a round trip late, and all of them share the bandwidth."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        super().__init__((LOOPBACK, 0), _Connection)
        self.url = f"http://{LOOPBACK}:{self.server_address[1]}/"
        self.port = port
        self.requests = self.bytes = 0
        self._lock = threading.Lock()
        self._free_at = 0.0

    def carry(self, size: int) -> None:
        with self._lock:
            self.bytes += size
            self._free_at = arrival = max(self._free_at, time.monotonic()) + size / BYTES_A_SECOND
        time.sleep(max(0, arrival - time.monotonic()))


class _Connection(BaseRequestHandler):
    """It carries one request, as the service's connections do."""

    server: Relay

    def handle(self) -> None:
        with suppress(OSError):
            if not self.request.recv(1, socket.MSG_PEEK):
                return
            self.server.requests += 1
            with socket.create_connection((LOOPBACK, self.server.port)) as service:
                threading.Thread(target=self._send_up, args=[service], daemon=True).start()
                service.recv(1, socket.MSG_PEEK)
                time.sleep(ROUND_TRIP_SECONDS)
                while packet := service.recv(_PACKET):
                    self.server.carry(len(packet))
                    self.request.sendall(packet)

    def _send_up(self, service: socket.socket) -> None:
        with suppress(OSError):
            while sent := self.request.recv(65536):
                service.sendall(sent)


@contextmanager
def slow_network(port: int) -> Iterator[Relay]:
    with Relay(port) as relay:
        threading.Thread(target=relay.serve_forever).start()
        try:
            yield relay
        finally:
            relay.shutdown()
