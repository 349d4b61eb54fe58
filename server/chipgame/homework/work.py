"""One student's work on one question, and every check on it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from chipgame.common.errors import Forbidden, IllegalMove, Malformed, quoted
from chipgame.homework.deadlines import Deadline
from chipgame.homework.kinds import Kind, Task, check_divided
from chipgame.homework.messages import Standing
from chipgame.homework.sets import Homework, Question, Student
from chipgame.players.bot import Ply
from chipgame.players.match import Match, ply_json, restore_ply
from chipgame.players.settings import Settings
from chipgame.rules.moves import Outcome, parse_move
from chipgame.solver.solve import solve

FORMAT = 1
# A Paul who moves one chip at a time would take hundreds of rounds.
_MOST_ROUNDS = 40


class Try(NamedTuple):
    """`said` is the answer or the result, in words. A game keeps its `settings` and `plies` as they are stored."""

    task: Task
    ended: float | None = None
    solved: bool = False
    said: str = ""
    settings: Mapping[str, Any] | None = None
    plies: tuple[Mapping[str, Any], ...] = ()

    def match(self) -> Match:
        assert self.settings is not None
        return Match.restore(Settings.restore(self.settings), map(restore_ply, self.plies))


class Work(NamedTuple):
    """`step` counts the actions, and `request` marks the latest.

    `shown` counts the tasks whose review was opened with tries left. An extension deals another in its place.
    """

    step: int = 0
    request: str = ""
    tries: tuple[Try, ...] = ()
    shown: int = 0
    # Whether the latest action opened the review.
    closed: bool = False

    @staticmethod
    def restore(stored: Mapping[str, Any]) -> Work:
        tries = tuple(
            Try(Task.restore(task), ended, solved, said, settings, tuple(plies))
            for task, ended, solved, said, settings, plies in stored["tries"]
        )
        return Work(stored["step"], stored["request"], tries, stored["shown"], stored["closed"])

    def as_stored(self) -> dict[str, Any]:
        return {"format": FORMAT, **self._asdict()}

    @property
    def playing(self) -> bool:
        return bool(self.tries) and self.tries[-1].ended is None

    @property
    def solved_at(self) -> float | None:
        return self.tries[-1].ended if self.tries and self.tries[-1].solved else None

    def standing(self, question: Question) -> Standing:
        if self.playing:
            return "playing"
        if self.solved_at is not None:
            return "solved"
        if len(self.tries) >= question.tries:
            return "missed"
        return "open" if self.tries else "new"

    def with_latest(self, latest: Try) -> Work:
        return self._replace(tries=(*self.tries[:-1], latest))


class Desk(NamedTuple):
    """All that decides what a student may do with a question at one moment."""

    question: Question
    work: Work
    task: Task
    deadline: Deadline
    accepts_late: bool
    now: float

    @staticmethod
    def of(homework: Homework, student: Student, index: int, work: Work, now: float) -> Desk:
        deadline = homework.deadline_of(student)
        question = homework.questions[index]
        still_closed = work.closed and (deadline.has_passed(now) or work.standing(question) == "missed")
        task = homework.task(index, student.id, work.shown - still_closed)
        return Desk(question, work, task, deadline, homework.accepts_late, now)

    @property
    def overdue(self) -> bool:
        return self.deadline.has_passed(self.now)

    @property
    def reviewed(self) -> bool:
        """Whether the answer is open to the student."""
        return self.work.standing(self.question) in ("solved", "missed") or (
            self.work.closed and self.overdue
        )

    @property
    def may_try(self) -> bool:
        return not self.reviewed and (self.accepts_late or not self.overdue)

    @property
    def may_review(self) -> bool:
        return self.overdue and not self.reviewed


def act(desk: Desk, action: object, given: object) -> Work:
    """The work after the student's action. It searches, so it belongs in a worker."""
    work, kind = desk.work._replace(closed=False), desk.question.rules
    if action == "review":
        return _reviewing(desk)
    if not desk.may_try:
        over = "This question is finished." if desk.reviewed else "The deadline has passed."
        raise Forbidden(f"{over} It takes no more tries.")
    match action:
        case "answer":
            return _answered(desk, work, *kind.mark(desk.task, given))
        case "begin" if kind.form == "game" and not work.playing:
            settings = kind.settings(desk.task, seed=int(desk.now * 1000))
            begun = Try(desk.task, settings=settings.as_json())
            return work._replace(tries=(*work.tries, _played(kind, begun, Match.begin(settings), desk.now)))
        case "move" if work.playing:
            latest = work.tries[-1]
            match = latest.match().play(Ply(parse_move(given)))
            if kind.seat == "paul":
                check_divided(match.game)
            return work.with_latest(_played(kind, latest, match, desk.now))
        case "resign" if work.playing:
            return work.with_latest(work.tries[-1]._replace(ended=desk.now, said="Given up"))
        case "begin" | "move" | "resign":
            raise IllegalMove("A game is in play." if work.playing else "No game is in play.")
    raise Malformed(f"There is no action {quoted(action)}. They are answer, begin, move, resign and review.")


def _reviewing(desk: Desk) -> Work:
    work = desk.work
    if not desk.may_review:
        raise Forbidden("The review opens after the last try, or after the deadline.")
    if work.playing:
        # Looking at the answer is not late work.
        work = work.with_latest(work.tries[-1]._replace(ended=desk.deadline.at, said="Not finished"))
    return work._replace(shown=work.shown + 1, closed=True)


def _answered(desk: Desk, work: Work, said: str, solved: bool) -> Work:
    if any((earlier.task, earlier.said) == (desk.task, said) for earlier in work.tries):
        raise IllegalMove("You have already given that answer, so no try was used.")
    return work._replace(tries=(*work.tries, Try(desk.task, desk.now, solved, said)))


def _played(kind: Kind, latest: Try, match: Match, now: float) -> Try:
    """The try once the bot has replied. Paul makes Carol wrong wherever the rules allow."""
    match = match.played_on(solve)
    if match.game.phase == "outcome" and match.game.turn == "paul":
        match = match.play(Ply(Outcome(max(match.game.outcomes, key=match.game.cost_of))))
    # A bot's reasons give the value of the position away, so they are not even kept.
    latest = latest._replace(plies=tuple(ply_json(Ply(ply.move)) for ply in match.plies))
    game, par = match.game, latest.task.value
    if game.phase == "over":
        solved = game.score >= par if kind.variant.maximizer == kind.seat else game.score <= par
        return latest._replace(ended=now, solved=solved, said=f"{game.variant.unit}: {game.score}, par {par}")
    if len(game.rounds) >= _MOST_ROUNDS:
        return latest._replace(ended=now, said=f"Not finished in {_MOST_ROUNDS} rounds")
    return latest
