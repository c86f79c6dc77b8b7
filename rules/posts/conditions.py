"""Conditions on what a player may know at a round's start, such as "if my shield is under 3"."""

import operator
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from rules.battle import Battle, Viewer
from rules.notes import Note, Refusal, Unclear, Who, note
from rules.posts.condition_words import COUNTS, MEANINGS, RELATIONS
from rules.system import Game, Measure
from rules.text.dictionary import lemmas
from rules.text.prose import split_prose
from rules.text.roster import roster_of
from rules.text.tokens import Token, tokens

Relation = Literal["under", "over", "least", "most", "equal", "unequal"]

# Every game has this measure: 1 for a fighter who is in the fight, and 0 for one who is not.
IN_FIGHT = "in_fight"
# A game may have these. "If wounded" tests the first. The last has no words, and grows whenever a fighter is hurt.
WOUNDS, HEALTH, HARM = "wounds", "health", "harm"

_TESTS = {
    "under": operator.lt,
    "over": operator.gt,
    "least": operator.ge,
    "most": operator.le,
    "equal": operator.eq,
    "unequal": operator.ne,
}
_OPPOSITES: dict[Relation, Relation] = {
    "under": "least",
    "over": "most",
    "least": "under",
    "most": "over",
    "equal": "unequal",
    "unequal": "equal",
}
_LONGEST_CONDITION = 16
_LONGEST_NUMBER = 7
_LONGEST_PHRASE = 3
# A condition, with a letter for each of its terms: see `condition_words.MEANINGS`. "Has" and "is" are left out.
_SHAPES = re.compile(
    r"[WO]?n?[UDIF]"
    r"|[WO]?M[WO]?n?(?:R?N|NT|[ZUD])"
    r"|[WO]?n?(?:R?N|NT)MO?"
    r"|[WO]?[Zn]MO?|ZOM"
)
_POSSESSION = re.compile(r"[WO]?(?:HM|M[WO]?n?H)")

_IF = re.compile(r"\b(?:if|unless|in case|если|ежели|при условии,? что)\b", re.IGNORECASE)
_ELSE = re.compile(
    r"\b(?:(?:or |and |but )?(?:else|otherwise)|(?:а |но )?(?:иначе|в противном случае)|а то"
    r"|(?:and |but )?if not(?= *(?:[,:—–-]|then\b))|(?:а |но )?если нет(?= *(?:[,:—–-]|то\b)))\b"
    r"(?:[ ,:—–-]*(?:then|то|тогда)\b)?",
    re.IGNORECASE,
)
_THEN = re.compile(r"[ ,]*(?:(?:then|то|тогда)\b[ ,:]*|[:—–→]|=>|->|-(?= ))", re.IGNORECASE)
# "Under 50%" and "under 3 or wounded" say more than a condition can.
_SAYS_MORE = re.compile(r" *(?:[%/]|[.,]\d|(?:and|or|и|или)\b(?! (?:else|otherwise)))", re.IGNORECASE)
_JOINT = re.compile(r"(?:^|(?<=[\s,;.]))(?:and|but|а|и|но)[ ,]*$", re.IGNORECASE)
_ONLY = re.compile(r"\b(?:(?:but|но) )?(?:only|только) *$", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[;\n]|[.!](?!\d)")
_FULL_STOP = re.compile(r"\n|[.!](?!\d)")
_CLAUSE_END = re.compile(r",|\+| (?:and|и) ", re.IGNORECASE)
_EDGES = " \t\n,;.:—–"


@dataclass(frozen=True)
class Condition:
    fighter: str
    # The key of one of the game's measures, or IN_FIGHT.
    measure: str
    relation: Relation
    amount: int


@dataclass(frozen=True)
class Branches:
    condition: Condition
    # The order's text for when the condition holds, and for when it does not. An empty one gives no order.
    then: str
    otherwise: str


def any_of(measure: Measure, there_is: bool) -> Measure:
    """For a viewer who cannot see a number, but can see whether it is 0. It goes beside the measure itself."""
    return Measure(f"any:{measure.key}", measure.label, (), int(there_is))


def measure_of(game: Game, battle: Battle[Any], fighter: str, key: str, name: str) -> Measure | None:
    """One of a fighter's measures, as the player of `name` sees it."""
    return next((each for each in game.measures(battle, fighter, Viewer(frozenset({name}))) if each.key == key), None)


def holds(game: Game, condition: Condition, battle: Battle[Any], name: str) -> bool:
    """Refuses to decide on anything that the player of `name` may not know."""
    about = condition.fighter
    if about not in battle or (battle[about].hidden and about != name):
        raise Refusal("condition-unseen", name=about)
    test = _TESTS[condition.relation]
    if condition.measure == IN_FIGHT:
        return bool(test(int(battle[about].in_fight), condition.amount))
    if not battle[about].in_fight:
        # The state shows no numbers of those who are out of the fight.
        return False
    measure = measure_of(game, battle, about, condition.measure, name)
    if measure is None:
        raise Refusal("condition-unseen", name=about)
    if measure.value is None and _only_asks_if_any(condition):
        measure = measure_of(game, battle, about, f"any:{measure.key}", name) or measure
    if measure.value is None:
        raise Refusal("condition-secret", who=Who(about), measure=measure.label)
    return bool(test(measure.value, condition.amount))


def _only_asks_if_any(condition: Condition) -> bool:
    return condition.amount == (1 if condition.relation in ("under", "least") else 0)


def in_words(game: Game, condition: Condition, battle: Battle[Any], name: str) -> Note:
    who = Who(condition.fighter)
    if condition.measure == IN_FIGHT:
        return note("condition-in-fight", who=who, there=int(_TESTS[condition.relation](1, condition.amount)))
    # A label is the same for everybody, and the fighter in question may have been hidden since.
    measure = measure_of(game, battle, name, condition.measure, name)
    label = measure.label if measure else condition.measure
    return note(f"condition-{condition.relation}", who=who, measure=label, amount=condition.amount)


def split_condition(game: Game, text: str, battle: Battle[Any], name: str) -> Branches | None:
    """An order's text taken apart at its condition. None if it has none that the bot can decide."""
    if not _IF.search(text):
        return None
    reader = _Reader(game, battle, name, _without_prose(text, battle, name))
    found = list(reader.conditions())
    if not found or _game_reads(game, text, battle, name):
        return None
    if len(found) > 1:
        raise Unclear("condition-only-one")
    condition, start, end = found[0]
    holds(game, condition, battle, name)
    then, otherwise = _branches(text, reader.text, start, end)
    return Branches(condition, then, otherwise) if then else None


def _game_reads(game: Game, text: str, battle: Battle[Any], name: str) -> bool:
    """An "if" that is part of the game's own grammar, as an interrupt's is, is about the round as it unfolds."""
    try:
        game.parse(text, battle, name)
    except Refusal:
        return False
    return True


def _without_prose(text: str, battle: Battle[Any], name: str) -> str:
    """The text at its own length, with what is said or told to the GM blotted out."""
    prose = split_prose(text, (each.name for each in battle.seen_by(Viewer(frozenset({name})))))
    for piece in (*prose.speech, *prose.free_actions, *prose.asides):
        words = r"\s+".join(map(re.escape, piece.split()))
        text = re.sub(rf"(?<=[^\w\s,])\s*{words}", lambda found: "¤" * len(found[0]), text, count=1)
    return text


class _Term(NamedTuple):
    letter: str
    value: Any
    end: int


class _Reader:
    def __init__(self, game: Game, battle: Battle[Any], name: str, text: str) -> None:
        self.name, self.text = name, text
        viewer = Viewer(frozenset({name}))
        self.roster = roster_of(battle.seen_by(viewer))
        measures = game.measures(battle, name, viewer)
        self.measures = {word.replace("ё", "е"): each.key for each in measures for word in each.words}
        self.keys = {each.key for each in measures}

    def conditions(self) -> Iterator[tuple[Condition, int, int]]:
        """Each with where it starts and ends, its "if" included."""
        for opening in _IF.finditer(self.text):
            words = self._words_from(opening.end())
            terms = self._terms(words)
            for length in range(len(terms), 0, -1):
                if condition := self._condition(terms[:length]):
                    end = opening.end() + terms[length - 1].end
                    if opening[0].lower() == "unless":
                        condition = _negated(condition)
                    if not _SAYS_MORE.match(self.text, end):
                        yield condition, opening.start(), end
                    break

    def _words_from(self, start: int) -> list[Token]:
        words = tokens(self.text[start:])[:_LONGEST_CONDITION]
        return [word._replace(text=word.text.removesuffix("'s")) for word in words]

    def _terms(self, words: Sequence[Token]) -> list[_Term]:
        terms: list[_Term] = []
        index = 0
        while index < len(words) and (found := self._term(words, index)):
            letter, value, length = found
            index += length
            if letter == "W" and terms and terms[-1].letter == "o":
                terms[-1] = _Term("O", value, words[index - 1].end)
            else:
                terms.append(_Term(letter, value, words[index - 1].end))
        return terms

    def _term(self, words: Sequence[Token], index: int) -> tuple[str, Any, int] | None:
        """A term's letter, its value and how many words it takes."""
        for length in range(min(_LONGEST_PHRASE, len(words) - index), 0, -1):
            phrase = " ".join(word.text for word in words[index : index + length])
            if phrase in RELATIONS:
                return "T" if phrase.startswith(("or ", "или ", "и ")) else "R", RELATIONS[phrase], length
            if phrase in self.measures:
                return "M", self.measures[phrase], length
            if phrase in MEANINGS:
                letter = MEANINGS[phrase]
                persons = {"i": self.name, "p": self._named_alone() if letter == "p" else None}
                return ("W", persons[letter], length) if letter in persons else (letter, None, length)
        word = words[index].text
        if word.isdecimal() and len(word) <= _LONGEST_NUMBER:
            return "N", int(word), 1
        if word in COUNTS:
            return "N", COUNTS[word], 1
        if key := next((self.measures[each] for each in lemmas(word) if each in self.measures), None):
            return "M", key, 1
        mentions = self.roster.at(words, index, loosely=False) or self.roster.at(words, index, loosely=True)
        if mentions and len(mentions[0].names) == 1:
            return "W", mentions[0].names[0], mentions[0].length
        return None

    def _named_alone(self) -> str | None:
        """Whom "he" means: the one other fighter that the order names."""
        words = tokens(self.text)
        mentions = (self.roster.at(words, index, loosely=False) for index in range(len(words)))
        named = {name for found in mentions if found and len(found[0].names) == 1 for name in found[0].names}
        return named.pop() if len(named := named - {self.name}) == 1 else None

    def _condition(self, terms: Sequence[_Term]) -> Condition | None:
        letters = "".join(term.letter for term in terms).replace("-", "")
        if terms[-1].letter == "-":
            return None
        if not (_SHAPES.fullmatch(letters.replace("H", "")) or _POSSESSION.fullmatch(letters)):
            return None
        values = {term.letter: term.value for term in terms}
        subjects = [term.value for term in terms if term.letter in "WO"]
        if not subjects:
            # Nobody gives an order for when they themselves are out of the fight.
            is_fate = "M" not in values and ("U" in values or "D" in values)
            subjects = [self._named_alone() if is_fate else self.name]
        if len(subjects) > 1 or subjects[0] is None:
            return None
        measure = values.get("M") or (WOUNDS if "I" in values or "F" in values else IN_FIGHT)
        if measure not in (IN_FIGHT, *self.keys):
            return None
        if "N" in values:
            condition = Condition(subjects[0], measure, values.get("R") or values.get("T") or "equal", values["N"])
        else:
            condition = Condition(subjects[0], measure, "equal" if values.keys() & set("ZDF") else "over", 0)
        return _negated(condition) if "n" in values else condition


def _negated(condition: Condition) -> Condition:
    # No measure that is tested for "any" is worded as "at most 0" or "other than 0".
    if condition.amount == 0 and condition.relation in ("equal", "over"):
        return replace(condition, relation="over" if condition.relation == "equal" else "equal")
    return replace(condition, relation=_OPPOSITES[condition.relation])


def _branches(text: str, bare: str, start: int, end: int) -> tuple[str, str]:
    """The order with the condition's part, and with the "else" in its place. `bare` is the text without its prose."""
    if only := _ONLY.search(bare, 0, start):
        start = only.start()
    bracketed = bare[:start].rstrip().endswith("(") and bare[end:].lstrip().startswith(")")
    if bracketed:
        start, end = bare.rindex("(", 0, start), bare.index(")", end) + 1
    other = _ELSE.search(bare, end)
    if not bracketed and _looks_forward(bare, start, end, other):
        joint, then_word = _JOINT.search(bare, 0, start), _THEN.match(bare, end)
        before, first = joint.start() if joint else start, then_word.end() if then_word else end
        # A list under "if …:" runs to the end.
        is_list = bare[first:].lstrip(" ,").startswith("\n")
        last = other.start() if other else len(bare) if is_list else _end_of(_SENTENCE_END, bare, first)
        after, between = last, ""
    else:
        last, after = start, end
        before = first = _start_of_clause(bare, start, other)
        is_list = False
        between = text[end : other.start()] if other else ""
    instead = ""
    if other:
        opens = len(bare) - len(bare[other.end() :].lstrip(_EDGES))
        ending = _FULL_STOP if ";" in bare[first:last].strip(_EDGES) else _SENTENCE_END
        after = len(bare) if is_list else _end_of(ending, bare, opens)
        instead = text[opens:after]
    if not text[first:last].strip(_EDGES):
        return "", ""
    return (
        _joined(text[:before], text[first:last], between, text[after:]),
        _joined(text[:before], instead, between, text[after:]),
    )


def _looks_forward(bare: str, start: int, end: int, other: re.Match[str] | None) -> bool:
    """Whether the condition is about what follows it."""
    lead = _SENTENCE_END.split(bare[:start])[-1].strip(" \t*_")
    following = _SENTENCE_END.split(bare[end : other.start() if other else None])[0]
    if not lead or (_THEN.match(bare, end) and following.strip(_EDGES)):
        return True
    if not following.strip(_EDGES):
        return False
    if _JOINT.search(lead) or not following.lstrip().startswith(","):
        return True
    if not lead.endswith(","):
        return False
    # Russian puts a comma on both sides of every "if", so there they tell nothing.
    if other or bare[start].isascii():
        return True
    raise Unclear("condition-which-part")


def _start_of_clause(bare: str, start: int, other: re.Match[str] | None) -> int:
    """Where the part begins that a condition follows: its clause, or all that the "else" is a match for."""
    stop = len(bare[:start].rstrip(_EDGES))
    sentence = max((found.end() for found in _SENTENCE_END.finditer(bare, 0, stop)), default=0)
    cuts = [found.end() for found in _CLAUSE_END.finditer(bare, sentence, stop)]
    if not cuts or sentence:
        return sentence
    if other:
        instead = bare[other.end() : _end_of(_SENTENCE_END, bare, other.end())].strip(_EDGES)
        openings = {word for clause in _CLAUSE_END.split(instead) for word in clause.casefold().split()[:1]}
        shared = {word for clause in _CLAUSE_END.split(bare[: cuts[-1]]) for word in clause.casefold().split()[:1]}
        if openings & shared or len(_CLAUSE_END.findall(instead)) >= len(cuts):
            return 0
    return cuts[-1]


def _end_of(ending: re.Pattern[str], bare: str, start: int) -> int:
    found = ending.search(bare, start)
    return found.start() if found else len(bare)


def _joined(*parts: str) -> str:
    trimmed = (_JOINT.sub("", part).strip(_EDGES + "+") for part in parts)
    return "\n".join(filter(None, trimmed))
