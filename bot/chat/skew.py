"""How far the host's clock is ahead of Discord's. A DM's time is Discord's, and a round's is ours."""

from collections import deque
from datetime import timedelta

_KEPT = 50
# The first few DMs after a start wait for a busy bot, and their delay would pass for skew.
_ENOUGH = 20
_MORE_THAN_DELAY = timedelta(seconds=2)


class Skew:
    def __init__(self) -> None:
        self._lags: deque[timedelta] = deque(maxlen=_KEPT)

    def observe(self, lag: timedelta) -> None:
        """`lag` is our time as a DM arrived, less Discord's as it was written: the skew plus a delay."""
        self._lags.append(lag)

    @property
    def estimate(self) -> timedelta:
        least = min(self._lags, default=timedelta())
        return least if len(self._lags) >= _ENOUGH or abs(least) > _MORE_THAN_DELAY else timedelta()
