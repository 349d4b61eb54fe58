"""Hints in two steps: whether a move keeps par, and then a best move with its reason."""

from typing import Any, NamedTuple

from chipgame.coach.worth import Worth, given_away, worth
from chipgame.players import registry
from chipgame.players.bot import Oracle, Ply, Setup
from chipgame.players.match import ply_json
from chipgame.rules.errors import IllegalMove
from chipgame.rules.game import Game, Seat
from chipgame.rules.moves import Move


def _mover(game: Game) -> Seat:
    if game.turn is None:
        raise IllegalMove("The game is over.")
    return game.turn


def cost_of(game: Game, move: Move, oracle: Oracle) -> Worth:
    return given_away(worth(game, oracle), worth(game.play(move), oracle), _mover(game), game.variant)


def best_ply(game: Game, oracle: Oracle) -> Ply:
    return registry.find(_mover(game), "optimal", game.variant)(Setup(game.variant, game.bins)).decide(
        game, oracle
    )


class Hint(NamedTuple):
    """`costs` is for each of the moves asked about, and `proved` says that `best` is known to give nothing away."""

    worth: Worth
    costs: list[Worth]
    best: Ply
    proved: bool
    limit: str

    def as_json(self) -> dict[str, Any]:
        costs = [cost.as_json() for cost in self.costs]
        best = {"best": ply_json(self.best), "proved": self.proved, "limit": self.limit}
        return {"worth": self.worth.as_json(), "costs": costs, **best}


def hint(game: Game, moves: list[Move], oracle: Oracle) -> Hint:
    best, now = best_ply(game, oracle), worth(game, oracle)
    costs = [cost_of(game, move, oracle) for move in moves]
    limit = oracle(game.bins, game.variant).explanation if game.phase == "split" else ""
    return Hint(now, costs, best, cost_of(game, best.move, oracle).upper == 0, limit)
