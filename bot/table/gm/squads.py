"""Bringing enemies from the catalogue into a fight."""

import itertools
import random
import re
from collections.abc import Iterator
from typing import Any

from bot.store.models import Seat
from bot.table.base import access, audit
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import fighter_name, matching, one_line
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.gm import places
from bot.table.gm.name_matching import same_noun
from bot.table.gm.squad_text import Address
from bot.table.messages import squad_prompts
from bot.table.rounds import corrections
from rules.battle import GM, MAX_FIGHTERS, MAX_NAME, TABLE, Battle
from rules.catalog import Catalog, label, look_up
from rules.homebrew import fields_of
from rules.notes import Refusal, Who, note
from rules.system import require_part

MAX_SQUAD_TEXT = 500
_HIDDEN = re.compile(r"\(?\b(?:hidden|скрыт(?:а|о|ы|но|ый|ая|ое|ые|ых)?|в засаде)\b\)?", re.IGNORECASE)
_COUNT = re.compile(
    r"^([0-9]{1,4})(?:\s*[xх×*]\s*|\s+)|(?:\s+[xх]|\s*[×*]|\s)\s*([0-9]{1,4})(?:\s*шт\.?)?$", re.IGNORECASE
)
_LETTERS = {"en": "DFGHJLMNPQRTVWZ", "ru": "БГДЖЗЛМНПРТФЦЧШ"}


def add(
    call: Call, squad: str, side: str | None, hidden: bool | None, temperament: str | None, why: str | None
) -> Post:
    context = lookup.as_gm(call)
    require_part(context.game, "enemies")
    if temperament:
        require_part(context.game, "opponent")
    if context.round.phase == "locked":
        raise Refusal("round-locked")
    catalog, battle = access.catalog_of(context.campaign), context.battle
    side = battle.side_named(one_line(side, MAX_NAME)) if side else context.voice.label("default-enemy-side")
    for item in filter(str.strip, re.split(r"[,;+]", one_line(squad, MAX_SQUAD_TEXT))):
        item, marks = _HIDDEN.subn(" ", item)
        key, count = _entry(" ".join(item.split()), catalog)
        entry, unseen = catalog["enemy"][key], bool(hidden or marks or catalog["enemy"][key].get("hidden"))
        sheet = fields_of(entry)
        sheet = {"numbers": context.options.enemy_numbers} | sheet | {"side": side, "hidden": unseen}
        base = getattr(label(key, entry), context.voice.language)
        for name in itertools.islice(_names(context, battle, base, count, unseen), count):
            battle = battle.joined_by(context.admitted(context.game.fighter(sheet | {"name": name}, catalog)))
    new = battle.fighters[len(context.battle.fighters) :]
    if not new:
        raise Refusal("text-empty")
    context.fight.seats += [Seat(name=fighter.name, temperament=temperament) for fighter in new]
    call.session.flush()
    seen = tuple(fighter.who for fighter in new if not fighter.hidden)
    news = [note("reinforcements", names=seen, side=new[0].side)] if context.is_open and seen else []
    audit.record(
        call, context.fight, note("audit-npc", names=tuple(fighter.who for fighter in new)), audit.heard(news), why
    )
    if news:
        call.announce(context.fight, Post(context.voice.lines(news)))
    gives_away = battle.secretive and not context.fight.secretive and all(each.numbers == "all" for each in new)
    context.round.gm_ready = context.round.gm_ready and temperament is not None
    battle, claimed = places.with_mines_claimed(context, battle)
    corrections.apply(context, battle)
    call.cast = battle.fighters
    voice = call.voice
    return Post(
        lines(
            voice("squad-added"),
            *(squad_prompts.squad_line(context, context.seat(each.name), voice) for each in new),
            voice.lines(claimed),
            voice("seeds-tell") if gives_away else "",
        )
    )


def _entry(item: str, catalog: Catalog) -> tuple[str, int]:
    """The catalogue key and the count in "Jaeger x5" or «5 егерей»."""
    entries = {key: label(key, entry) for key, entry in catalog.get("enemy", {}).items()}
    try:
        # A name may itself end in a number.
        return look_up(catalog, "enemy", item)[0], 1
    except Refusal:
        counted = _COUNT.search(item)
    name, count = (_COUNT.sub("", item, 1), int(counted[1] or counted[2])) if counted else (item, 1)
    if not 1 <= count <= MAX_FIGHTERS:
        raise Refusal("too-many-fighters" if count else "squad-of-none", limit=MAX_FIGHTERS)
    near = [key for key, names in entries.items() if same_noun(name, names.en) or same_noun(name, names.ru)]
    return near[0] if len(near) == 1 else look_up(catalog, "enemy", name)[0], count


def _names(context: FightContext, battle: Battle[Any], base: str, count: int, hidden: bool) -> Iterator[str]:
    """Free names. Hidden fighters get scattered letters, since a gap in the numbers would give them away."""
    base = fighter_name(base[: MAX_NAME - 3])
    marks: list[Any] = list(range(1, 2 * MAX_FIGHTERS + 200))
    if hidden:
        letters = random.Random(context.tx.new_seed()).sample(_LETTERS[context.voice.language], k=15)
        marks = [*letters, *map("".join, itertools.product(letters, repeat=2))]
    alone = count == 1 and not any(each.name.startswith(base) for each in battle.seen_by(GM if hidden else TABLE))
    return (name for name in (*[base] * alone, *(f"{base} {mark}" for mark in marks)) if not battle.find(name))


def temper(call: Call, temperament: str, fighters: str | None, why: str | None) -> Post:
    context = lookup.as_gm(call)
    require_part(context.game, "opponent")
    named = Address(context.squad_numbers).meant(fighters) if fighters else []
    seats = [seat for seat in context.squad if not named or seat.name in named]
    if named is None or not seats:
        raise Refusal("no-such-enemy")
    chosen, names = note(f"temperament-{temperament}"), tuple(Who(seat.name) for seat in seats)
    was = tuple(note(f"temperament-{each}") for each in dict.fromkeys(seat.temperament or "none" for seat in seats))
    audit.record(
        call, context.fight, note("audit-temper", names=names), [note("was-now", before=was, after=chosen)], why
    )
    for seat in seats:
        seat.temperament = None if temperament == "none" else temperament
    if context.is_open:
        corrections.proceed(context)
    return Post(call.voice("tempered", names=names, temperament=chosen))


def ideas(call: Call, typed: str) -> list[tuple[str, str]]:
    """Completes the last entry of the list."""
    catalog = access.catalog_of(access.campaign_as_gm(call))
    head, comma, last = typed.rpartition(",")
    names = [getattr(label(key, entry), call.voice.language) for key, entry in catalog.get("enemy", {}).items()]
    lists = [
        f"{head}, {name}" if comma else name for name, _ in matching(last.strip(), ((name, name) for name in names))
    ]
    return [(each, each) for each in lists]
