"""A room as its students and its teacher see it. What every student is sent never grows with the class."""

import time
from collections.abc import Sequence

from chipgame.classroom.activities import Activity, Experts, Heat, Majority, Panel
from chipgame.classroom.members import Member
from chipgame.classroom.poll import Poll
from chipgame.classroom.results import Finish
from chipgame.classroom.room import Room
from chipgame.coach.views import View, game_view, settings_view
from chipgame.rules.numbers import decimals
from chipgame.theory.binomial import bw_bound


def _poll_view(poll: Poll) -> View:
    now = time.time()
    return {
        "number": poll.number,
        "question": poll.question,
        "open": poll.is_open(now),
        # A span and not a time of day, as a phone's clock may be wrong.
        "seconds": None if poll.deadline is None or poll.closed else max(poll.deadline - now, 0),
        "tally": list(poll.tally) if poll.revealed else None,
    }


def _panel_view(panel: Panel, poll: Poll | None) -> View:
    predictions, bw = panel.standing
    bound, best = bw_bound(len(panel.chips), panel.lies), min(panel.mistakes.values())
    view: View = {
        "chips": len(panel.chips),
        "lies": panel.lies,
        "asked": len(panel.answered),
        "mistakes": int(bw.mistakes),
        "bound": bound,
        "best": best,
        "broken": panel.broken,
        "prediction": int(bw.predict_one(panel.advice(poll))) if poll and poll.revealed else None,
        "weights": decimals(bw.weigh(panel.advice(poll))) if poll and poll.revealed else None,
        "last": None,
    }
    if panel.answered:
        last, truth = panel.answered[-1]
        view["last"] = {**_poll_view(last), "prediction": predictions[-1], "truth": truth}
    return view


def _activity_view(activity: Activity) -> View:
    poll = {"poll": activity.poll and _poll_view(activity.poll)}
    match activity:
        case Majority():
            return {
                "kind": "majority",
                "round": len(activity.polls) + 1,
                **poll,
                **game_view(activity.match.settings, activity.opening, activity.latest_plies),
            }
        case Heat():
            return {
                "kind": "heat",
                "id": activity.id,
                "seat": activity.seat,
                "settings": settings_view(activity.settings),
            }
        case Experts():
            return {"kind": "experts", **poll, **_panel_view(activity.panel, activity.poll)}


def public_view(room: Room) -> View:
    activity = room.activity and _activity_view(room.activity)
    return {"room": room.id, "code": room.code, "stage": room.stage, "activity": activity}


def member_view(room: Room, member: Member) -> View:
    activity = room.activity
    poll = activity.poll if activity else None
    return {
        "room": room.id,
        "revision": room.revision,
        **member._asdict(),
        "poll": poll and poll.number,
        "vote": poll.votes.get(member.number) if poll else None,
        "mistakes": activity.panel.mistakes.get(member.number) if isinstance(activity, Experts) else None,
    }


def finish_view(room: Room, finish: Finish) -> View:
    return {
        "heat": finish.heat,
        "game": finish.game,
        "member": room.members[finish.person].number,
        "score": finish.score,
    }


def teacher_view(room: Room, finishes: Sequence[Finish]) -> View:
    """The wall is public too, so even the teacher sees no answer before the reveal."""
    view = public_view(room) | {
        "revision": room.revision,
        "locked": room.locked,
        "undoable": bool(room.earlier),
        "members": [member._asdict() for member in room.members.values()],
        "finishes": [finish_view(room, finish) for finish in finishes],
    }
    activity = room.activity
    view["voted"] = list(activity.poll.votes) if activity and activity.poll else []
    view["wall"] = activity.wall._asdict() if isinstance(activity, Heat) and activity.wall else None
    if isinstance(activity, Experts):
        panel, poll = activity
        shown = poll.votes if poll and poll.revealed else {}
        view["chips"] = [
            {"member": member, "mistakes": count, "says": shown.get(member)}
            for member, count in panel.mistakes.items()
        ]
    return view
