"""Reading a whole message. The strict reader seals; whatever else is found is only proposed."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.battle import Battle, Declaration
from rules.notes import Refusal, Unclear
from rules.posts import MAX_POST
from rules.posts.attempts import Attempts
from rules.posts.bounds import Bounds, Cut
from rules.posts.layout.pieces import from_forum_markup, pieces
from rules.posts.layout.sections import Section, round_of, sections, split_radio
from rules.posts.plans import Plan
from rules.posts.proposals import proposals
from rules.posts.reading import Intent, Proposal, Reading, When
from rules.posts.rewrite.corrections import without_struck_lines
from rules.system import Game
from rules.text import MAX_PROSE
from rules.text.conversation import is_cancel
from rules.text.prose import Prose, split_prose
from rules.text.terms import quoted

# The open round, a standing order and a full queue.
MAX_SECTIONS = 8
# One line with no typography but commas is read as it stands before anything else is tried.
_PLAIN = re.compile(r"[^\n:*_~(\[{|`—–.!]*")
# Longer than this, a message with nothing like an order in it is not searched for one.
_SHORT = 300


def read_post(
    game: Game,
    text: str,
    battle: Battle[Any],
    name: str,
    *,
    round_number: int | None = None,
    previous: Declaration | None = None,
    nicknames: Mapping[str, str] | None = None,
) -> Reading:
    """Read what a player wrote for the fighter `name`, while the round `round_number` is open."""
    if len(text) > MAX_POST:
        return Reading((Intent(doubt=Refusal("ask-too-long", limit=MAX_POST)),))
    text = from_forum_markup(unicodedata.normalize("NFC", text).replace("\r\n", "\n"))
    text, radio = split_radio(without_struck_lines(text))
    attempts = Attempts(game, battle, name, previous, nicknames or {})
    lead, *headed = sections(text, attempts.seen, round_number)
    if len(headed) > MAX_SECTIONS:
        return Reading((Intent(doubt=Refusal("ask-too-many-rounds", limit=MAX_SECTIONS)),), radio)
    reader = _Reader(attempts, round_number)
    if not headed:
        intents = [reader.intent(lead)] if text.strip() or not radio else []
    elif reader.gives_order(lead) and all(each.when != "now" for each in headed):
        intents = [reader.intent(each) for each in (lead, *headed)]
    else:
        # What comes before the first heading is that section's story.
        first = Section(headed[0].when, _after_story(lead.text, headed[0].text))
        intents = [reader.intent(each) for each in (first, *headed[1:])]
    # Of two parts about one round, the later stands.
    by_round = {each.when: each for each in intents if each}
    return Reading(tuple(by_round.values()), radio, tuple(reader.notes))


def _after_story(story: str, headed: str) -> str:
    """A heading with one line after it is that order's label too."""
    is_label = story.strip() and "\n" not in headed.strip() and all(each.kind == "plain" for each in pieces(headed))
    return f"{story}\n\n{'Order: ' if is_label else ''}{headed.strip()}"


class _Reader:
    def __init__(self, attempts: Attempts, round_number: int | None) -> None:
        self._attempts, self._round_number = attempts, round_number
        self.notes: list[str] = []

    def gives_order(self, section: Section) -> bool:
        self._attempts.start_section()
        return bool(section.text.strip()) and (
            is_cancel(section.text) or any(Bounds(section.text, self._attempts).cuts())
        )

    def intent(self, section: Section) -> Intent | None:
        attempts, text = self._attempts, section.text.strip()
        attempts.start_section()
        attempts.later = section.when not in (None, "now")
        if is_cancel(text):
            return Intent(section.when or "now", cancels=True)
        if _PLAIN.fullmatch(text) and isinstance(order := attempts.parsed(text), Declaration):
            return Intent(self._when(section, text), Plan(order))
        bounds = Bounds(text, attempts)
        whole = attempts.strict(text) if bounds.may_be_all_order else None
        if isinstance(whole, Plan):
            return Intent(self._when(section, text), whole)
        cuts = list(bounds.cuts())
        if not cuts:
            return self._without_order(section, bounds)
        when = self._when(section, text)
        when = self._when(section, cuts[0].order) if when == "now" else when
        plan = attempts.strict(cuts[0].order)
        if isinstance(plan, Plan) and cuts[0].clear:
            return Intent(when, self._with_asides(plan, cuts[0].asides), cuts[0].story)
        doubt = plan if isinstance(plan, Refusal) else Unclear("ask-bounds", words=quoted(cuts[0].order))
        return self._doubtful(when, doubt, cuts)

    def _when(self, section: Section, text: str) -> When:
        if section.when is not None:
            return section.when
        return round_of(text, self._attempts.seen, self._attempts.name, self._round_number)

    def _doubtful(self, when: When, doubt: Refusal, cuts: list[Cut]) -> Intent:
        self._attempts.start_proposals()
        offered, choices = (
            tuple(replace(each, plan=self._with_asides(each.plan, cuts[0].asides)) for each in found)
            for found in proposals(cuts, self._attempts)
        )
        if not offered:
            self._note(cuts[0].asides)
        return Intent(when, story=cuts[0].story, doubt=doubt, proposals=offered, choices=choices)

    def _without_order(self, section: Section, bounds: Bounds) -> Intent | None:
        attempts, text, when = self._attempts, section.text.strip(), self._when(section, section.text)
        whole = Unclear("ask-only-story") if len(bounds.story) > _SHORT else attempts.strict(text)
        if isinstance(whole, Plan):
            return Intent(when, whole)
        prose = _prose_of(bounds.asides)
        if prose.asides and not (prose.speech or prose.free_actions):
            # «Мастер: уклонение 2» may be an order handed to the GM.
            handed = [Cut(each, bounds.story, clear=False) for each in prose.asides]
            ends_post = bounds.story and not text.startswith(bounds.asides.partition("\n")[0])
            handed = [
                each
                for each in handed
                if isinstance(attempts.strict(each.order), Plan) or (ends_post and attempts.guesses(each.order))
            ]
            if handed:
                return self._doubtful(when, whole, handed)
            if not ends_post:
                self.notes.append("\n".join(filter(None, (*prose.asides, bounds.story))))
                return None
        if attempts.battle[attempts.name].parting and when == "now":
            return self._last_words(bounds, whole)
        loose = text if len(text) <= _SHORT and not bounds.asides else ""
        found = self._doubtful(when, whole, [*bounds.last_resorts(), Cut(loose, "", bounds.asides, clear=False)])
        return replace(found, story=bounds.without_order().story)

    def _last_words(self, bounds: Bounds, doubt: Refusal) -> Intent:
        """Whatever a dying fighter writes is what they say, unless it asks something."""
        attempts, cut = self._attempts, bounds.without_order()
        words = cut.story
        said = " ".join(words.lstrip("—–- ").split())
        if not said:
            return Intent(doubt=doubt)
        short = len(said) <= MAX_PROSE
        order = replace(attempts.game.blank(attempts.battle, attempts.name), speech=(said,) if short else ())
        plan, story = self._with_asides(Plan(order), cut.asides), "" if short else words
        if said.endswith("?"):
            return Intent(doubt=Unclear("ask-last-words"), proposals=(Proposal(plan, story=story),))
        return Intent(plan=plan, story=story)

    def _with_asides(self, plan: Plan, asides: str) -> Plan:
        """Notes too long to ride with an order go to the GM by themselves."""
        if not asides:
            return plan
        order, prose = plan.order, _prose_of(asides)
        said = (*order.speech, *order.free_actions, *order.asides, *prose.speech, *prose.free_actions, *prose.asides)
        if sum(map(len, said)) > MAX_PROSE:
            self._note(asides)
            return plan
        order = replace(
            order,
            speech=order.speech + prose.speech,
            free_actions=order.free_actions + prose.free_actions,
            asides=order.asides + prose.asides,
        )
        return replace(plan, order=order)

    def _note(self, asides: str) -> None:
        self.notes += [each for each in _prose_of(asides).asides if each not in self.notes]


def _prose_of(asides: str) -> Prose:
    """Labelled lines by their kind. What cannot be made out is kept for the GM alone."""
    try:
        return split_prose(asides)
    except Refusal:
        return Prose("", asides=tuple(line.partition(":")[2].strip() for line in asides.splitlines()))
