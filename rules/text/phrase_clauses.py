"""Set phrases that make a clause by themselves, such as a mission's tasks. They are taken out before any grammar."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rules.battle import Battle
from rules.notes import Unclear
from rules.objectives import Task
from rules.text.dictionary import dictionary, is_known, lemmas
from rules.text.spelling import is_russian
from rules.text.tokens import Token, tidy, tokens, without_lists
from rules.text.vocabulary import Vocabulary

_ARTICLES = ("a", "an", "the")
_JOINS = r"and|then|also|plus|while|и|а|потом|затем|также|еще|плюс"
_FILLERS = (
    r"i(?:'ll|'m)?|am|will|do|doing|keep|continue|task|я|буду|веду|делаю|провожу|выполняю|выполнить|продолжаю"
    r"|задач[ау]|задание|this (?:round|turn)|now|first|(?:в|на) это[тм] (?:ходу?|раунде?)|этим ходом"
    r"|сейчас|теперь|сначала|снова|опять"
)
_UNIT = r"(?:\s*(?:energy|ap|од|эн(?:ерги[яию]|\.)?)\b)"
# The words that may open such a clause, with its price if that comes first: "and 2 energy on …".
_LEAD = re.compile(
    rf"(?:\b(?P<join>{_JOINS})\b\s*)*(?:\b(?:{_FILLERS})\b[ :]*)*(?:\b(?P<price>\d+){_UNIT}? +(?:on|for|на) +)?[🎯 ]*\Z"
)
_PRICE = re.compile(rf" *(?:[:=—–-] *|(?:for|with|на|за) +)?(?P<open>\()?(?P<price>\d+)(?![.)] *\w){_UNIT}?(?(open)\))")
_OPENS = re.compile(r"(?:\A|[,;.!\n+/|]|(?P<number>\d\)?))[ \t]*\Z")
_CLOSES = re.compile(rf"[ \t]*(?:\Z|[,;.!\n+/|]|(?:{_JOINS})\b)")
# How much a verb must share with a noun to be its action: «корректирую» and «корректировка».
_STEM, _ENDING = 6, 4


class Clause(NamedTuple):
    key: str
    start: int
    end: int
    # The number that was written with it, if any.
    price: int | None


def take_clauses(
    typed: str, phrases: Mapping[str, Sequence[str]], verbs: Vocabulary | None = None
) -> tuple[str, list[Clause]]:
    """The rest of the text, and the clauses that were one of the phrases, each under its key.

    A phrase inside another clause is left for the grammar, and so is one that is denied or asked about. Shorthand
    runs on with no commas, so one of `verbs` ends a clause too: "spot evade 2".
    """
    text = tidy(without_lists(typed))
    # Letter by letter, so that positions stay the same.
    plain = "".join(letter.lower()[0] for letter in text).replace("ё", "е")
    words, found = _words(text), list[Clause]()
    spelt = {key: [[word.text for word in _words(tidy(each))] for each in phrases[key]] for key in phrases}
    for index, word in enumerate(words):
        if not found or word.start >= found[-1].end:
            clauses = _clauses_at(plain, words[index:], spelt, verbs)
            found += sorted(clauses, key=lambda clause: -clause.end)[:1]
    if not found:
        return typed, []
    for clause in reversed(found):
        text = f"{text[: clause.start]} ; {text[clause.end :]}"
    return re.sub(rf";[\s,;.!]*(?:(?:{_JOINS})\b)?", "; ", text, flags=re.IGNORECASE).strip(" \n;,.!+"), found


def _words(text: str) -> list[Token]:
    return [each for each in tokens(text) if each.kind != "mark" and each.text not in _ARTICLES]


def _clauses_at(
    text: str, words: Sequence[Token], phrases: Mapping[str, Sequence[Sequence[str]]], verbs: Vocabulary | None
) -> Iterator[Clause]:
    for key, spellings in phrases.items():
        for phrase in spellings:
            if 0 < len(phrase) <= len(words) and all(map(_is_form_of, (each.text for each in words), phrase)):
                length = len(phrase)
                # «Корректирую огонь» is one clause when «огонь» is a word of the task's name.
                own = {word for each in spellings for word in each}
                while length < len(words) and _goes_on(text, words[length - 1], words[length], own):
                    yield from _clause(text, key, words[0].start, words[length - 1].end, verbs)
                    length += 1
                yield from _clause(text, key, words[0].start, words[length - 1].end, verbs)


def _goes_on(text: str, last: Token, word: Token, own: Iterable[str]) -> bool:
    adjoins = text[last.end : word.start].strip(" ") in ("", *_ARTICLES)
    return adjoins and word.kind == "word" and any(_is_form_of(word.text, each) for each in own)


def _clause(text: str, key: str, start: int, end: int, verbs: Vocabulary | None) -> Iterator[Clause]:
    lead = _LEAD.search(text, max(0, start - 60), start)
    assert lead
    opens = _OPENS.search(text, max(0, lead.start() - 20), lead.start())
    if not (lead["join"] or opens or not text[: lead.start()].strip()):
        return
    # A name may end in a mark: Hold "Anvil".
    end += len(text[end:]) - len(text[end:].lstrip('"»”)'))
    if not lead["price"] and (price := _PRICE.match(text, end)):
        if _ends_at(text, price.end(), verbs):
            yield Clause(key, lead.start(), price.end(), int(price["price"][:9]))
    elif _ends_at(text, end, verbs):
        yield Clause(key, lead.start(), end, int(lead["price"][:9]) if lead["price"] else None)


def _ends_at(text: str, end: int, verbs: Vocabulary | None) -> bool:
    if _CLOSES.match(text, end):
        return True
    following = tokens(text[end:])
    senses = verbs.at(following, 0)[1] if verbs and following else ()
    return bool(senses) and all(sense.role == "verb" for sense in senses)


def _is_form_of(typed: str, word: str) -> bool:
    """The past tense is no form here: it tells, and does not order."""
    if typed == word:
        return True
    if not (is_russian(typed) and is_russian(word)):
        return typed in _english_forms(word) or word in _english_forms(typed)
    if not set(lemmas(typed)).isdisjoint(lemmas(word)):
        return True
    shared = next(length for length in range(len(word), -1, -1) if typed.startswith(word[:length]))
    if not is_known(typed) or not is_known(word):
        return shared >= max(_ENDING, len(word) - 1, len(typed) - 2)
    return shared >= max(_STEM, min(len(typed), len(word)) - _ENDING) and _is_ordering_verb(typed)


def _english_forms(word: str) -> tuple[str, ...]:
    return f"{word}s", f"{word.removesuffix('e')}ing", f"{word}{word[-1]}ing"


def _is_ordering_verb(word: str) -> bool:
    return bool(lemmas(word)) and dictionary().parse(word)[0].tag.POS in ("VERB", "INFN")


def task_names(battle: Battle[Any], name: str) -> list[str]:
    return [each.task.name for each in battle.tasks_of(name)]


def take_tasks(
    text: str, battle: Battle[Any], name: str, verbs: Vocabulary | None = None
) -> tuple[str, tuple[Task, ...]]:
    """The rest of the text, and the tasks that it declares. Another side's words are as unknown as any others."""
    objectives = {each.task.name: each for each in battle.tasks_of(name)}
    if not objectives:
        return text, ()
    rest, clauses = take_clauses(text, {key: (key, *each.words) for key, each in objectives.items()}, verbs)
    for clause in clauses:
        if clause.price not in (None, cost := objectives[clause.key].cost):
            raise Unclear("task-ask-cost", name=clause.key, cost=cost)
    return rest, tuple(dict.fromkeys(objectives[clause.key].task for clause in clauses))
