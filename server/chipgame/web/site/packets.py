"""Socket.IO's packets, read so that a faulty one is still answered.

Left to itself, the library logs a packet that it cannot read and leaves its sender waiting.
"""

import json
import logging
from typing import Any

from engineio.json import loads  # type: ignore[import-untyped]
from socketio.packet import ACK, BINARY_EVENT, CONNECT, DISCONNECT, EVENT, Packet

from chipgame.common.errors import Malformed, Refusal, Unavailable

# Every event comes to the server under this one name, so that none can be taken for a reserved one, like "connect".
REQUEST = "request"
FAILED = "The server failed on that request. Its log has the cause."

log = logging.getLogger(__name__)


def refusal_json(refusal: Refusal) -> dict[str, Any]:
    return {"ok": False, "code": refusal.code, "error": str(refusal)}


class _Json:
    @staticmethod
    def loads(text: str) -> object:
        try:
            return loads(text)
        except json.JSONDecodeError as error:
            return Malformed(f"That is not valid JSON: {error.msg}.")
        except ValueError:
            return Malformed("A JSON number can have at most 100 digits. Send a longer one as a string.")
        except RecursionError:
            return Malformed("That JSON is nested too deeply.")

    @staticmethod
    def dumps(data: object, **options: Any) -> str:
        # A browser that is sent NaN drops its connection.
        return json.dumps(data, allow_nan=False, **options)


class TextPacket(Packet):  # type: ignore[misc]
    """An event's data becomes [REQUEST, the list that was sent], or [REQUEST, a Refusal]."""

    json = _Json
    # We send no bytes, and looking for them in every value would cost more than the move itself.
    uses_binary_events = False
    # No attachment is kept, so however many are announced, the id that follows can be read.
    max_binary_attachment_count = 10**9

    packet_type: int
    data: Any

    def __init__(self, *parts: Any, encoded_packet: object = None, **named: Any) -> None:
        super().__init__(*parts, **named)
        if not parts and not named:
            self._read(encoded_packet)

    def _read(self, encoded_packet: object) -> None:
        try:
            self.decode(encoded_packet if isinstance(encoded_packet, str) else "")
        except ValueError:
            # It has no id that could be answered.
            self.packet_type, self.id = EVENT, None
        if self.packet_type in (CONNECT, DISCONNECT):
            return
        if self.packet_type == BINARY_EVENT:
            self.data = Malformed("An event holds JSON only, and no bytes.")
        elif self.packet_type != EVENT:
            self.id = None
        self.packet_type, self.data = EVENT, [REQUEST, self.data]

    def encode(self) -> Any:
        try:
            return super().encode()
        except (TypeError, ValueError):
            if self.packet_type != ACK:
                raise
            log.exception("An answer could not be written as JSON")
            self.data = [refusal_json(Unavailable(FAILED))]
            return super().encode()
