"""Whom and what a clause means, given the fight and what the order has said so far."""

from collections.abc import Callable, Sequence
from copy import copy

from rules.fairy_crisis.mechanics.inventory import Kit
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item, Spell
from rules.fairy_crisis.model.order import MAX_ACTIONS, MAX_INTERRUPTS, Action
from rules.fairy_crisis.orders.parse.clauses import TARGETS, THINGS, Clause, Word
from rules.fairy_crisis.orders.parse.lexicon.item_names import labels, stock_label
from rules.notes import Label, Refusal, Unclear
from rules.text.targets import enemy_choices, numbered_enemy
from rules.text.vocabulary import Sense

AT = ("", "at", "per", "to")


class Scope:
    def __init__(self, field: FairyBattle, name: str) -> None:
        self.field, self.agent, self.kit = field, field[name], Kit(field, name)
        self.actions: list[Action] = []
        self.named: list[str] = []
        # The item or the spell that "it" would mean.
        self.last: Sense | None = None
        self._labels = labels(field, name)

    def copy(self) -> "Scope":
        other = copy(self)
        other.actions, other.named = list(self.actions), list(self.named)
        other.kit = Kit(self.field, self.agent.name, self.actions)
        return other

    def is_mate(self, word: Word) -> bool:
        return word.role == "name" and self.field[word.value].side == self.agent.side

    def add(self, *actions: Action) -> None:
        for action in actions:
            self.actions.append(action)
            self.kit.follow(action)
        if len(self.actions) > MAX_ACTIONS:
            raise too_many()

    def label(self, thing: Sense) -> Label | None:
        return self._labels.get(thing) or stock_label(thing)

    def effect(self, thing: Sense) -> Item | Spell | None:
        return self.kit.items.get(thing.value) if thing.role == "item" else self.kit.spells.get(thing.value)

    def thing(self, clause: Clause) -> Sense | None:
        """The item or the spell that the clause names. «Из винтовки» is an instrument too."""
        word = clause.take(*THINGS, leads=(*AT, "with", "from"))
        if word:
            self.last = Sense(word.role, word.value)
        return self.last if word else None

    def sole(self, clause: Clause, role: str, keys: Sequence[str]) -> Sense:
        """The thing meant by a clause that names none: the last one spoken of, or the only one that fits."""
        last = self.last if self.last and self.last.role == role else None
        says_it = clause.take("it")
        if last and last.value in keys:
            clause.words = [word for word in clause.words if word.role != "pronoun" or word.lead]
            return last
        # "It" is the thing just named, even if only another would fit.
        if last and says_it:
            clause.ask("ask-ambiguous")
        if len(keys) != 1:
            names = tuple(self.label(Sense(role, key)) or key for key in keys)
            raise Unclear(f"fc-ask-{role}", words=clause.quote, things=names)
        self.last = Sense(role, keys[0])
        return self.last

    def carried(self, fits: Callable[[Item], object]) -> list[str]:
        return [key for key, item in self.kit.carried.items() if fits(item)]

    def fighter(self, word: Word, clause: Clause, *, hostile: bool) -> str:
        if word.role == "name":
            name = word.value
        elif word.role == "self":
            name = self.agent.name
        elif word.role == "numbered":
            name = numbered_enemy(self.field, self.agent.name, int(word.value or 0)) or self._ask_target()
        elif word.role == "enemy" or hostile:
            name = self._understood_foe()
        else:
            mates = {each for each in self.named if self.field[each].side == self.agent.side} - {self.agent.name}
            name = mates.pop() if len(mates) == 1 else clause.ask("fc-ask-whom")
        self.named.append(name)
        return name

    def foe(self, clause: Clause) -> str:
        if clause.has("name"):
            # "I shoot Troll myself".
            clause.words = [word for word in clause.words if word.role != "self" or word.lead]
        word = clause.take(*TARGETS, leads=AT)
        return self.fighter(word, clause, hostile=True) if word else self._understood_foe()

    def friend(self, clause: Clause) -> str:
        """Whom a harmless thing is for; empty for oneself."""
        word = clause.take(*TARGETS, leads=AT)
        name = self.fighter(word, clause, hostile=False) if word else ""
        return "" if name == self.agent.name else name

    def _understood_foe(self) -> str:
        """The only enemy that the order has named, or else the only one there is."""
        named = set(self.named)
        foes = {name for name in named if self.field[name].side != self.agent.side}
        attacked = {action.target for action in self.actions if action.verb in ("aim", "shoot", "strike", "punch")}
        standing = {foe.name for foe in self.field.targets(self.agent.name)}
        meant = (foes | (attacked & named)) or ({self.agent.aim} & standing) or standing
        return str(meant.pop()) if len(meant) == 1 else self._ask_target()

    def _ask_target(self) -> str:
        raise Unclear("fc-ask-target", enemies=enemy_choices(self.field, self.agent.name))


def too_many() -> Refusal:
    return Refusal("fc-ask-too-many", actions=MAX_ACTIONS, interrupts=MAX_INTERRUPTS)
