"""The story of an aerial round."""

from collections.abc import Sequence

from bot.narrative.narrator import Narrator
from rules.aerial.mage import Mage
from rules.aerial.sky import Sky
from rules.notes import Note, note


def paragraphs(notes: Sequence[Note], before: Sky, narrator: Narrator) -> list[str]:
    return [" ".join(narrator.say(told) for told in notes if told.key != "aerial-flight")]


def last_words(fighter: Mage, over: bool) -> Note:
    return note("aerial-last-words", who=fighter.who, spell=int(not (over or fighter.orb.broken)))
