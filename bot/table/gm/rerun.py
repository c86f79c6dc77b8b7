"""Playing the last round again with a correction, from the same orders and the same dice."""

from dataclasses import replace
from typing import Any

from bot.store.models import Draft, Order, Round
from bot.store.queries import add_draft
from bot.table import audit, campaigns, cards, characters, corrections, reports, rounds, scenes
from bot.table.gm import dictation, interventions, subjects
from bot.table.gm.subjects import Subject
from bot.table.gm.undo import check_nobody_moved_on, last_played
from bot.table.names import offering, one_named
from bot.table.posts import Button, Post, action, lines, paragraphs
from bot.table.scene import Scene
from bot.table.table import Call
from rules import overrides
from rules.battle import Battle
from rules.dice.labelled import Dice
from rules.events import Chronicle, Outcome
from rules.notes import Lines, Refusal, Who, note
from rules.rebase import rebased


def rerun(
    call: Call,
    fighter: str | None,
    field: str | None,
    value: str | None,
    orders: str | None,
    why: str | None,
    bend: bool = False,
) -> Post:
    scene = scenes.latest(call)
    check_nobody_moved_on(scene)
    if scene.round.phase == "locked":
        raise Refusal("round-locked")
    old = last_played(scene)
    start, pins, fixes = _corrected(scene, old, fighter, field, value)
    acting = [each.name for each in start.standing]
    rewritten = (
        dictation.understood(scene, start, dictation.address(scene, anybody=True).orders(orders, acting))
        if orders
        else {}
    )
    if not fixes and not rewritten:
        raise Refusal("rerun-needs-correction")
    given, spoilt = _orders(scene, old, start, rewritten)
    if spoilt and not bend:
        return _ask_to_bend(call, scene, old, spoilt, [fighter, field, value, orders, why])
    fixes += [note("order-line", who=Who(name), order=scene.game.words(order)) for name, order in rewritten.items()]
    outcome = scene.game.resolve(
        start, {name: order for name, (order, _) in given.items()}, Dice(old.seed, pins, old.answers)
    )
    new = _replace(scene, old, start, pins, given, outcome)
    was = scene.load(old.end or old.start)
    differences = overrides.differences(scene.game, was, outcome.battle, campaigns.catalog_of(scene.campaign))
    effects = [each for each in differences if each not in fixes]
    secrets = Chronicle(start)
    shown = [note("bullet", text=fix) for fix in fixes if not secrets.is_secret(fix, "roll")]
    # In the log, this follows the corrected report.
    logged = audit.heard([note("log-corrected", round=old.number), *shown])
    audit.record(call, scene.fight, note("audit-rerun", round=old.number), [*fixes, *spoilt, *effects, *logged], why)
    lead = scene.voice.lines([note("correction", round=old.number), *shown])
    call.announce(scene.fight, reports.report_post(scene, new, start, outcome, lead))
    cards.deal(scene, new, outcome.questions)
    rounds.remember_orders(scene, new)
    for seat in (scene.seat(name) for name in rewritten):
        seat.standing_order = seat.last_order if seat.user_id is None else seat.standing_order
    dropped = _carry_on(scene, old, new, outcome.battle)
    voice = call.voice
    return Post(
        paragraphs(
            lines(voice("rerun-done", round=old.number), *(voice("bullet", text=each) for each in (*fixes, *spoilt))),
            lines(voice("rerun-effects", count=len(effects)), *(voice("bullet", text=each) for each in effects)),
            lines(voice("rerun-dropped"), *(voice("bullet", text=each) for each in dropped)) if dropped else "",
        )
    )


def _subject(scene: Scene, old: Round, name: str) -> Subject:
    start = scene.load(old.start)
    if found := one_named(name, (fighter.name for fighter in start.fighters)):
        return Subject(scene.campaign, start, found, scene)
    raise Refusal("no-such-fighter", name=name[:60])


def _corrected(
    scene: Scene, old: Round, name: str | None, field: str | None, value: str | None
) -> tuple[Battle[Any], dict[str, Any], Lines]:
    """The round's start and its pins after the correction, and the correction in words."""
    if not (name or field or value):
        return scene.load(old.start), old.pins, []
    if not (name and field and value):
        raise Refusal("rerun-needs-correction")
    target = _subject(scene, old, name)
    if interventions.die_named(scene.game.dice_of(target.battle, target.name), field):
        pins, change = interventions.pinned(scene, target.battle, old.pins, target.name, field, value)
        return target.battle, pins, [change]
    start = target.with_value(target.field(field), value)
    if start.over:
        raise Refusal("rerun-no-fight")
    return start, old.pins, overrides.differences(scene.game, target.battle, start, target.catalog)


def _orders(
    scene: Scene, old: Round, start: Battle[Any], rewritten: dict[str, Any]
) -> tuple[dict[str, tuple[Any, str]], Lines]:
    """Everybody's order with its source, and a line for each one that had to be bent to stay legal."""
    game, given, spoilt = scene.game, {}, []
    for name in (each.name for each in start.standing):
        seat = scene.seat(name)
        row, by_gm = old.orders.get(seat.id), "gm" if seat.user_id else "player"
        if name in rewritten:
            given[name] = rewritten[name], by_gm
        elif row is None or row.body is None:
            given[name] = game.fallback(start, name), "fallback"
        else:
            order = game.orders.validate_python(row.body)
            try:
                given[name] = game.validate(order, start, name), row.source
            except Refusal as refusal:
                given[name] = scene.nearest(seat, order, start), by_gm
                words = {"order": game.words(order), "nearest": game.words(given[name][0])}
                spoilt.append(note("rerun-spoilt", who=Who(name), cause=refusal.note, **words))
    return given, spoilt


def _ask_to_bend(call: Call, scene: Scene, old: Round, spoilt: Lines, arguments: list[str | None]) -> Post:
    draft = Draft(round_id=old.id, user_id=call.user_id, kind="rerun", body={"arguments": arguments})
    add_draft(call.session, draft)
    voice = call.voice
    button = Button(voice.label("button-bend"), action("bend", draft.id), "primary")
    return Post(paragraphs(voice("rerun-blocked"), *map(voice.say, spoilt), voice("rerun-choose")), (button,))


def tap_bend(call: Call, draft_id: int) -> Post:
    draft = call.session.get(Draft, draft_id)
    if draft is None or draft.user_id != call.user_id or last_played(scenes.latest(call)).id != draft.round_id:
        raise Refusal("expired")
    call.session.delete(draft)
    fighter, field, value, orders, why = draft.body["arguments"]
    return replace(rerun(call, fighter, field, value, orders, why, bend=True), in_place=True)


def _replace(
    scene: Scene,
    old: Round,
    start: Battle[Any],
    pins: dict[str, Any],
    given: dict[str, tuple[Any, str]],
    outcome: Outcome[Any],
) -> Round:
    """A new row, so that the buttons under the old report expire and the old result stays on record."""
    players = {seat_id: row.player_id for seat_id, row in old.orders.items()}
    rows = [
        Order(
            seat_id=scene.seat(name).id,
            body=scene.game.dump_order(order),
            source=source,
            revision=1,
            player_id=players.get(scene.seat(name).id),
            written_at=scene.tx.now,
        )
        for name, (order, source) in given.items()
    ]
    kept = {
        column: getattr(old, column) for column in ("fight_id", "number", "seed", "opened_at", "answers", "seating")
    }
    new = Round(
        **kept, start=scene.game.dump(start), pins=pins, questions=[], orders={row.seat_id: row for row in rows}
    )
    rounds.record(scene, new, outcome)
    old.phase = "undone"
    scene.tx.session.add(new)
    scene.tx.session.flush()
    return new


def _carry_on(scene: Scene, old: Round, new: Round, result: Battle[Any]) -> Lines:
    """Bring the new result into the present. Gives the later changes that could not be kept."""
    current, catalog = scene.round, campaigns.catalog_of(scene.campaign)
    # Ended by its result, and not by the GM's word.
    decided = scene.battle.over
    if scene.fight.over:
        scene.battle = _with_present_sheets(scene)
    battle, dropped = rebased(scene.game, scene.load(old.end or old.start), result, scene.battle, catalog)
    if not scene.fight.over:
        corrections.apply(scene, battle)
        return dropped
    if current is old:
        scene.fight.round = new
    else:
        current.start, current.end = scene.game.dump(battle), None
    scene.adopt(battle)
    for seat in scene.seats:
        seat.owed_words = seat.owed_words and battle.over and battle[seat.name].parting
    if decided and not battle.over and not result.over:
        scene.fight.over = False
        rounds.open_round(scene, new.number + 1, battle)
    return dropped


def _with_present_sheets(scene: Scene) -> Battle[Any]:
    """A finished fight's state, with the rest and the treatment that its characters have had since."""
    game, state = scene.game, scene.game.dump(scene.battle)
    for fighter in state["fighters"]:
        if character := scene.seat(fighter["name"]).character:
            then, now = game.sheet(scene.battle[fighter["name"]]), game.sheet(characters.as_fighter(character))
            fighter |= {field: value for field, value in now.items() if value != then.get(field)}
            for field in then.keys() - now.keys():
                del fighter[field]
    return scene.load(state)


def names(call: Call, typed: str) -> list[tuple[str, str]]:
    scene = scenes.latest(call)
    return offering(typed, (each.name for each in scene.load(last_played(scene).start).fighters))


def fields(call: Call, typed: str, fighter: str | None) -> list[tuple[str, str]]:
    scene = scenes.latest(call)
    target = _subject(scene, last_played(scene), fighter or "")
    return [
        *subjects.field_choices(call, typed, target),
        *interventions.die_choices(call, typed, scene.game.dice_of(target.battle, target.name)),
    ]


def values(call: Call, typed: str, fighter: str | None, field: str | None) -> list[tuple[str, str]]:
    scene = scenes.latest(call)
    target = _subject(scene, last_played(scene), fighter or "")
    return subjects.value_choices(call, typed, target, target.fields()[target.field(field or "")])
