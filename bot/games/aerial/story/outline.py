"""Choosing what a round's story tells, and in what order. Nothing is worded until that is settled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from rules.notes import Who
from rules.story.moments import Moment

# A beat's weight is one of these and up to 99 more. The essential is always told, the notable while there is room,
# and the routine only in a round that has little else.
ROUTINE, NOTABLE, ESSENTIAL = 0, 100, 200
# In characters, by the beats' own estimates: most of a phone's screen, and about half of that.
_ROOM, _QUIET = 760, 420
# A paragraph shorter than this takes in the next fight too.
_SHORT_PARAGRAPH = 150


@dataclass(frozen=True, eq=False)
class Beat:
    """A sentence or a few about one thing that happened."""

    # What prepares the blows, a blow or a catch, or what the round costs in the end.
    act: Literal["lead-in", "blow", "cost"]
    weight: int
    actors: tuple[Who, ...]
    targets: tuple[Who, ...]
    tell: Callable[..., str]
    # Roughly, and the same in any language, so that both tell the same things.
    length: int = 70
    # Whether its targets, or if it has none its actors, are out of the fight after it.
    final: bool = False
    # Of a lead-in: it explains the blows that its actor takes, as covering an ally does.
    exposing: bool = False

    @property
    def fighters(self) -> set[Who]:
        return {*self.actors, *self.targets}

    @property
    def ended(self) -> set[Who]:
        return set(self.targets or self.actors) if self.final else set()


def of_duel(beats: Sequence[Beat]) -> list[list[Beat]]:
    """Everything, as it happened, with the worst blow last."""
    lead_ins, blows, costs = ([each for each in beats if each.act == act] for act in ("lead-in", "blow", "cost"))
    return [[*lead_ins, *sorted(blows, key=lambda each: each.weight)], sorted(costs, key=lambda each: each.weight)]


def of_battle(beats: Sequence[Beat], turning_point: Moment | None) -> list[list[Beat]]:
    """The turning point, and then the other fights by their weight, each with what led to it and what it cost."""
    if not beats:
        return []
    lead = _lead(beats, turning_point)
    chosen = _chosen([each for each in beats if each is not lead and not _is_outdated(each, lead)], lead)
    parts = _fights(lead, [each for each in chosen if each.act == "blow"])
    loose = [each for each in chosen if each.act == "lead-in" and not _put_before_its_blow(each, parts, lead)]
    parts.append(loose)
    for cost in (each for each in chosen if each.act == "cost"):
        naming = [part for part in parts if any(beat.fighters & cost.fighters for beat in part)]
        (naming or parts)[-1].append(cost)
    return [part for part in parts if part]


def _lead(beats: Sequence[Beat], moment: Moment | None) -> Beat:
    about = [each for each in beats if moment and _tells(each, moment)]
    return max(about or [each for each in beats if each.act == "blow"] or beats, key=lambda each: each.weight)


def _tells(beat: Beat, moment: Moment) -> bool:
    subject = moment.other or moment.who
    if subject is None or Who(subject) not in (beat.targets or beat.actors):
        return False
    # Besides a blow: a broken orb, an escape, or a task.
    return beat.act == "blow" or (beat.weight >= ESSENTIAL and moment.kind in ("felled", "escaped", "objective"))


def _is_outdated(beat: Beat, lead: Beat) -> bool:
    """Once the story has opened with somebody's end, their lesser doings would read as if they came after it."""
    if beat.weight >= ESSENTIAL or _sets_up(beat, lead):
        return False
    # A blow can say that it came in the same instant.
    return bool(lead.ended & beat.fighters) and not beat.act == lead.act == "blow"


def _sets_up(lead_in: Beat, blow: Beat) -> bool:
    """A charge or a spell at the very target, or the cover that drew the fire."""
    if lead_in.act != "lead-in":
        return False
    if lead_in.exposing:
        return bool(lead_in.fighters & {*blow.targets})
    return bool(lead_in.targets) and lead_in.fighters <= blow.fighters


def _chosen(beats: Sequence[Beat], lead: Beat) -> list[Beat]:
    kept, length = set(), lead.length
    for beat in sorted(beats, key=lambda each: -each.weight):
        if beat.weight >= ESSENTIAL or length + beat.length <= (_ROOM if beat.weight >= NOTABLE else _QUIET):
            kept.add(beat)
            length += beat.length
    return [each for each in beats if each in kept]


def _fights(lead: Beat, blows: list[Beat]) -> list[list[Beat]]:
    """Paragraphs in which each blow, where it can, answers the last or shares a fighter with it."""
    parts = [[lead]]
    while blows:
        part = parts[-1]
        striking = {who for each in blows for who in each.actors}
        # Where it can, it tells a fighter's blows before their end.
        blow = max(blows, key=lambda each: (not each.ended & striking, _link(each, part), each.weight))
        if answers := [each for each in blows if part[-1].ended & {*each.actors}]:
            blow = max(answers, key=lambda each: each.weight)
        blows.remove(blow)
        if _link(blow, part) or sum(each.length for each in part) < _SHORT_PARAGRAPH:
            part.append(blow)
        else:
            parts.append([blow])
    return parts


def _link(blow: Beat, part: Sequence[Beat]) -> int:
    """3 if the last target strikes the blow, 2 if it falls on the last striker, 1 for any other fighter in common."""
    if {*blow.actors} & {*part[-1].targets}:
        return 3
    if {*blow.targets} & {*part[-1].actors}:
        return 2
    return int(any(blow.fighters & each.fighters for each in part))


def _put_before_its_blow(lead_in: Beat, parts: list[list[Beat]], lead: Beat) -> bool:
    """False if it has none. It delays the turning point only if it must."""
    for part in parts:
        for place, beat in enumerate(part):
            if beat.act == "lead-in":
                continue
            named = beat.ended if beat is lead else beat.fighters
            if _sets_up(lead_in, beat) or named & {*lead_in.actors} or beat.ended & lead_in.fighters:
                part.insert(place, lead_in)
                return True
    return False
