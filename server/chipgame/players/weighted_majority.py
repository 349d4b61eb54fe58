"""Weighted Majority (Littlestone and Warmuth), and its randomized form."""

from copy import copy
from fractions import Fraction
from typing import Self

from chipgame.players.bot import Carol, Oracle, Ply, Setup, because
from chipgame.rules import ledger
from chipgame.rules.game import Game, Round
from chipgame.rules.ledger import Ledger
from chipgame.rules.moves import Prediction
from chipgame.rules.position import Bins
from chipgame.theory.binomial import heavier
from chipgame.theory.exponential import exponential_weight, tuned_beta

# A probability is rounded to this grid, or a game's exact loss would grow to thousands of digits.
_GRID = 10**6


class WeightedMajority(Carol):
    """An expert with j mistakes weighs β^j, however large j is, so its ledger runs past the board's bins."""

    name = "wm"
    title = "Weighted Majority"
    summary = "Multiplies a chip's weight by β at each mistake, and still hears the chips that are out."
    games = ("prediction", "randomized")
    hears_out = True
    positional = False

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.beta = tuned_beta(sum(setup.bins), len(setup.bins) - 1) if setup.beta is None else setup.beta
        self.ledger: Ledger = ledger.deal(setup.bins)

    def weigh(self, counts: Bins) -> int:
        """The weight of so many chips from each bin of the ledger, scaled to a whole number.

        It is relative to the best expert's, so that β = 0 still leaves somebody to follow.
        """
        best = next(index for index, held in enumerate(self.ledger) if held)
        return exponential_weight(counts[best:], self.beta)

    def choose(self, game: Game, oracle: Oracle) -> Ply:
        total = self.weigh(ledger.counts(self.ledger))
        one = self.weigh(ledger.counts(ledger.among(self.ledger, game.says_one)))
        share = Fraction(round(Fraction(one * _GRID, total)), _GRID)
        numbers = {"beta": f"{float(self.beta):g}", "share": f"{round(float(100 * share), 1):g}%"}
        text = "Each mistake multiplies a chip's weight by β = {beta}. Those that say 1 hold {share} of the weight"
        if game.variant == "randomized":
            return because(Prediction(share), text + ", and that is my probability.", **numbers)
        side = heavier((total - one, one))
        return because(Prediction(side), text + ", so I predict {side}.", side=side, **numbers)

    def after(self, played: Round) -> Self:
        bot = copy(self)
        charged = ledger.charge(self.ledger, ledger.among(self.ledger, played.says_one), played.outcome)
        bot.ledger = charged if charged[-1] else charged[:-1]
        return bot
