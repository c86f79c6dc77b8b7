"""/gm place: the field, for a game that has one."""

from typing import Any

from bot.table.base import access, audit
from bot.table.base.posts import Post
from bot.table.base.transaction import Call
from bot.table.base.user_text import fighter_name, matching, offering, one_line
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.gm.squad_text import Address
from bot.table.rounds import corrections
from rules.battle import GM, MAX_NAME, TABLE, Battle
from rules.catalog import label
from rules.events import heard_by
from rules.games import GAMES
from rules.notes import Lines, Note, Refusal, note
from rules.system import Arrangement, provides


def arrange(
    call: Call,
    name: str,
    to: str | None,
    metres: int | None,
    fighters: str | None,
    item: str | None,
    side: str | None,
    why: str | None,
) -> Post:
    context = lookup.as_gm(call)
    standing = Address(context.squad_numbers, [seat.name for seat in context.seats]).meant(fighters) if fighters else []
    if fighters and not standing:
        raise Refusal("no-such-fighter", name=fighters[:60])
    arrangement = Arrangement(
        fighter_name(name),
        to and fighter_name(to),
        metres,
        tuple(standing or ()),
        item,
        side=side and one_line(side, MAX_NAME),
        gm_sides=_gm_sides(context, context.battle),
        enemy_side=context.voice.label("default-enemy-side"),
    )
    outcome = context.game.arrange(context.battle, arrangement, access.catalog_of(context.campaign))
    if outcome.battle == context.battle:
        return Post(call.voice("nothing-changed"))
    changes = heard_by(GM, outcome.events, "story")
    news = heard_by(TABLE, outcome.events, "story") if context.round.number else []
    audit.record(call, context.fight, note("audit-place", place=arrangement.place), [*changes, *audit.heard(news)], why)
    if news:
        call.announce(context.fight, Post(context.voice.lines(news)))
    corrections.apply(context, outcome.battle)
    return Post(call.voice.lines(changes or [note("audit-place", place=arrangement.place)]))


def _gm_sides(context: FightContext, battle: Battle[Any]) -> tuple[str, ...]:
    """A side with a player on it does not count: it would be told of the GM's mines."""
    played = {seat.name for seat in context.seats if seat.user_id is not None}
    manned = {fighter.side for fighter in battle.fighters if fighter.name in played}
    return tuple(dict.fromkeys(fighter.side for fighter in battle.fighters if fighter.side not in manned))


def with_mines_claimed(context: FightContext, battle: Battle[Any]) -> tuple[Battle[Any], Lines]:
    """The battle once mines laid before the GM had fighters have taken their side, and what to tell the GM."""
    told: list[Note] = []
    catalog, own = access.catalog_of(context.campaign), _gm_sides(context, battle)
    for place in context.game.places(battle) if provides(context.game, "places") else ():
        outcome = context.game.arrange(battle, Arrangement(place, gm_sides=own), catalog)
        battle = outcome.battle
        told += heard_by(GM, outcome.events, "story")
    return battle, told


def sides(call: Call, typed: str) -> list[tuple[str, str]]:
    return offering(typed, dict.fromkeys(fighter.side for fighter in lookup.as_gm(call).battle.fighters))


def names(call: Call, typed: str) -> list[tuple[str, str]]:
    context = lookup.as_gm(call)
    return offering(typed, context.game.places(context.battle))


def items(call: Call, typed: str) -> list[tuple[str, str]]:
    campaign = access.campaign_as_gm(call)
    entries = access.catalog_of(campaign).get("item", {}) if provides(GAMES[campaign.system], "places") else {}
    return matching(typed, ((call.voice.label("as-is", text=label(key, entry)), key) for key, entry in entries.items()))
