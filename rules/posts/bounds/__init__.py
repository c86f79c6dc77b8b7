"""Where in a message the order is, and whether that is clear enough to seal it.

`looks` judges one piece by itself, `misgivings` checks the order that was found against its neighbours, and `story`
makes the post of the pieces that are left over.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from rules.posts.attempts import Attempts
from rules.posts.bounds.looks import SCRAP, SHORT_MESSAGE, Looks, has_number, is_part
from rules.posts.bounds.misgivings import Misgivings, is_spoken
from rules.posts.bounds.story import for_gm, published
from rules.posts.layout import narration
from rules.posts.layout.pieces import Piece, pieces
from rules.posts.plans import Plan
from rules.posts.rewrite.small_talk import THEREFORE, is_small_talk, may_take_back

# Of a long story only the ends are looked through for an order.
_SENTENCES_AT_EACH_END = 3
_MOST_SENTENCES = 24
_MOST_CUTS = 10
_PRONOUN = re.compile(r"\b(?:him|her|it|them|н?(?:его|ему|е[её]|ей|им|их))\b", re.IGNORECASE)
# «Было: … Стало: …»
_STARTS_AFRESH = re.compile("стало|новая|new|final", re.IGNORECASE)


class Cut(NamedTuple):
    order: str
    story: str = ""
    # Notes for the GM, speech and free actions from elsewhere in the message, each with its label.
    asides: str = ""
    # Whether the order may be sealed with no tap.
    clear: bool = True
    # What the order is made of.
    pieces: tuple[Piece, ...] = ()


class Bounds:
    def __init__(self, text: str, attempts: Attempts) -> None:
        self._text, self._attempts = text, attempts
        self._pieces = self._with_reasons_apart(pieces(text))
        self._looks = Looks(text, attempts)
        self._asides = [each for each in self._pieces if each.kind == "aside"]
        self._pieces = [each for each in self._pieces if each.kind != "aside"]
        self._labelled = self._after_labels()
        self._sentences_on_line = Counter(each.line for each in self._pieces if each.kind == "plain")
        self._misgivings = Misgivings(text, self._pieces, self._looks, attempts)

    def _with_reasons_apart(self, found: list[Piece]) -> list[Piece]:
        """«Миша просил прикрыть, так что бью Грету» is two sentences."""
        parted = []
        for piece in found:
            reason = piece.kind == "plain" and THEREFORE.search(self._text, piece.start, piece.end)
            if reason and not re.search(r"\d", self._text[piece.start : reason.start()]):
                parted.append(piece._replace(text=self._text[piece.start : reason.start()], end=reason.end()))
                piece = piece._replace(text=self._text[reason.end() : piece.end].strip(), start=reason.end())
            parted.append(piece)
        return parted

    @property
    def may_be_all_order(self) -> bool:
        """Whether to read the message whole first. Not if the grammar could take a line of story for an order."""
        if len(self._pieces) > _MOST_SENTENCES:
            return False
        if self._looks.is_long and sum(map(self._looks.is_finished_story, self._pieces)) > _SENTENCES_AT_EACH_END:
            return False
        if self._misgivings.is_withdrawn_by(self._asides):
            return False
        quoted = {line.startswith("> ") for line in self._text.splitlines() if line.strip()}
        if len(quoted) > 1 or any(map(is_spoken, self._pieces)):
            return False
        several_lines = len({each.line for each in self._pieces}) > 1
        return not any(
            each.kind == "hint"
            or (each.kind in ("italics", "dialogue") and self._looks.is_story(each))
            or (each.kind == "plain" and self._retells(each, several_lines))
            for each in self._pieces
        ) or not any(each.kind != "hint" and each.text for each in self._pieces)

    def _retells(self, piece: Piece, several_lines: bool) -> bool:
        marked = any(each.kind in ("label", "bracket") for each in self._pieces)
        return (several_lines or marked) and piece.text.endswith((".", "!", "…")) and self._looks.is_told(piece)

    def _after_labels(self) -> dict[Piece, list[Piece]]:
        """What each label introduces. "OOC:" with no order after it is a note for the GM."""
        found: dict[Piece, list[Piece]] = {}
        for label in [each for each in self._pieces if each.kind in ("label", "hint")]:
            if label not in self._pieces:
                continue
            after = self._pieces[self._pieces.index(label) + 1 :]
            zone = list(takewhile(lambda each: each.kind not in ("label", "hint"), after))
            zone = [each for each in zone if each.kind != "rule"]
            zone = [each for each in zone if each.paragraph == zone[0].paragraph]
            if zone and zone[0].start == label.start:
                zone = zone[:1]
            own_line = [each for each in zone if each.line == zone[0].line]
            only_a_sum = not any(re.search(r"[^\W\d_]{3}", each.text) for each in own_line)
            if (label.kind == "label" and not only_a_sum) or any(map(self._looks.like_order, own_line)):
                if _STARTS_AFRESH.search(self._text, label.start, label.end):
                    self._pieces = [each for each in self._pieces if not any(each in old for old in found.values())]
                    found = {}
                found[label] = zone
            elif own_line and label.kind == "hint":
                self._set_aside(label, own_line)
        return found

    def _set_aside(self, label: Piece, words: list[Piece]) -> None:
        typed = self._text[label.start : label.end]
        prefix = "action" if re.search("action|действие", typed, re.IGNORECASE) else "GM"
        text = " ".join(" ".join(each.text for each in words).split())
        self._asides.append(label._replace(kind="aside", text=f"{prefix}: {text}", end=words[-1].end))
        self._pieces = [each for each in self._pieces if each != label and each not in words]

    def cuts(self) -> Iterator[Cut]:
        """The ways to part the order from the rest, likeliest first. With no order, there is none."""
        for index, cut in enumerate(islice(self._candidates(), _MOST_CUTS)):
            order = cut.pieces
            if index or not cut.clear:
                yield cut
                continue
            left_out = self._misgivings.left_out(order, cut.order)
            if left_out:
                yield self._cut(sorted([*order, *left_out], key=lambda each: each.start), clear=False)
            doubted = left_out or self._misgivings.may_not_be_given(order) or self._attempts.is_spent
            yield cut._replace(clear=not (doubted or self._misgivings.is_withdrawn_by(self._asides)))

    def _candidates(self) -> Iterator[Cut]:
        if self._labelled:
            yield from self._at_labels()
            return
        brackets = [each for each in self._pieces if each.kind == "bracket" and self._looks.like_order(each)]
        loose = self._loose_orders(brackets)
        if brackets and not loose:
            inside_story = any(re.search(r"[(\[][^)\]]*\d", each.text) for each in self._pieces if each not in brackets)
            yield self._cut(brackets, clear=not inside_story and self._nothing_takes_back(brackets))
        elif loose:
            yield from self._at_sentences(sorted([*loose, *brackets], key=lambda each: each.start), brackets)

    def last_resorts(self) -> list[Cut]:
        """Where an order would stand, if one is there though nothing looks like it."""
        written = [each for each in self._pieces if each.kind in ("plain", "bracket", "italics")]
        present = [
            each
            for each in written
            if each.kind == "bracket" or not narration.is_past(each.text) or self._looks.is_told(each)
        ]
        return [
            self._cut([each], clear=False) for each in present[-1:] if len(self._pieces) > 1 and each is written[-1]
        ]

    def _at_labels(self) -> Iterator[Cut]:
        chosen: list[Piece] = []
        for zone in self._labelled.values():
            plain = [each for each in zone if each is zone[0] or each.kind == "quote" or not self._looks.is_story(each)]
            own_line = [each for each in plain if each.line == zone[0].line]
            last = max(plain.index(each) for each in plain if each is zone[0] or self._belongs(each))
            kept = plain[: last + 1]
            chosen += [*kept, *(each for each in own_line if each not in kept and not self._looks.is_narration(each))]
        later = [each for each in self._pieces if each.start > chosen[-1].start and each.kind == "plain"]
        chosen += [each for each in later if self._looks.corrects(each)]
        hinted = all(label.kind == "hint" for label in self._labelled)
        loose = [
            each for each in self._loose_orders(chosen) if hinted or self._looks.is_terse(each) or _adjoin(each, chosen)
        ]
        if loose:
            # "shoot Puck", and then "OOC: take cover".
            yield self._cut(sorted([*chosen, *loose], key=lambda each: each.start), clear=False)
        adjoining = [each for zone in self._labelled.values() for each in zone if each not in chosen]
        clear = not loose and self._nothing_takes_back(chosen, only_after=True)
        if not all(self._looks.is_story(each) or self._looks.is_prose(each) for each in adjoining):
            yield self._cut(sorted([*chosen, *adjoining], key=lambda each: each.start), clear=clear)
            clear = False
        yield self._cut(chosen, clear=clear)

    def _belongs(self, piece: Piece) -> bool:
        return self._looks.like_order(piece) or self._looks.corrects(piece)

    def _loose_orders(self, marked: Sequence[Piece]) -> list[Piece]:
        """The sentences that look like an order, outside the marked one. Beside that, story may look as it likes."""
        free = [each for each in self._pieces if each not in marked and each.kind != "bracket" and each.text]
        if self._looks.is_long:
            ends = {*free[:1], *free[-_SENTENCES_AT_EACH_END:]}
            free = [each for each in free if each in ends or has_number(each) or self._is_short_line(each)]
            free = free[-_MOST_SENTENCES:]
        if marked:
            free = [each for each in free if not self._looks.is_told(each) and not narration.is_past(each.text)]
            free = [each for each in free if self._is_alone(each) or re.search(r"\d", each.text) or self._is_bare]
            free = [each for each in free if not self._looks.is_prose(each) or self._looks.may_add(each)]
        return [each for each in free if not self._looks.is_story(each) and self._looks.like_order(each)]

    @property
    def _is_bare(self) -> bool:
        """Whether the message is too short to hold a story."""
        return sum(bool(each.text) for each in self._pieces) <= 2

    def _is_short_line(self, piece: Piece) -> bool:
        return piece.kind == "plain" and len(piece.text.split()) <= 2 * SCRAP and self._is_alone(piece)

    def _is_alone(self, piece: Piece) -> bool:
        return self._sentences_on_line[piece.line] <= (piece.kind == "plain")

    def _at_sentences(self, orders: list[Piece], brackets: list[Piece]) -> Iterator[Cut]:
        own_lines = [each for each in orders if self._fills_line(each, orders) and not self._looks.is_told(each)]
        others = [each for each in orders if each not in own_lines]
        if own_lines and others and not brackets and all(self._only_retells(each, own_lines) for each in others):
            orders = own_lines
        whole = self._run(orders)
        together = whole[-1].paragraph == whole[0].paragraph or all(map(self._looks.is_terse, orders))
        clear = together and not brackets and self._stands_clear(whole)
        # A fragment such as «По Грете.» looks like nothing by itself.
        paragraph = [
            each for each in self._pieces if each.paragraph == whole[0].paragraph and not self._looks.is_story(each)
        ]
        wider = sorted({*paragraph, *whole}, key=lambda each: each.start)
        narrates = any(map(self._looks.is_narration, set(wider) - set(whole)))
        if wider != whole and together and not narrates and self._looks.reads(self._joined(wider)):
            yield self._cut(wider, clear=not brackets and self._stands_clear(wider))
        if (
            _PRONOUN.search(self._joined(whole))
            and not self._looks.reads(self._joined(whole))
            and not self._looks.is_long
        ):
            # "Greta's shield is nearly gone, so I hit her".
            yield self._cut(whole, clear=False)._replace(order=self._joined(wider))
        if together:
            yield self._cut(whole, clear=clear)
        for _, line in groupby(reversed(orders), key=lambda each: each.line):
            yield self._cut(self._run(list(line)[::-1]), clear=False)
        yield self._cut(whole, clear=False)
        yield self._cut(orders[-1:], clear=False)
        if wider != whole and len(self._joined(wider)) < SHORT_MESSAGE:
            yield self._cut(wider, clear=False)

    def _fills_line(self, piece: Piece, orders: Sequence[Piece]) -> bool:
        line = (each for each in self._pieces if each.line == piece.line and each.kind == "plain")
        return all(each in orders or is_small_talk(each.text) for each in line)

    def _only_retells(self, piece: Piece, own_lines: Sequence[Piece]) -> bool:
        """Whether a sentence of the story adds nothing to the order that has a line of its own."""
        if re.search(r"\d", piece.text) and not narration.is_past(piece.text):
            return False
        told, given = self._attempts.strict(piece.text), self._attempts.strict(self._joined(own_lines))
        if not isinstance(told, Plan):
            return (
                self._looks.is_told(piece)
                or not narration.is_first_person(piece.text)
                or self._is_far(piece, own_lines)
            )
        if not self._is_alone(piece) and self._is_far(piece, own_lines):
            return True
        dump = self._attempts.game.dump_order
        return isinstance(given, Plan) and is_part(dump(told.order), dump(given.order))

    def _is_far(self, piece: Piece, order: Sequence[Piece]) -> bool:
        return all(each.paragraph != piece.paragraph for each in order)

    def _run(self, orders: Sequence[Piece]) -> list[Piece]:
        """These pieces, with what stands among them in a paragraph and the corrections that follow."""
        paragraphs = {each.paragraph for each in orders}
        run = []
        for piece in self._pieces:
            among = orders[0].start <= piece.start <= orders[-1].start and piece.paragraph in paragraphs
            among = among and (
                piece.kind == "quote" or not (self._looks.is_story(piece) or self._looks.is_narration(piece))
            )
            follows = piece.start > orders[-1].start and piece.kind == "plain" and self._looks.corrects(piece)
            if piece in orders or among or follows:
                run.append(piece)
        return run

    def _stands_clear(self, order: Sequence[Piece]) -> bool:
        """Whether all that stands beside an unmarked order is plainly something else."""
        lines, paragraphs = {each.line for each in order}, {each.paragraph for each in order}
        for piece in self._pieces:
            if piece in order or self._looks.is_story(piece) or is_small_talk(piece.text):
                continue
            if piece.line in lines and not self._is_beside(piece, order):
                return False
            if piece.paragraph in paragraphs and piece.line not in lines and not self._looks.is_prose(piece):
                return False
        # One word at the end of a paragraph is as likely to be the story's.
        lone_word = len(self._joined(order).split()) == 1 and not all(map(self._is_alone, order))
        return not lone_word and self._nothing_takes_back(order)

    def _is_beside(self, piece: Piece, order: Sequence[Piece]) -> bool:
        """On the order's own line, only the past tense or a reason is surely no part of it."""
        if self._looks.is_narration(piece):
            return True
        reason = THEREFORE.search(self._text, piece.start, piece.end)
        acts = narration.is_first_person(piece.text) or self._looks.is_told(piece) or self._attempts.guesses(piece.text)
        return piece.start < order[0].start and not acts and bool(reason or len(piece.text.split()) > 2)

    def _nothing_takes_back(self, order: Sequence[Piece], *, only_after: bool = False) -> bool:
        rest = [each for each in self._pieces if each not in order and each.kind in ("plain", "bracket")]
        before = [] if only_after else [each for each in rest if each.start < order[0].start][-2:]
        after = [each for each in rest if each.start > order[0].start]
        said = [each for each in [*before, *after] if not is_small_talk(each.text)]
        asks = any("?" in each.text and not narration.is_past(each.text) for each in said if each in after[:1])
        return not asks and not any(may_take_back(each.text) for each in said)

    def _joined(self, order: Sequence[Piece]) -> str:
        text = ""
        for before, piece in zip([None, *order], order, strict=False):
            text += "" if before is None else " " if before.line == piece.line else "\n"
            text += piece.text
        return text

    def _cut(self, order: Sequence[Piece], *, clear: bool) -> Cut:
        lines = {each.line for each in order}
        spoken = [each for each in self._pieces if each.kind == "quote" and each.line in lines and each not in order]
        rest = [each for each in self._pieces if each not in order and each.kind not in ("label", "hint")]
        if rest == spoken:
            order, rest = sorted([*order, *spoken], key=lambda each: each.start), []
        private = for_gm(self._text, rest, self._asides, order)
        story = published(self._text, self._looks, [each for each in rest if each not in private], lines)
        notes = (f"GM: {' '.join(each.text.split())}" for each in private)
        return Cut(self._joined(order), story, "\n".join(filter(None, (self.asides, *notes))), clear, tuple(order))

    @property
    def asides(self) -> str:
        return "\n".join(each.text for each in sorted(self._asides, key=lambda each: each.start))

    def without_order(self) -> Cut:
        """The message as a post and its notes, if it holds no order."""
        return self._cut([], clear=False)

    @property
    def story(self) -> str:
        """All that is written outside the labelled notes."""
        return published(
            self._text, self._looks, [each for each in self._pieces if each.kind not in ("label", "hint")], set()
        )


def _adjoin(piece: Piece, order: Sequence[Piece]) -> bool:
    """Whether a line with numbers stands in the order's own paragraph."""
    return bool(re.search(r"\d", piece.text)) and any(each.paragraph == piece.paragraph for each in order)
