"""Reading the fields of a request, whatever was really sent."""

import re
from collections.abc import Mapping
from typing import Any

from flask import request

from chipgame.common.errors import Malformed, OverLimit, quoted
from chipgame.common.numbers import MAX_ROUNDS, parse_count
from chipgame.rules.game import SEATS, Seat
from chipgame.rules.games import Variant, parse_variant
from chipgame.rules.moves import Move, parse_move
from chipgame.rules.position import Bins
from chipgame.store.pacing import in_turns

Fields = Mapping[str, Any]

_IDENTIFIER = re.compile(r"[0-9A-Za-z]{1,32}")
_LONG_BODY = 4 * 2**20


def fields_of(data: object) -> Fields:
    if not isinstance(data, dict):
        raise Malformed(f"A request is one JSON object, not {quoted(data)}.")
    return data


def body() -> Fields:
    return fields_of(request.get_json(silent=True))


def long_body() -> bytes:
    """A request that may hold a whole game or chart. It is left for a worker to read."""
    request.max_content_length = _LONG_BODY
    return request.get_data()


def identifier(value: object, what: str) -> str:
    if not (isinstance(value, str) and _IDENTIFIER.fullmatch(value)):
        raise Malformed(f"The {what} must be a few letters and digits, not {quoted(value)}.")
    return value


def number(fields: Fields, name: str, most: int = 10**9) -> int:
    return parse_count(fields.get(name), f"The field {name}", most=most)


def listed(fields: Fields, name: str, most: int) -> list[Any]:
    items = fields.get(name, [])
    if not isinstance(items, list):
        raise Malformed(f"The field {name} must be a list.")
    if len(items) > most:
        raise OverLimit(f"The field {name} can list at most {most}.")
    return items


def moves_in(fields: Fields, name: str, most: int = 3 * MAX_ROUNDS) -> list[Move]:
    return [parse_move(move) for move in in_turns(listed(fields, name, most))]


def seat_of(value: object) -> Seat:
    for seat in SEATS:
        if value == seat:
            return seat
    raise Malformed(f"There is no seat {quoted(value)}. The seats are paul and carol.")


def position_in(fields: Fields) -> tuple[Variant, Bins]:
    variant = parse_variant(fields.get("game"), fields.get("rounds"))
    return variant, variant.parse_bins(fields.get("bins"))
