"""A room's results as one table: a row for each vote, and for each game of a heat."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from chipgame.classroom.activities import Activity, Experts, Heat, Majority
from chipgame.classroom.poll import Poll
from chipgame.classroom.room import Room
from chipgame.rules.spreadsheet import csv_text

_HEADER = ("activity", "kind", "round", "question", "nickname", "answer", "prediction", "outcome", "score")
_KINDS = {Majority: "class is Carol", Heat: "beat the bound", Experts: "class are the experts"}


class Finish(NamedTuple):
    """A finished game of a heat."""

    heat: str
    game: str
    person: str
    score: float


class _Vote(NamedTuple):
    poll: Poll
    electorate: Iterable[int]
    prediction: object
    outcome: int


def _votes(activity: Majority | Experts) -> Iterator[_Vote]:
    if isinstance(activity, Majority):
        for poll, played in zip((*activity.polls, activity.poll), activity.match.game.rounds, strict=False):
            yield _Vote(
                poll,
                sorted(poll.votes),
                "" if played.prediction is None else played.prediction,
                played.outcome,
            )
    else:
        panel = activity.panel
        for (poll, truth), prediction in zip(panel.answered, panel.standing.predictions, strict=True):
            yield _Vote(poll, panel.chips, prediction, truth)


def _rows(room: Room, activity: Activity, finishes: Sequence[Finish]) -> Iterator[tuple[object, ...]]:
    if isinstance(activity, Heat):
        for heat, _, person, score in finishes:
            if heat == activity.id:
                yield (
                    "",
                    "",
                    room.members[person].nickname,
                    "",
                    "",
                    "",
                    int(score) if score.is_integer() else score,
                )
        return
    nicknames = {member.number: member.nickname for member in room.members.values()}
    for number, (poll, electorate, prediction, outcome) in enumerate(_votes(activity), 1):
        for member in electorate:
            yield (
                number,
                poll.question,
                nicknames[member],
                poll.votes.get(member, ""),
                prediction,
                outcome,
                "",
            )


def results_csv(room: Room, finishes: Sequence[Finish]) -> str:
    rows = (
        (number, _KINDS[type(activity)], *row)
        for number, activity in enumerate(room.activities, 1)
        for row in _rows(room, activity, finishes)
    )
    return csv_text("chipgame-room-results", 1, _HEADER, rows)
