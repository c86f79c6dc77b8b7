"""What a fight adds to each fighter's service record."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.battle import TABLE, Battle
from rules.events import Event, Outcome
from rules.service.feats import feats_of
from rules.system import Game


@dataclass
class Sortie:
    # The enemies felled, by their latest public names.
    victories: list[str] = field(default_factory=list)
    # The rounds in which the fighter was wounded or felled.
    wounds: int = 0
    rescues: int = 0


def sorties(game: Game, rounds: Iterable[tuple[Battle[Any], Outcome[Any]]], present: Battle[Any]) -> dict[str, Sortie]:
    """By the present name of each fighter whom the table has seen. A round is its start and its outcome."""
    # By place in the roster, which a fighter keeps whatever they are called.
    found: dict[int, Sortie] = {}
    public_names: dict[int, str] = {}
    victors: dict[int, int] = {}
    # Those felled in the round just read, each with their victor.
    felled: dict[int, int] = {}
    earlier: Sequence[Event] = ()

    def confirm(later: Battle[Any]) -> None:
        """A fall that the GM has overruled before the next round is no victory. Nobody is felled twice in a fight."""
        for victim, victor in felled.items():
            if later.fighters[victim].hidden or later.fighters[victim].fate != "fighting" or victim in fights_on:
                victors.setdefault(victim, victor)
        felled.clear()
        public_names.update({place: each.name for place, each in enumerate(later.fighters) if not each.hidden})

    # Felled by the game's account and yet still in the fight, as an aura is that has lost its body.
    fights_on: set[int] = set()
    for start, outcome in rounds:
        confirm(start)
        places = {fighter.name: place for place, fighter in enumerate(start.fighters)}
        for fighter in (*start.seen_by(TABLE), *outcome.battle.seen_by(TABLE)):
            if fighter.name in places and start[fighter.name].in_fight:
                found.setdefault(places[fighter.name], Sortie())
        feats = [
            each for each in feats_of(game, start, outcome.battle, outcome.events, earlier) if each.target in places
        ]
        for name in {feat.target for feat in feats if feat.kind != "rescued"}:
            found.setdefault(places[name], Sortie()).wounds += 1
        for feat in (each for each in feats if each.who in places and each.who != each.target):
            doer, target = places[feat.who or ""], places[feat.target]
            found.setdefault(doer, Sortie()).rescues += feat.kind == "rescued"
            if feat.kind == "felled" and start.fighters[doer].side != start.fighters[target].side:
                felled[target], public_names[target] = doer, feat.target
        fights_on = {place for place in felled if outcome.battle.fighters[place].fate == "fighting"}
        earlier = outcome.events
    confirm(present)
    for victim, victor in victors.items():
        found[victor].victories.append(public_names[victim])
    return {present.fighters[place].name: sortie for place, sortie in found.items()}
