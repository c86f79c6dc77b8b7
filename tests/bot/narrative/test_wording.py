"""Whatever a fight can say is said, in both languages and in every wording."""

import re
from dataclasses import replace
from functools import cache
from importlib.resources import files

import pytest

from bot.narrative.report import report, rolls
from bot.narrative.voice import LANGUAGES, Voice, bundle
from rules.battle import GM, TABLE
from tests.support.aerial.fights import GAME, GUN, roster, rounds, sky_of
from tests.support.aerial.skies import LEARNED_ORB
from tests.support.aerial.variants import ADEPT, SPELLS, random_casting
from tests.support.wording import Listener

FRAIL = {"throughput": 2, "ceiling": 4, "overheat_modifier": 3}
STURDY = {"throughput": 5, "ceiling": 9}


def skies(language):
    names = roster(language, 16)
    yield from [sky_of(*names[:2])] * 12
    yield from [sky_of(*names[:5])] * 3
    yield sky_of(*names)
    yield sky_of(*({"name": name, "orb": STURDY} for name in names[:10]))
    yield from [sky_of(*({"name": name, "orb": FRAIL} for name in names[:4]))] * 3
    yield from [sky_of(names[0], {"name": names[1], "orb": GUN}, names[2], {"name": names[3], "hidden": True})] * 3
    yield from [sky_of(*({"name": name, "orb": LEARNED_ORB} for name in names[:3]))] * 6
    tank = {"machine": True, "orb": {"throughput": 1, "ceiling": 3, "spells": ["shield", "artillery"]}}
    yield from [sky_of(*({"name": name, **tank} for name in names[:4]))] * 6
    ground = {"orb": {"throughput": 1, "ceiling": 1, "spells": []}}
    lorry = ground | {"machine": True, "toughness": 2, "unarmed": True}
    sheets = ({}, ground, {"orb": "hunter"}, lorry, {"orb": "scout"}, {"toughness": 3})
    yield from [sky_of(*({"name": name, **sheet} for name, sheet in zip(names, sheets, strict=False)))] * 3
    yield from [sky_of({"name": names[0], **ground}, {"name": names[1], "orb": "scout"}, names[2])] * 6
    adepts = sky_of(*({"name": name, "orb": ADEPT} for name in names[:4]))
    yield from [replace(adepts, spells=adepts.spells | SPELLS)] * 10


@cache
def told(language):
    """Every public report of some random fights, and the notes behind all that anybody was shown."""
    voice, reports = Listener(language), []
    for seed, start in enumerate(skies(language)):
        for number, sky, orders, outcome in rounds(start, seed, ordering=random_casting):
            reports.append(report(GAME, sky, outcome, TABLE, voice, str(seed), number))
            rolls(outcome.events, GM, voice)
            for name, order in list(orders.items())[:2]:
                voice.lines([*GAME.briefing(sky, name), *GAME.explain(sky[name], GAME.catalog), GAME.words(order)])
                voice.lines([*GAME.read_back(order, sky, name), *GAME.risks(order, sky, name)])
    return reports, list(voice.heard.values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_note_renders_in_every_wording(language):
    voice = Voice(language)
    for note in told(language)[1]:
        count = 1 + len(bundle(language).get_message(note.key).attributes)
        wordings = {voice.say(note, variant) for variant in range(count)}
        assert len(wordings) == count, note.key
        assert not any(re.search(r"[{}]|  |None", text) for text in wordings), note.key


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_random_fights_reach_nearly_all_of_the_story(language):
    folder = files("bot.games.aerial") / "locales" / language / "story"
    source = "".join(each.read_text("utf-8") for each in folder.iterdir())
    varied = set(re.findall(r"(?m)^(\S+) = .*\n    \.b = ", source))
    unheard = varied - {note.key for note in told(language)[1]}
    assert len(unheard) <= len(varied) // 10, unheard


@pytest.mark.parametrize("language", LANGUAGES)
def test_clauses_join_into_whole_sentences(language):
    for text in told(language)[0]:
        story = text.partition("\n")[2].partition("\n\n**")[0]
        assert not re.search(r" [,.:;]|[,.:;]{2}|  |\. [a-zа-яё]", story), story
        assert all(line[0].isupper() and line[-1] in ".!" for line in story.split("\n\n")), story
