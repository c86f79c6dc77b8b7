"""What a round keeps so that it is always told the same way, and so that the next can go on from it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from typing import Annotated, Any, NotRequired

from pydantic import Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from rules.battle import MAX_FIGHTERS, TABLE, Battle, Declaration
from rules.events import Event, Outcome, heard_by
from rules.fields import at_most
from rules.notes import Refusal
from rules.story.claims import claims, having_told
from rules.story.moments import Claim, Moment, Turn
from rules.story.past import Past
from rules.story.turning_point import endangered, turning_point
from rules.story.witness import Witnessed, witnessed
from rules.system import Game, Json

_PEOPLE = ("who", "other", "third")
# With more fighters in danger than this, the odds would cost more than the rest of the round.
_MOST_PERILS = 4
# Any more than this are told as if they were fresh.
_MOST_KEPT_UP = 200

_Fighter = Annotated[int, Field(ge=0, lt=MAX_FIGHTERS)]
_Fighters = Annotated[list[_Fighter], Field(max_length=500)]
_Pairs = Annotated[list[tuple[_Fighter, _Fighter]], Field(max_length=500)]
_Key = Annotated[str, Field(max_length=100, pattern=r"^[^\x00]*$")]
# How often each message has been said. A game has a few hundred.
Tally = Annotated[dict[_Key, Annotated[int, Field(ge=0, lt=2**31)]], Field(max_length=5000)]


class _StoredMoment(TypedDict):
    kind: Turn | Claim
    who: NotRequired[_Fighter]
    other: NotRequired[_Fighter]
    third: NotRequired[_Fighter]
    chance: NotRequired[Annotated[int, Field(ge=1, le=100)]]
    detail: NotRequired[_Key]


class _StoredPast(TypedDict, total=False):
    harmed: _Pairs
    felled: _Pairs
    rescued: _Pairs
    attacked: _Pairs
    once_harmed: _Pairs
    once_rescued: _Pairs
    once_attacked: _Pairs
    missing: _Fighters
    novices: _Fighters
    victors: _Fighters
    gamblers: _Fighters
    reunited: _Fighters
    known: _Fighters
    partial: bool


class _StoredMemory(TypedDict):
    """Fighters are numbered in the order in which the table saw them, so it holds no name and no secret."""

    moments: Annotated[list[_StoredMoment], at_most(10)]
    used: Tally
    past: _StoredPast
    kept_up: NotRequired[Annotated[list[Annotated[int, Field(ge=0)]], Field(max_length=_MOST_KEPT_UP)]]
    # A fight outside any campaign carries its own count from round to round.
    tally: NotRequired[Tally]


_STORED = TypeAdapter(_StoredMemory)


@dataclass(frozen=True)
class Memory:
    # The turning point, and then the claims.
    moments: tuple[Moment, ...] = ()
    # How often each message had been said before the round. None for a round that is told on its own.
    used: Mapping[str, int] | None = None
    # As the round leaves it.
    past: Past = field(default_factory=Past)
    # The spells that were cast just the same in the round before, by their places among the table's story notes.
    kept_up: tuple[int, ...] = ()

    def dump(self, sighted: Sequence[str]) -> Json:
        moments = [
            {key: sighted.index(value) if key in _PEOPLE else value for key, value in asdict(each).items() if value}
            for each in self.moments
        ]
        stored = {"moments": moments, "used": dict(self.used or {}), "past": self.past.dump(sighted)}
        return stored | {"kept_up": list(self.kept_up)} if self.kept_up else stored

    @classmethod
    def load(cls, stored: Json | None, sighted: Sequence[str]) -> "Memory | None":
        """None for a round that has no memory, or one that this version cannot read."""
        try:
            checked: Any = _STORED.validate_python(stored)
            moments = tuple(
                Moment(**{key: sighted[value] if key in _PEOPLE else value for key, value in each.items()})
                for each in checked["moments"]
            )
        except (ValidationError, IndexError):
            return None
        # A file may have been edited by hand.
        if not moments or not moments[0].is_turn or any(each.is_turn for each in moments[1:]):
            return None
        whole = all(each.is_whole for each in moments)
        kept_up = tuple(checked.get("kept_up", ()))
        return cls(moments, checked["used"], Past.load(checked["past"], sighted), kept_up) if whole else None


@dataclass(frozen=True, kw_only=True)
class Happening:
    """A round to be remembered."""

    before: Battle[Any]
    outcome: Outcome[Any]
    # None where the odds must not be asked: they know every secret, and so does any choice that is made by them.
    orders: Mapping[str, Declaration] | None = None
    answers: Mapping[str, str] = field(default_factory=dict)
    # The events of the round before.
    earlier: Sequence[Event] = ()


def remember(game: Game, played: Happening, past: Past, used: Mapping[str, int] | None = None) -> Memory:
    seen = witnessed(game, played.before, played.outcome, played.earlier)
    told = claims(past, seen)
    turn = turning_point(seen, _perils(game, played, seen), told)
    return Memory((turn, *told), used, having_told(past, told).after(seen), _kept_up(played))


def _kept_up(played: Happening) -> tuple[int, ...]:
    earlier = [each for each in heard_by(TABLE, played.earlier, "story") if "spell" in each.facts]
    heard = heard_by(TABLE, played.outcome.events, "story")
    return tuple(place for place, each in enumerate(heard) if each in earlier)[:_MOST_KEPT_UP]


def _perils(game: Game, played: Happening, seen: Witnessed) -> Mapping[str, Fraction]:
    names = endangered(seen)
    if played.orders is None or played.before.secretive or played.outcome.battle.secretive:
        return {}
    try:
        return game.perils(played.before, played.orders, played.answers, names[:_MOST_PERILS]) if names else {}
    except Refusal:
        return {}
