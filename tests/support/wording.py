"""The wording files, and a voice that remembers what it was given."""

from bot.narrative.voice import Voice
from rules.notes import note
from tests.support.paths import ROOT

# The shared folder first, and then each shipped game's.
LOCALES = [ROOT / "bot/narrative/locales", *sorted(ROOT.glob("bot/games/*/locales"))]


def wordings(voice, key, **facts):
    """Every way in which a message can be said."""
    return {voice.say(note(key, **facts), variant) for variant in range(voice.variants(key))}


class Listener(Voice):
    """Keeps the notes that it says: one for each key and each set of facts that could choose a wording."""

    def __init__(self, language):
        super().__init__(language)
        self.heard = {}

    def say(self, note, variant=0):
        choices = tuple(min(fact, 5) if isinstance(fact, int) else fact for fact in note.facts.values() if plain(fact))
        self.heard.setdefault((note.key, choices), note)
        return super().say(note, variant)


def plain(fact):
    return isinstance(fact, int | str)
