"""Clauses put together as one order. A word that no reader takes is asked about, never dropped."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from itertools import pairwise
from typing import Any

from rules.fairy_crisis.mechanics import action_points
from rules.fairy_crisis.mechanics.inventory import Kit
from rules.fairy_crisis.mechanics.squad.shift_fire import ANYBODY
from rules.fairy_crisis.model.order import MAX_INTERRUPTS, Interrupt, Order
from rules.fairy_crisis.orders.parse.actions import DEEDS
from rules.fairy_crisis.orders.parse.clauses import INTERRUPTS, LISTS, TARGETS, Clause, Word
from rules.fairy_crisis.orders.parse.interrupts import is_interrupt, read_interrupt
from rules.fairy_crisis.orders.parse.lexicon.free_text import Condition
from rules.fairy_crisis.orders.parse.ordinals import name_ordinals
from rules.fairy_crisis.orders.parse.prices import BRACKETED
from rules.fairy_crisis.orders.parse.scope import Scope, too_many
from rules.fairy_crisis.orders.parse.squad.senses import with_squad_senses
from rules.notes import Unclear

_FIXED: dict[str, tuple[str, Any]] = {
    "no_defence": ("defence", 0),
    "no_pool": ("self_interrupts", 0),
    "interrupts_first": ("priority", "interrupts"),
    "defence_first": ("priority", "defence"),
    "saving": ("saving", True),
}
_GUARDS = ("defence", "dodge", "parry")
_WEAVING = ("weave", "fill", "launch")


class Assembly:
    def __init__(self, scope: Scope, conditions: Mapping[str, Condition]) -> None:
        self.scope, self._conditions = scope, conditions
        self.interrupts: list[Interrupt] = []
        self.settings: dict[str, Any] = {}
        self._lists: dict[str, str] = {}
        self._idle = self._defending = False

    def read(self, clauses: Sequence[Clause]) -> None:
        for clause in linked(clauses, self.scope):
            if clause.verb in _GUARDS:
                clause.words = [word for word in clause.words if not self._is_when_attacked(word)]
            if clause.has("condition") and clause.verb not in INTERRUPTS:
                clause.ask("ask-condition")
            self.read_clause(clause)
            if clause.words:
                clause.ask("fc-ask-unknown")
        self.check()

    def _is_when_attacked(self, word: Word) -> bool:
        return word.role == "condition" and self._conditions[word.value].is_being_attacked

    def check(self) -> None:
        """Whether what has been read can be one order."""
        if (self._idle and self.scope.actions) or (self._defending and self.settings.get("defence") == 0):
            raise Unclear("fc-ask-contradiction")
        if len(self.interrupts) > MAX_INTERRUPTS:
            raise too_many()

    def onto(self, order: Order) -> Order:
        lists: dict[str, Any] = {k: tuple(mate for mate, kind in self._lists.items() if kind == k) for k in LISTS}
        interrupts = (*order.interrupts, *self.interrupts)
        return replace(order, actions=tuple(self.scope.actions), interrupts=interrupts, **self.settings, **lists)

    def copy(self) -> "Assembly":
        other = copy(self)
        other.scope, other.interrupts = self.scope.copy(), list(self.interrupts)
        other.settings, other._lists = dict(self.settings), dict(self._lists)
        return other

    def read_clause(self, clause: Clause) -> None:
        """The words that no reader takes stay in the clause."""
        verb = clause.verb
        if not verb and clause.take("nothing"):
            self._idle = True
        elif verb in _FIXED:
            self._set(*_FIXED[verb])
        elif verb == "total":
            self._total(clause)
        elif verb in _GUARDS:
            self._defence(clause)
        elif verb == "pool" or (verb == "interrupt" and _is_pool(clause)):
            self._pool(clause)
        elif verb in LISTS:
            self._list(clause)
        elif verb == "shift":
            self._shift(clause)
        elif is_interrupt(clause):
            self.interrupts.append(read_interrupt(self.scope, clause, self._conditions))
            _take_price(clause, {action_points.INTERRUPT_AP})
        else:
            self._deed(clause)

    def _deed(self, clause: Clause) -> None:
        scope, before = self.scope, len(self.scope.actions)
        DEEDS[clause.verb](scope, clause)
        prices = [scope.kit.ap(action) for action in scope.actions[before:]]
        _take_price(clause, {sum(prices), *(prices if len(set(prices)) == 1 else ())})

    def _total(self, clause: Clause) -> None:
        """A sum that does not add up may mean that the order was misread."""
        scope = self.scope
        spent = sum(
            Kit(scope.field, scope.agent.name, scope.actions[:index]).ap(action)
            for index, action in enumerate(scope.actions)
        )
        spent += action_points.INTERRUPT_AP * len(self.interrupts)
        pools = (self.settings.get("defence") or 0) + (self.settings.get("self_interrupts") or 0)
        word = clause.take("number")
        if word is None or word.unit == "mana" or not spent or int(word.value) not in (spent, spent + pools):
            clause.ask("ask-ambiguous")

    def _set(self, setting: str, value: Any) -> None:
        if self.settings.setdefault(setting, value) != value:
            raise Unclear("fc-ask-contradiction")

    def _defence(self, clause: Clause) -> None:
        if clause.verb != "defence":
            self._set("guard", clause.verb)
        clause.take("self")
        word = clause.take("number", "count", "rest", "amount")
        if word and word.role in ("number", "count"):
            pool = int(word.value) * (action_points.DEFENCE_AP if word.role == "count" else 1)
            # "Dodge 3" is more likely three dodges than a pool with a point that is of no use.
            if word.unit == "mana" or (clause.verb != "defence" and pool % action_points.DEFENCE_AP and not word.unit):
                clause.ask("ask-ambiguous")
            self._set("defence", pool)
        elif word and word.value == "min":
            clause.ask("fc-ask-unknown")
        elif word:
            self._set("defence", None)
        self._defending |= not word

    def _pool(self, clause: Clause) -> None:
        clause.take("self")
        if not clause.has("number") and clause.take("rest"):
            # What is left goes to interrupts before anything else.
            self._set("priority", "interrupts")
            return
        word = clause.take("number")
        self._set("self_interrupts", int(word.value) if word and word.unit != "mana" else clause.ask("fc-ask-unknown"))

    def _shift(self, clause: Clause) -> None:
        """Spare targets, in order of preference. With none named, anybody will do."""
        scope = self.scope
        # With no attack before it, "shift fire to the troll" may be an order to shoot him.
        if not scope.actions and any(verb in clause.quote.casefold() for verb in ("shift", "огонь")):
            clause.ask("ask-ambiguous")
        words = clause.take_all("name", "numbered", "anybody")
        spares = [ANYBODY if word.role == "anybody" else scope.fighter(word, clause, hostile=True) for word in words]
        if any(spare and scope.field[spare].side == scope.agent.side for spare in spares):
            clause.ask("ask-ambiguous")
        known = self.settings.get("shift_fire", ())
        self.settings["shift_fire"] = tuple(dict.fromkeys((*known, *(spares or [ANYBODY]))))

    def _list(self, clause: Clause) -> None:
        """Whose interrupts are refused, accepted or heeded. A squad mate is on one list at most."""
        for word in clause.take_all("name") or clause.ask("fc-ask-whom"):
            if self._lists.setdefault(word.value, clause.verb) != clause.verb:
                raise Unclear("fc-ask-contradiction")


def _is_pool(clause: Clause) -> bool:
    return clause.has("number", "rest") and clause.only("number", "self", "rest")


def _take_price(clause: Clause, prices: set[int]) -> None:
    """In "cover (3 AP)" the number only repeats the price."""
    for word in clause.words:
        if word.role == "number" and word.unit in ("ap", BRACKETED) and int(word.value) in prices:
            clause.words.remove(word)
            return


def linked(clauses: Sequence[Clause], scope: Scope) -> list[Clause]:
    """The clauses, each with the thing that its neighbour names for it."""
    name_ordinals(clauses, scope)
    clauses = with_squad_senses(clauses, scope)
    _share_spell(clauses)
    _draw_named_weapons(clauses, scope)
    return list(_without_drawing(clauses, scope))


def _draw_named_weapons(clauses: Sequence[Clause], scope: Scope) -> None:
    """A weapon that is named alone before its use is drawn: "sword, strike Troll 4"."""
    for clause, following in pairwise(clauses):
        if clause.verb or len(clause.words) != 1 or (clause.words[0].role, clause.words[0].lead) != ("item", ""):
            continue
        item = scope.kit.carried.get(clause.words[0].value)
        if item and item.is_weapon and item != scope.kit.hand and not following.has("item", "limb"):
            uses = ("shoot", "aim", "reload") if item.kind == "ranged" else ("strike",)
            clause.verb = "swap" if following.verb in (*uses, "attack") else ""


def _share_spell(clauses: Sequence[Clause]) -> None:
    """In "weave, fill and launch the bolt" the last verb names the spell for all three."""
    for first, second, third in zip(clauses, clauses[1:], clauses[2:], strict=False):
        # «Плету оберег на себя, наполняю и запускаю».
        if (first.verb, second.verb, third.verb) == _WEAVING and not third.has("place", *TARGETS):
            third.words += first.take_all("place", *TARGETS)
    for clause, following in reversed(list(pairwise(clauses))):
        if clause.verb in _WEAVING and following.verb in _WEAVING[_WEAVING.index(clause.verb) + 1 :]:
            clause.words = clause.words or [word for word in following.words if word.role == "spell"]


def _without_drawing(clauses: Sequence[Clause], scope: Scope) -> Iterator[Clause]:
    """Only a weapon has to be drawn, so "pull out a grenade and throw it" is one action."""
    for clause, following in pairwise(clauses):
        drawn = clause.words[0] if clause.verb in ("swap", "take", "grab") and len(clause.words) == 1 else None
        item = scope.kit.carried.get(drawn.value) if drawn and drawn.role == "item" else None
        using = following.verb in ("throw", "toss", "use", "lay", "heal", "mend", "activate", "give")
        if not (drawn and item and using) or item.is_weapon or following.has("item", "spell"):
            yield clause
            continue
        kept = (word for word in following.words if word.lead or word.role not in ("it", "pronoun"))
        following.words = [*kept, drawn]
    yield from clauses[-1:]
