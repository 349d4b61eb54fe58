"""Read a sheet into a code for each cell."""

import re
from array import array
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice

import numpy as np

from chipgame.common.errors import Malformed, OverLimit, quoted
from chipgame.learning.online.advice import Counts
from chipgame.learning.online.runs import Progress
from chipgame.learning.tables.cells import (
    ABSENT,
    BLANK,
    HIGH,
    LOW,
    NUMBER,
    TEXT,
    Codes,
    Row,
    Vocabulary,
    probability,
    text,
)
from chipgame.learning.tables.header import find_header
from chipgame.learning.tables.sheet import Sheet

MAX_COLUMNS = 16_384
MAX_CELLS = 110_000_000
EXPORT_NAME, EXPORT_VERSION = "chipgame-predictions", 2

_SAMPLE_ROWS = 200
_CHUNK_CELLS = 2**16
_FOOTER_ROWS = 5
_SUMMARIES = ("total", "totals", "grand total", "sum", "mean", "average", "accuracy", "count")


@dataclass(eq=False)
class Column:
    """`first` holds its first few cells, and `uncoded` its first of each kind that came too late for a code.

    `probabilities` holds the values of its LOW and HIGH cells, in order.
    """

    name: str
    place: int
    first: list[str]
    vocabulary: Vocabulary
    codes: Codes = field(default_factory=lambda: np.zeros(0, np.uint16))
    uncoded: dict[int, str] = field(default_factory=dict)
    probabilities: "array[float]" = field(default_factory=lambda: array("d"))

    @cached_property
    def counts(self) -> Counter[str]:
        """How often each word comes."""
        counts = np.bincount(self.codes)
        return Counter({self.vocabulary.words[code]: int(counts[code]) for code in np.flatnonzero(counts)})

    def spelling(self, row: int) -> str:
        code = int(self.codes[row])
        return self.uncoded.get(code) or self.vocabulary.spellings[code]


@dataclass
class Grid:
    """The rows that are not blank: their numbers in the file, their cells by column, and a label for each."""

    columns: list[Column]
    vocabulary: Vocabulary
    label: Column | None
    notes: list[str]
    labels: list[str] = field(default_factory=list)
    rows: Counts = field(default_factory=lambda: np.zeros(0, np.int64))


def read_grid(sheet: Sheet, progress: Progress) -> Grid:
    numbered = enumerate(sheet.rows, 1)
    sample = list(islice(((number, row) for number, row in numbered if any(map(text, row))), _SAMPLE_ROWS))
    if any(len(row) > MAX_COLUMNS for _, row in sample):
        raise OverLimit(f"A table can have at most {MAX_COLUMNS:,} columns.")
    start, names, voting = find_header([row for _, row in sample])
    notes = [f"The table starts in row {sample[start][0]:,}; the text above it was skipped."] if start else []
    if names is None:
        notes.append("The table has no header, so its columns are named by number.")
    body, vocabulary = sample[start + (names is not None) :], Vocabulary()
    columns = [
        Column(name, place, [text(row[place]) for _, row in body[:4] if place < len(row)], vocabulary)
        for place, name in enumerate(_distinct(names or [""] * len(sample[start][1])))
    ]
    others = set(range(len(columns))).difference(voting)
    grid = Grid(
        columns, vocabulary, next((c for c in columns if c.place in others and any(c.first)), None), notes
    )
    _read_body(grid, chain(body, numbered), lambda taken: progress(sheet.share(int(taken))))
    _drop_footer(grid)
    if not len(grid.rows):
        raise Malformed("The table has a header but no rounds.")
    return grid


def _distinct(headings: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, heading in enumerate(headings, 1):
        export = re.fullmatch(rf"{EXPORT_NAME} v(\d{{1,9}})", heading)
        if export and int(export[1]) > EXPORT_VERSION:
            raise Malformed(f"The file is {heading}, which needs a newer chipgame.")
        name = heading[:100] or f"column {number}"
        while name in names:
            name += f" (column {number})"
        names[name] = None
    return list(names)


def _read_body(grid: Grid, numbered: Iterator[tuple[int, Row]], taken: Progress) -> None:
    width, cells = len(grid.columns), 0
    numbers, parts = [grid.rows], [np.zeros((width, 0), np.uint16)]
    while chunk := list(islice(numbered, min(_CHUNK_CELLS // width, 512))):
        rows = [row if len(row) == width else _fitted(number, row, width) for number, row in chunk if row]
        if (cells := cells + len(rows) * width) > MAX_CELLS:
            raise OverLimit(f"A table can have at most {MAX_CELLS:,} cells.")
        codes = grid.vocabulary.codes(rows).reshape(-1, width)
        kept = np.flatnonzero(((codes != BLANK) & (codes != ABSENT)).any(axis=1))
        numbers.append(np.array([number for number, row in chunk if row], np.int64)[kept])
        parts.append(np.ascontiguousarray(codes[kept].T))
        if grid.label:
            grid.labels += [text(rows[index][grid.label.place]) for index in kept.tolist()]
        for down, across in np.argwhere((codes == LOW) | (codes == HIGH)).tolist():
            grid.columns[across].probabilities.append(probability(rows[down][across]))
        for kind in (NUMBER, TEXT):
            for place in np.flatnonzero((codes == kind).any(axis=0)):
                grid.columns[place].uncoded.setdefault(
                    kind, text(rows[(codes[:, place] == kind).argmax()][place])
                )
        taken(chunk[-1][0])
    grid.rows = np.concatenate(numbers)
    for column, codes in zip(grid.columns, np.concatenate(parts, axis=1), strict=True):
        column.codes = codes


def _fitted(number: int, row: Row, width: int) -> Row:
    for cell in filter(text, row[width:]):
        raise Malformed(f"Row {number:,} has more cells than the header's {width:,}, such as {quoted(cell)}.")
    return [*row[:width], *[None] * (width - len(row))]


def _drop_footer(grid: Grid) -> None:
    """A few last rows with a total, or nothing but a remark in their first cell, are not rounds."""
    end = len(grid.rows)
    first = next((column for column in grid.columns if any(column.first)), grid.columns[0])

    def is_remark(row: int) -> bool:
        used = [column for column in grid.columns if column.codes[row] not in (BLANK, ABSENT)]
        code = used[0].codes[row]
        alone = len(used) == 1 or grid.vocabulary.words[code].rstrip(":") in _SUMMARIES
        new_text = grid.vocabulary.kinds[code] == TEXT and code not in used[0].codes[:row]
        return alone and new_text and used[0].place <= first.place

    while end > max(len(grid.rows) - _FOOTER_ROWS, 0) and is_remark(end - 1):
        end -= 1
    if end < len(grid.rows):
        grid.notes.append(f"The remarks or totals from row {grid.rows[end]:,} on were skipped.")
        grid.rows, grid.labels = grid.rows[:end], grid.labels[:end]
        for column in grid.columns:
            column.codes = column.codes[:end]
