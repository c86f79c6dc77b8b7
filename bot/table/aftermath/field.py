"""/fight field: the GM opens a won field for more rounds, closes it, or forbids looting it."""

from typing import Any

from sqlalchemy import func, select

from bot.store.models import Fight, Round
from bot.table.base import access, audit
from bot.table.base.posts import Post
from bot.table.base.transaction import Call
from bot.table.fight import lookup, won_field
from bot.table.fight.context import FightContext
from bot.table.gm import rerun, undo
from bot.table.rounds import lifecycle
from rules.battle import Battle
from rules.missions import aftermath
from rules.notes import Refusal, note

CHOICES = ("open", "close", "forbid", "allow")


def command(call: Call, action: str | None) -> Post:
    """With no action, it opens a field that is closed and closes one that is open."""
    context = lookup.latest(call)
    if action in ("forbid", "allow"):
        return _set_looting(call, context, allowed=action == "allow")
    closes = action == "close" if action else context.battle.aftermath and not context.fight.over
    return (_close if closes else _open)(call, context)


def tap_open(call: Call, fight_id: int) -> Post:
    return _open(call, _tapped(call, fight_id))


def tap_close(call: Call, fight_id: int) -> Post:
    return _close(call, _tapped(call, fight_id))


def _tapped(call: Call, fight_id: int) -> FightContext:
    context = lookup.of_fight(call, fight_id)
    access.require_gm(call, context.campaign)
    return context


def _holder(context: FightContext) -> str:
    if not (context.fight.over or context.battle.aftermath):
        raise Refusal("field-not-won")
    if side := won_field.holder(context):
        return side
    raise Refusal("field-not-held")


def _open(call: Call, context: FightContext) -> Post:
    fight = context.fight
    _holder(context)
    if not fight.over:
        raise Refusal("field-is-open")
    if call.session.scalar(select(func.max(Fight.id)).filter_by(channel_id=fight.channel_id)) != fight.id:
        raise Refusal("field-left-behind")
    undo.check_nobody_moved_on(context)
    # Whatever the characters have done since the ending stays done.
    context.battle = rerun.with_present_sheets(context)
    lifecycle.open_field(context, _holder(context))
    audit.record(call, fight, note("audit-field-opened"), audit.heard([note("field-log-opened")]))
    return Post(call.voice("field-log-opened"))


def _close(call: Call, context: FightContext) -> Post:
    if context.fight.over or not context.battle.aftermath:
        raise Refusal("field-not-open")
    audit.record(call, context.fight, note("audit-field-closed"))
    lifecycle.call_off(context)
    return Post(call.voice("field-closed"))


def _set_looting(call: Call, context: FightContext, *, allowed: bool) -> Post:
    store(context, aftermath.claimed(context.battle, _holder(context), looting=allowed))
    told = note("field-looting", allowed=int(allowed))
    audit.record(call, context.fight, told)
    return Post(call.voice.say(told))


def store(context: FightContext, battle: Battle[Any]) -> None:
    """Keep a change to a won field. A played round has to replay as it was, so the change goes in a row after it."""
    fight, last, state = context.fight, context.round, context.game.dump(battle)
    if not fight.over:
        context.store(battle)
    elif last.phase == "void":
        last.end = state
    else:
        fight.round = Round(
            fight_id=fight.id, number=last.number + 1, phase="void", seed="", opened_at=last.opened_at, start=state
        )
    context.battle = battle
