"""A GM's own words for an item or a spell, with the fighters' names put in. They stay text."""

from bot.narrative.markup import unmark
from bot.narrative.narrator import Narrator
from rules.editing.own_wording import PLACEHOLDER, TARGET_CASES, names_target, wordings
from rules.labelled_dice import face
from rules.notes import Fact, Note, Who, note


def in_own_words(narrator: Narrator, told: Note, target: Who | None) -> Note | None:
    """The clause, with no full stop, for an event that has a `who` and may have a `story`.

    None if no wording fits: there is none in this language, or each names a target and there is none.
    """
    if "story" not in told.facts:
        return None
    written = wordings(unmark(narrator("as-is", text=told.facts["story"])))
    fitting = [each for each in written if target or not names_target(each)]
    if not fitting:
        return None
    # The campaign counts how often each message was said, and must not keep users' text to do so.
    counted_as = f"own-wording/{face('own-wording', fitting[0], 0, 1 << 32)}"
    pieces = PLACEHOLDER.split(fitting[narrator.turn(counted_as, len(fitting))])
    clause = note("as-is", text=pieces[0][:1].upper() + pieces[0][1:])
    for placeholder, text in zip(pieces[1::2], pieces[2::2], strict=True):
        name: Fact = told.facts["who"]
        if target and placeholder in TARGET_CASES:
            name = note("report-name", who=target, case=TARGET_CASES[placeholder])
        clause = note("own-wording", before=clause, name=name, after=text)
    return clause
