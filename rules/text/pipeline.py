"""The way from a message to an order, which is the same in every game."""

import re
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, Generic, TypeVar

from rules.battle import Battle, Declaration, Viewer
from rules.notes import Refusal, Unclear
from rules.text.phrase_clauses import task_names
from rules.text.prose import Prose, split_prose
from rules.text.roster import roster_of
from rules.text.terms import quoted

OrderT = TypeVar("OrderT", bound=Declaration)


class OrderReader(ABC, Generic[OrderT]):
    """Reads one fighter's message. A game supplies the grammar."""

    def __init__(self, battle: Battle[Any], name: str) -> None:
        self.name = name
        # A hidden fighter's name has to be as unknown as any other word.
        self.seen = battle.seen_by(Viewer(frozenset({name})))
        self.roster = roster_of(self.seen)
        self._tasks = task_names(battle, name)

    def read(self, typed: str) -> OrderT:
        prose = split_prose(typed, self.names())
        self._no_order_in_prose(prose)
        order = self.order_from(prose)
        return replace(order, speech=prose.speech, free_actions=prose.free_actions, asides=prose.asides)

    def names(self) -> list[str]:
        """The names that an order may hold. A quotation mark or a colon inside one opens no prose."""
        return [*(fighter.name for fighter in self.seen), *self._tasks]

    @abstractmethod
    def order_from(self, prose: Prose) -> OrderT:
        """What the words outside the prose order."""

    @abstractmethod
    def is_order(self, piece: str, *, after_label: bool) -> bool:
        """Whether a piece of a free action or a note reads as an order. A refusal counts as no."""

    @abstractmethod
    def ask_about_prose(self, words: str) -> Unclear:
        """The question about such a piece."""

    def _no_order_in_prose(self, prose: Prose) -> None:
        """A label runs to the end of its line, so an order after it would be lost, or even published."""
        for words in (*prose.free_actions, *prose.asides):
            for index, piece in enumerate(re.split("[,;.]", words)):
                try:
                    misplaced = self.is_order(piece, after_label=index == 0)
                except Refusal:
                    continue
                if misplaced:
                    raise self.ask_about_prose(quoted(piece))
