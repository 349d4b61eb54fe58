"""Advice and outcomes as the learners take them: +1 says 1, −1 says 0, and 0 abstains."""

from collections.abc import Mapping, Sequence
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chipgame.common.errors import Malformed, quoted

Votes = NDArray[np.int8]
Counts = NDArray[np.int64]
Floats = NDArray[np.float64]

_SIGNS = np.array([-1, 1], np.int8)


def numbers(values: Any, what: str) -> NDArray[Any]:
    """An array of a numeric type. None, masked entries and pandas' NA become NaN."""
    try:
        if isinstance(values, np.ma.MaskedArray):
            return np.ma.filled(values.astype(float), np.nan)
        array = np.asarray(values)
        if array.dtype.kind == "O":
            cells = [None if type(cell).__name__ == "NAType" else cell for cell in array.flat]
            return np.array(cells, float).reshape(array.shape)
        if array.dtype.kind in "biuf":
            return array
    except (TypeError, ValueError, OverflowError):
        pass
    raise Malformed(f"{what} must hold only numbers, with as many in each round.")


def parse_votes(advice: NDArray[Any], first_round: int = 1) -> Votes:
    """Votes from one round of advice or from many. Above ½ says 1, and NaN abstains."""
    if advice.dtype.kind == "f":
        if not np.count_nonzero((advice < 0) | (advice > 1)):
            return (advice > 0.5).view(np.int8) - (advice <= 0.5).view(np.int8)
    elif advice.dtype.kind == "b" or not np.count_nonzero(advice >> 1):
        return _SIGNS.take(advice) if advice.ndim == 1 else 2 * advice.astype(np.int8) - 1
    rounds = np.atleast_2d(advice)
    row, expert = np.argwhere((rounds < 0) | (rounds > 1))[0]
    raise Malformed(
        f"Expert {expert + 1}'s advice in round {first_round + row:,} is {rounds[row, expert]}. "
        "Advice is 0, 1, a probability, or NaN to abstain."
    )


def parse_outcome(outcome: object, round_number: int) -> int:
    if isinstance(outcome, int | Number | np.bool_) and outcome in (0, 1):
        return 1 if outcome else 0
    raise Malformed(f"The outcome of round {round_number:,} must be 0 or 1, not {quoted(outcome)}.")


def _by_position(advice: Any) -> NDArray[Any]:
    """Rounds × experts, also from a dict of columns or a list of dicts. An expert left out of one abstains."""
    if isinstance(advice, Mapping):
        return numbers(list(advice.values()), "The advice").T
    if isinstance(advice, Sequence) and advice and all(isinstance(row, Mapping) for row in advice):
        names = dict.fromkeys(name for row in advice for name in row)
        advice = [list(map(row.get, names)) for row in advice]
    return numbers(advice, "The advice")


def parse_rounds(advice: Any, outcomes: Any) -> tuple[Votes, Votes]:
    """Votes (rounds × experts), and the outcomes as 0 or 1, without the last ones that are not known yet."""
    table, truths = _by_position(advice), numbers(outcomes, "The outcomes")
    if table.ndim != 2 or not table.shape[1]:
        raise Malformed("The advice needs a row for each round and a column for each expert.")
    if truths.shape != table.shape[:1]:
        raise Malformed(f"There must be one outcome for each of the {len(table):,} rounds of advice.")
    truths = truths[: leading(~np.isnan(truths))]
    for row in np.flatnonzero((truths != 0) & (truths != 1))[:1]:
        parse_outcome(truths[row].item(), row + 1)
    votes = np.empty(table.shape, np.int8)
    for rows in blocks(*table.shape):
        votes[rows] = parse_votes(table[rows], rows.start + 1)
    return votes, truths.astype(np.int8)


def leading(flags: NDArray[np.bool_]) -> int:
    """How many entries there are up to the last that is set."""
    return len(flags) - int(flags[::-1].argmax()) if flags.any() else 0


def blocks(rounds: int, experts: int, most: int = 4096) -> list[slice]:
    """Runs of rounds that fit the processor's cache."""
    size = max(1, min(most, 2**17 // experts))
    return [slice(start, min(start + size, rounds)) for start in range(0, rounds, size)]


def wrong(votes: Votes, outcomes: Votes) -> NDArray[np.bool_]:
    """Who erred in each round. An abstention is a mistake."""
    return np.asarray(votes != (2 * outcomes - 1)[:, None])


def earlier_mistakes(erred: NDArray[np.bool_]) -> NDArray[np.uint16]:
    """Each expert's mistakes before each round of a block."""
    rounds, experts = erred.shape
    counts = np.zeros((rounds, -(-experts // 4) * 4), np.uint16)
    counts[1:, :experts] = erred[:-1]
    # NumPy sums down a column slowly, so four columns go in one word. No count is large enough to carry.
    return counts.view(np.uint64).cumsum(axis=0).view(np.uint16)[:, :experts]


def count_mistakes(votes: Votes, outcomes: Votes) -> Counts:
    """Each expert's mistakes."""
    total = np.zeros(votes.shape[1], np.int64)
    for rows in blocks(len(outcomes), votes.shape[1]):
        total += wrong(votes[rows], outcomes[rows]).sum(axis=0, dtype=np.int16)
    return total
