"""Orders that a GM writes: for the whole squad in one DM, or for anybody by command."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sqlalchemy import delete

from bot.store.models import Draft, Seat
from bot.store.queries import add_draft
from bot.table import audit, corrections, orders, prompts, rounds, scenes, silence, squad_prompts
from bot.table.gm.addressing import Address
from bot.table.gm.subjects import seat_named
from bot.table.posts import Button, Post, action, lines, paragraphs
from bot.table.scene import Scene
from bot.table.table import Call
from rules.battle import Battle
from rules.notes import Note, Refusal, Who, note
from rules.text.conversation import is_cancel


def address(scene: Scene, *, anybody: bool = False) -> Address:
    return Address(scene.squad_numbers, [seat.name for seat in scene.seats] if anybody else ())


def understood(scene: Scene, battle: Battle[Any], texts: Mapping[str, str]) -> dict[str, Any]:
    """Each text as a legal order, or a refusal that says whose was not."""
    game, read = scene.game, {}
    for name, text in texts.items():
        seat = scene.seat(name)
        # "Same again" must not become a way to read a player's sealed order.
        previous = (scene.order_of(seat) if seat.user_id is None else None) or prompts.last_order(scene, seat)
        order = None
        try:
            order = game.parse(text, battle, name, previous)
            read[name] = game.validate(order, battle, name)
        except Refusal as refusal:
            hint = note("suggestion", order=game.words(game.suggest(order, battle, name))) if order else ""
            raise Refusal("order-of", who=Who(name), cause=refusal.note, hint=hint) from None
    return read


def read(call: Call, scene: Scene, text: str, *, confirmed: bool = False) -> Post:
    """A DM for the squad. All of it is taken, or none. The caller then calls `rounds.advance`."""
    voice, played = call.voice, scene.round
    if is_cancel(text):
        for seat in filter(scene.has_declared, scene.squad):
            scene.write_order(seat, None)
        played.gm_ready = False
        call.redraw_board(scene.fight)
        return Post(voice("withdrawn", heading=scene.heading(None)))
    try:
        texts = address(scene).orders(text, [seat.name for seat in scene.squad])
        given = understood(scene, scene.battle, texts)
    except Refusal as refusal:
        return Post(
            lines(
                voice("squad-not-taken", heading=scene.heading(None)), voice.say(refusal.note), voice("squad-unchanged")
            )
        )
    call.session.execute(delete(Draft).filter_by(round_id=played.id, kind="squad"))
    risks = {name: risk for name, order in given.items() if (risk := scene.game.risks(order, scene.battle, name))}
    if risks and not confirmed:
        draft = Draft(round_id=played.id, user_id=call.user_id, kind="squad", body={"text": text})
        add_draft(call.session, draft)
        warnings = [lines(_line(call, scene, name, given[name]), voice.lines(risk)) for name, risk in risks.items()]
        button = Button(voice.label("button-confirm"), action("dare", played.id, draft.id), "danger")
        return Post(paragraphs(voice("needs-confirming", heading=scene.heading(None)), *warnings), (button,))
    for name, order in given.items():
        scene.write_order(scene.seat(name), order)
    return _settled(call, scene)


def _line(call: Call, scene: Scene, name: str, order: Any) -> str:
    return call.voice("order-line", who=Who(name), order=scene.game.words(order))


def _settled(call: Call, scene: Scene) -> Post:
    scene.round.gm_ready = True
    call.redraw_board(scene.fight)
    voice = call.voice
    return Post(lines(voice("sealed", heading=scene.heading(None)), *squad_prompts.squad_orders(scene, voice)))


def tap_dare(call: Call, round_id: int, draft_id: int) -> Post:
    scene, draft = scenes.squad_tapped(call, round_id), call.session.get(Draft, draft_id)
    if draft is None or draft.round_id != round_id:
        raise Refusal("offer-expired")
    receipt = read(call, scene, draft.body["text"], confirmed=True)
    rounds.advance(scene)
    return replace(receipt, in_place=True)


def tap_keep(call: Call, round_id: int) -> Post:
    scene = scenes.squad_tapped(call, round_id)
    # One is enough to count as the GM's turn; the others are filled in as the round locks.
    if scene.squad and not any(map(scene.has_declared, scene.squad)):
        scene.write_order(scene.squad[0], *silence.default_order(scene, scene.squad[0]))
    receipt = _settled(call, scene)
    rounds.advance(scene)
    return receipt


def order(call: Call, text: str, fighter: str | None, why: str | None) -> Post:
    scene = scenes.running(call)
    acting = [seat.name for seat in scene.acting]
    if fighter and is_cancel(text):
        return void(call, fighter, why)
    texts = {_acting(scene, fighter).name: text} if fighter else address(scene, anybody=True).orders(text, acting)
    if not texts:
        raise Refusal("order-for-whom")
    receipts = []
    for name, written in understood(scene, scene.battle, texts).items():
        seat = scene.seat(name)
        _overrule(call, scene, seat, written, why)
        receipts += [_line(call, scene, name, written), call.voice.lines(scene.game.risks(written, scene.battle, name))]
    played = scene.round
    # An order for one enemy is not yet the GM's last word on the squad.
    whole = not fighter and any(seat.name in texts for seat in scene.squad)
    played.gm_ready = played.gm_ready or whole or all(map(scene.has_declared, scene.squad))
    done = Button(call.voice.label("button-squad-done"), action("keep", played.id), "success")
    buttons = (done,) if scene.is_open and scene.awaits_gm and any(seat.name in texts for seat in scene.squad) else ()
    corrections.proceed(scene)
    return Post(lines(call.voice("gm-order-sealed"), *receipts), buttons)


def void(call: Call, fighter: str, why: str | None) -> Post:
    scene = scenes.running(call)
    seat = _acting(scene, fighter)
    if not scene.has_declared(seat):
        raise Refusal("no-order-to-void", who=Who(seat.name))
    _overrule(call, scene, seat, None, why)
    corrections.proceed(scene)
    return Post(call.voice("order-voided", who=Who(seat.name)))


def _acting(scene: Scene, name: str) -> Seat:
    seat = seat_named(scene, name)
    if seat not in scene.acting:
        raise Refusal("squad-out", names=(Who(seat.name),))
    return seat


def _overrule(call: Call, scene: Scene, seat: Seat, order: Any, why: str | None) -> None:
    game = scene.game
    # What the player had sealed stays their secret, in the audit too.
    before: Note = note("order-sealed" if scene.has_declared(seat) else "value-none")
    after = note("value-none") if order is None else game.words(order)
    what = note("audit-void" if order is None else "audit-order", who=Who(seat.name))
    audit.record(call, scene.fight, what, [note("was-now", before=before, after=after)], why)
    call.session.execute(delete(Draft).filter_by(round_id=scene.round.id, seat_id=seat.id))
    if order is None and not scene.is_open:
        scene.write_order(seat, game.fallback(scene.battle, seat.name), "fallback")
    else:
        scene.write_order(seat, order, "gm" if seat.user_id else "player")
    if seat.user_id is None:
        scene.round.gm_ready = scene.round.gm_ready and order is not None
        return
    voice = scene.voice_for(seat.user_id)
    told = voice("gm-voided-yours" if order is None else "gm-wrote-yours", heading=scene.heading(seat))
    spelt = "" if order is None else orders.spelt_out(voice, scene, seat, order)
    buttons = (prompts.form_button(scene, seat, voice),) if scene.is_open else ()
    call.whisper(seat.user_id, Post(lines(told, spelt), buttons), scene.fight)


def peek(call: Call, fighter: str | None, why: str | None) -> Post:
    scene = scenes.running(call)
    seats = [_acting(scene, fighter)] if fighter else scene.players
    audit.record(call, scene.fight, note("audit-peek", names=tuple(Who(seat.name) for seat in seats)), why=why)
    voice = call.voice
    shown = [
        lines(
            voice("peek-heading", heading=scene.heading(seat)),
            orders.spelt_out(voice, scene, seat, scene.order_of(seat))
            if scene.has_declared(seat)
            else voice("peek-none"),
        )
        for seat in seats
    ]
    return Post(paragraphs(*shown, voice("peek-logged")))
