"""The bot's own pause, for a fight that its players cannot see."""

from sqlalchemy import select

from bot.store.models import Campaign, Fight
from bot.table import rounds, seating, timers
from bot.table.posts import Post
from bot.table.scene import Scene
from bot.table.table import Tx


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
    if fight.suspended and fight.paused:
        scene = Scene(tx, fight)
        seating.allow_time(scene)
        fight.paused, scene.round.paused_at = False, None
        timers.wind(scene)
        tx.announce(fight, Post(scene.voice("resumed")))
        tx.redraw_board(fight)
        rounds.advance(scene)
    fight.suspended = False
