"""Whom a campaign may write to in private: those who have accepted a part in it, and are in its server."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.store.models import Campaign, Character, Fight, Seat, SeenDm


def game_masters(campaign: Campaign) -> list[int]:
    """The GMs who get DMs."""
    return [gm.user_id for gm in campaign.game_masters if gm.reachable]


def may_whisper(session: Session, user_id: int, fight: Fight | None, campaign: Campaign | None = None) -> bool:
    """Whether a DM about a fight may go. A player's is decided from the seats, which are loaded already.

    A DM that is about no fight and answers nothing of the user's, such as a secret roll, names its `campaign`.
    """
    if fight is None:
        return campaign is None or user_id in game_masters(campaign)
    seats = [seat for seat in fight.seats if seat.user_id == user_id]
    if fight.practice or any(seat.reachable for seat in seats) or user_id in game_masters(fight.campaign):
        return True
    if seats:
        return False
    # Somebody who has handed their fighter on still hears the answer to what they wrote. No file can forge a letter.
    wrote = select(SeenDm.message_id).filter_by(user_id=user_id).where(SeenDm.seat_id.in_(s.id for s in fight.seats))
    return session.scalar(wrote.limit(1)) is not None


def takes_part(session: Session, user_id: int, campaign: Campaign) -> bool:
    """Whether a DM may go between fights too. A player's latest seat decides, or else a character of their choice."""
    if user_id in game_masters(campaign):
        return True
    seats = select(Seat).join(Fight).where(Fight.campaign_id == campaign.id, Seat.user_id == user_id)
    if running := session.scalars(seats.where(~Fight.over)).all():
        return any(seat.reachable for seat in running)
    if latest := session.scalar(seats.order_by(Seat.id.desc()).limit(1)):
        return latest.reachable
    made = select(Character.id).filter_by(campaign_id=campaign.id, owner_id=user_id, self_made=True)
    return session.scalar(made.where(Character.key.is_not(None)).limit(1)) is not None
