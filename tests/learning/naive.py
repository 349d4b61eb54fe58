"""The five algorithms, written straight from the papers in whole numbers. It shares no code with chipgame."""

from fractions import Fraction
from functools import cache
from itertools import accumulate, count
from math import comb, gcd

ALGORITHMS = ["bw", "bw-prime", "ebw", "wm", "binning"]


@cache
def _row(q):
    terms = [1]
    for i in range(q):
        terms.append(terms[-1] * (q - i) // (i + 1))
    return list(accumulate(terms))


def tail(q, d):
    return 0 if min(q, d) < 0 else _row(q)[min(d, q)]


def covering(spares):
    return next(q for q in count(max(0, *spares)) if sum(tail(q, d) for d in spares) < 2**q) - 1


def ebw_budget(n, k):
    m = covering([k] * n)
    most = n * tail(m, k)
    for i in range(1, k + 1):
        modulus = gcd(*(comb(m - i, k - j) for j in range(i)))
        most //= 2
        if modulus:
            most -= (most - n * tail(m - i, k)) % modulus
    return m if most >= 2 ** (m - k) else m - 1


def binning_loss(spares):
    """Halve the mass until less than one expert would be left."""
    if max(spares) < 0:
        return None
    n = covering(spares)
    base = sum(2 * sum(_row(n)[:d]) + tail(n, d) for d in spares if d >= 0)
    return Fraction(n - 1, 2) + Fraction(base, 2 ** (n + 1))


def predictions(name, advice, outcomes, k, beta=None):
    """Advice is 0, 1 or None. Binning's predictions are exact fractions."""
    spares = [k] * len(advice[0])
    q = ebw_budget(len(spares), k) if name == "ebw" else covering(spares)
    found = []
    for says, outcome in zip(advice, outcomes, strict=True):
        after = [[d - (vote != y) for d, vote in zip(spares, says, strict=True)] for y in (0, 1)]
        if name == "binning":
            zero, one = map(binning_loss, after)
            guess = int(one is not None) if None in (zero, one) else min(max((one - zero + 1) / 2, 0), 1)
        elif name == "wm":
            sides = [[k - d for d, vote in zip(spares, says, strict=True) if vote == y] for y in (0, 1)]
            most = k - min(spares)
            zero, one = (sum(beta.numerator**j * beta.denominator ** (most - j) for j in s) for s in sides)
            guess = int(one > zero)
        else:
            q = covering(spares) if name == "bw-prime" else q
            zero, one = (sum(tail(q, d) for d in side) for side in after)
            guess = int(one > zero)
        found.append(guess)
        if name not in ("bw", "ebw") or guess != outcome:
            spares, q = after[outcome], q - 1
    return found
