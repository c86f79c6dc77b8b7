"""The one thing that a round will be remembered for."""

from collections.abc import Sequence
from typing import Any

from rules.battle import TABLE, Battle
from rules.events import Event, Outcome, heard_by
from rules.service.feats import feats_of
from rules.story.moments import Moment
from rules.system import Game

_WEIGHTS = {"felled": 6, "rescued": 5, "escaped": 4, "wounded": 3, "hit": 1}


def turning_point(game: Game, before: Battle[Any], outcome: Outcome[Any], earlier: Sequence[Event] = ()) -> Moment:
    blows = game.blows(heard_by(TABLE, outcome.events))
    found = [
        Moment(each.kind, each.who, each.target)
        for each in feats_of(game, before, outcome.battle, outcome.events, earlier)
    ]
    found += [Moment("hit", each.who, each.target) for each in blows if each.hits]
    return max(found, key=lambda each: _WEIGHTS[each.kind], default=Moment("missed" if blows else "lull"))
