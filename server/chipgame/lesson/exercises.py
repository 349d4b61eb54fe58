"""The steps that are real games against a bot, and what the lesson may say after each of their rounds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from chipgame.coach.views import match_view
from chipgame.common.numbers import decimals, score_json
from chipgame.lesson import messages as sent
from chipgame.lesson.facts import example, settled, value
from chipgame.players.bot import Ply
from chipgame.players.match import Match, Settings
from chipgame.rules.game import Game, Round
from chipgame.rules.moves import Move, Outcome, move_json
from chipgame.rules.weights import weight
from chipgame.theory.binomial import covering_bound, successor_weights


def standing(game: Game) -> sent.RoundEndJson:
    return {"bins": decimals(game.bins), "score": score_json(game.score)}


class Exercise(NamedTuple):
    """`describe` gives what the step's words need to know between two rounds."""

    settings: Settings
    describe: Callable[[Game], sent.RoundEndJson] = standing


def carols_weight(game: Game) -> sent.WeighedRoundJson:
    """Here BW is right only where no chip moves, so her bins are the board's."""
    q = covering_bound(game.rounds[0].bins if game.rounds else game.bins) + 1 - int(game.score)
    now = weight(game.bins, q)
    erred = bool(game.rounds and game.rounds[-1].cost)
    halved = erred and 2 * now == weight(game.rounds[-1].bins, q + 1)
    return {**standing(game), "q": q, "weight": str(now), "erred": erred, "halved": halved}


def _is_level(played: Round) -> bool:
    zero, one = successor_weights(played.bins, played.split, covering_bound(played.bins) - 1)
    return zero == one


def pauls_reach(game: Game) -> sent.BalancedRoundJson:
    heavy, *_, pennies = game.bins
    return {
        **standing(game),
        "reach": int(game.score) + value(game.bins),
        "oddChip": heavy % 2 == 1 and pennies > 1,
        "level": not game.rounds or _is_level(game.rounds[-1]),
    }


def last_chip(game: Game) -> sent.CoinRoundJson:
    return {**standing(game), "alone": sum(game.bins) == 1 and game.turn is not None}


def _contradicted(match: Match) -> Match:
    """A reader who plays Paul only splits. Carol is then made wrong, unless that would leave no chip."""
    game = match.game
    if (game.phase, game.turn) != ("outcome", "paul"):
        return match
    return match.play(Ply(Outcome(max(game.outcomes, key=game.cost_of))))


def played(exercise: Exercise, moves: Sequence[Move]) -> sent.LessonGameJson:
    """The game after the reader's `moves`."""
    match = Match.begin(exercise.settings)
    standings = [exercise.describe(match.game)]
    match = match.played_on(settled)
    for move in moves:
        match = _contradicted(match.play(Ply(move)).played_on(settled))
        standings.append(exercise.describe(match.game))
    return {"game": match_view(match), "moves": list(map(move_json, moves)), "standings": standings}


def introduction(exercise: Exercise) -> sent.GameStepJson:
    setup = exercise.settings.setup
    par = score_json(settled(setup.bins, setup.variant).lower)
    return {**example(setup.bins), "par": par, "opening": played(exercise, [])}
