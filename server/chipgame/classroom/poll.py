"""One yes-or-no vote of the class."""

from __future__ import annotations

from typing import NamedTuple

from chipgame.rules.errors import IllegalMove


class Poll(NamedTuple):
    """`votes` is keyed by member, so that simultaneous votes never clash and a repeat counts once."""

    number: int
    votes: dict[int, int]
    question: str = ""
    deadline: float | None = None
    closed: bool = False
    revealed: bool = False

    def is_open(self, now: float) -> bool:
        return not self.closed and (self.deadline is None or now <= self.deadline)

    def cast(self, member: int, choice: int, now: float) -> Poll:
        if not self.is_open(now):
            raise IllegalMove("This vote has closed." if self.closed else "Time is up for this vote.")
        return self._replace(votes=self.votes | {member: choice})

    def without(self, member: int) -> Poll:
        return (
            self
            if self.revealed
            else self._replace(votes={m: c for m, c in self.votes.items() if m != member})
        )

    def reveal(self) -> Poll:
        if self.revealed:
            raise IllegalMove("This vote has already been revealed.")
        return self._replace(closed=True, revealed=True)

    @property
    def tally(self) -> tuple[int, int]:
        ones = sum(self.votes.values())
        return len(self.votes) - ones, ones
