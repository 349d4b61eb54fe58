"""The three things that a class can do together."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from math import nan
from typing import TYPE_CHECKING, NamedTuple

from chipgame.classroom.poll import Poll
from chipgame.players.bot import Ply, forced_outcome, side_move
from chipgame.players.match import Match, Settings
from chipgame.rules.game import Game, Seat
from chipgame.theory.binomial import heavier

if TYPE_CHECKING:
    from chipgame.learning.online.conservative import BWLearner


class Majority(NamedTuple):
    """The class is Carol. The latest round began at `opening` and has `poll`; `polls` are the earlier rounds'."""

    match: Match
    opening: Game
    poll: Poll
    polls: tuple[Poll, ...] = ()

    @staticmethod
    def after(match: Match, split: Ply, poll: Poll, polls: tuple[Poll, ...] = ()) -> Majority:
        return Majority(match.play(split), match.game, poll, polls)

    @property
    def latest_plies(self) -> tuple[Ply, ...]:
        return self.match.plies[len(self.polls) * self.match.plies_a_round :]

    def majority_move(self) -> Ply:
        game = self.match.game
        return (game.variant == "ulam" and forced_outcome(game)) or Ply(
            side_move(game, heavier(self.poll.tally))
        )


class Exhibit(NamedTuple):
    game: str
    member: int


class Heat(NamedTuple):
    """Beat the bound: everyone plays these settings from `seat`. `wall` is the game on the projector."""

    id: str
    settings: Settings
    seat: Seat
    wall: Exhibit | None = None
    poll: None = None


def heat_id(room: str, stage: int) -> str:
    return f"{room}-{stage}"


def room_of(heat: str) -> str:
    return heat.partition("-")[0]


class Standing(NamedTuple):
    """BW's run over a panel's answers: its prediction for each question, and the learner after the last."""

    predictions: list[int]
    learner: BWLearner


@dataclass(frozen=True)
class Panel:
    """The members who are chips, and each question so far with its truth."""

    chips: tuple[int, ...]
    lies: int
    answered: tuple[tuple[Poll, int], ...] = ()

    def advice(self, poll: Poll) -> list[float]:
        """No answer is an abstention: no vote, and a mistake for that chip."""
        return [poll.votes.get(member, nan) for member in self.chips]

    @cached_property
    def standing(self) -> Standing:
        # NumPy is loaded only once a class needs it, which keeps the server quick to start.
        from chipgame.learning.online.conservative import BWLearner

        bw, predictions = BWLearner(len(self.chips), self.lies), []
        for poll, truth in self.answered:
            predictions.append(int(bw.predict_one(self.advice(poll))))
            bw.learn_one(self.advice(poll), truth)
        return Standing(predictions, bw)

    @cached_property
    def mistakes(self) -> dict[int, int]:
        """By member."""
        return dict(zip(self.chips, self.standing.learner.expert_mistakes.tolist(), strict=True))

    @property
    def broken(self) -> bool:
        return min(self.mistakes.values()) > self.lies


class Experts(NamedTuple):
    """The class are the experts. `poll` is the question that still waits for its truth."""

    panel: Panel
    poll: Poll | None = None


Activity = Majority | Heat | Experts
