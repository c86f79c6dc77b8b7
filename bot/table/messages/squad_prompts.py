"""The DM that asks a GM for the orders of their squad."""

from collections.abc import Iterator

from bot.narrative.voice import Voice
from bot.store.models import Seat
from bot.table.base.actions import action, menu_action
from bot.table.base.posts import MENU_LIMIT, Button, Option, Post, Select, lines, paragraphs
from bot.table.fight import default_orders, timers
from bot.table.fight.context import FightContext
from bot.table.messages import boards
from rules.battle import GM
from rules.games import is_added_by_hand
from rules.notes import Who, note
from rules.system import Game, provides


def has_example(game: Game, voice: Voice) -> bool:
    """Whether there is an example of an order. A game that was added by hand may keep its words anywhere."""
    return (Voice(voice.language) if is_added_by_hand(game) else voice).knows(f"{game.key}-example")


def squad_line(context: FightContext, seat: Seat, voice: Voice) -> str:
    number = next(number for number, name in context.squad_numbers.items() if name == seat.name)
    state, *details = context.game.view(context.battle, seat.name, GM)
    return lines(
        voice("squad-line", number=number, state=state, hidden=int(context.battle[seat.name].hidden)),
        voice.lines(details),
    )


def squad_orders(context: FightContext, voice: Voice) -> list[str]:
    """What the squad will do as things stand, one line for all who do the same."""
    groups: dict[tuple[str, str], list[Who]] = {}
    for seat in context.squad:
        if seat.temperament and not context.has_declared(seat):
            alone = voice.label("decides-alone", temperament=note(f"temperament-{seat.temperament}"))
            groups.setdefault((alone, "new"), []).append(Who(seat.name))
            continue
        order, source = (
            (context.sealed_order(seat), "new")
            if context.has_declared(seat)
            else default_orders.default_order(context, seat)
        )
        if source == "standing" and order != default_orders.standing_order(context, seat):
            source = "bent"
        groups.setdefault((voice.plain(context.game.words(order)), source), []).append(Who(seat.name))
    return [
        voice("squad-order", names=tuple(names), order=words, source=source)
        for (words, source), names in groups.items()
    ]


def _targets(context: FightContext, voice: Voice) -> Iterator[str]:
    """A target's number is counted among one side's enemies, so each side of the squad has a list of its own."""
    battle = context.battle
    sides: dict[str, list[Who]] = {}
    for seat in context.squad:
        sides.setdefault(battle[seat.name].side, []).append(Who(seat.name))
    for members in sides.values():
        if not battle.targets(members[0].name):
            continue
        yield lines(
            voice("brief-targets") if len(sides) == 1 else voice("squad-targets-of", names=tuple(members)),
            *(
                voice(
                    "brief-target", number=number, state=context.game.view(battle, foe.name, GM)[0], details="", more=0
                )
                for number, foe in battle.enemies(members[0].name).items()
                if foe.in_fight
            ),
        )


def squad_prompt(context: FightContext, voice: Voice) -> Post:
    squad, played = context.squad, context.round
    foes = context.battle.targets(squad[0].name)
    example = "…"
    if has_example(context.game, voice):
        example = voice.label(f"{context.game.key}-example", target=foes[0].who if foes else Who(squad[0].name))
    members = tuple(Option(seat.name, str(seat.id)) for seat in squad[:MENU_LIMIT])
    form = Select(voice.label("squad-form"), menu_action("form", played.id), members)
    return Post(
        paragraphs(
            lines(
                voice("prompt", heading=context.heading(None)), *(squad_line(context, seat, voice) for seat in squad)
            ),
            *_targets(context, voice),
            boards.objectives(context, GM, voice),
            lines(*squad_orders(context, voice)),
            lines(
                voice("squad-hint", example=example, waiting=int(context.awaits_gm or not context.awaited)),
                timers.clock(context, voice),
            ),
        ),
        (Button(voice.label("button-keep"), action("keep", played.id), "success"),),
        (form,) if provides(context.game, "form") else (),
    )


def send(context: FightContext) -> None:
    for user_id, voice in context.gms if context.squad else ():
        context.tx.whisper(user_id, squad_prompt(context, voice), context.fight)
