"""A round's notes sorted for the story. Each is taken out as it is told, so that nothing is told twice.

Sentences are put together from parts as plain text, and escaped once, when they are whole.
"""

from collections.abc import Callable, Iterable, Sequence

from bot.games.fairy_crisis.story.blows import ATTACKS, blows_in
from bot.games.fairy_crisis.story.things import declined, named
from bot.narrative.markup import unmark
from bot.narrative.narrator import Narrator, listed
from rules.notes import Fact, Note, Who, note


def keys(names: str) -> frozenset[str]:
    return frozenset(f"fc-{name}" for name in names.split())


# The rules tell of these as the round ends, whenever in an order they were done. An `early` one preceded the move.
_SETTLED_LATE = keys("searches takes takes-nothing gives tosses disarms")
TRAVEL = keys("passes on-the-way arrives sneaks")
# Each of these has a plain sentence of its own. The story words it as `fc-told-KEY`, with its names declined.
_RETOLD_DEEDS = keys("passes sneaks looks watches shifts-fire casts-at-place") | _SETTLED_LATE
RETOLD = _RETOLD_DEEDS | keys("finds-mine finds-things finds avoids disarm-fails mine-revealed")
# Worded as predicates, so that several share one subject.
_PREDICATES = _RETOLD_DEEDS | keys(
    "on-the-way arrives stops takes-cover returns drops picks-up swaps operates lays-mine reloads aims throws "
    "absorbs weaves releases uses"
)
_FALLS = keys("becomes-coma becomes-dead")
FATES = _FALLS | keys("becomes-disembodied")
_HARM = keys("ward-soaks armour-soaks gear-hit critical body-hurt aura-hurt passes-through") | FATES
# The case that a message's `$item` stands in, and the noun that goes before a name which will not decline.
_ITEM_FORMS = {
    **dict.fromkeys(keys("picks-up throws gives tosses"), ("acc", "item")),
    **dict.fromkeys(keys("drops swaps reloads"), ("acc", "weapon")),
    **dict.fromkeys(keys("lays-mine spots-mine disarms disarm-fails finds-mine mine-revealed"), ("acc", "mine")),
    **dict.fromkeys(keys("explodes mine-goes-off mine-on-the-way"), ("nom", "charge")),
}
# Where `$place` is the goal of a move. Elsewhere it says where something happens, and may be left out.
_GOALS = keys(
    "on-the-way arrives together-on-the-way together-arrives sneaks together-sneaks casts-at-place drives drives-up"
)
# The case of each of a message's `$places`.
_PLACES_CASES = {"fc-passes": "acc", "fc-avoids": "gen"}
# With this many fighters hurt, the story has no room for small things.
_CROWD = 4


def _each(fact: Fact) -> tuple[Fact, ...]:
    return fact if isinstance(fact, tuple) else (fact,)


def fighters_in(told: Note, *facts: str) -> list[Who]:
    return [each for fact in facts for each in _each(told.facts.get(fact, ())) if isinstance(each, Who)]


def _add_deed(own: list[Note], told: Note) -> None:
    """In the order in which the fighter acted, which is not always the one in which the rules tell of it."""
    if told.key == "fc-absorbs" and told in own:
        return
    number = len(own)
    if told.key in _SETTLED_LATE and told.facts.get("early"):
        number = next((at for at, each in enumerate(own) if each.key in TRAVEL), number)
    own.insert(number, told)


class StoryState:
    def __init__(self, notes: Sequence[Note], narrator: Narrator) -> None:
        self.say = narrator
        self.notes = notes
        self.blows = blows_in(notes)
        # Those who came out of hiding to act.
        self.emerging: list[Who] = []
        self.deeds: dict[Who, list[Note]] = {}
        self.blasts: list[Note] = []
        self.harm: dict[Who, list[Note]] = {}
        self.rest: list[Note] = []
        for number, told in enumerate(notes):
            self._sort(told, number)
        self.has_fighting = bool(self.blows or self.harm)
        self.crowded = len(self.harm) >= _CROWD
        # Who is out of the fight as the round ends, and whose fall has been told so far.
        self.falling = {who for each in notes if each.key in _FALLS for who in fighters_in(each, "who")}
        self.felled: set[Who] = set()
        # Where the blast that was told last went off.
        self.blasted: Fact | None = None
        # Who has been told to attack whom.
        self.exchanges: set[tuple[Who, Who]] = set()

    def _sort(self, told: Note, number: int) -> None:
        who = told.facts.get("who")
        if told.key == "fc-explodes":
            self.blasts.append(told)
        elif not isinstance(who, Who):
            self.rest.append(told)
        elif told.key in _PREDICATES:
            _add_deed(self.deeds.setdefault(who, []), told)
        elif told.key in _HARM:
            self.harm.setdefault(who, []).append(told)
        elif told.key == "revealed" and not any(each.key in _PREDICATES | ATTACKS for each in self.notes[:number]):
            self.emerging.append(who)
        elif told.key in ATTACKS:
            if told.facts["outcome"] == "jam":
                self.rest.append(Note("fc-jams", told.facts))
        else:
            self.rest.append(told)

    def take(self, wanted: Callable[[Note], object]) -> list[Note]:
        """Those of the `rest` that are wanted."""
        found = [each for each in self.rest if wanted(each)]
        self.rest = [each for each in self.rest if each not in found]
        return found

    def take_deeds(self, who: Who, wanted: Callable[[Note], object]) -> list[Note]:
        own = self.deeds.get(who, [])
        found = [each for each in own if wanted(each)]
        own[:] = [each for each in own if each not in found]
        return found

    def part(self, key: str, /, **facts: Fact) -> str:
        return unmark(self.say(key, **facts))

    def sentence(self, text: str) -> str:
        return self.say("as-is", text=f"{capitalised(text)}.")

    def and_list(self, parts: Iterable[str]) -> str:
        return self.part("as-is", text=listed(list(parts)))

    def thing(self, name: Fact, case: str, kind: str = "item") -> Note:
        return named(self.part("as-is", text=name), case, kind)

    def _object(self, name: Fact, case: str, kind: str = "item") -> Note:
        """An item, or a stack of them."""
        if isinstance(name, Note) and name.key == "fc-stack":
            return Note(name.key, {**name.facts, "item": self.thing(name.facts["item"], case, kind)})
        return self.thing(name, case, kind)

    def forms(self, name: Fact, kind: str) -> dict[str, Fact]:
        """An item in every case, its `$bare` name, and whether it is `$plural`."""
        bare = self.part("as-is", text=name)
        form = declined(bare, "nom")
        plural = form.plural if form else bare.endswith("s") and not bare.endswith("ss") and bare.islower()
        cases = {f"item_{case}": named(bare, case, kind) for case in ("gen", "acc", "ins")}
        return {"item": named(bare, "nom", kind), **cases, "bare": bare, "plural": int(plural)}

    def word(self, told: Note) -> str:
        """A note as plain text, with its item and place fitted into the sentence."""
        facts = dict(told.facts)
        if told.key in _ITEM_FORMS:
            facts["item"] = self._object(facts["item"], *_ITEM_FORMS[told.key])
        if told.key in RETOLD and "items" in facts:
            items = [self._object(each, "acc") for each in _each(facts["items"])]
            if not items:
                return unmark(self.say.say(told))
            facts["items"] = listed(items)
        if case := _PLACES_CASES.get(told.key):
            facts["places"] = listed([self.thing(each, case, "place") for each in _each(facts["places"])])
        if name := facts.get("place"):
            place = self.thing(name, "gen", "place")
            towards = int(told.key == "fc-throws")
            facts["place"] = place if told.key in _GOALS else note("fc-near", place=place, towards=towards)
            facts["place_dat"] = self.thing(name, "dat", "place")
        key = told.key.replace("fc-", "fc-told-") if told.key in RETOLD else told.key
        return self.part(key, **facts)


def capitalised(text: str) -> str:
    """A fighter's name is marked, and so is left as it is."""
    return text[:1].upper() + text[1:]
