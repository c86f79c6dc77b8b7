"""Who wounded, felled or brought round whom, read from a round's events."""

from collections.abc import Sequence
from typing import Any

from rules.fairy_crisis.views.summary import blows
from rules.figures import Feat, hardest_hitter
from rules.notes import Note, Who

_FALLS = ("fc-becomes-dead", "fc-becomes-coma", "fc-becomes-disembodied")
_WOUNDS = ("fc-body-hurt", "fc-aura-hurt")


def feats(heard: Sequence[Note], earlier: Sequence[Note]) -> list[Feat]:
    felled = _subjects(heard, _FALLS)
    wounded = [name for name in _subjects(heard, _WOUNDS) if name not in felled]
    woken = [each["who"] for each in _facts(heard, "fc-healed") if each["woken"] or each["restored"]]
    helpers = {each["target"]: each["who"].name for each in _facts(heard, "fc-uses") if each["who"] != each["target"]}
    return [
        *(Feat("felled", _feller(heard, earlier, name), name) for name in felled),
        *(Feat("wounded", _attacker(heard, earlier, name), name) for name in wounded),
        *(Feat("rescued", helpers.get(who), who.name) for who in dict.fromkeys(woken)),
    ]


def gambles(heard: Sequence[Note]) -> dict[str, str]:
    """Those who hit with a weapon that they threw, or with a shot that they stopped to aim under fire."""
    attacked = {blow.target for blow in blows(heard)}
    aimed = [each["who"].name for each in _facts(heard, "fc-attack") if each["aimed"] and each["outcome"] == "hit"]
    hurled = [each["who"].name for each in _facts(heard, "fc-hurls") if each["outcome"] == "hit"]
    return {name: "aim" for name in aimed if name in attacked} | dict.fromkeys(hurled, "hurl")


def _facts(heard: Sequence[Note], *keys: str) -> list[Any]:
    return [told.facts for told in heard if told.key in keys]


def _subjects(heard: Sequence[Note], keys: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(each["who"].name for each in _facts(heard, *keys)))


def _feller(heard: Sequence[Note], earlier: Sequence[Note], name: str) -> str | None:
    for blow in _facts(heard, "fc-roll-felling-blow", "fc-roll-felling-harm"):
        if blow["target"].name == name:
            return str(blow["who"].name) if "who" in blow else _thrower(heard, earlier, name)
    # A round that was stored without that event.
    return _attacker(heard, earlier, name)


def _attacker(heard: Sequence[Note], earlier: Sequence[Note], name: str) -> str | None:
    return hardest_hitter(blows(heard), name) or _thrower(heard, earlier, name)


def _thrower(heard: Sequence[Note], earlier: Sequence[Note], name: str) -> str | None:
    """Whose grenade went off beside the fighter, if only one's can have. A mine is laid in secret, and is nobody's."""
    blasts = [each for each in _facts(heard, "fc-explodes") if Who(name) in each["names"]]
    throwers = {
        throw["who"].name
        for fuse, notes in enumerate((heard, earlier))
        for throw in _facts(notes, "fc-throws")
        if throw["fuse"] == fuse and any(throw["item"] == blast["item"] for blast in blasts)
    }
    return str(throwers.pop()) if len(throwers) == 1 and not any(blast["mine"] for blast in blasts) else None
