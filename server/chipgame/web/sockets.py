"""The socket server. Every event gets an answer: {ok: true, …} or {ok: false, code, error}."""

import logging
import secrets
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from flask import Flask
from flask_socketio import SocketIO
from socketio.packet import Packet
from werkzeug.http import parse_cookie

from chipgame.rules.errors import Malformed, Refusal, Unavailable, quoted
from chipgame.web.config import Config
from chipgame.web.fields import Fields, fields_of
from chipgame.web.people import COOKIE, Asker, person_of
from chipgame.web.throttle import Throttle

MAX_MESSAGE = 256 * 1024
_BURST_SECONDS = 10
_MAX_CHANNELS = 64

Answer = dict[str, Any]
Handler = Callable[[Asker, Fields], Answer]

log = logging.getLogger(__name__)


class _TextPacket(Packet):  # type: ignore[misc]
    """We send no bytes, and looking for them in every value would cost more than the move itself."""

    uses_binary_events = False


def refusal_json(refusal: Refusal) -> Answer:
    return {"ok": False, "code": refusal.code, "error": str(refusal)}


class Sockets:
    def __init__(self, app: Flask, config: Config) -> None:
        self._config = config
        self._handlers: dict[str, Handler] = {}
        self._askers: dict[str, Asker] = {}
        self._channels: dict[str, list[str]] = {}
        rate = config.event_rate
        self._throttle = Throttle(
            rate, rate * _BURST_SECONDS, f"Too many events: the limit is {rate} a second."
        )
        socketio = SocketIO(
            app,
            async_mode="gevent",
            async_handlers=False,
            message_queue=config.message_queue or None,
            cors_allowed_origins=self._is_our_origin,
            max_http_buffer_size=MAX_MESSAGE,
            serializer=_TextPacket,
        )
        # Handlers go on the inner server: they need no Flask context, which is dear to build for each event.
        self._server = socketio.server
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)
        self._server.on("*", self._answer)
        self._limit_frames()

    def _limit_frames(self) -> None:
        """Engine.IO checks a message's size only once all of it is in memory, so the WebSocket checks too."""
        engine = self._server.eio
        plain = engine._async["websocket"]

        def websocket(handler: object, server: object) -> object:
            limited = plain(handler, server)
            limited.server_args["max_message_size"] = MAX_MESSAGE
            return limited

        engine._async = engine._async | {"websocket": websocket}

    def _is_our_origin(self, origin: str | None, environ: dict[str, Any]) -> bool:
        """The scheme is ignored, as a proxy that ends TLS changes it."""
        ours = (environ.get("HTTP_HOST"), urlsplit(self._config.public_url).netloc or None)
        return origin is not None and origin.partition("://")[2] in ours

    def _connect(self, sid: str, environ: dict[str, Any], auth: object = None) -> None:
        token = auth.get("token") if isinstance(auth, dict) else None
        person = person_of(token) or person_of(parse_cookie(environ).get(COOKIE)) or secrets.token_hex(32)
        self._askers[sid] = Asker(person, environ.get("REMOTE_ADDR", ""), sid)
        self._channels[sid] = []

    def _disconnect(self, sid: str, _reason: object = None) -> None:
        self._askers.pop(sid, None)
        self._channels.pop(sid, None)

    def _answer(self, event: object, sid: str, *data: object) -> Answer:
        try:
            self._throttle.spend(sid)
            if event not in self._handlers:
                raise Malformed(f"There is no event {quoted(event)}.")
            fields = fields_of(data[0] if len(data) == 1 else data)
            return {"ok": True, **self._handlers[event](self._askers[sid], fields)}
        except Refusal as refusal:
            return refusal_json(refusal)
        except Exception:
            log.exception("The event %s failed", quoted(event))
            return refusal_json(Unavailable("The server failed on that request. Its log has the cause."))

    def on(self, handlers: dict[str, Handler]) -> None:
        self._handlers |= handlers

    @property
    def events(self) -> list[str]:
        return list(self._handlers)

    def listen(self, asker: Asker, *channels: str) -> None:
        """Subscribe a socket. Past the limit, the channels that it joined first are dropped."""
        joined = self._channels.get(asker.sid)
        for channel in channels:
            if joined is not None and channel not in joined:
                joined.append(channel)
                self._server.enter_room(asker.sid, channel)
                if len(joined) > _MAX_CHANNELS:
                    self._server.leave_room(asker.sid, joined.pop(0))

    def tell(self, channel: str, event: str, data: Answer, but: Asker | None = None) -> None:
        skipped = but and but.sid
        if not self._config.message_queue:
            # Most games have no audience, and then the update need not be encoded twice.
            audience = self._server.manager.rooms.get("/", {}).get(channel, ())
            if len(audience) <= (skipped in audience):
                return
        self._server.emit(event, data, to=channel, skip_sid=skipped)
