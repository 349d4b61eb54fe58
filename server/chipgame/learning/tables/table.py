"""A user's table: which columns are the experts and the outcome, and what they say."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike, fspath
from typing import Any, NamedTuple

import numpy as np

from chipgame.learning.limits import MAX_BYTES
from chipgame.learning.online.advice import Floats, Votes
from chipgame.learning.online.runs import Progress
from chipgame.learning.tables.cells import BLANK, HIGH, LOW, MISSING, NUMBER, ONE, TEXT
from chipgame.learning.tables.columns import OUTCOME_NAMES, Column, Grid, read_grid
from chipgame.learning.tables.sheets import open_sheet
from chipgame.rules.errors import Malformed, NotFound, quoted

_VOTE_OF_CODE = np.array([-1, 1, -1, 1, 0], np.int8)
_COUNTERS = ("#", "id", "index", "no", "no.", "round", "row", "trial")


class Use(NamedTuple):
    """A column's number from 1, its name, its role (expert, outcome or unused) and why it is unused."""

    number: int
    name: str
    role: str
    reason: str | None = None


class WrongColumns(Malformed):
    """A fault that another choice among `columns` may avoid."""

    columns: Sequence[Use] = ()


def columns_json(columns: Sequence[Use]) -> dict[str, Any]:
    return {"columns": [column._asdict() for column in columns]}


@dataclass(frozen=True, eq=False)
class Table:
    columns: list[Use]
    votes: Votes
    outcomes: Votes
    label: str | None
    labels: list[str]
    notes: list[str]

    @property
    def experts(self) -> list[str]:
        return [column.name for column in self.columns if column.role == "expert"]

    @property
    def outcome(self) -> str:
        return next(column.name for column in self.columns if column.role == "outcome")

    @property
    def left_out(self) -> dict[str, str]:
        return {column.name: column.reason for column in self.columns if column.reason}

    @property
    def advice(self) -> Floats:
        """The votes as `chipgame.predict` takes them: 0, 1, or NaN for an abstention."""
        return np.where(self.votes == 0, np.nan, self.votes > 0)

    def as_json(self) -> dict[str, Any]:
        return {
            "rounds": len(self.outcomes),
            "outcome": self.outcome,
            "expert_count": self.votes.shape[1],
            **columns_json(self.columns),
        }


def read_table(
    source: bytes | str | PathLike[str],
    name: str = "",
    *,
    outcome: str | int | None = None,
    experts: Sequence[str | int] | None = None,
    progress: Progress | None = None,
) -> Table:
    """Read a CSV or xlsx table from a path, or from bytes and their file's `name`."""
    if not isinstance(source, bytes):
        name = str(source)
        source = _contents(source)
    grid = read_grid(open_sheet(source, name), progress or (lambda _: None))
    _name_apart(grid.columns)
    _drop_footer(grid)
    if not len(grid.rows):
        raise Malformed("The table has a header but no rounds.")
    named = None if experts is None else _named_experts(grid, experts)
    truth = _guess_outcome(grid, named or set()) if outcome is None else _find(grid, outcome)
    if named and truth.place in named:
        raise Malformed(f"The column {quoted(truth.name)} cannot be both an expert and the outcome.")
    roles: list[Use] = []
    places = []
    for column in grid.columns:
        reason = _unfit(column)
        if column is truth:
            roles.append(Use(column.place + 1, column.name, "outcome"))
        elif column.place in named if named is not None else reason is None:
            roles.append(Use(column.place + 1, column.name, "expert"))
            places.append(column.place)
        elif column.advice or column.odd or not column.name.startswith("column "):
            roles.append(Use(column.place + 1, column.name, "unused", reason or "was not chosen"))
    try:
        if not places:
            raise WrongColumns(f"The table has no column of advice beside the outcome {quoted(truth.name)}.")
        _check(grid, places, truth.place)
    except WrongColumns as refusal:
        refusal.columns = roles
        raise
    codes = grid.codes.take(places, axis=1)
    if np.count_nonzero((codes == LOW) | (codes == HIGH)):
        grid.notes.append("Probabilities were cut at ½: above it says 1, and ½ or less says 0.")
    if silent := np.count_nonzero(codes == BLANK):
        grid.notes.append(
            f"Empty or ? cells ({silent:,}) are abstentions: no vote, and a mistake for that expert."
        )
    label = None if grid.label is None else grid.columns[grid.label].name
    outcomes = grid.codes[:, truth.place].astype(np.int8)
    return Table(roles, _VOTE_OF_CODE[codes], outcomes, label, grid.labels, grid.notes)


def _contents(path: str | PathLike[str]) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise NotFound(f"Cannot read {fspath(path)}: {error.strerror}.") from None


def _name_apart(columns: list[Column]) -> None:
    seen = set()
    for column in columns:
        column.name = column.name[:100]
        if column.name in seen:
            column.name += f" (column {column.place + 1})"
        seen.add(column.name)


def _drop_footer(grid: Grid) -> None:
    """A few last rows with nothing but a remark in their first cell are not rounds."""
    end = len(grid.rows)
    while end > max(len(grid.rows) - 5, 0):
        row = grid.codes[end - 1]
        used = np.flatnonzero((row != BLANK) & (row != MISSING))
        if (
            len(used) > 1
            or row[used[0]] != TEXT
            or used[0] > min(c.place for c in grid.columns if any(c.first))
        ):
            break
        grid.columns[used[0]].texts -= 1
        end -= 1
    if end < len(grid.rows):
        grid.notes.append(f"The text from row {grid.rows[end]:,} on was skipped.")
        grid.rows, grid.codes, grid.labels = grid.rows[:end], grid.codes[:end], grid.labels[:end]


def _unfit(column: Column) -> str | None:
    """Why a column is not advice. A few wrong cells are no reason: they are reported instead."""
    counts = len(column.first) and column.first in (
        [str(start + step) for step in range(len(column.first))] for start in (0, 1)
    )
    if counts and (len(column.first) > 2 or column.name.lower() in _COUNTERS):
        return "numbers the rows"
    if column.texts > 4 * column.advice:
        dated = re.match(r"\d{1,4}[-./]\d\d?[-./]\d", column.odd[TEXT])
        return f"holds {'dates' if dated else 'text'}, such as {quoted(column.odd[TEXT])}"
    if column.numbers > column.advice:
        return f"holds numbers that are not from 0 to 1, such as {quoted(column.odd[NUMBER])}"
    return None if column.advice else "holds no advice"


def _find(grid: Grid, name: object) -> Column:
    """A column by its name, by its name in any case, or by its number from 1."""
    if isinstance(name, int) and 0 < name <= len(grid.columns):
        return grid.columns[name - 1]
    wanted = " ".join(str(name).split())
    for key, spellings in (
        (wanted, [column.name for column in grid.columns]),
        (wanted.casefold(), [column.name.casefold() for column in grid.columns]),
        (wanted, [str(column.place + 1) for column in grid.columns]),
    ):
        if key in spellings:
            return grid.columns[spellings.index(key)]
    names = ", ".join(column.name for column in grid.columns[:20]) + ", …" * (len(grid.columns) > 20)
    raise NotFound(f"There is no column {quoted(name)}. The columns are {names}.")


def _named_experts(grid: Grid, names: Sequence[str | int]) -> set[int]:
    if isinstance(names, str) or not isinstance(names, Sequence) or not names:
        raise Malformed("The experts must be a list of one or more column names.")
    places = {column.name: column.place for column in grid.columns}
    return {
        places[name] if isinstance(name, str) and name in places else _find(grid, name).place
        for name in names
    }


def _guess_outcome(grid: Grid, experts: set[int]) -> Column:
    free = [column for column in grid.columns if column.place not in experts]
    for column in free:
        if column.name.lower() == OUTCOME_NAMES[0]:
            return column
    fit = [column for column in free if _unfit(column) is None]
    if not fit:
        raise Malformed(
            "No column is left that could be the outcome, which must be 0/1, yes/no or true/false."
        )
    for name in OUTCOME_NAMES:
        for column in fit:
            if column.name.lower() == name:
                return column
    grid.notes.append(f"No column is named outcome, so the last that fits, {quoted(fit[-1].name)}, was used.")
    return fit[-1]


def _check(grid: Grid, experts: list[int], outcome: int) -> None:
    """Report the first wrong cell, by the row and column that a spreadsheet shows."""
    allowed = np.full(len(grid.columns), MISSING, np.uint8)
    allowed[experts], allowed[outcome] = BLANK, ONE
    faults = grid.codes > allowed
    if not faults.any():
        return
    row, place = divmod(int(faults.argmax()), len(allowed))
    column, kind = grid.columns[place], int(grid.codes[row, place])
    found = {BLANK: "an empty or ? cell", MISSING: "nothing, as the row is too short"}.get(
        kind, "a probability"
    )
    found = quoted(column.odd[kind]) if kind in column.odd else found
    wanted = (
        "An outcome is 0/1, yes/no or true/false. Mend the cell, or choose another outcome column."
        if place == outcome
        else "Advice is 0/1, yes/no, true/false, a probability, ? or empty. Mend the cell, or choose the experts."
    )
    raise WrongColumns(f"Row {grid.rows[row]:,}, column {quoted(column.name)} holds {found}. {wanted}")
