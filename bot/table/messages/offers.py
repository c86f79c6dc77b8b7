"""What waits for a player's tap: the readings that were proposed, and a post that has no order yet."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.narrative.voice import Voice
from bot.store.models import Draft, Seat
from bot.store.queries import add_draft, drafts_of
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.fight import timers
from bot.table.fight.context import FightContext
from rules.posts.plans import Plan, dump_plan, load_plan
from rules.posts.reading import Proposal, When
from rules.system import Json


@dataclass(frozen=True)
class Offer:
    when: When
    # Best first.
    readings: tuple[Proposal, ...]
    # Whether they differ only in a target or an amount, so that none is the best.
    is_choice: bool = False
    # Whether their risks were shown, so that the tap confirms them.
    confirms: bool = False


def dump_reading(context: FightContext, reading: Proposal) -> Json:
    return {"plan": dump_plan(context.game, reading.plan), "skipped": list(reading.skipped), "story": reading.story}


def load_reading(context: FightContext, stored: Json) -> Proposal:
    return Proposal(load_plan(context.game, stored["plan"]), tuple(stored["skipped"]), stored["story"])


def keep(context: FightContext, seat: Seat, user_id: int, offer: Offer) -> Draft:
    """Only the latest offer for a round can be taken."""
    forget(context, seat, offer.when)
    readings = [dump_reading(context, each) for each in offer.readings]
    body = {"when": offer.when, "readings": readings, "is_choice": offer.is_choice, "confirms": offer.confirms}
    # One that is not for the open round outlasts it.
    kind = "proposal" if offer.when == "now" else "later"
    draft = Draft(round_id=context.round.id, seat_id=seat.id, user_id=user_id, kind=kind, body=body)
    add_draft(context.tx.session, draft)
    if offer.when == "now" and offer.readings:
        timers.await_tap(context, user_id)
    return draft


def load(context: FightContext, draft: Draft) -> Offer:
    """An offer for a round that has opened since is one for now."""
    body = draft.body
    readings = tuple(load_reading(context, each) for each in body["readings"])
    return Offer(_when(context, draft), readings, body["is_choice"], body["confirms"])


def _when(context: FightContext, draft: Draft) -> When:
    when: When = draft.body["when"]
    return "now" if when == context.round.number else when


def _waiting(context: FightContext, seat: Seat) -> list[Draft]:
    offers = select(Draft).where(Draft.seat_id == seat.id, Draft.kind.in_(("proposal", "later"))).order_by(Draft.id)
    return list(context.tx.session.scalars(offers))


def forget(context: FightContext, seat: Seat, when: When) -> None:
    """Drop the offer for that round, and any for a round that is over."""
    for draft in _waiting(context, seat):
        its_round = _when(context, draft)
        if its_round == when or (isinstance(its_round, int) and its_round < context.round.number):
            context.tx.session.delete(draft)


def draft_of(context: FightContext, seat: Seat, kind: str) -> Draft | None:
    drafts = drafts_of(context.tx.session, context.round.id, seat.id)
    return next((each for each in drafts if each.kind == kind), None)


def keep_story(context: FightContext, seat: Seat, user_id: int, story: str, *, private: bool = False) -> None:
    """Keep a post for the next order that is sealed in this round."""
    if draft := draft_of(context, seat, "story"):
        draft.body = {"story": story, "private": private or draft.body["private"]}
        return
    body = {"story": story, "private": private}
    add_draft(
        context.tx.session, Draft(round_id=context.round.id, seat_id=seat.id, user_id=user_id, kind="story", body=body)
    )


def words(context: FightContext, plan: Plan, voice: Voice) -> str:
    """A plan in one line. Its condition is spelt out when it is taken."""
    order = context.game.words(plan.order)
    if plan.condition is None:
        return voice.say(order)
    if plan.otherwise is None:
        return voice("proposal-if", order=order)
    return voice("proposal-if-else", order=order, otherwise=context.game.words(plan.otherwise))


def untapped(context: FightContext, seat: Seat, voice: Voice) -> Post | None:
    """A line that names the proposal which the player has left untapped, with the button that seals it."""
    game = context.game
    waiting = [each for each in _waiting(context, seat) if _when(context, each) == "now"]
    confirm = draft_of(context, seat, "confirm")
    if confirm and not (waiting and waiting[-1].id > confirm.id):
        order = game.orders.validate_python(confirm.body["order"])
        taking = action("confirm", confirm.round_id, seat.id, confirm.id)
        if not confirm.body["confirmed"]:
            button = Button(voice.label("button-take-suggestion"), taking, "success")
            return Post(voice("untapped-proposal", order=game.words(order)), (button,))
        risks = voice.lines(game.risks(order, context.battle, seat.name))
        button = Button(voice.label("button-confirm"), taking, "danger")
        return Post(lines(voice("untapped-risk", order=game.words(order)), risks), (button,))
    if not waiting:
        return None
    offer = load(context, waiting[-1])
    button = Button(
        voice.label("button-take-suggestion"), action("take", waiting[-1].round_id, waiting[-1].id, 0), "success"
    )
    key = "untapped-choice" if offer.is_choice else "untapped-proposal"
    return Post(voice(key, order=game.words(offer.readings[0].plan.order)), (button,))
