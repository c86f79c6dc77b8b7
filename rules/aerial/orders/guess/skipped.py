"""The words of a text that a reading leaves out."""

from collections.abc import Sequence

from rules.aerial.orders.guess.cues import Cue
from rules.aerial.orders.guess.revision import Drafts
from rules.text.terms import Term, quoted

_NEVER_READ = ("unknown", "told", "condition", "doubt")


def skipped_words(text: str, terms: Sequence[Term], cues: Sequence[Cue], drafts: Drafts) -> tuple[str, ...]:
    """Each run of words left out, with the small words inside it."""
    used = {index for draft in drafts for index in draft.cues}
    slots = ("verb", "number", "count", "target")
    unused = {cue.term for index, cue in enumerate(cues) if cue.kind in slots and index not in used}
    read = {cue.term for cue in cues} - unused
    runs: list[tuple[int, int]] = []
    is_open = False
    for index, term in enumerate(terms):
        if index in read or (term.role == "pause" and not text[term.start : term.end].isalpha()):
            is_open = False
        elif index in unused or (term.role in _NEVER_READ and term.value not in ("negation", "question")):
            follows_small_word = index > 0 and (terms[index - 1].role == "lead" or terms[index - 1].value == "negation")
            start = runs.pop()[0] if is_open else terms[index - 1].start if follows_small_word else term.start
            runs.append((start, term.end))
            is_open = True
    return tuple(quoted(text, start, end) for start, end in runs)
