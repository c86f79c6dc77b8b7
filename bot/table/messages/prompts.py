"""The DMs that ask a player for an order, and remind them of it."""

from typing import Any

from bot.narrative.voice import Voice
from bot.store.models import Seat
from bot.table import campaigns, consent, lessons, silence, squad_prompts, timers
from bot.table.posts import Button, Post, action, lines, paragraphs
from bot.table.scene import MAX_MISSES, Scene
from bot.table.scenes import of_round
from bot.table.table import Call
from rules.notes import Refusal


def last_order(scene: Scene, seat: Seat) -> Any:
    return None if seat.last_order is None else scene.game.orders.validate_python(seat.last_order)


def form_button(scene: Scene, seat: Seat, voice: Voice, key: str = "button-form") -> Button:
    return Button(voice.label(key), action("form", scene.round.id, seat.id), "primary")


def prompt(scene: Scene, seat: Seat, voice: Voice) -> Post:
    game, battle = scene.game, scene.battle
    buttons = [form_button(scene, seat, voice)]
    sealed, last, targets = scene.order_of(seat), last_order(scene, seat), battle.targets(seat.name)
    hint = voice("prompt-hint")
    if sealed is not None:
        hint = voice("order-stands", order=game.words(sealed))
    elif last is not None and game.is_legal(last, battle, seat.name):
        hint = voice("prompt-last", order=game.words(last))
        buttons.append(Button(voice.label("button-again"), action("again", scene.round.id, seat.id)))
    elif targets and not battle[seat.name].parting:
        hint = voice("prompt-example", example=voice.label(f"{game.key}-example", target=targets[0].who))
    if practice := scene.fight.practice:
        buttons.append(Button(voice.label("button-practice-end"), action("dismiss", scene.fight.id)))
    else:
        buttons.append(Button(voice.label("button-channel"), _channel_link(scene), "link"))
    return Post(
        paragraphs(
            lines(
                voice("prompt", heading=scene.heading(seat)),
                voice.lines(game.briefing(battle, seat.name)),
            ),
            lessons.lesson(scene, voice) if practice else "",
            lines(hint, timers.clock(scene, voice), *_if_silent(scene, seat, voice)),
        ),
        tuple(buttons),
    )


def _if_silent(scene: Scene, seat: Seat, voice: Voice) -> list[str]:
    if seat.misses >= MAX_MISSES:
        return [voice("prompt-absent")]
    if scene.round.deadline is None or scene.customs.on_timeout == "wait" or scene.has_declared(seat):
        return []
    return [voice("prompt-if-silent", order=scene.game.words(silence.default_order(scene, seat)[0]))]


def send_all(scene: Scene) -> None:
    for seat in scene.players:
        send(scene, seat)
    squad_prompts.send(scene)


def remind(scene: Scene) -> None:
    late: list[tuple[int, Seat | None]] = [
        (seat.user_id, seat) for seat in scene.awaited if seat.user_id and seat.reachable
    ]
    late += [(user_id, None) for user_id, _ in scene.gms if scene.awaits_gm]
    for user_id, seat in late:
        voice = scene.voice_for(user_id)
        text = lines(
            voice("reminder", heading=scene.heading(seat)),
            timers.clock(scene, voice),
            *(_if_silent(scene, seat, voice) if seat else ()),
        )
        scene.tx.whisper(user_id, Post(text, (form_button(scene, seat, voice),) if seat else ()), scene.fight)


def _channel_link(scene: Scene) -> str:
    return f"https://discord.com/channels/{scene.campaign.guild_id}/{scene.fight.channel_id}"


def send(scene: Scene, seat: Seat) -> None:
    if seat.user_id and seat.reachable:
        scene.tx.whisper(seat.user_id, prompt(scene, seat, scene.voice_for(seat.user_id)), scene.fight)


def resend(call: Call, round_id: int) -> Post:
    """The board's button. Orders are taken only in DMs, so it sends the prompt there again. It accepts a seat too."""
    scene, played = of_round(call, round_id)
    if played is not scene.round or not scene.is_open:
        raise Refusal("round-expired", round=played.number)
    seats = [seat for seat in scene.acting if seat.user_id == call.user_id]
    if not seats and scene.squad and campaigns.is_gm(call, scene.campaign):
        consent.take_gm_part(call, scene.campaign)
        return squad_prompts.squad_prompt(scene, call.voice)
    if not seats:
        raise Refusal("not-in-fight")
    call.player.dms_closed = False
    for seat in seats:
        if call.caller.guild_id == scene.campaign.guild_id:
            consent.assign(call, seat, call.user_id)
        seat.misses = 0
        send(scene, seat)
    return Post(call.voice("prompt-sent"))
