"""A message divided by whom it is for, and by the round that each part is about."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.battle import Fighter
from rules.posts.layout.pieces import before_order
from rules.posts.reading import When
from rules.text.preamble import round_named
from rules.text.prose import closing_bracket

_MARKS = r"[*_]{0,3}"
# A label opens a line or a sentence, or follows a part of an order.
_AT_START = r"(?:^|(?<=[.!?…;,|])[ \t]+|(?<=\d)[ \t]+)[ \t>#]*"
_RADIO = re.compile(
    rf"(?:(?P<bracket>\(\(|[(\[{{]|\|\|)|{_AT_START}(?:[-•📻🎙📡]\ufe0f? ?)?){_MARKS}"
    r"(?:radio(?:\s+(?:to\s+)?(?:the\s+|my\s+)?(?:squad|team|side))?|(?:on|over|by)\s+(?:the\s+)?radio|comms"
    r"|(?:(?:to|for)\s+)?(?:the\s+|my\s+)?(?:squad|team)|для\s+(?:отряда|своих|команды)"
    r"|рация\s+\(?(?:отряду|своим)\)?|to\s+(?:my\s+)?(?:side|allies)"
    r"|(?:(?:по|в)\s+раци[ию]\s+)?(?:отряду|своим|команде|звену|союзникам|нашим)(?:\s+по\s+рации)?"
    rf"|рация|радио|по\s+(?:рации|радио|связи)|в\s+рацию){_MARKS}[ \t]*:(?:[*_]{{1,3}}(?=\s))?\s*",
    re.IGNORECASE | re.MULTILINE,
)
_NUMBER = r"[#№]? ?(\d{1,3})(?:-?(?:st|nd|rd|th|[ыои]?[йм]))?"
_NUMBERS = rf"{_NUMBER}(?: ?(?:[-–—]|and|и|to) ?{_NUMBER})?"
_ORDINALS = ("перв first", "втор second", "трет third", "четв fourth", "пят fifth", "шест sixth")
_ORDINALS_ON = ("седьм seventh", "восьм eighth", "девят ninth", "десят tenth")
_STEMS = {stem: number for number, stems in enumerate(_ORDINALS + _ORDINALS_ON, 1) for stem in stems.split()}
_ORDINAL = rf"(?:{'|'.join(_STEMS)})[а-яё]{{0,6}}"
_ROUND = r"(?:rounds?|раунд[еы]?)"
_TURN = rf"(?:{_ROUND}|turn|ход[уе]?)"
_HEADING = re.compile(
    rf"{_AT_START}{_MARKS}(?:(?:and|а|и) )?(?:(?:my |моя )?(?:orders?|заявка|приказ|действия),? )?"
    r"(?:(?:for|in|on|на|в|во) )?(?:the )?"
    rf"(?:(?P<after>round after next|через раунд)|(?P<next>(?:next|след(?:ующ\w\w|\.)?) ?{_TURN}|(?<=на )следующий)"
    rf"|(?P<now>(?:this|этот|этом|текущ\w\w) {_TURN})"
    rf"|(?P<numbered>(?:{_ROUND}|(?<=на )ход|(?<=for )turn) ?{_NUMBERS}|{_NUMBERS} {_ROUND})"
    rf"|(?P<ordinal>{_ORDINAL} {_ROUND})"
    r"|(?P<standing>(?:standing(?: order)?|default|по умолчанию|постоянная(?: заявка)?)(?=[*_\s]*:)))"
    rf"{_MARKS}[ \t]*(?::|[-–—](?!\d)|\n|(?(numbered)\.(?=\s)|:))(?:[*_]{{1,3}}(?=\s))?",
    re.IGNORECASE | re.MULTILINE,
)
# More rounds than can be queued, so that the queue is the one to say so.
_LONGEST_RUN = 6


class Section(NamedTuple):
    # None for what comes before the first heading.
    when: When | None
    text: str


def split_radio(text: str) -> tuple[str, tuple[str, ...]]:
    """The message without its radio lines, and those. A label runs to the end of its line or its brackets."""
    kept, sent, position = [], [], 0
    while label := _RADIO.search(text, position):
        kept.append(text[position : label.start()])
        end = position = before_order(text, label.end(), (text + "\n").index("\n", label.end()))
        bracket = label["bracket"]
        if bracket and (closed := closing_bracket(text, label.end(), bracket.replace("((", "("))) >= 0:
            end, position = closed, closed + len(bracket)
        sent.append(text[label.end() : end].strip())
    return "".join([*kept, text[position:]]), tuple(filter(None, sent))


def sections(text: str, fighters: Sequence[Fighter], open_round: int | None) -> list[Section]:
    """With no round open, as on the command line, the first round that the message names is the present one."""
    headings = [each for each in _HEADING.finditer(text) if not _is_a_name(each[0], fighters)]
    found = [Section(None, text[: headings[0].start()] if headings else text)]
    named = [_numbers(each) for each in headings]
    now = open_round or next((numbers[0] for numbers in named if numbers), 1)
    for index, heading in enumerate(headings):
        body = text[heading.end() : headings[index + 1].start() if index + 1 < len(headings) else None]
        if heading["standing"]:
            found.append(Section("standing", body))
            continue
        numbers = named[index] or [now + (2 if heading["after"] else 1 if heading["next"] else 0)]
        found += [Section("now" if number == now else number, body) for number in numbers]
    return found


def _numbers(heading: re.Match[str]) -> list[int]:
    if heading["ordinal"]:
        return [next(number for stem, number in _STEMS.items() if heading["ordinal"].casefold().startswith(stem))]
    numbers = [int(digits) for digits in re.findall(r"\d+", heading["numbered"] or "")]
    if len(numbers) == 2 and not re.search(r"and|и ?\d", heading["numbered"], re.IGNORECASE):
        return list(range(numbers[0], numbers[1] + 1))[:_LONGEST_RUN] or numbers[:1]
    return numbers


def _is_a_name(heading: str, fighters: Sequence[Fighter]) -> bool:
    words = heading.strip(" \t\n:*_").casefold()
    return any(fighter.name.casefold() == words for fighter in fighters)


def round_of(order: str, fighters: Sequence[Fighter], name: str, open_round: int | None) -> When:
    """The round of an order with no heading of its own line or colon, as in "round 3 evade 2"."""
    named = round_named(order, fighters, name) if open_round else None
    return "now" if named is None or named == open_round else named
