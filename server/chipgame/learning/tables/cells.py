"""What one cell of a table means."""

from collections.abc import Hashable, Iterable
from math import isfinite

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
_REMEMBERED = 200_000


def code(cell: object) -> int:
    if not isinstance(cell, str):
        return MISSING if cell is None else _size(cell) if isinstance(cell, int | float) else TEXT
    word = cell.strip().lower()
    if word in _WORDS:
        return _WORDS[word]
    try:
        number = float(word.removesuffix("%").replace(",", "."))
    except ValueError:
        return TEXT
    if "_" in word or not isfinite(number):
        return TEXT
    return _size(number / 100 if word[-1] == "%" else number)


def _size(number: float) -> int:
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
