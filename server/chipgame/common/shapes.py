"""Reading JSON that must have a declared shape."""

from typing import TypeVar

import msgspec

from chipgame.common.errors import Malformed

T = TypeVar("T")


def decoded(content: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(content, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed(f"The request cannot be read. {error}."[:200]) from None
