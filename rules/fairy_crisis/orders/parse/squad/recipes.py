"""New spells in an order: «плету из света и дальности», "weave light + reach as Needle".

Each list of elements is replaced by its spell's name, and the grammar reads the rest as if the fighter knew that spell.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rules.fairy_crisis.mechanics.spells.weaving import MOST_ELEMENTS, composed
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Spell
from rules.fairy_crisis.model.order import Action, Order
from rules.fairy_crisis.orders.parse.lexicon.item_names import labels, things_of
from rules.fairy_crisis.orders.parse.lexicon.words import VOCABULARY
from rules.fairy_crisis.orders.parse.squad.paraphrases import is_prose, plainly_put
from rules.notes import Unclear
from rules.text import MAX_ORDER
from rules.text.lexicon import Lexicon
from rules.text.tokens import Token, tokens
from rules.text.vocabulary import Sense, Vocabulary

_QUOTED = r"""["«“„](?P<quoted>[^"«»“”„\n]{1,60})["»”“]"""
_PLAIN = r"(?P<plain>[^\W\d_][\w'-]*(?: [^\W\d_][\w'-]*){0,2}?)"
_SPELL = r"(?:(?:a |an |the |my )?(?:new |own )?spell|(?:нов\w+ |сво\w+ )?(?:заклинани\w|структур\w))"
_FROM = r"(?:из|from|of|out of)(?: (?:элементов|the elements))?\b"
_CALLED = r"(?:as|named|called|call it|name it|как|под названием|под именем|с названием|(?:назову|называю)(?: его)?)"
# What stands between the verb and the first element.
_HEADS = [
    re.compile(rf" *(?:{_SPELL} *)?{head} *", re.IGNORECASE)
    for head in (
        rf"(?:{_FROM}|[:—–(-])?",
        rf"(?:{_CALLED} )?{_QUOTED} *(?:{_FROM}|[:—–(-])",
        rf"(?:{_CALLED} )?{_PLAIN}(?: {_FROM}| ?[:(])",
    )
]
_TAIL = re.compile(
    rf"\)?(?:,? (?:{_CALLED}|заклинание(?= [\"«“„])) "
    rf"(?:{_QUOTED}|{_PLAIN}(?= *(?:[,;.!\n]|$)| (?:at|on|and|then|в|во|на|по|и)\b)))?",
    re.IGNORECASE,
)
_LATER_QUOTED = re.compile(rf"\b(?:запус|наполн|launch|fill)\w* (?:заклинание )?{_QUOTED}", re.IGNORECASE)
_FEMININE_OBJECT = re.compile(r"(?:[а-яё-]+[ую]ю )*[а-яё-]+[ую]\b", re.IGNORECASE)
_NOMINATIVE = str.maketrans("ую", "ая")
_JOINTS = ("+", ",", "&", "и", "плюс", "and", "plus", "с", "со", "with")
_MAKING = (Sense("verb", "weave"), Sense("verb", "cast"))
# Each is summed and checked, so their number is bounded.
_MOST_SPELLS = 8


class Recipe(NamedTuple):
    elements: tuple[str, ...]
    name: str
    spell: Spell


class Woven(NamedTuple):
    """An order's text with its new spells called by name, and the field on which the fighter knows them."""

    text: str
    field: FairyBattle
    recipes: dict[str, Recipe]

    def spelt_out(self, order: Order) -> Order:
        """The order with the elements back in each weave of a new spell."""
        return replace(order, actions=tuple(map(self._spelt_out, order.actions))) if self.recipes else order

    def _spelt_out(self, action: Action) -> Action:
        recipe = self.recipes.get(action.item) if action.verb == "weave" else None
        return replace(action, elements=recipe.elements, text=recipe.name) if recipe else action


def woven(text: str, field: FairyBattle, name: str) -> Woven:
    text = plainly_put(text, field)
    if not field.elements or len(text) > MAX_ORDER:
        return Woven(text, field, {})
    recipes: dict[str, Recipe] = {}
    pieces, position = [], 0
    for start, end, recipe in _recipes(text, field, name):
        if recipes.setdefault(recipe.spell.key, recipe).name != recipe.name or len(recipes) > _MOST_SPELLS:
            raise Unclear("fc-ask-contradiction")
        called = recipe.spell.name.en if text.isascii() else recipe.spell.name.ru
        pieces += [text[position:start], f" {called}"]
        position = end
    if not recipes:
        return Woven(text, field, {})
    agent = field[name]
    spells = (*(each for each in agent.spells if each.key not in recipes), *(each.spell for each in recipes.values()))
    named = "".join(pieces) + _LATER_QUOTED.sub(_unquoted, text[position:])
    return Woven(named, field.changed(replace(agent, spells=spells)), recipes)


def _unquoted(found: re.Match[str]) -> str:
    return found.string[found.start() : found.start("quoted") - 1] + found["quoted"]


@lru_cache(maxsize=16)
def _lexicon(elements: tuple[Spell, ...]) -> Lexicon:
    names = {Sense("element", each.key): (each.name.en, each.name.ru, each.key) for each in elements}
    return Lexicon(Vocabulary({}), {sense: tuple(dict.fromkeys(spelt)) for sense, spelt in names.items()})


def _recipes(text: str, field: FairyBattle, name: str) -> Iterator[tuple[int, int, Recipe]]:
    """Each new spell, with where its words start and end."""
    cut, done = tokens(text), 0
    for index, token in enumerate(cut):
        length, senses = VOCABULARY.at(cut, index)
        if token.start < done or not any(sense in _MAKING for sense in senses or VOCABULARY.guess(token.text)):
            continue
        start = cut[index + length - 1].end
        for head in filter(None, (each.match(text, start) for each in _HEADS)):
            first = next((at for at in range(index, len(cut)) if cut[at].start >= head.end()), len(cut))
            keys, last = _elements(cut, first, _lexicon(field.elements))
            if not keys or _is_known_thing(cut, first, last, field, name) or is_prose(text, start):
                continue
            tail = _TAIL.match(text, cut[last - 1].end)
            names = (each.groupdict().get(group) for each in (head, tail) if each for group in ("quoted", "plain"))
            called = " ".join(next(filter(None, names), "").split())
            if called and re.match(rf" *[\"«“„]?{re.escape(called)}", head[0]):
                called = _as_subject(called)
            done = tail.end() if tail else cut[last - 1].end
            yield start, done, Recipe(keys, called, composed(field, keys, called))
            break


def _as_subject(name: str) -> str:
    """«Плету „Белую иглу“» weaves Белая игла. Only the feminine differs as a verb's object."""
    found = _FEMININE_OBJECT.match(name)
    if not found:
        return name
    return re.sub(r"[ую]+\b", lambda ending: ending[0].translate(_NOMINATIVE), found[0]) + name[found.end() :]


def _is_known_thing(cut: Sequence[Token], first: int, last: int, field: FairyBattle, name: str) -> bool:
    """A spell called "Light" or "Light-Reach" is that spell, and no list of elements."""
    length, senses = things_of(tuple(labels(field, name).items()), True).whole(cut, first)
    is_led = cut[first - 1].text in ("из", "from", "of", ":")
    return not is_led and any(sense.role == "spell" for sense in senses) and first + length >= last


def _elements(cut: Sequence[Token], index: int, lexicon: Lexicon) -> tuple[tuple[str, ...], int]:
    """The keys of the elements listed from this token on, and where the list ends."""
    keys: list[str] = []
    end = index
    while index < len(cut) and len(keys) <= MOST_ELEMENTS:
        length, senses = lexicon.at(cut, index)
        if not senses and not VOCABULARY.at(cut, index)[1]:
            senses = lexicon.guess(cut[index].text)
        if len(senses) != 1:
            break
        keys.append(senses[0].value)
        index = end = index + length
        if index == len(cut) or cut[index].text not in _JOINTS:
            break
        index += 1
    return tuple(keys), end
