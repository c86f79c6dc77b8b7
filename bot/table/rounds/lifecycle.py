"""A round's life: it opens, fills with orders, locks, is published once, and the next one opens."""

from datetime import timedelta
from typing import Any

from bot.store.models import Round
from bot.store.queries import drafts_in
from bot.table import campaigns, cards, last_words, lessons, prompts, reports, silence, timers
from bot.table.posts import Post
from bot.table.scene import EVENTS, Scene
from rules.battle import Battle
from rules.durations import DAY
from rules.events import Outcome
from rules.scenario import MAX_STEPS

# With no deadline of the campaign's, a dying player still does not hold the round for good.
LAST_WORDS_WAIT = DAY


def open_round(scene: Scene, number: int, battle: Battle[Any], *, quietly: bool = False) -> None:
    tx, fight = scene.tx, scene.fight
    # House rules and the catalogue change between rounds, never under orders already sealed.
    with tx.session.no_autoflush:
        battle = scene.game.stocked(battle, campaigns.catalog_of(scene.campaign))
    state = scene.game.dump(battle) | {"house_rules": scene.campaign.house_rules}
    fight.round = Round(
        fight_id=fight.id, number=number, phase="open", seed=tx.new_seed(), opened_at=tx.now, start=state, orders={}
    )
    fight.round.whim = tx.table.new_whim()
    scene.adopt(scene.load(state))
    scene.round.gm_ready = not scene.customs.wait_for_gm and any(
        seat.standing_order is not None for seat in scene.seats if seat.user_id is None
    )
    timers.start(scene)
    tx.session.flush()
    tx.redraw_board(fight)
    if not quietly:
        prompts.send_all(scene)


def close(scene: Scene, phase: str) -> None:
    """Take no more orders. A text that waits to hear which fight it is for may be for another."""
    scene.round.phase = phase
    timers.stop(scene)
    for draft in drafts_in(scene.tx.session, scene.round.id):
        if draft.kind != "which":
            scene.tx.session.delete(draft)
    scene.tx.redraw_board(scene.fight)


def advance(scene: Scene) -> None:
    """Lock the round if nobody is awaited. Called after everything that could have been the last thing missing."""
    if not scene.is_open or scene.fight.paused:
        return
    played, awaited = scene.round, scene.awaited
    # Somebody has to act, or a fight that everybody has left would play itself out.
    if awaited or scene.awaits_gm or not any(map(scene.has_declared, scene.acting)):
        if not awaited or played.deadline or not all(scene.battle[seat.name].parting for seat in awaited):
            timers.close_in(scene, None)
        elif played.closes_at is None:
            timers.close_in(scene, LAST_WORDS_WAIT)
    elif not scene.customs.grace and scene.tx.waiting_from(people(scene)):
        # Somebody's second thoughts were written first and are still in the queue. The timer waits for them.
        timers.close_in(scene, 0)
    elif not scene.customs.grace:
        lock(scene)
    elif played.closes_at is None or played.closes_at > scene.tx.now + timedelta(seconds=scene.customs.grace):
        timers.close_in(scene, scene.customs.grace)
        scene.tx.redraw_board(scene.fight)


def people(scene: Scene) -> list[int]:
    """Everybody whose DM could be an order in this fight."""
    players = [seat.user_id for seat in scene.fight.seats if seat.user_id]
    # Reading the GMs is a query, which a fight between players does without.
    if len(players) == len(scene.fight.seats):
        return players
    return [*players, *(gm.user_id for gm in scene.campaign.game_masters)]


def lock(scene: Scene, *, missed: bool = False, at_once: bool = False) -> None:
    """Fix everybody's order. No die, question or preview comes before this."""
    for seat in filter(scene.has_declared, scene.squad):
        seat.standing_order = scene.game.dump_order(scene.game.repeat(scene.order_of(seat)))
    scene.round.seating = {
        str(seat.id): {"standing_order": seat.standing_order, "misses": seat.misses} for seat in scene.seats
    }
    for seat in scene.acting:
        if not scene.has_declared(seat):
            scene.write_order(seat, *silence.default_order(scene, seat))
            seat.misses += missed and seat.user_id is not None
    close(scene, "locked")
    if at_once:
        publish(scene)
    else:
        settle(scene)


def settle(scene: Scene, reader: int | None = None) -> None:
    """Publish a locked round, unless it waits for answers or for the GM. `reader` is looking at their card already."""
    played, outcome = scene.round, scene.outcome()
    cards.deal(scene, played, outcome.questions, reader)
    if scene.customs.review:
        timers.close_in(scene, None)
        reports.preview(scene, outcome)
    elif not cards.open_questions(played):
        publish(scene, outcome, reader)
    elif played.closes_at is None:
        timers.close_in(scene, scene.customs.patience)


def publish(scene: Scene, outcome: Outcome[Any] | None = None, reader: int | None = None) -> None:
    played, before = scene.round, scene.battle
    outcome = outcome or scene.outcome()
    record(scene, played, outcome)
    remember_orders(scene, played)
    timers.stop(scene)
    if played.revision or cards.questions_of(played):
        # The board has been seen as locked.
        scene.tx.redraw_board(scene.fight)
    scene.adopt(outcome.battle)
    scene.tx.announce(scene.fight, reports.report_post(scene, played, before, outcome))
    reports.confide(scene, played, outcome)
    cards.deal(scene, played, outcome.questions, reader)
    if outcome.battle.over:
        finish(scene)
    elif played.number >= MAX_STEPS:
        # A longer fight could be neither verified nor imported.
        scene.tx.announce(scene.fight, Post(scene.voice("fight-too-long", limit=MAX_STEPS)))
        finish(scene)
    else:
        open_round(scene, played.number + 1, outcome.battle)


def record(scene: Scene, played: Round, outcome: Outcome[Any]) -> None:
    played.phase, played.end = "resolved", scene.game.dump(outcome.battle)
    played.events = EVENTS.dump_python(list(outcome.events), mode="json")


def remember_orders(scene: Scene, played: Round) -> None:
    """What "same again" means from now on. Only an order that the table has seen played."""
    game = scene.game
    for seat in scene.fight.seats:
        row = played.orders.get(seat.id)
        if row and row.body is not None and row.source in ("player", "gm"):
            seat.last_order = game.dump_order(game.repeat(game.orders.validate_python(row.body)))


def finish(scene: Scene) -> None:
    scene.fight.over = True
    reports.epilogue(scene)
    if scene.fight.practice:
        lessons.conclude(scene)
    else:
        last_words.invite(scene)


def abandon(scene: Scene) -> None:
    """Close a round that will never be played. Its orders are destroyed unread."""
    played = scene.round
    played.orders.clear()
    played.events, played.story, played.questions = None, None, []
    close(scene, "void")


def call_off(scene: Scene) -> None:
    """End the fight between two reports."""
    abandon(scene)
    scene.tx.announce(scene.fight, reports.early_ending(scene))
    finish(scene)
