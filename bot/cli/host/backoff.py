"""Spacing out the starts of a bot that keeps dying: Discord resets a token after 1,000 logins in a day."""

import logging
import time
from pathlib import Path

FREE_STARTS = 3
FIRST_WAIT = 5
# A run that lasts this long is no part of a loop either, so a process logs in about 100 times a day at most.
LONGEST_WAIT = 15 * 60

log = logging.getLogger(__name__)


class Starts:
    """The count of starts since the last good run. It is raised beforehand, as a killed process writes nothing."""

    def __init__(self, file: Path) -> None:
        self._file = file
        try:
            self.count, self._latest = int(file.read_text("ascii")), file.stat().st_mtime
        except (OSError, ValueError):
            self.count, self._latest = 0, 0.0

    @property
    def wait(self) -> int:
        """Seconds to let pass before the next start."""
        if self.count < FREE_STARTS:
            return 0
        gap = min(FIRST_WAIT << min(self.count - FREE_STARTS, 16), LONGEST_WAIT)
        return max(0, gap - max(0, int(time.time() - self._latest)))

    def add(self) -> None:
        self._write(self.count + 1)

    def forget(self) -> None:
        self._write(0)

    def _write(self, count: int) -> None:
        self.count, self._latest = count, time.time()
        try:
            self._file.write_text(str(count), "ascii")
        except OSError as failure:
            log.warning("Cannot count starts in %s: %s", self._file, failure.strerror)
