"""The numbers of each step of the lesson. Every function here can run in a worker."""

from fractions import Fraction
from math import comb

from chipgame.coach.views import View, match_view, position_view, scale_view, step_view
from chipgame.coach.worst_case import worst_case
from chipgame.lesson import lines
from chipgame.players.bot import Ply
from chipgame.players.match import Match
from chipgame.rules import chips
from chipgame.rules.chips import ChipSet
from chipgame.rules.game import Game, Variant
from chipgame.rules.moves import NamedSplit, Outcome, Prediction, Split
from chipgame.rules.numbers import decimals
from chipgame.rules.position import Bins, successors
from chipgame.rules.weights import weight
from chipgame.solver.solve import solve
from chipgame.theory.binning import base_loss, binning_bound, halve
from chipgame.theory.binomial import covering_bound, ebw_residues, successor_weights
from chipgame.theory.bounds import bounds

# The examples are tiny, and their values are kept, so a busy machine must not leave one unsettled.
_PATIENCE = 20


def value(bins: Bins, variant: Variant = "prediction") -> View:
    return solve(bins, variant, _PATIENCE).as_json()


def opening(bins: Bins) -> View:
    return {"bins": decimals(bins)}


def example(bins: Bins) -> View:
    """A position, its bound m, and its weights at every q from 0 to a little past m."""
    bound = covering_bound(bins)
    return {
        "bins": decimals(bins),
        "position": position_view(Game.begin("prediction", bins)),
        "bound": bound,
        "scales": [scale_view(bins, q) for q in range(bound + 4)],
        "value": value(bins)["value"],
    }


def dilemma(bins: Bins) -> View:
    """The best chips say 1, and the rest say 0. `costs` is what each prediction comes to, if it is wrong."""
    split = (bins[0], *(0,) * (len(bins) - 1))
    costs = [1 + value(after)["value"] for after in reversed(successors(bins, split))]
    game = Game.begin("prediction", bins)
    divided = game.play(move := Split(split))
    ends = [divided.play(Prediction(side)).play(Outcome(1 - side)) for side in (0, 1)]
    return example(bins) | {
        "division": step_view(game, Ply(move), divided),
        "costs": costs,
        "after": list(map(position_view, ends)),
    }


def pascal(lies: int, q: int) -> View:
    """The futures of one chip, as text with a 1 for each round that it gets wrong, grouped by how many."""
    futures = [f"{future:0{q}b}" for future in reversed(range(1 << q))]
    return {
        "scale": scale_view((1, *(0,) * lies), q),
        "groups": [[future for future in futures if future.count("1") == wrong] for wrong in range(q + 1)],
        "binomials": [comb(q, wrong) for wrong in range(q + 1)],
    }


def cover(bins: Bins, q: int, variant: Variant = "prediction", says_one: ChipSet | None = None) -> View:
    """Which chips outlast each future, and how many futures have no chip or several."""
    cells = lines.survivors(bins, q, variant, says_one)
    return {
        "q": q,
        "cells": cells,
        "weight": str(weight(bins, q)),
        "bare": sum(not cell for cell in cells),
        "shared": sum(len(cell) > 1 for cell in cells),
    }


def shared_out(bins: Bins, split: NamedSplit) -> View:
    """The futures after a split that the reader made."""
    game = Game.begin("prediction", bins).play(split)
    return cover(bins, covering_bound(bins), says_one=game.says_one)


def _node(match: Match) -> View:
    """`division` is Paul's next split, or None where the game is over."""
    game = match.game
    return {
        "position": position_view(game),
        "chips": chips.numbers(chips.toggle(*game.ledger[:-1])),
        "division": game.turn and step_view(game._replace(phase="split"), match.plies[-1], game),
    }


def tree(bins: Bins) -> View:
    nodes = lines.tree(bins, covering_bound(bins))
    ends = {line: match.game for line, match in nodes.items() if line + "0" not in nodes}
    return example(bins) | {
        "nodes": {line: _node(match) for line, match in nodes.items()},
        "lines": len(ends),
        "shortest": min(game.score for game in ends.values()),
        "unfinished": sum(game.turn is not None for game in ends.values()),
    }


def balances(bins: Bins) -> View:
    """Each round of Paul's proof: every position that can arise, his split, and what each side weighs."""
    *rounds, _ = lines.levels(bins) or [{}]
    rows = [
        [
            {
                "bins": decimals(position),
                "split": decimals(split),
                "q": q,
                "sides": decimals(successor_weights(position, split, q)),
            }
            for position, split in level.items()
        ]
        for q, level in zip(reversed(range(len(rounds))), rounds, strict=True)
    ]
    return example(bins) | {"rounds": rows, "forced": len(rounds)}


def residues(bins: Bins) -> View:
    """EBW's step 1*: `most` is V_i, and Paul needs it to reach `need`."""
    n, k, bound = bins[0], len(bins) - 1, covering_bound(bins)
    steps = ebw_residues(n, k)
    halves = [steps[0].most, *(step.most // 2 for step in steps)]
    rows = [
        {name: str(number) for name, number in step._asdict().items()}
        | {"half": str(half), "q": bound - i, "need": str(1 << (bound - i))}
        for i, (step, half) in enumerate(zip(steps, halves, strict=False))
    ]
    return {"residues": rows, "bounds": bounds(n, k).as_json()}


def parity(bins: Bins) -> View:
    return example(bins) | residues(bins)


def attacks(bins: Bins, *carols: str) -> View:
    """Paul's best attack on each of these Carols."""
    duels = [worst_case(bins[0], len(bins) - 1, carol=carol) for carol in carols]
    games = [match_view(duel.match) | {"score": duel.score} for duel in duels]
    return parity(bins) | {"games": games}


def mirror(bins: Bins) -> View:
    return example(bins) | {"questions": value(bins, "ulam")["value"]}


def packings(bins: Bins, reach: int) -> View:
    """The futures at this start's bound, with up to `reach` chips fewer or more."""
    q, starts = covering_bound(bins), []
    for count in range(bins[0] - reach, bins[0] + reach + 1):
        near = (count, *bins[1:])
        starts.append(
            cover(near, q, "ulam" if weight(near, q) <= 1 << q else "prediction")
            | {"chips": count, "questions": value(near, "ulam")["value"], "mistakes": value(near)["value"]}
        )
    return example(bins) | {"starts": starts}


def coin(bins: Bins) -> View:
    return example(bins) | {"loss": value(bins, "randomized")["value"]}


def continuous(bins: Bins) -> View:
    """hⁿ(s) for every n that leaves a whole chip's worth of mass."""
    masses = [tuple(map(Fraction, bins))]
    while sum(after := halve(masses[-1])) >= 1:
        masses.append(after)
    return {
        "bins": decimals(bins),
        "masses": [list(map(str, mass)) for mass in masses],
        "totals": [str(sum(mass)) for mass in masses],
        "next": str(sum(after)),
        "base": str(base_loss(masses[-1])),
        "loss": str(binning_bound(bins)),
        "bound": covering_bound(bins),
    }


def proofs(bins: Bins) -> View:
    """Both proofs from any start. `forced` is None where Carol has too many lines to check."""
    bound, checked = covering_bound(bins), lines.levels(bins)
    return residues(bins) | {
        "bins": decimals(bins),
        "over": scale_view(bins, bound + 1),
        "forced": checked and len(checked) - 1,
        "positions": checked and sum(map(len, checked)),
    }
