"""The one thing that a round will be remembered for: the gravest, and of those the least likely."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import log2

from rules.story.moments import Moment
from rules.story.witness import Witnessed

# Each halving of a moment's chance adds one, so to come through at 1 in 20 outweighs a fall that was to be expected.
_WEIGHTS = {"felled": 6, "objective": 5.5, "rescued": 5, "escaped": 4, "wounded": 3, "survived": 2.5, "hit": 1}
# In per cent. What was no likelier than this is told with its chance.
UNLIKELY = 25


def endangered(seen: Witnessed) -> list[str]:
    """Those whose chance of falling could matter: the felled, and any who were attacked at least twice."""
    felled = [feat.target for feat in seen.feats if feat.kind == "felled" and feat.who]
    attacked = [blow.target for blow in seen.blows for _ in range(min(2, blow.attempts))]
    return list(dict.fromkeys([*felled, *(name for name in attacked if attacked.count(name) > 1)]))


def turning_point(seen: Witnessed, perils: Mapping[str, Fraction], claims: Sequence[Moment] = ()) -> Moment:
    """`perils` holds some fighters' chances of being felled. Of equal moments, one that has a past comes first."""
    storied = {(claim.who, claim.other) for claim in claims}

    def weight(moment: Moment) -> tuple[float, bool, bool]:
        surprise = log2(100 / moment.chance) if moment.chance else 0
        return _WEIGHTS[moment.kind] + surprise, (moment.who, moment.other) in storied, moment.who is not None

    return max(_candidates(seen, perils), key=weight, default=Moment("missed" if seen.blows else "lull"))


def _candidates(seen: Witnessed, perils: Mapping[str, Fraction]) -> Iterator[Moment]:
    felled = {feat.target for feat in seen.feats if feat.kind == "felled"}
    for feat in seen.feats:
        peril = perils.get(feat.target) if feat.kind == "felled" and feat.who else None
        yield Moment(feat.kind, feat.who, feat.target, _per_cent(peril) if peril else None)
    for name, peril in perils.items():
        if name not in felled and name not in seen.down and peril < 1 and _per_cent(1 - peril) <= UNLIKELY:
            yield Moment("survived", name, chance=_per_cent(1 - peril))
    for objective in seen.settled:
        if member := next((name for name, side in seen.sides.items() if side == objective.side), None):
            yield Moment("objective", third=member, detail=objective.state)
    yield from (Moment("escaped", name) for name in seen.escaped)
    yield from (Moment("hit", each.who, each.target) for each in sorted(seen.blows, key=lambda b: -b.hits) if each.hits)


def _per_cent(chance: Fraction) -> int:
    return max(1, round(100 * chance))
