"""The exact best response to a bot, by search over every reply."""

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import comb, inf

from chipgame.players.binomial import BinomialWeighting, ModifiedBinomialWeighting
from chipgame.players.bot import Bot, Ply
from chipgame.players.duel import Duel
from chipgame.players.match import Match, Settings
from chipgame.players.weighted_majority import WeightedMajority
from chipgame.rules import chips, ledger
from chipgame.rules.errors import Malformed, OverLimit
from chipgame.rules.moves import Move, NamedSplit, Outcome, Prediction, Split
from chipgame.rules.numbers import Score
from chipgame.rules.weights import weight
from chipgame.solver.solve import solve
from chipgame.theory.binomial import covering_bound

# The most work that a search may do, counted in rounds tried against a quick bot.
MAX_TRIALS = 150_000
_TRIALS_A_CHIP = 75
_TOO_LARGE = "That game is too large to search against {bot}. Use a smaller N or k."


def _heaviest_minorities(
    counts: Sequence[int], weights: Sequence[int], room: int
) -> Iterator[tuple[int, ...]]:
    """The choices of chips that weigh at most `room`, and to which no further chip can be added."""

    def choose(index: int, left: int, lightest_unused: float) -> Iterator[tuple[int, ...]]:
        if index == len(counts):
            if left < lightest_unused:
                yield ()
            return
        count, each = counts[index], weights[index]
        for taken in range(min(count, left // each) if each else count, -1, -1):
            unused = each if taken < count else lightest_unused
            yield from ((taken, *rest) for rest in choose(index + 1, left - taken * each, unused))

    return choose(0, room, inf)


def _most_even_first(count: int) -> list[int]:
    return sorted(range(count + 1), key=lambda ones: abs(2 * ones - count))


def _ceiling(match: Match) -> float:
    """The most mistakes that Theorem 1's argument leaves to a binomial Carol."""
    bot, bins = match.bots.get("carol"), match.game.bins
    if isinstance(bot, BinomialWeighting):
        q = bot.bound - bot.mistakes
        return min(q, weight(bins, q + 1).bit_length() - 1)
    return covering_bound(bins) if isinstance(bot, ModifiedBinomialWeighting) else inf


class _Search:
    def __init__(self, bot: Bot) -> None:
        self._name, self._seat = bot.name, bot.seat
        self._known: dict[Hashable, Score] = {}
        self._trials = 0
        # A round against these takes several times the work, and the refusal must still come quickly.
        self._price = 2 * len(bot.setup.bins) if bot.seat == "paul" or not bot.positional else 1
        self._sign = 1 if (bot.seat == "carol") != (bot.setup.variant == "ulam") else -1

    def refuse_above(self, trials: int) -> None:
        if trials > MAX_TRIALS:
            raise OverLimit(_TOO_LARGE.format(bot=self._name))

    def _key(self, match: Match) -> Hashable:
        bot = match.bots[self._seat]
        if isinstance(bot, WeightedMajority):
            return ledger.counts(bot.ledger)
        return match.game.bins, bot.mistakes if isinstance(bot, BinomialWeighting) else None

    def _rounds(self, match: Match) -> Iterator[Match]:
        """The match after each way that the next round can go."""
        bot = match.bots[self._seat]
        if bot.seat == "paul":
            asked = match.step(solve)
            replies = (
                map(Outcome, asked.game.outcomes) if match.game.variant == "ulam" else map(Prediction, (0, 1))
            )
            for reply in replies:
                answered = asked.play(Ply(reply))
                yield answered.step(solve) if answered.game.phase == "outcome" else answered
            return
        for split in self._splits(match):
            answered = match.play(Ply(split)).step(solve)
            if answered.game.phase != "outcome":
                yield answered
                continue
            for outcome in answered.game.outcomes:
                # Letting BW or Weighted Majority be right never helps Paul: docs/theory.md has the argument.
                if bot.positional or outcome != answered.game.prediction:
                    yield answered.play(Ply(Outcome(outcome)))

    def _splits(self, match: Match) -> Iterator[Move]:
        bot = match.bots[self._seat]
        if not isinstance(bot, WeightedMajority):
            return map(Split, product(*map(_most_even_first, match.game.bins)))
        counts = ledger.counts(bot.ledger)
        bins = range(len(counts))
        weights = [bot.weigh(tuple(int(other == index) for other in bins)) for index in bins]
        minorities = _heaviest_minorities(counts, weights, bot.weigh(counts) // 2)
        return (NamedSplit(chips.toggle(*map(chips.lowest, bot.ledger, taken))) for taken in minorities)

    def _best(self, match: Match) -> tuple[Score, Match]:
        """The score still to come, and the match after a round that attains it."""
        key, ceiling = self._key(match), _ceiling(match)
        best: tuple[Score, Score, Match] | None = None
        for after in self._rounds(match):
            self._trials += self._price
            self.refuse_above(self._trials)
            cost = after.game.rounds[-1].cost
            if self._key(after) == key:
                if cost and self._sign > 0:
                    raise OverLimit(
                        f"There is no worst case: {self._name} can lose in one position for ever."
                    )
            elif best is None or (cost + _ceiling(after), cost) > best[:2]:
                # Among equal scores, the costliest round makes the shortest game to replay.
                gain = self._sign * (cost + self._value(after))
                if best is None or (gain, cost) > best[:2]:
                    best = gain, cost, after
                if gain == ceiling and cost:
                    break
        assert best is not None
        return self._sign * best[0], best[2]

    def _value(self, match: Match) -> Score:
        if match.game.phase == "over":
            return 0
        key = self._key(match)
        if key not in self._known:
            self._known[key] = self._best(match)[0]
        return self._known[key]

    def line(self, match: Match) -> Match:
        while match.game.phase != "over":
            match, self._trials = self._best(match)[1], 0
        return match


def worst_case(
    chips: int | str,
    lies: int | str,
    game: str = "prediction",
    carol: str | None = None,
    paul: str | None = None,
    beta: float | Fraction | str | None = None,
) -> Duel:
    """The game in which the one named bot does worst, from N = `chips` and k = `lies`."""
    if (carol is None) == (paul is None):
        raise Malformed("Name exactly one bot to attack, as Carol or as Paul.")
    fields = {"game": game, "chips": chips, "lies": lies, "carol": carol, "paul": paul, "beta": beta}
    match = Match.begin(Settings.parse(fields))
    (bot,) = match.bots.values()
    if not (bot.positional or isinstance(bot, BinomialWeighting | WeightedMajority)):
        raise Malformed(
            f"The moves of {bot.name} depend on chance or on the round, so it has no exact worst case."
        )
    if match.game.variant == "randomized" and (bot.seat == "paul" or not bot.positional):
        raise Malformed("In the randomized game the search covers the Carol bots binning and optimal.")
    search = _Search(bot)
    total, piles = sum(match.game.bins), 2 * len(match.game.bins)
    if _ceiling(match) < inf:
        search.refuse_above(total * _TRIALS_A_CHIP)
    elif bot.seat == "carol":
        # With no ceiling to stop at, it tries every position with every split, and each has a few outcomes.
        search.refuse_above(3 * comb(total + piles, piles))
    return Duel(search.line(match))
