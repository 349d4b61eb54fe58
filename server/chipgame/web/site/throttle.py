"""Rate limits, as token buckets."""

from time import monotonic

from cachetools import LRUCache

from chipgame.common.errors import OverLimit
from chipgame.web.site.people import Asker


class Throttle:
    """Each key may act `burst` times at once, and `rate` times a second after that."""

    def __init__(self, rate: float, burst: float, refusal: str) -> None:
        self._rate, self._burst, self._refusal = rate, burst, refusal
        # The moment at which each key's bucket is full again.
        self._full_at: LRUCache[str, float] = LRUCache(20_000)

    def check(self, key: str) -> None:
        if (self._full_at.get(key, 0.0) - monotonic()) * self._rate > self._burst - 1:
            raise OverLimit(self._refusal)

    def spend(self, key: str) -> None:
        self.check(key)
        self._full_at[key] = max(self._full_at.get(key, 0.0), monotonic()) + 1 / self._rate

    def refund(self, key: str) -> None:
        self._full_at[key] = self._full_at.get(key, 0.0) - 1 / self._rate


class SharedThrottle:
    """A tight limit for each person and a wide one for each address, which a whole class may share."""

    def __init__(self, person: tuple[float, float], address: tuple[float, float], refusal: str) -> None:
        self._people, self._addresses = Throttle(*person, refusal), Throttle(*address, refusal)

    def check(self, asker: Asker) -> None:
        self._people.check(asker.person)
        self._addresses.check(asker.address)

    def spend(self, asker: Asker) -> None:
        self._people.spend(asker.person)
        self._addresses.spend(asker.address)

    def refund(self, asker: Asker) -> None:
        self._people.refund(asker.person)
        self._addresses.refund(asker.address)
