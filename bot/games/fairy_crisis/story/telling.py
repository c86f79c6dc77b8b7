"""A round's notes sorted for the story, and what the story has said so far."""

from collections.abc import Sequence

from bot.games.fairy_crisis.story.things import declined, named
from bot.narrative.markup import unmark
from bot.narrative.narrator import Narrator, listed
from rules.notes import Fact, Note, Who, note


def _keys(names: str) -> frozenset[str]:
    return frozenset(f"fc-{name}" for name in names.split())


# The rules tell of these as the round ends, whenever in an order they were done. An `early` one preceded the move.
_SETTLED_LATE = _keys("searches takes takes-nothing gives tosses disarms")
_TRAVEL = _keys("passes on-the-way arrives sneaks")
# Each of these has a plain sentence of its own. The story words it as `fc-told-KEY`, with its names declined.
_RETOLD_DEEDS = _keys("passes sneaks looks watches watch-fires shifts-fire hurls casts-at-place") | _SETTLED_LATE
RETOLD = _RETOLD_DEEDS | _keys("finds-mine finds-things finds avoids disarm-fails mine-revealed")
# Worded as predicates, so that several share one subject.
PREDICATES = _RETOLD_DEEDS | _keys(
    "on-the-way arrives stops takes-cover returns drops picks-up swaps operates lays-mine reloads aims throws "
    "absorbs weaves releases uses attack"
)
ATTACKS = _keys("attack hurls")
_DISCOVERIES = _keys("finds-mine finds-foe finds-nothing finds-things mine-revealed reveals-nothing") | {"revealed"}
_MISHAPS = _keys("weapon-worn lost")
_PRELUDE = _keys(
    "spots-mine interrupt-stop interrupt-grab interrupt-retarget interrupt-self spell-falters spell-collapses "
    "gear-unpaid"
) | {"revealed"}
FATES = _keys("becomes-coma becomes-disembodied becomes-dead")
_HARM = _keys("ward-soaks armour-soaks gear-hit critical body-hurt aura-hurt passes-through") | FATES
# The case that a message's `$item` stands in. The others take it as it comes.
_ITEM_CASES = {
    **dict.fromkeys(_keys("drops picks-up swaps lays-mine reloads throws spots-mine"), "acc"),
    **dict.fromkeys(_keys("hurls gives tosses disarms disarm-fails finds-mine mine-revealed"), "acc"),
    **dict.fromkeys(_keys("explodes mine-on-the-way"), "nom"),
}
# Where `$place` is the goal of a move. Elsewhere it says where something happens, and may be left out.
_GOALS = _keys("on-the-way arrives together-on-the-way together-arrives sneaks together-sneaks casts-at-place")
# The case of each of a message's `$places`.
_PLACES_CASES = {"fc-passes": "acc", "fc-avoids": "gen"}


def _each(fact: Fact) -> tuple[Fact, ...]:
    return fact if isinstance(fact, tuple) else (fact,)


def fighters_in(told: Note, fact: str) -> list[Who]:
    return [each for each in _each(told.facts.get(fact, ())) if isinstance(each, Who)]


def _add_deed(own: list[Note], told: Note) -> None:
    """In the order in which the fighter acted, which is not always the one in which the rules tell of it."""
    if told.key in ("fc-absorbs", "fc-watch-fires") and told in own:
        return
    number = len(own)
    if told.key == "fc-shifts-fire":
        attacks = (each for each in own if each.key in ATTACKS and each.facts["target"] == told.facts["target"])
        number = next(map(own.index, attacks), number)
    elif told.key in _SETTLED_LATE and told.facts.get("early"):
        number = next((at for at, each in enumerate(own) if each.key in _TRAVEL), number)
    own.insert(number, told)


class StoryState:
    def __init__(self, notes: Sequence[Note], narrator: Narrator) -> None:
        self.say = narrator
        self.prelude: list[Note] = []
        self.deeds: dict[Who, list[Note]] = {}
        # What looking or magic has brought to light.
        self.discoveries: list[Note] = []
        self.slips: list[Note] = []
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
                _add_deed(self.deeds.setdefault(who, []), told)
            elif isinstance(who, Who) and told.key in _HARM:
                self.harm.setdefault(who, []).append(told)
            elif told.key == "fc-explodes":
                self.blasts.append(self._blast(told))
            elif told.key == "fc-disarm-slips":
                self.slips.append(told)
            elif told.key in _DISCOVERIES and (self.deeds or told.key != "revealed"):
                self.discoveries.append(Note("fc-comes-to-light", told.facts) if told.key == "revealed" else told)
            else:
                (self.prelude if told.key in _PRELUDE else self.rest).append(told)

    def _blast(self, told: Note) -> Note:
        """A spell's blast has its own words. Whoever runs over a mine is not also said to have passed its place."""
        casts = (each for own in self.deeds.values() for each in own if each.key == "fc-casts-at-place")
        if any(each.facts["spell"] and each.facts["item"] == told.facts["item"] for each in casts):
            return Note("fc-spell-bursts", told.facts)
        place, runner = told.facts["place"], None
        for who in fighters_in(told, "names") if told.facts["mine"] else ():
            for passing in [each for each in self.deeds.get(who, ()) if each.key == "fc-passes"]:
                own, places = self.deeds[who], _each(passing.facts["places"])
                runner = runner or (who if place in places else None)
                before = places[: places.index(place)] if place in places else places
                number = own.index(passing)
                own[number : number + 1] = [Note(passing.key, {**passing.facts, "places": before})] if before else []
                if not own:
                    del self.deeds[who]
        return Note("fc-mine-on-the-way", {**told.facts, "who": runner}) if runner else told

    def does(self, who: Who, deeds: str) -> bool:
        keys = _keys(deeds)
        return any(each.key in keys for each in self.deeds[who])

    def targets(self, who: Who) -> list[Who]:
        attacks = (each for each in self.deeds[who] if each.key in ATTACKS)
        return list(dict.fromkeys(target for each in attacks for target in fighters_in(each, "target")))

    def victims(self, who: Who) -> list[Who]:
        hits = (each for each in self.deeds[who] if each.key in ATTACKS and each.facts["outcome"] == "hit")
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

    def _object(self, name: Fact, case: str) -> Note:
        """An item, or a stack of them."""
        if isinstance(name, Note) and name.key == "fc-stack":
            return Note(name.key, {**name.facts, "item": self.thing(name.facts["item"], case)})
        return self.thing(name, case)

    def subject(self, name: Fact) -> dict[str, Fact]:
        """An item that a verb has to agree with."""
        form = declined(self._plain(name), "nom")
        return {"item": self.thing(name, "nom"), "bare": name, "plural": int(bool(form and form.plural))}

    def word(self, told: Note) -> str:
        """A note with its item and place fitted into the sentence."""
        facts = dict(told.facts)
        if told.key in _ITEM_CASES:
            facts["item"] = self._object(facts["item"], _ITEM_CASES[told.key])
        if told.key in RETOLD and "items" in facts:
            items = [self._object(each, "acc") for each in _each(facts["items"])]
            if not items:
                return self.say.say(told)
            facts["items"] = listed(items)
        if case := _PLACES_CASES.get(told.key):
            facts["places"] = listed([self.thing(each, case, "place") for each in _each(facts["places"])])
        if facts.get("place"):
            place = self.thing(facts["place"], "gen", "place")
            towards = int(told.key == "fc-throws")
            facts["place"] = place if told.key in _GOALS else note("fc-near", place=place, towards=towards)
        key = told.key.replace("fc-", "fc-told-") if told.key in RETOLD else told.key
        return self.say.say(Note(key, facts))
