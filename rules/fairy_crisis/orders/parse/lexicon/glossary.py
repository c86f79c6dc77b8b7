"""Every sense that the tokens of one order can have: standing words, things, and the player's own words."""

from collections.abc import Mapping, Sequence

from rules.fairy_crisis.orders.parse.lexicon.designations import Designations
from rules.fairy_crisis.orders.parse.lexicon.free_text import Condition, condition_at, operated, shelter
from rules.fairy_crisis.orders.parse.lexicon.item_names import Match, Things, longest, things_of
from rules.fairy_crisis.orders.parse.lexicon.words import VOCABULARY
from rules.notes import Label
from rules.text.lexicon import Lexicon
from rules.text.roster import Roster
from rules.text.tokens import Token
from rules.text.vocabulary import Sense


def glossary_for(typed: str, labels: Mapping[Sense, Label], roster: Roster) -> "Glossary":
    return Glossary(typed, things_of(tuple(labels.items()), not typed.isascii()), roster)


class Glossary(Lexicon):
    """Where a thing is called by a standing word, both senses go to the grammar."""

    def __init__(self, typed: str, things: Things, roster: Roster) -> None:
        super().__init__(VOCABULARY, {})
        self._typed, self._things, self._roster = typed, things, roster
        self._designations = Designations(roster, things)
        self.conditions: dict[str, Condition] = {}

    def at(self, text: Sequence[Token], index: int) -> Match:
        standing = VOCABULARY.at(text, index)
        if self._is_name(text, index, standing):
            return 1, ()
        designated = self._designations.at(text, index, is_listed=bool(standing[1]))
        if designated[1] and not self._things.whole(text, index)[1]:
            return designated
        # A word that is listed only to stop a guess can still be a part of a thing's name.
        if [sense.role for sense in standing[1]] == ["unknown"]:
            named = longest((self._things.whole(text, index), self._things.partial(text, index, loosely=False)))
            return named if named[1] else standing
        thing = self._thing(text, index, standing)
        if thing[1] and (not standing[1] or thing[0] > standing[0]):
            return thing
        if thing[1] and thing[0] == standing[0]:
            return thing[0], [*thing[1], *standing[1]]
        return self._with_free_text(text, index, *standing)

    def guess(self, word: str) -> Sequence[Sense]:
        return [*VOCABULARY.guess(word), *self._things.guess(word)]

    def _is_name(self, text: Sequence[Token], index: int, standing: Match) -> bool:
        """A fighter called Chuck is no throw after a preposition, nor with a capital inside a sentence."""
        if not index or not any(sense.role in ("verb", "noun", "filler") for sense in standing[1]):
            return False
        if not any(each.whole and each.length >= standing[0] for each in self._roster.at(text, index, loosely=False)):
            return False
        is_led = any(sense.role == "lead" for sense in VOCABULARY.at(text, index - 1)[1])
        return is_led or (text[index - 1].kind == "word" and self._typed[text[index].start : text[index].end].istitle())

    def _thing(self, text: Sequence[Token], index: int, standing: Match) -> Match:
        whole = self._things.whole(text, index)
        if any(each.whole for each in self._roster.at(text, index, loosely=False)):
            return whole
        partial = self._things.partial(text, index, loosely=not standing[1])
        # A lone word may be a standing one, or a slip for something else: `guess` weighs those together.
        if partial[0] == 1:
            partial = (1, ()) if standing[1] else self._things.partial(text, index, loosely=False)
        return longest((whole, partial, (1, ()) if standing[1] else self._things.lacked(text, index)))

    def _is_known(self, text: Sequence[Token], index: int) -> bool:
        return bool(
            self.at(text, index)[1] or self._roster.at(text, index, loosely=True) or self.guess(text[index].text)
        )

    def _with_free_text(self, text: Sequence[Token], index: int, length: int, senses: Sequence[Sense]) -> Match:
        roles = {sense.role for sense in senses or self.guess(text[index].text)}
        if roles == {"operate"}:
            start, end = operated(text, index + length)
            words = self._typed[text[start].start : text[end - 1].end] if end > start else ""
            return end - index, [Sense("operated", " ".join(words.split()))]
        if Sense("verb", "cover") in senses:
            return shelter(text, index + length, self._is_known) - index, senses
        # "Should Boris near a mine, I stop him".
        inverts = text[index].text == "should" and index + 1 < len(text)
        if roles == {"if"} or (inverts and self._roster.at(text, index + 1, loosely=False)):
            end, condition = condition_at(self._typed, text, index + length, self._roster)
            if condition is None:
                return length, [Sense("doubt", "condition")]
            self.conditions[condition.text] = condition
            return end - index, [Sense("condition", condition.text)]
        return length, senses
