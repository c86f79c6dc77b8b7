"""Running a use case: in a transaction, and again after any work that it asks to have done outside one."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import cached_property
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy.orm import Session

from bot.narrative.voice import Voice
from bot.table.base.arrivals import Arrival
from bot.table.base.caller import Caller, language_of
from bot.table.base.faults import log_fault
from bot.table.base.posts import Post
from bot.table.base.transaction import Call, Interrupted, Refused, Request, Services, Tx
from rules.notes import Refusal

P = ParamSpec("P")
T = TypeVar("T")

# DMs that may wait for the database together. Receipts, commands and timers never queue behind more, even in a flood.
DMS_AT_ONCE = 10


class Table(Services):
    @cached_property
    def _dm_slots(self) -> asyncio.Semaphore:
        return asyncio.Semaphore(DMS_AT_ONCE)

    async def run(self, work: Callable[Concatenate[Tx, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        request = Request(self.arrivals.moment(self.clock()))
        return await self._drive(request, lambda session: _whole(Tx(self, session, request), work, args, kwargs))

    async def run_read_committed(
        self, work: Callable[Concatenate[Tx, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For the courier, whose claims keep processes apart, and who must see what a peer has just delivered."""
        return await self.database.transact(lambda session: _whole(Tx(self, session), work, args, kwargs), loose=True)

    async def answer(
        self, caller: Caller, use_case: Callable[Concatenate[Call, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T | Post:
        """The use case's result, once committed. A refusal or a fault changes nothing and comes back as a post."""
        arrival = self.arrivals.open(caller.user_id, caller.arrived_at or self.clock())
        return await self._answer(arrival, nullcontext(), caller, use_case, args, kwargs)

    async def answer_dm(self, arrival: Arrival, caller: Caller, use_case: Callable[..., T], /, *args: Any) -> T | Post:
        """The same for a DM, which took its place in the line as it arrived."""
        return await self._answer(arrival, self._dm_slots, caller, use_case, args, {})

    async def _answer(
        self,
        arrival: Arrival,
        slot: AbstractAsyncContextManager[Any],
        caller: Caller,
        use_case: Callable[..., T],
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> T | Post:
        request = Request(arrival)
        calls: list[Call] = []

        def work(session: Session) -> T:
            arrival.served = False
            calls[:] = [call := Call(self, session, caller, request)]
            try:
                result = _whole(call, use_case, args, kwargs)
            except Refusal as refusal:
                raise Refused(Post(call.voice.say(refusal.note))) from None
            arrival.served = True
            return result

        try:
            return await self._drive(request, work, slot)
        except Refused as refused:
            return refused.post
        except Exception as fault:
            log_fault(f"running {use_case.__name__}", fault)
            # The database has just failed, so it is not asked for the caller's language.
            known = calls[-1].language if calls else None
            return Post(Voice(known or language_of(caller.locale))("apology"))
        finally:
            self.arrivals.close(arrival)

    async def _drive(
        self, request: Request, work: Callable[[Session], T], slot: AbstractAsyncContextManager[Any] | None = None
    ) -> T:
        while True:
            try:
                async with slot or nullcontext():
                    return await self.database.transact(work)
            except Interrupted as interrupted:
                asked, outside = interrupted.asked, interrupted.work
            show_work = request.arrival.on_long_work
            showing = asyncio.create_task(show_work()) if show_work else None
            try:
                request.done.append((asked, await outside()))
            except Refusal as refusal:
                request.done.append((asked, refusal))
            finally:
                if showing:
                    showing.cancel()


def _whole(tx: Tx, work: Callable[..., T], args: tuple[Any, ...], kwargs: dict[str, Any]) -> T:
    result = work(tx, *args, **kwargs)
    tx.finish()
    return result
