"""One run of a use case: its transaction, one clock reading, and the messages that it leaves in the outbox."""

import secrets
from collections.abc import Awaitable, Callable, Collection, Hashable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, partial
from typing import Any, TypeVar, cast

from sqlalchemy import insert
from sqlalchemy.orm import Session

from bot.narrative.voice import Language, Voice
from bot.store import reach, snapshots
from bot.store.database import Database
from bot.store.models import Campaign, Fight, OutboxMessage, Player, PostMessage
from bot.store.queries import players
from bot.table.base.arrivals import Arrival, Arrivals
from bot.table.base.caller import Caller, language_of
from bot.table.base.posts import POSTS, Post
from bot.table.base.uploads import Uploads
from bot.table.base.workers import Workers
from rules.battle import Battle, Fighter
from rules.games import GAMES
from rules.notes import Refusal

T = TypeVar("T")

_POST = insert(OutboxMessage)


def _secret() -> str:
    return secrets.token_hex(16)


class Services:
    """What lasts as long as the bot, and every transaction can use."""

    def __init__(
        self,
        database: Database,
        clock: Callable[[], datetime],
        new_seed: Callable[[], str] = _secret,
        new_ai_seed: Callable[[], str] = _secret,
    ) -> None:
        self.database = database
        self.clock = clock
        self.new_seed = new_seed
        self.new_ai_seed = new_ai_seed
        # Set by a use case that has moved a timer, for whoever keeps time to clear.
        self.timer_moved = False
        # The same for a use case that has made one of `chores.CHORES` due sooner.
        self.chores_changed = False
        self.arrivals = Arrivals()
        self.workers = Workers()
        self.uploads = Uploads()


@dataclass
class Request:
    """What lasts from one run of a use case to the next."""

    arrival: Arrival
    # Work done for it outside the transaction: what was asked, and the result or the refusal.
    done: list[tuple[Any, Any]] = field(default_factory=list)
    # Every run draws the same seeds, or one that rolls a die would ask for different work each time.
    seeds: list[str] = field(default_factory=list)


class Interrupted(Exception):
    """Rolls a use case back, so that `work` can be awaited with no transaction open. It is then run again."""

    def __init__(self, asked: Any, work: Callable[[], Awaitable[Any]]) -> None:
        self.asked = asked
        self.work = work


class Tx:
    def __init__(self, table: Services, session: Session, request: Request | None = None) -> None:
        self.session = session
        self.now = table.clock()
        # Earlier than `now` for a DM that waited for us.
        self.asked_at = self.now
        self._seeds_drawn = 0
        self.table = table
        self.request = request or Request(table.arrivals.moment(self.now))
        # Outbox rows, written together as the use case ends.
        self.outgoing: list[dict[str, Any]] = []
        self._callbacks: dict[bool, dict[Hashable, Callable[[], None]]] = {False: {}, True: {}}
        # The session would forget a row that nothing refers to, and read it again.
        self._players: dict[int, Player | None] = {}
        # Stored states as the rules hold them, by the identity of the state.
        self.battles: dict[int, tuple[object, Battle[Any]]] = {}

    def new_seed(self) -> str:
        seeds = self.request.seeds
        if self._seeds_drawn == len(seeds):
            seeds.append(self.table.new_seed())
        self._seeds_drawn += 1
        return seeds[self._seeds_drawn - 1]

    def preload_players(self, user_ids: Iterable[int]) -> None:
        """Read these players in one trip."""
        if strangers := [each for each in user_ids if each not in self._players]:
            self._players |= dict.fromkeys(strangers) | {
                each.user_id: each for each in players(self.session, strangers)
            }

    def language_for(self, user_id: int, campaign: Campaign | None, otherwise: str | None = None) -> Language:
        self.preload_players([user_id])
        player = self._players[user_id]
        # Many who play in Russian keep Discord in English, so only a Russian locale tells us anything.
        spoken = player and (player.language or ("ru" if player.locale == "ru" else None))
        return language_of(spoken or (campaign.language if campaign else otherwise))

    def outside(self, work: Callable[..., Awaitable[T]], /, *args: Any) -> T:
        """The result of `work(table, *args)`, which must not hold the transaction.

        The first time, the use case is rolled back, the work is awaited, and the use case runs again from its start.
        If it then asks with other arguments, because the fight has changed meanwhile, the work is done again.
        """
        asked = (work, args)
        for number, (earlier, result) in enumerate(self.request.done):
            if earlier == asked:
                # The same objects compare at once, where equal states take milliseconds.
                self.request.done[number] = (asked, result)
                if isinstance(result, Refusal):
                    raise result
                return cast(T, result)
        raise Interrupted(asked, partial(work, self.table, *args))

    def waiting_from(self, user_ids: Iterable[int], before: datetime | None = None) -> list[Arrival]:
        """What these users sent that has not been dealt with, before this request or, if that is later, `before`."""
        arrivals, own = self.table.arrivals, self.request.arrival
        cutoff = arrivals.moment(before) if before and before > own.written_at else own
        return [each for each in arrivals.ahead_of(cutoff, user_ids) if each is not own]

    def let_pass(self, user_ids: Collection[int]) -> None:
        """Go on only once all that these users sent before this request has been dealt with."""
        arrivals, arrival = self.table.arrivals, self.request.arrival
        if arrivals.blocking(arrival, user_ids):
            raise Interrupted(None, partial(arrivals.let_pass, arrival, user_ids))

    def announce(self, fight: Fight, post: Post) -> None:
        for address in fight.addresses:
            self.send(address, post, fight=fight, private=fight.practice is not None)

    def whisper(self, user_id: int, post: Post, fight: Fight | None = None, campaign: Campaign | None = None) -> None:
        """A DM. One about a fight or a campaign goes only to somebody who has accepted a part in it."""
        if reach.may_whisper(self.session, user_id, fight, campaign):
            self.send(user_id, post, fight=fight, private=True)

    def send(self, address: int, post: Post, *, fight: Fight | None = None, private: bool = False) -> None:
        for part in post.parts():
            self._queue(address, fight, private)["post"] = _stored(part)

    def send_post_message(self, message: PostMessage, post: Post, fight: Fight) -> None:
        """One message of a character's post, which must fit. If that is taken down, the courier deletes it instead."""
        self._queue(message.address, fight, message.private).update(post=_stored(post), post_message_id=message.id)

    def reserve(self, address: int, fight: Fight, board_of: int) -> Callable[[Post], None]:
        """A place in the outbox for a board that is drawn later. Gives what fills it."""
        queued = self._queue(address, fight, False, board_of)
        return lambda post: queued.update(post=_stored(post))

    def before_commit(self, key: Hashable, callback: Callable[[], None], *, last: bool = False) -> None:
        """Call back as the use case ends, once for each key. Those that are `last` see what the others changed."""
        self._callbacks[last][key] = callback

    def is_pending(self, key: Hashable) -> bool:
        return any(key in callbacks for callbacks in self._callbacks.values())

    def _queue(self, address: int, fight: Fight | None, private: bool, board_of: int | None = None) -> dict[str, Any]:
        envelope = {"address": address, "private": private, "fight_id": fight and fight.id, "board_of": board_of}
        self.outgoing.append(
            envelope | {"post_message_id": None, "nonce": secrets.token_hex(12), "created_at": self.now}
        )
        return self.outgoing[-1]

    def finish(self) -> None:
        for callbacks in self._callbacks.values():
            while callbacks:
                callbacks.pop(next(iter(callbacks)))()
        if self.outgoing:
            self.session.flush()
            self.session.connection().execute(_POST, self.outgoing)


def _stored(post: Post) -> Any:
    return POSTS.dump_python(post, mode="json", exclude_defaults=True)


class Call(Tx):
    """A transaction on a user's behalf."""

    def __init__(self, table: Services, session: Session, caller: Caller, request: Request | None = None) -> None:
        super().__init__(table, session, request)
        self.caller = caller
        self.user_id = caller.user_id
        self.asked_at = caller.arrived_at or self.now
        # Set as the use case learns what it is about; answers and refusals follow them.
        self.campaign: Campaign | None = None
        self.cast: Iterable[Fighter] = ()
        self.language: Language | None = None
        # For an answer that is about no campaign.
        self.likely_language: str | None = None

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
        self.language = self.language_for(self.player.user_id, self.campaign, self.likely_language)
        return Voice(self.language, self.cast, GAMES.get(self.campaign.system) if self.campaign else None)

    def in_thread(self, work: Callable[..., T], *args: Any) -> T:
        """A pure function's result, worked out in the caller's queue. See `outside`."""
        return cast(T, self.in_queue(_in_thread, work, args))

    def in_process(self, work: Callable[..., T], *args: Any) -> T:
        """The same for work that may take many seconds."""
        return cast(T, self.in_queue(_in_process, work, args))

    def on_snapshot(self, use_case: Callable[..., Post], *args: Any) -> Post:
        """The answer of a use case that only reads, run in a worker process on a snapshot of the database."""
        if self.table.database.snapshot_url is None:
            return use_case(self, *args)
        answer, refused = self.in_queue(_on_snapshot, use_case, args)
        if refused:
            raise Refused(answer)
        return answer

    def in_queue(self, work: Callable[..., Awaitable[T]], *args: Any) -> T:
        """The result of `work(table, caller, *args)`, which counts against the caller's queue and their server's."""
        return cast(T, self.outside(_queued, self.caller, self.request.arrival, work, args))


async def _queued(
    table: Services, caller: Caller, arrival: Arrival, work: Callable[..., Awaitable[T]], args: tuple[Any, ...]
) -> T:
    # It is no order, so no round waits for it.
    table.arrivals.close(arrival)
    async with table.workers.admitted(caller.user_id, caller.server_id):
        return await work(table, caller, *args)


async def _in_thread(table: Services, caller: Caller, work: Callable[..., Any], args: tuple[Any, ...]) -> Any:
    return await table.workers.in_thread(caller.server_id, work, *args)


async def _in_process(table: Services, caller: Caller, work: Callable[..., Any], args: tuple[Any, ...]) -> Any:
    return await table.workers.in_process(caller.server_id, work, *args)


async def _on_snapshot(
    table: Services, caller: Caller, use_case: Callable[..., Post], args: tuple[Any, ...]
) -> tuple[Post, bool]:
    url = table.database.snapshot_url or ""
    return await table.workers.in_process(caller.server_id, _read_snapshot, url, table.clock(), caller, use_case, args)


def _read_snapshot(
    url: str, now: datetime, caller: Caller, use_case: Callable[..., Post], args: tuple[Any, ...]
) -> tuple[Post, bool]:
    """The answer, and whether it is a refusal."""
    table = Services(Database(url), lambda: now)

    def work(session: Session) -> tuple[Post, bool]:
        call = Call(table, session, caller)
        try:
            return use_case(call, *args), False
        except Refusal as refusal:
            return Post(call.voice.say(refusal.note)), True

    return snapshots.read(url, work)


def refuse(call: Call, refusal: Refusal) -> Post:
    """The use case for something that failed before it reached the table."""
    raise refusal


class Refused(Exception):
    """Carries a refusal's words out through the rollback."""

    def __init__(self, post: Post) -> None:
        self.post = post
