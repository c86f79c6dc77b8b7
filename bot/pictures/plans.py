"""What a picture shows, as plain JSON: already worded, and holding only what the whole table may see.

A plan waits in the outbox until its post is delivered, so a field that `draw` reads keeps its meaning.
"""

import base64
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from bot.narrative import roster
from bot.narrative.voice import Voice
from rules.battle import TABLE, Battle, Fighter
from rules.events import Outcome, heard_by
from rules.figures import FieldMap, Gauge, Position
from rules.system import Game, Json

ALT_LIMIT = 1024
# With more fighters than this, the chart follows sides instead.
CHART_ROWS = 12
# With more sides than this, each is named in its row and gets no heading.
_CHART_HEADINGS = 6
_WHOLE = 3
# A longer fight is charted from this many of its rounds.
_CHART_STEPS = 30
# Portraits wait in the outbox with their plan. Past this many bytes, fighters go by their initials.
_ROOM_FOR_PORTRAITS = 1024 * 1024


def round_plan(
    game: Game, outcome: Outcome[Any], voice: Voice, number: int, reported: Battle[Any] | None = None
) -> Json:
    """Who attacked whom in a round, and where it left them. Those last `reported` as fallen are left out."""
    shown = roster.remaining(reported, outcome.battle)
    figures = {each.name: _face(game, outcome.battle, each, voice) for each in shown}
    blows: list[Json] = [
        {"who": blow.who, "target": blow.target, "attempts": blow.attempts, "hits": blow.hits}
        for blow in game.blows(heard_by(TABLE, outcome.events, "story"))
        if blow.who in figures and blow.target in figures
    ]
    sides = _by_side(figures)
    title = voice.label("picture-round", number=number)
    field = game.field_map(outcome.battle, TABLE)
    drawn = _map(field, figures, voice) if field and len(field.places) > 1 else None
    details = [voice.label("picture-alt-blow", **blow) for blow in blows]
    details += [f"{', '.join([each['name'], *each['harms']])} ({each['side']})." for each in figures.values()]
    tallies = _tallies(voice, _by_side(_figures(game, outcome.battle, voice)))
    plan: Json = {
        "kind": "round",
        "legend": {"hit": voice.label("picture-hit"), "miss": voice.label("picture-miss")},
        "sides": [
            {"name": side, "number": colour, "fighters": sides[side]}
            for side, colour in roster.side_numbers(outcome.battle).items()
            if side in sides
        ],
        "blows": blows,
        "alt": _alt(voice, [f"{title}.", *tallies, *(_mapped(drawn, voice) if drawn else ())], details),
    }
    return plan | {"map": drawn} if drawn else plan


def with_portraits(plan: Json, portraits: Mapping[str, bytes]) -> Json:
    """A round's plan with the WebP portraits of those who are in it."""
    room, kept = _ROOM_FOR_PORTRAITS, {}
    for name in (fighter["name"] for side in plan["sides"] for fighter in side["fighters"]):
        if name in portraits and len(portraits[name]) <= room:
            kept[name] = base64.b64encode(portraits[name]).decode()
            room -= len(portraits[name])
    return plan | {"portraits": kept} if kept else plan


def without_portraits(plan: Json, portraits: Collection[bytes]) -> Json:
    kept = {name: each for name, each in plan["portraits"].items() if base64.b64decode(each) not in portraits}
    return plan | {"portraits": kept}


def _face(game: Game, battle: Battle[Any], fighter: Fighter, voice: Voice) -> Json:
    """A fighter with no numbers, which the report's text has."""
    return {
        "name": fighter.name,
        "short_name": fighter.short_name,
        "side": fighter.side,
        "out": not fighter.in_fight,
        "harms": [voice.plain(mark) for mark in game.figure(battle, fighter.name).marks],
    }


def _map(field: FieldMap, figures: dict[str, Json], voice: Voice) -> Json:
    """Roads and positions refer to a place by its number in the list."""
    places = []
    for place in field.places:
        things = Counter((each.kind, voice.plain(each.label)) for each in field.things if each.place == place)
        labelled = [
            {"kind": kind, "label": label if count == 1 else f"{label} ×{count}"}
            for (kind, label), count in sorted(things.items(), key=lambda each: each[0][0] != "danger")
        ]
        places.append({"name": place, "things": labelled})
    roads = [
        {
            "one": field.places.index(road.one),
            "other": field.places.index(road.other),
            "label": voice.label("picture-metres", metres=road.metres),
        }
        for road in field.roads
    ]
    positions = {at.name: _position(at, field.places, voice) for at in field.positions if at.name in figures}
    return {"places": places, "roads": roads, "positions": positions}


def _position(at: Position, places: Sequence[str], voice: Voice) -> Json:
    position: Json = {"place": places.index(at.place), "heading": None, "in_cover": at.in_cover}
    if at.heading in ("", at.place):
        return position
    behind, ahead = at.metres or (0, 0)
    return position | {
        # Somebody who is only setting out is still at their place.
        "heading": None if at.metres and not behind else places.index(at.heading),
        # Somebody whose progress is veiled is drawn half-way.
        "share": round(behind / (behind + ahead), 2) if behind + ahead else 0.5,
        "halted": at.halted,
        "way": voice.label("picture-way", place=at.heading, metres=ahead),
    }


def _mapped(drawn: Json, voice: Voice) -> list[str]:
    """The map in sentences: who and what is at each place, and who is on the way."""
    sentences = []
    for number, place in enumerate(drawn["places"]):
        here = [name for name, at in drawn["positions"].items() if at["place"] == number and at["heading"] is None]
        if listed := [*here, *(thing["label"] for thing in place["things"])]:
            sentences.append(voice.label("picture-alt-place", place=place["name"], listed=tuple(listed)))
    return sentences + [f"{name}: {at['way']}." for name, at in drawn["positions"].items() if "way" in at]


def charted_rounds(rounds: int) -> list[int]:
    """0 for the start, and then rounds at even distances up to the last."""
    steps = min(rounds, _CHART_STEPS)
    return [step * rounds // steps for step in range(steps + 1)]


def fight_plan(game: Game, battles: Sequence[Battle[Any]], voice: Voice, numbers: Sequence[int] | None = None) -> Json:
    """The fight over its rounds, from its state at the start and after each round, or each of those in `numbers`."""
    numbers = numbers or range(len(battles))
    history = [_figures(game, battle, voice) for battle in battles]
    latest = {name: figure for figures in history for name, figure in figures.items()}
    colours = roster.side_numbers(battles[-1])
    # In the order of the reports, so that a side keeps its colour.
    sides = dict(sorted(_by_side(latest).items(), key=lambda each: colours.get(each[0], len(colours))))
    crowded = len(latest) > CHART_ROWS
    headed = not crowded or len(sides) <= _CHART_HEADINGS
    rounds = numbers[-1]
    return {
        "kind": "fight",
        "title": voice.label("picture-fight"),
        "axis": voice.label("picture-rounds"),
        "rounds": rounds,
        "numbers": list(numbers),
        "legend": {"hurt": voice.label("picture-hurt"), "out": voice.label("picture-out")},
        "sides": [
            {
                "name": side if headed else "",
                "rows": [_side_row(side, voice.label("picture-standing") if headed else side, history)]
                if crowded
                else [_fighter_row(member, history) for member in members],
            }
            for side, members in sides.items()
        ],
        "alt": _alt(
            voice,
            [voice.label("picture-alt-fight", rounds=rounds), *_tallies(voice, sides)],
            [_fate(figure, history, numbers, voice) for figure in latest.values()],
        ),
    }


def _figures(game: Game, battle: Battle[Any], voice: Voice) -> dict[str, Json]:
    return {fighter.name: _figure(game, battle, fighter, voice) for fighter in battle.seen_by(TABLE)}


def _figure(game: Game, battle: Battle[Any], fighter: Fighter, voice: Voice) -> Json:
    figure, numbers = game.figure(battle, fighter.name), TABLE.numbers_of(fighter)
    return {
        "name": fighter.name,
        "side": fighter.side,
        "out": not fighter.in_fight,
        "gauges": [] if numbers == "none" else [_gauge(each, numbers == "rough", voice) for each in figure.gauges],
        "marks": [voice.plain(mark) for mark in (*figure.marks, *figure.postures)],
        "harms": [voice.plain(mark) for mark in figure.marks],
    }


def _gauge(gauge: Gauge, rough: bool, voice: Voice) -> Json:
    if rough:
        fill, text = gauge.roughly / _WHOLE, voice.label("picture-roughly", level=gauge.roughly)
    else:
        fill, text = min(max(gauge.value / max(gauge.most, 1), 0), 1), f"{gauge.value}/{gauge.most}"
    return {"label": voice.plain(gauge.label), "fill": round(fill, 3), "text": text, "rough": rough}


def _by_side(figures: dict[str, Json]) -> dict[str, list[Json]]:
    sides: dict[str, list[Json]] = {}
    for figure in figures.values():
        sides.setdefault(figure["side"], []).append(figure)
    return sides


def _fighter_row(latest: Json, history: Sequence[dict[str, Json]]) -> Json:
    """A fighter's gauges round by round. A step is None where the table had nothing to see."""
    steps = [figures.get(latest["name"]) for figures in history]
    tracks: dict[str, Json] = {}
    changes = []
    before = None
    for number, step in enumerate(steps):
        if step is None:
            continue
        if before is None or not (before["out"] and step["out"]):
            for gauge in step["gauges"]:
                track = tracks.setdefault(gauge["label"], {"label": gauge["label"], "steps": [None] * len(steps)})
                track["steps"][number] = {"fill": gauge["fill"], "rough": gauge["rough"]}
                track["text"] = gauge["text"]
        if step["out"] and not (before and before["out"]):
            changes.append({"round": number, "out": True})
        elif not step["out"] and before and set(step["harms"]) - set(before["harms"]):
            changes.append({"round": number, "out": False})
        before = step
    return {
        "name": latest["name"],
        "out": latest["out"],
        "marks": latest["harms"],
        "present": [step is not None and not step["out"] for step in steps],
        "tracks": list(tracks.values()),
        "changes": changes,
    }


def _side_row(side: str, name: str, history: Sequence[dict[str, Json]]) -> Json:
    """How many of a side were in the fight, in the form of a fighter's row."""
    counts = [sum(each["side"] == side and not each["out"] for each in figures.values()) for figures in history]
    size = len({each["name"] for figures in history for each in figures.values() if each["side"] == side})
    steps = [{"fill": round(count / size, 3), "rough": False} for count in counts]
    return {
        "name": name,
        "out": not counts[-1],
        "marks": [],
        "present": [bool(count) for count in counts],
        "tracks": [{"label": "", "steps": steps, "text": f"{counts[-1]}/{size}"}],
        "changes": [],
    }


def _tallies(voice: Voice, sides: dict[str, list[Json]]) -> list[str]:
    return [
        voice.label("picture-alt-side", side=side, standing=sum(not each["out"] for each in members), all=len(members))
        for side, members in sides.items()
    ]


def _described(figure: Json, *more: str) -> str:
    gauges = [] if figure["out"] else [f"{gauge['label']} {gauge['text']}" for gauge in figure["gauges"]]
    details = ", ".join([*gauges, *figure["marks"], *more])
    return f"{figure['name']} ({figure['side']}){': ' if details else ''}{details}."


def _fate(latest: Json, history: Sequence[dict[str, Json]], numbers: Sequence[int], voice: Voice) -> str:
    name = latest["name"]
    fought = [number for number, figures in enumerate(history) if name in figures and not figures[name]["out"]]
    if latest["out"] and fought:
        last_seen, out_by = numbers[fought[-1]], numbers[fought[-1] + 1]
        key = "picture-alt-out" if out_by == last_seen + 1 else "picture-alt-out-by"
        return _described(latest, voice.label(key, number=out_by))
    return _described(latest)


def _alt(voice: Voice, summary: Sequence[str], details: Sequence[str]) -> str:
    """As many whole sentences as fit, the summary first."""
    sentences = [*summary, *details]
    if _length(whole := " ".join(sentences)) <= ALT_LIMIT:
        return whole
    rest = voice.label("picture-alt-more")
    kept, room = [], ALT_LIMIT - _length(rest)
    for sentence in sentences:
        room -= _length(sentence) + 1
        if room < 0:
            break
        kept.append(sentence)
    return " ".join([*kept, rest])


def _length(text: str) -> int:
    """An emoji counts as two, which is the strictest way to count."""
    return len(text.encode("utf-16-le", "replace")) // 2
