"""Catalogue spells in a round: which a mage knows, and those that are no attacks."""

from collections.abc import Sequence
from dataclasses import replace

from rules.aerial.model.battle import STEPS, AerialBattle, Distance
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Cast, Order
from rules.aerial.model.spell import Spell
from rules.events import Chronicle
from rules.notes import Fact, Who, note
from rules.questions import Answer, Question


def known_spells(mage: Mage, sky: AerialBattle) -> dict[str, Spell]:
    """An orb may still list a spell that has left the catalogue. Nobody can cast that one."""
    return {key: sky.spells[key] for key in mage.orb.spells if key in sky.spells}


def cast_of(key: str, sky: AerialBattle, target: str = "", energy: int = 0, others: Sequence[str] = ()) -> Cast:
    """A cast at this round's cost. Only a variable spell takes the energy given."""
    spell = sky.spells[key]
    energy = energy if spell.variable and energy else spell.cost
    cast = Cast(spell=key, energy=energy, name=spell.name, variable=spell.variable, for_allies=spell.for_allies)
    return replace(cast, target=target, others=tuple(others)) if spell.takes_target else cast


def spells_of(order: Order, sky: AerialBattle) -> list[Spell]:
    """Each spell once, however often it is cast."""
    return [sky.spells[key] for key in dict.fromkeys(cast.spell for cast in order.casts)] if order.casts else []


def can_name(mage: Mage, spell: Spell, other: Mage) -> bool:
    """Whether a cast may name this fighter. An attack may be aimed at a friend, as artillery may."""
    if other.hidden or other.name == mage.name:
        return False
    if spell.on_others and spell.for_allies != (other.side == mage.side):
        return False
    return other.status == "falling" and other.catchable if spell.catches and spell.on_others else other.in_fight


def spell_targets(mage: Mage, spell: Spell, sky: AerialBattle) -> list[Mage]:
    """Those to offer as its targets: allies for a spell that helps them, and otherwise enemies."""
    if not spell.for_allies:
        return sky.targets(mage.name) if spell.takes_target else []
    return [
        ally
        for ally in sky.fighters
        if can_name(mage, spell, ally) and (ally.in_fight or reaches(spell, sky.distance(mage.name, ally.name)))
    ]


def reaches(spell: Spell, distance: Distance) -> bool:
    return STEPS.index(distance) <= STEPS.index(spell.range)


def cast_facts(cast: Cast) -> dict[str, Fact]:
    facts: dict[str, Fact] = {"spell": cast.name or cast.spell, "aimed": int(bool(cast.target))}
    return facts | ({"target": Who(cast.target)} if cast.target else {})


def announce_casts(mage: Mage, order: Order, sky: AerialBattle, chronicle: Chronicle) -> None:
    """A spell that is put on others is told once the distances are known."""
    for number, cast in enumerate(order.casts, 1):
        spell = sky.spells[cast.spell]
        for place, target in enumerate(cast.targets or ("",)):
            what = cast_facts(replace(cast, target=target))
            if not (spell.dice or spell.on_others):
                chronicle.tell("aerial-casts-at" if target else "aerial-casts", who=mage.who, **what)
            if spell.gm_resolves:
                key = f"{mage.name}/spell/{number}" + (f"/{place + 1}" if place else "")
                chronicle.ask(_question(key, mage, spell, what))


def _question(key: str, mage: Mage, spell: Spell, what: dict[str, Fact]) -> Question:
    answers = tuple(
        Answer(each, note(f"answer-{each}"), note(f"aerial-judged-spell-{each}", who=mage.who, spell=spell.name))
        for each in ("works", "fails")
    )
    asked = note("aerial-question-spell", who=mage.who, text=spell.text or "", **what)
    return Question(key, asked, answers, private_to=mage.name if mage.hidden else None)
