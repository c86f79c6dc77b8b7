"""Giving a plan for the open round, for a later one, or as the standing order."""

from dataclasses import replace

from bot.store.models import Seat
from bot.table.ahead import queue
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from bot.table.messages import offers, prompts
from bot.table.orders import sealing, standing_orders
from rules.notes import Note, Refusal, Who, note
from rules.posts import conditions
from rules.posts.plans import Plan
from rules.posts.reading import Proposal, When


def heading(context: FightContext, seat: Seat, when: When) -> Note:
    if when == "now":
        return context.heading(seat)
    if when == "standing":
        return note("heading-standing", fight=context.title, who=Who(seat.name))
    return note("heading", fight=context.title, round=when, who=Who(seat.name))


def give(
    call: Call, context: FightContext, seat: Seat, when: When, plan: Plan, story: str = "", *, confirmed: bool = False
) -> Post:
    """Take the plan and read it back; otherwise say why not. It raises no refusal: other plans may be beside it."""
    if when == "now":
        return _seal(call, context, seat, plan, story)
    try:
        if when == "standing":
            answer = standing_orders.leave_plan(call, context, seat, plan)
        elif (risks := queue.check(context, seat, when, plan)) and not confirmed:
            return _ask_to_confirm(call, context, seat, when, Proposal(plan, story=story), call.voice.lines(risks))
        else:
            answer = queue.add(call, context, seat, when, plan, story)
    except Refusal as refusal:
        return _refused(call, context, seat, when, Proposal(plan, story=story), refusal)
    offers.forget(context, seat, when)
    return answer


def cancel(call: Call, context: FightContext, seat: Seat, when: When) -> Post:
    if when == "now":
        return sealing.withdraw(call, context, seat)
    offers.forget(context, seat, when)
    if when == "standing":
        return standing_orders.leave(call, context, seat, None)
    try:
        return replace(queue.drop(call, seat.id, when), in_place=False)
    except Refusal as refusal:
        return Post(call.voice.say(refusal.note))


def _seal(call: Call, context: FightContext, seat: Seat, plan: Plan, story: str) -> Post:
    if plan.condition is None:
        return sealing.submit(call, context, seat, plan.order, story=story)
    voice, holds = call.voice, conditions.holds(context.game, plan.condition, context.battle, seat.name)
    order = plan.order if holds else plan.otherwise
    if order is None:
        return Post(
            paragraphs(
                voice("condition-gives-no-order", heading=context.heading(seat)),
                sealing.hold_story(call, context, seat, story),
                sealing.what_stands(call, context, seat),
            ),
            (
                _offer_button(call, context, seat, offers.Offer("now", (Proposal(Plan(plan.order)),)), "button-anyway"),
                *prompts.form_buttons(context, seat, voice),
            ),
        )
    answer = sealing.submit(call, context, seat, order, story=story)
    return replace(answer, text=lines(answer.text, voice("condition-holds" if holds else "condition-fails")))


def _offer_button(call: Call, context: FightContext, seat: Seat, offer: offers.Offer, label: str) -> Button:
    taking = action("take", context.round.id, offers.keep(context, seat, call.user_id, offer).id, 0)
    return Button(call.voice.label(label), taking, "danger" if offer.confirms else "success")


def _ask_to_confirm(call: Call, context: FightContext, seat: Seat, when: When, reading: Proposal, risks: str) -> Post:
    voice, offer = call.voice, offers.Offer(when, (reading,), confirms=True)
    headline = voice("needs-confirming", heading=heading(context, seat, when))
    return Post(
        paragraphs(lines(headline, offers.words(context, reading.plan, voice)), risks),
        (_offer_button(call, context, seat, offer, "button-confirm"),),
    )


def _refused(call: Call, context: FightContext, seat: Seat, when: When, reading: Proposal, refusal: Refusal) -> Post:
    voice, order = call.voice, reading.plan.order
    refused = lines(voice("refused", heading=heading(context, seat, when)), voice.say(refusal.note))
    if context.game.is_legal(order, context.battle, seat.name):
        return Post(refused)
    nearest = replace(reading.plan, order=context.nearest(seat, order))
    offer = offers.Offer(when, (replace(reading, plan=nearest),))
    return Post(
        lines(refused, voice("suggestion", order=context.game.words(nearest.order))),
        (_offer_button(call, context, seat, offer, "button-take-suggestion"),),
    )
