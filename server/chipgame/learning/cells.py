"""What one cell of a table means."""

import re
from collections.abc import Hashable, Iterable
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

# LOW and HIGH are probabilities. NUMBER is one outside [0, 1], and MISSING lies past the end of a short row.
ZERO, ONE, LOW, HIGH, BLANK, NUMBER, TEXT, MISSING = range(8)

Codes = NDArray[np.uint8]

_WORDS = (
    dict.fromkeys(("no", "n", "false"), ZERO)
    | dict.fromkeys(("yes", "y", "true"), ONE)
    | dict.fromkeys(("", "?"), BLANK)
)
_NUMBER = re.compile(r"([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d{1,4})?)\s?(%?)")
_REMEMBERED = 200_000


def code(cell: object) -> int:
    if cell is None:
        return MISSING
    if isinstance(cell, int | float):
        return _size(cell)
    word = str(cell).strip().lower()
    if word in _WORDS:
        return _WORDS[word]
    if len(word) > 100 or not (match := _NUMBER.fullmatch(word)):
        return TEXT
    number = Decimal(match[1].replace(",", "."))
    return _size(number / 100 if match[2] else number)


def _size(number: float | Decimal) -> int:
    if 0 < number < 1:
        return HIGH if 2 * number > 1 else LOW
    return ZERO if number == 0 else ONE if number == 1 else NUMBER


def text(cell: object) -> str:
    """A cell as a person would type it. A workbook holds every number as a float."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else " ".join(str(cell).split())


class Coder(dict[Hashable, int]):
    """Remembers each spelling, so that most cells cost one look-up."""

    def __missing__(self, cell: Hashable) -> int:
        found = code(cell)
        if len(self) < _REMEMBERED:
            self[cell] = found
        return found

    def codes(self, cells: Iterable[Hashable]) -> Codes:
        return np.frombuffer(bytes(map(self.__getitem__, cells)), np.uint8)
