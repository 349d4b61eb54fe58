"""The system's Firefox, over WebDriver BiDi. Playwright drives only its own build of it."""

import json
import shutil
from contextlib import contextmanager

import websocket

from tests.hosting.services import free_port, running, wait_until

# Nothing but the server under test is contacted: every other request goes to a proxy that is not there.
PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_port": 9,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
}


class Firefox:
    def __init__(self, port):
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/session", timeout=60, suppress_origin=True
        )
        self.errors, self._sent = [], 0
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.tab = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **parameters):
        self._sent += 1
        self.socket.send(json.dumps({"id": self._sent, "method": method, "params": parameters}))
        while (message := json.loads(self.socket.recv())).get("id") != self._sent:
            if message["params"].get("type") == "javascript":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def visit(self, url, width, height):
        self.call(
            "browsingContext.setViewport", context=self.tab, viewport={"width": width, "height": height}
        )
        self.evaluate("window.left = true")
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

        # Firefox answers early if the old page changes its own address meanwhile.
        def arrived():
            assert self.evaluate("!window.left && document.readyState === 'complete'")["value"]

        wait_until(arrived, AssertionError)

    def evaluate(self, expression):
        answer = self.call(
            "script.evaluate", expression=expression, target={"context": self.tab}, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"]

    def find(self, selector, text=""):
        """The first match that holds this text, once there is one."""

        def look():
            matches = f"[...document.querySelectorAll({json.dumps(selector)})]"
            found = self.evaluate(
                f"{matches}.find((element) => element.textContent.includes({json.dumps(text)}))"
            )
            assert found["type"] == "node", f"no {selector} with {text!r}"
            return found

        return wait_until(look, AssertionError)

    def click(self, selector, text=""):
        element = {"sharedId": self.find(selector, text)["sharedId"]}
        reveal = "(element) => element.scrollIntoView({block: 'center'})"
        self.call(
            "script.callFunction",
            functionDeclaration=reveal,
            arguments=[element],
            target={"context": self.tab},
            awaitPromise=False,
        )
        # The pause keeps two clicks from being taken for a double tap.
        steps = [
            {"type": "pause", "duration": 450},
            {"type": "pointerMove", "x": 0, "y": 0, "origin": {"type": "element", "element": element}},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.call(
            "input.performActions",
            context=self.tab,
            actions=[{"type": "pointer", "id": "mouse", "actions": steps}],
        )


@contextmanager
def launched(profile):
    (profile / "user.js").write_text(
        "".join(f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in PREFERENCES.items())
    )
    port, program = free_port(), shutil.which("firefox-esr") or "firefox"
    with running(
        [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", str(port)],
        port,
    ):
        yield Firefox(port)
