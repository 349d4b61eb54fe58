"""Which columns are the experts and the outcome, and which of two labels means 1."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from chipgame.common.errors import Malformed, NotFound, quoted
from chipgame.learning.tables.cells import meaning
from chipgame.learning.tables.grid import Column, Grid
from chipgame.learning.tables.header import OUTCOME_NAMES
from chipgame.learning.tables.labels import Pair, is_known, is_plain, own_pair, shared_pair
from chipgame.learning.tables.readings import Reading, best_reading, numbers_the_rows

_LISTED = 20


class Heading(str):
    """A column's name that is never taken for its number."""


class TableColumnJson(TypedDict):
    """`number` counts from 1. `guessed` says that it holds advice, and so is an expert unless told otherwise."""

    number: int
    name: str
    role: Literal["expert", "outcome", "unused"]
    reason: str | None
    guessed: bool


class TableLabelsJson(TypedDict):
    """Two labels, a column that holds them, and the one that means 1, or null until the user says."""

    labels: list[str]
    column: str
    one: str | None


class Roles(NamedTuple):
    outcome: Reading
    experts: list[Reading]
    columns: list[TableColumnJson]
    notes: list[str]


def assign_roles(
    grid: Grid,
    outcome: str | int | None = None,
    experts: Sequence[str | int] | None = None,
    without: Sequence[str] = (),
) -> Roles:
    named = None if experts is None else _named_experts(grid, experts)
    chosen = None if outcome is None else _find(grid, outcome)
    if named and chosen in named:
        raise Malformed(f"The column {quoted(outcome)} cannot be both an expert and the outcome.")
    shared = shared_pair(column.counts for column in grid.columns if not numbers_the_rows(column))
    readings = [best_reading(column, shared) for column in grid.columns]
    notes = []
    if chosen is None:
        chosen = _guess_outcome([reading for reading in readings if reading.column not in (named or ())])
        if chosen.name.lower() not in OUTCOME_NAMES:
            notes.append(f"The last column that fits, {quoted(chosen.name)}, was taken as the outcome.")
        for twin in grid.columns:
            if (
                twin.name == f"{chosen.name} (column {twin.place + 1})"
                and named is None
                and twin.name not in without
            ):
                raise Malformed(
                    f"Columns {chosen.place + 1} and {twin.place + 1} are both named {quoted(chosen.name)}. "
                    "Say which is the outcome, by its number."
                )
    roles = Roles(best_reading(chosen, shared, any_labels=True), [], [], notes)
    for reading in readings:
        column, guessed = reading.column, not reading.unfit
        use = TableColumnJson(
            number=column.place + 1, name=column.name, role="unused", reason=None, guessed=guessed
        )
        if column is chosen:
            use["role"] = "outcome"
        elif column.name not in without and (guessed if named is None else column in named):
            use["role"] = "expert"
            roles.experts.append(reading if guessed else best_reading(column, shared, _has_labels(column)))
        elif reading.is_empty and column.name.startswith("column "):
            continue
        else:
            use["reason"] = reading.unfit or "was not chosen"
        roles.columns.append(use)
    return roles


def _has_labels(column: Column) -> bool:
    """Whether it holds two words, neither of which could be plain advice beside a slip."""
    pair = own_pair(column.counts)
    return bool(pair and not any(map(is_plain, pair)))


def _find(grid: Grid, name: object) -> Column:
    """A column by its name, by its name in any case, or by its number from 1."""
    if isinstance(name, int) and 0 < name <= len(grid.columns):
        return grid.columns[name - 1]
    wanted = " ".join(str(name).split())
    for key, spellings in (
        (wanted, [column.name for column in grid.columns]),
        (wanted.casefold(), [column.name.casefold() for column in grid.columns]),
        (wanted, [] if isinstance(name, Heading) else [str(column.place + 1) for column in grid.columns]),
    ):
        if key in spellings:
            return grid.columns[spellings.index(key)]
    names = ", ".join(column.name for column in grid.columns[:_LISTED]) + ", …" * (
        len(grid.columns) > _LISTED
    )
    raise NotFound(f"There is no column {quoted(name)}. The columns are {names}.")


def _named_experts(grid: Grid, names: Sequence[str | int]) -> set[Column]:
    if isinstance(names, str) or not isinstance(names, Sequence) or not names:
        raise Malformed("The experts must be a list of one or more column names.")
    exact: dict[object, Column] = {column.name: column for column in grid.columns}
    return {exact.get(name) or _find(grid, name) for name in names}


def _guess_outcome(free: list[Reading]) -> Column:
    for name in OUTCOME_NAMES:
        for reading in free:
            fits = name == OUTCOME_NAMES[0] or not reading.unfit or _has_labels(reading.column)
            if fits and reading.column.name.lower() == name:
                return reading.column
    filled = [reading for reading in free if not reading.is_empty]
    for reading in reversed(filled):
        if not reading.unfit or (reading is filled[-1] and _has_labels(reading.column)):
            return reading.column
    raise Malformed("No column is left that could be the outcome, which must be 0/1, yes/no or two labels.")


def choose_ones(roles: Roles, ones: Sequence[str]) -> dict[Pair, TableLabelsJson]:
    """What each pair of labels means. `ones` are the labels that the user has said mean 1."""
    said, found = {meaning(label)[1] for label in ones}, {}
    for reading in (roles.outcome, *roles.experts):
        if reading.pair is None or reading.pair in found:
            continue
        pair, labels = reading.pair, reading.labels
        # When the experts and the outcome share their labels, the choice only breaks ties.
        harmless = all(other.pair == pair for other in (roles.outcome, *roles.experts))
        picked = [label for label, word in zip(labels, pair, strict=True) if word in said]
        usual = labels[0] if not picked and (is_known(pair) or harmless) else None
        found[pair] = TableLabelsJson(
            labels=labels, column=reading.column.name, one=picked[0] if len(picked) == 1 else usual
        )
    return found
