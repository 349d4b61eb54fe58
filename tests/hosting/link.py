"""A connection to a service on loopback, which a test can break as a network would."""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class Link(socketserver.ThreadingTCPServer):
    """Passes bytes both ways, or neither way while `stalled`.

    `fault` is called with each chunk from the client. It may return "lose request", which hangs up on the client
    and leaves the service waiting, or "lose reply", which hangs up once the service has answered.
    """

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Pipe)
        self.target, self.port = port, self.server_address[1]
        self.stalled, self.fault = False, lambda _: None
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Pipe(socketserver.BaseRequestHandler):
    def handle(self):
        link, client = self.server, self.request
        with suppress(OSError), socket.create_connection(("127.0.0.1", link.target)) as service:
            while True:
                source = select.select([client, service], [], [])[0][0]
                if not (chunk := source.recv(65536)):
                    return
                fault = link.fault(chunk) if source is client else None
                if fault == "lose request":
                    client.shutdown(socket.SHUT_RDWR)
                elif not link.stalled:
                    (service if source is client else client).sendall(chunk)
                if fault:
                    service.recv(65536)
                    return
