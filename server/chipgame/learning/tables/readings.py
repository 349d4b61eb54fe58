"""How a column's cells are read, and whether that makes it advice."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from chipgame.common.errors import quoted
from chipgame.learning.tables.cells import BLANK, NUMBER, ONE, TEXT, UNSAVED, ZERO, Kinds
from chipgame.learning.tables.grid import Column
from chipgame.learning.tables.labels import Pair, is_known, own_pair

_COUNTERS = ("#", "id", "index", "no", "no.", "round", "row", "trial")


@dataclass(frozen=True)
class Reading:
    """A column, read as plain advice or by a pair of labels."""

    column: Column
    pair: Pair | None = None

    def _kind_of_code(self) -> Kinds:
        kinds = self.column.vocabulary.kinds
        if self.pair:
            kinds[kinds < BLANK] = TEXT
            kinds[[self.column.vocabulary.code_of[word] for word in self.pair]] = ONE, ZERO
        return kinds

    @property
    def labels(self) -> list[str]:
        """The pair as the file spells it."""
        vocabulary = self.column.vocabulary
        return [vocabulary.spellings[vocabulary.code_of[word]] or word for word in self.pair or ()]

    def kinds(self) -> Kinds:
        return self._kind_of_code().take(self.column.codes)

    @cached_property
    def _tally(self) -> Counter[int]:
        kinds, code_of = self._kind_of_code(), self.column.vocabulary.code_of
        tally: Counter[int] = Counter()
        for word, count in self.column.counts.items():
            tally[int(kinds[code_of[word]])] += count
        return tally

    @property
    def advice(self) -> int:
        """The cells that were meant as advice. A formula with no value is reported, not passed over."""
        return sum(count for kind, count in self._tally.items() if kind < BLANK or kind == UNSAVED)

    @property
    def is_empty(self) -> bool:
        return not (self.advice or self._tally[TEXT] or self._tally[NUMBER])

    def _first(self, kind: int) -> str:
        return self.column.spelling(int(np.argmax(self.kinds() == kind)))

    @cached_property
    def unfit(self) -> str | None:
        """Why the column is not advice. A few wrong cells are no reason: they are reported instead."""
        if numbers_the_rows(self.column):
            return "numbers the rows"
        if self._tally[TEXT] > 4 * self.advice:
            dated = re.match(r"\d{1,4}[-./]\d\d?[-./]\d", self._first(TEXT))
            return f"holds {'dates' if dated else 'text'}, such as {quoted(self._first(TEXT))}"
        if self._tally[NUMBER] > self.advice:
            return f"holds numbers that are not from 0 to 1, such as {quoted(self._first(NUMBER))}"
        return None if self.advice else "holds no advice"


def numbers_the_rows(column: Column) -> bool:
    counting = ([str(start + step) for step in range(len(column.first))] for start in (0, 1))
    return column.first in counting and (len(column.first) > 2 or column.name.lower() in _COUNTERS)


def best_reading(column: Column, shared: Pair | None, any_labels: bool = False) -> Reading:
    """The reading that makes sense of the most cells. Labels that only this column uses must be well known."""
    own = own_pair(column.counts)
    pairs = [shared, None, own if own and (any_labels or is_known(own)) else None]
    return max((Reading(column, pair) for pair in dict.fromkeys(pairs)), key=lambda reading: reading.advice)
