"""How often one address may ask for what is costly or could be guessed."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter

from kani.core.messages import Message
from kani.server.refusals import Missing, TooMany
from kani.server.settings import RATE_MINUTES, Settings

Rate = Literal["creations", "guesses", "hints", "reviews", "connects"]


class Rates:
    """Each worker counts by itself, and so allows its share of each limit."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._limiter = SlidingWindowCounterRateLimiter(MemoryStorage())
        self._sockets: Counter[str] = Counter()
        self._guessing: Counter[str] = Counter()

    def check(self, rate: Rate, address: str) -> None:
        """Count one more, or raise `TooMany`."""
        if not self._limiter.hit(self._item(rate), rate, address):
            raise _too_often()

    @contextmanager
    def guess(self, address: str) -> Iterator[None]:
        """Only one that proves `Missing` is counted, but those under way cannot slip past the limit."""
        item = self._item("guesses")
        if not self._limiter.test(item, "guesses", address, cost=self._guessing[address] + 1):
            raise _too_often()
        with _counted(self._guessing, address):
            try:
                yield
            except Missing:
                self._limiter.hit(item, "guesses", address)
                raise

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        self.check("connects", address)
        if self._sockets[address] >= self._share("sockets"):
            raise TooMany(Message("Too many pages are open from your network. Close some and try again."))
        with _counted(self._sockets, address):
            yield

    def _item(self, rate: Rate) -> RateLimitItem:
        return RateLimitItemPerMinute(self._share(rate), RATE_MINUTES)

    def _share(self, name: str) -> int:
        limit: int = getattr(self._settings.limits, name)
        return max(1, limit // self._settings.workers)


@contextmanager
def _counted(counter: Counter[str], address: str) -> Iterator[None]:
    counter[address] += 1
    try:
        yield
    finally:
        counter[address] -= 1
        if not counter[address]:
            del counter[address]


def _too_often() -> TooMany:
    return TooMany(Message("That has been asked too often from your network. Wait a few minutes."))
