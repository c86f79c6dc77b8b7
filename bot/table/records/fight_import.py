"""The fights of a campaign's file, checked and turned into rows."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from bot.store.database import Serialized
from bot.store.models import Fight, Order, Phase, RadioMessage, Round, Seat
from bot.table.base.user_text import one_line
from bot.table.fight.context import EVENTS
from bot.table.records import columns
from bot.table.records.campaign_rows import FightRows, RadioRows, RoundRows
from bot.table.records.formats import at, position, require, rows
from rules.battle import Battle
from rules.editing.patches import checked_battle
from rules.fields import validated
from rules.notes import Refusal
from rules.questions import Question
from rules.scenario.file import MAX_STEPS
from rules.system import Game, Json

SEAT_ROWS = 500
# Undone and void rounds count too.
ROUND_ROWS = 5 * MAX_STEPS
RADIO_ROWS = 1_000_000
_MESSAGES_AT_ONCE = 200
_LARGE = ("start", "end", "events")
_QUESTIONS = TypeAdapter(list[Question])


class FightReader:
    def __init__(self, game: Game, characters: int, importer: int) -> None:
        self._game = game
        self._characters = characters
        self._importer = importer
        # Of the fight that is being read.
        self._seats: list[str] = []
        self._seat_rows: list[Seat] = []
        self._running = False

    def fight(self, place: int, table: Json) -> Iterator[FightRows | RoundRows | RadioRows]:
        seats, rounds = rows(table, "seats", SEAT_ROWS), rows(table, "rounds", ROUND_ROWS)
        radio = rows(table, "radio", RADIO_ROWS)
        fight = columns.load(Fight, table)
        with at("title"):
            fight["title"] = fight["title"] and one_line(fight["title"])
        require(rounds, "rounds", [])
        self._seats, self._running = [], not fight.get("over")
        seated = []
        for number, row in enumerate(seats, 1):
            with at("seats", number):
                seated.append(self._seat(row))
        self._seat_rows = [Seat(name=seat["name"], former_names=seat.get("former_names")) for seat, _ in seated]
        yield FightRows(place, fight, seated)
        history: list[int] = []
        for number, row in enumerate(rounds, 1):
            with at("rounds", number):
                played = self._round(row, last=number == len(rounds))
            latest, resolved = played.columns["number"], played.columns["phase"] == "resolved"
            if resolved:
                history.append(latest)
            yield _serialized(played)
        require(sorted(history) == list(range(1, len(history) + 1)), "rounds.number", history)
        if self._running:
            upcoming = latest + resolved
            require(upcoming == len(history) + 1 or not (upcoming or history), "rounds.number", latest)
        yield from _radio(radio)

    def _seat(self, table: Json) -> tuple[Json, int | None]:
        character = position(table, "character", self._characters)
        seat = self._with_orders(columns.load(Seat, table))
        require(seat["name"] not in self._seats, "name", seat["name"])
        self._seats.append(seat["name"])
        if seat.get("user_id") != self._importer:
            # Or the seat would take a stranger's DM for last words while the import is still being written.
            seat["owed_words"] = False
        return seat, character

    def _with_orders(self, seat: Json) -> Json:
        for key in ("last_order", "standing_order"):
            if seat.get(key) is not None:
                with at(key):
                    validated(self._game.orders, seat[key])
        return seat

    def _round(self, table: Json, *, last: bool) -> RoundRows:
        orders, seating = rows(table, "orders", SEAT_ROWS), rows(table, "seating", SEAT_ROWS)
        played = columns.load(Round, {"seed": ""} | table)
        phase = played["phase"]
        self._seats = [seat.name if last else seat.name_in(played["number"]) for seat in self._seat_rows]
        start = self._battle("start", played["start"], seated=last or phase == "resolved")
        if phase != "resolved" and (phase != "undone" or played.get("end") is None):
            return RoundRows(self._unplayed(played, last=last))
        require(phase == "resolved" or not last, "phase", phase)
        require(played["seed"], "seed", played["seed"])
        end = self._battle("end", played.get("end"), seated=last)
        # Only a mission's waves add fighters as a round ends.
        stayed = end.fighters[: len(start.fighters)] if start.mission else end.fighters
        require([each.name for each in stayed] == [each.name for each in start.fighters], "end", "fighters")
        # Their wording is not checked, since a file outlives the version that wrote it.
        with at("questions"):
            validated(_QUESTIONS, played.get("questions") or [])
        with at("events"):
            played["events"] = EVENTS.dump_python(validated(EVENTS, played.get("events")), mode="json")
        return RoundRows(played, self._orders(orders, phase, start), self._seating(seating))

    def _unplayed(self, played: Json, *, last: bool) -> Json:
        """Whatever else the file says of a round that was never played, nobody may choose its seed or orders."""
        kept = {key: played[key] for key in ("number", "opened_at", "start")}
        if played.get("end") is not None and not self._running:
            kept["end"] = self._game.dump(self._battle("end", played["end"], seated=last))
        return kept | {"phase": "undone" if played["phase"] == "undone" and not last else "void", "seed": ""}

    def _battle(self, key: str, state: Json | None, *, seated: bool) -> Battle[Any]:
        with at(key):
            require(state is not None, "—", state)
            battle = checked_battle(self._game, state or {})
            for place, fighter in enumerate(battle.fighters, 1):
                with at("fighters", place):
                    require(one_line(fighter.side) == fighter.side, "side", fighter.side)
                    require(one_line(fighter.name) == fighter.name, "name", fighter.name)
                    if seated and fighter.name not in self._seats:
                        raise Refusal("import-no-seat", name=fighter.name)
        return battle

    def _orders(self, written: Iterable[Json], phase: Phase, start: Battle[Any]) -> dict[int, Json]:
        silent = {fighter.name for fighter in start.standing}
        orders: dict[int, Json] = {}
        for place, row in enumerate(written, 1):
            with at("orders", place):
                seat, name = self._seat_in(row)
                require(seat not in orders, "seat", name)
                order = orders[seat] = columns.load(Order, row)
                if order.get("body") is not None:
                    with at("body"):
                        given = validated(self._game.orders, order["body"])
                        if name in silent:
                            self._game.validate(given, start, name)
                    silent.discard(name)
        # An undo takes away the seats of those who joined later, and their orders with them.
        if silent and phase == "resolved":
            raise Refusal("import-no-order", names=tuple(sorted(silent)))
        return orders

    def _seating(self, written: Iterable[Json]) -> dict[int, Json]:
        seating = {}
        for place, row in enumerate(written, 1):
            with at("seating", place):
                seat, name = self._seat_in(row)
                require(row.keys() == {"standing_order", "misses"}, "—", list(row))
                kept = self._with_orders(columns.load(Seat, row | {"name": name}))
                seating[seat] = {key: kept[key] for key in row}
        return seating

    def _seat_in(self, row: Json) -> tuple[int, str]:
        seat = position(row, "seat", len(self._seats))
        if seat is None:
            raise Refusal("bad-field", field="seat", cause="missing", value="", limit="")
        return seat, self._seats[seat - 1]


def _radio(written: Iterable[Json]) -> Iterator[RadioRows]:
    """A speaker need have no seat: an undo takes away those who joined later."""
    messages = []
    for place, row in enumerate(written, 1):
        with at("radio", place):
            message = columns.load(RadioMessage, row)
            require(one_line(message["speaker"]) == message["speaker"], "speaker", message["speaker"])
        messages.append(message)
        if len(messages) == _MESSAGES_AT_ONCE:
            yield RadioRows(messages)
            messages = []
    if messages:
        yield RadioRows(messages)


def _serialized(played: RoundRows) -> RoundRows:
    """With its large columns as text, so that the bot's own process neither parses nor writes them out."""
    large = {key: Serialized.of(value) for key in _LARGE if (value := played.columns.get(key)) is not None}
    return replace(played, columns=played.columns | large)
