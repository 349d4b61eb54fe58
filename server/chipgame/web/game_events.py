"""The socket events of a saved game. Seats belong to people, never to sockets."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from chipgame.classroom.activities import room_of
from chipgame.classroom.results import Finish
from chipgame.coach.views import match_view, step_view
from chipgame.players.bot import Ply
from chipgame.players.match import Match, Settings
from chipgame.players.registry import usual
from chipgame.rules.errors import Forbidden, IllegalMove, Refusal, Stale
from chipgame.rules.game import SEATS, Seat, parse_variant
from chipgame.rules.moves import parse_move
from chipgame.store.games import MOVED_ON, SavedGame, new_invitation
from chipgame.web.fields import Fields, identifier, number, seat_of
from chipgame.web.people import Asker
from chipgame.web.room_views import finish_view
from chipgame.web.site import Site
from chipgame.web.sockets import Answer, Handler


def other(seat: Seat) -> Seat:
    return "carol" if seat == "paul" else "paul"


def requested_settings(fields: Fields) -> tuple[Settings, list[Seat]]:
    """The settings of a /play link, and the seats that its visitor takes. The bot `friend` is a person."""
    asked = {"game": "prediction", "chips": 16, "lies": 1, "seed": secrets.randbits(32), **fields}
    variant = parse_variant(asked["game"])
    if asked.get("seat") == "watch":
        return Settings.parse(asked | {seat: asked.get(seat) or usual(seat, variant) for seat in SEATS}), []
    seat = seat_of(asked.get("seat", "carol"))
    bot = asked.get("bot") or usual(other(seat), variant)
    return Settings.parse(asked | {seat: None, other(seat): None if bot == "friend" else bot}), [seat]


class GameEvents:
    def __init__(self, site: Site) -> None:
        self._site, self._games = site, site.games

    def handlers(self) -> dict[str, Handler]:
        return {
            "game:new": lambda asker, fields: self._snapshot(
                asker, self.start(asker, *requested_settings(fields))
            ),
            "game:join": self._join,
            "game:move": self._move,
            "game:step": self._step,
            "game:undo": self._undo,
            "game:retry": self._retry,
            "game:invite": self._invite,
        }

    def start(
        self,
        asker: Asker,
        settings: Settings,
        seats: Sequence[Seat],
        plies: Sequence[Ply] = (),
        heat: str | None = None,
    ) -> SavedGame:
        self._site.new_games.spend(asker)
        match = Match.begin(settings, plies)
        return self._games.create(
            match.played_on(self._site.solver) if seats else match, asker.person, seats, heat
        )

    def accept(self, asker: Asker, invitation: str) -> SavedGame:
        """Give the invited seat to this person, in place of any bot."""
        saved = self._games.invited_to(invitation)
        if saved.seats(asker.person):
            return saved
        seat = other(next(iter(saved.people)))
        setup = saved.match.settings.setup._replace(beta=None)
        match = saved.match._replace(settings=Settings(setup), bots={})
        seated = saved._replace(match=match, people=saved.people | {seat: asker.person}, invitation=None)
        return self._reseat(seated)

    def _reseat(self, changed: SavedGame) -> SavedGame:
        saved = self._games.save(changed, len(changed.match.plies), reseated=True)
        self._site.sockets.tell(f"game:{saved.id}", "game:reseated", {"game": saved.id})
        return saved

    def _snapshot(self, asker: Asker, saved: SavedGame) -> Answer:
        self._site.sockets.listen(asker, f"game:{saved.id}")
        seats = saved.seats(asker.person)
        return {
            "game": saved.id,
            "revision": saved.revision,
            "seats": seats,
            "owner": saved.owner == asker.person,
            "taken": list(saved.people),
            "invitation": saved.invitation if seats else None,
            "inClass": saved.heat is not None,
            **match_view(saved.match),
        }

    def _join(self, asker: Asker, fields: Fields) -> Answer:
        game = identifier(fields.get("game"), "game")
        # Listening comes first, so that no move falls between the snapshot and the updates.
        self._site.sockets.listen(asker, f"game:{game}")
        return self._snapshot(asker, self._games.load(game))

    def _load(self, fields: Fields) -> tuple[SavedGame, int]:
        revision = number(fields, "revision")
        return self._games.load(identifier(fields.get("game"), "game"), revision), revision

    def _current(self, fields: Fields) -> SavedGame:
        saved, revision = self._load(fields)
        if saved.revision != revision:
            raise Stale(MOVED_ON)
        return saved

    def _commit(self, asker: Asker, saved: SavedGame, matches: Sequence[Match]) -> Answer:
        """Save the last of `matches`, which go on ply by ply from a prefix of the game, and tell its audience."""
        kept, match = len(matches[0].plies), matches[-1]
        saved = self._games.save(saved._replace(match=match), kept)
        steps = [step_view(before.game, after.plies[-1], after.game) for before, after in pairwise(matches)]
        update = {"game": saved.id, "revision": saved.revision, "kept": kept, "steps": steps}
        self._site.sockets.tell(f"game:{saved.id}", "game:update", update, but=asker)
        if saved.heat and match.game.phase == "over":
            self._announce(Finish(saved.heat, saved.id, saved.owner, float(match.game.score)))
        return update

    def _announce(self, finish: Finish) -> None:
        # The move is saved by now, so a room that has expired must not turn it into a refusal.
        with suppress(Refusal):
            room = self._site.rooms.load(room_of(finish.heat))
            self._site.sockets.tell(f"wall:{room.id}", "room:finish", finish_view(room, finish))

    def _move(self, asker: Asker, fields: Fields) -> Answer:
        move = parse_move(fields.get("move"))
        saved, revision = self._load(fields)
        seats, turn = _seats(asker, saved), saved.match.game.turn
        try:
            if saved.revision != revision:
                raise Stale(MOVED_ON)
            if turn and turn not in seats:
                raise IllegalMove(f"That move is out of turn: the game waits for {turn.title()}.")
            moved = saved.match.play(Ply(move))
            return self._commit(asker, saved, [saved.match, moved, *moved.replies(self._site.solver)])
        except Stale:
            # A double tap, or a move sent again after a lost answer, has already been played.
            if self._games.added_by(saved.id, revision + 1)[:1] != [Ply(move)]:
                raise
            return self._snapshot(asker, self._games.load(saved.id))

    def _step(self, asker: Asker, fields: Fields) -> Answer:
        saved = self._current(fields)
        if saved.owner != asker.person:
            raise Forbidden("Only the person who started this game can run it.")
        return self._commit(asker, saved, [saved.match, saved.match.step(self._site.solver)])

    def _undo(self, asker: Asker, fields: Fields) -> Answer:
        saved = self._current(fields)
        seat, match = _seats(asker, saved)[0], saved.match
        if saved.heat:
            raise Forbidden("A game in a class has no undo.")
        ply = match.last_decision(seat)
        if len(saved.people) > 1 and ply != len(match.plies) - 1:
            raise IllegalMove("Your friend has already replied to that move, so it stands.")
        return self._commit(asker, saved, [match.rewound(ply)])

    def _retry(self, asker: Asker, fields: Fields) -> Answer:
        """A new game that begins with the first `plies` of an old one, which stays as it was."""
        match = self._games.load(identifier(fields.get("game"), "game")).match
        seat, plies = seat_of(fields.get("seat")), match.plies[: number(fields, "plies", len(match.plies))]
        old = match.settings.as_json()
        bot = old[other(seat)] or "optimal"
        settings = Settings.parse(
            old | {seat: None, other(seat): bot} | ({"beta": None} if bot != "wm" else {})
        )
        return {"game": self.start(asker, settings, [seat], plies).id}

    def _invite(self, asker: Asker, fields: Fields) -> Answer:
        saved = self._games.load(identifier(fields.get("game"), "game"))
        _seats(asker, saved)
        if len(saved.people) > 1 or saved.heat:
            raise Forbidden("The other seat of this game is taken.")
        if saved.invitation is None:
            saved = self._reseat(saved._replace(invitation=new_invitation()))
        return {"invitation": saved.invitation}


def _seats(asker: Asker, saved: SavedGame) -> list[Seat]:
    if not (seats := saved.seats(asker.person)):
        raise Forbidden("You are watching this game, and have no seat in it.")
    return seats
