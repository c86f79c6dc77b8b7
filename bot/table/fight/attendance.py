"""Whether anybody is at the table. A fight never runs on unattended."""

from datetime import datetime, timedelta

from bot.table.fight.context import FightContext

# The least that a round lasts when all its orders were given beforehand.
PACE = timedelta(minutes=10)


def is_attended(context: FightContext) -> bool:
    """Whether a person has given an order since the round opened. A GM's "as before" is one."""
    played = context.round
    if played.gm_ready and context.options.wait_for_gm:
        return True
    return any(row.body is not None and row.source in ("player", "gm") for row in played.orders.values())


def _has_queued(context: FightContext) -> bool:
    return any(row.body is not None and row.source == "queued" for row in context.round.orders.values())


def pace_end(context: FightContext) -> datetime:
    return context.round.opened_at + max(PACE, timedelta(seconds=context.options.grace))


def is_paced(context: FightContext) -> bool:
    """Whether the round has all its orders, none of them live, and is too young to be played."""
    if not _has_queued(context) or is_attended(context) or context.awaited or context.awaits_gm:
        return False
    return context.tx.now < pace_end(context)


def is_deserted(context: FightContext) -> bool:
    """Whether only stand-ins would play the round."""
    if not any(seat.back_at for seat in context.players):
        return False
    return not (context.awaited or _has_queued(context) or is_attended(context))


def first_return(context: FightContext) -> datetime | None:
    return min((seat.back_at for seat in context.players if seat.back_at), default=None)
