"""Catalogue spells in a round: which a mage knows, and those that are no attacks."""

from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Cast, Order
from rules.aerial.model.spell import Spell
from rules.events import Chronicle
from rules.notes import Fact, Who, note
from rules.questions import Answer, Question


def known_spells(mage: Mage, sky: AerialBattle) -> dict[str, Spell]:
    """An orb may still list a spell that has left the catalogue. Nobody can cast that one."""
    return {key: sky.spells[key] for key in mage.orb.spells if key in sky.spells}


def cast_of(key: str, sky: AerialBattle, target: str = "") -> Cast:
    """A cast at this round's cost."""
    spell = sky.spells[key]
    return Cast(spell=key, target=target if spell.takes_target else "", energy=spell.cost, name=spell.name)


def spells_of(order: Order, sky: AerialBattle) -> list[Spell]:
    """Each spell once, however often it is cast."""
    return [sky.spells[key] for key in dict.fromkeys(cast.spell for cast in order.casts)] if order.casts else []


def cast_facts(cast: Cast) -> dict[str, Fact]:
    facts: dict[str, Fact] = {"spell": cast.name or cast.spell, "aimed": int(bool(cast.target))}
    return facts | ({"target": Who(cast.target)} if cast.target else {})


def announce_casts(mage: Mage, order: Order, sky: AerialBattle, chronicle: Chronicle) -> None:
    for number, cast in enumerate(order.casts, 1):
        spell, what = sky.spells[cast.spell], cast_facts(cast)
        if not spell.dice:
            chronicle.tell("aerial-casts-at" if cast.target else "aerial-casts", who=mage.who, **what)
        if spell.gm_resolves:
            answers = tuple(
                Answer(key, note(f"answer-{key}"), note(f"aerial-judged-spell-{key}", who=mage.who, spell=spell.name))
                for key in ("works", "fails")
            )
            asked = note("aerial-question-spell", who=mage.who, text=spell.text or "", **what)
            private_to = mage.name if mage.hidden else None
            chronicle.ask(Question(f"{mage.name}/spell/{number}", asked, answers, private_to=private_to))
