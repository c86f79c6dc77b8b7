"""Clauses that scout, hand things over, grapple or keep overwatch. Each reader takes the words that it understands."""

from collections.abc import Callable
from dataclasses import replace

from rules.fairy_crisis.mechanics.squad.belongings import has_fallen
from rules.fairy_crisis.mechanics.squad.grappling import held_by
from rules.fairy_crisis.model.order import Action
from rules.fairy_crisis.orders.parse.clauses import TARGETS, Clause
from rules.fairy_crisis.orders.parse.scope import AT, Scope
from rules.notes import Unclear, Who

_ANY_LEAD = (*AT, "with", "from")


def look(scope: Scope, clause: Clause) -> None:
    """A look covers all that is near, so a place can only be one of those."""
    place, field = clause.take("place", leads=AT), scope.field
    moves = any(action.place for action in scope.actions)
    if place and not moves and field.metres_to(scope.agent, place.value) > field.tables.look_range:
        raise Unclear("fc-ask-look-far", place=place.value, range=field.tables.look_range)
    scope.add(Action("look"))


def _takes_mine(scope: Scope, clause: Clause) -> bool:
    word = clause.take("item", leads=AT)
    if word is None:
        return False
    known = (each.item for each in scope.field.charges if each.known_to(scope.agent))
    if word.value not in ("mine", *(item.key for item in (*known, *scope.kit.items.values()) if item.kind == "mine")):
        clause.ask("fc-ask-unknown")
    return True


def disarm(scope: Scope, clause: Clause) -> None:
    _takes_mine(scope, clause)
    clause.take("it")
    place = clause.take("place", leads=("", "at", "from"))
    scope.add(Action("disarm", place=place.value if place else ""))


def avoid(scope: Scope, clause: Clause) -> None:
    # «Обхожу мост» asks for another route.
    if not _takes_mine(scope, clause):
        clause.ask("fc-ask-unknown")
    goals = [word for word in clause.words if word.role == "via" or (word.role, word.lead) == ("place", "to")]
    if not goals:
        clause.take("place", leads=("at", "from"))
    scope.add(Action("avoid"))


def _amount(clause: Clause) -> int:
    word = clause.take("number", "count")
    if word and (word.unit in ("ap", "mana") or not int(word.value)):
        clause.ask("fc-ask-unknown")
    return int(word.value) if word else 0


def give(scope: Scope, clause: Clause) -> None:
    thing = scope.thing(clause)
    if thing is None and clause.take("weapon", "gun") and scope.kit.hand:
        thing = scope.sole(clause, "item", [scope.kit.hand.key])
    if thing is None:
        # «Достаю аптечку и отдаю её Борису».
        if scope.last and clause.has("name"):
            clause.take("pronoun")
        thing = scope.sole(clause, "item", list(scope.kit.carried))
    if thing.role != "item":
        clause.ask("fc-ask-unknown")
    target = scope.friend(clause) or clause.ask("fc-ask-whom")
    scope.add(Action("give", target, thing.value, amount=_amount(clause), name=scope.label(thing)))


def _fallen(scope: Scope) -> list[str]:
    return [each.name for each in scope.field.fighters if has_fallen(each) and not each.hidden]


def _owner(scope: Scope, clause: Clause) -> str:
    """Who is searched or taken from: the one named, the one just searched or spoken of, or the only body there is."""
    clause.take("body", leads=_ANY_LEAD)
    word = clause.take(*TARGETS, leads=_ANY_LEAD)
    if word and word.role in ("name", "numbered"):
        return scope.fighter(word, clause, hostile=True)
    searched = [action.target for action in scope.actions if action.verb == "search"]
    fallen = _fallen(scope)
    bodies = searched[-1:] or [name for name in scope.named if name in fallen][-1:] or fallen
    if len(bodies) != 1:
        raise Unclear("fc-ask-body", names=tuple(map(Who, bodies)))
    return bodies[0]


def search(scope: Scope, clause: Clause) -> None:
    owner = _owner(scope, clause)
    scope.add(Action("search", owner))
    if clause.verb == "loot":
        scope.add(Action("take", owner))


def _bodies_with(scope: Scope, key: str) -> list[str]:
    return [name for name in _fallen(scope) if key in scope.kit.gear_of(name)]


def is_from_somebody(scope: Scope, clause: Clause) -> bool:
    """Whether what is taken comes from a fighter, and not from the ground or from one's own pack."""
    if not scope.field.revised:
        return False
    if clause.has("name", "numbered", "pronoun", "enemy", "body"):
        return True
    keys = [word.value for word in clause.words if word.role == "item"]
    has_searched = any(action.verb == "search" for action in scope.actions)
    if not keys:
        return has_searched or (clause.has("rest") and not scope.field.ground)
    is_lying = any(each.item.key == keys[0] for each in scope.field.ground)
    if has_searched and not is_lying:
        return True
    return keys[0] not in scope.kit.items and bool(_bodies_with(scope, keys[0]))


def take_from(scope: Scope, clause: Clause) -> None:
    # "Take the medkit to Boris" carries it to him.
    if any(word.role in TARGETS and word.lead in ("to", "at") for word in clause.words):
        clause.ask("fc-ask-unknown")
    thing = scope.thing(clause)
    if thing is None:
        clause.take("rest")
        scope.add(Action("take", _owner(scope, clause)))
        return
    if thing.role != "item":
        clause.ask("fc-ask-unknown")
    is_told = clause.has(*TARGETS, "body") or any(action.verb == "search" for action in scope.actions)
    holders = [] if is_told else _bodies_with(scope, thing.value)
    owner = holders[0] if len(holders) == 1 else _owner(scope, clause)
    scope.add(Action("take", owner, thing.value, amount=_amount(clause), name=scope.label(thing)))


def grapple(scope: Scope, clause: Clause) -> None:
    target = scope.foe(clause)
    # A squad mate is grabbed by an interrupt.
    if scope.field[target].side == scope.agent.side:
        clause.ask("ask-ambiguous")
    scope.add(Action("grapple", target))


def _takes_other(scope: Scope, clause: Clause, other: str) -> None:
    """The other one of a grapple may be named."""
    word = clause.take(*TARGETS, leads=_ANY_LEAD)
    if word and other and word.role in ("name", "numbered") and scope.fighter(word, clause, hostile=True) != other:
        clause.ask("ask-ambiguous")


def break_free(scope: Scope, clause: Clause) -> None:
    _takes_other(scope, clause, scope.agent.held_by)
    scope.add(Action("break_free"))


def let_go(scope: Scope, clause: Clause) -> None:
    held = held_by(scope.field, scope.agent.name)
    _takes_other(scope, clause, held.name if held else "")
    scope.add(Action("let_go"))


def watched(scope: Scope, clause: Clause, watch: Action) -> Action:
    """The overwatch with the place or the enemy that the clause names, if any."""
    if place := clause.take("place", leads=("", "at", "per", "with")):
        return replace(watch, place=place.value)
    if not clause.has(*TARGETS):
        return watch
    target = scope.foe(clause)
    # «Прикрываю Бориса» does not say what is watched.
    if scope.field[target].side == scope.agent.side:
        raise Unclear("fc-ask-watch", words=clause.quote)
    return replace(watch, target=target)


SQUAD_DEEDS: dict[str, Callable[[Scope, Clause], None]] = {
    **dict.fromkeys(("search", "loot"), search),
    **{each.__name__: each for each in (look, disarm, give, grapple, break_free, let_go)},
}
