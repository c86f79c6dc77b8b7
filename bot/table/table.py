"""Running a use case: one transaction, one clock reading, and the messages that it leaves in the outbox."""

import logging
import secrets
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy.orm import Session

from bot.narrative.voice import Language, Voice
from bot.store.database import Database
from bot.store.models import Campaign, Fight, Parcel, Player, Round
from bot.table.posts import POSTS, Post
from rules.battle import Fighter
from rules.notes import Refusal

P = ParamSpec("P")
T = TypeVar("T")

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

    def language_for(self, user_id: int, campaign: Campaign | None) -> Language:
        player = self.session.get(Player, user_id)
        # Many who play in Russian keep Discord in English, so only a Russian locale tells us anything.
        spoken = player and (player.language or ("ru" if player.locale == "ru" else None))
        return language_of(spoken or (campaign.language if campaign else None))

    def announce(self, fight: Fight, post: Post) -> None:
        self.send(fight.channel_id, post, fight=fight)

    def whisper(self, user_id: int, post: Post, fight: Fight | None = None) -> None:
        self.send(user_id, post, fight=fight, private=True)

    def send(self, address: int, post: Post, *, fight: Fight | None = None, private: bool = False) -> None:
        for part in post.parts():
            self._queue(
                address, fight, private=private, post=POSTS.dump_python(part, mode="json", exclude_defaults=True)
            )

    def redraw_board(self, fight: Fight, played: Round | None = None) -> None:
        self._queue(fight.channel_id, fight, private=False, board_of=(played or fight.round).id)

    def _queue(self, address: int, fight: Fight | None, **content: object) -> None:
        self.session.add(
            Parcel(
                address=address,
                fight_id=fight and fight.id,
                nonce=secrets.token_hex(12),
                created_at=self.now,
                **content,
            )
        )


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

    @cached_property
    def player(self) -> Player:
        player = self.session.get(Player, self.user_id)
        if player is None:
            player = Player(user_id=self.user_id)
            self.session.add(player)
        player.locale = self.caller.locale or player.locale
        if self.caller.guild_id is None:
            player.dm_channel_id, player.dms_closed = self.caller.channel_id, False
        return player

    @property
    def voice(self) -> Voice:
        return Voice(self.language_for(self.player.user_id, self.campaign), self.cast)


def refuse(call: Call, refusal: Refusal) -> Post:
    """The use case for something that failed before it reached the table."""
    raise refusal


class _Refused(Exception):
    """Carries a refusal's words out through the rollback."""

    def __init__(self, post: Post) -> None:
        self.post = post


class Table:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], datetime],
        new_seed: Callable[[], str] = lambda: secrets.token_hex(16),
    ) -> None:
        self.database = database
        self.clock = clock
        self.new_seed = new_seed

    async def run(self, work: Callable[Concatenate[Tx, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.database.transact(lambda session: work(Tx(self, session), *args, **kwargs))

    async def answer(
        self, caller: Caller, use_case: Callable[Concatenate[Call, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T | Post:
        """The use case's result, once committed. A refusal or a fault changes nothing and comes back as a post."""
        language = language_of(caller.locale)

        def work(session: Session) -> T:
            nonlocal language
            call = Call(self, session, caller)
            try:
                return use_case(call, *args, **kwargs)
            except Refusal as refusal:
                raise _Refused(Post(call.voice.say(refusal.note))) from None
            finally:
                if session.is_active:
                    language = call.voice.language

        try:
            return await self.database.transact(work)
        except _Refused as refused:
            return refused.post
        except Exception as fault:
            log_fault(f"running {use_case.__name__}", fault)
            return Post(Voice(language)("apology"))
