"""The debrief as notes."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from rules.battle import TABLE, Battle, Viewer
from rules.debrief.course import Course, PastRound, Record, fate_of
from rules.debrief.luck import Luck
from rules.missions import views
from rules.notes import Fact, Lines, Note, Who, note
from rules.system import Game

# A side this small is told fighter by fighter, unless players are there to be told instead.
SMALL_SIDE = 4
# With more to be told by name, every side is summed up.
_MOST_NAMED = 12
_VICTIMS_NAMED = 4


def debrief(
    game: Game,
    rounds: Iterable[PastRound],
    present: Battle[Any],
    players: Collection[str] = (),
    winner: str | None = None,
    viewer: Viewer = TABLE,
) -> tuple[Lines, dict[str, Lines]]:
    """The lines about the whole fight, and those of each side.

    `players` are the present names of those who get lines of their own, and `winner` a side that a GM has named.
    """
    course = Course(game, rounds, present, viewer)
    heading = outcome(present, course.rounds, winner, viewer)
    turn = course.turning_point(winner or present.winner)
    return [*heading, turn] if turn else heading, dict(_sides(course.records, players))


def outcome(present: Battle[Any], rounds: int, winner: str | None = None, viewer: Viewer = TABLE) -> Lines:
    """The first lines of a debrief, which need no round to be read."""
    side = winner or present.winner
    if side is None:
        result = "drawn" if present.over else "stopped"
    else:
        # Even the name of a side that nobody has seen is a secret, unless a GM has said it.
        result = "won" if winner or any(each.side == side for each in present.seen_by(viewer)) else "ended"
    told = note("summary-outcome", result=result, side=side if side and result == "won" else "", rounds=rounds)
    return [told, *views.lines(present, viewer)]


def _sides(records: Sequence[Record], players: Collection[str]) -> Iterator[tuple[str, Lines]]:
    sides: dict[str, list[Record]] = {}
    for each in records:
        sides.setdefault(each.fighter.side, []).append(each)
    named = {each.fighter.name for each in records if each.fighter.name in players and not each.vanished}
    if not named or len(records) <= SMALL_SIDE:
        named |= {each.fighter.name for members in sides.values() if len(members) <= SMALL_SIDE for each in members}
    if len(named) > _MOST_NAMED:
        named = set()
    for side, members in sides.items():
        rest = [each for each in members if each.fighter.name not in named]
        # One fighter is no crowd.
        rest = rest if len(rest) > 1 else []
        lines: Lines = []
        for each in (each for each in members if each not in rest):
            lines += _lines(_subject(each), [each])
        if rest:
            fates = tuple(
                note("summary-fate", state=note("summary-state", fate=fate), count=count)
                for fate, count in Counter(map(_fate, rest)).items()
            )
            lines += _lines(note("summary-crowd", fates=fates, others=int(len(rest) < len(members))), rest)
        yield side, lines


def _fate(record: Record) -> str:
    if record.vanished:
        return "vanished"
    return "dead" if record.fighter.status == "dead" else fate_of(record.fighter)


def _subject(record: Record) -> Note:
    fate = _fate(record)
    state = record.marks[-1] if record.marks else note("summary-state", fate=fate)
    return note("summary-fighter", who=record.fighter.who, fate=fate, state=state)


def _lines(subject: Note, records: Sequence[Record]) -> Lines:
    luck = Luck()
    for each in records:
        luck.include(each.luck)
    told = [note("summary-deeds", subject=subject, deeds=tuple(_deeds(records)), alone=int(len(records) == 1))]
    return [*told, fortune] if (fortune := luck.in_words()) else told


def _deeds(records: Sequence[Record]) -> Iterator[Note]:
    attacks, hits = sum(each.attacks for each in records), sum(each.hits for each in records)
    yield note("summary-hits", hits=hits, attacks=attacks)
    if victims := [name for each in records for name in each.sortie.victories]:
        names: tuple[Fact, ...] = tuple(map(Who, victims[:_VICTIMS_NAMED]))
        yield note("summary-victories", count=len(victims), names=names, more=len(victims) - len(names))
    if rescues := sum(each.sortie.rescues for each in records):
        yield note("summary-rescues", count=rescues)
    if len(records) == 1 and _fate(records[0]) != "dead" and (wounds := records[0].sortie.wounds):
        yield note("summary-wounds", count=wounds)
