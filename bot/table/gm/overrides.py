"""The GM changes a fighter: any field, or a wound, a healing, a revival or a repair."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.store.models import Character
from bot.store.sheets import write_sheet
from bot.table.base import audit
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import offering
from bot.table.campaign import notices, renaming
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.gm import target_fighter
from bot.table.gm.target_fighter import Subject, subject
from bot.table.rounds import corrections
from rules.battle import GM, TABLE
from rules.editing import overrides
from rules.events import Chronicle, Outcome, heard_by
from rules.labelled_dice import Dice
from rules.notes import Lines, Note, Who, note
from rules.questions import Deed, Treatment


def set_field(call: Call, fighter: str, field: str, value: str, why: str | None) -> Post:
    target = subject(call, fighter)
    field = target.field(field)
    if field == "name":
        return rename(call, target, value, why)
    what = note("audit-set", who=Who(target.name), field=overrides.field_name(target.battle, field))
    return commit(call, target, Outcome(target.with_value(field, value), ()), what, why)


def rename(call: Call, target: Subject, name: str, why: str | None = None) -> Post:
    if isinstance(target.home, Character):
        return renaming.rename_character(call, target.home, name, why)
    return renaming.rename_fighter(call, target.home, target.home.seat(target.name), name, why)


def reveal(call: Call, fighter: str, why: str | None) -> Post:
    return set_field(call, fighter, "hidden", "no", why)


def wound(call: Call, fighter: str, wound: str | None, why: str | None) -> Post:
    return _treat(call, fighter, "wound", wound, why)


def heal(call: Call, fighter: str, wound: str | None, why: str | None) -> Post:
    return _treat(call, fighter, "heal", wound, why)


def revive(call: Call, fighter: str, why: str | None) -> Post:
    return _treat(call, fighter, "revive", None, why)


def repair(call: Call, fighter: str, what: str | None, why: str | None) -> Post:
    return _treat(call, fighter, "repair", what, why)


def _treat(call: Call, fighter: str, deed: Deed, value: str | None, why: str | None) -> Post:
    target = subject(call, fighter)
    value = target_fighter.value_key(value or "", target.game.treatments(target.battle, target.name, deed), target.game)
    return treat(call, target, Treatment(target.name, deed, value[: target_fighter.MAX_VALUE]), why)


def treat(call: Call, target: Subject, treatment: Treatment, why: str | None = None) -> Post:
    # A seed of its own: the round's dice must not show through.
    outcome = target.game.treat(target.battle, treatment, Dice(call.new_seed()))
    return commit(call, target, outcome, note(f"audit-{treatment.deed}", who=Who(target.name)), why)


def commit(call: Call, target: Subject, outcome: Outcome[Any], what: Note, why: str | None) -> Post:
    """Make a change, write it to the audit, and tell the table as much of it as it may know."""
    home, battle = target.home, outcome.battle
    if battle == target.battle:
        return Post(call.voice("nothing-changed"))
    compare = overrides.sheet_differences if isinstance(home, Character) else overrides.differences
    changes = compare(target.game, target.battle, battle, target.catalog)
    answer = lines(
        call.voice.lines(heard_by(GM, outcome.events, "roll")),
        *(call.voice("by-gm", change=change) for change in changes or [what]),
    )
    if isinstance(home, Character):
        audit.record(call, target.campaign, what, changes, why)
        notices.watch(call, home)
        write_sheet(home, target.game.sheet(battle[target.name]), target.game.sheet_tables)
    else:
        news = _news(home, outcome, target.name, changes or [what])
        audit.record(call, home.fight, what, [*changes, *audit.heard(news)], why)
        if news:
            call.announce(home.fight, Post(home.voice.lines(news)))
        corrections.apply(home, battle)
    return Post(answer)


def _news(context: FightContext, outcome: Outcome[Any], name: str, changes: Lines) -> Lines:
    battle = outcome.battle
    was, now = context.battle[name], battle[name]
    if now.hidden:
        return [] if was.hidden else [note("vanishes", who=now.who)]
    if was.hidden:
        return [note("revealed", who=now.who), *context.game.view(battle, name, TABLE)]
    if now.numbers != "all":
        return [note("by-gm-veiled", who=now.who), *context.game.view(battle, name, TABLE)]
    secrets = Chronicle(battle)
    return [
        *heard_by(TABLE, outcome.events, "roll"),
        *(note("by-gm", change=change) for change in changes if not secrets.is_secret(change, "roll")),
    ]


def treatments(deed: Deed) -> Callable[[Call, str, str | None], list[tuple[str, str]]]:
    def complete(call: Call, typed: str, fighter: str | None) -> list[tuple[str, str]]:
        target = subject(call, fighter or "")
        known: Sequence[str] = target.game.treatments(target.battle, target.name, deed)
        return target_fighter.value_choices(call, typed, target, known)

    return complete


def hidden_names(call: Call, typed: str) -> list[tuple[str, str]]:
    return offering(typed, (each.name for each in lookup.as_gm(call).battle.fighters if each.hidden))
