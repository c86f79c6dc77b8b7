"""The hours in which somebody wants no reminder, and where a reminder goes instead."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.store.models import Player
from bot.table.base.time_zones import next_time
from bot.table.base.transaction import Tx

# A reminder waits for the end of quiet hours only if that leaves this long for the order.
USEFUL_TIME = timedelta(hours=1)
# Otherwise it comes this long before they begin.
HEAD_START = timedelta(minutes=30)
_DAY = timedelta(days=1)
_INSTANT = timedelta(microseconds=1)


@dataclass(frozen=True)
class QuietHours:
    # Times of day, as "23:00". They differ.
    start: str
    end: str
    zone: str

    @property
    def length(self) -> timedelta:
        """On a day when the clocks do not change."""
        return (_since_midnight(self.end) - _since_midnight(self.start)) % _DAY

    def around(self, moment: datetime) -> tuple[datetime, datetime] | None:
        """When the quiet hours that hold this moment begin and end, if any do."""
        began = next_time(self.start, self.zone, moment - 2 * _DAY)
        while (later := next_time(self.start, self.zone, began + _INSTANT)) <= moment:
            began = later
        ends = next_time(self.end, self.zone, moment + _INSTANT)
        # Outside quiet hours these two are a whole day further apart, which no change of the clocks comes near.
        return (began, ends) if ends - began < self.length + _DAY / 2 else None


def _since_midnight(clock: str) -> timedelta:
    hours, minutes = clock.split(":")
    return timedelta(hours=int(hours), minutes=int(minutes))


def of_user(tx: Tx, user_id: int) -> QuietHours | None:
    player = tx.session.get(Player, user_id)
    return QuietHours(**player.quiet_hours) if player and player.quiet_hours else None


def is_quiet_now(tx: Tx, user_id: int) -> bool:
    hours = of_user(tx, user_id)
    return hours is not None and hours.around(tx.now) is not None


def reminder_time(hours: QuietHours | None, usual: datetime, deadline: datetime | None, now: datetime) -> datetime:
    """When to send a reminder that is usually sent at `usual`. It stays there if all the time left is quiet."""
    quiet = hours.around(max(usual, now)) if hours else None
    if quiet is None:
        return usual
    begins, ends = quiet
    if deadline is None or ends + USEFUL_TIME <= deadline:
        return ends
    if now < begins:
        return begins - HEAD_START
    return ends if ends < deadline else usual
