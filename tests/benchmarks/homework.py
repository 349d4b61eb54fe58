"""The last minute before a deadline: 300 students hand in at once."""

from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.measure import fresh_server, ms, timed
from tests.pupils import Pupil, Setter, best_move, part, weight_asked

STUDENTS = 300


def run():
    with fresh_server() as server, ThreadPoolExecutor(STUDENTS) as threads:
        seconds, teacher = timed(Setter, server.url, part("weight", 2), part("puzzle", 2), part("carol", 2))
        yield "making a set of three questions, on a server just started", ms(seconds), ""
        pupils = [Pupil(teacher, f"Student {n}", f"{n:06}") for n in range(STUDENTS)]

        def at_once(question, action, choose):
            sheets = [pupil.sheet(question) for pupil in pupils]
            given = list(map(choose, sheets))
            seconds, answers = timed(
                lambda: list(threads.map(Pupil.act, pupils, sheets, [action] * STUDENTS, given))
            )
            assert all("step" in answer for answer in answers)
            return ms(seconds)

        yield (
            "300 numbers at once, marked and saved",
            at_once(0, "answer", lambda sheet: weight_asked(sheet["prompt"])),
            "60 s",
        )
        yield "300 splits at once, marked and saved", at_once(1, "answer", best_move), "60 s"
        yield "300 games begun at once, each with the bot's move", at_once(2, "begin", lambda _: None), "60 s"
        seconds, rows = timed(teacher.gradebook)
        yield "the gradebook of 300", ms(seconds), ""
        yield (
            "students whose points are missing from it",
            str(STUDENTS - sum(row["total"] == "4" for row in rows)),
            "0",
        )
