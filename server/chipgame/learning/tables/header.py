"""Find where a table starts, from its first rows."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from statistics import mode
from string import punctuation
from typing import NamedTuple

from chipgame.common.errors import Malformed
from chipgame.learning.tables.cells import BLANK, TEXT, UNSAVED, Row, meaning, text
from chipgame.learning.tables.labels import KNOWN_LABELS

OUTCOME_NAMES = ("outcome", "truth", "actual", "result", "target", "label", "class", "y")


class Header(NamedTuple):
    """The table's first row in the sample, its `names` if that is a header, and the columns of advice."""

    start: int
    names: list[str] | None
    voting: list[int]


def advice_test(rows: Sequence[Row]) -> Callable[[Hashable], bool]:
    """Whether a cell of these rows looks like advice. The two commonest words do, as they may be labels."""
    counts = Counter(meaning(cell)[1] for row in rows if len(row) > 1 for cell in row if text(cell))
    del counts[""]
    labels = {word for word, count in counts.most_common(2) if count > 1 and word.strip(punctuation)}
    labels |= {word for word in KNOWN_LABELS if counts[word] > 1}

    def is_advice(cell: Hashable) -> bool:
        kind, word = meaning(cell)
        return kind < BLANK or kind == UNSAVED or word in labels

    return is_advice


def voting_columns(rows: Sequence[Row]) -> list[int]:
    """The columns in which at least one cell in five looks like advice."""
    is_advice, voting = advice_test(rows), []
    for place in range(max(map(len, rows), default=0)):
        cells = [row[place] for row in rows if place < len(row) and meaning(row[place])[1]]
        if cells and 5 * sum(map(is_advice, cells)) >= len(cells):
            voting.append(place)
    return voting


def find_header(sample: Sequence[Row]) -> Header:
    rows = _aligned(sample)
    is_advice, voting = advice_test(rows), voting_columns(rows)
    if not voting:
        raise Malformed("The file has no rounds: no column holds 0/1, yes/no, two labels or probabilities.")

    def count_names(row: Row) -> int:
        cells = (row[place] for place in voting if place < len(row))
        return sum(meaning(cell)[0] > BLANK and not is_advice(cell) for cell in cells)

    def is_heading(row: Row) -> bool:
        advice = sum(is_advice(row[place]) for place in voting if place < len(row))
        return _names_outcome(row) or count_names(row) > advice or len(_filled(row)) + advice < 2

    # Titles and the header come before the first round. The header is the last of them that is full,
    # unless another one names the outcome.
    start = next((index for index, row in enumerate(rows) if not is_heading(row)), len(rows))
    for index in sorted(range(start), key=lambda index: (_names_outcome(rows[index]), index), reverse=True):
        if 2 * len(_filled(rows[index]).intersection(voting)) > len(voting):
            return Header(index, _names(rows[index]), voting)
    if start and _names_outcome(rows[start - 1]) and len(_filled(rows[start - 1])) > 1:
        return Header(start - 1, _names(rows[start - 1]), voting)
    start = min(start, len(rows) - 1)
    # Names such as x,y or 0,1,2 look partly like advice. A round with a slip in it says the same thing twice.
    alike = [text(cell) for cell in rows[start] if is_advice(cell)]
    named = count_names(rows[start]) and len(set(alike)) == len(alike)
    return Header(start, _names(rows[start]) if named else None, voting)


def _filled(row: Row) -> set[int]:
    return {place for place, cell in enumerate(row) if text(cell)}


def _names_outcome(row: Row) -> bool:
    return any(text(cell).lower() == OUTCOME_NAMES[0] for cell in row)


def _names(row: Row) -> list[str]:
    """NumPy writes its header as a comment."""
    return [text(row[0]).removeprefix("# "), *map(text, row[1:])]


def _aligned(rows: Sequence[Row]) -> list[Row]:
    """The rows, with R's header put over its columns: it skips the row names."""
    aligned, width = list(rows), mode(map(len, reversed(rows))) if rows else 0
    first = next((index for index, row in enumerate(rows) if len(row) == width), 0)
    if first and not _names_outcome(rows[first]):
        header, body = rows[first - 1], rows[first:]
        if len(header) == width - 1 and any(meaning(cell)[0] == TEXT for cell in header):
            # Neither a decimal comma nor a comma at the end of each row gives every row a name of its own.
            named = len({row[0] for row in body}) == len(body)
            if named and any(len(row) == width and text(row[-1]) for row in body):
                aligned[first - 1] = ["", *header]
    return aligned
