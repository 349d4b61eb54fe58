"""The lab's arena: a game between two bots, in bounded time, that can be played again move for move."""

from collections.abc import Mapping, Sequence
from time import monotonic
from typing import Any

from chipgame.players.bot import because
from chipgame.players.match import Match, Settings
from chipgame.rules.errors import Malformed, OverLimit
from chipgame.rules.game import SEATS, Variant, is_final
from chipgame.rules.moves import Move, move_json
from chipgame.rules.numbers import score_json
from chipgame.rules.position import Bins
from chipgame.solver.solution import Solution
from chipgame.solver.solve import solve

_SOLVING_SECONDS = 0.6


class _Clock:
    """The solver, with one allowance of time for a whole game. A position may take a third of what is left."""

    def __init__(self) -> None:
        self.left, self.proved = _SOLVING_SECONDS, True

    def __call__(self, bins: Bins, game: Variant) -> Solution:
        began = monotonic()
        found = solve(bins, game, max(self.left, 0) / 3)
        self.left -= monotonic() - began
        self.proved &= found.value is not None
        return found


def _play(settings: Settings, searched: Sequence[Move] = ()) -> tuple[Match, list[Move], bool]:
    """The match, the searching bot's moves, and whether they were all proved."""
    if not all(map(settings.bot, SEATS)):
        raise Malformed("The arena needs a bot for paul and a bot for carol.")
    match, clock, script, moves = Match.begin(settings), _Clock(), iter(searched), []
    while bot := match.bot_to_move:
        ply = bot.decide(match.game, clock)
        if bot.solves:
            if (move := next(script, ply.move)) != ply.move:
                ply = because(move, "This is the move that I made in the arena.")
            moves.append(move)
        match = match.play(ply)
    return match, moves, clock.proved


def bout(fields: Mapping[str, Any]) -> dict[str, Any]:
    """One cell. Where `moves` is empty, the settings alone give the same game again."""
    settings = Settings.parse(fields)
    try:
        match, moves, proved = _play(settings)
    except OverLimit as refusal:
        return {"refusal": str(refusal)}
    game = match.game
    return {
        "score": score_json(game.score),
        "finished": is_final(game.bins, game.variant),
        "proved": proved,
        "moves": list(map(move_json, moves)),
    }


def replay(settings: Settings, moves: Sequence[Move]) -> Match:
    """The game of the cell that gave these `moves`."""
    return _play(settings, moves)[0]
