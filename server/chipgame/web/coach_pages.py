"""The solver's pages and calls. They go over HTTP, so that a long search never holds up a socket's moves."""

from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from chipgame.coach.hints import hint
from chipgame.coach.review import review
from chipgame.coach.views import View, match_view, scale_view, scales_view
from chipgame.coach.worst_case import worst_case
from chipgame.players.bot import Ply
from chipgame.players.duel import Duel
from chipgame.players.match import Match, Settings
from chipgame.rules.errors import Malformed, OverLimit
from chipgame.rules.game import Game, parse_variant
from chipgame.rules.moves import move_json
from chipgame.rules.numbers import MAX_ROUNDS, Score
from chipgame.rules.position import parse_bins
from chipgame.web.fields import Fields, body, fields_of, identifier, moves_in, number
from chipgame.web.game_events import GameEvents
from chipgame.web.pages import page
from chipgame.web.people import visitor
from chipgame.web.site import current_site
from chipgame.web.solving import Solver

blueprint = Blueprint("coach", __name__)


def solver() -> Solver:
    """The solver, at the price of one calculation from the visitor's allowance."""
    site = current_site()
    site.calculations.spend(visitor())
    return site.solver


@blueprint.post("/api/solve")
def solve_position() -> View:
    """The value, with the weights at the q that it sets, and at any `q` asked for."""
    fields = body()
    bins, variant = parse_bins(fields.get("bins")), parse_variant(fields.get("game"))
    asked = None if fields.get("q") is None else scale_view(bins, number(fields, "q", MAX_ROUNDS))
    found = solver()(bins, variant)
    scales = scales_view(bins, variant, found.value if isinstance(found.value, int) else None)
    return found.as_json() | {"scales": scales, "scale": asked}


@blueprint.post("/api/hint")
def give_hint() -> View:
    """From `bins`, after the round's `moves` so far: the best move, and what each of `tries` gives away."""
    fields = body()
    game = Game.begin(parse_variant(fields.get("game")), parse_bins(fields.get("bins")))
    for move in moves_in(fields, "moves", 2):
        game = game.play(move)
    return hint(game, moves_in(fields, "tries", 2), solver()).as_json()


@blueprint.post("/api/replay")
def replay() -> View:
    """A game that is not saved: these `moves`, and then any bot's replies."""
    fields = body()
    match = Match.begin(
        Settings.parse(fields_of(fields.get("settings"))), map(Ply, moves_in(fields, "moves"))
    )
    if len(match.bots) > 1:
        raise Malformed("One seat must be a person's. To watch two bots, open /play?seat=watch.")
    match = match.played_on(solver())
    return match_view(match) | {"moves": [move_json(ply.move) for ply in match.plies]}


@blueprint.get("/api/review/<game>")
def review_game(game: str) -> View:
    match = current_site().games.load(identifier(game, "game")).match
    return solver().study(review, match).as_json()


def attack(fields: Fields) -> Duel:
    asked = {"game": "prediction", **fields}
    return solver().study(worst_case, *map(asked.get, ("chips", "lies", "game", "carol", "paul", "beta")))


@lru_cache(maxsize=256)
def _attack_score(chips: int, lies: int, carol: str | None, beta: Fraction | None) -> Score | None:
    with suppress(Malformed, OverLimit):
        return current_site().solver.study(worst_case, chips, lies, "prediction", carol, None, beta).score
    return None


@blueprint.post("/api/attack")
def best_attack() -> View:
    """The most mistakes that Paul can force from the bot `carol`, or null where that is out of reach."""
    current_site().calculations.spend(visitor())
    (_, bins, _, beta), _, carol = Settings.parse({**body(), "game": "prediction"})
    return {"score": None if any(bins[1:]) else _attack_score(bins[0], len(bins) - 1, carol, beta)}


@blueprint.get("/worst-case")
def replay_worst_case() -> ResponseReturnValue:
    match = attack(request.args.to_dict()).match
    saved = GameEvents(current_site()).start(visitor(), match.settings, [], match.plies)
    return redirect(url_for("pages.game", game=saved.id, _anchor="replay"), 303)


@blueprint.get("/analysis")
def analysis() -> str:
    return page("analysis", "Analysis board")
