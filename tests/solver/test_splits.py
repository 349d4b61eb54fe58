import pytest

from chipgame.rules.position import successors
from chipgame.rules.weights import weight
from chipgame.solver.sums import split_for, sums_of
from chipgame.solver.waste.splits import sides
from tests.solver.minimax import all_splits, small_positions


@pytest.mark.parametrize("translated", [False, True])
@pytest.mark.parametrize("slack", [0, 7, 60, 10**6])
def test_every_split_within_the_slack_comes_once_up_to_mirroring(slack, translated):
    for position in small_positions(seed=8, count=100):
        bins = (*position, 0)
        pairs = [tuple(sorted(successors(bins, split))) for split in all_splits(bins)]
        wanted = {pair for pair in pairs if abs(weight(pair[0], 8) - weight(pair[1], 8)) <= slack}
        core = sums_of(bins)
        splits = [
            split_for(core, side, len(bins)) for side in sides(core, 9, slack, translated, lambda: None)
        ]
        assert sorted(tuple(sorted(successors(bins, split))) for split in splits) == sorted(wanted)
