"""The DM that asks a player for an order."""

from typing import Any

from bot.narrative.voice import Voice
from bot.store.models import Seat
from bot.table.posts import Button, Post, action, lines, paragraphs
from bot.table.scene import Scene, of_round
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
    return Post(
        paragraphs(
            lines(
                voice("prompt", heading=scene.heading(seat)),
                voice.lines(game.briefing(battle, seat.name)),
            ),
            hint,
        ),
        (*buttons, Button(voice.label("button-channel"), _channel_link(scene), "link")),
    )


def _channel_link(scene: Scene) -> str:
    return f"https://discord.com/channels/{scene.campaign.guild_id}/{scene.fight.channel_id}"


def send(scene: Scene, seat: Seat) -> None:
    if seat.user_id:
        scene.tx.whisper(seat.user_id, prompt(scene, seat, scene.voice_for(seat.user_id)), scene.fight)


def resend(call: Call, round_id: int) -> Post:
    """The board's button. Orders are taken only in DMs, so it sends the prompt there again."""
    scene, played = of_round(call, round_id)
    if played is not scene.round or not scene.is_open:
        raise Refusal("round-expired", round=played.number)
    seats = [seat for seat in scene.acting if seat.user_id == call.user_id]
    if not seats:
        raise Refusal("not-in-fight")
    call.player.dms_closed = False
    for seat in seats:
        send(scene, seat)
    return Post(call.voice("prompt-sent"))
