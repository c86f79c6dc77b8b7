"""Asking the GM whether a character keeps a spell of their own making."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from rules.copying import replace
from rules.editing.limits import MAX_LIST
from rules.events import Chronicle
from rules.fairy_crisis.mechanics.spells.weaving import composed
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import MAX_SPELLS, Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Spell
from rules.names import identity
from rules.notes import Label, Refusal, note
from rules.questions import Answer, Question, Treatment

_SPELLS = TypeAdapter(Spell)


def ask_about_inventions(field: FairyBattle, turns: Sequence[Turn], chronicle: Chronicle) -> FairyBattle:
    """Once a fight for each spell, when it is first woven. The round does not wait for the answer."""
    for turn in turns:
        for action in (each for each in turn.done if each.verb == "weave" and each.elements):
            agent, spell = field[turn.start.name], composed(field, action.elements, action.text)
            if agent.status == "dead" or spell.key in agent.invented or _knows(agent, spell):
                continue
            names = {element.key: element.name for element in field.elements}
            chronicle.ask(_question(agent, spell, tuple(names[key] for key in action.elements)))
            field = field.changed(replace(agent, invented=(*agent.invented, spell.key)[-MAX_LIST:]))
    return field


def _knows(agent: Agent, spell: Spell) -> bool:
    """By its key, or as the same spell under another name."""
    return any(each.key == spell.key or replace(each, key=spell.key, name=spell.name) == spell for each in agent.spells)


def _question(agent: Agent, spell: Spell, elements: tuple[Label, ...]) -> Question:
    who, item = agent.who, spell.name
    # The answer carries the whole spell, since the elements may have been edited by the time that it is given.
    learning = Treatment(agent.name, "learn", _SPELLS.dump_json(spell, exclude_defaults=True).decode())
    asked = note(
        "fc-question-keep",
        who=who,
        item=item,
        elements=elements,
        performance=spell.performance,
        mana=spell.mana,
        upkeep=spell.upkeep,
    )
    answers = (
        Answer("keeps", note("fc-answer-keeps"), note("fc-judged-keeps", who=who, item=item), learning),
        Answer("forgets", note("fc-answer-forgets"), note("fc-judged-forgets", who=who, item=item)),
    )
    return Question(f"{agent.name}/keep/{spell.key}", asked, answers, private_to=agent.name)


def learnt(agent: Agent, written: str) -> Agent:
    """With the spell that an answer carries."""
    spell = _SPELLS.validate_json(written)
    if _knows(agent, spell):
        return agent
    if len(agent.spells) >= MAX_SPELLS:
        raise Refusal("fc-gm-spells-full", who=agent.who, most=MAX_SPELLS)
    if any(identity(spell.name.en) in map(identity, (each.name.en, each.name.ru)) for each in agent.spells):
        raise Refusal("fc-gm-has-already", name=spell.name)
    return replace(agent, spells=(*agent.spells, spell))
