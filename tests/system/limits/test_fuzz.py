"""Whatever is typed or uploaded is understood or refused in words. FUZZ=5000 tries that many inputs for each reader."""

import copy
import json
import logging
import os
import random
import tomllib
from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import files
from bot.narrative.voice import LANGUAGES, Voice
from bot.table.base.caller import Caller
from bot.table.base.posts import File, Post
from bot.table.gm import interventions
from bot.table.gm.squad_text import Address
from bot.table.homebrew import notation, transfer
from bot.table.play import fights
from bot.table.records import campaign_export, campaign_import, character_files, logs
from bot.table.rounds import deadlines
from rules import homebrew
from rules.dice import notation as dice
from rules.dice.throws import seeded, throw
from rules.durations import LONGEST, seconds_in
from rules.games import GAMES
from rules.notes import Refusal
from rules.scenario import file
from tests.support.games import SHIPPED_GAMES
from tests.support.paths import ROOT
from tests.support.races.moves import Moves
from tests.support.races.promises import snapshot
from tests.support.races.venue import GM, SERVER, Venue

TRIES = int(os.environ.get("FUZZ", 60))
fuzz = settings(max_examples=TRIES)
CASES = ROOT / "tests" / "cases"
NAMES = ["Anna", "Гоблин 1", "Гоблин 10", 'Kurt "2"', "𝔊*_"]
ODD_TEXT = [*' ,;:.\n"«»()[]*#-+/²½٣İß\u200d\u0301🦅\0', "0", "1", "2", "999", "9" * 30, "1.5"]
ODD_VALUES = [
    *(None, True, 0, -1, 2**31, 2**63, 10**30, 1.5, 1e308, float("nan"), float("inf")),
    *("", " ", "\0", "²", "x" * 5000, "Anna", "9999-12-31T23:59:59-12:00", "0001-01-01T00:00:00+12:00"),
    *([], [None], [[]], [{}], ["x"], [-1], {}, {"": None}, {"key": "x", "facts": {}}),
]


def soup(words):
    pieces = st.sampled_from(words) | st.sampled_from(ODD_TEXT) | st.text(max_size=2)
    return st.builds(str.join, st.sampled_from([" ", " ", ""]), st.lists(pieces, max_size=14))


@contextmanager
def refusals_in_words():
    try:
        yield
    except Refusal as refusal:
        assert all(Voice(language).say(refusal.note).strip() for language in LANGUAGES)


def spots(value):
    for key, inner in list(value.items() if isinstance(value, dict) else enumerate(value)):
        yield value, key
        if isinstance(inner, dict | list):
            yield from spots(inner)


def damaged(table, luck):
    """The table with one value dropped, replaced, or swapped for another of its own."""
    table = copy.deepcopy(table)
    everywhere = list(spots(table))
    # By field, or the thousands of values in rounds' states would leave no tries for the rest.
    field = luck.choice(sorted({str(key) for _, key in everywhere}))
    holder, key = luck.choice([spot for spot in everywhere if str(spot[1]) == field])
    other, other_key = luck.choice(everywhere)
    if luck.random() < 0.15:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(luck.choice([*ODD_VALUES, *[other[other_key]] * 6]))
    return table


def order_words(system):
    paths = (CASES / "orders").glob("fairy-crisis-*.txt" if system == "fairy-crisis" else "model-labelled-1*.txt")
    lines = (line.partition("⇒")[0] for path in paths for line in path.read_text("utf-8").splitlines())
    return sorted({word for line in lines for word in line.split()})


@pytest.mark.parametrize("system", SHIPPED_GAMES)
def test_orders(system):
    game = GAMES[system]
    battle = game.start({})
    for name in NAMES:
        battle = battle.joined_by(game.fighter({"name": name, "side": "A" if name == "Anna" else "B"}, game.catalog))

    @fuzz
    @given(soup(order_words(system) + NAMES * 30))
    def read(text):
        with refusals_in_words():
            order = game.parse(text, battle, "Anna", game.fallback(battle, "Anna"))
            assert game.is_legal(game.suggest(order, battle, "Anna"), battle, "Anna")
            assert Voice("ru", battle.fighters).lines(
                game.read_back(game.validate(order, battle, "Anna"), battle, "Anna")
            )

    read()


@fuzz
@given(soup([*NAMES, "1:", "1-3:", "3-1:", "гоблины", "rest:", "all:", "and", "evade 2;", "№2"]))
def test_squad_addresses(text):
    with refusals_in_words():
        assert set(Address(dict(enumerate(NAMES, 1))).orders(text, NAMES[1:])) <= set(NAMES[1:])


@fuzz
@given(soup(["d6", "2d20", "д%", "100к10000", "d2!", "kh", "kl2", "×", "/0", "(", ")", "1000000", "за щит"]))
def test_dice(text):
    with refusals_in_words():
        formula = dice.parse(text)
        assert dice.parse(formula.source).term == formula.term
        assert Voice("en").say(throw(formula, seeded("fuzz")).told())


@fuzz
@given(soup(["1d", "12h", "90 мин", "1,5", "суток", "w", "off", "9999999"]))
def test_durations(text):
    with refusals_in_words():
        assert 0 <= seconds_in(text) <= LONGEST


@fuzz
@given(
    soup(["a", "a.b", "=", "= 1\n", "[a]\n", '"""', "'''", "{", "}", '"a":', "\\", "\\ud800", "ключ", "```", "1e999"]),
    st.sampled_from(["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1251"]),
    st.sampled_from([b"", b"", b"\x1f\x8b", b"\xff"]),
    st.sampled_from(["a.toml", "a.json", "a.json.gz"]),
)
def test_file_syntax(text, encoding, lead, name):
    with refusals_in_words():
        assert isinstance(files.unpack(lead + text.encode(encoding, "replace"), name), dict)
    with refusals_in_words():
        assert isinstance(notation.read(text), dict)


@pytest.mark.parametrize("system", SHIPPED_GAMES)
def test_scenario_files(system):
    luck = random.Random(system)
    cases = [tomllib.loads(path.read_text("utf-8")) for path in sorted((CASES / system).glob("*.toml"))]
    for _ in range(TRIES):
        with refusals_in_words():
            for played in file.run(file.scenario_from(damaged(luck.choice(cases), luck))):
                assert played.number >= 0


@pytest.mark.parametrize("system", SHIPPED_GAMES)
def test_catalogue_files(system):
    luck, game = random.Random(system), GAMES[system]
    entries = [
        {kind: {key: homebrew.fields_of(entry)}} for kind in game.kinds for key, entry in game.catalog[kind].items()
    ]
    for _ in range(TRIES):
        with refusals_in_words():
            own = homebrew.checked_catalog(game, damaged(json.loads(json.dumps(luck.choice(entries))), luck))
            # What was taken can be exported, and is taken again.
            assert homebrew.checked_catalog(game, tomllib.loads(notation.document(own))) == own


@pytest.mark.parametrize("system", SHIPPED_GAMES)
async def test_character_and_campaign_files(system, tmp_path, caplog):
    venue, luck = Venue(f"sqlite+aiosqlite:///{tmp_path / 'fuzz.db'}"), random.Random(system)
    moves = Moves(venue, system)
    await venue.start()
    try:
        await moves.found([{"deadline": "1h"}])
        await moves.muster(luck)
        for move in (moves.everybody, moves.standing, moves.pin, moves.order):
            moves.now = await venue.table.run(snapshot)
            await move(luck)
        character = json.loads((await moves.gm(character_files.export, "Anna")).files[0].data)
        campaign = json.loads((await moves.gm(campaign_export.export)).files[0].data)
        for number in range(TRIES // 6):
            await moves.gm(character_files.import_character, _file(damaged(character, luck)), f"Twin {number}")
            # What is let in must also be playable.
            elsewhere = Caller(GM, 1000 + number, SERVER, manages_server=True)
            await venue.table.answer(elsewhere, campaign_import.import_campaign, _file(damaged(campaign, luck)))
            for use_case, *arguments in (
                (fights.status,),
                (deadlines.resume,),
                (interventions.resolve,),
                (logs.log, None, None),
                (transfer.export_file,),
                (campaign_export.export,),
            ):
                assert isinstance(await venue.table.answer(elsewhere, use_case, *arguments), Post)
    finally:
        await venue.stop()
    assert [each.getMessage() for each in caplog.records if each.levelno >= logging.ERROR] == []


def _file(table):
    return File("saved.json", json.dumps(table).encode())
