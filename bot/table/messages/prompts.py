"""The DMs that ask a player for an order."""

from collections.abc import Sequence

from bot.narrative.voice import Voice
from bot.store.models import Seat
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight import consent, default_orders, timers
from bot.table.fight.context import MAX_MISSES, FightContext
from bot.table.fight.lookup import of_round
from bot.table.messages import boards, briefings, planned, practice_tips, recaps, shared_orders, squad_prompts
from bot.table.messages.squad_prompts import has_example
from rules.battle import Declaration, Viewer
from rules.events import Event
from rules.missions import aftermath, tasks
from rules.notes import Refusal
from rules.system import provides


def last_order(context: FightContext, seat: Seat) -> Declaration | None:
    return None if seat.last_order is None else context.game.orders.validate_python(seat.last_order)


def form_button(context: FightContext, seat: Seat, voice: Voice, key: str = "button-form") -> Button:
    return Button(voice.label(key), action("form", context.round.id, seat.id), "primary")


def form_buttons(context: FightContext, seat: Seat, voice: Voice, key: str = "button-form") -> tuple[Button, ...]:
    """The button, if the game has a form."""
    return (form_button(context, seat, voice, key),) if provides(context.game, "form") else ()


def prompt(context: FightContext, seat: Seat, voice: Voice, story: Sequence[Event] | None = None) -> Post:
    """`story` is the last round's, for a caller who has read it already."""
    story = recaps.last_story(context) if story is None else story
    shared = shared_orders.shown_to(context, seat)
    hint = planned.in_prompt(context, seat, voice) or _hint(context, seat, voice)
    buttons = list(hint.buttons)
    if shared:
        buttons += shared_orders.odds_buttons(context, seat, voice)
    practice, challenge = context.fight.practice, context.fight.challenge
    if challenge:
        buttons.append(Button(voice.label("button-duel-give-up"), action("duel-give-up", context.fight.id)))
    elif practice:
        buttons.append(Button(voice.label("button-practice-end"), action("dismiss", context.fight.id)))
    else:
        buttons.append(Button(voice.label("button-channel"), _channel_link(context), "link"))
    return Post(
        paragraphs(
            lines(
                voice("prompt", heading=context.heading(seat)),
                # In a practice duel the report is the message just above.
                "" if practice else recaps.recap(context.game, seat.name, story, voice),
                voice.lines(briefings.briefing(context, seat, shared)),
            ),
            lines(
                boards.objectives(context, Viewer(frozenset({seat.name})), voice),
                voice.lines(tasks.hints(context.battle, seat.name)),
            ),
            practice_tips.lesson(context, voice) if practice and not challenge else "",
            lines(hint.text, timers.clock(context, voice), *if_silent(context, seat, voice)),
        ),
        tuple(buttons),
        hint.selects,
    )


def _hint(context: FightContext, seat: Seat, voice: Voice) -> Post:
    """How to give the order."""
    game, battle = context.game, context.battle
    form = form_buttons(context, seat, voice)
    sealed, last, targets = context.order_of(seat), last_order(context, seat), battle.targets(seat.name)
    if sealed is not None:
        return Post(voice("order-stands", order=game.words(sealed)), form)
    if battle.aftermath:
        return Post(voice("field-prompt", errands=int(provides(game, "errands"))), form)
    if last is not None and game.is_legal(last, battle, seat.name):
        again = Button(voice.label("button-again"), action("again", context.round.id, seat.id))
        return Post(voice("prompt-last", order=game.words(last)), (*form, again))
    if targets and not battle[seat.name].parting and has_example(game, voice):
        example = voice.label(f"{game.key}-example", target=targets[0].who)
        return Post(voice("prompt-example" if form else "prompt-example-typed", example=example), form)
    return Post(voice("prompt-hint" if form else "prompt-hint-typed"), form)


def if_silent(context: FightContext, seat: Seat, voice: Voice) -> list[str]:
    if seat.misses >= MAX_MISSES:
        return [voice("prompt-absent")]
    if context.battle.aftermath:
        return []
    if context.round.deadline is None or context.options.on_timeout == "wait" or context.has_declared(seat):
        return []
    return [voice("prompt-if-silent", order=context.game.words(default_orders.default_order(context, seat)[0]))]


def send_all(context: FightContext) -> None:
    """Whoever is away is left in peace."""
    story = recaps.last_story(context)
    for seat in context.players:
        if seat.back_at is None:
            send(context, seat, story)
    if not aftermath.is_at_peace(context.battle):
        squad_prompts.send(context)


def _channel_link(context: FightContext) -> str:
    return f"https://discord.com/channels/{context.campaign.guild_id}/{context.fight.channel_id}"


def send(context: FightContext, seat: Seat, story: Sequence[Event] | None = None) -> None:
    if seat.user_id and seat.reachable:
        context.tx.whisper(seat.user_id, prompt(context, seat, context.voice_for(seat.user_id), story), context.fight)


def resend(call: Call, round_id: int) -> Post:
    """The board's button. Orders are taken only in DMs, so it sends the prompt there again. It accepts a seat too."""
    context, played = of_round(call, round_id)
    if played is not context.round or not context.is_open:
        raise Refusal("round-expired", round=played.number)
    seats = [seat for seat in context.acting if seat.user_id == call.user_id]
    if not seats and context.squad and access.is_gm(call, context.campaign):
        consent.take_gm_part(call, context.campaign)
        return squad_prompts.squad_prompt(context, call.voice)
    if not seats:
        raise Refusal("not-in-fight")
    call.player.dms_closed = False
    for seat in seats:
        if call.caller.guild_id == context.campaign.guild_id:
            consent.assign(call, seat, call.user_id)
        seat.misses = 0
        send(context, seat)
    return Post(call.voice("prompt-sent"))
