"""The DMs that ask for orders: a player's, the GM's for their squad, and reminders."""

from typing import Any

from bot.narrative.voice import Voice
from bot.store.models import Seat
from bot.table import campaigns, lessons, silence, timers
from bot.table.posts import MENU_LIMIT, Button, Option, Post, Select, action, lines, paragraphs
from bot.table.scene import MAX_MISSES, Scene, of_round
from bot.table.table import Call
from rules.battle import GM
from rules.notes import Refusal, Who, note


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
            lines(hint, clock(scene, voice), *_if_silent(scene, seat, voice)),
        ),
        tuple(buttons),
    )


def clock(scene: Scene, voice: Voice) -> str:
    played = scene.round
    if scene.fight.paused:
        return voice("clock-paused")
    if played.closes_at and scene.awaited:
        return voice("clock-deadline", at=timers.stamp(played.closes_at))
    if played.closes_at:
        return voice("clock-grace", at=timers.stamp(min(played.closes_at, played.deadline or played.closes_at)))
    return voice("clock-deadline", at=timers.stamp(played.deadline)) if played.deadline else ""


def _if_silent(scene: Scene, seat: Seat, voice: Voice) -> list[str]:
    if seat.misses >= MAX_MISSES:
        return [voice("prompt-absent")]
    if scene.round.deadline is None or scene.customs.on_timeout == "wait" or scene.has_declared(seat):
        return []
    return [voice("prompt-if-silent", order=scene.game.words(silence.default_order(scene, seat)[0]))]


def squad_line(scene: Scene, seat: Seat, voice: Voice) -> str:
    number = next(number for number, name in scene.squad_numbers.items() if name == seat.name)
    state, *details = scene.game.view(scene.battle, seat.name, GM)
    return lines(
        voice("squad-line", number=number, state=state, hidden=int(scene.battle[seat.name].hidden)),
        voice.lines(details),
    )


def squad_orders(scene: Scene, voice: Voice) -> list[str]:
    """What the squad will do as things stand, one line for all who do the same."""
    groups: dict[tuple[str, str], list[Who]] = {}
    for seat in scene.squad:
        if seat.temperament and not scene.has_declared(seat):
            alone = voice.label("decides-alone", temperament=note(f"temperament-{seat.temperament}"))
            groups.setdefault((alone, "new"), []).append(Who(seat.name))
            continue
        order, source = (
            (scene.order_of(seat), "new") if scene.has_declared(seat) else silence.default_order(scene, seat)
        )
        if source == "standing" and order != silence.standing_order(scene, seat):
            source = "bent"
        groups.setdefault((voice.plain(scene.game.words(order)), source), []).append(Who(seat.name))
    return [
        voice("squad-order", names=tuple(names), order=words, source=source)
        for (words, source), names in groups.items()
    ]


def squad_prompt(scene: Scene, voice: Voice) -> Post:
    squad, played = scene.squad, scene.round
    numbered = {number: foe for number, foe in scene.battle.enemies(squad[0].name).items() if foe.in_fight}
    targets = [
        voice("brief-target", number=number, state=scene.game.view(scene.battle, foe.name, GM)[0], details="", more=0)
        for number, foe in numbered.items()
    ]
    example = voice.label(
        f"{scene.game.key}-example", target=next(iter(numbered.values()), scene.battle[squad[0].name]).who
    )
    members = tuple(Option(seat.name, str(seat.id)) for seat in squad[:MENU_LIMIT])
    return Post(
        paragraphs(
            lines(voice("prompt", heading=scene.heading(None)), *(squad_line(scene, seat, voice) for seat in squad)),
            lines(voice("brief-targets"), *targets),
            lines(*squad_orders(scene, voice)),
            lines(
                voice("squad-hint", example=example, waiting=int(scene.awaits_gm or not scene.awaited)),
                clock(scene, voice),
            ),
        ),
        (Button(voice.label("button-keep"), action("keep", played.id), "success"),),
        (Select(voice.label("squad-form"), action("form", played.id), members),),
    )


def send_squad(scene: Scene) -> None:
    for user_id, voice in scene.gms if scene.squad else ():
        scene.tx.whisper(user_id, squad_prompt(scene, voice), scene.fight)


def send_all(scene: Scene) -> None:
    for seat in scene.players:
        send(scene, seat)
    send_squad(scene)


def remind(scene: Scene) -> None:
    late: list[tuple[int, Seat | None]] = [(seat.user_id, seat) for seat in scene.awaited if seat.user_id]
    late += [(user_id, None) for user_id, _ in scene.gms if scene.awaits_gm]
    for user_id, seat in late:
        voice = scene.voice_for(user_id)
        text = lines(
            voice("reminder", heading=scene.heading(seat)),
            clock(scene, voice),
            *(_if_silent(scene, seat, voice) if seat else ()),
        )
        scene.tx.whisper(user_id, Post(text, (form_button(scene, seat, voice),) if seat else ()), scene.fight)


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
    if not seats and scene.squad and campaigns.is_gm(call, scene.campaign):
        return squad_prompt(scene, call.voice)
    if not seats:
        raise Refusal("not-in-fight")
    call.player.dms_closed = False
    for seat in seats:
        seat.misses = 0
        send(scene, seat)
    return Post(call.voice("prompt-sent"))
