"""Many HTTP requests at the same moment, on loopback, for the tests and the benchmarks."""

import json
import selectors
import socket

CROWD = 300
ROUTES = {
    "a puzzle": ("/api/puzzle", {"level": 3, "number": 5}),
    "the trick": ("/api/trick", {"top": 10**6, "lies": 2}),
    "the chart of bounds": ("/api/lab/bounds", {"x": "chips", "from": 2, "to": 200, "lies": 2}),
    "noise": ("/api/lab/noise", {"learner": "thresholds", "seed": 1, "r": 1, "flipped": [3]}),
    "the sandbox": ("/api/lesson/sandbox", {"chips": 100, "lies": 2}),
    "a worst case": ("/api/worst-case", {"chips": 29, "lies": 1, "carol": "bw"}),
}


def sent(server, path, fields=None):
    """A connection on which this request has gone out."""
    content = b"" if fields is None else json.dumps(fields).encode()
    head = (
        f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nConnection: close\r\nAccept-Encoding: gzip\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
    )
    connection = socket.create_connection(("127.0.0.1", server.port))
    connection.sendall(head.encode() + content)
    return connection


def statuses(connections):
    """Read every answer to its end."""
    answers = dict.fromkeys(connections, b"")
    with selectors.DefaultSelector() as selector:
        for connection in connections:
            selector.register(connection, selectors.EVENT_READ)
        while selector.get_map():
            ready = selector.select(60)
            assert ready, "the server stopped answering"
            for key, _ in ready:
                chunk = key.fileobj.recv(2**20)
                answers[key.fileobj] += chunk[:12]
                if not chunk:
                    selector.unregister(key.fileobj)
                    key.fileobj.close()
    return [int(answer[9:12]) for answer in answers.values()]


def at_once(server, path, fields=None, count=CROWD):
    return statuses([sent(server, path, fields) for _ in range(count)])


def finished_game(client, **settings):
    state = client.do("game:new", seat="watch", **settings)
    while not state["steps"] or state["steps"][-1]["turn"]:
        state = client.do("game:step", game=state["game"], revision=state["revision"])
    return state["game"]
