"""What the aerial storyteller chooses to tell, and that its words suit the events."""

import re
from dataclasses import replace
from statistics import fmean

import pytest

from bot.narrative.report import farewells, passages
from bot.narrative.series import Series
from bot.narrative.voice import LANGUAGES, Voice
from rules.aerial.model.order import Approach, Attack, Cast, Order
from rules.aerial.model.spell import Spell
from rules.battle import TABLE
from rules.events import Event, heard_by
from rules.notes import Label, Who, note
from rules.story.memory import Happening
from tests.support.aerial.fights import GAME, play, roster, rounds, sky_of
from tests.support.aerial.variants import ADEPT, sky_with
from tests.support.wording import wordings

ENEMIES = {
    key: {field: value for field, value in entry.items() if field not in ("name", "origin")}
    for key, entry in GAME.catalog["enemy"].items()
}
SQUADS = sky_with(Anna={}, Boris={}, Vera={}, Hans={}, Kurt={}, Otto={})


class Keys(Voice):
    """Keeps every note that is said, through the copies of it that a story makes."""

    def __init__(self, language, cast):
        super().__init__(language, cast, GAME)
        self.heard = []

    def say(self, note, variant=0):
        self.heard.append(note)
        return super().say(note, variant)


def fire(*targets, energy=1, **more):
    return Order(attacks=tuple(Attack(target, energy) for target in targets), **more)


def cast(spell, target="", **more):
    return Order(casts=(Cast(spell=spell, target=target),), **more)


def told(sky, outcome, language="en", number=1, memory=None):
    voice = Voice(language, sky.fighters, GAME)
    return passages(GAME, sky, outcome, TABLE, voice, "seed", number, memory=memory).text


def tellings(sky, outcome, language="en"):
    """The round in enough tellings to use every wording of its messages."""
    return [told(sky, outcome, language, number) for number in range(1, 50)]


def said(sky, outcome, memory=None):
    voice = Keys("en", sky.fighters)
    passages(GAME, sky, outcome, TABLE, voice, "seed", 1, memory=memory)
    return voice.heard


def keys(sky, outcome, memory=None):
    return [each.key.removeprefix("aerial-") for each in said(sky, outcome, memory)]


def sentences(text):
    return re.split(r"(?<=[.!])\s+", text)


def bloody_round():
    """Otto kills Vera, Anna hits Hans's shield, and Boris misses Kurt."""
    orders = {
        "Anna": fire("Hans"),
        "Boris": fire("Kurt"),
        "Kurt": Order(evade=2),
        "Otto": fire("Vera", "Vera", energy=2),
    }
    pins = {"Boris/hit/1": [1], "Anna/hit/1": [9], "Otto/hit/1": [9], "Otto/hit/2": [9], "Vera/wound": [10]}
    return play(SQUADS, orders, pins | {"Otto/damage/1": [6, 6], "Otto/damage/2": [6, 6]})


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_battle_opens_with_its_turning_point_and_names_both_ends_of_each_blow(language):
    for text in tellings(SQUADS, bloody_round(), language):
        first, *rest = sentences(text)
        assert "Otto" in first and "Vera" in first, text
        assert any("Anna" in each and "Hans" in each for each in rest), text


def test_a_busy_round_leaves_out_misses_and_repairs():
    sky = sky_of(*roster("en", 10))
    names = [each.name for each in sky.fighters]
    orders = {name: fire(names[place ^ 1]) for place, name in enumerate(names[:8])}
    orders |= {names[8]: fire(names[9]), names[9]: Order(evade=2, shield=2)}
    pins = {f"{name}/hit/1": [9] for name in names[:8]} | {f"{names[8]}/hit/1": [1]}
    text = told(sky, play(sky, orders, pins))
    assert names[0] in text
    assert names[8] not in text and names[9] not in text


def test_a_quiet_round_tells_its_misses():
    outcome = play(SQUADS, {"Boris": fire("Kurt"), "Kurt": Order(evade=2)}, {"Boris/hit/1": [1]})
    assert re.search("Boris.*Kurt", told(SQUADS, outcome))


@pytest.mark.parametrize("seed", range(8))
def test_every_grave_event_is_told_and_no_list_holds_both_sides(seed):
    for _, sky, _, outcome in rounds(sky_of(*roster("en", 10)), seed):
        heard = said(sky, outcome)
        for each in heard:
            if each.key == "report-and":
                listed = [one.facts["who"] if hasattr(one, "facts") else one for one in each.facts["first"]]
                last = each.facts["last"]
                listed.append(last.facts["who"] if hasattr(last, "facts") else last)
                assert len({sky[who.name].side for who in listed}) == 1
        text = told(sky, outcome)
        for each in heard_by(TABLE, outcome.events, "story"):
            if each.key in ("aerial-wound", "aerial-last-breath", "aerial-escaped"):
                assert each.facts["who"].name in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_round_of_ten_fits_a_phone(language):
    lengths = [
        len(told(sky, outcome, language, number))
        for seed in range(8)
        for number, sky, _, outcome in rounds(sky_of(*roster(language, 10)), seed, limit=2)
    ]
    assert 400 < fmean(lengths) < 800
    assert max(lengths) < 1000


def test_a_fallen_fighters_own_shot_is_told_as_coming_before_the_fall():
    orders = {"Vera": fire("Kurt"), "Otto": fire("Vera", "Vera", energy=2)}
    pins = {"Vera/hit/1": [9], "Otto/hit/1": [9], "Otto/hit/2": [9], "Vera/wound": [10]}
    heard = keys(SQUADS, play(SQUADS, orders, pins | {"Otto/damage/1": [6, 6], "Otto/damage/2": [6, 6]}))
    assert heard.index("wound-fatal") < heard.index("opening-parting")


def test_a_bayonet_beside_a_shot_is_not_called_a_spell():
    sky = sky_with(Anna={"orb": "lancer"}, Hans={})
    order = cast("bayonet", "Hans", approach=Approach("Hans", 2), attacks=(Attack("Hans", 1),))
    assert "fires-and-thrusts" in keys(sky, play(sky, {"Anna": order}))


def test_a_wound_through_the_shield_goes_to_the_blow_that_pierced_it():
    sky = sky_with(Anna={"orb": "lancer"}, Boris={}, Hans={})
    orders = {"Anna": cast("bayonet", "Hans", approach=Approach("Hans", 2)), "Boris": fire("Hans")}
    pins = {"Anna/spell/bayonet/hit/1": [9], "Boris/hit/1": [9], "Boris/damage/1": [2], "Hans/wound": [10]}
    for text in tellings(sky, play(sky, orders, pins)):
        assert "bayonet" in text and "Boris" not in text, text


@pytest.mark.parametrize(("language", "name"), [("en", "Jaeger 2"), ("ru", "Егерь 2")])
def test_a_count_never_runs_into_a_name(language, name):
    sky = sky_of({"name": name, "orb": {"throughput": 2, "ceiling": 12}}, "Anna")
    for shots in (2, 5, 11):
        for text in tellings(sky, play(sky, {name: fire(*["Anna"] * shots)}), language):
            assert set(re.findall(r"\d+", text)) == {"2"}, text


PEOPLES_WORDS = {
    "en": r"blood|bleed|wound|dies|dead\b|kill|breath|radio|medic|\borb\b|\bmage\b|rifle|shield|hover",
    "ru": r"кров|\bран[аеуыио]|гибн|умира|смерт|рация|медик|сфер|\bмаг\b|винтовк|щит|завис",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_guns_lorries_and_depots_are_not_people(language):
    kinds = ("aa_gun", "lorry", "depot", "heavy_gun", "heavy_gun", "aa_gun")
    start = sky_of(*({"name": f"{kind[:2].upper()} {place}", **ENEMIES[kind]} for place, kind in enumerate(kinds)))
    for seed in range(6):
        for number, sky, _, outcome in rounds(start, seed):
            text = told(sky, outcome, language, number).replace("dead on target", "").replace("same breath", "")
            assert not re.search(PEOPLES_WORDS[language], text, re.IGNORECASE), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rifleman_has_no_magic_to_use_or_to_lack(language):
    sky = sky_of({"name": "Kurt", **ENEMIES["rifleman"]}, "Anna")
    pins = {"Kurt/hit/1": [9], "Anna/hit/1": [9], "Anna/damage/1": [1], "Kurt/wound": [8]}
    outcome = play(sky, {"Kurt": fire("Anna", energy=0), "Anna": fire("Kurt")}, pins)
    assert "fires-rifle" in keys(sky, outcome)
    call = farewells(GAME, sky, outcome.battle, TABLE, Voice(language))
    assert re.search("last shot|последний выстрел", call)


def test_the_call_for_last_words_keeps_a_veiled_orb_secret():
    calls = set()
    for sheet in (ENEMIES["rifleman"], {}):
        sky = sky_of({"name": "Kurt", "numbers": "none", **sheet}, "Anna")
        after = sky.changed(replace(sky["Kurt"], status="dying"))
        calls.add(farewells(GAME, sky, after, TABLE, Voice("en")))
    assert len(calls) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_ambush_is_one_sentence(language):
    sky = sky_with(Anna={}, Hans={"hidden": True}, Kurt={"hidden": True}, Otto={"hidden": True})
    outcome = play(sky, dict.fromkeys(("Hans", "Kurt", "Otto"), fire("Anna")))
    names = note("report-and", first=(Who("Hans"), Who("Kurt")), last=Who("Otto"))
    assert told(sky, outcome, language).startswith(
        tuple(wordings(Voice(language), "aerial-ambush", names=names, names_size=3))
    )


def test_a_spell_that_is_kept_up_is_told_once_and_then_only_when_it_decides_a_shot():
    sky, series, heard = sky_with(Anna={"orb": "scout"}, Hans={}), Series(GAME, "en"), []
    orders = {"Anna": cast("illusion", evade=2), "Hans": fire("Anna", evade=1)}
    # Anna's defence is 6, and 8 with the illusion. Hans has -1 to hit.
    for number, face in enumerate((1, 1, 8), 1):
        outcome = play(sky, orders, {"Hans/hit/1": [face]})
        memory = series.memory_of(Happening(before=sky, outcome=outcome), "seed", number)
        heard.append([key for key in keys(sky, outcome, memory) if "illusion" in key])
    assert heard == [["illusion"], [], ["foiled-illusion"]]


@pytest.mark.parametrize(("face", "decided"), [(6, False), (7, True), (8, True), (9, False)])
@pytest.mark.parametrize("numbers", ["all", "rough"])
def test_a_spell_gets_credit_only_for_a_shot_that_it_decided_and_never_past_a_veil(face, decided, numbers):
    sky = sky_with(Anna={"orb": "scout", "numbers": numbers}, Hans={})
    outcome = play(sky, {"Anna": cast("illusion", evade=2), "Hans": fire("Anna", evade=1)}, {"Hans/hit/1": [face]})
    assert ("foiled-illusion" in keys(sky, outcome)) == (decided and numbers == "all")


def test_cover_that_saves_an_ally_is_credited_to_whoever_gave_it():
    sky = sky_with(Anna={"orb": "escort"}, Boris={}, Hans={})
    outcome = play(sky, {"Anna": cast("cover", "Boris"), "Hans": fire("Boris", evade=1)}, {"Hans/hit/1": [3]})
    assert note("aerial-foiled-cover", by=Who("Anna")) in said(sky, outcome)


@pytest.mark.parametrize(
    ("spell", "target", "effect"), [("ward", "", "guarded"), ("rally", "Boris", "keen"), ("glare", "Hans", "hindered")]
)
def test_a_spells_line_says_what_it_did(spell, target, effect):
    sky = sky_with(Anna={"orb": ADEPT}, Boris={}, Hans={})
    outcome = play(sky, {"Anna": cast(spell, target)})
    assert note(f"aerial-effect-{effect}", who=Who(target or "Anna")) in said(sky, outcome)


@pytest.mark.parametrize(
    ("fields", "language", "words"),
    [
        ({"dice": "1d6"}, "en", "Anna breathes *frost* on Hans"),
        ({"dice": "1d6"}, "ru", "Anna дышит стужей на Hans"),
        ({"to_hit": -1, "target": "foe"}, "en", "Anna breathes *frost* on Hans"),
    ],
)
def test_a_homebrew_spell_brings_its_own_wording(fields, language, words):
    story = Label("{who} breathes *frost* on {whom}", "{кто} дышит стужей на {кого}")
    sky = sky_with(Anna={"orb": ADEPT}, Boris={}, Hans={})
    sky = replace(sky, spells=sky.spells | {"ward": Spell(name=Label("Frost", "Стужа"), cost=1, story=story, **fields)})
    outcome = play(sky, {"Anna": cast("ward", "Hans"), "Boris": fire("Hans")})
    assert words.replace("*", "\\*") in told(sky, outcome, language)


def test_a_task_comes_before_its_doers_fall_and_the_missions_news_comes_last():
    outcome = bloody_round()
    news = [note("task-done", who=Who("Vera"), name="the flare"), note("wave-text", text="Engines in the north.")]
    text = told(SQUADS, replace(outcome, events=[*outcome.events, *map(Event, news)]))
    assert text.index("the flare") < text.index("Otto")
    assert text.endswith("\n\nEngines in the north.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_one_who_flees_is_promised_no_shot(language):
    assert not any(re.search("выручит|good shot", each) for each in wordings(Voice(language), "aerial-now-long"))
    sky = SQUADS
    for foe in ("Hans", "Kurt", "Otto"):
        sky = sky.moved("Anna", foe, "long")
    heard = keys(sky, play(sky, {"Anna": Order(retreat=2)}))
    assert "escaped" in heard and "retreat" not in heard
