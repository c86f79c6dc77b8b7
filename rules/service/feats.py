"""Who felled, wounded or rescued whom in a round, as far as the table could tell."""

from collections.abc import Iterable
from typing import Any

from rules.battle import TABLE, Battle
from rules.events import Event, heard_by
from rules.figures import Feat, hardest_hitter
from rules.system import Game


def feats_of(
    game: Game, before: Battle[Any], after: Battle[Any], events: Iterable[Event], earlier: Iterable[Event] = ()
) -> list[Feat]:
    """`earlier` holds the events of the round before, in which a grenade may have been thrown."""
    heard = heard_by(TABLE, events)
    feats = game.feats(heard, heard_by(TABLE, earlier))
    if feats is None:
        blows = game.blows(heard)
        feats = [
            Feat("felled", hardest_hitter(blows, fighter.name), fighter.name)
            for fighter in after.seen_by(TABLE)
            if fighter.name in before
            and before[fighter.name].fate == "fighting"
            and fighter.fate in ("dying", "unconscious", "fallen")
        ]
        felled = {feat.target for feat in feats}
        struck = dict.fromkeys(blow.target for blow in blows if blow.hits and blow.target not in felled)
        feats += [Feat("wounded", hardest_hitter(blows, name), name) for name in struck]
    # A blow at somebody who is down already fells nobody.
    down = {fighter.name for fighter in before.fighters if fighter.fate != "fighting"}
    return [feat for feat in feats if feat.kind == "rescued" or feat.target not in down]
