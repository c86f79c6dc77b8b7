"""The fights of a campaign's file, checked and turned into rows."""

from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import TypeAdapter

from bot.narrative import report
from bot.narrative.voice import LANGUAGES, Voice
from bot.store.models import Campaign, Character, Fight, Order, Round, Seat
from bot.table.names import one_line
from bot.table.records import columns, parking
from bot.table.records.formats import at, placed, require, rows
from bot.table.scene import EVENTS
from bot.table.table import Call, language_of
from rules.battle import GM, Battle
from rules.events import Outcome
from rules.fields import validated
from rules.games import GAMES
from rules.notes import Note, Refusal
from rules.patches import checked_battle
from rules.questions import Question
from rules.scenario import MAX_STEPS
from rules.system import Json

_MAX_SEATS = 500
# Undone and void rounds count too.
_MAX_ROUNDS = 5 * MAX_STEPS
_QUESTIONS = TypeAdapter(list[Question])


def check_wording(notes: Iterable[Note]) -> None:
    """Refuse a note that the bot could not say."""
    for each in notes:
        try:
            for language in LANGUAGES:
                Voice(language).say(each)
        except (LookupError, TypeError, ValueError):
            require(False, "key", each.key)


class FightReader:
    def __init__(self, call: Call, campaign: Campaign, cast: Sequence[Character]) -> None:
        self.session = call.session
        self.campaign = campaign
        self.cast = cast
        self.game = GAMES[campaign.system]
        # Notes are many and alike, so one of each shape is tried.
        self._shapes: set[tuple[str, ...]] = set()

    def fight(self, table: Json) -> Fight:
        seats, rounds = rows(table, "seats", _MAX_SEATS), rows(table, "rounds", _MAX_ROUNDS)
        fight = Fight(**columns.load(Fight, table))
        with at("title"):
            fight.title = fight.title and one_line(fight.title)
        require(rounds, "rounds", rounds)
        fight.channel_id = self.campaign.channel_id if fight.over else parking.NOWHERE
        fight.campaign, fight.over = self.campaign, True
        self.session.add(fight)
        for place, row in enumerate(seats, 1):
            with at("seats", place):
                fight.seats.append(self._seat(row, fight))
        self.session.flush()
        history: list[int] = []
        for place, row in enumerate(rounds, 1):
            with at("rounds", place):
                played = self._round(row, fight, last=place == len(rounds))
            history += [played.number] * (played.phase == "resolved")
            self.session.add(played)
        require(sorted(history) == list(range(1, len(history) + 1)), "rounds.number", history)
        if parking.is_running(fight):
            upcoming = played.number + (played.phase == "resolved")
            require(upcoming == len(history) + 1 or not (upcoming or history), "rounds.number", played.number)
        fight.round = played
        self.session.flush()
        return fight

    def _seat(self, table: Json, fight: Fight) -> Seat:
        character = placed(table, "character", self.cast)
        seat = Seat(**self._with_orders(columns.load(Seat, table)))
        require(all(seat.name != other.name for other in fight.seats), "name", seat.name)
        seat.character = character
        return seat

    def _with_orders(self, seat: Json) -> Json:
        for key in ("last_order", "standing_order"):
            if seat.get(key) is not None:
                with at(key):
                    validated(self.game.orders, seat[key])
        return seat

    def _round(self, table: Json, fight: Fight, *, last: bool) -> Round:
        orders, seating = rows(table, "orders", _MAX_SEATS), rows(table, "seating", _MAX_SEATS)
        copied = columns.load(Round, {"seed": ""} | table)
        played = Round(fight_id=fight.id, **copied)
        start = self._battle("start", played.start, fight if last or played.phase == "resolved" else None)
        if played.phase != "resolved" and (played.phase != "undone" or played.end is None):
            # Whatever else the file says of a round that was never played, nobody may choose its seed or orders.
            phase = "undone" if played.phase == "undone" and not last else "void"
            kept = {key: copied[key] for key in ("number", "opened_at", "start")}
            if played.end is not None and not parking.is_running(fight):
                kept["end"] = self.game.dump(self._battle("end", played.end, fight if last else None))
            return Round(fight_id=fight.id, phase=phase, seed="", **kept)
        require(played.phase == "resolved" or not last, "phase", played.phase)
        require(played.seed, "seed", played.seed)
        end = self._battle("end", played.end, fight if last else None)
        require([each.name for each in end.fighters] == [each.name for each in start.fighters], "end", "fighters")
        self._check_telling(played, start, end)
        self._orders(orders, played, fight, start)
        played.seating = {}
        for place, row in enumerate(seating, 1):
            with at("seating", place):
                seat = self._seat_in(row, fight)
                require(row.keys() == {"standing_order", "misses"}, "—", list(row))
                kept = self._with_orders(columns.load(Seat, row | {"name": seat.name}))
                played.seating[str(seat.id)] = {key: kept[key] for key in row}
        return played

    def _battle(self, key: str, state: Json | None, seated_in: Fight | None) -> Battle[Any]:
        with at(key):
            require(state is not None, "—", state)
            battle = checked_battle(self.game, state or {})
            names = {seat.name for seat in seated_in.seats} if seated_in else None
            for place, fighter in enumerate(battle.fighters, 1):
                with at("fighters", place):
                    require(one_line(fighter.side) == fighter.side, "side", fighter.side)
                    require(one_line(fighter.name) == fighter.name, "name", fighter.name)
                    if names is not None and fighter.name not in names:
                        raise Refusal("import-no-seat", name=fighter.name)
        return battle

    def _check_telling(self, played: Round, start: Battle[Any], end: Battle[Any]) -> None:
        with at("questions"):
            validated(_QUESTIONS, played.questions or [])
        with at("events"):
            events, novel = validated(EVENTS, played.events), False
            for place, event in enumerate(events, 1):
                facts = (f"{name}:{type(fact).__name__}" for name, fact in event.note.facts.items())
                shape = (event.part, event.note.key, *facts)
                if shape not in self._shapes:
                    self._shapes.add(shape)
                    novel |= event.part == "story"
                    with at(place, "note"):
                        check_wording([event.note] * (event.part != "story"))
            # A storyteller has its own words for the story's notes, and needs the whole round to find them.
            if novel:
                try:
                    voice = Voice(language_of(self.campaign.language), end.fighters)
                    report.story(self.game, start, Outcome(end, events), GM, voice, "", played.number)
                except (LookupError, TypeError, ValueError, AttributeError):
                    require(False, "part", "story")

    def _orders(self, written: list[Json], played: Round, fight: Fight, start: Battle[Any]) -> None:
        silent = {fighter.name for fighter in start.standing}
        for place, row in enumerate(written, 1):
            with at("orders", place):
                seat = self._seat_in(row, fight)
                require(seat.id not in played.orders, "seat", seat.name)
                order = played.orders[seat.id] = Order(seat_id=seat.id, **columns.load(Order, row))
                if order.body is not None:
                    with at("body"):
                        given = validated(self.game.orders, order.body)
                        if seat.name in silent:
                            self.game.validate(given, start, seat.name)
                    silent.discard(seat.name)
        # An undo takes away the seats of those who joined later, and their orders with them.
        if silent and played.phase == "resolved":
            raise Refusal("import-no-order", names=tuple(sorted(silent)))

    @staticmethod
    def _seat_in(row: Json, fight: Fight) -> Seat:
        seat = placed(row, "seat", fight.seats)
        if seat is None:
            raise Refusal("bad-field", field="seat", cause="missing", value="", limit="")
        return seat
