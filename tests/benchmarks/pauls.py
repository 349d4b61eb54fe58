"""How long the trickster and nature hold the server's own process for a move, and how far the race is from luck."""

from statistics import mean
from time import process_time

import chipgame
from chipgame.players.match import Match, Settings
from tests.benchmarks.measure import ms

STARTS = [(29, 1), (19, 2), (155, 2), (400, 3), (1000, 1), (4, 8), (2, 16), (1000, 16), ("2^100", 16)]


def slowest_move(paul, chips, lies):
    """The solver's time is left out, as a server has workers for it."""
    solving = 0.0

    def oracle(bins, game):
        nonlocal solving
        began = process_time()
        found = chipgame.solve(bins, game, seconds=0.01)
        solving += process_time() - began
        return found

    fields = {"game": "prediction", "chips": chips, "lies": lies, "paul": paul, "carol": "bw-prime"}
    match, slowest = Match.begin(Settings.parse(fields)), 0.0
    while match.bot_to_move:
        began = process_time() - solving
        match = match.step(oracle)
        slowest = max(slowest, process_time() - solving - began)
    return slowest


def run():
    for paul in ("trickster", "nature"):
        seconds, (chips, lies) = max(
            ((slowest_move(paul, *start), start) for start in STARTS), key=lambda row: row[0]
        )
        yield (
            f"slowest move of `{paul}` over {len(STARTS)} games (N={chips}, k={lies})",
            ms(seconds),
            "about 20 ms",
        )
    for carol in ("halving", "bw", "bw-prime", "wm"):
        scores = [chipgame.duel(45, 2, paul="nature", carol=carol, seed=seed).score for seed in range(200)]
        yield f"mean mistakes of `{carol}` against `nature`, N=45, k=2, 200 seeds", f"{mean(scores):.2f}", ""
