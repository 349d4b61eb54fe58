"""What a learner is told before its first round."""

from fractions import Fraction
from typing import NamedTuple


class Terms(NamedTuple):
    """Some expert loses at most `lies`, and there are at most `rounds` rounds. Either may be unknown.

    `soft` takes probabilities as they are, and `beta` is Weighted Majority's.
    """

    experts: int
    lies: int | None = None
    rounds: int | None = None
    beta: Fraction | None = None
    soft: bool = False
