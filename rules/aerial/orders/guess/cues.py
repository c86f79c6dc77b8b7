"""Terms as cues: the actions, numbers, targets and second thoughts of a text, each with the small words around it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from rules.aerial.model.battle import AerialBattle
from rules.aerial.orders.guess.senses import OR
from rules.aerial.orders.parse.spells import covering_verb, has_trait, spell_in
from rules.text.targets import numbered_enemy
from rules.text.terms import END, Term, written

Kind = Literal["verb", "number", "count", "target", "denial", "correction", "restart", "same", "nothing"]

# What stands between a cue and the one before it.
JOINED, COMMA, STOP = range(3)
# The weight of a cue in a condition, or in what somebody else does.
_ASIDE = 0.15
_UNSURE = 0.6
_PHRASE_ENDS = ("pause", "end", "link", "correction", "restart")
_SMALL_WORDS = ("filler", "lead", "unit", "only", "link", "opener")
_WAYS = {"to": "approach", "from": "retreat"}


@dataclass(slots=True)
class Cue:
    kind: Kind
    value: str
    # Its place among the terms.
    term: int
    # Of a target: who may be meant. With `each`, all of them are.
    names: tuple[str, ...] = ()
    lead: str = ""
    gap: int = JOINED
    # Unknown words since the cue before.
    distance: int = 0
    # How surely it belongs to the order, from 0 to 1.
    weight: float = 1.0
    each: bool = False
    more: bool = False
    # Of a number: it is said to be energy, and so counts no attacks.
    is_energy: bool = False
    # Of a target: an ally, or the writer.
    friend: bool = False
    # Of a target or a number: "not Greta", «а не 3».
    denied: bool = False


def cues_of(text: str, terms: Sequence[Term], sky: AerialBattle, name: str) -> list[Cue]:
    return _Scanner(text, terms, sky, name).run()


class _Scanner:
    def __init__(self, text: str, terms: Sequence[Term], sky: AerialBattle, name: str) -> None:
        self._text, self._terms, self._sky, self._name = text, terms, sky, name
        self._enemies = tuple(enemy.name for enemy in sky.targets(name))
        self._cues: list[Cue] = []
        # Gathers the small words that belong to the next cue.
        self._next = Cue("verb", "", 0)
        # Where the cues since the last pause begin, and what else is known of that phrase.
        self._phrase_start, self._unknown_words, self._aside = 0, 0, False

    def run(self) -> list[Cue]:
        index = 0
        while index < len(self._terms):
            index += self._number(index) or self._target(index) or self._action(index) or self._small_word(index)
        self._end_phrase()
        _settle_help(self._cues, self._sky, self._name)
        _discount_story(self._text, self._terms, self._cues)
        return self._cues

    def _at(self, index: int) -> Term:
        return self._terms[index] if 0 <= index < len(self._terms) else END

    def _add(self, kind: Kind, value: str, index: int, weight: float = 1.0) -> Cue:
        cue, self._next = self._next, Cue("verb", "", 0)
        cue.kind, cue.value, cue.term, cue.weight = kind, value, index, _ASIDE if self._aside else weight
        if cue.denied and kind == "verb":
            cue.kind, cue.denied = "denial", False
        self._cues.append(cue)
        return cue

    def _last(self) -> Cue | None:
        """The cue before, if it is in this phrase."""
        return self._cues[-1] if len(self._cues) > self._phrase_start else None

    def _end_phrase(self) -> None:
        """The more unknown words a phrase has, the likelier it is story or chat. Digits speak for an order."""
        phrase = self._cues[self._phrase_start :]
        has_number = any(cue.kind == "number" for cue in phrase)
        has_digit = any(cue.kind == "number" and _is_digits(self._text, self._terms[cue.term]) for cue in phrase)
        doubt = 0.05 if has_digit else 0.15 if has_number and len(phrase) > 1 else 0.4
        for cue in phrase:
            cue.weight /= 1 + doubt * self._unknown_words
        self._phrase_start, self._unknown_words, self._aside = len(self._cues), 0, False

    # Each of these returns how many terms it took, or 0 for a term that is not its kind.

    def _number(self, index: int) -> int:
        term, second, third = self._at(index), self._at(index + 1), self._at(index + 2)
        match term.role, second.role, third.role:
            case "number", "die", "number":
                self._add("number", term.value, index).is_energy = True
                return 3
            case "number", "cross", "number" if second.start > term.end and second.end == third.start:
                self._add("number", term.value, index)
            case ("number", "cross" | "times", _) | ("count", _, _):
                self._add("count", term.value, index)
                return 1 if term.role == "count" else 2
            case "cross", "number", _:
                self._add("count", second.value, index)
                return 2
            case "measure", "number", _:
                self._next.distance += 1
                return 2
            case "number" | "figure" | "amount", _, _:
                # "The weak one", «три промаха»
                counts_things = self._text[term.start].isalpha() and second.role == "unknown" and not self._next.lead
                is_article = written(self._text, term) in ("one", "too") and not self._next.lead
                cue = self._add("number", term.value, index, _UNSURE if counts_things or is_article else 1)
                cue.is_energy = term.role != "number" or second.role == "unit" or written(self._text, second) == "into"
                cue.each = cue.each or cue.lead == "per"
            case _:
                return 0
        return 1

    def _target(self, index: int) -> int:
        term, second = self._at(index), self._at(index + 1)
        names, length = tuple(term.value.split(OR)), 1
        if term.role in ("numbered", "enemy") and second.role == "number":
            names, length = self._numbered(second.value, ()), 2
        elif term.role == "ordinal" and second.role in ("name", "near name"):
            names, length = self._numbered(term.value, second.value.split(OR)), 2
        elif term.role == "ordinal" and second.role != "verb" and (self._next.lead or second.role != "unknown"):
            names = self._numbered(term.value, self._namesakes())
        elif term.role == "ordinal":
            self._next.more = True
            return 1
        elif term.role == "stranger":
            names = self._enemies
        elif term.role == "pronoun":
            names = self._last_enemy()
        elif term.role == "all" or (term.role == "each" and self._means_everybody(index)):
            if second.role == "verb" or {second.role, self._at(index + 2).role} & {"name", "near name"}:
                return 0
            named = tuple(dict.fromkeys(name for cue in self._cues if not cue.friend for name in cue.names))
            names, self._next.each = named if len(named) > 1 else self._enemies, True
        elif term.role not in ("name", "near name"):
            return 0
        elif len(names) > 1 and second.role == "numbered" and (one := _bearing(self._at(index + 2).value, names)):
            names, length = one, 3
        elif len(names) > 1 and second.role == "number" and (one := _bearing(second.value, names)):
            names, length = (names, 1) if self._next.each else (one, 2)
        self._add_target(index, names)
        return length

    def _add_target(self, index: int, names: tuple[str, ...]) -> None:
        role = self._at(index).role
        enemies = tuple(each for each in names if each in self._enemies)
        if names == (self._name,) or not names:
            self._next.lead = ""
            return
        after = self._at(index + 1)
        is_subject = not self._next.lead and not self._last() and after.role in ("verb", "told", "unknown")
        # «Вишу прикрываю», but «Виша прикрывает»
        if has_trait(after.value, "ally") and after.role == "verb":
            is_subject = is_subject and written(self._text, self._at(index)) == names[0].casefold()
        weight = 1.0 if role in ("name", "numbered", "ordinal", "enemy") else _UNSURE
        cue = self._add("target", role, index, weight)
        cue.names, cue.friend = enemies or names, not enemies
        # «Миша атакует Грету», "Greta's shield"
        if (is_subject and cue.friend) or written(self._text, self._at(index)).endswith("'s"):
            self._aside, cue.weight = True, _ASIDE

    def _numbered(self, number: str, among: Sequence[str]) -> tuple[str, ...]:
        if bearers := _bearing(number, among):
            return bearers
        if len(among) == 1:
            return tuple(among)
        enemy = numbered_enemy(self._sky, self._name, int(number))
        return (enemy,) if enemy else self._enemies

    def _namesakes(self) -> list[str]:
        """After «первому егерю», «второму» is the second jaeger, whatever his target number."""
        last = self._last_enemy()[:1]
        return [enemy for enemy in self._enemies if last and enemy.split()[0] == last[0].split()[0] != enemy]

    def _last_enemy(self) -> tuple[str, ...]:
        named = (cue for cue in reversed(self._cues) if cue.kind == "target" and not cue.friend and not cue.denied)
        return next((cue.names for cue in named), ())

    def _means_everybody(self, index: int) -> bool:
        """As in «по каждому» and "at each enemy", where nobody has been named."""
        return bool(self._next.lead or self._at(index + 1).role == "enemy") and not self._last_enemy()

    def _action(self, index: int) -> int:
        term = self._at(index)
        match term.role:
            case "verb" | "badge":
                self._add("verb", term.value, index)
            case "near verb":
                self._add("verb", term.value, index, _UNSURE)
            case "go" if term.value or self._at(index + 1).role == "lead":
                self._add("verb", f"go {term.value or _WAYS.get(self._at(index + 1).value, '')}", index, _UNSURE)
            case "without":
                self._add("denial", term.value, index)
            case "same" if (last := self._last()) and last.kind == "verb":
                self._add("number", "same", index)
            case "same" | "nothing":
                self._add("same" if term.role == "same" else "nothing", "", index)
            case _:
                return self._second_thought(index)
        return 1

    def _second_thought(self, index: int) -> int:
        term = self._at(index)
        role = term.value if term.role == "doubt" else term.role
        following = next((each for each in self._terms[index + 1 : index + 4] if each.role not in _SMALL_WORDS), END)
        if role in ("removal", "spare") or (role == "negation" and written(self._text, term) == "нет"):
            last = self._last()
            if last and last.kind == "verb" and not self._is_spent_on_last():
                last.kind = "denial"
                return 1
            is_kept_back = last and last.kind == "number" and len(self._cues) == self._phrase_start + 1
            if last and (last.kind == "target" or is_kept_back) and role != "negation":
                last.denied = True
                return 1
        if role == "negation" and (following.role in _PHRASE_ENDS or self._is_interjection(index)):
            role = "correction"
        if role in ("negation", "denial", "removal", "spare"):
            self._next.denied = following.role in ("verb", "number", "figure", "name", "pronoun", "ordinal", "go")
            self._next.distance += not self._next.denied
        elif role in ("correction", "restart", "choice"):
            self._end_phrase()
            self._add("restart" if role == "restart" else "correction", role, index)
            self._next.gap = COMMA
        elif role == "condition":
            self._end_phrase()
            self._aside, self._next.gap = True, max(self._next.gap, COMMA)
        else:
            return 0
        return 1

    def _is_interjection(self, index: int) -> bool:
        """«Нет», and the "no" of "ugh no that overheats", deny no one word."""
        word = written(self._text, self._at(index))
        return word == "нет" or (word == "no" and self._at(index - 1).role == "opener")

    def _is_spent_on_last(self) -> bool:
        """The «нет» of «2 в щит нет 1» takes back the number, and not the shield."""
        phrase = self._cues[self._phrase_start :]
        return len(phrase) == 2 and phrase[0].kind == "number"

    def _small_word(self, index: int) -> int:
        term, last = self._at(index), self._last()
        if term.role == "pause" or written(self._text, term) == "?":
            # «И» joins the words of a condition, and ends nothing.
            if not (self._aside and self._text[term.start : term.end].isalpha()):
                self._end_phrase()
            self._next.gap = max(self._next.gap, STOP if term.value in ("stop", "question") else COMMA)
            self._next.lead, self._next.denied = "", False
        elif term.role in ("link", "then") and self._aside:
            self._end_phrase()
        elif term.role == "lead":
            self._next.lead = term.value
        elif term.role == "more":
            self._next.more = True
        elif term.role in ("each", "all"):
            follows_number = last and last.kind == "number" and not self._next.lead
            (last if last and follows_number else self._next).each = True
        elif term.role in ("unknown", "told"):
            self._unknown_words += 1
            self._next.distance += 1
        return 1


def _settle_help(cues: Sequence[Cue], sky: AerialBattle, name: str) -> None:
    """«Щит 2 на Вишу» is the mage's covering spell. Help that they cannot give is left out, with the ally's name."""
    cover = covering_verb(sky, name)
    words = [cue for cue in cues if cue.kind != "number"]
    for verb, ally in pairwise([*words, Cue("nothing", "", 0)]):
        is_on_ally = ally.friend and ally.gap == JOINED and ally.lead != "from" and ally.weight > _ASIDE
        if verb.kind != "verb":
            continue
        if verb.value == "shield" and is_on_ally:
            verb.value, ally.denied = cover or verb.value, ally.denied or not cover
        elif has_trait(verb.value, "ally") and spell_in(verb.value) not in sky[name].orb.spells:
            verb.denied, ally.denied = True, ally.denied or is_on_ally


def _discount_story(text: str, terms: Sequence[Term], cues: Sequence[Cue]) -> None:
    """Beside a sentence that gives amounts in digits, one with unknown words and no digit is story or chat."""
    sentence_of, sentence = [], 0
    for term in terms:
        sentence_of.append(sentence)
        sentence += term.value in ("stop", "question")
    unknown = Counter(sentence_of[index] for index, term in enumerate(terms) if term.role in ("unknown", "told"))
    with_digits = {sentence_of[cue.term] for cue in cues if cue.kind == "number" and _is_digits(text, terms[cue.term])}
    for cue in cues:
        sentence = sentence_of[cue.term]
        if sentence not in with_digits:
            cue.weight /= 1 + (0.5 if with_digits else 0.05) * max(0, unknown[sentence] - 1)


def _is_digits(text: str, term: Term) -> bool:
    return text[term.start].isdigit()


def _bearing(number: str, names: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for name in names if name.split()[-1:] == [number])
