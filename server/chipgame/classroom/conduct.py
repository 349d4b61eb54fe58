"""The teacher's steps through an activity."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from chipgame.classroom.activities import Activity, Exhibit, Experts, Heat, Majority, Panel
from chipgame.classroom.members import Member
from chipgame.classroom.poll import Poll
from chipgame.players.match import Match, Settings, parse_ply
from chipgame.rules.errors import IllegalMove, OverLimit
from chipgame.rules.numbers import MAX_ROUNDS


def conduct(
    activity: Activity | None, event: Mapping[str, Any], heat: str, stage: int, present: Sequence[Member]
) -> Activity:
    """The activity after a step. Bots' moves come in the event, so that a room replays the same for ever."""
    fresh = Poll(stage, {}, event.get("question", ""))
    match event["do"], activity:
        case "start", _:
            return _start(event, heat, fresh, present)
        case "close", Majority() | Experts() if activity.poll and not activity.poll.closed:
            return activity._replace(poll=activity.poll._replace(closed=True))
        case "timer", Majority() | Experts() if activity.poll and not activity.poll.revealed:
            return activity._replace(poll=activity.poll._replace(deadline=event["deadline"], closed=False))
        case "reveal", Majority():
            if not activity.poll.votes:
                raise IllegalMove("Nobody has voted yet, so there is no majority to play.")
            poll = activity.poll.reveal()
            match = activity.match.play(activity.majority_move())
            if match.game.phase == "outcome":
                match = match.play(parse_ply(event["replies"][int(match.game.prediction or 0)]))
            return activity._replace(match=match, poll=poll)
        case "reveal", Experts() if activity.poll:
            return activity._replace(poll=activity.poll.reveal())
        case "ask", Majority() if activity.poll.revealed and event["split"]:
            return Majority.after(
                activity.match, parse_ply(event["split"]), fresh, (*activity.polls, activity.poll)
            )
        case "ask", Experts() if activity.poll is None:
            if activity.panel.broken:
                raise IllegalMove("Every chip is out. Allow more mistakes, or start a new game.")
            if len(activity.panel.answered) >= MAX_ROUNDS:
                raise OverLimit(f"A game can have at most {MAX_ROUNDS} questions.")
            return activity._replace(poll=fresh)
        case "truth", Experts(panel, poll) if poll and poll.revealed:
            return Experts(replace(panel, answered=(*panel.answered, (poll, event["truth"]))))
        case "allow", Experts(panel, None):
            return Experts(replace(panel, lies=event["lies"]))
        case "wall", Heat():
            return activity._replace(wall=event["game"] and Exhibit(event["game"], event["member"]))
    raise IllegalMove(f"The room cannot {event['do']} at this point of the activity.")


def _start(event: Mapping[str, Any], heat: str, poll: Poll, present: Sequence[Member]) -> Activity:
    if event["activity"] == "experts":
        if not present:
            raise IllegalMove("Nobody has joined yet, and each student is a chip.")
        return Experts(Panel(tuple(member.number for member in present), event["lies"]))
    settings = Settings.parse(event["settings"])
    if event["activity"] == "heat":
        return Heat(heat, settings, event["seat"])
    return Majority.after(Match.begin(settings), parse_ply(event["split"]), poll)
