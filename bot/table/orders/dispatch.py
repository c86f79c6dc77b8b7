"""A player's message, read once: its radio, its notes and each round's order go where they belong."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from bot.store.models import Seat, SeenDm
from bot.table.base.posts import Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from bot.table.orders import intents, loose_text, proposals, sealing, stories, waiting_text
from bot.table.squad import radio
from rules.notes import Refusal
from rules.posts.reader import read_post
from rules.posts.reading import Intent, Reading

_DIGEST = 16


def reading_of(call: Call, context: FightContext, seat: Seat, text: str) -> Reading:
    return read_post(
        context.game,
        text,
        context.battle,
        seat.name,
        round_number=context.round.number,
        previous=sealing.previous(call, context, seat),
        nicknames=call.player.nicknames,
    )


def read(call: Call, context: FightContext, seat: Seat, text: str, seen: SeenDm | None = None) -> list[Post]:
    """An answer for each round that the text speaks of, the open one first.

    The round goes on only as the use case ends, so its last order cannot resolve it before the others are queued.
    """
    reading = reading_of(call, context, seat, text)
    closed = [intent for intent in reading.intents if _is_closed(context, intent)]
    relayed = relay(call, context, seat, reading, seen, untaken=closed)
    if not reading.intents:
        stands = sealing.what_stands(call, context, seat) if context.is_open else ""
        return [Post(paragraphs(relayed or call.voice("already-relayed"), stands))]
    ordered = sorted(reading.intents, key=lambda intent: intent.when != "now")
    first, *more = (_answer(call, context, seat, intent, reading, text) for intent in ordered)
    return [replace(first, text=paragraphs(first.text, relayed)), *more]


def read_for_now(call: Call, context: FightContext, seat: Seat, text: str, queued_for: int | None) -> Post:
    """The author miscounted: what they marked for that round is for the open one."""
    reading = reading_of(call, context, seat, text)
    if len(reading.intents) != 1:
        raise Refusal("expired")
    if queued_for is not None:
        intents.cancel(call, context, seat, queued_for)
    return _answer(call, context, seat, replace(reading.intents[0], when="now"), reading, text)


def relay(
    call: Call, context: FightContext, seat: Seat, reading: Reading, seen: SeenDm | None, *, untaken: Sequence[Intent]
) -> str:
    """Pass on the radio and the notes, and give the receipt. What an edit left unchanged is not sent again.

    A note beside an order travels with it, so those of the `untaken` orders have to go by themselves.
    """
    orders = [order for intent in untaken if intent.plan for order in intent.plan.branches]
    notes = list(dict.fromkeys([*reading.notes, *(aside for order in orders for aside in order.asides)]))
    receipts = []
    for send, texts in ((radio.send, reading.radio), (radio.tell_gms, notes)):
        for text in texts:
            digest = hashlib.sha256(f"{send.__name__}:{text}".encode()).hexdigest()[:_DIGEST]
            if seen and digest in (seen.relayed or ()):
                continue
            if send is radio.send and not context.battle[seat.name].in_fight:
                receipts.append(call.voice("radio-from-fallen"))
                continue
            receipts.append(send(call, context, seat, text))
            if seen:
                seen.relayed = [*(seen.relayed or ()), digest]
    return lines(*receipts)


def _is_closed(context: FightContext, intent: Intent) -> bool:
    """A locked round leaves only the later ones to give orders for."""
    return not context.is_open and not (isinstance(intent.when, int) and intent.when > context.round.number)


def _answer(call: Call, context: FightContext, seat: Seat, intent: Intent, reading: Reading, text: str) -> Post:
    when, alone = intent.when, len(reading.intents) == 1
    if isinstance(when, int) and when < context.round.number and context.is_open:
        return waiting_text.for_another_round(call, context, seat, text, when, may_take=alone)
    if _is_closed(context, intent):
        return Post(call.voice("round-locked"))
    if intent.cancels:
        return intents.cancel(call, context, seat, when)
    story = stories.tidy(intent.story)
    if intent.plan is None:
        answer = proposals.ask(call, context, seat, intent, _without_relayed(text, reading))
    else:
        answer = intents.give(call, context, seat, when, intent.plan, story)
    if when == "standing" and story and intent.plan:
        # A standing order is played many times, so it carries no post.
        offered = loose_text.buttons(call, context, seat, story, story, as_post=True, to_gm=False)
        answer = replace(answer, buttons=(*answer.buttons, *offered))
    if isinstance(when, int) and alone and context.is_open:
        taking = waiting_text.take_for_now(call, context, seat, text, queued_for=when)
        answer = replace(answer, buttons=(*answer.buttons, taking))
    return answer


def _without_relayed(text: str, reading: Reading) -> str:
    """What was meant for the side or for the GM must not become a post."""
    secrets = [line for each in (*reading.radio, *reading.notes) for line in each.splitlines() if line.strip()]
    return "\n".join(line for line in text.splitlines() if not any(secret in line for secret in secrets))
