"""The parts of an order that no rule reads: speech, free actions and notes for the GM."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rules.names import QUOTES
from rules.notes import Refusal, Unclear
from rules.text import MAX_ORDER, MAX_PROSE

GM_LABEL = (
    r"(?:(?:(?:a\s+)?(?:note|whisper)\s+)?(?:to|for)\s+(?:the\s+)?)?(?:gm|dm|game\s?master)(?:\s+only|\s+note)?"
    r"|(?:(?:только|лично)\s+)?(?:для\s+)?(?:мастер[уа]?|ведущ(?:ему|его)|[гд]м(?:-?[уа])?)"
    r"|(?:secret(?:ly)?|private(?:ly)?|hidden)(?:\s+free)?(?:\s+action)?|aside|ooc"
    r"|тайно|втайне|секретно|скрытно|(?:тайное|секретное|скрытое)(?:\s+свободное)?\s+действие"
)
FREE_LABEL = r"(?:free\s+)?action|free|(?:свободное\s+|своб\.?\s*)?действие|свободное"
SAY_LABEL = (
    r"(?:i\s+)?(?:say|shout|yell|scream)(?:s|ing)?|speech|radio"
    r"|(?:говорю|говорит|кричу|кричит|крича|ору|шепчу|с\s+криком|со\s+словами)(?:\s+(?:в|по)\s+раци[юи])?"
    r"|реплика|(?:в|по)\s+раци[юи]"
)
_LABEL = (
    rf"(?:(?P<gm>(?:(?:{FREE_LABEL})\s*[(,]?\s*)?(?:{GM_LABEL})(?:\s*\)(?=\s*:))?)|(?P<free>{FREE_LABEL})|(?P<say>{SAY_LABEL}))"
    r"[*_]{0,3}[ \t]{0,3}:(?:[*_]{1,3}(?=\s))?"
)
_OPENING = re.compile(
    rf"""(?P<bracket>[(\[{{]|\|\|)?(?<![^\W_]){_LABEL}|"""
    rf"""(?:(?<!\w)(?:{SAY_LABEL}),?[ \t]{{1,3}})?(?P<quote>["«“„‚「‹”]|(?<![^\W\d])‘|(?<!\w)'(?=\w))""",
    re.IGNORECASE,
)
# Wider than a label: inside public text, anything that looks meant for the GM is kept private.
_TO_GM = re.compile(rf"[(\[]?(?<![^\W_])(?:{GM_LABEL})[*_]{{0,3}}\s{{0,3}}:", re.IGNORECASE)
_MENTIONS_GM = re.compile(
    r"\b(?:gm|dm|secret(?:ly)?|privately|мастер[уа]|[гд]м[уа]?|тайно|втайне|тайком|незаметно|скрытно)\b", re.IGNORECASE
)
# «— Получай! — кричу я.» and '"Take that!" I shout.': who speaks is known, so only the words are kept.
_SPEAKER = r"(?:(?:кричу|говорю|ору|шепчу|рычу|выкрикиваю) я|i (?:say|shout|yell|scream))(?= *(?:[.,;\n]|\Z| and | и ))"
_DIALOGUE = re.compile(rf"^[—–-] ?([^\n—–«»\d:]+?),? [—–-] {_SPEAKER}", re.IGNORECASE | re.MULTILINE)
_ATTRIBUTION = re.compile(rf",? ?(?:[—–-] )?{_SPEAKER}(?!, *[\"«“„])", re.IGNORECASE)
_CLOSING = {
    '"': '"”“',
    "«": "»",
    "“": '”"“',
    "„": '“”"',
    "‘": "’'",
    "‚": "‘’",
    "「": "」",
    "‹": "›",
    "”": "”",
    "'": "'",
}
_BRACKETS = {"(": ")", "[": "]", "{": "}", "||": "||"}
_PAIRS = {opening: re.compile(f"{re.escape(closing)}|{re.escape(opening)}") for opening, closing in _BRACKETS.items()}
_DEEPEST_BRACKETS = 6


@dataclass(frozen=True, slots=True)
class Prose:
    # What is left for the game's grammar.
    rest: str
    speech: tuple[str, ...] = ()
    free_actions: tuple[str, ...] = ()
    asides: tuple[str, ...] = ()

    @property
    def says_something(self) -> bool:
        return bool(self.speech or self.free_actions or self.asides)


def split_prose(text: str, names: Iterable[str] = ()) -> Prose:
    """Take the prose out of an order. Quotation marks and colons inside one of `names` belong to the name."""
    if len(text) > MAX_ORDER:
        raise Refusal("ask-too-long", limit=MAX_ORDER)
    text = _DIALOGUE.sub(r"«\1»", text)
    masked = _masked(text, names)
    rest: list[str] = []
    found: dict[str, list[str]] = {"say": [], "free": [], "gm": []}
    position = 0
    while opening := _OPENING.search(masked, position):
        rest.append(text[position : opening.start()])
        kind, end, position = _extent(opening, masked, text)
        if words := " ".join(text[opening.end() : end].split()):
            found[kind].append(words)
    rest.append(text[position:])
    if sum(len(words) for texts in found.values() for words in texts) > MAX_PROSE:
        raise Refusal("ask-too-much-prose", limit=MAX_PROSE)
    return Prose(" ; ".join(rest), tuple(found["say"]), tuple(found["free"]), tuple(found["gm"]))


def is_label(words: str) -> bool:
    """Whether the words, with a colon after them, would open speech, a free action or a note for the GM."""
    return bool(re.fullmatch(_LABEL, f"{words.strip()}:", re.IGNORECASE))


def _masked(text: str, names: Iterable[str]) -> str:
    for name in names:
        if not name.isalnum() and _OPENING.search(name):
            any_quotes = re.sub(f"[{QUOTES}]", f"[{QUOTES}]", re.escape(name))
            text = re.sub(any_quotes, lambda found: "x" * len(found[0]), text, flags=re.IGNORECASE)
    return text


def _extent(opening: re.Match[str], masked: str, text: str) -> tuple[str, int, int]:
    """A piece's kind, where its words end, and where the order goes on."""
    start = opening.end()
    if quote := opening["quote"]:
        end = _closing_quote(masked, start, quote)
        if end < 0:
            raise Unclear("ask-open-quote", words=text[opening.start() :][:40])
        speaker = _ATTRIBUTION.match(masked, end + 1)
        return "gm" if _TO_GM.match(masked, start) else "say", end, speaker.end() if speaker else end + 1
    end = line_end = (masked + "\n").index("\n", start)
    resume = end
    if (bracket := opening["bracket"]) and (closed := closing_bracket(masked, start, bracket)) >= 0:
        end, resume = closed, closed + len(bracket)
    if opening["gm"]:
        return "gm", end, resume
    if opening["say"] and (quoted := _OPENING.search(masked, start, line_end)) and quoted["quote"]:
        return "say", start, start
    if private := _TO_GM.search(masked, start, end):
        end = resume = private.start()
    if opening["say"]:
        return "say", end, resume
    return "gm" if bracket == "||" or _MENTIONS_GM.search(masked, start, end) else "free", end, resume


def _closing_quote(text: str, start: int, quote: str) -> int:
    depth = 1
    for index in range(start, len(text)):
        letter = text[index]
        apostrophe = letter in "'’" and text[index + 1 : index + 2].isalnum()
        if letter in _CLOSING[quote] and not apostrophe:
            depth -= 1
            if not depth:
                return index
        elif letter == quote == "«":
            depth += 1
    return -1


def closing_bracket(text: str, start: int, bracket: str) -> int:
    """Where the bracket that was opened just before `start` closes, or -1."""
    depth = 1
    for mark in _PAIRS[bracket].finditer(text, start):
        depth += -1 if mark[0] == _BRACKETS[bracket] else 1
        if not depth:
            return mark.start()
        if depth > _DEEPEST_BRACKETS:
            break
    return -1
