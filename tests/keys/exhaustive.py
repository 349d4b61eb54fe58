"""The three games' recurrences over every split of every position, with no pruning and nothing from chipgame."""

from itertools import combinations_with_replacement

import numpy as np


class Values:
    """The values of all positions of up to `chips` chips in `lies` + 1 bins.

    A position's code has its counts as digits, B_0 first. Advancing a chip lowers the code, so in order of
    their codes the positions come after their successors.
    """

    def __init__(self, chips, lies):
        self._digits = [(chips + 1) ** spare for spare in range(lies, -1, -1)]
        # Each chip is in one of the bins, or out.
        places = combinations_with_replacement(range(lies + 2), chips)
        positions = sorted(tuple(map(each.count, range(lies + 1))) for each in places)
        self._codes = np.array([self._code(bins) for bins in positions])
        self._ulam, self._prediction = np.zeros((2, len(positions)), dtype=int)
        # Each value is a binary fraction, and a float holds more of its digits than a key does.
        self._randomized = np.zeros(len(positions))
        self._prediction[0] = -1
        # The first two have no chip and one penny.
        for index, bins in enumerate(positions[2:], 2):
            self._work_out(index, bins)

    def __getitem__(self, bins):
        """The values in `ulam`, `prediction` and `randomized`."""
        index = self._codes.searchsorted(self._code(bins))
        return int(self._ulam[index]), int(self._prediction[index]), float(self._randomized[index])

    def _code(self, bins):
        return sum(count * digit for count, digit in zip(bins, self._digits, strict=True))

    def _successors(self, bins):
        """The index of I¹ for every split, from the empty one to the full one."""
        codes = np.array([self._code((0, *bins[:-1]))])
        for count, stays, moves in zip(bins, self._digits, [*self._digits[1:], 0], strict=True):
            if count:
                codes = np.add.outer(codes, np.arange(count + 1) * (stays - moves)).ravel()
        return self._codes.searchsorted(codes)

    def _work_out(self, index, bins):
        successors = self._successors(bins)
        all_advance, one = successors[0], successors[1:-1]
        # I⁰ of a split is I¹ of its complement.
        zero = one[::-1]
        ulam, prediction, randomized = self._ulam, self._prediction, self._randomized
        if sum(bins) > 1:
            ulam[index] = 1 + np.maximum(ulam[zero], ulam[one]).min()
        prediction[index] = 1 + np.minimum(prediction[zero], prediction[one]).max(
            initial=prediction[all_advance]
        )
        losses = np.maximum(randomized[one], (randomized[zero] + randomized[one] + 1) / 2)
        randomized[index] = losses.max(initial=1 + randomized[all_advance] if all_advance else 0)
