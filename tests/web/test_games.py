import json

import pytest

from tests.servers import Client


def test_a_move_is_answered_with_the_bots_reply_and_reaches_watchers(server, client):
    game = client.do("game:new", chips=16, lies=1, seat="carol", bot="spencer")
    watcher = Client(server.url)
    assert watcher.do("game:join", game=game["game"])["seats"] == []
    update = client.move(game, prediction=1)
    assert [step["turn"] for step in update["steps"]] == ["paul", "paul", "carol"]
    assert update["steps"][1]["position"]["bins"] == ["8", "8"]
    assert watcher.hear("game:update")["steps"] == update["steps"]


@pytest.mark.parametrize(
    ("move", "code", "cause"),
    [
        ({"split": [17, 0]}, "illegal", "holds 16"),
        ({"split": [1]}, "illegal", "2 counts"),
        ({"chips": [99]}, "illegal", "not in this game"),
        ({"chips": [1, [1, 2]]}, "malformed", "twice"),
        ({"prediction": 1}, "illegal", "out of turn"),
        ({"split": ["eight", 0]}, "malformed", "whole number"),
        ({"dance": 1}, "malformed", "split, chips, prediction, outcome or stake"),
    ],
)
def test_a_refused_move_gives_its_reason_and_changes_nothing(client, move, code, cause):
    game = client.do("game:new", seat="paul")
    refusal = client.move(game, **move)
    assert refusal["code"] == code and cause in refusal["error"]
    assert client.do("game:join", game=game["game"]) == game


def test_a_repeat_counts_once_and_a_stale_move_is_refused(client):
    game = client.do("game:new")
    assert client.move(game, prediction=1)["revision"] == client.move(game, prediction=1)["revision"] == 1
    assert client.move(game, prediction=0)["code"] == "stale"
    assert len(client.do("game:join", game=game["game"])["steps"]) == 4


def test_two_tabs_that_move_at_once_give_one_move(server, client):
    tabs = [client, Client(server.url, client.token)]
    for _ in range(20):
        game = client.do("game:new")
        for side, tab in enumerate(tabs):
            tab.send("game:move", {"game": game["game"], "revision": 0, "move": {"prediction": side}})
        assert sorted(tab.answer()["ok"] for tab in tabs) == [False, True]
        assert len(client.do("game:join", game=game["game"])["steps"]) == 4


def test_a_seat_belongs_to_the_token_through_any_number_of_reconnects(server):
    old = Client(server.url)
    state = old.do("game:new")
    for _ in range(3):
        new = Client(server.url, old.token)
        assert new.do("game:join", game=state["game"])["seats"] == ["carol"]
        # The old socket goes only after the new one has come.
        old.close()
        state, old = new.move(state, prediction=0), new
        assert state["ok"]


def test_undo_returns_to_the_last_decision(client):
    game = client.do("game:new", seat="paul")
    state = client.move(client.move(game, split=[8, 0]), outcome=1)
    undone = client.do("game:undo", game=game["game"], revision=state["revision"])
    assert (undone["kept"], undone["steps"]) == (0, [])
    assert (
        "no move to undo" in client.ask("game:undo", game=game["game"], revision=undone["revision"])["error"]
    )


def test_a_retry_is_a_new_game_and_the_old_one_stays(client):
    game = client.do("game:new")
    client.move(client.move(game, prediction=1), prediction=1)
    before = client.do("game:join", game=game["game"])
    retry = client.do("game:retry", game=game["game"], plies=4, seat="carol")
    assert client.do("game:join", game=retry["game"])["steps"] == before["steps"][:4]
    assert client.do("game:join", game=game["game"]) == before


def test_only_the_owner_runs_a_game_of_two_bots(server, client):
    game = client.do("game:new", seat="watch")
    assert Client(server.url).ask("game:step", game=game["game"], revision=0)["code"] == "forbidden"
    assert "halve" in client.do("game:step", game=game["game"], revision=0)["steps"][0]["reason"]["text"]


def test_an_invitation_gives_a_bots_seat_to_one_person(server, client):
    game = client.do("game:new", seat="paul")
    link = "/invite/" + client.do("game:invite", game=game["game"])["invitation"]
    friend, late = Client(server.url), Client(server.url)
    assert friend.http("GET", link).ok and late.do("game:join", game=game["game"])["taken"] == ["paul"]
    assert friend.http("POST", link).url.endswith(game["game"])
    assert late.http("POST", link).status_code == 404
    state = client.move(client.do("game:join", game=game["game"]), split=[8, 0])
    assert late.move(state, prediction=0)["code"] == "forbidden"
    assert "waits for Carol" in client.move(state, prediction=0)["error"]
    state = friend.move(state, prediction=0)
    assert (
        "already replied" in client.ask("game:undo", game=game["game"], revision=state["revision"])["error"]
    )


def test_no_token_reaches_a_watcher_a_log_or_the_database(own_server):
    player, watcher = Client(own_server.url), Client(own_server.url)
    game = player.do("game:new", bot="friend")
    seen = (
        json.dumps(watcher.do("game:join", game=game["game"]))
        + watcher.http("GET", f"/watch/{game['game']}").text
    )
    player.http("GET", f"/invite/{game['invitation']}")
    seen += own_server.log.read_text()
    assert player.token not in seen and game["invitation"] not in seen
    assert all(player.token.encode() not in file.read_bytes() for file in own_server.folder.glob("games.db*"))


def test_my_games_lists_only_mine(server, client):
    game = client.do("game:new")["game"]
    assert (
        game in client.http("GET", "/games").text
        and game not in Client(server.url).http("GET", "/games").text
    )


@pytest.mark.parametrize(
    ("query", "cause"),
    [("chips=2^101", "2^100"), ("lies=17", "at most 16"), ("game=ulam&seat=paul&bot=bw", "Choose from")],
)
def test_a_bad_link_says_why(client, query, cause):
    response = client.http("GET", f"/play?{query}")
    assert response.status_code == 400 and cause in response.text


def test_the_balance_aims_at_the_exact_value_where_the_weight_bound_is_out_of_reach(client):
    found = client.http("POST", "/api/solve", json={"game": "prediction", "bins": "29,0"}).json()
    assert (found["value"], found["scales"]["paul"]["q"], found["scales"]["paul"]["weight"]) == (7, 7, "232")
