import json

import pytest

from chipgame.cli import main
from chipgame.solver.clock import Clock
from chipgame.solver.solve import forget


def test_solve_writes_a_certificate_that_verify_accepts_until_it_is_changed(tmp_path, capsys):
    path = tmp_path / "proof.json"
    assert main(["solve", "-n", "1e6", "-k", "1", "--json", "--certificate", str(path)]) == 0
    assert json.loads(capsys.readouterr().out)["value"] == 25
    assert main(["verify", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["valid"] is True
    path.write_text(path.read_text().replace('"score":25', '"score":24'))
    assert main(["verify", str(path), "--json"]) == 2
    printed = capsys.readouterr()
    assert json.loads(printed.out)["valid"] is False
    assert "score of 24" in printed.err


def test_an_interrupt_prints_the_bounds_so_far(monkeypatch, capsys):
    def interrupt(_):
        raise KeyboardInterrupt

    forget()
    monkeypatch.setattr(Clock, "check", interrupt)
    assert main(["solve", "-n", "2^20", "-k", "9"]) == 130
    assert "not settled: from 53 to" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("solve -n 5", "either as -n N -k K"),
        ("solve -n 5 -k 1 --bins 4,7", "either as -n N -k K"),
        ("solve --bins 4,x", "whole number"),
        ("solve --bins 4,7 --seconds nan", "number of seconds"),
        ("verify missing.json", "Cannot read"),
        ("verify notes.txt", "not a JSON file"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("hello")
    assert main(words.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
