"""`chipgame.read_table`: a user's file as votes and outcomes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from os import PathLike, fspath
from pathlib import PurePath
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from chipgame.common.errors import Malformed, NotFound, OverLimit, Refusal, quoted
from chipgame.learning.limits import MAX_BYTES, TOO_LARGE
from chipgame.learning.online.advice import Floats, Votes, leading
from chipgame.learning.online.runs import Progress
from chipgame.learning.tables.cells import ABSENT, BLANK, HIGH, LOW, ONE, UNSAVED, Kinds, meaning
from chipgame.learning.tables.csv_file import read_csv
from chipgame.learning.tables.grid import Grid, read_grid
from chipgame.learning.tables.readings import Reading
from chipgame.learning.tables.roles import Roles, TableColumnJson, TableLabelsJson, assign_roles, choose_ones
from chipgame.learning.tables.sheet import Sheet
from chipgame.learning.tables.workbook import Workbook

_VOTE_OF_KIND = np.array([-1, 1, -1, 1, 0], np.int8)
CUT = "Probabilities were cut at ½: above it says 1, and ½ or less says 0."


class Unclear(Malformed):
    """Only the user knows which of two labels means 1."""


class TableLayoutJson(TypedDict):
    """What a person can choose in a file, and how each choice fell."""

    sheets: list[str]
    sheet: str | None
    columns: list[TableColumnJson]
    pairs: list[TableLabelsJson]


def empty_layout() -> TableLayoutJson:
    return TableLayoutJson(sheets=[], sheet=None, columns=[], pairs=[])


@dataclass(frozen=True, eq=False)
class Table:
    """`known` holds the outcomes so far. Any later rows of `votes` have none yet.

    `probabilities` has, for each expert who gives any, the rounds in which it does and their values.
    """

    layout: TableLayoutJson
    votes: Votes
    known: Votes
    label: str | None
    labels: list[str]
    notes: list[str]
    probabilities: dict[int, tuple[NDArray[np.bool_], Floats]]

    @property
    def experts(self) -> list[str]:
        return [column["name"] for column in self.layout["columns"] if column["role"] == "expert"]

    @property
    def outcome(self) -> str:
        return next(column["name"] for column in self.layout["columns"] if column["role"] == "outcome")

    @property
    def left_out(self) -> dict[str, str]:
        return {column["name"]: column["reason"] for column in self.layout["columns"] if column["reason"]}

    @property
    def advice(self) -> Floats:
        """The advice as `chipgame.predict` takes it: 0, 1, a probability, or NaN for an abstention."""
        advice = np.where(self.votes == 0, np.nan, self.votes > 0)
        for expert, (rounds, values) in self.probabilities.items():
            advice[rounds, expert] = values
        return advice

    @property
    def outcomes(self) -> NDArray[Any]:
        """The outcomes as `chipgame.predict` takes them: 0, 1, or NaN for one that is not known yet."""
        unknown = len(self.votes) - len(self.known)
        return np.append(self.known, np.full(unknown, np.nan)) if unknown else self.known


def read_table(
    source: bytes | str | PathLike[str],
    name: str = "",
    *,
    sheet: str | None = None,
    outcome: str | int | None = None,
    experts: Sequence[str | int] | None = None,
    without: Sequence[str] = (),
    one: str | Sequence[str] = (),
    progress: Progress | None = None,
    layout: TableLayoutJson | None = None,
) -> Table:
    """Read a CSV or xlsx table from a path, or from bytes and their file's `name`.

    `without` names columns that are not experts, and `one` the labels that mean 1.
    `layout` is filled in as the reading goes, so that after a refusal it holds the choices that may avoid it.
    """
    if not isinstance(source, bytes):
        name, source = str(source), _contents(source)
    layout = empty_layout() if layout is None else layout
    grid = read_grid(_open(source, name, sheet, layout), progress or (lambda _: None))
    if len(layout["sheets"]) > 1:
        others = ", ".join(quoted(other) for other in layout["sheets"][:10] if other != layout["sheet"])
        grid.notes.insert(0, f"The table is from the sheet {quoted(layout['sheet'])}, not {others}.")
    try:
        roles = assign_roles(grid, outcome, experts, without)
    except Refusal:
        with suppress(Refusal):
            layout["columns"] = assign_roles(grid).columns
        raise
    layout["columns"] = roles.columns
    if not roles.experts:
        raise Malformed(
            f"The table has no column of advice beside the outcome {quoted(roles.outcome.column.name)}."
        )
    return _table(
        grid, _with_ones(roles, [one] if isinstance(one, str | int | float) else one, layout), layout
    )


def _contents(path: str | PathLike[str]) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise NotFound(f"Cannot read {fspath(path)}: {error.strerror}.") from None


def _open(data: bytes, name: str, sheet: str | None, layout: TableLayoutJson) -> Sheet:
    if len(data) > MAX_BYTES:
        raise OverLimit(TOO_LARGE)
    if not data:
        raise Malformed("The file is empty.")
    suffix = PurePath(name).suffix.lower()
    if suffix in (".xls", ".xlsb", ".ods", ".numbers"):
        raise Malformed(f"A {suffix} file cannot be read. Save the table as CSV or xlsx.")
    if suffix in (".xlsx", ".xlsm") or data.startswith(b"PK\x03\x04"):
        book = Workbook(data)
        layout["sheets"] = book.names
        layout["sheet"] = chosen = book.likeliest() if sheet is None else book.find(str(sheet))
        return book.read(chosen)
    if sheet is not None:
        raise NotFound(f"There is no sheet {quoted(sheet)}, as the file is not a workbook.")
    return read_csv(data)


def _with_ones(roles: Roles, ones: Sequence[str], layout: TableLayoutJson) -> Roles:
    """The same roles, with each pair of labels the right way round."""
    pairs = choose_ones(roles, ones)
    layout["pairs"] = list(pairs.values())
    for label in ones:
        if meaning(label)[1] not in roles.outcome.column.vocabulary.code_of:
            raise NotFound(f"The table has no label {quoted(label)}.")
    for found in pairs.values():
        first, second = map(quoted, found["labels"])
        if found["one"] is None:
            raise Unclear(
                f"The column {quoted(found['column'])} holds {first} and {second}. Say which means 1."
            )
        one, zero = (first, second) if found["one"] == found["labels"][0] else (second, first)
        roles.notes.append(f"{one} was read as 1, and {zero} as 0.")

    def turned(reading: Reading) -> Reading:
        if reading.pair and pairs[reading.pair]["one"] != pairs[reading.pair]["labels"][0]:
            return Reading(reading.column, reading.pair[::-1])
        return reading

    return roles._replace(outcome=turned(roles.outcome), experts=list(map(turned, roles.experts)))


def _table(grid: Grid, roles: Roles, layout: TableLayoutJson) -> Table:
    notes = grid.notes + roles.notes
    truths, said = roles.outcome.kinds(), [expert.kinds() for expert in roles.experts]
    unknown = _is_blank(truths)
    used = ~unknown
    for kinds in said:
        used |= ~_is_blank(kinds)
    known = leading(~unknown)
    faults = [(roles.outcome, truths, (truths > ONE) & used & ((np.arange(len(used)) < known) | ~unknown))]
    faults += [
        (expert, kinds, (kinds > BLANK) & used) for expert, kinds in zip(roles.experts, said, strict=True)
    ]
    _report_first(grid, roles, faults)
    if not known:
        raise Malformed(f"No row has an outcome in the column {quoted(roles.outcome.column.name)}.")
    if not used.all():
        notes.append(f"Rows with neither advice nor an outcome ({np.count_nonzero(~used):,}) were skipped.")
        said = [kinds[used] for kinds in said]
    probabilities = {
        place: (rounds, np.frombuffer(expert.column.probabilities)[: np.count_nonzero(rounds)])
        for place, (expert, kinds) in enumerate(zip(roles.experts, said, strict=True))
        if (rounds := (kinds == LOW) | (kinds == HIGH)).any()
    }
    if probabilities:
        notes.append(CUT)
    if silent := sum(np.count_nonzero(kinds == BLANK) for kinds in said):
        notes.append(
            f"Cells with no value ({silent:,}) are abstentions: no vote, and a mistake for that expert."
        )
    votes = np.ascontiguousarray(np.array([_VOTE_OF_KIND.take(kinds) for kinds in said]).T)
    taken = [reading.column for reading in (roles.outcome, *roles.experts)]
    label = grid.label.name if grid.label and grid.label not in taken else None
    labels = [] if label is None else list(compress(grid.labels, used.tolist()))
    return Table(layout, votes, truths[~unknown].astype(np.int8), label, labels, notes, probabilities)


def _is_blank(kinds: Kinds) -> NDArray[np.bool_]:
    return np.asarray((kinds == BLANK) | (kinds == ABSENT))


def _report_first(grid: Grid, roles: Roles, faults: list[tuple[Reading, Kinds, NDArray[np.bool_]]]) -> None:
    """Report the first wrong cell, by the row and column that a spreadsheet shows."""
    firsts = [(int(wrong.argmax()), reading, kinds) for reading, kinds, wrong in faults if wrong.any()]
    if not firsts:
        return
    row, reading, kinds = min(firsts, key=lambda first: (first[0], first[1].column.place))
    where, kind = f"Row {grid.rows[row]:,}, column {quoted(reading.column.name)}", int(kinds[row])
    if kind == UNSAVED:
        raise Malformed(
            f"{where} holds a formula with no saved value. Open the file in a spreadsheet, and save it."
        )
    if kind == ABSENT:
        found = "nothing, as the row is too short"
    elif kind == BLANK:
        found = "no value, and only the last rows can wait for their outcome"
    else:
        found = (
            "a probability"
            if reading.column.codes[row] in (LOW, HIGH)
            else quoted(reading.column.spelling(row))
        )
    if reading.pair:
        wanted = "The column's labels are {} and {}.".format(*map(quoted, reading.labels))
    elif reading is roles.outcome:
        wanted = "An outcome is 0/1, yes/no or one of two labels."
    else:
        wanted = "Advice is 0/1, yes/no, one of two labels, a probability, or empty."
    raise Malformed(f"{where} holds {found}. {wanted} Mend the cell, or choose other columns.")
