"""The items, spells and places that a fighter can name, however they are inflected, shortened or misspelt."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import TypeAlias

from rules.catalog import label, shipped
from rules.fairy_crisis.mechanics.inventory import Kit
from rules.fairy_crisis.mechanics.squad.belongings import has_fallen
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.orders.parse.lexicon.words import NICKNAMES
from rules.notes import Label
from rules.text.lexicon import Lexicon
from rules.text.roster import Roster
from rules.text.tokens import Token
from rules.text.vocabulary import Sense, Vocabulary

Named: TypeAlias = tuple[tuple[Sense, Label], ...]
Match: TypeAlias = tuple[int, Sequence[Sense]]

_NO_WORDS = Vocabulary({})


@cache
def _stock() -> dict[Sense, Label]:
    """The shipped names are no secret. Knowing them, the bot can say "you have no grenade" and not "what?"."""
    catalog = shipped("rules.fairy_crisis")
    return {Sense(kind, key): label(key, entry) for kind in ("item", "spell") for key, entry in catalog[kind].items()}


def labels(field: FairyBattle, name: str) -> dict[Sense, Label]:
    """What this fighter carries, sees lying about, knows how to cast or can walk to."""
    kit = Kit(field, name)
    return {
        **{Sense("item", item.key): item.name for item in _seen_elsewhere(field, name, kit)},
        **{Sense("item", key): item.name for key, item in kit.items.items()},
        **{Sense("spell", each.key): each.name for each in field[name].sustained},
        **{Sense("spell", key): spell.name for key, spell in kit.spells.items()},
        **{Sense("place", place): Label(place, place) for place in field.places},
    }


def _seen_elsewhere(field: FairyBattle, name: str, kit: Kit) -> Iterator[Item]:
    """The known mines, and what the fighter knows squad mates and the fallen to carry."""
    if not field.revised:
        return
    agent = field[name]
    yield from (each.item for each in field.charges if each.known_to(agent))
    for other in field.fighters:
        if other.name != name and (other.side == agent.side or has_fallen(other)):
            yield from kit.gear_of(other.name).values()


def stock_label(sense: Sense) -> Label | None:
    return _stock().get(sense)


def _spellings(sense: Sense, name: Label) -> tuple[str, ...]:
    return tuple(dict.fromkeys((name.en, name.ru, sense.value.replace("_", " "))))


def _nicknames(sense: Sense) -> tuple[str, ...]:
    """A scenario's "hammer" has no Russian name of its own, and borrows the shipped one."""
    key = sense.value.casefold()
    name = stock_label(Sense(sense.role, key))
    return (name.en, name.ru, *NICKNAMES.get(key, ())) if name else ()


class Things:
    def __init__(self, named: Named, russian: bool) -> None:
        self._own = Lexicon(_NO_WORDS, {sense: _spellings(sense, name) for sense, name in named})
        self._nicknamed = Lexicon(_NO_WORDS, {sense: _nicknames(sense) for sense, _ in named})
        self._stock = Lexicon(_NO_WORDS, {sense: _nicknames(sense) for sense in _stock()})
        self._senses: dict[str, list[Sense]] = {}
        for sense, name in named:
            # Declining a Russian name loads the dictionary, which an English order has no use for.
            for spelt in _spellings(sense, name):
                if russian or spelt.isascii() or sense.role == "place":
                    self._senses.setdefault(spelt, []).append(sense)
        self._roster = Roster((spelt, None, ()) for spelt in self._senses)

    def whole(self, text: Sequence[Token], index: int) -> Match:
        return longest(lexicon.at(text, index) for lexicon in (self._own, self._nicknamed))

    def partial(self, text: Sequence[Token], index: int, *, loosely: bool) -> Match:
        for mention in self._roster.at(text, index, loosely=loosely):
            return mention.length, list(dict.fromkeys(each for name in mention.names for each in self._senses[name]))
        return 1, ()

    def lacked(self, text: Sequence[Token], index: int) -> Match:
        return self._stock.at(text, index)

    def guess(self, word: str) -> Sequence[Sense]:
        alone = [Token("word", word, 0, len(word))]
        return self.partial(alone, 0, loosely=True)[1] or self._nicknamed.guess(word)


def longest(matches: Iterable[Match]) -> Match:
    """The first of the longest matches."""
    return max((match for match in matches if match[1]), key=lambda match: match[0], default=(1, ()))


things_of = lru_cache(maxsize=64)(Things)
