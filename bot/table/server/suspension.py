"""The bot's own pause, for a fight that its players cannot see."""

from sqlalchemy import select

from bot.store.models import Campaign, Fight
from bot.table.base.posts import Post
from bot.table.base.transaction import Tx
from bot.table.fight import timers
from bot.table.fight.context import FightContext
from bot.table.messages import boards
from bot.table.rounds import lifecycle, seating
from rules.games import GAMES


def running_fights(tx: Tx, campaign: Campaign) -> list[Fight]:
    return list(tx.session.scalars(select(Fight).filter_by(campaign_id=campaign.id, over=False).order_by(Fight.id)))


def suspend(tx: Tx, fight: Fight) -> None:
    """It loads no state, so that one damaged fight does not keep the others running."""
    played = fight.round
    if played.number and not fight.paused:
        fight.paused = fight.suspended = True
        played.paused_at, played.wake_at = tx.now, None


def resume(tx: Tx, fight: Fight) -> None:
    """With time to spare, since nobody could tell when it would go on. A pause that a GM made is left to them."""
    # Without its game a fight stays paused, as if by its GM.
    if fight.suspended and fight.paused and fight.setting.system in GAMES:
        context = FightContext(tx, fight)
        seating.allow_time(context)
        fight.paused, context.round.paused_at = False, None
        timers.set_wake_time(context)
        tx.announce(fight, Post(context.voice("resumed")))
        boards.redraw(tx, fight)
        lifecycle.advance(context)
    fight.suspended = False
