"""A round's life: it opens, fills with orders, resolves once, and the next one opens."""

from typing import Any

from sqlalchemy import delete

from bot.narrative import report
from bot.store.models import Draft, Round
from bot.table import campaigns, last_words, prompts
from bot.table import scene as scenes
from bot.table.posts import Button, Post, action, lines, paragraphs
from bot.table.scene import EVENTS, Scene
from bot.table.table import Call
from rules.battle import GM, TABLE, Battle
from rules.dice.labelled import Dice
from rules.events import heard_by
from rules.notes import Refusal, Who


def open_round(scene: Scene, number: int, battle: Battle[Any]) -> None:
    tx, fight = scene.tx, scene.fight
    # House rules and the catalogue change between rounds, never under orders already sealed.
    battle = scene.game.stocked(battle, campaigns.catalog_of(scene.campaign))
    state = scene.game.dump(battle) | {"house_rules": scene.campaign.house_rules}
    fight.round = Round(
        fight_id=fight.id, number=number, phase="open", seed=tx.new_seed(), opened_at=tx.now, start=state, orders={}
    )
    tx.session.flush()
    scene.adopt(scene.load(state))
    tx.redraw_board(fight)
    for seat in scene.acting:
        prompts.send(scene, seat)


def close(scene: Scene, phase: str) -> None:
    scene.round.phase = phase
    scene.tx.session.execute(delete(Draft).where(Draft.round_id == scene.round.id))
    scene.tx.redraw_board(scene.fight)


def advance(scene: Scene) -> None:
    """Resolve the round if nobody is awaited. Called after everything that could have been the last thing missing."""
    if scene.is_open and all(map(scene.has_declared, scene.acting)):
        resolve(scene)


def resolve(scene: Scene) -> None:
    game, played, before = scene.game, scene.round, scene.battle
    silent = [seat for seat in scene.acting if not scene.has_declared(seat)]
    for seat in scene.acting:
        if seat in silent:
            scene.write_order(seat, game.fallback(before, seat.name), "fallback")
        else:
            seat.last_order = game.dump_order(game.repeat(scene.order_of(seat)))
    orders = {seat.name: scene.order_of(seat) for seat in scene.acting}
    outcome = game.resolve(before, orders, Dice(played.seed))
    played.end, played.events = game.dump(outcome.battle), EVENTS.dump_python(list(outcome.events), mode="json")
    close(scene, "resolved")
    scene.adopt(outcome.battle)

    voice = scene.voice
    told = report.report(game, before, outcome, TABLE, voice, str(scene.fight.id), played.number, scene.fight.title)
    defaulted = tuple(Who(seat.name) for seat in silent if not before[seat.name].hidden)
    notes = lines(
        voice("report-defaulted", names=defaulted) if defaulted else "", voice("report-seed", seed=played.seed)
    )
    rolls_button = Button(voice.label("button-rolls"), action("rolls", played.id))
    scene.tx.announce(scene.fight, Post(paragraphs(told, notes), (rolls_button,)))
    if declared := [each for each in heard_by(GM, outcome.events) if each.key in ("free-action", "aside")]:
        for gm in scene.campaign.game_masters:
            gm_voice = scene.voice_for(gm.user_id)
            card = gm_voice("card", fight=scene.title, round=played.number)
            scene.tx.whisper(gm.user_id, Post(lines(card, gm_voice.lines(declared))), scene.fight)

    if outcome.battle.over:
        finish(scene)
    else:
        open_round(scene, played.number + 1, outcome.battle)


def finish(scene: Scene) -> None:
    scene.fight.over = True
    last_words.invite(scene)


def call_off(scene: Scene) -> None:
    """End the fight between two reports. Orders sealed for the unplayed round are destroyed unread."""
    voice, begun = scene.voice, scene.round.number > 0
    scene.round.orders.clear()
    close(scene, "void")
    ending = paragraphs(report.state(scene.game, scene.battle, TABLE, voice), report.ending(scene.battle, voice))
    scene.tx.announce(scene.fight, Post(ending if begun else voice("fight-called-off")))
    finish(scene)


def force(call: Call) -> Post:
    scene = scenes.mastered(call)
    if not scene.is_open:
        raise Refusal("fight-not-begun")
    number = scene.round.number
    resolve(scene)
    return Post(call.voice("round-forced", round=number))


def rolls(call: Call, round_id: int) -> Post:
    scene, played = scenes.of_round(call, round_id)
    if played.phase != "resolved":
        raise Refusal("expired")
    voice = call.voice
    shown = report.rolls(EVENTS.validate_python(played.events), scene.viewer(call), voice)
    return Post(lines(voice("rolls", round=played.number), shown))
