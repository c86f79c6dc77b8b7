"""What one piece of a message looks like by itself: an order, a story, or a second thought."""

import re

from rules.battle import Declaration
from rules.posts.attempts import Attempts
from rules.posts.layout import narration
from rules.posts.layout.pieces import Piece
from rules.posts.plans import Plan
from rules.posts.rewrite.corrections import is_second_thought
from rules.posts.rewrite.small_talk import is_small_talk

# The share of a sentence's words that a lenient reading must explain, for the sentence to look like an order.
_WITH_DIGITS, _PLAIN = 0.25, 0.5
# A longer sentence with no digit in it is not worth a reading.
_LONGEST_ORDER_IN_WORDS = 30
SHORT_MESSAGE = 400
# A line of so few words is a scrap, and no sentence.
SCRAP = 5
# Not a year, a time or a range.
_AMOUNT = re.compile(r"(?<![\d:])\d\d?(?![\d:-])")
_CLAUSE_BREAK = re.compile(r"[,;:]| и | and ")


class Looks:
    def __init__(self, text: str, attempts: Attempts) -> None:
        self._text, self._attempts = text, attempts
        self._known: dict[str, bool] = {}
        self.is_long = len(text) > SHORT_MESSAGE

    def is_finished_story(self, piece: Piece) -> bool:
        return piece.kind != "quote" and len(piece.text.split()) > SCRAP and not has_number(piece)

    def is_told(self, piece: Piece) -> bool:
        return not re.search(r"\d", piece.text) and narration.is_told(piece.text, self._attempts.name)

    def is_story(self, piece: Piece) -> bool:
        """Italics and dashes also dress up plain orders."""
        if piece.kind in ("italics", "dialogue") and self.is_long and not has_number(piece):
            return True
        if piece.kind == "dialogue" and isinstance(self._attempts.parsed(f"{piece.text}\n"), Declaration):
            return piece.text.endswith(("!", "?", "…")) and not re.search(r"\d", piece.text)
        if piece.kind in ("italics", "dialogue"):
            if re.search(r"\d", piece.text) and not narration.is_past(piece.text):
                return not self.like_order(piece)
            return self.is_told(piece) or not self.reads(piece.text)
        return piece.kind in ("quote", "rule", "label", "hint")

    def reads(self, text: str) -> bool:
        return len(text.split()) <= _LONGEST_ORDER_IN_WORDS and isinstance(self._attempts.strict(text), Plan)

    def like_order(self, piece: Piece) -> bool:
        if piece.text not in self._known:
            self._known[piece.text] = self._resembles_order(piece.text)
        return self._known[piece.text]

    def _resembles_order(self, text: str) -> bool:
        words, digits = re.findall(r"[^\W_]+", text), bool(_AMOUNT.search(text))
        if not words or is_small_talk(text) or (len(words) > _LONGEST_ORDER_IN_WORDS and not digits):
            return False
        past = narration.is_past(text)
        if past and ": " in text and not digits:
            return self._resembles_order(text.partition(": ")[2])
        if past and not digits and (self.is_long or len(words) > SCRAP):
            return False
        if self.reads(text):
            return True
        guesses = self._attempts.guesses(text)
        if not guesses:
            clauses = (self._attempts.parsed(each) for each in _CLAUSE_BREAK.split(text))
            return digits and not past and (len(words) <= 3 or any(isinstance(each, Declaration) for each in clauses))
        explained = 1 - len(guesses[0].skipped) / len(words)
        if past:
            return explained >= (_PLAIN if digits else 1)
        return explained >= (_WITH_DIGITS if digits or narration.is_first_person(text) else _PLAIN)

    def corrects(self, piece: Piece) -> bool:
        return is_second_thought(self._text[piece.start : piece.end].strip()) and not narration.is_past(piece.text)

    def is_terse(self, piece: Piece) -> bool:
        """Whether it is written as only orders are: with digits, or with no capital and no full stop."""
        informal = not piece.text[:1].isupper() and not piece.text.endswith((".", "!", "?", "…"))
        return piece.kind == "plain" and (informal or bool(re.search(r"\d", piece.text))) and self.reads(piece.text)

    def may_add(self, piece: Piece) -> bool:
        """Whether a finished sentence beside a marked order may be more of that order."""
        return bool(re.search(r"\d", piece.text)) or self.reads(piece.text)

    def is_narration(self, piece: Piece) -> bool:
        return piece.kind == "plain" and narration.is_past(piece.text) and not self.like_order(piece)

    def is_prose(self, piece: Piece) -> bool:
        """Whether it is a finished sentence, or small talk. A loose scrap beside an order may be a part of it."""
        typed = piece.text.strip("*_ ")
        finished = not typed[:1].islower() and typed.endswith((".", "!", "?", "…", '"', "»", ":"))
        heading = piece.text.startswith(("**", "#", "> "))
        if re.search(r"\d", typed) and len(typed.split()) <= SCRAP:
            return heading
        finished = finished or (len(typed.split()) > SCRAP and not self._attempts.guesses(typed))
        return finished or heading or is_small_talk(typed) or self.is_narration(piece) or self.is_told(piece)


def has_number(piece: Piece) -> bool:
    return bool(_AMOUNT.search(piece.text))


def is_part(part: object, whole: object) -> bool:
    """Whether an order's data says nothing that another's does not."""
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(is_part(value, whole.get(key)) for key, value in part.items())
    if isinstance(part, list) and isinstance(whole, list):
        return all(any(is_part(each, other) for other in whole) for each in part)
    return part == whole
