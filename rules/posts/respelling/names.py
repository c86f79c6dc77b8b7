"""Fighters' names put in place of what stood for them: nicknames, initials, and words that are merely near."""

import re
from collections.abc import Mapping, Sequence

from rapidfuzz.distance import OSA

from rules.battle import Fighter
from rules.names import fold, spelt_as
from rules.posts.respelling.words import COMMON, WORD, plain
from rules.text.aliases.familiar import cases, other_words
from rules.text.declension import decline, guess_gender
from rules.text.roster import roster_of
from rules.text.spelling import sound
from rules.text.tokens import Token, tokens

_NUMBERED = re.compile(r"(\b(?:в|во|по|на|at|on) )?\b([^\W\d_])[-#№]?(\d\d?)\b", re.IGNORECASE)
# With a number, these letters are often shorthand for an action, a die or a preposition.
_SHORTHAND = "adersxавдксухщ"
_INITIALS = re.compile(r"\b([A-ZА-ЯЁ])\. ?([A-ZА-ЯЁ])(?:\.|\b|([^\W\d_]+))")
_AIMED_LETTER = re.compile(r"\b(?:в|во|по|at|on) ([^\W\d_])\b", re.IGNORECASE)
_BEFORE_NAME = re.compile(r"(?:\b(?:в|во|по|на|к|с|со|бью|рублю|атакую)|[ое]го|[ое]му) $", re.IGNORECASE)
_SHORTEST_NEAR = 3


def with_nicknames(text: str, nicknames: Mapping[str, str], fighters: Sequence[Fighter]) -> str:
    names = [fighter.name for fighter in fighters]
    meant: dict[tuple[str, ...], set[str]] = {}
    for nickname, name in nicknames.items():
        for form in _forms(nickname):
            meant.setdefault(_key(tokens(form)), set()).update(spelt_as(name, names))
    for nickname, name in nicknames.items():
        # A nickname as it was set wins over the declined form of another.
        meant[_key(tokens(nickname))] = set(spelt_as(name, names))
    roster, cut = roster_of(fighters), tokens(text)
    pieces, done, index = [], 0, 0
    while index < len(cut):
        fitting = [key for key in meant if key and len(meant[key]) == 1 and _key(cut[index : index + len(key)]) == key]
        longest = max(fitting, key=len, default=())
        own = max((each.length for each in roster.at(cut, index, loosely=False) if each.whole), default=0)
        # A fighter's own name is never taken for a nickname.
        if len(longest) > own:
            pieces += [text[done : cut[index].start], *meant[longest]]
            done = cut[index + len(longest) - 1].end
        index += max(len(longest), own, 1)
    return "".join(pieces) + text[done:]


def _forms(nickname: str) -> set[str]:
    if nickname.isascii():
        return {nickname}
    return {*decline(nickname, guess_gender(nickname)), *decline(nickname, "masculine"), *cases(plain(nickname))}


def _key(words: Sequence[Token]) -> tuple[str, ...]:
    return tuple(fold(token.text) for token in words)


def with_short_names(text: str, fighters: Sequence[Fighter]) -> str:
    """The text with «г2» as «Гоблин 2», and «В. Л.» as «Вера Ланская», where only one fighter fits."""
    words = {
        fighter.name: [token.text for token in tokens(fighter.name) if token.kind != "mark"] for fighter in fighters
    }
    words = {name: own for name, own in words.items() if len(own) > 1}

    def numbered(found: re.Match[str]) -> str:
        lead, letter = found[1] or "", plain(found[2])
        fitting = [name for name, own in words.items() if own[-1] == found[3] and sound(own[0][0]) == sound(letter)]
        return lead + fitting[0] if len(fitting) == 1 and (lead or letter not in _SHORTHAND) else found[0]

    def initialled(found: re.Match[str]) -> str:
        fitting = [name for name, own in words.items() if own[0][0] + own[-1][0] == plain(found[1] + found[2])]
        if len(fitting) != 1:
            return found[0]
        if not found[3]:
            return fitting[0]
        surname = plain(found[2] + found[3])
        return fitting[0] if surname in cases(words[fitting[0]][-1]) else found[0]

    return _INITIALS.sub(initialled, _NUMBERED.sub(numbered, text))


def with_likely_names(text: str, fighters: Sequence[Fighter]) -> str:
    """The text with «Греции» as Greta: each word that is near a word of one name alone gives way to that word."""
    roster = roster_of(fighters)
    own_words = {plain(word) for fighter in fighters for word in WORD.findall(fighter.name)}
    own_words = {word for word in own_words if len(word) >= _SHORTEST_NEAR}
    sounds = {own: {sound(form) for form in cases(own) | _translations(own)} for own in own_words}

    def likely(found: re.Match[str]) -> str:
        word = plain(found[0])
        if len(word) < _SHORTEST_NEAR or word in COMMON or roster.knows(word):
            return found[0]
        if not word.isascii() and not _BEFORE_NAME.search(text, 0, found.start()):
            return found[0]
        near = [own for own, heard in sounds.items() if any(_is_near(sound(word), each) for each in heard)]
        return near[0] if len(near) == 1 else found[0]

    def lettered(found: re.Match[str]) -> str:
        fitting = [fighter.name for fighter in fighters if plain(fighter.name[0]) == plain(found[1])]
        return found[0][:-1] + fitting[0] if len(fitting) == 1 and found[1] != "a" else found[0]

    return _AIMED_LETTER.sub(lettered, WORD.sub(likely, text))


def _translations(word: str) -> set[str]:
    return {other for other in other_words(word) if other.isascii()}


def _is_near(typed: str, meant: str) -> bool:
    if meant.startswith(typed) or OSA.distance(typed, meant, score_cutoff=1) <= 1:
        return True
    # A phone keeps the consonants of what it heard, or the start of what was typed.
    consonants = re.sub("[aeiou]", "", typed)
    same_consonants = len(consonants) >= 2 and consonants == re.sub("[aeiou]", "", meant) and len(typed) == len(meant)
    return same_consonants or (typed[:3] == meant[:3] and OSA.distance(typed, meant) <= len(typed) // 2)
