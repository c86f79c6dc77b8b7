"""Who wounded, felled or caught whom, read from a round's events."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rules.aerial.mechanics.attacks import blows
from rules.figures import Feat, hardest_hitter
from rules.notes import Note

_SHOTS = ("aerial-roll-attack", "aerial-roll-shot")


def feats(heard: Sequence[Note], earlier: Sequence[Note]) -> list[Feat]:
    found = []
    for told in heard:
        facts: Any = told.facts
        if told.key == "aerial-wound":
            name, grave = facts["who"].name, facts["wound"] in ("mortal", "fatal")
            found.append(Feat("felled" if grave else "wounded", _author(heard, name), name))
        elif told.key == "aerial-catches":
            found.append(Feat("rescued", facts["who"].name, facts["target"].name))
    return found


def gambles(heard: Sequence[Note]) -> dict[str, str]:
    """Those who pushed their orbs past the limit, rolled for it, and got away with it."""
    strained = [told.facts["who"] for told in heard if told.key == "aerial-flight" and told.facts["straining"]]
    rolls: list[Any] = [told.facts for told in heard if told.key == "aerial-overheat"]
    machines = [told.facts["who"] for told in heard if told.key == "aerial-flight" and told.facts.get("machine")]
    unharmed = [each["who"] for each in rolls if each["outcome"] == "nothing"]
    return {who.name: "orb" for who in unharmed if who in strained and who not in machines}


def _author(heard: Sequence[Note], target: str) -> str | None:
    """A round's shots land together and make one wound, so it is the work of whoever did the most damage."""
    shots: list[Any] = [told.facts for told in heard if told.key.startswith(_SHOTS)]
    damage: Counter[str] = Counter()
    for shot in shots:
        if shot["target"].name == target and shot["damage"]:
            damage[shot["who"].name] += shot["damage"]
    return damage.most_common(1)[0][0] if damage else hardest_hitter(blows(heard), target)
