"""The exact solver in either seat. A move is called optimal only where the solver has proved it."""

from chipgame.players.binning import costlier_outcome, hedged
from chipgame.players.bot import Carol, Oracle, Paul, Ply, because
from chipgame.rules.game import Game
from chipgame.rules.games import VARIANTS
from chipgame.rules.moves import Split
from chipgame.solver.solution import Solution
from chipgame.theory.binomial import heavier, successor_weights

_UNSETTLED = "The solver did not settle this in time, so this is my best known move, not a proved one. "


def _futures(game: Game, oracle: Oracle) -> list[Solution | None]:
    return [oracle(bins, game.variant) if any(bins) else None for bins in game.successors]


def _range(solution: Solution) -> str:
    return str(solution.lower) if solution.value is not None else f"{solution.lower} to {solution.upper}"


class OptimalPaul(Paul):
    name = "optimal"
    title = "Exact solver"
    summary = "Plays a proved best split, and punishes every slip in full."
    games = VARIANTS
    solves = True

    def split(self, game: Game, oracle: Oracle) -> Ply:
        found = oracle(game.bins, game.variant)
        assert found.split is not None
        move, unit = Split(found.split), game.variant.unit
        if found.value is None:
            text = _UNSETTLED + unit + " still to come: between {lower} and {upper}."
            return because(move, text, lower=found.lower, upper=found.upper)
        text = unit + " still to come with best play: {value}. This split holds that whatever Carol does."
        return because(move, text, value=found.value)

    def outcome(self, game: Game, oracle: Oracle) -> Ply:
        if not game.variant.takes_probabilities:
            # After a lopsided split, as in a review, it can pay to let Carol be right.
            wrong = oracle(game.successors[game.prediction == 0], game.variant)
            if 1 + wrong.upper >= oracle(game.bins, game.variant).lower:
                return super().outcome(game, oracle)
        zero, one = (future.lower if future else None for future in _futures(game, oracle))
        return costlier_outcome(game, (zero, one))


class OptimalCarol(Carol):
    name = "optimal"
    title = "Exact solver"
    summary = "Solves both futures exactly, and punishes every slip in full."
    games = VARIANTS
    solves = True

    def choose(self, game: Game, oracle: Oracle) -> Ply:
        zero, one = _futures(game, oracle)
        if game.variant.takes_probabilities or zero is None or one is None:
            proved = all(future is None or future.value is not None for future in (zero, one))
            preface = (
                "With best play the loss to come is" if proved else _UNSETTLED + "The loss to come is at most"
            )
            return hedged(zero.upper if zero else None, one.upper if one else None, preface)
        # In both games Carol goes with the longer future: she keeps it in ulam, and rules it out in prediction.
        ranks = [(future.lower + future.upper) for future in (zero, one)]
        side = int(ranks[1] > ranks[0])
        if ranks[0] == ranks[1]:
            side = heavier(
                successor_weights(
                    game.bins, game.split, int(zero.upper) - (game.variant.maximizer == "carol")
                )
            )
        chosen, other = (one, zero) if side else (zero, one)
        sides = game.variant.sides
        text = f"{game.variant.unit} still to come with best play: {{zero}} after {sides[0]}, {{one}} after {sides[1]}."
        proved = chosen.lower >= other.upper
        return because(
            game.variant.side_move(side),
            text if proved else _UNSETTLED + text,
            zero=_range(zero),
            one=_range(one),
        )
