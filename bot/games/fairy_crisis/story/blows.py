"""All that one fighter aimed at another with one weapon, and the manner of that weapon."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rules.notes import Fact, Label, Note, Who

ATTACKS = frozenset({"fc-attack", "fc-hurls"})

# The rules do not tell a bow from a pistol, so the name does. One that is not known here just shoots or strikes.
_BY_NAME = {
    "shoot": {
        "bow": r"\w*bow|лук",
        "gun": r"\w*gun|pistol|rifle|revolver|carbine|musket|"
        r"пистолет|винтовка|револьвер|карабин|автомат|пулем[её]т|дробовик|ружь[её]|обрез|мушкет",
    },
    "strike": {"claws": "claws?|talons?|fangs|teeth|когти|коготь|клыки|зубы"},
}
_NOT_BULLETS = re.compile("laser|plasma|ray|stun|лазер|плазм|луч", re.IGNORECASE)
_BY_HARM = {"cut": "blade", "pierce": "point", "blunt": "blunt"}
# Manners that share their verbs.
_FAMILIES = {"gun": "shot", "bow": "shot", "device": "spell", "punch": "blunt", "kick": "blunt"}


@dataclass(frozen=True)
class Blow:
    who: Who
    target: Who
    # The first of its attacks.
    told: Note
    # Of each attack that was made: a jammed shot is none.
    outcomes: tuple[str, ...]

    @property
    def hits(self) -> int:
        return self.outcomes.count("hit")

    @property
    def item(self) -> Fact:
        return self.told.facts["item"]

    @property
    def is_energy(self) -> bool:
        # A round of the first release does not say, and nearly all its spells dealt energy.
        return self.told.facts.get("harm", "energy" if self.manner == "spell" else "") == "energy"

    @property
    def manner(self) -> str:
        """gun, bow, shot, blade, point, claws, blunt, strike, punch, kick, slam, throw, spell or device."""
        facts = self.told.facts
        verb = str(facts.get("verb", "throw"))
        name = f"{self.item.en} {self.item.ru}" if isinstance(self.item, Label) else ""
        for manner, words in _BY_NAME.get(verb, {}).items():
            if re.search(rf"\b(?:{words})\b", name, re.IGNORECASE) and not _NOT_BULLETS.search(name):
                return manner
        if verb == "strike":
            return _BY_HARM.get(str(facts.get("harm")), "strike")
        return "device" if facts.get("device") else "shot" if verb == "shoot" else verb

    @property
    def family(self) -> str:
        return _FAMILIES.get(self.manner, "strike" if self.manner in ("slam", "throw") else self.manner)

    def caused(self, effect: Note) -> bool:
        return (effect.facts.get("by"), effect.facts.get("means")) == (self.who, self.item)


def blows_in(notes: Iterable[Note]) -> list[Blow]:
    runs: dict[tuple[Who, Who, Fact, Fact], list[Note]] = {}
    for told in notes:
        who, target = told.facts.get("who"), told.facts.get("target")
        if told.key in ATTACKS and isinstance(who, Who) and isinstance(target, Who) and told.facts["outcome"] != "jam":
            runs.setdefault((who, target, told.facts["item"], told.facts.get("verb", "")), []).append(told)
    return [
        Blow(who, target, run[0], tuple(str(each.facts["outcome"]) for each in run))
        for (who, target, *_), run in runs.items()
    ]
