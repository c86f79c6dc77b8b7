"""Signs that an order which reads well is not the whole of the order, or is not being given at all."""

import re
from collections.abc import Sequence

from rules.posts.attempts import Attempts
from rules.posts.bounds.looks import SCRAP, Looks, is_part
from rules.posts.layout import narration
from rules.posts.layout.pieces import Piece
from rules.posts.plans import Plan
from rules.posts.rewrite.corrections import is_second_thought
from rules.posts.rewrite.mentions import NAME, Masked
from rules.posts.rewrite.small_talk import is_small_talk
from rules.text.roster import roster_of

# How many sentences on either side of an order can still be about it.
_NEAR = 2
_CONDITION = r"(?:(?:а|но|это|только|but|only|that's|and) )*(?:если|когда|при условии|if|unless|when|provided)\b"
_AMENDS = re.compile(
    rf"^\W*(?:{_CONDITION}|(?:или|либо|нет|or|no|nope|not|skip|drop|remove|without|без|дважды|трижды|twice|aimed"
    r"|ах да|oh,? and|plus|плюс|also|перед этим|до этого|before that)\b)"
    r"|\b(?:забыла?|передумал|вычеркн|убери|не отправ|на потом|просто считаю|не сработал|forgot|i meant?\b|i refuse"
    r"|would do|were you|(?:old|previous|earlier) order|don'?t send|for later"
    r"|перепутал|ошибл?[ас]|опечат|имела? в виду|наоборот|не т(?:уда|от|ого|у)\b"
    r"|typo|mixed (?:it |them )?up|my mistake"
    r"|wrong (?:one|target|name|number|order)|other way (?:a)?round|(?:остальн\w+|остат\w+|the rest)\b.*\b(?:в|на|to"
    r"|into|on)\b)",
    re.IGNORECASE,
)
_APOLOGY = re.compile(r"\W*(?:извин|прости|сорр?и|пардон|блин|ой\b|стоп\b|sorry|oops|wait\b|my bad)", re.IGNORECASE)
_FRAGMENT = re.compile(
    r"^(?:во?|по|at|in) |\b(?:раза|times|прицельн\w+|пусть будет|туда же|столько же|the same)\b", re.IGNORECASE
)
_GOES_ON = re.compile(r"\W*(?:(?:а|и|and) )?(?:потом|затем|после|ещ[её]|then|after)", re.IGNORECASE)
_INTRODUCES = re.compile(
    rf"^\W*{_CONDITION}|\b(?:совет|тво[йяи] (?:ход|заявк)|тебе (?:лучше|надо|стоит)|думаю над|you should|your turn"
    r"|some(?:body|one)\b|almost|probably|told me)|\b(?:хотел|отправ|писал)\w* .*\b(?:так|это)\W*$"
    r"|\b(?:прицелившись|first\W*$)",
    re.IGNORECASE,
)
_POINTS_AHEAD = re.compile(r"\b(?:сделает так|такое|через пару раундов|will do this)\W*$", re.IGNORECASE)
_IS_A_DRAFT = re.compile(
    r"\b(?:черновик|не (?:считай|засчитывай)|это на следующ|draft|don'?t (?:lock|seal|count)|is for (?:the )?next)",
    re.IGNORECASE,
)
_COMES_FIRST = re.compile(r"\W*(?:сначала|сперва|первым делом|first|before (?:anything|that))\b", re.IGNORECASE)
_NOT_YET = re.compile(
    r"\b(?:черновик|не (?:считай|засчитывай|принимай)|следующ\w+ (?:раунд|ход)|draft|don'?t (?:lock|seal|count)"
    r"|next (?:round|turn))",
    re.IGNORECASE,
)
_AMOUNT = re.compile(
    r"\b(?:единиц|единичк|двойк|двоечк|тройк|троечк|четв[её]рк)"
    r"|\b(?:на|to|at) (?:\d|один|два|три|one|two|three)\b(?! \w{4})"
    r"|(?<![\d:])\b\d\W*$",
    re.IGNORECASE,
)
_SUMS_UP = re.compile("итог|summary|tl;?dr", re.IGNORECASE)


class Misgivings:
    """`pieces` are all of the message's, and each question is about those that were taken for its order."""

    def __init__(self, text: str, pieces: Sequence[Piece], looks: Looks, attempts: Attempts) -> None:
        self._text, self._pieces, self._looks, self._attempts = text, pieces, looks, attempts

    def left_out(self, order: Sequence[Piece], typed: str) -> list[Piece]:
        """The sentences beside the order that may add to it, change it or make it depend on something."""
        before, after = self._beside(order)
        found = [each for each in dict.fromkeys((*after[:_NEAR], *after[-1:])) if self._amends(each)]
        found += [each for each in before[-1:] if self._comes_first(each)]
        found += [each for each in before if each not in found and self._concerns_a_friend(each, order)]
        near = [each for each in (*before[-_NEAR:], *after[:_NEAR]) if each not in found]
        return found + [each for each in near if self._gives_another_amount(each, typed)]

    def may_not_be_given(self, order: Sequence[Piece]) -> bool:
        """Whether it may be advice, a quotation, a draft, somebody else's order or a line of the story."""
        before, after = self._beside(order)
        labels = [each for each in self._pieces if each.kind == "label"]
        if before and _NOT_YET.search(before[-1].text) and not narration.is_past(before[-1].text):
            return True
        if self._is_quoted(order, after) or self._are_odd(labels):
            return True
        if any(each.kind in ("label", "hint") for each in self._pieces):
            return False
        if order[0].kind == "bracket":
            return bool(before and _POINTS_AHEAD.search(before[-1].text))
        return bool(before and self._introduces(before[-1], order)) or self._is_in_story(order, before, after)

    def is_withdrawn_by(self, notes: Sequence[Piece]) -> bool:
        """Whether a note for the GM says that the order is a draft, or has second thoughts about it."""
        said = [each.text.partition(":")[2].strip() for each in notes]
        return any(_IS_A_DRAFT.search(each) or (is_second_thought(each) and self._names_in(each)) for each in said)

    def _beside(self, order: Sequence[Piece]) -> tuple[list[Piece], list[Piece]]:
        rest = [each for each in self._pieces if each.kind in ("plain", "bracket") and each not in order]
        before = [each for each in rest if each.start < order[0].start][-2 * _NEAR :]
        after = [each for each in rest if each.start > order[0].start]
        after = [*after[: 2 * _NEAR], *after[2 * _NEAR :][-1:]]
        return [each for each in before if not is_small_talk(each.text)], [
            each for each in after if not is_small_talk(each.text)
        ]

    def _amends(self, piece: Piece) -> bool:
        if _AMENDS.search(piece.text):
            return True
        if _APOLOGY.match(piece.text) and (re.search(r"\d", piece.text) or self._names_in(piece.text)):
            return True
        if narration.is_past(piece.text):
            return False
        if self._names_in(piece.text) - {self._attempts.name} and not self._is_about_somebody(piece):
            return True
        if self._looks.is_told(piece) and not _GOES_ON.match(piece.text):
            return False
        if _GOES_ON.match(piece.text) and narration.is_first_person(piece.text):
            return True
        # «В голову.» means nothing by itself.
        if len(piece.text.split()) <= SCRAP and _FRAGMENT.search(piece.text):
            return True
        return any(not each.choice for each in self._attempts.guesses(piece.text)[:1])

    def _comes_first(self, piece: Piece) -> bool:
        is_present = _COMES_FIRST.match(piece.text) and not narration.is_past(piece.text)
        return bool(is_present and self._attempts.guesses(piece.text))

    def _concerns_a_friend(self, piece: Piece, order: Sequence[Piece]) -> bool:
        """Whether a sentence that runs on into the order may be a part that no reader knows: "No stops from Kate"."""
        if piece.line != order[0].line or narration.is_past(piece.text) or self._is_about_somebody(piece):
            return False
        battle, name = self._attempts.battle, self._attempts.name
        return any(battle[each].side == battle[name].side for each in self._names_in(piece.text) - {name})

    def _is_about_somebody(self, piece: Piece) -> bool:
        """Whether it opens with a fighter and what they do, as a sentence of the story would."""
        masked = Masked(piece.text, roster_of(self._attempts.seen))
        opening = re.match(rf"{NAME} (\w+)", masked.text)
        return bool(opening and narration.is_told(opening[1], self._attempts.name))

    def _gives_another_amount(self, piece: Piece, typed: str) -> bool:
        """«Ольга выставила щит на двойку» is no mere story, unless the order says so too."""
        if not _AMOUNT.search(piece.text):
            return False
        guesses, given = self._attempts.guesses(piece.text), self._attempts.strict(typed)
        if not guesses or guesses[0].choice or not isinstance(given, Plan):
            return False
        game = self._attempts.game
        blank = game.dump_order(game.blank(self._attempts.battle, self._attempts.name))
        told = {key: value for key, value in game.dump_order(guesses[0].order).items() if value != blank.get(key)}
        return not is_part(told, game.dump_order(given.order))

    def _introduces(self, piece: Piece, order: Sequence[Piece]) -> bool:
        if piece.text.endswith(":") and not narration.is_first_person(piece.text) and len(piece.text.split()) > 2:
            return True
        if piece.paragraph != order[0].paragraph:
            return False
        return piece.text.endswith("?") or any(each.search(piece.text) for each in (_INTRODUCES, _POINTS_AHEAD))

    def _is_in_story(self, order: Sequence[Piece], before: Sequence[Piece], after: Sequence[Piece]) -> bool:
        if any(map(is_spoken, order)):
            return True
        dressed = all(each.text[:1].isupper() and each.text.endswith((".", "!", "…")) for each in order)
        has_digits = any(re.search(r"\d", each.text) for each in order)
        is_shouted = order[-1].text.endswith("!")
        return dressed and not has_digits and bool(before) and (is_shouted or any(map(self._looks.is_narration, after)))

    def _is_quoted(self, order: Sequence[Piece], after: Sequence[Piece]) -> bool:
        """A quoted line with an answer under it is not the answerer's own."""
        starts = (self._text.rfind("\n", 0, each.start) + 1 for each in (*order, *after[:1]))
        quoted = [self._text.startswith("> ", start) for start in starts]
        return quoted[0] and not all(quoted)

    def _are_odd(self, labels: Sequence[Piece]) -> bool:
        """Whether a label names another fighter, or the order is given twice over."""
        typed = [self._text[each.start : each.end].casefold().strip(" *_:") for each in labels]
        if any(self._names_in(each) - {self._attempts.name} for each in typed if " " in each):
            return True
        lines = [each.text.casefold().strip(".") for each in self._pieces if each.line in {of.line for of in labels}]
        repeats = len(set(filter(None, lines))) < len(list(filter(None, lines)))
        return repeats and any(map(_SUMS_UP.search, typed))

    def _names_in(self, text: str) -> set[str]:
        masked = Masked(text, roster_of(self._attempts.seen))
        return set(masked.names_in(masked.text))


def is_spoken(piece: Piece) -> bool:
    """A hyphen may open an item of a list, but a dash or an exclamation is the character's voice."""
    return piece.kind == "dialogue" and (piece.text.endswith("!") or piece.text.lstrip("*_").startswith("—"))
