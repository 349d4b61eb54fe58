"""A game with its players: its settings and its list of moves, and all that follows from them."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from chipgame.players import registry
from chipgame.players.bot import Bot, Oracle, Ply, Reason, Setup
from chipgame.rules.errors import IllegalMove, Malformed
from chipgame.rules.game import SEATS, Game, Seat, parse_variant
from chipgame.rules.moves import move_json, parse_move
from chipgame.rules.numbers import decimals, parse_count
from chipgame.rules.position import parse_bins, start
from chipgame.theory.exponential import parse_beta

_PLIES_A_TURN = 32


class Settings(NamedTuple):
    """`paul` and `carol` name bots, or are None for people."""

    setup: Setup
    paul: str | None = None
    carol: str | None = None

    @staticmethod
    def parse(fields: Mapping[str, Any]) -> Settings:
        """From `game`, `chips` and `lies` (or `bins`), and optionally `paul`, `carol`, `beta` and `seed`."""
        variant = parse_variant(fields.get("game"))
        bins = (
            parse_bins(fields["bins"]) if "bins" in fields else start(fields.get("chips"), fields.get("lies"))
        )
        paul, carol = (
            None if fields.get(seat) is None else registry.find(seat, fields[seat], variant).name
            for seat in SEATS
        )
        beta = None if fields.get("beta") in (None, "") else parse_beta(fields["beta"])
        if beta is not None and carol != "wm":
            raise Malformed("Only the Carol bot wm takes a β.")
        seed = parse_count(fields.get("seed", 0), "The seed", -(2**53), 2**53)
        return Settings(Setup(variant, bins, seed, beta), paul, carol)

    def as_json(self) -> dict[str, Any]:
        variant, bins, seed, beta = self.setup
        players = {"paul": self.paul, "carol": self.carol, "beta": None if beta is None else str(beta)}
        return {"game": variant, "bins": decimals(bins), "seed": seed, **players}

    def opening(self) -> Game:
        return Game.begin(self.setup.variant, self.setup.bins)

    def bot(self, seat: Seat) -> type[Bot] | None:
        name = self.paul if seat == "paul" else self.carol
        return None if name is None else registry.find(seat, name, self.setup.variant)


def ply_json(ply: Ply) -> dict[str, Any]:
    return {"move": move_json(ply.move), "reason": ply.reason and ply.reason.as_json()}


def parse_ply(data: Mapping[str, Any]) -> Ply:
    return Ply(parse_move(data["move"]), data["reason"] and Reason(**data["reason"]))


def in_turns(plies: Iterable[Ply]) -> Iterator[Ply]:
    """The plies, with a pause now and then in which a server can answer others during a long replay."""
    for count, ply in enumerate(plies, 1):
        if count % _PLIES_A_TURN == 0:
            time.sleep(0)
        yield ply


def history(opening: Game, plies: Iterable[Ply]) -> list[Game]:
    """The game before each ply, and after the last."""
    return list(accumulate((ply.move for ply in in_turns(plies)), Game.play, initial=opening))


class Match(NamedTuple):
    settings: Settings
    game: Game
    bots: dict[Seat, Bot]
    plies: tuple[Ply, ...] = ()

    @staticmethod
    def begin(settings: Settings, plies: Iterable[Ply] = ()) -> Match:
        bots = {seat: bot(settings.setup) for seat in SEATS if (bot := settings.bot(seat))}
        match = Match(settings, settings.opening(), bots)
        for ply in in_turns(plies):
            match = match.play(ply)
        return match

    def play(self, ply: Ply) -> Match:
        game, bots = self.game.play(ply.move), self.bots
        if self.game.phase == "outcome":
            bots = {seat: bot.after(game.rounds[-1]) for seat, bot in bots.items()}
        return Match(self.settings, game, bots, (*self.plies, ply))

    @property
    def bot_to_move(self) -> Bot | None:
        turn = self.game.turn
        return turn and self.bots.get(turn)

    @property
    def plies_a_round(self) -> int:
        return 2 if self.game.variant == "ulam" else 3

    def step(self, oracle: Oracle) -> Match:
        """One move by the bot whose turn it is."""
        bot = self.bot_to_move
        if bot is None:
            raise IllegalMove("The game is over." if self.game.turn is None else "It is not a bot's turn.")
        return self.play(bot.decide(self.game, oracle))

    def replies(self, oracle: Oracle) -> Iterator[Match]:
        """The match after each bot move, until a person must move or the game ends."""
        match = self
        while match.bot_to_move:
            match = match.step(oracle)
            yield match

    def played_on(self, oracle: Oracle) -> Match:
        return [self, *self.replies(oracle)][-1]

    def history(self) -> list[Game]:
        return history(self.settings.opening(), self.plies)

    def rewound(self, plies: int) -> Match:
        return Match.begin(self.settings, self.plies[:plies])

    def last_decision(self, seat: Seat) -> int:
        """The ply at which `seat` last split, predicted or answered: where an undo returns to."""
        decisions = range(SEATS.index(seat), len(self.plies), self.plies_a_round)
        if not decisions:
            raise IllegalMove("There is no move to undo.")
        return decisions[-1]
