"""What the story remembers of who has done what to whom. It may forget, and then says less; it never errs."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, TypeAlias

from rules.battle import Fighter
from rules.names import fold
from rules.story.witness import Witnessed
from rules.system import Json

# Who did it, and to whom. The latest come last.
Pairs: TypeAlias = tuple[tuple[str, str], ...]
# Each list of pairs keeps this many, so a round's memory is small however long the fight.
_KEPT = 40
MISSES_WORTH_TELLING = 3


@dataclass(frozen=True)
class Past:
    # In this fight.
    harmed: Pairs = ()
    felled: Pairs = ()
    rescued: Pairs = ()
    attacked: Pairs = ()
    # In earlier fights.
    once_harmed: Pairs = ()
    once_rescued: Pairs = ()
    once_attacked: Pairs = ()
    # A name for each round running in which that fighter has attacked and hit nothing, up to the number worth telling.
    missing: tuple[str, ...] = ()
    # Characters who have never felled anybody.
    novices: tuple[str, ...] = ()
    # Who has felled somebody in this fight.
    victors: tuple[str, ...] = ()
    # The story has told of their gamble, or of their old enemy, which it does once in a fight.
    gamblers: tuple[str, ...] = ()
    reunited: tuple[str, ...] = ()
    # Those whose earlier fights have been looked up.
    known: tuple[str, ...] = ()
    # The fight began before anything was remembered, so `victors` may lack some.
    partial: bool = False

    def after(self, seen: Witnessed) -> "Past":
        felled = seen.against_enemies("felled")
        victors = [who for who, _ in felled]
        rescues = [(feat.who, feat.target) for feat in seen.feats if feat.kind == "rescued" and feat.who]
        attacks = [(blow.who, blow.target) for blow in seen.blows if seen.sides[blow.who] != seen.sides[blow.target]]
        settled = [(victim, victor) for victor, victim in felled]
        runs = {name: min(self.missing.count(name) + 1, MISSES_WORTH_TELLING) for name in missed(seen)}
        return replace(
            self,
            harmed=_with(_without(self.harmed, settled), seen.against_enemies("wounded", "felled")),
            once_harmed=_without(self.once_harmed, settled),
            felled=_with(self.felled, felled),
            rescued=_with(self.rescued, rescues),
            attacked=_with(self.attacked, (pair for pair in attacks if not any(map(is_numbered, pair)))),
            missing=tuple(name for name, rounds in runs.items() for _ in range(rounds)),
            novices=tuple(name for name in self.novices if name not in victors),
            victors=tuple(dict.fromkeys((*self.victors, *victors))),
        )

    def dump(self, sighted: Sequence[str]) -> Json:
        """With each fighter as their number among those whom the table has seen."""
        return {key: value for key, value in self._mapped({name: n for n, name in enumerate(sighted)}).items() if value}

    @classmethod
    def load(cls, stored: Json, sighted: Sequence[str]) -> "Past":
        known = {each.name: stored[each.name] for each in fields(cls) if each.name in stored}
        return cls(**cls(**known)._mapped(dict(enumerate(sighted)), into=tuple))

    def _mapped(self, new: Mapping[Any, Any], into: type = list) -> Json:
        """Every field with its fighters replaced, less what tells of one who has no replacement."""
        mapped: Json = {"partial": bool(self.partial)}
        for name in (each.name for each in fields(self) if each.name != "partial"):
            mapped[name] = into(
                into(new[one] for one in each) if isinstance(each, tuple | list) else new[each]
                for each in getattr(self, name)
                if new.keys() >= (set(each) if isinstance(each, tuple | list) else {each})
            )
        return mapped


def missed(seen: Witnessed) -> list[str]:
    """Those who attacked in the round, and neither hit nor hurt anybody."""
    scored = {blow.who for blow in seen.blows if blow.hits} | {feat.who for feat in seen.feats}
    return list(dict.fromkeys(blow.who for blow in seen.blows if blow.who not in scored))


def is_numbered(name: str) -> bool:
    """«Егерь 2» is one of many, and no other fight's «Егерь 2» is he."""
    return name[-1].isdigit()


@dataclass(frozen=True)
class EarlierFight:
    past: Past
    # By name, those who may be met again: see `lasting`.
    identities: Mapping[str, Hashable]
    # Whether this fight's readers may know who was in it.
    public: bool = True


def lasting(
    fighters: Iterable[Fighter], characters: Mapping[str, int | None], *, present: bool = False
) -> dict[str, Hashable]:
    """What makes each the same in another fight: their character, or else a name of their own.

    Unless this is the `present` fight, a name lasts only if its bearer came through: the next Troll is another.
    """
    found: dict[str, Hashable] = {}
    for fighter in fighters:
        if character := characters.get(fighter.name):
            found[fighter.name] = character
        elif not is_numbered(fighter.name) and (present or fighter.fate in ("fighting", "escaped", "left")):
            found[fighter.name] = fold(fighter.name)
    return found


def inherited(
    past: Past, identities: Mapping[str, Hashable], untried: Collection[str], earlier: Sequence[EarlierFight]
) -> Past:
    """With what earlier fights, oldest first, say of those in `identities` who are not `known` yet.

    `untried` are the characters who have fought in no fight but these.
    """
    present = {found: name for name, found in identities.items()}
    harmed: Pairs = ()
    rescued: Pairs = ()
    attacked: Pairs = ()
    novices = [name for name in untried if name not in past.known]
    for fight in earlier:
        today = {name: present[found] for name, found in fight.identities.items() if found in present}
        then = Past(**fight.past._mapped(today, into=tuple))
        novices = [name for name in novices if name not in (today.values() if then.partial else then.victors)]
        harmed = _without(harmed, [(victim, victor) for victor, victim in then.felled])
        if fight.public:
            harmed, rescued = _with(harmed, then.harmed), _with(rescued, then.rescued)
            attacked = _with(attacked, then.attacked)

    def new(pairs: Pairs) -> Pairs:
        return tuple(pair for pair in pairs if not set(pair) <= set(past.known))

    return replace(
        past,
        once_harmed=_with(past.once_harmed, new(harmed)),
        once_rescued=_with(past.once_rescued, new(rescued)),
        once_attacked=_with(past.once_attacked, new(attacked)),
        novices=(*past.novices, *(() if past.partial else novices)),
        known=tuple(dict.fromkeys((*past.known, *identities))),
    )


def _with(pairs: Pairs, later: Iterable[tuple[str, str]]) -> Pairs:
    added = tuple(dict.fromkeys(later))
    return (*_without(pairs, added), *added)[-_KEPT:]


def _without(pairs: Pairs, gone: Collection[tuple[str, str]]) -> Pairs:
    return tuple(pair for pair in pairs if pair not in gone)
