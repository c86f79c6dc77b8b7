"""The faces of a fight."""

from sqlalchemy import select

from bot.store.models import Portrait
from bot.table.fight.context import FightContext
from rules.battle import TABLE, Viewer


def portraits_of(context: FightContext, viewer: Viewer = TABLE) -> dict[str, bytes]:
    """WebP images by fighter's name, for those whom the viewer can see and who have one."""
    seen = {fighter.name for fighter in context.battle.seen_by(viewer)}
    names = {seat.character_id: seat.name for seat in context.seats if seat.character_id and seat.name in seen}
    if not names:
        return {}
    stored = context.tx.session.scalars(select(Portrait).where(Portrait.character_id.in_(names)))
    return {names[each.character_id]: each.image for each in stored}
