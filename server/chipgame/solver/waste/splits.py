"""Every split whose imbalance fits the slack, the most promising first."""

from collections.abc import Callable, Iterator
from math import gcd
from operator import mul

from chipgame.solver.sums import Sums, advanced, binomials


def sides(core: Sums, q: int, slack: int, translated: bool, tick: Callable[[], None]) -> Iterator[Sums]:
    """One successor of each split whose successors' W_{q−1} differ by at most `slack`.

    Of a split and its mirror image only one is given. Each bin first tries to level the weight so far.
    If `translated`, it tries to level the translated weight in which its own chips are the pennies.
    """
    size, up, each = len(core), advanced(core), binomials(q - 1)
    chips = [count - above for count, above in zip(core, up, strict=True)]
    reach, modulus = [0] * size, [0] * size
    for spare in range(1, size - 1):
        reach[spare + 1] = reach[spare] + chips[spare] * each[spare]
        modulus[spare + 1] = gcd(modulus[spare], 2 * each[spare]) if chips[spare] else modulus[spare]
    leads, side = [0] * size, list(up)

    def choose(spare: int, tilt: int, level: bool) -> Iterator[Sums]:
        while spare and not chips[spare]:
            spare -= 1
        if not spare:
            yield tuple(side)
            return
        count, step, room, period = chips[spare], each[spare], slack + reach[spare], modulus[spare]
        least = tilt - count * step
        low = max((count + 1) // 2 if level else 0, -((room + least) // (2 * step)))
        high = min(count, (room - least) // (2 * step))
        middle = (step - least) // (2 * step)
        if translated:
            ahead = sum(map(mul, leads[spare + 1 :], binomials(max(q - 1 - 3 * spare, 0))[1:]))
            # Keep clear of the edge of the slack, where one successor would have no room at all.
            leeway = (slack + 2 * reach[spare]) // (8 * step)
            middle = max(middle - leeway, min(middle + leeway, (count - ahead + (tilt < 0)) // 2))
        middle = max(low, min(high, middle))
        for taken in _outward(middle, low, high):
            after = least + 2 * taken * step
            if period and (after + room) % period > 2 * slack:
                tick()
                continue
            leads[spare], side[spare] = 2 * taken - count, up[spare] + taken
            yield from choose(spare - 1, after, level and not leads[spare])
        tick()

    return choose(size - 1, 0, True)


def _outward(middle: int, low: int, high: int) -> Iterator[int]:
    if low <= high:
        yield middle
        for distance in range(1, max(middle - low, high - middle) + 1):
            if middle + distance <= high:
                yield middle + distance
            if middle - distance >= low:
                yield middle - distance
