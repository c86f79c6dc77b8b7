"""Objectives in words, holding only what the reader may know."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.battle import TABLE, Battle, Viewer
from rules.events import Audience, Event
from rules.missions import judging
from rules.notes import Fact, Lines, Note, note
from rules.objectives import Objective


def is_visible(battle: Battle[Any], objective: Objective, viewer: Viewer) -> bool:
    """A hidden objective is for its side and the GMs. So is any objective of a side that nobody has seen."""
    members = [each for each in battle.fighters if each.side == objective.side]
    if viewer.gm or any(each.name in viewer.fighters for each in members):
        return True
    if objective.hidden:
        return False
    if members:
        return any(not each.hidden for each in members)
    waves = battle.mission.waves if battle.mission else ()
    return all(sheet.get("side") != objective.side for wave in waves for sheet in wave.fighters)


def visible(battle: Battle[Any], viewer: Viewer) -> dict[int, Objective]:
    """By number, from 1. Only GMs should be shown the numbers: a gap would betray a hidden objective."""
    objectives = battle.mission.objectives if battle.mission else ()
    return {number: each for number, each in enumerate(objectives, 1) if is_visible(battle, each, viewer)}


def goal(battle: Battle[Any], objective: Objective, viewer: Viewer) -> Note:
    """What is to be done, such as "destroy: AA gun"."""
    return note(
        f"objective-goal-{objective.kind}",
        targets=_targets(battle, objective, viewer),
        named=int(bool(objective.targets)),
        count=objective.count or 0,
        rounds=objective.rounds or 0,
        place=objective.place or "",
        placed=int(bool(objective.place)),
        name=objective.name or "",
    )


def _targets(battle: Battle[Any], objective: Objective, viewer: Viewer) -> tuple[Fact, ...]:
    """Somebody who is hidden, or has not come yet, is not named."""
    seen = {each.name for each in battle.seen_by(viewer)}
    found = {name: battle.find(name) for name in objective.targets}
    known: list[Fact] = [each.who for each in found.values() if each and each.name in seen]
    if viewer.gm:
        return (*known, *(name for name, each in found.items() if not each))
    return (*known, *[note("objective-unseen")] * (len(known) < len(found)))


def line(battle: Battle[Any], objective: Objective, viewer: Viewer) -> Note:
    """An objective that the viewer may see, with how it stands, its progress and its deadline."""
    details = tuple(_details(battle, objective, viewer))
    return note(
        "objective-line",
        state=objective.state,
        side=objective.side,
        goal=goal(battle, objective, viewer),
        details=details,
        detailed=int(bool(details)),
    )


def lines(battle: Battle[Any], viewer: Viewer) -> Lines:
    """Every objective that the viewer may see, in the mission's order."""
    return [line(battle, each, viewer) for each in visible(battle, viewer).values()]


def _details(battle: Battle[Any], objective: Objective, viewer: Viewer) -> Iterator[Note]:
    if objective.state == "open":
        done, needed = judging.tally(battle, objective)
        if needed > 1 and objective.kind != "protect" and _can_count(battle, objective, viewer):
            yield note("objective-progress", done=done, needed=needed)
        if objective.by_round:
            yield note("objective-deadline", round=objective.by_round)
    if objective.optional:
        yield note("objective-optional")
    if objective.hidden:
        yield note("objective-hidden")


def _can_count(battle: Battle[Any], objective: Objective, viewer: Viewer) -> bool:
    """A tally would count those whom the viewer has not seen."""
    if viewer.gm or objective.kind in ("survive", "task"):
        return True
    seen = {each.name for each in battle.seen_by(viewer)}
    return all(each and each.name in seen for each in judging.subjects(battle, objective))


def audience(battle: Battle[Any], objective: Objective) -> Audience:
    """Who may hear of the objective. GMs hear everything."""
    if is_visible(battle, objective, TABLE):
        return "public"
    return tuple(each.who for each in battle.fighters if each.side == objective.side) or "gms"


def changes(before: Battle[Any], after: Battle[Any]) -> list[Event]:
    """The objectives that were set, met, failed, opened again or dropped between two states, each for its audience."""
    earlier = list(before.mission.objectives) if before.mission else []
    events = []
    for each in after.mission.objectives if after.mission else ():
        was = next((old for old in earlier if _as_set(old) == _as_set(each)), None)
        if was is None:
            events.append(_told("objective-set", after, each))
        else:
            earlier.remove(was)
        if each.state != (was.state if was else "open"):
            events.append(_told(f"objective-now-{each.state}", after, each))
    return events + [_told("objective-withdrawn", before, each) for each in earlier]


def _as_set(objective: Objective) -> Objective:
    return replace(objective, state="open", progress=0)


def _told(key: str, battle: Battle[Any], objective: Objective) -> Event:
    told = note(key, side=objective.side, goal=goal(battle, objective, TABLE))
    return Event(told, "story", audience(battle, objective))
