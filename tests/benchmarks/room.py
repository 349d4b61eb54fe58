"""A lecture hall: 500 sockets that vote at once."""

from time import perf_counter

from tests.benchmarks.measure import awaiting, fresh_server, megabytes, ms, together
from tests.servers import Teacher


def voting(student, vote, sizes):
    student.send("room:vote", vote)
    answer = yield from awaiting(student, "43")
    assert '"ok":true' in answer[:40], answer
    sizes.append(len(answer))


def hearing(student, sizes):
    sizes.append(len((yield from awaiting(student, '42["room:state"'))))
    student.heard.clear()


def broadcast(teacher, students, name, sizes, **fields):
    """Seconds from the teacher's step until the last student has it."""
    began = perf_counter()
    teacher.send(f"room:{name}", {"room": teacher.room, "stage": teacher.view["stage"], **fields})
    together((student, hearing(student, sizes)) for student in students)
    seconds, teacher.view = perf_counter() - began, teacher.answer()
    return seconds


def lecture(server, size, rounds=5):
    teacher = Teacher(server.url)
    students = [teacher.student(f"student {number}") for number in range(size)]
    votes, reveals, sizes = [], [], []
    broadcast(teacher, students, "start", [], activity="majority")
    teacher.heard.clear()
    for _ in range(rounds):
        began = perf_counter()
        together(
            (student, voting(student, teacher.vote(number % 2), sizes))
            for number, student in enumerate(students)
        )
        votes.append(perf_counter() - began)
        reveals.append(broadcast(teacher, students, "reveal", sizes))
        assert sum(teacher.view["activity"]["poll"]["tally"]) == size
        broadcast(teacher, students, "ask", sizes)
    return (
        max(votes),
        max(reveals),
        (sum(sizes) + len(str(teacher.heard))) / rounds / size,
        megabytes(server, True),
    )


def run():
    with fresh_server() as server:
        votes, reveals, traffic, memory = lecture(server, 500)
        yield "500 votes at once, all acknowledged and counted: worst of 5", ms(votes), "500 ms"
        yield "the reveal reaches all 500: worst of 5", ms(reveals), "150 ms"
        yield "memory with 500 connected, workers included", f"{memory:.0f} MB", "200 MB"
        yield (
            "bytes a round for each student, 50 / 500 students",
            f"{lecture(server, 50)[2]:.0f} / {traffic:.0f}",
            "level",
        )
