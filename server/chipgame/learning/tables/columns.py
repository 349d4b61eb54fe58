"""Find a table's header, and sum up each column beneath it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

import numpy as np

from chipgame.learning.online.advice import Counts
from chipgame.learning.online.runs import Progress
from chipgame.learning.tables.cells import BLANK, MISSING, NUMBER, TEXT, Coder, Codes, code, text
from chipgame.learning.tables.sheets import Row, Sheet
from chipgame.rules.errors import Malformed, OverLimit, quoted

MAX_COLUMNS = 16_384
MAX_CELLS = 110_000_000
OUTCOME_NAMES = ("outcome", "truth", "actual", "result", "target", "label", "class", "y")
EXPORT_NAME, EXPORT_VERSION = "chipgame-predictions", 1

_SAMPLE_ROWS = 200
_CHUNK_CELLS = 2**17


@dataclass
class Column:
    """`advice` counts the cells that can be read. `odd` holds the first cell of each other kind, by code."""

    name: str
    place: int
    first: list[str]
    advice: int = 0
    numbers: int = 0
    texts: int = 0
    odd: dict[int, str] = field(default_factory=dict)


@dataclass
class Grid:
    """The rows that are not blank: their numbers in the file, a code for each cell, and a label for each."""

    columns: list[Column]
    rows: Counts
    codes: Codes
    label: int | None
    labels: list[str]
    notes: list[str]


def _filled(row: Row) -> list[int]:
    return [place for place, cell in enumerate(row) if text(cell)]


def _header(sample: list[tuple[int, Row]]) -> tuple[int, bool, list[int]]:
    """Where in `sample` the table starts, whether that row is a header, and the columns that hold advice."""
    coded = [[code(cell) for cell in row] for _, row in sample]
    voting = []
    for place in range(max(map(len, coded), default=0)):
        kinds = [row[place] for row in coded if place < len(row) and row[place] != BLANK]
        readable = sum(kind < BLANK for kind in kinds)
        if readable and 5 * readable >= len(kinds):
            voting.append(place)
    if not voting:
        raise Malformed("The file has no rounds: no column holds 0/1, yes/no, true/false or probabilities.")

    def names_outcome(index: int) -> bool:
        return any(text(cell).lower() == OUTCOME_NAMES[0] for cell in sample[index][1])

    def is_heading(index: int) -> bool:
        row = coded[index]
        kinds = [row[place] for place in voting if place < len(row)]
        words = sum(kind > BLANK for kind in kinds)
        return (
            names_outcome(index)
            or words > sum(kind < BLANK for kind in kinds)
            or len(_filled(sample[index][1])) < 2
        )

    # Titles and the header come before the first round. The header is the last of them that is full,
    # unless another one names the outcome.
    start = next((index for index in range(len(sample)) if not is_heading(index)), len(sample))
    for index in sorted(range(start), key=lambda index: (names_outcome(index), index), reverse=True):
        if 2 * len(set(_filled(sample[index][1])).intersection(voting)) > len(voting):
            return index, True, voting
    start = min(start, len(sample) - 1)
    # Names such as x,y or 0,1,2 look partly like advice.
    return start, any(coded[start][place] > BLANK for place in voting if place < len(coded[start])), voting


def read_grid(sheet: Sheet, progress: Progress) -> Grid:
    numbered = enumerate(sheet.rows, 1)
    sample = list(islice(((number, row) for number, row in numbered if any(map(text, row))), _SAMPLE_ROWS))
    if any(len(row) > MAX_COLUMNS for _, row in sample):
        raise OverLimit(f"A table can have at most {MAX_COLUMNS:,} columns.")
    start, headed, voting = _header(sample)
    notes = list(sheet.notes)
    if start:
        notes.append(f"The table starts in row {sample[start][0]:,}; the text above it was skipped.")
    if not headed:
        notes.append("The table has no header, so its columns are named by number.")
    body = sample[start + headed :]
    columns = [
        Column(
            text(cell) * headed or f"column {place + 1}",
            place,
            [text(row[place]) for _, row in body[:4] if place < len(row)],
        )
        for place, cell in enumerate(sample[start][1])
    ]
    for column in columns:
        if (match := re.fullmatch(rf"{EXPORT_NAME} v(\d{{1,9}})", column.name)) and int(
            match[1]
        ) > EXPORT_VERSION:
            raise Malformed(f"The file is {column.name}, which needs a newer chipgame.")
    label = next((c.place for c in columns if c.place not in voting and any(c.first)), None)
    grid = Grid(columns, np.zeros(0, np.int64), np.zeros((0, len(columns)), np.uint8), label, [], notes)
    _read_body(grid, chain(body, numbered), lambda taken: progress(sheet.share(int(taken))))
    return grid


def _read_body(grid: Grid, numbered: Iterator[tuple[int, Row]], taken: Progress) -> None:
    width, coder, cells = len(grid.columns), Coder(), 0
    numbers, parts = [grid.rows], [grid.codes]
    while chunk := list(islice(numbered, min(_CHUNK_CELLS // width, 2048))):
        rows = [row if len(row) == width else _fitted(number, row, width) for number, row in chunk if row]
        if (cells := cells + len(rows) * width) > MAX_CELLS:
            raise OverLimit(f"A table can have at most {MAX_CELLS:,} cells.")
        codes = coder.codes(chain.from_iterable(rows)).reshape(-1, width)
        kept = np.flatnonzero(((codes != BLANK) & (codes != MISSING)).any(axis=1))
        numbers.append(np.array([number for number, row in chunk if row], np.int64)[kept])
        parts.append(codes[kept])
        if grid.label is not None:
            grid.labels += [text(rows[index][grid.label]) for index in kept.tolist()]
        _tally(grid.columns, rows, codes)
        taken(chunk[-1][0])
    grid.rows, grid.codes = np.concatenate(numbers), np.concatenate(parts)


def _fitted(number: int, row: Row, width: int) -> Row:
    for cell in filter(text, row[width:]):
        raise Malformed(f"Row {number:,} has more cells than the header's {width:,}, such as {quoted(cell)}.")
    return [*row[:width], *[None] * (width - len(row))]


def _tally(columns: list[Column], rows: list[Row], codes: Codes) -> None:
    totals = (mask.sum(axis=0).tolist() for mask in (codes < BLANK, codes == NUMBER, codes == TEXT))
    for column, advice, numbers, texts in zip(columns, *totals, strict=True):
        column.advice += advice
        column.numbers += numbers
        column.texts += texts
        for kind, count in ((NUMBER, numbers), (TEXT, texts)):
            if count and kind not in column.odd:
                column.odd[kind] = text(rows[(codes[:, column.place] == kind).argmax()][column.place])
