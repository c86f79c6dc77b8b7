"""A message with no strict reading: what could be made of it, and the taps that take one of those readings."""

from collections.abc import Sequence
from dataclasses import replace

from bot.narrative.markup import unmark
from bot.narrative.voice import Voice
from bot.store.models import Draft, Seat
from bot.table.base.actions import action, menu_action
from bot.table.base.posts import MENU_LIMIT, Button, Option, Post, Select, clip, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.messages import offers, prompts
from bot.table.orders import form, intents, loose_text, sealing, stories
from bot.table.squad import radio
from rules.notes import Refusal, Unclear
from rules.posts.reading import Intent, Proposal
from rules.system import provides
from rules.text import MAX_PROSE

_ROW = 5
_LABEL = 28
_SKIPPED_SHOWN = 200


def ask(call: Call, context: FightContext, seat: Seat, intent: Intent, text: str) -> Post:
    voice, when, doubt = call.voice, intent.when, intent.doubt or Unclear("ask-action")
    choices = intent.choices[:MENU_LIMIT]
    # Where both are given, the proposals are the first few of the choices.
    proposals = tuple(each for each in intent.proposals if all(each.plan != other.plan for other in choices))
    readings = tuple(replace(each, story=stories.tidy(each.story)) for each in (*choices, *proposals))
    verdict = "order-incomplete" if choices else "unclear" if isinstance(doubt, Unclear) else "refused"
    headline = voice(verdict, heading=intents.heading(context, seat, when))
    told = [lines(headline, voice.say(doubt.note))]
    buttons: list[Button] = []
    selects: list[Select] = []
    if readings:
        draft = offers.keep(context, seat, call.user_id, offers.Offer(when, readings, is_choice=bool(choices)))
        told += [_choices_told(context, choices, voice), listed(context, proposals, voice)]
        if len(choices) > _ROW:
            options = (Option(_label(context, each, voice), str(number)) for number, each in enumerate(choices))
            selects.append(
                Select(voice.label("choices-title"), menu_action("take", draft.round_id, draft.id), tuple(options))
            )
        else:
            row = [
                Button(_label(context, each, voice), action("take", draft.round_id, draft.id, number), "success")
                for number, each in enumerate(choices)
            ]
            # Choices come likeliest first, but a row of amounts is read as a scale.
            if all(button.label.isdecimal() for button in row):
                row.sort(key=lambda button: int(button.label))
            buttons += row
        buttons += [
            Button(
                numbered(context, each, number + 1, voice),
                action("take", draft.round_id, draft.id, len(choices) + number),
                "success",
            )
            for number, each in enumerate(proposals)
        ]
        if provides(context.game, "form"):
            buttons.append(Button(voice.label("button-form"), action("take-form", draft.round_id, draft.id), "primary"))
    elif when == "now":
        buttons += prompts.form_buttons(context, seat, voice)
    passes_rest = bool(readings and readings[0].skipped and not choices and not context.fight.practice)
    if passes_rest:
        buttons.append(Button(voice.label("button-pass-rest"), action("take-rest", draft.round_id, draft.id)))
    story = stories.tidy(intent.story)
    # Only a story that its author set apart from the order is known to be meant as a post.
    set_apart = bool(story and readings) and doubt.note.key != "ask-bounds" and readings[0].story == story
    if when == "now" and set_apart:
        told.append(sealing.hold_story(call, context, seat, story))
    elif readings and readings[0].story:
        told.append(voice("proposal-has-post"))
    # A message that reads as an order only leniently may be no more than a story.
    may_be_story = when == "now" and not set_apart and (not readings or bool(story))
    buttons += loose_text.buttons(call, context, seat, text, story, as_post=may_be_story, to_gm=not passes_rest)
    if when == "now":
        told.append(sealing.what_stands(call, context, seat))
    return Post(paragraphs(*told), tuple(buttons), tuple(selects))


def _label(context: FightContext, reading: Proposal, voice: Voice) -> str:
    return voice.plain(reading.choice) if reading.choice else unmark(offers.words(context, reading.plan, voice))


def numbered(context: FightContext, reading: Proposal, number: int, voice: Voice) -> str:
    """A button's label that a phone can show. The message has the whole reading under the same number."""
    return clip(f"{number}. {_label(context, reading, voice)}", _LABEL)


def _left_out(reading: Proposal, voice: Voice) -> str:
    return voice("proposal-skipped", words=clip(" ".join(reading.skipped), _SKIPPED_SHOWN)) if reading.skipped else ""


def _choices_told(context: FightContext, choices: Sequence[Proposal], voice: Voice) -> str:
    if not choices:
        return ""
    first = choices[0]
    example = voice("choices-example", choice=_label(context, first, voice), order=context.game.words(first.plan.order))
    return lines(example, _left_out(first, voice))


def listed(context: FightContext, proposals: Sequence[Proposal], voice: Voice) -> str:
    if not proposals:
        return ""
    readings = (
        lines(f"**{number}.** {offers.words(context, each.plan, voice)}", _left_out(each, voice))
        for number, each in enumerate(proposals, 1)
    )
    return lines(voice("proposals", count=len(proposals)), *readings)


def _tapped(call: Call, round_id: int, draft_id: int) -> tuple[FightContext, Seat, offers.Offer]:
    # First, so that a refusal is in the campaign's language.
    context, _ = lookup.of_round(call, round_id)
    draft = call.session.get(Draft, draft_id)
    if draft is None or draft.user_id != call.user_id or draft.kind not in ("proposal", "later"):
        raise Refusal("proposal-expired")
    context, seat = lookup.tapped(call, context.round.id, draft.seat_id or 0)
    offer = offers.load(context, draft)
    if isinstance(offer.when, int) and offer.when < context.round.number:
        raise Refusal("round-expired", round=offer.when)
    return context, seat, offer


def _take(call: Call, context: FightContext, seat: Seat, offer: offers.Offer, reading: Proposal) -> Post:
    offers.forget(context, seat, offer.when)
    answer = intents.give(call, context, seat, offer.when, reading.plan, reading.story, confirmed=offer.confirms)
    return replace(answer, in_place=True)


def tap_take(call: Call, round_id: int, draft_id: int, number: int | str) -> Post:
    context, seat, offer = _tapped(call, round_id, draft_id)
    return _take(call, context, seat, offer, offer.readings[int(number)])


def tap_form(call: Call, round_id: int, draft_id: int) -> Post:
    context, seat, offer = _tapped(call, round_id, draft_id)
    return form.open_filled(call, context.round.id, seat.id, offer.when, offer.readings[0])


def tap_pass_rest(call: Call, round_id: int, draft_id: int) -> Post:
    """Take the best reading, and leave the words that it skips for the GM to judge."""
    context, seat, offer = _tapped(call, round_id, draft_id)
    best = offer.readings[0]
    rest, order = " ".join(best.skipped), best.plan.order
    # A standing order or a branch may never be played, so its note goes at once. So does one too long for an order.
    if offer.when == "standing" or best.plan.condition or len(rest) + sum(map(len, order.asides)) > MAX_PROSE:
        sent = radio.tell_gms(call, context, seat, rest)
        answer = _take(call, context, seat, offer, best)
        return replace(answer, text=paragraphs(answer.text, sent))
    noted = replace(best.plan, order=replace(order, asides=(*order.asides, rest)))
    return _take(call, context, seat, offer, replace(best, plan=noted))
