"""A fight as a use case sees it: its rows, with the rules' state loaded beside them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter
from sqlalchemy import bindparam, select
from sqlalchemy.orm import defer

from bot.narrative.voice import Language, Voice
from bot.store import reach
from bot.store.models import Fight, Order, QueuedOrder, Round, Seat, Source
from bot.store.queries import add_order
from bot.store.sheets import write_sheet
from bot.table.base import access
from bot.table.base.caller import language_of
from bot.table.base.campaign_options import CampaignOptions, options_of
from bot.table.base.runner import Table
from bot.table.base.transaction import Call, Tx
from rules.battle import GM, Battle, Declaration, Fighter, Viewer
from rules.events import Event, Outcome
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.missions.rounds import play_round
from rules.notes import Note, Who, note
from rules.system import Game, Json

EVENTS = TypeAdapter(list[Event])
# After this many missed deadlines in a row, a player is not waited for.
MAX_MISSES = 2
# With this many fighters, resolving and telling a round would hold up other fights for tens of milliseconds.
LARGE_FIGHT = 12

T = TypeVar("T")

# A queued order is flushed as it is added, so this need not write a round that is about to change again.
_QUEUED = select(QueuedOrder).join(Seat).where(Seat.fight_id == bindparam("fight")).execution_options(autoflush=False)


class FightContext:
    def __init__(self, tx: Tx, fight: Fight) -> None:
        self.tx = tx
        self.fight = fight
        self.campaign = fight.setting
        self.game = GAMES[self.campaign.system]
        self.battle = self.load(self.round.end or self.round.start)
        self._voices: dict[Language, Voice] = {}
        if isinstance(tx, Call):
            tx.campaign, tx.cast = self.campaign, self.battle.fighters

    @property
    def round(self) -> Round:
        return self.fight.round

    @property
    def title(self) -> str:
        return self.fight.title or self.campaign.name

    @property
    def is_open(self) -> bool:
        """Whether orders are being taken."""
        return self.round.phase == "open"

    @property
    def voice(self) -> Voice:
        """The voice of the channel."""
        return self._voice_in(language_of(self.campaign.language))

    def voice_for(self, user_id: int) -> Voice:
        self.tx.preload_players(seat.user_id for seat in self.fight.seats if seat.user_id)
        return self._voice_in(self.tx.language_for(user_id, self.campaign))

    def _voice_in(self, language: Language) -> Voice:
        if language not in self._voices:
            self._voices[language] = Voice(language, self.battle.fighters, self.game)
        return self._voices[language]

    @property
    def gms(self) -> list[tuple[int, Voice]]:
        """The GMs who get DMs, each with their voice."""
        return [(user_id, self.voice_for(user_id)) for user_id in reach.game_masters(self.campaign)]

    @property
    def options(self) -> CampaignOptions:
        return options_of(self.campaign)

    @cached_property
    def queued(self) -> list[QueuedOrder]:
        """Every seat's queued orders, read in one trip. See `queued_orders`."""
        session = self.tx.session
        return [row for row in session.scalars(_QUEUED, {"fight": self.fight.id}) if row not in session.deleted]

    def history(self) -> list[Round]:
        """The rounds played. Their states are most of a fight's bulk, and each is read only when it is asked for."""
        played = select(Round).where(Round.fight_id == self.fight.id, Round.phase == "resolved")
        return list(
            self.tx.session.scalars(played.options(defer(Round.start), defer(Round.end)).order_by(Round.number))
        )

    def outcome(self) -> Outcome[Any]:
        """What the locked round comes to. The same every time, until an order, a pin or an answer changes."""
        orders = {seat.name: self.order_of(seat) for seat in self.acting}
        played = self.round
        return self.work_out(_resolved, self.game, self.battle, orders, played.seed, played.pins, played.answers)

    def work_out(self, work: Callable[..., T], *args: Any) -> T:
        """A pure function's result. In a large fight it is worked out with no transaction open: see `Tx.outside`."""
        if len(self.battle.fighters) < LARGE_FIGHT:
            return work(*args)
        return cast(T, self.tx.outside(_in_thread, self.fight.id, work, *args))

    def load(self, state: dict[str, Any]) -> Battle[Any]:
        """A stored state is never changed in place, so each is read once in a transaction."""
        if id(state) not in self.tx.battles:
            self.tx.battles[id(state)] = (state, self.game.battles.validate_python(state))
        return self.tx.battles[id(state)][1]

    def admitted(self, fighter: Fighter) -> Fighter:
        """A fighter just made from the catalogue, under the numbers that this round opened with."""
        game = self.game
        present = game.stocked(game.start({}), access.catalog_of(self.campaign))
        return cast(Fighter, game.refitted(fighter, present, self.battle))

    def store(self, battle: Battle[Any]) -> None:
        """Change the state in which the round starts."""
        self.round.start = self.game.dump(battle)
        self.adopt(battle)

    def adopt(self, battle: Battle[Any]) -> None:
        """Take the battle as the present one, and write what outlasts it to the characters."""
        before, sheet = {fighter.name: fighter for fighter in self.battle.fighters}, self.game.sheet
        self.battle, self._voices = battle, {}
        self.fight.secretive = self.fight.secretive or battle.secretive
        if battle.mission:
            self.seat_newcomers()
        for seat in self.seats:
            now = battle[seat.name]
            was = before.get(seat.name, now)
            if seat.character_id and was != now and sheet(was) != sheet(now) and seat.character:
                write_sheet(seat.character, sheet(now), self.game.sheet_tables)

    def seat_newcomers(self) -> None:
        """Give the GMs the fighters that a mission has brought, each with the temperament that it names."""
        seated = {seat.name for seat in self.fight.seats}
        temperaments = dict(self.battle.mission.temperaments) if self.battle.mission else {}
        names = [each.name for each in self.battle.fighters if each.name not in seated]
        if names:
            self.fight.seats += [Seat(name=name, temperament=temperaments.get(name)) for name in names]
            self.tx.session.flush()
        if self.is_open and any(name not in temperaments for name in names):
            self.round.gm_ready = False

    @property
    def seats(self) -> list[Seat]:
        names = {fighter.name for fighter in self.battle.fighters}
        return [seat for seat in self.fight.seats if seat.name in names]

    @property
    def acting(self) -> list[Seat]:
        """The seats that give an order this round."""
        names = {fighter.name for fighter in self.battle.standing}
        return [seat for seat in self.fight.seats if seat.name in names]

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.acting if seat.user_id]

    @property
    def squad(self) -> list[Seat]:
        """The acting seats that the GMs play."""
        return [seat for seat in self.acting if seat.user_id is None]

    @property
    def squad_numbers(self) -> dict[int, str]:
        """The GMs' fighters by number. The fallen keep theirs."""
        return dict(enumerate((seat.name for seat in self.seats if seat.user_id is None), 1))

    @property
    def awaited(self) -> list[Seat]:
        present = (seat for seat in self.players if seat.misses < MAX_MISSES and seat.back_at is None)
        return [seat for seat in present if not self.has_declared(seat)]

    @property
    def awaits_gm(self) -> bool:
        return not self.round.gm_ready and any(seat.temperament is None for seat in self.squad)

    def seat(self, name: str) -> Seat:
        return next(seat for seat in self.fight.seats if seat.name == name)

    def order_of(self, seat: Seat) -> Declaration | None:
        """The seat's sealed order, or None."""
        row = self.round.orders.get(seat.id)
        return None if row is None or row.body is None else self.game.orders.validate_python(row.body)

    def sealed_order(self, seat: Seat) -> Declaration:
        """The order of a seat that is known to have declared."""
        return self.game.orders.validate_python(self.round.orders[seat.id].body)

    def has_declared(self, seat: Seat) -> bool:
        row = self.round.orders.get(seat.id)
        return row is not None and row.body is not None

    def write_order(
        self,
        seat: Seat,
        order: Declaration | None,
        source: Source = "player",
        *,
        post: str | None = None,
        post_private: bool = False,
    ) -> None:
        """Seal an order with its post, or with None withdraw it. A new order is shared with nobody."""
        played, body = self.round, None if order is None else self.game.dump_order(order)
        written: Json = {"body": body, "source": source, "player_id": seat.user_id, "written_at": self.tx.asked_at}
        written |= {"post": post or None, "post_private": post_private, "shared": False}
        if row := played.orders.get(seat.id):
            for column, value in (written | {"revision": row.revision + 1}).items():
                setattr(row, column, value)
        else:
            add_order(self.tx.session, played, Order(round_id=played.id, seat_id=seat.id, revision=1, **written))

    def nearest(self, seat: Seat, order: Declaration, battle: Battle[Any] | None = None, name: str = "") -> Declaration:
        """A legal order close to a refused one, with the same words spoken."""
        nearest = self.game.suggest(order, battle or self.battle, name or seat.name)
        return replace(nearest, speech=order.speech, free_actions=order.free_actions, asides=order.asides)

    def heading(self, seat: Seat | None) -> Note:
        """Names the fight, the round and the fighter (with None, the GM's squad), on every private message."""
        return note(
            "heading", fight=self.title, round=self.round.number, who=Who(seat.name) if seat else note("your-squad")
        )

    def viewer(self, call: Call) -> Viewer:
        own = frozenset(seat.name for seat in self.seats if seat.user_id == call.user_id)
        # A GM who plays in the fight sees secrets only by asking for them.
        return GM if not own and access.is_gm(call, self.campaign) else Viewer(own)


def _resolved(
    game: Game, battle: Battle[Any], orders: Mapping[str, Any], seed: str, pins: Json, answers: Json
) -> Outcome[Any]:
    return play_round(game, battle, orders, Dice(seed, pins, answers))


async def _in_thread(table: Table, fight_id: int, work: Callable[..., Any], *args: Any) -> Any:
    return await table.workers.in_thread(fight_id, work, *args)
