"""The two places where an order holds the player's own words: what is operated, and an interrupt's condition."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.fairy_crisis.orders.parse.lexicon.words import VOCABULARY
from rules.text.roster import Roster
from rules.text.tokens import Token

SELF = "*"

_ENDS = frozenset({",", ";", ".", "!", "?", "|", "\n", "(", ")", "…", "+"})
_SUBORDINATE = re.compile("что|чтобы|как|котор[а-я]+|где|куда|или|that|which|or")
_MINE = re.compile("(?:land)?mines?|мин(?:а|ы|е|у|ой|ам|ами|ах)?")
_WATCHING = re.compile("see|spot|notice|вижу|увижу|замечу|замечаю|обнаружу")
_NEARING = re.compile(
    r"(?:he|she|they|there)(?:'s|'re)?|is|are|am|a|an|the|any|hidden|about|going|to|towards?|too|close|on|onto|into|in"
    r"|of|near(?:s|ing|by)?|approach(?:es|ing)?|gets?|comes?|steps?|walks?|runs?|goes|heads?|would|gonna|moves?|treads?|wanders?|ahead|front|his|her"
    r"|их|он|она|они|тот|та|его|ее|к|ко|на|с|у|в|по|перед|ним|ней|рядом|возле|около|близко|слишком|впереди|там|есть"
    r"|way|path|пути|будет|окажется|окажусь|собирается|подойд[а-я]+|подход[а-я]+|подхожу|прибли[а-я]+|наступ[а-я]+"
    r"|полез[а-я]+|лезет|сунется|побежит|приблизится|двинется|шагнет|встанет|вдруг|идет|иду|пойдет|скрыт[а-я]+"
)
# After these a verb goes on with the condition: "if they shoot", "if he tries to move".
_GOVERNING = frozenset({"i", "we", "you", "they", "to", "a", "an", "the", "takes", "not", "will", "я", "не", "в", "на"})
_FIRST_PERSON = ("i", "i'm", "я", "подойду", "окажусь", "подхожу", "приближусь", "иду")
_SHELTER_WORDS = 2
_ATTACKED = re.compile(
    r"\b(?:attack|hit|shoot|shot|swing|strike|comes? (?:at|for)|goes for|need|necessary"
    r"|атак|напад|удар|бить|бь[ею]т|стрел|выстрел|сун[еу]тся|полез|кин[еу]тся|отве[тч]|прилет|надо|нужно|понадоб|прид[её]тся"
    r"|необходим|что$|чего$)"
)
_OWN_VERB = re.compile(r"[a-z]+(?<!s)(?<!ing)|[а-я]+[ую](?:сь)?")


class Condition(NamedTuple):
    text: str
    mine: bool
    # The fighter that it starts with, `SELF`, or nobody.
    subject: str

    @property
    def is_being_attacked(self) -> bool:
        """Whether it says no more than when any defence happens."""
        words = self.text.casefold()
        return bool(_ATTACKED.search(words)) and not re.search(r"\b(?:не|not|no)\b|n't", words)


def _roles(text: Sequence[Token], index: int) -> set[str]:
    return {sense.role for sense in VOCABULARY.at(text, index)[1]}


def _starts_action(text: Sequence[Token], index: int) -> bool:
    """Whether the player's own next action seems to start here."""
    word = text[index].text
    return bool(_roles(text, index) & {"verb", "operate"} and _OWN_VERB.fullmatch(word))


def operated(text: Sequence[Token], start: int) -> tuple[int, int]:
    """The tokens that say what is operated. What they stop at is left for the grammar, which may ask about it."""
    while start < len(text) and text[start].text in (":", "-", "—", "with", "с", "со"):
        start += 1
    for end in range(start, len(text)):
        acting = end > start and _starts_action(text, end) and text[end - 1].text not in _GOVERNING
        if (
            acting
            or text[end].text in _ENDS
            or _roles(text, end) & {"pause", "doubt", "if", "count", "but", "nothing", "not"}
        ):
            return start, end
    return start, len(text)


def shelter(text: Sequence[Token], start: int, is_known: Callable[[Sequence[Token], int], bool]) -> int:
    """Where the scenery after "take cover" ends, as in "behind the pillar". The rules do not ask what the cover is."""
    if start == len(text) or text[start].text not in ("за", "под", "behind", "under"):
        return start
    first = start + 1 + (start + 1 < len(text) and text[start + 1].text in ("the", "a", "an", "some", "that"))
    end = first
    while end < min(len(text), first + _SHELTER_WORDS) and text[end].kind == "word" and not is_known(text, end):
        end += 1
    # With no pause after it, the last word may be an action that nobody knows.
    is_closed = end == len(text) or text[end].text in _ENDS or "pause" in _roles(text, end)
    return end if end > first and is_closed else start


def condition_at(typed: str, text: Sequence[Token], start: int, roster: Roster) -> tuple[int, Condition | None]:
    """Where a condition that starts at this token ends, and what it says."""
    end = start
    while end < len(text) and not _ends_condition(text, start, end):
        end += 1
    if end == start:
        return end, None
    subject, words = _subject_and_rest(text, start, end, roster)
    if subject in ("", SELF) and words and _WATCHING.fullmatch(words[0]):
        subject, words = "", words[1:]
    others = [word for word in words if not _MINE.fullmatch(word)]
    mine = len(others) == len(words) - 1 and all(map(_NEARING.fullmatch, others))
    return end, Condition(" ".join(typed[text[start].start : text[end - 1].end].split()), mine, subject)


def _subject_and_rest(text: Sequence[Token], start: int, end: int, roster: Roster) -> tuple[str, list[str]]:
    words = [token.text for token in text[start:end]]
    mentions = roster.at(text, start, loosely=not _roles(text, start) and not _NEARING.fullmatch(words[0]))
    if mentions and len(mentions[0].names) == 1:
        return mentions[0].names[0], words[mentions[0].length :]
    return (SELF, words[1:]) if words[0] in _FIRST_PERSON else ("", words)


def _ends_condition(text: Sequence[Token], start: int, index: int) -> bool:
    word, last = text[index].text, index + 1 == len(text)
    if word == "," and not last and _SUBORDINATE.fullmatch(text[index + 1].text):
        return False
    if word in _ENDS or word in ("then", "затем", "потом", "тогда", ":", "—"):
        return True
    # "If anything shoots at me I dodge".
    if word in ("i", "i'll", "я") and index > start + 1 and not last and "verb" in _roles(text, index + 1):
        return True
    if word == "-" and text[index - 1].end < text[index].start:
        return True
    if "pause" in _roles(text, index) and not last:
        following = next(
            (at for at in range(index + 1, len(text)) if not _roles(text, at) & {"filler", "pause"}), index
        )
        # "…and shoots" goes on about the squad mate. Anything else may be the player's own action.
        return not re.fullmatch("[a-z]+s|[а-я]+[еи]т(?:ся)?", text[following].text)
    return index > start + 1 and _starts_action(text, index) and text[index - 1].text not in _GOVERNING
