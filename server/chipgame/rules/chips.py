"""Sets of named chips, kept as ranges so that 2^100 chips cost no more than ten.

A set is the sorted edges of its half-open ranges: (1, 4, 9, 10) holds chips 1, 2, 3 and 9.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import NewType

ChipSet = NewType("ChipSet", tuple[int, ...])

NO_CHIPS = ChipSet(())


def span(first: int, count: int) -> ChipSet:
    return ChipSet((first, first + count)) if count else NO_CHIPS


def of(numbers: Iterable[int]) -> ChipSet:
    return toggle(*(span(number, 1) for number in set(numbers)))


def size(chips: ChipSet) -> int:
    return sum(chips[1::2]) - sum(chips[::2])


def ranges(chips: ChipSet) -> Iterator[tuple[int, int]]:
    """Each range, as its first chip and one past its last."""
    return zip(chips[::2], chips[1::2], strict=True)


def numbers(chips: ChipSet) -> list[int]:
    return [number for first, stop in ranges(chips) for number in range(first, stop)]


def toggle(*sets: ChipSet) -> ChipSet:
    """The symmetric difference: it joins disjoint sets, and takes a subset away."""
    edges: set[int] = set()
    for chips in sets:
        edges.symmetric_difference_update(chips)
    return ChipSet(tuple(sorted(edges)))


def lowest(chips: ChipSet, count: int) -> ChipSet:
    """The `count` lowest-numbered chips."""
    if not count:
        return NO_CHIPS
    for index in range(0, len(chips), 2):
        length = chips[index + 1] - chips[index]
        if count <= length:
            return ChipSet((*chips[: index + 1], chips[index] + count))
        count -= length
    return chips


def common(chips: ChipSet, other: ChipSet) -> ChipSet:
    """The intersection."""
    edges: list[int] = []
    for first, stop in ranges(chips):
        # An odd number of edges before a point means that it lies inside `other`.
        low, high = bisect_right(other, first), bisect_left(other, stop)
        if low & 1:
            edges.append(first)
        edges += other[low:high]
        if high & 1:
            edges.append(stop)
    return ChipSet(tuple(edges))
