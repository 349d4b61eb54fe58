import csv
import io
import json

from tests.pupils import Setter, part
from tests.servers import Client, Teacher


def test_a_private_link_opens_sets_and_rooms_and_merges_nothing(server):
    home, lectern = Setter(server.url, part("weight")), Setter(server.url, part("bound"))
    room, lecterns_room = Teacher(server.url, home.token), Teacher(server.url, lectern.token)
    key = home.post("/api/teacher/link")["key"]
    assert lectern.post("/api/teacher/sign-in", key=key)["signedIn"]
    made_there = lectern.post("/api/homework", **lectern.draft | {"title": "There"})["id"]
    room_there = lecterns_room.do("room:open")["room"]
    hers, its = {home.id, room.room, made_there, room_there}, {lectern.id, lecterns_room.room}

    def listed(browser):
        pages = browser.get("/homework").text + browser.get("/class").text
        return {name for name in hers | its if name in pages}

    assert (listed(lectern), listed(home)) == (hers | its, hers)
    assert lecterns_room.do("room:lock", room=room.room, locked=True)["locked"]
    lectern.post("/api/teacher/sign-out")
    assert (listed(lectern), listed(home)) == (its, hers)
    assert lecterns_room.ask("room:lock", room=room.room, locked=False)["code"] == "forbidden"


def test_a_new_link_ends_the_old_one_and_signs_the_lectern_out(server):
    home, lectern = Setter(server.url, part("weight")), Setter(server.url, part("weight"))
    old = home.post("/api/teacher/link")["key"]
    lectern.post("/api/teacher/sign-in", key=old)
    assert lectern.get(f"/homework/{home.id}/results").status_code == 200
    home.post("/api/teacher/link")
    assert lectern.get(f"/homework/{home.id}/results").status_code == 403
    assert lectern.post("/api/teacher/sign-in", key=old)["code"] == "missing"


def test_prepared_answers_reach_the_wall_with_the_reveal_and_phones_with_the_truth(server):
    teacher = Teacher(server.url)
    ada, path = teacher.student("Ada"), f"/api/class/{teacher.room}/questions"
    text = {"text": "Is 91 prime? no\nIs 97 prime? yes"}
    assert Client(server.url).http("POST", path, json=text).status_code == 403
    teacher.http("POST", path, json=text)
    teacher.step("start", activity="experts")
    teacher.step("ask", question=teacher.view["upcoming"][0])
    assert teacher.view["truth"] is None
    teacher.step("reveal")
    assert teacher.view["truth"] == 0
    phone = json.dumps([ada.do("room:join", code=teacher.code), ada.heard])
    assert "Is 91 prime?" in phone and "97 prime" not in phone and "truth" not in phone
    teacher.step("truth", truth=0)
    assert teacher.view["upcoming"] == ["Is 97 prime?"]
    teacher.step("undo")
    assert len(teacher.view["upcoming"]) == 2


def test_the_results_say_each_games_size_par_and_link(server):
    teacher = Teacher(server.url)
    ada = teacher.student("Ada")
    teacher.step("start", activity="majority", chips=29, lies=1)
    ada.do("room:vote", **teacher.vote(1))
    teacher.step("reveal")
    teacher.step("start", activity="heat", seat="carol", chips=2, lies=0)
    state = ada.do("game:join", game=ada.do("room:play", room=teacher.room)["game"])
    ada.move(state, prediction=0)
    text = teacher.http("GET", f"/class/{teacher.room}/results.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    # 29 × 9 ≥ 2^8, but an odd number of chips cannot be split evenly enough to force 8.
    assert [(row["N"], row["k"], row["par"]) for row in rows] == [("29", "1", "7"), ("2", "0", "1")]
    assert rows[1]["link"] == f"{server.url}/watch/{state['game']}"
    assert '"bins": ["29", "0"]' in teacher.http("GET", rows[0]["link"].removeprefix(server.url)).text
