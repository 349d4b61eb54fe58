"""A Paul against whom Carol has to think."""

from operator import sub

from chipgame.players.bot import Oracle, Ply, Reason, because
from chipgame.players.optimal import OptimalPaul
from chipgame.players.traps import Plan, best_plan
from chipgame.rules.game import Game
from chipgame.rules.games import PREDICTION
from chipgame.rules.moves import Split


def _boast(plan: Plan) -> str:
    if plan.target.matter:
        return "In at least {matter} of those rounds, I can make Carol's choice matter."
    if plan.complete:
        return "I cannot make a perfect Carol's choice matter from here."
    return "My short search found no way to make Carol's choice matter."


class Trickster(OptimalPaul):
    name = "trickster"
    title = "Trickster"
    summary = "Keeps par, and sets traps: splits where only one prediction is safe, and the crowd is wrong."
    games = (PREDICTION,)

    def split(self, game: Game, oracle: Oracle) -> Ply:
        plan = best_plan(game.bins)
        if plan is None:
            move, reason = super().split(game, oracle)
            assert reason is not None
            return Ply(move, Reason("This is too large to search for traps. " + reason.text, reason.numbers))
        # Otherwise the safe prediction would always be 1.
        split = tuple(map(sub, game.bins, plan.split)) if self.dice(game).getrandbits(1) else plan.split
        text = "Mistakes still to come with best play: {value}. " + _boast(plan)
        return because(Split(split), text, value=plan.target.mistakes, matter=plan.target.matter)
