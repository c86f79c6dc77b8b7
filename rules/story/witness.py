"""A round as the table saw it. The story's moments are worked out from this, and so from no secret."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.battle import TABLE, Battle
from rules.events import Event, Outcome, heard_by
from rules.figures import Blow, Feat
from rules.objectives import Objective
from rules.service.feats import feats_of
from rules.system import Game

_DOWN = ("dying", "unconscious", "fallen")


@dataclass(frozen=True)
class Witnessed:
    # By name, for all whom the table has seen.
    sides: dict[str, str]
    # Those in sight who are down as the round ends, or fight on only as an aura does without its body.
    down: frozenset[str]
    blows: Sequence[Blow]
    feats: Sequence[Feat]
    escaped: Sequence[str]
    # The open objectives that the round has met or failed.
    settled: Sequence[Objective]
    # Who took a risk and came through, each with the game's word for it.
    gambles: dict[str, str]

    def against_enemies(self, *kinds: str) -> list[tuple[str, str]]:
        """Who did one of these things to which enemy."""
        done = [(feat.who, feat.target) for feat in self.feats if feat.kind in kinds and feat.who]
        return [(who, target) for who, target in done if self.sides[who] != self.sides[target]]


def witnessed(game: Game, before: Battle[Any], outcome: Outcome[Any], earlier: Sequence[Event] = ()) -> Witnessed:
    """`earlier` holds the events of the round before."""
    after, heard = outcome.battle, heard_by(TABLE, outcome.events)
    sides = {each.name: each.side for each in after.fighters if each.name in after.sighted}
    feats = [
        feat if feat.who in sides and feat.who != feat.target else replace(feat, who=None)
        for feat in feats_of(game, before, after, outcome.events, earlier)
        if feat.target in sides
    ]
    fates = {each.name: each.fate for each in after.seen_by(TABLE) if each.name in sides}
    fought = [each.name for each in before.fighters if each.fate == "fighting" and each.name in fates]
    felled = {feat.target for feat in feats if feat.kind == "felled"}
    # A fall that is nobody's doing, as when an orb breaks.
    feats += [Feat("felled", None, name) for name in fought if fates[name] in _DOWN and name not in felled]
    objectives = zip(*(each.mission.objectives if each.mission else () for each in (before, after)), strict=False)
    return Witnessed(
        sides=sides,
        down=frozenset(
            name for name, fate in fates.items() if fate in (*_DOWN, "fighting") and after[name].status != "active"
        ),
        blows=[blow for blow in game.blows(heard) if blow.who in sides and blow.target in sides],
        feats=feats,
        escaped=[name for name in fought if fates[name] == "escaped"],
        settled=[now for was, now in objectives if was.state != now.state and not now.hidden],
        gambles=dict(game.gambles(heard)),
    )
