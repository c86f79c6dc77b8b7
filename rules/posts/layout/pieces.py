"""A message cut into pieces by its typography alone: labels, brackets, italics, dialogue and sentences."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from rules.text.prose import FREE_LABEL, GM_LABEL, SAY_LABEL, closing_bracket

# A "label" says that an order follows, and a "hint" that one may. An "aside" is a label of the GM's, of speech or of
# a free action, with its words.
Kind = Literal["label", "hint", "aside", "bracket", "italics", "dialogue", "quote", "rule", "plain"]

_MARKS = r"[*_`]{0,3}"
_ORDER = (
    r"(?:(?:моя|мой|мои|новая|итоговая|финальная|my|new|final|actual|the|game|игров\w\w|боев\w\w) )?"
    r"(?:заявк[аи]|заява|заявочка|заявляю|приказ|ход|действия|механика|мех|игромех\w*|тех|техчасть|техничка|техника"
    r"|(?:тех|мех|техническая|игровая)\.? ?часть|по механике|по цифрам|по системе|по правилам|по делу|система|оцифровка"
    r"|итого?(?: поста)?|перезаявка|стало|новая|технически|по игре|по существу|(?:действия|заявка"
    r"|ход) [а-яё]+(?=[*_]*:)|по итогу|по факту|раскладка|распределение(?: энергии)?|расход|orders?|(?:round )?actions"
    r"|this (?:round|turn)|in game terms|turn|move(?= ?[*_]*:)|mechanics|mechanically|mech|crunch|declaration"
    r"|declaring|tl;?dr|summary)(?: (?:на|for|this) (?:этот |this |the )?(?:раунд|ход|round|turn))?"
)
_KIND_OF_ACTION = (
    r"(?:физ|маг)(?:\.? действи[яе])?|(?:физическ|магическ)(?:ие|ое)(?: действи[яе])?|физика|магия|физически|магически"
    r"|phys(?:ical)?(?: actions?)?|magic(?:al)?(?: actions?)?"
)
_OUT_OF_ROLE = r"ooc|оос|оок|офф?(?:топ)?|вне (?:роли|игры)|нон-?рп|нрп|пожизн\w+|action|действие"
_START = r"(?:^|(?<=[.!?…*_\"»)])[ \t]+)"
_LABEL = re.compile(
    rf"{_START}[ \t>#\-–—•]*[^\w\s*_`(\[{{|\"«/]{{0,2}} ?{_MARKS}(?:(?P<label>(?:{_ORDER}|{_KIND_OF_ACTION})"
    rf"|\[(?:{_ORDER})\])"
    rf"|(?P<hint>{_OUT_OF_ROLE}))\.?{_MARKS}[ \t]*(?::|[-–—](?=\s)|$|(?<=\]))(?:[*_`]{{1,3}}(?=\s|$))?"
    rf"|(?:^|[ \t])(?P<sign>#(?:заявка|ход|order)\b:?)|{_START}(?P<slashes>//+|>>+(?!>)|/ooc\b)",
    re.IGNORECASE,
)
_INNER_LABEL = re.compile(
    rf"\s*{_MARKS}(?:(?P<label>{_ORDER})|{_OUT_OF_ROLE})\.?{_MARKS}[ \t]*(?::|[-–—](?=\s))[*_]{{0,3}}", re.IGNORECASE
)
_NEXT_ORDER = re.compile(rf"(?<=[.!?…])[ \t]+{_MARKS}(?:моя |my )?(?:заявка|order){_MARKS}:", re.IGNORECASE)
_ASIDE = re.compile(
    rf"(?P<bracket>[(\[{{]|\|\|)?{_MARKS}(?<![^\W_])(?:p\.?s\.? )?(?:{GM_LABEL}){_MARKS}[ \t]*:"
    rf"|^[ \t]*{_MARKS}(?:{FREE_LABEL}|{SAY_LABEL}){_MARKS}[ \t]*:",
    re.IGNORECASE,
)
_WRAPPED = re.compile(
    r"```(?:\w*\n)?(?P<code>.+?)```|`(?P<tick>[^`\n]+)`|\|\|(?P<spoiler>.+?)\|\|"
    r"|\[(?P<tag>spoiler|hide|ooc|off|code|спойлер)(?:=[^\]\n]{0,40})?\](?P<tagged>.+?)\[/(?P=tag)\]"
    r"|<(?![@#:]|a:)(?P<angle>[^<>\n]{5,})>|(?P<open>[(\[{])",
    re.IGNORECASE | re.DOTALL,
)
_ITALICS = re.compile(r"(?<![\w*])(\*{3}|[*_\\]|(?<!~)~(?!~))(?![\s*_])((?:(?!\1).)+?)(?<![\s])\1(?![\w*,:])")
_QUOTE = re.compile(r"«[^«»]*»|\"[^\"]*\"|“[^“”]*”|„[^“”]*[“”]")
_DIALOGUE = re.compile(r"\s*[*_]?(?:[—–]|--?) ?[*_]?(?:[A-ZА-ЯЁ…]|\.\.\.).*[.!?…*_»\"]\s*$")
_RULE = re.compile(r"\s*(?:[-–—_=*~•·.+─━═⸻] ?){3,}\s*$|\s*[—⸻]\s*$")
_SENTENCE_END = re.compile(
    r"(?<!\b[^\W\d_])(?<!\b(?:ед|эн|AP|ОД))[.!?…]+[)\"»]*\s+(?=[^\sa-zа-яё\d])|[!?]+\)*\s+|(?<=\w)\){2,}\s+"
)
_TAG = re.compile(r"\[/?(b|i|u|s|hr|colou?r|size|font|center|align|quote|indent)(?:=[^\]\n]{0,40})?\]", re.IGNORECASE)
_TAG_OR_QUOTE = re.compile(rf'{_TAG.pattern}|«[^«»\n]*»|"[^"\n]*"', re.IGNORECASE)
_AS_MARKDOWN = {"b": "**", "i": "*", "s": "~~", "hr": "\n---\n"}
_ITEM_NUMBER = re.compile(r"\s*\d\d?[.)]\s*$")


class Piece(NamedTuple):
    kind: Kind
    # Without its brackets; a label has none.
    text: str
    start: int
    end: int
    line: int
    paragraph: int


def from_forum_markup(text: str) -> str:
    """A forum's tags, and a chat's "/me", as Discord writes them. Tags that it lacks only coloured the text."""
    text = re.sub(r"^/me (.*\S)", r"*\1*", text, flags=re.MULTILINE)
    # Speech is quoted as it was typed.
    return _TAG_OR_QUOTE.sub(lambda found: _AS_MARKDOWN.get(found[1].casefold(), "") if found[1] else found[0], text)


def pieces(text: str) -> list[Piece]:
    found: list[Piece] = []
    line = paragraph = position = 0
    while position < len(text):
        end = _line_end(text, position)
        if not text[position:end].strip():
            paragraph += 1
        for kind, words, start, stop in _in_line(text[position:end]):
            found.append(Piece(kind, words.strip(), position + start, position + stop, line, paragraph))
            paragraph += kind == "rule"
        line, position = line + 1, end + 1
    return found


_Cut = tuple[Kind, str, int, int]


def _line_end(text: str, start: int) -> int:
    """Brackets that open on a line hold it together until they close."""
    end = (text + "\n").index("\n", start)
    position = start
    if not re.search(r"[`|<(\[{]", text[start:end]):
        return end
    while (opening := _WRAPPED.search(text, position)) and opening.start() < end:
        position = max(_wrapped(opening, text)[1], opening.end())
        if position > end and not text[start : opening.start()].strip(" \t*_"):
            return (text + "\n").index("\n", position)
    return end


def _wrapped(opening: re.Match[str], text: str) -> tuple[str, int]:
    """What a pair of brackets holds and where it ends; nothing if it never closes."""
    if not opening["open"]:
        return next(filter(None, opening.group("code", "tick", "spoiler", "tagged", "angle"))), opening.end()
    closed = closing_bracket(text, opening.end(), opening["open"])
    if closed < 0:
        return "", opening.end()
    inside = text[opening.end() : closed]
    doubled = inside.startswith(opening["open"]) and closing_bracket(inside, 1, opening["open"]) == len(inside) - 1
    return inside[1:-1] if doubled else inside, closed + 1


def _in_line(line: str) -> Iterator[_Cut]:
    if _RULE.fullmatch(line):
        yield "rule", "", 0, len(line)
        return
    position = 0
    while found := _next_marked(line, position):
        yield from _unmarked(line, position, found[0][2])
        yield from found
        position = found[-1][3]
    yield from _unmarked(line, position, len(line))


def _next_marked(line: str, position: int) -> list[_Cut]:
    """The first label, aside, pair of brackets or run of italics. Of two that start together, the one named first."""
    found = [cuts for find in (_label, _bracket, _aside, _italics) if (cuts := find(line, position))]
    return min(found, key=lambda cuts: _first_mark(line, cuts[0][2]), default=[])


def _first_mark(line: str, start: int) -> int:
    return len(line) - len(line[start:].lstrip())


def _label(line: str, position: int) -> list[_Cut]:
    for label in _LABEL.finditer(line, position):
        # «Ход.» may be a sentence of the story, and "the move - ..." is no label in the middle of one.
        if label[0].rstrip("*_` ").endswith((":", "]")) or not line[: label.start()].strip() or label["slashes"]:
            return [("label" if label["label"] or label["sign"] else "hint", "", *label.span())]
    return []


def before_order(text: str, start: int, end: int) -> int:
    """Where a note or a radio line ends, if an order's label follows it on its line."""
    label = _NEXT_ORDER.search(text, start, end)
    return label.start() if label else end


def _aside(line: str, position: int) -> list[_Cut]:
    label = _ASIDE.search(line, position)
    if label is None:
        return []
    end = before_order(line, label.end(), len(line))
    if (bracket := label["bracket"]) and (closed := closing_bracket(line, label.end(), bracket)) >= 0:
        end = closed + len(bracket)
    return [("aside", line[label.start() : end], label.start(), end)]


def _bracket(line: str, position: int) -> list[_Cut]:
    """Brackets that stand apart from a sentence. Those inside one, as in "hover (1), shield (2)", are a part of it."""
    while opening := _WRAPPED.search(line, position):
        inside, position = _wrapped(opening, line)
        before, after = line[: opening.start()].rstrip(), line[position:].lstrip(" .*_")
        label = _INNER_LABEL.match(inside)
        opens = (
            not before or before[-1] in '.!?…*_"»:)]|' or line[opening.start() : opening.start() + 2] in ("((", "||")
        )
        alone = (opens or opening["open"] != "(") and (not after or after[0].isupper() or after[0] in '—–-"«(|[')
        bold = before.endswith("**") and line[position:].startswith("**")
        if not re.search(r"[^\W\d]", inside) or not (label or alone or bold):
            continue
        if not label and _ASIDE.search(inside) and (aside := _aside(line, opening.start()))[0][2] <= opening.end():
            return aside if aside[0][3] >= position else [("aside", inside, opening.start(), position)]
        start, end = (opening.start() - 2, position + 2) if bold else (opening.start(), position)
        if label is None:
            return [("bracket", inside, start, end)]
        return [
            ("label" if label["label"] else "hint", "", start, start),
            ("bracket", inside[label.end() :], start, end),
        ]
    return []


def _italics(line: str, position: int) -> list[_Cut]:
    for italics in _ITALICS.finditer(line, position):
        before, after = line[: italics.start()].rstrip(), line[italics.end() :].strip(" .")
        stresses_a_word = " " not in italics[2] and (before or after)
        in_sentence = before[-1:].isalpha() and after[:1].islower()
        # A note for the GM must not be published with the story around it.
        if not (stresses_a_word or in_sentence or _ASIDE.search(italics[2])):
            return [("italics", italics[2], *italics.span())]
    return []


def _unmarked(line: str, start: int, end: int) -> Iterator[_Cut]:
    text = line[start:end]
    if not text.strip():
        return
    if not start and _DIALOGUE.match(text):
        yield "dialogue", text, start, end
        return
    # A full stop inside quotation marks ends no sentence, unless it ends the quotation too.
    masked = _QUOTE.sub(lambda quote: re.sub(r"[.!?…](?=.{2})", "_", quote[0]), text)
    position = 0
    for stop in [*(each.end() for each in _SENTENCE_END.finditer(masked)), len(text)]:
        sentence = text[position:stop]
        if sentence.strip() and not (_ITEM_NUMBER.match(sentence) and stop < len(text)):
            only_quoted = not re.search(r"\w", _QUOTE.sub("", sentence)) and _QUOTE.search(sentence)
            yield "quote" if only_quoted else "plain", sentence, start + position, start + stop
            position = stop
