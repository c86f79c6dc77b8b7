"""The course of a fight, gathered a round at a time so that a long one takes little memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple

from rules.battle import Battle, Fate, Fighter, Viewer
from rules.debrief.luck import Luck
from rules.events import Event, Outcome, heard_by
from rules.notes import Note, note
from rules.service.record import Sortie, sorties
from rules.story.memory import Memory
from rules.story.moments import Moment
from rules.story.turning_point import turning_point
from rules.story.witness import witnessed
from rules.system import Game, Json

# What makes a round's turning point the fight's: its kind, and then the three below.
_WEIGHTS = {"felled": 6, "objective": 6, "rescued": 5, "survived": 4, "escaped": 3, "wounded": 2}
_TOOK_THE_LEAD = 4
_BY_A_WINNER = 2
_IF_IMPOSSIBLE = 5


class PastRound(NamedTuple):
    number: int
    start: Battle[Any]
    outcome: Outcome[Any]
    # See `rules.story.memory`. Without it the turning point has no chance beside it.
    memory: Json | None = None


@dataclass
class Record:
    """One fighter's fight."""

    # As the table last saw them.
    fighter: Fighter
    sortie: Sortie
    attacks: int = 0
    hits: int = 0
    luck: Luck = field(default_factory=Luck)
    # The table has lost sight of them, and does not know how they ended.
    vanished: bool = False
    # The game's own words for what has become of somebody who is out of the fight.
    marks: tuple[Note, ...] = ()


def fate_of(fighter: Fighter) -> Fate:
    """One who fights on without keeping their side in the fight, as a separated aura does, has fallen."""
    return "fallen" if fighter.fate == "fighting" and fighter.status != "active" else fighter.fate


@dataclass(frozen=True)
class _Highlight:
    number: int
    moment: Moment
    # Places in the roster, which a fighter keeps whatever they are called. For an objective, `who` is of its side.
    who: int | None
    other: int | None


class Course:
    def __init__(self, game: Game, rounds: Iterable[PastRound], present: Battle[Any], viewer: Viewer) -> None:
        self._game, self._viewer = game, viewer
        self._seen: dict[int, Fighter] = {}
        self._tallies: dict[int, Record] = {}
        self._highlights: list[_Highlight] = []
        # By round, the side with the largest share of its fighters left, if one has.
        self._leaders: dict[int, str | None] = {}
        flown = sorties(game, self._read(rounds), present)
        self._look_at(present)
        self.records = [
            replace(
                self._record(place),
                fighter=self._seen[place],
                sortie=flown[each.name],
                vanished=each.hidden,
                marks=() if each.hidden or fate_of(each) == "fighting" else game.figure(present, each.name).marks,
            )
            for place, each in enumerate(present.fighters)
            if each.name in flown and place in self._seen
        ]

    @property
    def rounds(self) -> int:
        """Those on an open field are not counted."""
        return len(self._leaders)

    def turning_point(self, winner: str | None) -> Note | None:
        """Under the fighters' latest public names. Of equals, the earliest."""
        behind = max((number for number, side in self._leaders.items() if side != winner), default=0)

        def weight(each: _Highlight) -> Fraction:
            chance = each.moment.chance
            by_winner = each.who is not None and self._seen[each.who].side == winner
            return (
                _WEIGHTS[each.moment.kind]
                + _TOOK_THE_LEAD * (winner is not None and each.number == behind + 1)
                + _BY_A_WINNER * by_winner
                + _IF_IMPOSSIBLE * Fraction(100 - (50 if chance is None else chance), 100)
            )

        if not self._highlights:
            return None
        best = max(self._highlights, key=weight)
        return note("summary-turn", round=best.number, deed=self._deed(best), chance=best.moment.chance or 0)

    def _deed(self, turn: _Highlight) -> Note:
        kind = turn.moment.kind
        other = "" if turn.other is None else self._seen[turn.other].who
        if turn.who is None:
            return note(f"summary-turn-{kind}-unseen", other=other)
        doer = self._seen[turn.who]
        return note(f"summary-turn-{kind}", who=doer.who, other=other, side=doer.side, state=turn.moment.detail)

    def _read(self, rounds: Iterable[PastRound]) -> Iterator[tuple[Battle[Any], Outcome[Any]]]:
        earlier: Sequence[Event] = ()
        for played in rounds:
            self._look_at(played.start)
            self._look_at(played.outcome.battle)
            places = {each.name: place for place, each in enumerate(played.outcome.battle.fighters)}
            self._count_attacks(played, places)
            if not played.start.aftermath:
                self._leaders[played.number] = _leader(self._seen.values())
                self._note_highlight(played, places, earlier)
            earlier = played.outcome.events
            yield played.start, played.outcome

    def _look_at(self, battle: Battle[Any]) -> None:
        now = {place: each for place, each in enumerate(battle.fighters) if not each.hidden}
        # A fall that the GM has overruled turned nothing.
        risen = {
            place
            for place, each in now.items()
            if fate_of(each) == "fighting" and fate_of(self._seen.get(place, each)) != "fighting"
        }
        last = self._highlights[-1] if self._highlights else None
        if last and last.number == max(self._leaders) and last.moment.kind == "felled" and last.other in risen:
            self._highlights.pop()
        self._seen |= now

    def _record(self, place: int) -> Record:
        return self._tallies.setdefault(place, Record(self._seen[place], Sortie()))

    def _count_attacks(self, played: PastRound, places: dict[str, int]) -> None:
        known = {name: self._record(place) for name, place in places.items() if place in self._seen}
        events = played.outcome.events
        for blow in self._game.blows(heard_by(self._viewer, events, "story")):
            if blow.who in known:
                known[blow.who].attacks += blow.attempts
                known[blow.who].hits += blow.hits
        for told in heard_by(self._viewer, events, "roll"):
            if not (roll := self._game.attack_roll(told, played.start)):
                continue
            if roll.who in known:
                known[roll.who].luck.dealt.add_attack(roll)
                known[roll.who].luck.dice.add_dice(roll.faces, roll.sides)
            if roll.target in known:
                known[roll.target].luck.taken.add_attack(roll)
                known[roll.target].luck.dice.add_dice(roll.defence_faces, roll.sides)

    def _note_highlight(self, played: PastRound, places: dict[str, int], earlier: Sequence[Event]) -> None:
        if memory := Memory.load(played.memory, played.outcome.battle.sighted):
            moment = memory.moments[0]
        else:
            moment = turning_point(witnessed(self._game, played.start, played.outcome, earlier), {})
        if moment.kind in _WEIGHTS and all(places.get(name) in self._seen for name in moment.names):
            who, other = (places[name] if name else None for name in (moment.who or moment.third, moment.other))
            self._highlights.append(_Highlight(played.number, moment, who, other))


def _leader(fighters: Iterable[Fighter]) -> str | None:
    sides: dict[str, list[bool]] = defaultdict(list)
    for each in fighters:
        sides[each.side].append(fate_of(each) in ("fighting", "escaped"))
    shares = {side: Fraction(sum(left), len(left)) for side, left in sides.items()}
    best = [side for side, share in shares.items() if share == max(shares.values())]
    return best[0] if len(best) == 1 else None
