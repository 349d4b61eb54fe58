"""A bad network between a browser and the server under test, on loopback."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from select import select


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        wifi, born = self.server, self.server.outages
        stalled = False
        with suppress(OSError), socket.create_connection(("127.0.0.1", wifi.server_port)) as server:
            other = {self.request: server, server: self.request}
            while not wifi.closing:
                for end in select(list(other), [], [], 0.2)[0]:
                    data = end.recv(65536)
                    if wifi.stalls_websockets and b"upgrade: websocket" in data.lower():
                        stalled, wifi.stalled = True, wifi.stalled + 1
                    dead = stalled or born != wifi.outages
                    if not data:
                        # Over a dead link, the other end does not hear of a close either.
                        del other[end]
                        if not dead or not other:
                            return
                    elif not dead:
                        other[end].sendall(data)


class Wifi(socketserver.ThreadingTCPServer):
    def __init__(self, server_port, stalls_websockets):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.server_port, self.stalls_websockets = server_port, stalls_websockets
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.outages, self.stalled, self.closing = 0, 0, False

    def die_silently(self):
        """Every open connection swallows what it is sent from now on, as after a change of access point."""
        self.outages += 1


@contextmanager
def wifi_to(server, stalls_websockets=False):
    with Wifi(server.port, stalls_websockets) as wifi:
        threading.Thread(target=wifi.serve_forever).start()
        try:
            yield wifi
        finally:
            wifi.closing = True
            wifi.shutdown()
