"""A text that waits to hear which fight or which round it is for."""

from typing import Any

from sqlalchemy import delete

from bot.store.models import Draft, Seat
from bot.store.queries import add_draft
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from bot.table.orders import sealing


def keep(call: Call, round_id: int, body: dict[str, Any]) -> Draft:
    """Only a user's latest text waits for a tap."""
    call.session.execute(delete(Draft).filter_by(user_id=call.user_id, kind="which"))
    draft = Draft(round_id=round_id, user_id=call.user_id, kind="which", body=body)
    add_draft(call.session, draft)
    return draft


def take_for_now(
    call: Call, context: FightContext, seat: Seat | None, text: str, queued_for: int | None = None
) -> Button:
    """People miscount rounds, so one tap takes the text for the open one."""
    played = context.round
    draft = keep(call, played.id, {"text": text, "any_round": True, "queued_for": queued_for})
    taking = action("which", draft.id, f"{played.id}.{seat.id if seat else 0}")
    return Button(call.voice.label("button-for-this-round", round=played.number), taking)


def for_another_round(
    call: Call, context: FightContext, seat: Seat | None, text: str, named: int, *, may_take: bool = True
) -> Post:
    key = "order-for-past-round" if named < context.round.number else "order-for-later-round"
    return Post(
        paragraphs(
            call.voice(key, heading=context.heading(seat), named=named),
            sealing.what_stands(call, context, seat) if seat else "",
        ),
        (take_for_now(call, context, seat, text),) if may_take else (),
    )
