"""The spell constructor of the order form. The spell in the making is the draft's last action."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.fairy_crisis.mechanics.inventory import with_thing
from rules.fairy_crisis.mechanics.spells.weaving import LONGEST_NAME, composed, key_of
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.order import MAX_ACTIONS, Order
from rules.fairy_crisis.views.effects import cost, does
from rules.notes import Note, Refusal, note
from rules.system import Choice, WordedChoice


class NewSpell:
    def __init__(self, draft: Order, turn: Turn) -> None:
        self._draft, self._field, self._can_cast = draft, turn.field, turn.start.can_cast
        last = draft.actions[-1] if draft.actions and draft.actions[-1].elements else None
        self.key, self._elements, self._name = (last.item, last.elements, last.text) if last else ("", (), "")
        self._before = draft.actions[:-1] if last else draft.actions

    def starts(self) -> Iterator[Choice[Order]]:
        if self._elements or not self._can_cast or len(self._before) >= MAX_ACTIONS:
            return
        for element in self._field.elements:
            yield from self._choice([element.key], note("fc-pick-new-spell", item=element.name))

    def changes(self) -> Iterator[Choice[Order]]:
        if not self._elements:
            return
        yield WordedChoice(
            "name",
            note("fc-pick-name"),
            self._draft,
            prompt=note("fc-pick-name-box"),
            limit=LONGEST_NAME,
            worded=lambda name: self._order(self._elements, name),
        )
        if len(self._elements) > 1:
            yield from self._choice(self._elements[:-1], note("fc-pick-unelement"))
        for element in self._field.elements:
            yield from self._choice([*self._elements, element.key], note("fc-pick-element", item=element.name))

    def _choice(self, elements: Sequence[str], label: Note) -> Iterator[Choice[Order]]:
        """The spell of these elements with its cost and effect, unless they make none."""
        try:
            spell = composed(self._field, elements)
        except Refusal:
            return
        detail = note("as-is", text=(cost(spell), *does(spell)))
        yield Choice(key_of(elements), label, self._order(elements, self._name), detail)

    def _order(self, elements: Sequence[str], name: str) -> Order:
        spell = composed(self._field, elements, name)
        weave = with_thing("weave", spell, elements=tuple(elements), text=spell.name.en if name else "")
        return replace(self._draft, actions=(*self._before, weave))
