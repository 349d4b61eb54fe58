"""Write a Carol, find her worst game, and compare it with BW's.

python examples/my_carol.py
chipgame worst-case -n 10 -k 2 --carol examples/my_carol.py:head_count
"""

import chipgame

CHIPS, LIES = 10, 2


def head_count(bins, split):
    """Go with the majority. `bins[i]` experts have made i mistakes, and `split[i]` of them say 1."""
    return 2 * sum(split) > sum(bins)


def by_weight(bins, split):
    """Go with the outcome that leaves more weight, so that a mistake leaves at most half."""
    # No Paul can force q + 1 more mistakes, as the position weighs too little for that.
    q = 0
    while chipgame.weight(bins, q + 1) >= 2 ** (q + 1):
        q += 1
    if_zero, if_one = chipgame.start(bins=bins).play(split).successors
    return chipgame.weight(if_one, q) > chipgame.weight(if_zero, q)


if __name__ == "__main__":
    print(f"The worst game of head_count, with {CHIPS} experts of whom one makes at most {LIES} mistakes:")
    for played in chipgame.worst_case(CHIPS, LIES, carol=head_count).rounds:
        print(
            f"  at {played.bins}, {played.split} say 1. She says {played.prediction}, and it is {played.outcome}."
        )
    for name, carol in (("head_count", head_count), ("by_weight", by_weight), ("BW", "bw")):
        print(f"{name} makes at most {chipgame.worst_case(CHIPS, LIES, carol=carol).score} mistakes.")
