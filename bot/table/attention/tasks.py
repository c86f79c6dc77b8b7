"""Everything that waits for the caller. A task only names its matter; opening it shows the message that first asked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum
from functools import partial

from sqlalchemy import select, union

from bot.store import reach
from bot.store.models import ASKED, Campaign, Draft, Fight, GameMaster, OutboxMessage, Round, Seat
from bot.table.attention import own_fights
from bot.table.base import disposal
from bot.table.base.actions import action, menu_action
from bot.table.base.posts import MENU_LIMIT, Button, Option, Post, Select, clip, lines
from bot.table.base.transaction import Call
from bot.table.campaign import approvals
from bot.table.fight import lookup, past, queued_orders, timers
from bot.table.fight.context import FightContext
from bot.table.gm import squad_orders
from bot.table.messages import last_words, offers, prompts, question_cards, reminders, reports, squad_prompts
from rules.notes import Note, Refusal, Who, note

# A finished fight's last questions need no answer, so they are not listed for good.
_RECENT = timedelta(days=7)
_QUOTED = 40


class Urgency(IntEnum):
    """Among tasks with no deadline."""

    HOLDS_A_FIGHT = 0
    CAN_WAIT = 1
    # Anybody can invite anybody, so no number of invitations may push out the rest.
    INVITATION = 2


@dataclass(frozen=True)
class Task:
    # The value of its option in the menu.
    key: str
    what: Note
    where: Note
    show: Callable[[], Post]
    due: datetime | None = None
    urgency: Urgency = Urgency.HOLDS_A_FIGHT


def of_caller(call: Call, running: Sequence[FightContext]) -> list[Task]:
    """The most urgent first."""
    tasks = [*_held(call), *_last_words(call), *_approvals(call), *_invitations(call)]
    for context in running:
        tasks += [*_orders(call, context), *_unaddressed(call, context)]
        if _is_gm(call, context.campaign):
            tasks += [*_squad(call, context), *_preview(call, context), *_stalled(call, context)]
    for context in (*running, *_just_finished(call)):
        tasks += _questions(call, context)
    return sorted(tasks, key=lambda task: (task.due is None, task.due or call.now, task.urgency))


def own_seats(call: Call, context: FightContext) -> list[Seat]:
    return [seat for seat in context.seats if seat.user_id == call.user_id and seat.reachable]


def _is_gm(call: Call, campaign: Campaign) -> bool:
    return call.user_id in reach.game_masters(campaign)


def _due(context: FightContext) -> datetime | None:
    return None if context.fight.paused else timers.closing(context)


def _round(context: FightContext, played: Round) -> Note:
    return note("waiting-round", fight=context.title, round=played.number)


def _title(fight: Fight) -> Note:
    return note("as-is", text=fight.title or fight.setting.name)


def _orders(call: Call, context: FightContext) -> Iterator[Task]:
    if not context.is_open:
        return
    voice = context.voice_for(call.user_id)
    for seat in own_seats(call, context):
        if seat not in context.acting:
            continue
        show = partial(prompts.prompt, context, seat, voice)
        if offer := offers.untapped(context, seat, voice):
            what, show = note("waiting-proposal"), partial(_proposal, call, context, seat, offer)
        elif context.has_declared(seat) or reminders.is_away(context, seat):
            continue
        elif queued_orders.pending(context, seat):
            what = note("waiting-afresh")
        else:
            what = note("waiting-last-words" if context.battle[seat.name].parting else "waiting-order")
        urgency = Urgency.CAN_WAIT if context.fight.paused else Urgency.HOLDS_A_FIGHT
        yield Task(f"order.{seat.id}", what, context.heading(seat), show, _due(context), urgency)


def _proposal(call: Call, context: FightContext, seat: Seat, offer: Post) -> Post:
    voice = context.voice_for(call.user_id)
    text = lines(voice("prompt", heading=context.heading(seat)), offer.text, timers.clock(context, voice))
    return Post(text, offer.buttons, offer.selects)


def _own_draft(call: Call, context: FightContext, kind: str) -> Draft | None:
    if not context.is_open:
        return None
    return call.session.scalar(select(Draft).filter_by(round_id=context.round.id, user_id=call.user_id, kind=kind))


def _unaddressed(call: Call, context: FightContext) -> Iterator[Task]:
    """A text whose author has not said which fighter or round it is for."""
    draft = _own_draft(call, context, "which")
    # An order that was queued keeps its text only in case the round was miscounted. Nothing waits on that.
    if draft is None or draft.body.get("queued_for") is not None:
        return
    if draft.body.get("text") and (own_seats(call, context) or _is_gm(call, context.campaign)):
        where = note("waiting-quoted", text=_start_of(draft.body["text"]))
        yield Task(f"which.{draft.id}", note("waiting-which"), where, partial(_which, call, draft), _due(context))


def _start_of(text: str) -> str:
    return clip(" ".join(text.split()), _QUOTED)


def _which(call: Call, draft: Draft) -> Post:
    places, voice = [place for place in lookup.places(call) if place[0].is_open], call.voice
    if not places:
        raise Refusal("expired")
    options = tuple(
        Option(voice.plain(context.heading(seat)), f"{context.round.id}.{seat.id if seat else 0}")
        for context, seat in places[:MENU_LIMIT]
    )
    menu = Select(voice.label("which-title"), menu_action("which", draft.id), options)
    quoted = voice("waiting-quoted", text=_start_of(draft.body["text"]))
    return Post(lines(quoted, voice("which-fighter")), selects=(menu,))


def _squad(call: Call, context: FightContext) -> Iterator[Task]:
    key, heading = f"squad.{context.round.id}", context.heading(None)
    if draft := _own_draft(call, context, "squad"):
        show = partial(_squad_risks, call, context, draft)
        yield Task(key, note("waiting-proposal"), heading, show, _due(context))
    elif context.is_open and context.awaits_gm:
        show = partial(squad_prompts.squad_prompt, context, context.voice_for(call.user_id))
        yield Task(key, note("waiting-order"), heading, show, _due(context))


def _squad_risks(call: Call, context: FightContext, draft: Draft) -> Post:
    call.campaign, call.cast = context.campaign, context.battle.fighters
    return squad_orders.read(call, context, draft.body["text"])


def _questions(call: Call, context: FightContext) -> Iterator[Task]:
    parts: list[int | None] = [call.user_id] if own_seats(call, context) else []
    if _is_gm(call, context.campaign):
        parts.append(None)
    for played in dict.fromkeys(filter(None, (context.round, past.last_round(context)))):
        asked = {question_cards.addressee(context, each) for each in question_cards.open_questions(played)}
        blocking = played.phase == "locked"
        for part in filter(asked.__contains__, parts):
            yield Task(
                f"questions.{played.id}.{part or 0}",
                note("waiting-questions"),
                _round(context, played),
                partial(question_cards.draw, context, played, part, context.voice_for(call.user_id)),
                _due(context) if blocking else None,
                Urgency.HOLDS_A_FIGHT if blocking else Urgency.CAN_WAIT,
            )


def _just_finished(call: Call) -> list[FightContext]:
    seated = select(Seat.fight_id).filter_by(user_id=call.user_id)
    mastered = select(Fight.id).join(GameMaster, GameMaster.campaign_id == Fight.campaign_id)
    own = union(seated, mastered.where(GameMaster.user_id == call.user_id))
    recent = select(Fight).join(Fight.round).where(Fight.id.in_(own), Fight.over, Round.opened_at > call.now - _RECENT)
    # A fight in no channel has been discarded, or waits to be restored.
    fights = call.session.scalars(recent.where(Fight.channel_id > 0).order_by(Fight.id)).all()
    return own_fights.loaded(call, [each for each in fights if question_cards.open_questions(each.round)])


def _preview(call: Call, context: FightContext) -> Iterator[Task]:
    if context.round.phase != "locked" or not context.options.review:
        return
    # A GM who plays is sent the preview only if every GM does.
    playing = {seat.user_id for seat in context.players}
    if call.user_id not in playing or playing.issuperset(reach.game_masters(context.campaign)):
        yield Task(
            f"preview.{context.round.id}",
            note("waiting-preview"),
            _round(context, context.round),
            lambda: reports.preview_post(context, context.outcome(), call.user_id),
        )


def _stalled(call: Call, context: FightContext) -> Iterator[Task]:
    fight, played, options = context.fight, context.round, context.options
    voice, where = context.voice_for(call.user_id), _round(context, played)
    timed_out = (options.deadline_after or options.deadline_at) and played.deadline is None
    buttons: tuple[Button, ...] = ()
    if fight.stranded:
        what = note("waiting-stranded")
    elif fight.paused and not fight.suspended:
        what = note("waiting-paused")
        buttons = (Button(voice.label("button-resume"), action("resume", played.id), "primary"),)
    elif context.is_open and options.on_timeout == "wait" and timed_out and not timers.is_complete(context):
        what = note("waiting-timed-out")
        buttons = (Button(voice.label("button-resolve"), action("resolve", played.id), "primary"),)
    else:
        return
    hint = voice("waiting-stranded-hint") if fight.stranded else ""
    post = Post(lines(voice("waiting-opened", what=what, where=where), hint), buttons)
    yield Task(f"stalled.{fight.id}", what, where, lambda: post)


def _held(call: Call) -> Iterator[Task]:
    mastered = select(GameMaster.campaign_id).filter_by(user_id=call.user_id)
    held = select(OutboxMessage.fight_id).where(OutboxMessage.held)
    for fight in call.session.scalars(select(Fight).where(Fight.id.in_(held), Fight.campaign_id.in_(mastered))).all():
        if _is_gm(call, fight.campaign):
            yield Task(f"held.{fight.id}", note("waiting-held"), _title(fight), partial(_held_post, call, fight))


def _held_post(call: Call, fight: Fight) -> Post:
    voice = call.voice
    buttons = (
        Button(voice.label("button-retry"), action("retry", fight.id), "primary"),
        Button(voice.label("button-held"), action("held", fight.id)),
    )
    return Post(voice("waiting-opened", what=note("waiting-held"), where=_title(fight)), buttons)


def _last_words(call: Call) -> Iterator[Task]:
    for seat in last_words.owed(call):
        if seat.reachable:
            where = note("waiting-fighter", who=Who(seat.name), fight=_title(seat.fight))
            show = partial(last_words.speak, call, seat.id)
            yield Task(f"words.{seat.id}", note("waiting-last-words"), where, show, urgency=Urgency.CAN_WAIT)


def _approvals(call: Call) -> Iterator[Task]:
    for character in approvals.awaiting(call):
        where = note("approval-where", name=character.name, campaign=character.campaign.name)
        show = partial(approvals.card, character, call.language_for(call.user_id, character.campaign))
        yield Task(f"approval.{character.id}", note("approval-waiting"), where, show, urgency=Urgency.CAN_WAIT)


def _invitations(call: Call) -> Iterator[Task]:
    """As in the channel, an invitation names no fighter, since the fight may hide them."""
    offered = select(Seat.fight_id).filter_by(user_id=call.user_id, consent=ASKED, in_server=True)
    for fight in call.session.scalars(select(Fight).where(Fight.id.in_(offered), ~Fight.over).order_by(Fight.id)).all():
        what = note("waiting-invited")
        show = partial(_invitation, call, what, _title(fight), fight.campaign.guild_id, fight.channel_id)
        yield Task(f"seat.{fight.id}", what, _title(fight), show, urgency=Urgency.INVITATION)
    appointed = select(Campaign).join(GameMaster).filter_by(user_id=call.user_id, consent=ASKED, in_server=True)
    for campaign in call.session.scalars(appointed.order_by(Campaign.id)).all():
        if not disposal.is_discarded(campaign):
            what, where = note("waiting-invited-gm"), note("as-is", text=campaign.name)
            show = partial(_invitation, call, what, where, campaign.guild_id, campaign.channel_id)
            yield Task(f"gm.{campaign.id}", what, where, show, urgency=Urgency.INVITATION)


def _invitation(call: Call, what: Note, where: Note, guild_id: int, channel_id: int) -> Post:
    """It is accepted in the server, which shows that its taker is a member."""
    voice = call.voice
    link = Button(voice.label("button-channel"), f"https://discord.com/channels/{guild_id}/{channel_id}", "link")
    return Post(lines(voice("waiting-opened", what=what, where=where), voice("waiting-invited-hint")), (link,))
