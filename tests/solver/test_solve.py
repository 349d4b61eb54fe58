import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import count

import pytest

from chipgame import Refusal, solve
from chipgame.rules.games import RANDOMIZED, parse_variant
from chipgame.rules.position import start, successors
from chipgame.solver import clock
from chipgame.solver.memory import Memory
from chipgame.solver.solve import METHODS, forget
from chipgame.solver.waste import rounds
from chipgame.solver.waste.levels import Levels
from chipgame.theory.binning import binning_bound
from tests.keys import POSITIONS, STARTS, THRESHOLDS
from tests.solver.minimax import forced, minimax, small_positions

GAMES = ["ulam", "prediction", "randomized"]


@pytest.fixture(autouse=True)
def cold():
    forget()


def value(chips, lies, game):
    return solve(start(chips, lies), game, seconds=60).value


@pytest.mark.parametrize(("game", "most_lies"), [("ulam", 8), ("prediction", 5), ("randomized", 1)])
def test_values_match_the_answer_keys(game, most_lies):
    """The benchmark runs the slower rows too."""
    for key in STARTS + POSITIONS:
        if len(key.bins) <= most_lies + 1 or sum(key.bins) <= 6:
            assert solve(key.bins, game, seconds=60).value == pytest.approx(getattr(key, game), abs=1e-9)


def test_the_value_steps_exactly_at_each_threshold():
    for game, lies, q, chips in THRESHOLDS:
        if game == "ulam":
            assert value(chips, lies, game) <= q < value(chips + 1, lies, game)
        elif lies < 5 or chips > 100:
            assert value(chips - 1, lies, game) < q <= value(chips, lies, game)


def test_one_lie_follows_the_published_formulas():
    rng = random.Random(1)
    for q in range(5, 105):
        for n in (2**q // (q + 1) + shift for shift in (-1, 0, 1, 2, rng.getrandbits(q // 2))):
            questions = next(m for m in count(1) if n * (m + 1) + n % 2 * (m - 1) <= 2**m)
            mistakes = max(m for m in range(120) if n * (m + 1) - n % 2 * (m - 1) >= 2**m)
            assert (value(n, 1, "ulam"), value(n, 1, "prediction")) == (questions, mistakes)


def test_a_million_chips_follow_the_published_row():
    published = [20, 25, 29, 33, 37, 40, 43, 46, 50, *(3 * lies + 26 for lies in range(9, 17))]
    assert [value(2**20, lies, "ulam") for lies in range(17)] == published


@pytest.mark.parametrize("warm", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_values_and_splits_match_brute_force(game, warm):
    for bins in small_positions(seed=5 + warm, count=300):
        if not warm:
            forget()
        solution = solve(bins, game, seconds=60)
        assert solution.value == minimax(bins, game)
        assert isinstance(solution.value, Fraction if game == "randomized" else int)
        assert (
            solution.split is None
            if parse_variant(game).is_final(bins)
            else forced(bins, solution.split, game) == solution.value
        )


@pytest.mark.parametrize("game", GAMES)
def test_with_no_time_the_bounds_are_honest_and_the_split_attains_pauls(game):
    for bins in small_positions(seed=7, count=300):
        forget()
        solution = solve(bins, game, seconds=0)
        assert solution.lower <= minimax(bins, game) <= solution.upper
        if solution.split:
            attained = forced(bins, solution.split, game)
            assert attained <= solution.upper if game == "ulam" else attained >= solution.lower


@pytest.mark.parametrize("game", ["ulam", "prediction"])
@pytest.mark.parametrize(("chips", "lies"), [(2**64 - 1, 3), (782469, 3), (10**9, 6), (2**20, 8)])
def test_a_settled_strategy_is_remembered_to_the_end_of_the_game(game, chips, lies):
    rng = random.Random(chips)
    solution = solve(start(chips, lies), game, seconds=60)
    promised = solution.value
    while solution.split:
        outcomes = [after for after in successors(solution.bins, solution.split) if any(after)]
        following = [solve(after, game, seconds=0) for after in outcomes]
        promised -= 1
        assert all(s.upper <= promised if game == "ulam" else s.lower >= promised for s in following)
        solution = rng.choice(following)


@pytest.mark.parametrize("game", GAMES)
def test_the_largest_position_gets_bounds_and_a_split(game):
    solution = solve(start(2**100, 16), game, seconds=0.5)
    assert 50 < solution.lower <= solution.upper < 2 * solution.lower
    assert solution.split == (2**99,) + (0,) * 16


def test_randomized_bounds_are_close_beyond_the_exact_range():
    solution = solve((10**9, 0, 0), "randomized", seconds=60)
    assert solution.upper == binning_bound(solution.bins)
    assert 0 < solution.upper - solution.lower < Fraction(1, 4)


@pytest.mark.parametrize(
    ("bins", "game", "reason", "words"),
    [
        ((10**6, 0), "ulam", "weight", "W_24 = 25,000,000 is more than 2^24 = 16,777,216"),
        ((29, 0), "prediction", "residue", "cannot force 8 mistakes"),
        (start(5, 4), "ulam", "translation", "would still need 12 questions"),
        (start(8, 4), "prediction", "search", "cannot force 13 mistakes"),
    ],
)
def test_the_reason_names_the_proof(bins, game, reason, words):
    solution = solve(bins, game, seconds=60)
    assert solution.reason == reason
    assert words in solution.explanation


def test_a_solution_crosses_processes_and_json():
    solution = solve("4,0,0", "randomized", seconds=60)
    assert pickle.loads(pickle.dumps(solution)) == solution
    assert solution.as_json().items() >= {"value": "235/64", "split": ["2", "0", "0"]}.items()


def test_progress_reports_honest_bounds(monkeypatch):
    monkeypatch.setattr(clock, "REPORT_EVERY", 0)
    seen = []
    solve(start(2**20, 7), "ulam", 60, lambda *bounds: seen.append(bounds))
    assert seen
    assert all(lower <= 46 <= upper for lower, upper in seen)


def test_memory_is_dropped_once_it_is_full(monkeypatch):
    monkeypatch.setattr(rounds, "MOST_REMEMBERED", 100)
    memory = Memory()
    solve(start(2**30, 8), "ulam", 60, memory=memory)
    assert memory.part(Levels).size() > 100
    assert solve(start(1000, 2), "ulam", 60, memory=memory).value == 18
    assert memory.part(Levels).size() < 100


@pytest.mark.parametrize(
    ("bins", "game"), [(start(2**20, 7), "ulam"), (start(36, 3), "prediction"), (start(9, 2), "randomized")]
)
def test_proofs_stay_in_the_memory_and_the_thread_that_found_them(bins, game):
    def is_remembered(**options):
        return solve(bins, game, seconds=0, **options).value is not None

    own = Memory()
    solve(bins, game, 60, memory=own)
    assert is_remembered(memory=own) and not is_remembered(memory=Memory()) and not is_remembered()
    solve(bins, game, 60)
    with ThreadPoolExecutor(1) as other_thread:
        assert is_remembered() and not other_thread.submit(is_remembered).result()
    forget()
    assert is_remembered(memory=own) and not is_remembered()


def test_a_game_without_a_method_is_not_solved_as_another(monkeypatch):
    monkeypatch.delitem(METHODS, RANDOMIZED)
    with pytest.raises(Refusal, match="no method for randomized"):
        solve((4, 0), "randomized")


@pytest.mark.parametrize(
    "arguments",
    [((0, 0),), ((3, -1),), ((1,) * 18,), ((3, 0), "chess"), ((3, 0), "ulam", -1), ((3, 0), "ulam", "soon")],
)
def test_bad_input_is_refused(arguments):
    with pytest.raises(Refusal):
        solve(*arguments)
