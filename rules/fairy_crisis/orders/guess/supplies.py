"""The answers that a question of the grammar could have, likeliest first."""

from collections.abc import Iterator

from rules.fairy_crisis.mechanics.squad.belongings import has_fallen
from rules.fairy_crisis.orders.parse.clauses import INTERRUPTS, NAME_SEPARATOR, Clause, Word
from rules.fairy_crisis.orders.parse.scope import Scope
from rules.notes import Label, Note, Who, note

_MOST_VALUES = 12


def supplies(question: Note, clause: Clause, scope: Scope) -> list[tuple[Word, Note]]:
    """Each answer as a word for the clause, and as a player is offered it."""
    answers = list(_answers(question, clause, scope))[:_MOST_VALUES]
    return [(Word(role, value, 0, 0), note("as-is", text=shown)) for role, value, shown in answers]


def _answers(question: Note, clause: Clause, scope: Scope) -> Iterator[tuple[str, str, Who | Label | str]]:
    facts = dict(question.facts)
    if question.key in ("fc-ask-target", "fc-ask-whom"):
        yield from (("name", name, Who(name)) for name in _fighters(question, clause, scope))
    elif question.key == "fc-ask-body" and not clause.has("name"):
        bodies = (each for each in scope.field.fighters if has_fallen(each) and not each.hidden)
        yield from (("name", each.name, each.who) for each in bodies)
    elif question.key in ("fc-ask-ap", "fc-ask-mana") and not clause.has("number"):
        amounts = range(int(str(facts["most"])), int(str(facts.get("least", 1))) - 1, -1)
        yield from (("number", str(amount), str(amount)) for amount in amounts)
    elif question.key == "fc-ask-place" and not clause.has("place"):
        here = scope.field.place_of(scope.agent)
        yield from (("place", place, place) for place in scope.field.places if place != here)
    elif question.key in ("fc-ask-item", "fc-ask-spell") and not clause.has("item", "spell"):
        things = facts["things"]
        for role, known in (("item", scope.kit.items), ("spell", scope.kit.spells)):
            for key, thing in known.items():
                if isinstance(things, tuple) and thing.name in things:
                    yield role, key, thing.name


def mates(scope: Scope) -> list[str]:
    """The squad mates who can be helped or interrupted."""
    own = (each for each in scope.field.fighters if each.side == scope.agent.side and each.in_fight and not each.hidden)
    return [each.name for each in own if each.name != scope.agent.name]


def _fighters(question: Note, clause: Clause, scope: Scope) -> list[str]:
    field, agent = scope.field, scope.agent
    for word in clause.words:
        if word.role == "names":
            return word.value.split(NAME_SEPARATOR)
    has_mate = any(map(scope.is_mate, clause.words))
    if question.key == "fc-ask-whom" and not (has_mate and clause.verb in INTERRUPTS):
        if clause.has("name") or not clause.words:
            return []
        return _mentioned_first(mates(scope), clause)
    foes = sorted(field.targets(agent.name), key=lambda foe: field.metres_between(agent, foe))
    return _mentioned_first([foe.name for foe in foes], clause)


def _mentioned_first(names: list[str], clause: Clause) -> list[str]:
    """Whoever the text speaks of elsewhere is the likeliest to be meant."""
    typed = clause.typed.casefold()
    return sorted(names, key=lambda name: not any(word[:5] in typed for word in name.casefold().split() if word[2:]))
