"""Long lists of work, done a moment at a time, so that a page fills in and no worker is held for long."""

from collections.abc import Callable, Iterable, Sequence
from time import monotonic
from typing import Any, TypeVar

T = TypeVar("T")

_SECONDS = 0.4


def first_few(function: Callable[..., T], calls: Iterable[Sequence[Any]]) -> list[T]:
    """The results of as many of the calls as begin within a moment, and always of the first."""
    deadline, results = monotonic() + _SECONDS, []
    for arguments in calls:
        results.append(function(*arguments))
        if monotonic() > deadline:
            break
    return results
