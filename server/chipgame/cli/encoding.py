"""Output where the encoding lacks some of our signs, as in a Windows pipe or an ASCII locale."""

import codecs
import sys
from io import TextIOWrapper

_SPELLINGS = {
    "′": "'",
    "’": "'",
    "“": '"',
    "”": '"',
    "–": "-",
    "−": "-",
    "…": "...",
    "≤": "<=",
    "≥": ">=",
    "×": "x",
    "·": "*",
    "½": "1/2",
    "α": "alpha",
    "β": "beta",
}


def _spell(error: UnicodeError) -> tuple[str, int]:
    """Any other letter, as in an expert's name, is escaped, so that two names never print the same."""
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    return _SPELLINGS.get(sign) or sign.encode("ascii", "backslashreplace").decode(), error.start + 1


def print_in_any_encoding() -> None:
    codecs.register_error("spell", _spell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="spell")
