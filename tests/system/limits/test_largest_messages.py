"""The largest fight that the limits allow, with hostile names, played with only the invite's permissions."""

import json
from itertools import chain, cycle, islice

import pytest

from bot.chat.commands import commands
from bot.table.base.audit import MAX_WHY
from bot.table.base.user_text import MAX_TITLE
from rules import homebrew
from rules.aerial.homebrew.kinds import MAX_SPELLS
from rules.battle import MAX_FIGHTERS, MAX_NAME
from rules.games import GAMES
from rules.text import MAX_PROSE
from tests.support.club import controls, said
from tests.support.games import SHIPPED_GAMES
from tests.support.payloads import problems

INVITE = 274878024704
# What doubles in length: markup when escaped, quotes and backslashes in a button's JSON, astral characters in UTF-16.
FILLERS = ["🦅", "*_~|`", "𝔊", '"\\', "[@#<>]"]
ORDERS = {"aerial": "evade 1, attack #{} 1", "fairy-crisis": "punch #{} 2"}


def hostile(length, number, lead="N"):
    start = f"{lead}{chr(ord('a') + number // 26)}{chr(ord('a') + number % 26)}"
    return (start + FILLERS[number % len(FILLERS)] * length)[:length]


def full_catalogue(system):
    """Copies of the shipped entries under the longest keys and names."""
    game, table = GAMES[system], {}
    kinds = cycle(kind for kind in game.kinds if kind in ("orb", "item", "template", "enemy"))
    spells = ["spell"] * (MAX_SPELLS - len(GAMES["aerial"].catalog["spell"]))
    for number, kind in enumerate(islice(chain(spells, kinds), homebrew.MAX_ENTRIES)):
        serial = len(table.get(kind, ()))
        shipped = list(game.catalog[kind].values())
        fields = homebrew.fields_of(shipped[serial % len(shipped)])
        fields.pop("words", None)
        key = f"{number:03}".rjust(homebrew.MAX_KEY, "𝔊")
        name = hostile(homebrew.MAX_NAME, serial, kind[0].upper())
        # Spells are typed in orders, so their names are letters alone.
        name = name[:3].ljust(homebrew.MAX_NAME, "ж") if kind == "spell" else name
        table.setdefault(kind, {})[key] = fields | {"name": name}
    return table


def keep_only_the_invites_permissions(club):
    guild = club.env.backend.guilds[club.guild.id]
    for role in guild.roles.values():
        if role.managed:
            role.permissions = INVITE
        elif role.id == guild.id:
            role.permissions &= INVITE | 1 << 31  # Members still use commands.


async def complete_everything(club, filled):
    for group in commands():
        for command in getattr(group, "commands", ()):
            names = [each.name for each in command.parameters]
            for option in (each.name for each in command.parameters if each.autocomplete):
                given = {key: value for key, value in filled.items() if key in names and key != option}
                await club.gm.complete(command.qualified_name, option, **given)


async def explore(person, message, depth=1):
    """Open what a message's controls open, short of anything that ends the round."""
    for control in controls(message):
        verb = json.loads(control.get("custom_id", '[""]'))[0]
        if verb in ("form", "say", "rolls", "arithmetic", "retell", "audit", "side", "join", "pick"):
            actor, custom_id = person._actor(message), control["custom_id"]
            if "options" in control:
                result = await actor.select(message, [control["options"][-1]["value"]], custom_id=custom_id)
            else:
                result = await actor.click(message, custom_id=custom_id)
            assert result.acknowledged
            if verb == "pick":
                return
            if depth and result.response:
                await explore(person, (result.followups or [result.response])[-1], depth - 1)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("system", SHIPPED_GAMES)
async def test_the_largest_fight_stays_within_discords_limits(club, system, language):
    keep_only_the_invites_permissions(club)
    gm, why, catalogue = club.gm, hostile(MAX_WHY, 1), full_catalogue(system)
    await gm.ask("campaign create", name=hostile(MAX_TITLE, 1), system=system, language=language)
    await gm.ask("campaign settings", review=True, enemy_numbers="all", deadline="1d")
    imported = await gm.ask("catalog import", file=("all.json", json.dumps(catalogue).encode()))
    assert len(club.rows("select id from catalog_entries")) == homebrew.MAX_ENTRIES, imported
    await gm.ask("fight open", title=hostile(MAX_TITLE, 0))

    players = [club[hostile(MAX_NAME, number)] for number in range(len(FILLERS))]
    for number, player in enumerate(players):
        await player.ask("character create", name=player.name)
        await player.ask("fight join", side=hostile(MAX_NAME, number, "S"))
    await players[0].ask("character create", name=hostile(MAX_NAME, 5))
    await club.env.advance_time(3)
    await explore(club["bystander"], club.posts[-1], depth=0)
    await explore(players[0], club.posts[-1], depth=0)
    enemies = list(catalogue["enemy"])[:: len(GAMES[system].catalog["enemy"])][: len(FILLERS)]
    for number, key in enumerate(enemies):
        count = (MAX_FIGHTERS - len(players)) // len(enemies)
        await gm.ask("gm npc", squad=f"{key} x{count}", side=hostile(MAX_NAME, number % 2, "E"), why=why)
    assert len(club.rows("select id from seats")) == MAX_FIGHTERS
    if system == "fairy-crisis":
        await gm.ask("gm place", name=hostile(MAX_NAME, 0, "P"))
        await gm.ask("gm place", name=hostile(MAX_NAME, 3, "P"), to=hostile(MAX_NAME, 0, "P"), metres=10)
    await gm.ask("fight begin")

    await explore(gm, gm.dms[-1], depth=0)
    for number, player in enumerate(players):
        label = ("say", "action", "GM")[number % 3]
        await player.write(f"{ORDERS[system].format(number + 1)}\n{label}: {hostile(MAX_PROSE, number % 3)}")
    await explore(players[0], players[0].dms[-1])
    assert len(club.rows("select 1 from orders")) == len(players), [each.dms[-1].content for each in players]
    await gm.ask("gm peek", why=why)
    await complete_everything(club, {"fighter": players[0].name, "kind": "enemy", "field": "status"})
    await gm.write(f"all: {ORDERS[system].format(1)}\nsay: {hostile(MAX_PROSE, 0)}")
    assert club.rows("select phase from rounds where number = 1") == [("locked",)], gm.dms[-1].content
    await explore(gm, gm.dms[-1])
    await gm.ask("gm card")
    await gm.ask("gm resolve")
    await explore(players[0], next(each for each in reversed(club.posts) if "rolls" in str(controls(each))))

    await gm.ask("gm narrate", text=hostile(2000, 1))
    for command in ("gm card", "fight status", "character list", "catalog list", "catalog export", "fight log"):
        await gm.ask(command)
    await gm.ask("character sheet", name=players[1].name)
    await explore(gm, ((shown := await gm.slash("gm audit")).followups or [shown.response])[-1])
    for kind, entries in catalogue.items():
        await gm.ask("catalog show", kind=kind, entry=next(iter(entries)))
        assert (await gm.slash("catalog edit", kind=kind, entry=next(iter(entries)))).modal
    assert said(await players[0].slash("roll", dice="100d10000 #" + hostile(180, 0)))
    await gm.ask("fight end")

    sent = [each.json for each in club.env.http_requests if isinstance(each.json, dict)]
    assert sorted({problem for payload in sent for problem in problems(payload)}) == []
    assert club.rows("select id from outbox") == []
    assert sum(len(each.attachments) for each in club.posts) == 2
