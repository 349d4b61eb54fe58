"""Only the command line loads a person's file. To the server, FILE.py:NAME is the name of no bot."""

import subprocess
import sys

from chipgame.cli import main

CALLS = ("/api/worst-case", "/api/attack", "/api/lab/replay", "/api/lab/par")


def test_no_request_makes_the_server_run_a_file(client, tmp_path):
    file, mark = tmp_path / "mine.py", tmp_path / "ran"
    file.write_text(
        f"open({str(mark)!r}, 'w').close()\ndef play(bins, split): return 2 * sum(split) > sum(bins)\n"
    )
    name, start = f"{file}:play", {"game": "prediction", "chips": 4, "lies": 1}
    for seat, other in (("carol", "paul"), ("paul", "carol")):
        fields = start | {seat: name}
        answers = [client.http("POST", path, json=fields) for path in CALLS]
        answers.append(client.http("POST", "/api/replay", json={"settings": fields, "moves": []}))
        answers.append(client.http("GET", "/play", params=start | {"seat": other, "bot": name}))
        answers.append(client.http("POST", "/api/lab/arena", json={"items": [fields]}))
        for answer in answers:
            assert answer.status_code == 400 and "Choose from" in answer.text, answer.url
        assert "Choose from" in client.ask("game:new", **start, seat=other, bot=name)["error"]
    assert (
        "no algorithm"
        in client.http("POST", "/api/lab/table", params={"algorithms": name}, data="a,outcome\n1,1\n").text
    )
    assert not mark.exists()
    assert main(["duel", "-n", "4", "-k", "1", "--carol", name]) == 0
    assert mark.exists()


def test_the_server_does_not_even_import_the_loader():
    check = (
        "import sys, chipgame.cli.serve, chipgame.web.server; print('chipgame.cli.strategies' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"
