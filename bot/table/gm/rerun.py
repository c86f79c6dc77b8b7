"""Playing the last round again with a correction, from the same orders and the same dice."""

from dataclasses import replace
from typing import Any

from bot.store.models import Draft, Order, Round, Source
from bot.store.queries import add_draft
from bot.table.base import access, audit
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.base.user_text import offering, one_named
from bot.table.campaign import characters
from bot.table.debrief import posting as debrief
from bot.table.debrief.reading import has_ended
from bot.table.fight import former_names, lookup, queued_orders, remembering, timers
from bot.table.fight.context import FightContext
from bot.table.gm import interventions, squad_orders, target_fighter
from bot.table.gm.target_fighter import Subject
from bot.table.gm.undo import check_nobody_moved_on, last_played
from bot.table.messages import question_cards, reports
from bot.table.rounds import corrections, lifecycle
from rules.battle import Battle, Declaration
from rules.editing import overrides
from rules.editing.rebase import rebased
from rules.editing.renaming import changes_of_name, renamed, renamed_battle
from rules.events import Chronicle, Outcome
from rules.labelled_dice import Dice
from rules.missions import aftermath
from rules.missions.rounds import play_round
from rules.notes import Lines, Refusal, Who, note
from rules.text.short_names import in_full


def rerun(
    call: Call,
    fighter: str | None,
    field: str | None,
    value: str | None,
    orders: str | None,
    why: str | None,
    bend: bool = False,
) -> Post:
    context = lookup.latest(call)
    check_nobody_moved_on(context)
    if context.round.phase == "locked":
        raise Refusal("round-locked")
    old = last_played(context)
    start, pins, fixes = _corrected(context, old, fighter, field, value)
    rewritten = _rewritten(context, start, orders) if orders else {}
    if not fixes and not rewritten:
        raise Refusal("rerun-needs-correction")
    given, spoilt = _orders(context, old, start, rewritten)
    if spoilt and not bend:
        return _ask_to_bend(call, context, old, spoilt, [fighter, field, value, orders, why])
    fixes += [note("order-line", who=Who(name), order=context.game.words(order)) for name, order in rewritten.items()]
    outcome = play_round(
        context.game, start, {name: order for name, (order, _) in given.items()}, Dice(old.seed, pins, old.answers)
    )
    new = _replace(context, old, start, pins, given, outcome)
    was = context.load(old.end or old.start)
    differences = overrides.differences(context.game, was, outcome.battle, access.catalog_of(context.campaign))
    effects = [each for each in differences if each not in fixes]
    secrets = Chronicle(start)
    shown = [note("bullet", text=fix) for fix in fixes if not secrets.is_secret(fix, "roll")]
    # In the log, this follows the corrected report.
    logged = audit.heard([note("log-corrected", round=old.number), *shown])
    audit.record(call, context.fight, note("audit-rerun", round=old.number), [*fixes, *spoilt, *effects, *logged], why)
    lead = context.voice.lines([note("correction", round=old.number), *shown])
    call.announce(context.fight, reports.report_post(context, new, start, outcome, lead))
    question_cards.send_questions(context, new, outcome.questions)
    lifecycle.remember_orders(context, new)
    for seat in (former_names.seat_in(context, old.number, name) for name in rewritten):
        seat.standing_order = seat.last_order if seat.user_id is None else seat.standing_order
    was_debriefed = has_ended(context) and not start.aftermath
    dropped = _carry_on(context, old, new, outcome.battle)
    _unseat_absent(context)
    if was_debriefed and has_ended(context):
        debrief.announce(context, corrected=True)
    voice = call.voice
    return Post(
        paragraphs(
            lines(voice("rerun-done", round=old.number), *(voice("bullet", text=each) for each in (*fixes, *spoilt))),
            lines(voice("rerun-effects", count=len(effects)), *(voice("bullet", text=each) for each in effects)),
            lines(voice("rerun-dropped"), *(voice("bullet", text=each) for each in dropped)) if dropped else "",
        )
    )


def _rewritten(context: FightContext, start: Battle[Any], text: str) -> dict[str, Any]:
    """The GM writes with today's names, and the round is played with its own, which label its dice."""
    today = renamed_battle(context.game, start, changes_of_name(start, context.battle))
    texts = squad_orders.address(context, anybody=True).orders(text, [each.name for each in today.standing])
    then = changes_of_name(today, start)
    read = squad_orders.understood(context, today, texts)
    return {then.get(name, name): renamed(context.game, order, then) for name, order in read.items()}


def _subject(context: FightContext, old: Round, name: str) -> Subject:
    start = context.load(old.start)
    today = context.battle.find(name := in_full(name, context.battle.fighters))
    if today and not start.find(name):
        name = context.seat(today.name).name_in(old.number)
    if found := one_named(name, (fighter.name for fighter in start.fighters)):
        return Subject(context.campaign, start, found, context)
    raise Refusal("no-such-fighter", name=name[:60])


def _corrected(
    context: FightContext, old: Round, name: str | None, field: str | None, value: str | None
) -> tuple[Battle[Any], dict[str, Any], Lines]:
    """The round's start and its pins after the correction, and the correction in words."""
    if not (name or field or value):
        return context.load(old.start), old.pins, []
    if not (name and field and value):
        raise Refusal("rerun-needs-correction")
    target = _subject(context, old, name)
    if interventions.die_named(context.game.dice_of(target.battle, target.name), field, context.game):
        pins, change = interventions.pinned(context, target.battle, old.pins, target.name, field, value)
        return target.battle, pins, [change]
    start = target.with_value(target.field(field), value)
    if start.over:
        raise Refusal("rerun-no-fight")
    return start, old.pins, overrides.differences(context.game, target.battle, start, target.catalog)


def _orders(
    context: FightContext, old: Round, start: Battle[Any], rewritten: dict[str, Any]
) -> tuple[dict[str, tuple[Declaration, Source]], Lines]:
    """Everybody's order with its source, and a line for each one that had to be bent to stay legal."""
    game, spoilt = context.game, []
    given: dict[str, tuple[Declaration, Source]] = {}
    for name in (each.name for each in start.standing):
        seat = former_names.seat_in(context, old.number, name)
        row = old.orders.get(seat.id)
        by_gm: Source = "gm" if seat.user_id else "player"
        if name in rewritten:
            given[name] = rewritten[name], by_gm
        elif row is None or row.body is None:
            given[name] = game.fallback(start, name), "fallback"
        else:
            order = game.orders.validate_python(row.body)
            try:
                given[name] = game.validate(order, start, name), row.source
            except Refusal as refusal:
                given[name] = context.nearest(seat, order, start, name), by_gm
                words = {"order": game.words(order), "nearest": game.words(given[name][0])}
                spoilt.append(note("rerun-spoilt", who=Who(name), cause=refusal.note, **words))
    return given, spoilt


def _ask_to_bend(call: Call, context: FightContext, old: Round, spoilt: Lines, arguments: list[str | None]) -> Post:
    draft = Draft(round_id=old.id, user_id=call.user_id, kind="rerun", body={"arguments": arguments})
    add_draft(call.session, draft)
    voice = call.voice
    button = Button(voice.label("button-bend"), action("bend", draft.id), "primary")
    return Post(paragraphs(voice("rerun-blocked"), *map(voice.say, spoilt), voice("rerun-choose")), (button,))


def accept_nearest(call: Call, draft_id: int) -> Post:
    draft = call.session.get(Draft, draft_id)
    if draft is None or draft.user_id != call.user_id or last_played(lookup.latest(call)).id != draft.round_id:
        raise Refusal("expired")
    call.session.delete(draft)
    fighter, field, value, orders, why = draft.body["arguments"]
    return replace(rerun(call, fighter, field, value, orders, why, bend=True), in_place=True)


def _replace(
    context: FightContext,
    old: Round,
    start: Battle[Any],
    pins: dict[str, Any],
    given: dict[str, tuple[Declaration, Source]],
    outcome: Outcome[Any],
) -> Round:
    """A new row, so that the buttons under the old report expire and the old result stays on record."""
    players = {seat_id: row.player_id for seat_id, row in old.orders.items()}
    # Posts are kept for the log. The channel has them already.
    posts = {seat_id: {"post": row.post, "post_private": row.post_private} for seat_id, row in old.orders.items()}
    seat_ids = {name: former_names.seat_in(context, old.number, name).id for name in given}
    rows = [
        Order(
            seat_id=seat_ids[name],
            body=context.game.dump_order(order),
            source=source,
            revision=1,
            player_id=players.get(seat_ids[name]),
            written_at=context.tx.now,
            **posts.get(seat_ids[name], {}),
        )
        for name, (order, source) in given.items()
    ]
    kept = {
        column: getattr(old, column) for column in ("fight_id", "number", "seed", "opened_at", "answers", "seating")
    }
    new = Round(
        **kept, start=context.game.dump(start), pins=pins, questions=[], orders={row.seat_id: row for row in rows}
    )
    remembering.remember(context, new, start, outcome, old.memory)
    lifecycle.record(context, new, outcome)
    old.phase = "undone"
    context.tx.session.add(new)
    context.tx.session.flush()
    return new


def _carry_on(context: FightContext, old: Round, new: Round, result: Battle[Any]) -> Lines:
    """Bring the new result into the present. Gives the later changes that could not be kept."""
    current, catalog = context.round, access.catalog_of(context.campaign)
    was = context.load(old.end or old.start)
    # The round that won the field may no longer win it.
    claim = None if was.aftermath else context.battle.spoils
    if context.fight.over:
        context.battle = with_present_sheets(context)
    names = former_names.since(context, old.number)
    was, result = (renamed_battle(context.game, each, names) for each in (was, result))
    since = aftermath.unclaimed(context.battle, was) if claim else context.battle
    # Ended by its result, and not by the GM's word.
    decided = since.over
    battle, dropped = rebased(context.game, was, result, since, catalog)
    if claim and (aftermath.holder(battle) == claim.victor or not (decided or battle.over)):
        battle = replace(battle, spoils=claim)
        battle = aftermath.kept_open(battle, claim.victor) if context.battle.aftermath else battle
    if not context.fight.over:
        if claim and not battle.aftermath:
            context.battle, context.round.gm_ready = since, False
            timers.start(context)
        corrections.apply(context, battle)
        return dropped
    if current is old:
        context.fight.round = new
    else:
        current.start, current.end = context.game.dump(battle), None
    context.adopt(battle)
    for seat in context.seats:
        seat.owed_words = seat.owed_words and (battle.over or battle.aftermath) and battle[seat.name].parting
    if decided and not battle.over and not result.over:
        context.fight.over = False
        lifecycle.open_round(context, new.number + 1, battle)
    return dropped


def _unseat_absent(context: FightContext) -> None:
    """A wave that the old result brought may not have come after all."""
    for seat in [each for each in context.fight.seats if each.name not in context.battle]:
        context.round.orders.pop(seat.id, None)
        queued_orders.clear(context, seat)
        context.tx.session.flush()
        context.fight.seats.remove(seat)


def with_present_sheets(context: FightContext) -> Battle[Any]:
    """A finished fight's state, with the rest and the treatment that its characters have had since."""
    game, state = context.game, context.game.dump(context.battle)
    for fighter in state["fighters"]:
        if character := context.seat(fighter["name"]).character:
            then, now = game.sheet(context.battle[fighter["name"]]), game.sheet(characters.as_fighter(character))
            fighter |= {field: value for field, value in now.items() if value != then.get(field)}
            for field in then.keys() - now.keys():
                del fighter[field]
    return context.load(state)


def names(call: Call, typed: str) -> list[tuple[str, str]]:
    context = lookup.latest(call)
    return offering(typed, (each.name for each in context.load(last_played(context).start).fighters))


def fields(call: Call, typed: str, fighter: str | None) -> list[tuple[str, str]]:
    context = lookup.latest(call)
    target = _subject(context, last_played(context), fighter or "")
    return [
        *target_fighter.field_choices(call, typed, target),
        *interventions.die_choices(call, typed, context.game.dice_of(target.battle, target.name)),
    ]


def values(call: Call, typed: str, fighter: str | None, field: str | None) -> list[tuple[str, str]]:
    context = lookup.latest(call)
    target = _subject(context, last_played(context), fighter or "")
    return target_fighter.value_choices(call, typed, target, target.fields()[target.field(field or "")])
