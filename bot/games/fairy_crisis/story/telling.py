"""A round's notes sorted for the story, and what the story has said so far."""

from collections.abc import Sequence

from bot.games.fairy_crisis.story.things import declined, named
from bot.narrative.markup import unmark
from bot.narrative.narrator import Narrator
from rules.notes import Fact, Note, Who, note


def _keys(names: str) -> frozenset[str]:
    return frozenset(f"fc-{name}" for name in names.split())


# Worded as predicates, so that several share one subject.
PREDICATES = _keys(
    "on-the-way arrives stops takes-cover returns drops picks-up swaps operates lays-mine reloads aims throws "
    "absorbs weaves releases uses attack"
)
_MISHAPS = _keys("weapon-worn lost")
_PRELUDE = _keys(
    "spots-mine interrupt-stop interrupt-grab interrupt-retarget interrupt-self spell-falters spell-collapses"
) | {"revealed"}
FATES = _keys("becomes-coma becomes-disembodied becomes-dead")
_HARM = _keys("ward-soaks armour-soaks gear-hit critical body-hurt aura-hurt passes-through") | FATES
# The case that a message's `$item` stands in. The others take it as it comes.
_ITEM_CASES = {
    **dict.fromkeys(_keys("drops picks-up swaps lays-mine reloads throws spots-mine"), "acc"),
    **dict.fromkeys(_keys("explodes"), "nom"),
}
# Where `$place` is the goal of a move. Elsewhere it says where something happens, and may be left out.
_GOALS = _keys("on-the-way arrives together-on-the-way together-arrives")


def fighters_in(told: Note, fact: str) -> list[Who]:
    found = told.facts.get(fact, ())
    return [each for each in (found if isinstance(found, tuple) else (found,)) if isinstance(each, Who)]


class StoryState:
    def __init__(self, notes: Sequence[Note], narrator: Narrator) -> None:
        self.say = narrator
        self.prelude: list[Note] = []
        self.deeds: dict[Who, list[Note]] = {}
        self.blasts: list[Note] = []
        # A victim is taken out once their harm is told.
        self.harm: dict[Who, list[Note]] = {}
        self.rest: list[Note] = []
        self.felled: set[Who] = set()
        # Who has been told to attack whom.
        self.exchanges: set[tuple[Who, Who]] = set()
        for told in notes:
            who = told.facts.get("who")
            if isinstance(who, Who) and told.key in PREDICATES | _MISHAPS:
                own = self.deeds.setdefault(who, [])
                if told.key != "fc-absorbs" or told not in own:
                    own.append(told)
            elif isinstance(who, Who) and told.key in _HARM:
                self.harm.setdefault(who, []).append(told)
            elif told.key == "fc-explodes":
                self.blasts.append(told)
            else:
                (self.prelude if told.key in _PRELUDE else self.rest).append(told)

    def targets(self, who: Who) -> list[Who]:
        attacks = (each for each in self.deeds[who] if each.key == "fc-attack")
        return list(dict.fromkeys(target for each in attacks for target in fighters_in(each, "target")))

    def victims(self, who: Who) -> list[Who]:
        hits = (each for each in self.deeds[who] if each.key == "fc-attack" and each.facts["outcome"] == "hit")
        return list(dict.fromkeys(target for each in hits for target in fighters_in(each, "target")))

    def weight(self, who: Who) -> tuple[int, str, bool]:
        """Orders attackers by the worst that befalls a target of theirs, and keeps those with one target together."""

        def gravity(target: Who) -> int:
            keys = {each.key for each in self.harm.get(target, ())}
            return 3 if keys & FATES else 2 if "fc-critical" in keys else int(bool(keys))

        return *max((gravity(each), each.name) for each in self.targets(who)), bool(self.victims(who))

    def _plain(self, name: Fact) -> str:
        return unmark(self.say("as-is", text=name))

    def thing(self, name: Fact, case: str, kind: str = "item") -> Note:
        return named(self._plain(name), case, kind)

    def subject(self, name: Fact) -> dict[str, Fact]:
        """An item that a verb has to agree with."""
        form = declined(self._plain(name), "nom")
        return {"item": self.thing(name, "nom"), "bare": name, "plural": int(bool(form and form.plural))}

    def word(self, told: Note) -> str:
        """A note with its item and place fitted into the sentence."""
        facts = dict(told.facts)
        if told.key in _ITEM_CASES:
            facts["item"] = self.thing(facts["item"], _ITEM_CASES[told.key])
        if facts.get("place"):
            place = self.thing(facts["place"], "gen", "place")
            towards = int(told.key == "fc-throws")
            facts["place"] = place if told.key in _GOALS else note("fc-near", place=place, towards=towards)
        return self.say.say(Note(told.key, facts))
