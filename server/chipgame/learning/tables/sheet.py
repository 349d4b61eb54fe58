"""A file's rows, whichever kind of file it is."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from chipgame.learning.tables.cells import Row


class Sheet(NamedTuple):
    """`rows` begins with row 1 and column A. `share` says how much is read, given the rows taken."""

    rows: Iterator[Row]
    share: Callable[[int], float]
