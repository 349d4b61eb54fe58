"""The three games. A game is a value: a move returns a new one, or raises the reason why not."""

from __future__ import annotations

from fractions import Fraction
from typing import Literal, NamedTuple, get_args

from chipgame.common.messages import Phase as Phase
from chipgame.common.messages import Seat as Seat
from chipgame.rules import chips, ledger
from chipgame.rules.chips import NO_CHIPS, ChipSet
from chipgame.rules.errors import IllegalMove, Malformed, OverLimit, quoted
from chipgame.rules.ledger import Ledger
from chipgame.rules.moves import Move, NamedSplit, Outcome, Prediction, Split
from chipgame.rules.numbers import MAX_ROUNDS, Score
from chipgame.rules.position import Bins, successors

Variant = Literal["prediction", "ulam", "randomized"]

VARIANTS: tuple[Variant, ...] = get_args(Variant)
SEATS: tuple[Seat, ...] = get_args(Seat)
UNITS: dict[Variant, str] = {"prediction": "Mistakes", "ulam": "Questions", "randomized": "Loss"}

# Every later move pays for each range, so named splits may not shred a large game without end.
_MAX_RANGES = 2000
# Every later move pays for the digits of the exact loss, too. Past this, only short fractions may add to them.
_MAX_LOSS_BITS = 2000
_SHORT_FRACTION = 10**15


def other(seat: Seat) -> Seat:
    return "carol" if seat == "paul" else "paul"


def parse_variant(value: object) -> Variant:
    for variant in VARIANTS:
        if value == variant:
            return variant
    raise Malformed(f"There is no game {quoted(value)}. The games are {', '.join(VARIANTS)}.")


def is_final(bins: Bins, variant: Variant) -> bool:
    """One chip is left and, except in `ulam`, it has no mistake to spare."""
    return sum(bins) == 1 and (variant == "ulam" or bins[-1] == 1)


def _cost(prediction: Score | None, outcome: int) -> Score:
    """What a round adds to the score: a question, a mistake or a loss."""
    if prediction is None:
        return 1
    return 1 - prediction if outcome else prediction


def _too_fine(prediction: Score, score: Score) -> bool:
    """Halves of halves are always allowed: they are what the bots play, and they share their digits."""
    unit = prediction.denominator
    return unit > _SHORT_FRACTION and unit.bit_count() > 1 and score.denominator.bit_length() > _MAX_LOSS_BITS


class Round(NamedTuple):
    """A finished round, played from `bins`. `says_one` names the chips of `split`, and any that were out."""

    bins: Bins
    split: Bins
    says_one: ChipSet
    prediction: Score | None
    outcome: int

    @property
    def cost(self) -> Score:
        return _cost(self.prediction, self.outcome)


class Game(NamedTuple):
    """`ledger` names the chips of `bins`, then those that are out; `ones` names those of each that say 1."""

    variant: Variant
    bins: Bins
    ledger: Ledger
    score: Score
    rounds: tuple[Round, ...] = ()
    phase: Phase = "split"
    ones: Ledger = ()
    split: Bins = ()
    prediction: Score | None = None

    @staticmethod
    def begin(variant: Variant, bins: Bins) -> Game:
        score = Fraction(0) if variant == "randomized" else 0
        phase: Phase = "over" if is_final(bins, variant) else "split"
        return Game(variant, bins, (*ledger.deal(bins), NO_CHIPS), score, phase=phase)

    @property
    def lies(self) -> int:
        return len(self.bins) - 1

    @property
    def turn(self) -> Seat | None:
        if self.phase == "over":
            return None
        answers = self.phase == "outcome" and self.variant == "ulam"
        return "carol" if answers or self.phase == "prediction" else "paul"

    @property
    def stopped(self) -> bool:
        """Whether the limit on rounds ended the game early."""
        return self.phase == "over" and not is_final(self.bins, self.variant)

    @property
    def says_one(self) -> ChipSet:
        return chips.toggle(*self.ones)

    @property
    def successors(self) -> tuple[Bins, Bins]:
        """(I⁰, I¹) for the split on the table."""
        return successors(self.bins, self.split)

    @property
    def outcomes(self) -> list[int]:
        """The outcomes that leave a chip."""
        return [outcome for outcome, bins in enumerate(self.successors) if any(bins)]

    def cost_of(self, outcome: int) -> Score:
        return _cost(self.prediction, outcome)

    def play(self, move: Move) -> Game:
        """A new move, which must also keep within today's limits."""
        self._check_limits(move)
        return self.apply(move)

    def _check_limits(self, move: Move) -> None:
        match move, self.phase:
            case _, "over":
                raise IllegalMove("The game is over.")
            case NamedSplit(named), "split" if len(named) + sum(map(len, self.ledger)) > 2 * _MAX_RANGES:
                raise OverLimit(
                    f"The chips would lie in more than {_MAX_RANGES:,} ranges. Give the split as counts."
                )
            case Prediction(value), "prediction" if _too_fine(value, self.score):
                raise OverLimit(
                    "The exact loss has grown too long. Round the probability to 15 decimal places."
                )

    def apply(self, move: Move) -> Game:
        """A move that was allowed when it was made. No limit is asked, so a stored game always replays."""
        match move, "split" if self.stopped else self.phase:
            case Split(counts), "split":
                return self._divide(self._lowest(counts))
            case NamedSplit(named), "split":
                return self._divide(self._named(named))
            case Prediction(value), "prediction":
                return self._predict(value)
            case Outcome(value), "outcome":
                return self._settle(value)
            case _, "over":
                raise IllegalMove("The game is over.")
        awaited = "answer" if self.variant == "ulam" and self.phase == "outcome" else self.phase
        raise IllegalMove(
            f"That move is out of turn: the game waits for {str(self.turn).title()}'s {awaited}."
        )

    def _lowest(self, counts: Bins) -> Ledger:
        if len(counts) == len(self.bins):
            counts = (*counts, 0)
        if len(counts) != len(self.ledger):
            raise IllegalMove(
                f"The split needs {len(self.bins)} counts, one for each bin, not {len(counts)}."
            )
        held = (*self.bins, chips.size(self.ledger[-1]) if counts[-1] else 0)
        for index, count in enumerate(counts):
            if not 0 <= count <= held[index]:
                where = f"B{index}" if index <= self.lies else "the chips that are out"
                raise IllegalMove(f"The split takes {count:,} from {where}, which holds {held[index]:,}.")
        return tuple(map(chips.lowest, self.ledger, counts))

    def _named(self, named: ChipSet) -> Ledger:
        ones = ledger.among(self.ledger, named)
        if sum(ledger.counts(ones)) != chips.size(named):
            raise IllegalMove("The split names a chip that is not in this game.")
        return ones

    def _divide(self, ones: Ledger) -> Game:
        phase: Phase = "outcome" if self.variant == "ulam" else "prediction"
        return self._replace(phase=phase, ones=ones, split=ledger.counts(ones[:-1]))

    def _predict(self, value: Score) -> Game:
        if self.variant == "randomized" and 0 <= value <= 1:
            return self._replace(phase="outcome", prediction=Fraction(value))
        if value not in (0, 1):
            raise IllegalMove("Carol predicts 0 or 1; only the randomized game takes a probability between.")
        return self._replace(phase="outcome", prediction=int(value))

    def _settle(self, outcome: int) -> Game:
        if outcome not in (0, 1) or not any(bins := self.successors[outcome]):
            raise IllegalMove("That would remove every chip, and one must always stay in.")
        played = Round(self.bins, self.split, self.says_one, self.prediction, outcome)
        *live, fallen = ledger.charge(self.ledger[:-1], self.ones[:-1], outcome)
        rounds = (*self.rounds, played)
        over = is_final(bins, self.variant) or len(rounds) >= MAX_ROUNDS
        named = (*live, chips.toggle(self.ledger[-1], fallen))
        return Game(self.variant, bins, named, self.score + played.cost, rounds, "over" if over else "split")
