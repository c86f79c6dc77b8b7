"""The readings to offer when none is certain."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest

from rules.battle import Declaration
from rules.notes import Refusal
from rules.posts.attempts import Attempts
from rules.posts.bounds import Cut
from rules.posts.plans import Plan
from rules.posts.reading import Proposal
from rules.posts.respelling import respellings, sound_alikes
from rules.posts.rewrite.corrections import corrected
from rules.posts.rewrite.small_talk import without_if_allowed
from rules.system import Guess
from rules.text.prose import Prose, split_prose
from rules.text.roster import roster_of

MAX_PROPOSALS = 3
_MOST_CUTS = 4
_MOST_REWORDINGS = 4
# For a game with no lenient reader of its own, each word or clause is left out in turn.
_MOST_OMISSIONS = 24
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")


def proposals(cuts: Sequence[Cut], attempts: Attempts) -> tuple[tuple[Proposal, ...], tuple[Proposal, ...]]:
    """The best readings, and those that differ from the best only in a target or an amount that was missing."""
    distinct = list({cut.order: cut for cut in reversed(cuts)}.values())[::-1]
    distinct.sort(key=lambda cut: [each.order for each in cuts].index(cut.order))
    ranked = [list(_of_cut(cut, attempts)) for cut in distinct[:_MOST_CUTS]]
    ranked = [each for each in ranked if each]
    if not ranked:
        return (), ()
    # Doubt about the order's bounds and doubt about its words each get a place.
    best = _distinct(filter(None, chain.from_iterable(zip_longest(*ranked))), attempts)
    choices = _distinct((each for each in ranked[0] if each.choice), attempts) if ranked[0][0].choice else []
    # With every word understood, the gap is the only doubt.
    if len(choices) > 1 and len(ranked) == 1 and not choices[0].skipped:
        best = choices
    return tuple(best[:MAX_PROPOSALS]), tuple(choices)


def _distinct(found: Iterable[Proposal], attempts: Attempts) -> list[Proposal]:
    by_order: dict[str, Proposal] = {}
    for each in found:
        by_order.setdefault(repr(attempts.game.dump_order(attempts.game.repeat(each.plan.order))), each)
    return list(by_order.values())


def _of_cut(cut: Cut, attempts: Attempts) -> Iterator[Proposal]:
    plan = attempts.strict(cut.order)
    if isinstance(plan, Plan) and (order := attempts.legal(plan.order)):
        yield Proposal(replace(plan, order=order), story=cut.story)
        return
    text, spares = attempts.bare(cut.order)
    prose = _prose(text, attempts)
    for guess in _guesses(prose.rest, attempts):
        said = replace(guess.order, speech=prose.speech, free_actions=prose.free_actions, asides=prose.asides)
        if order := attempts.legal(said):
            yield Proposal(attempts.with_spares(Plan(order), spares), guess.skipped, cut.story, guess.choice)


def _prose(text: str, attempts: Attempts) -> Prose:
    try:
        prose = split_prose(text, (each.name for each in attempts.seen))
    except Refusal:
        return Prose(text)
    found = attempts.guesses(prose.rest)
    if not found:
        # The order itself may be what follows "action:".
        return Prose(text) if attempts.guesses(text) else prose
    # What is quoted may be a name that the order needs, such as a new spell's.
    if prose.speech and not (prose.free_actions or prose.asides) and found[0].skipped:
        whole = attempts.guesses(text)
        if whole and all(words in repr(whole[0].order) for words in prose.speech):
            return Prose(text)
    return prose


def _guesses(text: str, attempts: Attempts) -> Iterator[Guess[Declaration]]:
    spelt = list(islice(chain(respellings(text, attempts.seen), sound_alikes(text, attempts.seen)), _MOST_REWORDINGS))
    changed = [each.text for each in islice(corrected(text, roster_of(attempts.seen)), _MOST_REWORDINGS)]
    reworded = [
        Guess(order, _left_out(text, each) if each in changed else ())
        for each in (*spelt, *changed, without_if_allowed(text))
        if isinstance(order := attempts.parsed(each), Declaration)
    ]
    lenient = min(
        filter(None, map(attempts.guesses, (text, *spelt))), key=lambda found: len(found[0].skipped), default=()
    )
    mended = attempts.guesses(changed[0])[:1] if changed else ()
    if changed:
        yield from chain(lenient[:1], reworded[:1], mended, reworded[1:], lenient[1:])
    else:
        yield from chain(reworded, lenient)
    if not lenient:
        yield from _by_omission(text, attempts)


def _left_out(text: str, kept: str) -> tuple[str, ...]:
    remaining = _WORD.findall(kept)
    skipped = []
    for word in _WORD.findall(text):
        if word in remaining:
            remaining.remove(word)
        else:
            skipped.append(word)
    return tuple(skipped)


def _by_omission(text: str, attempts: Attempts) -> Iterator[Guess[Declaration]]:
    """For any game: the clauses that its grammar takes, or all the words but one."""
    if "?" in text or re.search(r"\b(?:не|нет|not?|don't)\b", text, re.IGNORECASE):
        return
    clauses = re.split(r"[,;.!\n]", text)[:_MOST_OMISSIONS]
    shorter = [", ".join(each for each in clauses if isinstance(attempts.parsed(each), Declaration))]
    if len(words := list(_WORD.finditer(text))) <= _MOST_OMISSIONS:
        shorter = [text[: word.start()] + text[word.end() :] for word in words if not word[0].isdigit()] + shorter
    for each in shorter:
        if each.strip() and isinstance(order := attempts.parsed(each), Declaration):
            yield Guess(order, _left_out(text, each))
