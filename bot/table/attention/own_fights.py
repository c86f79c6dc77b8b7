"""The fights that concern the caller, in every server."""

from collections.abc import Iterable

from pydantic import ValidationError

from bot.store.models import Fight
from bot.store.queries import running_fights
from bot.table.base.faults import log_fault
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from rules.games import GameUnavailable


def running(call: Call) -> list[FightContext]:
    return loaded(call, running_fights(call.session, call.user_id))


def loaded(call: Call, fights: Iterable[Fight]) -> list[FightContext]:
    """A fight with a damaged state or an unavailable game does not hide the others."""
    contexts = []
    for fight in fights:
        try:
            contexts.append(FightContext(call, fight))
        except GameUnavailable:
            continue
        except (ValidationError, KeyError) as fault:
            log_fault(f"loading fight {fight.id}", fault)
    return contexts
