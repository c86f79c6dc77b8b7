"""Trying a game's two readers on one piece of text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.battle import Battle, Declaration, Viewer
from rules.notes import Refusal, Unclear
from rules.posts.conditions import split_condition
from rules.posts.plans import Plan
from rules.posts.respelling import respellings, with_names
from rules.posts.rewrite.corrections import corrected, without_struck
from rules.posts.rewrite.small_talk import without_if_allowed, without_small_talk
from rules.posts.rewrite.spares import split_spares
from rules.system import Game, Guess
from rules.text import MAX_ORDER
from rules.text.roster import roster_of
from rules.text.terms import quoted

# The work on one message is bounded by the words that each reader is given: while the order is looked for, and again
# for the proposals.
_STRICT_WORDS, _LENIENT_WORDS = 200, 60
# Of a text longer than what is left, a lenient reader is given the end, and no less than this.
_ALWAYS_GUESSED = 30
# A reading costs something however short the text, and a run of marks costs as words do.
_PER_READING, _LETTERS_IN_A_WORD = 2, 8


class Attempts:
    """One fighter's readers. A text is read once, however often it is asked about."""

    def __init__(
        self, game: Game, battle: Battle[Any], name: str, previous: Declaration | None, nicknames: Mapping[str, str]
    ) -> None:
        self.game, self.battle, self.name = game, battle, name
        self._previous, self._nicknames = previous, nicknames
        # A hidden fighter's name has to be as unknown as any other word.
        self.seen = battle.seen_by(Viewer(frozenset({name})))
        # Whether the text is about a later round, or a standing order.
        self.later = False
        self._parsed: dict[str, Declaration | Refusal] = {}
        self._plans: dict[tuple[str, bool], Plan | Refusal] = {}
        self._guessed: dict[str, Sequence[Guess[Declaration]]] = {}
        self._strict_words, self._lenient_words = _STRICT_WORDS, _LENIENT_WORDS
        # Whether some text went unread for want of allowance, so that nothing about the order's bounds is certain.
        self.is_spent = False

    def start_section(self) -> None:
        """Each round's order gets at least enough to be read."""
        self._strict_words = max(self._strict_words, _STRICT_WORDS // 3)
        self.is_spent = False

    def start_proposals(self) -> None:
        """A message that has used up the first allowance gets a smaller second one."""
        if self.is_spent:
            self._strict_words, self._lenient_words = _STRICT_WORDS // 5, _LENIENT_WORDS // 2
        else:
            self._strict_words, self._lenient_words = _STRICT_WORDS // 2, _LENIENT_WORDS

    def parsed(self, text: str) -> Declaration | Refusal:
        """The game's own strict reading of the text as it stands."""
        if text not in self._parsed:
            if self._strict_words <= 0:
                self.is_spent = True
                return Unclear("ask-bounds", words=quoted(text))
            self._strict_words -= max(len(text.split()), len(text) // _LETTERS_IN_A_WORD) + _PER_READING
            try:
                self._parsed[text] = self.game.parse(self._named(text), self.battle, self.name, self._previous)
            except Refusal as refusal:
                self._parsed[text] = refusal
        return self._parsed[text]

    def _named(self, text: str) -> str:
        return with_names(text, self._nicknames, self.seen) if self._nicknames else text

    def strict(self, text: str) -> Plan | Refusal:
        """The one meaning that the text certainly has, or the question about it."""
        if (text, self.later) not in self._plans:
            plan = self._strict(without_struck(text).strip())
            if self._strict_words <= 0:
                return plan
            self._plans[text, self.later] = plan
        return self._plans[text, self.later]

    def _strict(self, text: str) -> Plan | Refusal:
        as_typed = self.parsed(text)
        if not isinstance(as_typed, Unclear):
            return as_typed if isinstance(as_typed, Refusal) else Plan(as_typed)
        if self._strict_words <= 0:
            self.is_spent = True
            return as_typed
        bare, spares = self.bare(text)
        try:
            plan = self._reworded(bare) or self._conditional(bare)
        except Refusal as refusal:
            return refusal
        if plan:
            return self.with_spares(plan, spares)
        doubt = self.parsed(bare)
        return doubt if isinstance(doubt, Refusal) else as_typed

    def with_spares(self, plan: Plan, spares: tuple[str, ...]) -> Plan:
        """The plan keeps them for a target who is gone before a round, and its orders for one who falls in it."""
        if not spares:
            return plan
        order = self.game.with_spares(plan.order, spares)
        otherwise = plan.otherwise and self.game.with_spares(plan.otherwise, spares)
        return replace(plan, order=order, otherwise=otherwise, spares=spares)

    def bare(self, text: str) -> tuple[str, tuple[str, ...]]:
        """The text without small talk and spare targets, and those targets."""
        text = without_small_talk(self._named(without_struck(text)))
        targets = [each.name for each in self.battle.targets(self.name)]
        return split_spares(text, roster_of(self.seen), targets, later=self.later)

    def _reworded(self, text: str) -> Plan | None:
        for spelt in self._spellings(text):
            if isinstance(order := self.parsed(spelt), Declaration):
                return Plan(order)
            # "If I can" changes nothing where they can.
            if isinstance(order := self.parsed(without_if_allowed(spelt)), Declaration) and self._is_safe(order):
                return Plan(order)
            for each in corrected(spelt, roster_of(self.seen)):
                if each.certain and isinstance(order := self.parsed(without_small_talk(each.text)), Declaration):
                    return Plan(order)
        return None

    def _spellings(self, text: str) -> Iterator[str]:
        yield text
        if self._strict_words > 0:
            self._strict_words -= len(text.split())
            yield from map(without_small_talk, respellings(text, self.seen))

    def _conditional(self, text: str) -> Plan | None:
        branches = split_condition(self.game, text, self.battle, self.name)
        if branches is None or not (then := self._reworded(branches.then)):
            return None
        if not branches.otherwise:
            return Plan(then.order, condition=branches.condition)
        otherwise = self._reworded(branches.otherwise)
        return otherwise and Plan(then.order, condition=branches.condition, otherwise=otherwise.order)

    def legal(self, order: Declaration) -> Declaration | None:
        try:
            return self.game.validate(order, self.battle, self.name)
        except Refusal:
            return None

    def _is_safe(self, order: Declaration) -> bool:
        legal = self.legal(order)
        return legal is not None and not self.game.risks(legal, self.battle, self.name)

    def guesses(self, text: str) -> Sequence[Guess[Declaration]]:
        """The game's lenient readings, legal or not."""
        if text not in self._guessed:
            if self._lenient_words <= 0:
                self.is_spent = True
                return ()
            starts = [word.start() for word in re.finditer(r"\S+", text)][-max(self._lenient_words, _ALWAYS_GUESSED) :]
            self._lenient_words -= len(starts) + _PER_READING
            ending = text[min(starts, default=0) :][-MAX_ORDER:]
            try:
                found = self.game.guesses(self._named(ending), self.battle, self.name, self._previous)
            except Refusal:
                found = ()
            self._guessed[text] = found
        return self._guessed[text]
