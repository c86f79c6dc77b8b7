"""What waits outside a fight for a user's tap. A new one replaces the last, so that an old button cannot act on it."""

from sqlalchemy import delete

from bot.store.models import Campaign, Json, PendingChange
from bot.table.base.transaction import Call


def keep(call: Call, kind: str, campaign: Campaign | None, body: Json) -> PendingChange:
    """Store the caller's change, ready for a button to carry its id."""
    forget(call, kind, campaign)
    pending = PendingChange(
        campaign_id=campaign.id if campaign else None, user_id=call.user_id, kind=kind, body=body, made_at=call.now
    )
    call.session.add(pending)
    call.session.flush()
    return pending


def forget(call: Call, kind: str, campaign: Campaign | None = None) -> None:
    """Drop the caller's change of this kind in the campaign, or with no campaign, everywhere."""
    own = delete(PendingChange).filter_by(user_id=call.user_id, kind=kind)
    call.session.execute(own.filter_by(campaign_id=campaign.id) if campaign else own)
