"""Taking a round back. It reopens with a new seed, so nobody chooses an order knowing its dice."""

from sqlalchemy import select

from bot.narrative.roster import roster
from bot.store.models import Round, Seat
from bot.store.sheets import write_sheet
from bot.table.base import access, audit
from bot.table.base.posts import Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.campaign import renaming
from bot.table.fight import former_names, lookup, past, queued_orders
from bot.table.fight.context import FightContext
from bot.table.messages import boards
from bot.table.rounds import lifecycle, planned_orders
from rules.editing import overrides
from rules.notes import Refusal, Who, note


def undo(call: Call, why: str | None) -> Post:
    context = lookup.latest(call)
    check_nobody_moved_on(context)
    played, fight = _to_reopen(context), context.fight
    standing = {
        seat_id: kept["standing_order"] and former_names.order_today(context, played.number, kept["standing_order"])
        for seat_id, kept in (played.seating or {}).items()
    }
    battle = renaming.reopened(context, played.number, context.load(played.start))
    changes = overrides.differences(context.game, context.battle, battle, access.catalog_of(context.campaign))
    if context.round.phase in ("open", "locked"):
        lifecycle.abandon(context)
    if played.phase == "resolved":
        planned_orders.drop_replaced(context, played)
        played.phase = "undone"
        boards.redraw(call, fight, played)
    fight.over, fight.outcome = False, fight.outcome if battle.aftermath else None
    latecomers = [seat for seat in context.seats if seat.name not in battle]
    for seat in latecomers:
        if seat.user_id:
            call.whisper(
                seat.user_id, Post(context.voice_for(seat.user_id)("undo-unseats", names=(Who(seat.name),))), fight
            )
        queued_orders.clear(context, seat)
    fight.seats = [seat for seat in fight.seats if seat.name in battle]
    for seat in fight.seats:
        seat.owed_words, seat.last_order = False, None
        seat.away_until = 0 if battle[seat.name].in_fight else seat.away_until
        if kept := (played.seating or {}).get(str(seat.id)):
            seat.misses = kept["misses"]
            if not seat.standing_terms:
                seat.standing_order = standing[str(seat.id)]
        if seat.character:
            write_sheet(seat.character, context.game.sheet(battle[seat.name]), context.game.sheet_tables)
    game, remembered = context.game, past.last_orders(context)
    for seat in fight.seats:
        if seat.id in remembered:
            seat.last_order = game.dump_order(game.repeat(game.orders.validate_python(remembered[seat.id])))
    voice = context.voice
    state = roster(context.game, battle, battle, voice)
    call.announce(fight, Post(paragraphs(voice("round-undone", round=played.number), state)))
    planned_orders.ask_again(context, played.number)
    lifecycle.open_round(context, played.number, battle)
    audit.record(call, fight, note("audit-undo", round=played.number), changes, why)
    gone = call.voice("undo-unseats", names=tuple(Who(seat.name) for seat in latecomers)) if latecomers else ""
    return Post(lines(call.voice("round-undone", round=played.number), gone))


def _to_reopen(context: FightContext) -> Round:
    """A round in review, or one in which a command ended the fight, or else the last one played."""
    if (
        context.round.number
        and context.round.phase in ("locked", "void")
        and not context.load(context.round.start).over
    ):
        return context.round
    return last_played(context)


def last_played(context: FightContext) -> Round:
    if played := past.last_round(context):
        return played
    raise Refusal("no-round-played")


def check_nobody_moved_on(context: FightContext) -> None:
    """Rewriting this fight would overwrite what has happened to a character in a later one."""
    for seat in context.fight.seats:
        later = select(Seat.id).where(Seat.character_id == seat.character_id, Seat.id > seat.id)
        if seat.character_id and context.tx.session.scalar(later.limit(1)):
            raise Refusal("character-moved-on", name=seat.name)
