"""A game written against the first release's `System`, and put into `GAMES` by the program that runs the bot."""

from dataclasses import dataclass, replace

import pytest
from fluent.runtime import FluentResource
from pydantic import TypeAdapter

from bot.narrative.report import STORYTELLERS
from bot.narrative.voice import LANGUAGES, bundle
from rules.battle import Battle, Declaration, Fighter
from rules.events import Chronicle, Outcome
from rules.fields import validated
from rules.figures import Figure, Gauge
from rules.games import GAMES
from rules.notes import note
from rules.system import System
from tests.support.club import labels
from tests.support.records import download, exported, upload

WORDING = """
system-marbles = Marbles
marbles-example = flick { $target }
marbles-flicks = { $who } flicks a marble.
marbles-state = { $who }: { $orb }, { $wounds }
"""


@dataclass(frozen=True, kw_only=True)
class Player(Fighter):
    # Aerial's names, for other things.
    orb: str
    wounds: int


@dataclass(frozen=True, kw_only=True)
class Ring(Battle[Player]):
    fighters: tuple[Player, ...] = ()
    house_rules: dict


PLAYERS = TypeAdapter(Player)


def state(player):
    return [note("marbles-state", who=player.who, orb=player.orb, wounds=player.wounds)]


def resolve(battle, orders, dice):
    chronicle = Chronicle(battle)
    for name in orders:
        chronicle.tell("marbles-flicks", who=battle[name].who)
    return chronicle.outcome(battle.changed(*(replace(each, wounds=each.wounds + 1) for each in battle.standing)))


class Marbles(System):
    key = "marbles"
    catalog = {"bag": {"plain": {"name": "Plain"}}}  # noqa: RUF012
    house_rules = {}  # noqa: RUF012
    template_kind = "bag"
    topics = ()
    battles = TypeAdapter(Ring)
    orders = TypeAdapter(Declaration)

    fighter = staticmethod(lambda sheet, catalog: validated(PLAYERS, sheet))
    new_sheet = staticmethod(lambda template, catalog: {"orb": "glass", "wounds": 0})
    sheet = staticmethod(lambda fighter: {"orb": fighter.orb, "wounds": fighter.wounds})
    check_fit = staticmethod(lambda fighter: None)
    fields = dice_of = order_summary = staticmethod(lambda *_: {})
    override = staticmethod(lambda battle, *_: battle)
    show_field = words = staticmethod(lambda *_: note("as-is", text="flick"))
    treatments = risks = form = blows = prospects = doubts = staticmethod(lambda *_: [])
    treat = staticmethod(lambda battle, *_: Outcome(battle, ()))
    parse = suggest = fallback = simple_order = staticmethod(lambda *_: Declaration())
    validate = as_known = forecast = staticmethod(lambda first, *_: first)
    resolve = staticmethod(resolve)
    read_back = staticmethod(lambda *_: [note("as-is", text="flick")])
    view = briefing = staticmethod(lambda battle, name, *_: state(battle[name]))
    explain = staticmethod(lambda fighter, catalog: state(fighter))
    figure = staticmethod(lambda *_: Figure((Gauge(note("as-is", text="Bag"), 1, 1),), ()))
    summary = staticmethod(lambda battle: {"fighters": {}})


class Shouter:
    def paragraphs(self, notes, narrator):
        return [narrator.say(each).upper() for each in notes]

    def last_words(self, fighter, over):
        return note("as-is", text="")


@pytest.fixture
async def marbles(club, monkeypatch):
    GAMES["marbles"] = Marbles()
    monkeypatch.setitem(STORYTELLERS, "marbles", Shouter())
    for language in LANGUAGES:
        bundle(language).add_resource(FluentResource(WORDING))
    await club.restart()
    await club.campaign(system="marbles")
    await club.muster(Blue=["Anna"], Red=["Hans"])
    await club.gm.ask("fight begin")
    return club["Anna"], club["Hans"]


async def test_it_plays_with_every_part_that_it_had_to_write_and_its_log_is_told(club, marbles):
    anna, hans = marbles
    assert "“flick Hans”" in anna.dms[-1].content
    assert labels(await anna.write("flick")) == ["Change", "Withdraw", "Odds"]
    await hans.write("flick")
    assert "ANNA FLICKS A MARBLE." in club.reports[0].content
    assert club.reports[0].attachments
    assert "ANNA FLICKS A MARBLE." in (await download(await anna.slash("fight log")))["md"]
    assert (await anna.ask("fight verify")).startswith("✅")


async def test_its_own_orb_and_wounds_are_stored_exported_and_imported_as_they_are(club, marbles):
    anna, hans = marbles
    assert (await exported(anna, "character export"))["sheet"] == {"orb": "glass", "wounds": 0}
    await anna.write("flick")
    await hans.write("flick")
    campaign = await exported(club.gm, "campaign export")
    club.channel = club.guild.create_text_channel("ring")
    await upload(club.gm, "campaign import", campaign)
    assert "Anna: glass, 1" in await anna.ask("character sheet")
    assert club.rows("select count(*) from orbs") == club.rows("select count(*) from wounds") == [(0,)]
