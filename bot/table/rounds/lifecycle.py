"""A round's life: it opens, fills with orders, locks, is published once, and the next one opens."""

from datetime import datetime, timedelta
from typing import Any

from bot.store.models import Phase, Round, Seat
from bot.store.queries import drafts_in
from bot.table.base import access
from bot.table.base.posts import Post
from bot.table.debrief import posting as debrief
from bot.table.fight import (
    attendance,
    default_orders,
    former_names,
    past,
    queued_orders,
    remembering,
    timers,
    won_field,
)
from bot.table.fight.context import EVENTS, MAX_MISSES, FightContext
from bot.table.messages import (
    boards,
    duels,
    last_words,
    practice_tips,
    prompts,
    question_cards,
    reports,
)
from bot.table.messages import open_field as field_posts
from bot.table.rounds import pacing, planned_orders
from rules.battle import Battle
from rules.durations import DAY
from rules.events import Outcome
from rules.missions import aftermath
from rules.scenario.file import MAX_STEPS

# With no deadline of the campaign's, a dying player still does not hold the round for good.
LAST_WORDS_WAIT = DAY


def open_round(context: FightContext, number: int, battle: Battle[Any], *, quietly: bool = False) -> None:
    tx, fight = context.tx, context.fight
    # House rules and the catalogue change between rounds, never under orders already sealed.
    with tx.session.no_autoflush:
        battle = context.game.stocked(battle, access.catalog_of(context.campaign))
    state = context.game.dump(battle)
    if "house_rules" in state:
        state["house_rules"] = context.campaign.house_rules
    if number > 1:
        planned_orders.carry_over(context)
    fight.round = Round(
        fight_id=fight.id, number=number, phase="open", seed=tx.new_seed(), opened_at=tx.now, start=state, orders={}
    )
    fight.round.ai_seed = tx.table.new_ai_seed()
    context.adopt(context.load(state))
    context.round.gm_ready = not context.options.wait_for_gm and any(
        seat.standing_order is not None for seat in context.seats if seat.user_id is None
    )
    # With no enemy left, the GM's own fighters need no orders.
    context.round.gm_ready = context.round.gm_ready or aftermath.is_at_peace(battle)
    timers.start(context)
    tx.session.flush()
    boards.redraw(tx, fight)
    pacing.end_absences(context)
    planned_orders.seal_all(context)
    if not fight.paused:
        pacing.hold(context)
    if quietly:
        return
    prompts.send_all(context)
    if attendance.is_deserted(context) and not context.awaits_gm:
        pacing.tell_gms(context)


def close(context: FightContext, phase: Phase) -> None:
    """Take no more orders. A text that waits to hear which fight it is for may be for another."""
    context.round.phase = phase
    timers.stop(context)
    for draft in drafts_in(context.tx.session, context.round.id):
        if draft.kind != "which":
            context.tx.session.delete(draft)
    boards.redraw(context.tx, context.fight)


def orders_changed(context: FightContext, *, redraw: bool = True) -> None:
    """An order was sealed or withdrawn. The round goes on as the use case ends, and so after the writer's receipt."""
    if context.battle.aftermath:
        context.tx.before_commit(("hurry", context.fight.id), lambda: timers.hurry_open_field(context))
    if redraw:
        boards.redraw(context.tx, context.fight)
    context.tx.before_commit(("advance", context.fight.id), lambda: advance(context))


def advance(context: FightContext) -> None:
    """Lock the round if nobody is awaited."""
    if not context.is_open or context.fight.paused or pacing.hold(context):
        return
    played, awaited = context.round, context.awaited
    # Somebody has to act, or a fight that everybody has left would play itself out.
    if awaited or context.awaits_gm or not any(map(context.has_declared, context.acting)):
        if not awaited or played.deadline or not all(context.battle[seat.name].parting for seat in awaited):
            timers.close_in(context, None)
        elif played.closes_at is None:
            timers.close_in(context, LAST_WORDS_WAIT)
    elif not context.options.grace and context.tx.waiting_from(people(context), _last_written(context)):
        # Somebody's second thoughts were written first and are still in the queue. The timer waits for them.
        timers.close_in(context, 0)
    elif not context.options.grace:
        lock(context)
    elif played.closes_at is None or played.closes_at > context.tx.now + timedelta(seconds=context.options.grace):
        timers.close_in(context, context.options.grace)
        boards.redraw(context.tx, context.fight)


def _last_written(context: FightContext) -> datetime:
    """Orders are not always read in the order written, and it is the last written that completes a round."""
    return max(row.written_at for row in context.round.orders.values())


def people(context: FightContext) -> list[int]:
    """Everybody whose DM could be an order in this fight."""
    players = [seat.user_id for seat in context.fight.seats if seat.user_id]
    # Reading the GMs is a query, which a fight between players does without.
    if len(players) == len(context.fight.seats):
        return players
    return [*players, *(gm.user_id for gm in context.campaign.game_masters)]


def lock(context: FightContext, *, missed: bool = False, at_once: bool = False) -> None:
    """Fix everybody's order. No die, question or preview comes before this."""
    if missed and attendance.is_deserted(context):
        _welcome_back(context)
        return
    for seat in filter(context.has_declared, context.squad):
        seat.standing_order = context.game.dump_order(context.game.repeat(context.sealed_order(seat)))
    context.round.seating = {
        # An undo could not give a standing order its terms back, and without them it would mean something else.
        str(seat.id): {"standing_order": None if seat.standing_terms else seat.standing_order, "misses": seat.misses}
        for seat in context.seats
    }
    for seat in context.acting:
        if not context.has_declared(seat):
            write_default(context, seat)
            absent = missed and seat.user_id is not None and seat.back_at is None
            # On an open field, whoever lets one round go by is not waited for again.
            seat.misses += absent * (MAX_MISSES if context.battle.aftermath else 1)
    close(context, "locked")
    if at_once:
        publish(context)
    else:
        settle(context)


def write_default(context: FightContext, seat: Seat) -> None:
    """Seal what is played for a seat that has no order. A post goes only with the order that it was written for."""
    order, source = default_orders.default_order(context, seat)
    if source == "queued" and (row := queued_orders.pending(context, seat)):
        context.write_order(seat, order, source, post=row.post, post_private=row.post_private)
    else:
        context.write_order(seat, order, source)


def _welcome_back(context: FightContext) -> None:
    """The time of a round that stood still for want of players starts when the first of them is back."""
    pacing.end_absences(context)
    timers.start(context)
    boards.redraw(context.tx, context.fight)
    for seat in context.awaited:
        prompts.send(context, seat)
    pacing.hold(context)


def settle(context: FightContext, reader: int | None = None) -> None:
    """Publish a locked round, unless it waits for answers or for the GM. `reader` is looking at their card already."""
    played, outcome = context.round, context.outcome()
    question_cards.send_questions(context, played, outcome.questions, reader)
    if context.options.review:
        timers.close_in(context, None)
        remembering.remember(context, played, context.battle, outcome, played.memory)
        reports.preview(context, outcome)
    elif not question_cards.open_questions(played):
        publish(context, outcome, reader)
    elif played.closes_at is None:
        timers.close_in(context, context.options.patience)


def publish(context: FightContext, outcome: Outcome[Any] | None = None, reader: int | None = None) -> None:
    played, before = context.round, context.battle
    outcome = outcome or context.outcome()
    if before.aftermath and (previous := past.last_round(context)):
        question_cards.drop_overtaken(previous, before, outcome)
    remembering.remember(context, played, before, outcome, played.memory)
    record(context, played, outcome)
    remember_orders(context, played)
    timers.stop(context)
    if played.revision or question_cards.questions_of(played):
        # The board has been seen as locked.
        boards.redraw(context.tx, context.fight)
    context.adopt(outcome.battle)
    reports.announce(context, played, before, outcome)
    reports.send_private_events(context, played, outcome)
    question_cards.send_questions(context, played, outcome.questions, reader)
    if outcome.battle.over:
        finish(context)
    elif won_field.is_done(context, played, before, outcome):
        context.tx.announce(context.fight, reports.early_ending(context))
        finish(context)
    elif played.number >= MAX_STEPS:
        # A longer fight could be neither verified nor imported.
        context.tx.announce(context.fight, Post(context.voice("fight-too-long", limit=MAX_STEPS)))
        finish(context)
    else:
        open_round(context, played.number + 1, outcome.battle)


def record(context: FightContext, played: Round, outcome: Outcome[Any]) -> None:
    played.phase, played.end = "resolved", context.game.dump(outcome.battle)
    played.events = EVENTS.dump_python(list(outcome.events), mode="json")


def remember_orders(context: FightContext, played: Round) -> None:
    """What "same again" means from now on. Only an order that the table has seen played."""
    game = context.game
    for seat in context.fight.seats:
        row = played.orders.get(seat.id)
        if row and row.body is not None and row.source in ("player", "gm", "queued"):
            order = former_names.today(context, played.number, game.orders.validate_python(row.body))
            seat.last_order = game.dump_order(game.repeat(order))


def finish(context: FightContext) -> None:
    context.fight.over = True
    if context.battle.aftermath:
        debrief.release_field_seeds(context)
        # Those who were dying at the win have been asked already.
        first = next(iter(won_field.open_rounds(context)), context.round)
        last_words.invite(context, but=[each.name for each in context.load(first.start).fighters if each.parting])
        return
    debrief.announce(context)
    if context.fight.challenge:
        duels.conclude(context)
    elif context.fight.practice:
        practice_tips.conclude(context)
    else:
        last_words.invite(context)
    if context.options.open_field and context.battle.over and (side := won_field.holder(context)):
        open_field(context, side)


def open_field(context: FightContext, side: str) -> None:
    """Go on with a finished fight, so that the side that won can see to its fallen."""
    battle, last = aftermath.kept_open(context.battle, side), past.last_round(context)
    if last:
        ruled = question_cards.ruled_on(last)
        fell = (each.name for each in context.load(last.start).standing if not battle[each.name].in_fight)
        battle = context.game.left_open(battle, [name for name in fell if name not in ruled])
    context.tx.announce(context.fight, field_posts.opening(context, side))
    context.fight.over = context.fight.paused = False
    for seat in context.seats:
        # It was written with the enemy still there.
        queued_orders.clear(context, seat)
    open_round(context, last.number + 1 if last else 1, battle)


def abandon(context: FightContext) -> None:
    """Close a round that will never be played. Its orders are destroyed unread."""
    played = context.round
    planned_orders.drop_replaced(context, played)
    played.orders.clear()
    played.events, played.story, played.memory, played.questions = None, None, None, []
    close(context, "void")


def call_off(context: FightContext) -> None:
    """End the fight between two reports."""
    abandon(context)
    context.tx.announce(context.fight, reports.early_ending(context))
    finish(context)
