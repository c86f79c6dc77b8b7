"""The DM that asks a GM for the orders of their squad."""

from collections.abc import Iterator

from bot.narrative.voice import Voice
from bot.store.models import Seat
from bot.table import silence, timers
from bot.table.posts import MENU_LIMIT, Button, Option, Post, Select, action, lines, paragraphs
from bot.table.scene import Scene
from rules.battle import GM
from rules.notes import Who, note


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


def _targets(scene: Scene, voice: Voice) -> Iterator[str]:
    """A target's number is counted among one side's enemies, so each side of the squad has a list of its own."""
    battle = scene.battle
    sides: dict[str, list[Who]] = {}
    for seat in scene.squad:
        sides.setdefault(battle[seat.name].side, []).append(Who(seat.name))
    for members in sides.values():
        yield lines(
            voice("brief-targets") if len(sides) == 1 else voice("squad-targets-of", names=tuple(members)),
            *(
                voice("brief-target", number=number, state=scene.game.view(battle, foe.name, GM)[0], details="", more=0)
                for number, foe in battle.enemies(members[0].name).items()
                if foe.in_fight
            ),
        )


def squad_prompt(scene: Scene, voice: Voice) -> Post:
    squad, played = scene.squad, scene.round
    foes = scene.battle.targets(squad[0].name)
    example = voice.label(f"{scene.game.key}-example", target=foes[0].who if foes else Who(squad[0].name))
    members = tuple(Option(seat.name, str(seat.id)) for seat in squad[:MENU_LIMIT])
    return Post(
        paragraphs(
            lines(voice("prompt", heading=scene.heading(None)), *(squad_line(scene, seat, voice) for seat in squad)),
            *_targets(scene, voice),
            lines(*squad_orders(scene, voice)),
            lines(
                voice("squad-hint", example=example, waiting=int(scene.awaits_gm or not scene.awaited)),
                timers.clock(scene, voice),
            ),
        ),
        (Button(voice.label("button-keep"), action("keep", played.id), "success"),),
        (Select(voice.label("squad-form"), action("form", played.id), members),),
    )


def send(scene: Scene) -> None:
    for user_id, voice in scene.gms if scene.squad else ():
        scene.tx.whisper(user_id, squad_prompt(scene, voice), scene.fight)
