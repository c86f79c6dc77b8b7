"""Running a use case: one transaction, one clock reading, and the messages that it leaves in the outbox."""

import asyncio
import logging
import secrets
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import insert
from sqlalchemy.orm import Session
from sqlalchemy.util import await_only

from bot.narrative.voice import Language, Voice
from bot.store.database import Database
from bot.store.models import Campaign, Fight, Parcel, Player, Round
from bot.store.queries import players
from bot.table.posts import POSTS, Post
from rules.battle import Battle, Fighter
from rules.notes import Refusal

P = ParamSpec("P")
T = TypeVar("T")

_POST = insert(Parcel)

log = logging.getLogger(__name__)


def log_fault(doing: str, fault: BaseException) -> None:
    """Log where a fault happened and its type. Its text is left out: it may quote an order or a seed."""
    log.error("%s while %s\n%s", type(fault).__name__, doing, "".join(traceback.format_tb(fault.__traceback__)))


def language_of(code: str | None) -> Language:
    return "ru" if code == "ru" else "en"


@dataclass(frozen=True)
class Caller:
    user_id: int
    channel_id: int
    # None in DMs.
    guild_id: int | None = None
    # The channel that a thread belongs to.
    parent_id: int | None = None
    # A plain DM has none.
    locale: str | None = None
    manages_server: bool = False
    roles: frozenset[int] = frozenset()
    # When the request reached the bot. It may then wait its turn behind others.
    arrived_at: datetime | None = None


@dataclass(frozen=True)
class Member:
    """A user picked in a command's option."""

    id: int
    bot: bool = False


@dataclass(frozen=True)
class Role:
    id: int


class Tx:
    def __init__(self, table: "Table", session: Session) -> None:
        self.session = session
        self.now = table.clock()
        # Earlier than `now` for a DM that waited for us.
        self.asked_at = self.now
        self.new_seed = table.new_seed
        self.table = table
        # Outbox rows, written together as the use case ends. A board is drawn then too, once, as it finally stands.
        self.parcels: list[dict[str, Any]] = []
        self._boards: dict[Round, tuple[Fight, dict[str, Any]]] = {}
        # The session would forget a row that nothing refers to, and read it again.
        self._players: dict[int, Player | None] = {}
        # Stored states as the rules hold them, by the identity of the state.
        self.battles: dict[int, tuple[object, Battle[Any]]] = {}

    def meet(self, user_ids: Iterable[int]) -> None:
        """Read these players in one trip."""
        if strangers := [each for each in user_ids if each not in self._players]:
            self._players |= dict.fromkeys(strangers) | {
                each.user_id: each for each in players(self.session, strangers)
            }

    def language_for(self, user_id: int, campaign: Campaign | None) -> Language:
        self.meet([user_id])
        player = self._players[user_id]
        # Many who play in Russian keep Discord in English, so only a Russian locale tells us anything.
        spoken = player and (player.language or ("ru" if player.locale == "ru" else None))
        return language_of(spoken or (campaign.language if campaign else None))

    def think(self, work: Callable[[], T]) -> T:
        """Do a long computation in a thread. The transaction waits for it, and the event loop does not."""
        return await_only(asyncio.to_thread(work))

    def announce(self, fight: Fight, post: Post) -> None:
        self.send(fight.channel_id, post, fight=fight, private=fight.practice is not None)

    def whisper(self, user_id: int, post: Post, fight: Fight | None = None) -> None:
        self.send(user_id, post, fight=fight, private=True)

    def send(self, address: int, post: Post, *, fight: Fight | None = None, private: bool = False) -> None:
        for part in post.parts():
            self._queue(address, fight, private)["post"] = _stored(part)

    def redraw_board(self, fight: Fight, played: Round | None = None) -> None:
        played = played or fight.round
        if played not in self._boards and fight.practice is None:
            self._boards[played] = (fight, self._queue(fight.channel_id, fight, False, played.id))

    def _queue(self, address: int, fight: Fight | None, private: bool, board_of: int | None = None) -> dict[str, Any]:
        envelope = {"address": address, "private": private, "fight_id": fight and fight.id, "board_of": board_of}
        self.parcels.append(envelope | {"nonce": secrets.token_hex(12), "created_at": self.now})
        return self.parcels[-1]

    def finish(self) -> None:
        # Imported late: a board is drawn from a scene, and scenes are built on this module.
        from bot.table.boards import draw_board

        for played, (fight, parcel) in self._boards.items():
            parcel["post"] = _stored(draw_board(self, fight, played))
        if self.parcels:
            self.session.flush()
            self.session.connection().execute(_POST, self.parcels)


def _stored(post: Post) -> Any:
    return POSTS.dump_python(post, mode="json", exclude_defaults=True)


class Call(Tx):
    """A transaction on a user's behalf."""

    def __init__(self, table: "Table", session: Session, caller: Caller) -> None:
        super().__init__(table, session)
        self.caller = caller
        self.user_id = caller.user_id
        self.asked_at = caller.arrived_at or self.now
        # Set as the use case learns what it is about; answers and refusals follow them.
        self.campaign: Campaign | None = None
        self.cast: Iterable[Fighter] = ()
        self.language: Language | None = None

    @cached_property
    def player(self) -> Player:
        player = self.session.get(Player, self.user_id)
        if player is None:
            player = Player(user_id=self.user_id)
            self.session.add(player)
        self._players[self.user_id] = player
        if self.caller.locale not in (None, player.locale):
            player.locale = self.caller.locale
        if self.caller.guild_id is None and (player.dm_channel_id != self.caller.channel_id or player.dms_closed):
            player.dm_channel_id, player.dms_closed = self.caller.channel_id, False
        return player

    def finish(self) -> None:
        # Whoever calls is known from then on, with their locale and their DM channel.
        self.player  # noqa: B018
        super().finish()

    @property
    def voice(self) -> Voice:
        self.language = self.language_for(self.player.user_id, self.campaign)
        return Voice(self.language, self.cast)


def refuse(call: Call, refusal: Refusal) -> Post:
    """The use case for something that failed before it reached the table."""
    raise refusal


class _Refused(Exception):
    """Carries a refusal's words out through the rollback."""

    def __init__(self, post: Post) -> None:
        self.post = post


def _secret() -> str:
    return secrets.token_hex(16)


class Table:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], datetime],
        new_seed: Callable[[], str] = _secret,
        new_whim: Callable[[], str] = _secret,
    ) -> None:
        self.database = database
        self.clock = clock
        self.new_seed = new_seed
        self.new_whim = new_whim
        # Set by a use case that has moved a timer, for whoever keeps time to clear.
        self.timer_moved = False
        # The same for a use case that has made one of `chores.CHORES` due sooner.
        self.chores_changed = False

    async def run(self, work: Callable[Concatenate[Tx, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.database.transact(lambda session: _whole(Tx(self, session), work, args, kwargs))

    async def run_loosely(self, work: Callable[Concatenate[Tx, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """For the courier, whose claims keep processes apart, and who must see what a peer has just delivered."""
        return await self.database.transact(lambda session: _whole(Tx(self, session), work, args, kwargs), loose=True)

    async def answer(
        self, caller: Caller, use_case: Callable[Concatenate[Call, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T | Post:
        """The use case's result, once committed. A refusal or a fault changes nothing and comes back as a post."""
        calls: list[Call] = []

        def work(session: Session) -> T:
            calls.append(call := Call(self, session, caller))
            try:
                return _whole(call, use_case, args, kwargs)
            except Refusal as refusal:
                raise _Refused(Post(call.voice.say(refusal.note))) from None

        try:
            return await self.database.transact(work)
        except _Refused as refused:
            return refused.post
        except Exception as fault:
            log_fault(f"running {use_case.__name__}", fault)
            # The database has just failed, so it is not asked for the caller's language.
            known = calls[-1].language if calls else None
            return Post(Voice(known or language_of(caller.locale))("apology"))


def _whole(tx: Tx, work: Callable[..., T], args: tuple[Any, ...], kwargs: dict[str, Any]) -> T:
    result = work(tx, *args, **kwargs)
    tx.finish()
    return result
