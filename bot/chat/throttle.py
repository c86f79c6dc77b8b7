"""How much one user may ask of the bot, so that nobody can use up what Discord allows it."""

from collections import Counter
from collections.abc import Callable
from time import monotonic

PER_MINUTE = 300


class Throttle:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._since = clock()
        self._asked: Counter[int] = Counter()

    def excess(self, user_id: int) -> int:
        """Count a request, and say by how many it is over the limit for this minute."""
        if self._clock() - self._since >= 60:
            self._since = self._clock()
            self._asked.clear()
        self._asked[user_id] += 1
        return max(0, self._asked[user_id] - PER_MINUTE)
