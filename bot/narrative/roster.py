"""The state under a round's story: those who are still in the fight, and those whom the round took out of it."""

from typing import Any

from bot.narrative.markup import escape
from bot.narrative.voice import Voice
from rules.battle import TABLE, Battle, Fighter
from rules.missions import views
from rules.system import Game

# The nearest that emoji come to the colours of `bot.pictures.canvas`, in the same order.
_SIDE_COLOURS = "🟦🟧🟩🟥🟨🟪"
# In a fight of more than this, each fighter is shown at a glance and in small print, and those alike share a line.
_SHOWN_IN_FULL = 4
_SMALL = "-# "


def side_numbers(battle: Battle[Any]) -> dict[str, int]:
    """They pick the sides' order and colours. An unseen side has none, and moves nobody's when it is seen.

    A mission's enemies are on the field before its party, so the side with the first public objective leads.
    """
    order = {name: place for place, name in enumerate(battle.sighted)}
    seen = sorted(battle.seen_by(TABLE), key=lambda fighter: order.get(fighter.name, len(order)))
    leading = next((each.side for each in views.visible(battle, TABLE).values()), None)
    sides = sorted(dict.fromkeys(fighter.side for fighter in seen), key=lambda side: side != leading)
    return {side: number for number, side in enumerate(sides)}


def side_colour(number: int) -> str:
    return _SIDE_COLOURS[number % len(_SIDE_COLOURS)]


def remaining(reported: Battle[Any] | None, after: Battle[Any]) -> list[Fighter]:
    """Those in the fight, and those whose fate has changed since the state that was last `reported`.

    On an open field it is the fallen who matter, so all are shown.
    """
    earlier = {fighter.name: fighter.status for fighter in reported.seen_by(TABLE)} if reported else {}
    return [
        fighter
        for fighter in after.seen_by(TABLE)
        if fighter.in_fight or fighter.status != earlier.get(fighter.name) or after.aftermath
    ]


def roster(game: Game, reported: Battle[Any] | None, after: Battle[Any], voice: Voice) -> str:
    shown, crowded = remaining(reported, after), len(after.seen_by(TABLE)) > _SHOWN_IN_FULL
    lines = []
    for side, number in side_numbers(after).items():
        if members := [fighter for fighter in shown if fighter.side == side]:
            lines.append(f"{side_colour(number)} {voice('report-side', side=side)}")
            if crowded:
                lines += _at_a_glance(game, after, members, voice)
            else:
                lines += (voice.lines(game.view(after, fighter.name, TABLE)) for fighter in members)
    lines += map(voice.say, game.scenery(after, TABLE))
    return "\n".join(_small(each) if crowded else each for each in lines)


def _small(entry: str) -> str:
    """As one line of small print, with the details that stood under it."""
    return _SMALL + " · ".join(line.removeprefix(_SMALL) for line in entry.split("\n"))


def _at_a_glance(game: Game, battle: Battle[Any], members: list[Fighter], voice: Voice) -> list[str]:
    # By what is said before the name and after it, and by whose line it is if it cannot be shared.
    names: dict[tuple[str, str, str], list[str]] = {}
    for fighter in members:
        said = voice.lines(game.glance(battle, fighter.name, TABLE))
        # The space keeps a short name from being found inside a word or an emoji.
        head, name, tail = said.partition(f" {escape(fighter.name)}")
        # Words for a wound or a fate agree with one fighter.
        is_alone = not name or not fighter.in_fight or game.figure(battle, fighter.name).marks
        names.setdefault((head, tail, fighter.name if is_alone else ""), []).append(name)
    return [f"{head}{_run_together(alike)}{tail}" for (head, tail, _), alike in names.items()]


def _run_together(names: list[str]) -> str:
    """Goblin 1 and Goblin 2 are "Goblin 1, 2"."""
    written, last_stem = [], None
    for name in names:
        stem, _, number = name.rpartition(" ")
        family = stem if stem and number.isdecimal() else None
        written.append(f" {number}" if family and family == last_stem else name)
        last_stem = family
    return ",".join(written)
