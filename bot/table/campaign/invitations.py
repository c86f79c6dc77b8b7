"""A user's own say in their parts: Accept and Decline under an invitation, and /leave."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import Select as Query
from sqlalchemy import select

from bot.store.models import ASKED, GIVEN, REFUSED, Campaign, Fight, GameMaster, Seat
from bot.table.base import audit, disposal
from bot.table.base.actions import menu_action
from bot.table.base.posts import MENU_LIMIT, Option, Post, Select, lines
from bot.table.base.transaction import Call
from bot.table.campaign import staff
from bot.table.fight import consent
from bot.table.fight.context import FightContext
from bot.table.messages import prompts, question_cards, squad_prompts
from bot.table.rounds import seating
from rules.notes import Note, Refusal, Who, note


def _seats(call: Call) -> Query[Any]:
    return select(Seat).join(Fight).where(Seat.user_id == call.user_id, ~Fight.over).order_by(Seat.id)


def _offered(call: Call, campaign_id: int) -> tuple[Campaign, list[Seat], GameMaster | None]:
    campaign = call.session.get(Campaign, campaign_id)
    if campaign is None or disposal.is_discarded(campaign) or campaign.guild_id != call.caller.guild_id:
        raise Refusal("expired")
    call.campaign = campaign
    seats = list(call.session.scalars(_seats(call).where(Fight.campaign_id == campaign.id, Seat.consent == ASKED)))
    gm = next((gm for gm in campaign.game_masters if gm.user_id == call.user_id and gm.consent == ASKED), None)
    if not seats and gm is None:
        raise Refusal("nothing-offered")
    return campaign, seats, gm


def accept(call: Call, campaign_id: int) -> Post:
    campaign, seats, gm = _offered(call, campaign_id)
    call.player.dms_closed = False
    news: list[Note] = []
    for seat in seats:
        context = FightContext(call, seat.fight)
        consent.assign(call, seat, call.user_id)
        news.append(note("seat-accepted", who=Who(seat.name), fight=context.title))
        if context.is_open and seat in context.acting:
            prompts.send(context, seat)
        _deal_card(call, context, call.user_id)
    if gm:
        consent.take_gm_part(call, campaign)
        news.append(note("gm-accepted", campaign=campaign.name))
        for fight in call.session.scalars(select(Fight).filter_by(campaign_id=campaign.id, over=False)).all():
            context = FightContext(call, fight)
            if context.is_open and context.squad:
                call.whisper(call.user_id, squad_prompts.squad_prompt(context, call.voice), fight)
            _deal_card(call, context, None)
    return Post(lines(call.voice.lines(news), call.voice("leave-hint")))


def _deal_card(call: Call, context: FightContext, asked: int | None) -> None:
    """The questions that a locked round put to the part before it was the caller's."""
    if any(question_cards.addressee(context, each) == asked for each in question_cards.open_questions(context.round)):
        call.whisper(call.user_id, question_cards.draw(context, context.round, asked, call.voice), context.fight)


def decline(call: Call, campaign_id: int) -> Post:
    campaign, seats, gm = _offered(call, campaign_id)
    news = [_give_up_seat(call, seat) for seat in seats]
    if gm:
        news.append(_resign(call, campaign))
    return Post(call.voice.lines(news))


def menu(call: Call) -> Post:
    """/leave. What the caller has accepted comes first, so that no number of offers can push it out."""
    parts = [*_parts(call, GIVEN), *_parts(call, ASKED)][:MENU_LIMIT]
    if not parts:
        raise Refusal("nothing-to-leave")
    call.campaign = parts[0].campaign
    voice = call.voice
    options = tuple(
        Option(voice.plain(part.label), part.value, voice.label("leave-not-accepted") if part.answer == ASKED else "")
        for part in parts
    )
    return Post(voice("leave-which"), selects=(Select(voice.label("leave-title"), menu_action("leave"), options),))


class _Part(NamedTuple):
    campaign: Campaign
    label: Note
    value: str
    answer: str


def _parts(call: Call, answer: str) -> Iterator[_Part]:
    for seat in call.session.scalars(_seats(call).where(Seat.consent == answer).limit(MENU_LIMIT)).all():
        campaign = seat.fight.setting
        label = note("leave-seat", name=seat.name, fight=seat.fight.title or campaign.name)
        yield _Part(campaign, label, f"seat.{seat.id}", answer)
    mastered = select(Campaign).join(GameMaster).filter_by(user_id=call.user_id, consent=answer)
    for campaign in call.session.scalars(mastered.order_by(Campaign.id).limit(MENU_LIMIT)).all():
        if not disposal.is_discarded(campaign):
            yield _Part(campaign, note("leave-gm", campaign=campaign.name), f"gm.{campaign.id}", answer)


def leave(call: Call, part: str) -> Post:
    kind, _, row_id = part.partition(".")
    if kind == "gm":
        if call.session.get(GameMaster, (int(row_id), call.user_id)) is None:
            raise Refusal("expired")
        news = _resign(call, call.session.get_one(Campaign, int(row_id)))
    elif seat := call.session.scalar(_seats(call).where(Seat.id == int(row_id), Seat.consent != REFUSED)):
        news = _give_up_seat(call, seat)
    else:
        raise Refusal("expired")
    return Post(call.voice.say(news), in_place=True)


def _give_up_seat(call: Call, seat: Seat) -> Note:
    context, played_it = FightContext(call, seat.fight), seat.reachable
    names: dict[str, Any] = {"who": Who(seat.name), "fight": context.title}
    seat.consent, seat.standing_order, seat.standing_terms = REFUSED, None, None
    seating.forget_plans(context, seat)
    if not seating.is_taking_part(context, seat):
        return note("seat-left", **names)
    # Leaving is no way out of a round whose dice have fallen, and no way for a stranger to end a duel.
    if context.round.phase == "muster" or (played_it and context.is_open) or context.fight.practice:
        seating.unseat(context, seat)
        return note("seat-left", **names)
    staff.tell_gms(call, context.campaign, note("seat-vacant", user=call.user_id, **names), but=call.user_id)
    return note("seat-left-to-gm", **names)


def _resign(call: Call, campaign: Campaign) -> Note:
    call.campaign = campaign
    campaign.game_masters = [gm for gm in campaign.game_masters if gm.user_id != call.user_id]
    audit.record(call, campaign, note("audit-gm-resigned"))
    return note("gm-resigned", campaign=campaign.name)
