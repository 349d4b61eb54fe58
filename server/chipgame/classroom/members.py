"""The people in a room, and their nicknames."""

import unicodedata
from typing import NamedTuple

from chipgame.rules.errors import Malformed, OverLimit

MAX_MEMBERS = 1000
MAX_NICKNAME = 24

# Persian, the Indic scripts and emoji need the joiners. Other invisible characters only disguise a name.
_JOINERS = "\u200c\u200d"


class Member(NamedTuple):
    """`number` is theirs for the life of the room, even if they are removed and return."""

    number: int
    nickname: str
    present: bool = True


def parse_line(value: object, what: str, most: int) -> str:
    """One line of a person's text, with its spaces tidied and nothing invisible left in it."""
    if not isinstance(value, str):
        raise Malformed(f"{what} must be text.")
    words = unicodedata.normalize("NFC", " ".join(value[: 10 * most].split()))
    shown = "".join(
        c for c in words if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    ).strip()
    if len(shown) > most:
        raise OverLimit(f"{what} can have at most {most} characters.")
    return shown


def parse_nickname(value: object) -> str:
    nickname = parse_line(value, "A nickname", MAX_NICKNAME)
    if not likeness(nickname):
        raise Malformed("Type a nickname first.")
    return nickname


def likeness(nickname: str) -> str:
    """Two nicknames with the same likeness would be mistaken for each other on the wall."""
    return "".join(c for c in unicodedata.normalize("NFKC", nickname).casefold() if c not in _JOINERS + " ")
