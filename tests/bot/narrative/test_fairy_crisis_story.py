"""Whatever a Fairy Crisis fight can say is said, in both languages, as whole sentences."""

import re
from functools import cache
from pathlib import Path

import pytest

from bot.games.fairy_crisis.story.things import declined
from bot.narrative.report import narration, rolls, state
from bot.narrative.voice import LANGUAGES, Voice, bundle
from rules import fairy_crisis
from rules.battle import GM, TABLE
from rules.fairy_crisis.model.order import Action, Order
from tests.support.fairy_crisis.skirmishes import GAME, field_of, play, rounds, squads
from tests.support.wording import Listener

NO_LUCK = {f"{name}/attack/{number}/luck": [50] for name in ("Anna", "Анна") for number in (1, 2, 3)}


@cache
def told(language):
    """Every public story of some random fights, and the notes behind all that anybody was shown."""
    voice, stories = Listener(language), []
    frail = {"body_hp": 30, "aura_hp": 5, "items": ["wand", "hammer", "amulet", "medkit"], "spells": ["curse", "ward"]}
    starts = [squads(language), squads(language, places=True), squads(language, 4, **frail)] * 3
    for seed, start in enumerate(starts):
        for number, before, outcome in rounds(start, seed, 8):
            stories.append(narration(GAME, outcome, TABLE, voice, str(seed), number))
            rolls(outcome.events, GM, voice)
            state(GAME, outcome.battle, GM, voice)
            agent = before.standing[number % len(before.standing)]
            voice.lines([*GAME.briefing(before, agent.name), *GAME.explain(outcome.battle[agent.name], GAME.catalog)])
            voice.lines(question.text for question in outcome.questions)
    return stories, list(voice.heard.values())


def story_of(field, orders, language="en", number=1):
    outcome = play(field, {name: Order(actions=tuple(actions)) for name, actions in orders.items()}, NO_LUCK)
    return narration(GAME, outcome, TABLE, Voice(language, field.fighters), "seed", number)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_note_renders_in_every_wording(language):
    voice = Voice(language)
    for note in told(language)[1]:
        for variant in range(1 + len(bundle(language).get_message(note.key).attributes)):
            assert not re.search(r"[{}]|  |None", voice.say(note, variant)), note.key


@pytest.mark.parametrize("language", LANGUAGES)
def test_clauses_join_into_whole_sentences(language):
    for story in told(language)[0]:
        assert not re.search(r" [,.:;]|[,.:;]{2}|  |\. [a-zа-яё]|\d|\\", story), story
        assert all(line.lstrip("«“")[0].isupper() and line[-1] == "." for line in story.split("\n\n")), story


def test_whatever_the_engine_tells_or_refuses_has_wording():
    source = "".join(path.read_text("utf-8") for path in Path(fairy_crisis.__file__).parent.rglob("*.py"))
    keys = {f"fc-illegal-{key}" for key in re.findall(r'\.refuse\(\s*"([a-z-]+)"', source)}
    keys |= {f"fc-{key}" for key in re.findall(r'turn\.tell\(\s*"([a-z-]+)"', source)}
    keys |= set(re.findall(r'(?:note|tell|show|Refusal)\(\s*"(fc-[a-z_-]+)"', source))
    assert len(keys) > 100
    assert sorted(key for key in keys if not Voice("en", game=GAME).knows(key)) == []


def test_the_same_round_is_worded_differently_as_a_fight_goes_on():
    field = field_of({"name": "Anna", "items": ["pistol"]}, {"name": "Hans", "ap": 0})
    stories = [story_of(field, {"Anna": [Action("shoot", "Hans")]}, number=number) for number in range(1, 11)]
    assert len(set(stories)) >= 8


def test_repeated_shots_are_told_once_with_their_harm():
    field = field_of({"name": "Anna", "items": ["pistol"]}, {"name": "Hans", "ap": 0})
    stories = [story_of(field, {"Anna": [Action("shoot", "Hans")] * 3}, number=number) for number in range(1, 21)]
    for story in stories:
        assert re.search("(?i)three|several|a string|over and over|more than once|time after|repeatedly", story)
        assert story.count("Anna") == 1
        assert story.count("Hans") in (1, 2)


def test_those_who_do_the_same_share_a_sentence():
    field = field_of({"name": "Анна"}, {"name": "Ганс"}, places=("ворота", "Старая мельница"))
    story = story_of(field, dict.fromkeys(("Анна", "Ганс"), (Action("move", place="Старая мельница"),)), "ru")
    assert re.fullmatch(r"Анна и Ганс \w+ (в сторону Старой мельницы|к Старой мельнице)\.", story)


def test_markup_in_a_name_is_escaped_once():
    field = field_of({"name": "Anna", "items": [{"base": "sword", "name": "*edge*"}]}, {"name": "H_ns", "ap": 0})
    orders = {"Anna": [Action("strike", "H_ns", amount=3)] * 2}
    story = " ".join(story_of(field, orders, number=number) for number in range(1, 6))
    assert r"\*edge\*" in story
    assert r"H\_ns" in story
    assert "\\\\" not in story


@pytest.mark.parametrize(
    ("name", "case", "form"),
    [
        ("винтовка", "gen", "винтовки"),
        ("когти", "ins", "когтями"),
        ("тяжёлый молот", "acc", "тяжёлый молот"),
        ("ручная граната", "acc", "ручную гранату"),
        ("меч короля", "ins", "мечом короля"),
        ("Старая мельница", "gen", "Старой мельницы"),
        ("у моста", "gen", None),
        ("АК-47", "gen", None),
        ("хрюмзель", "ins", None),
    ],
)
def test_a_name_is_declined_only_where_the_dictionary_is_sure(name, case, form):
    found = declined(name, case)
    assert (found and found.text) == form


def test_a_name_that_does_not_decline_follows_a_noun_that_does():
    field = field_of({"name": "Анна", "items": [{"base": "sword", "name": "Zweihänder"}]}, {"name": "Ганс", "ap": 0})
    for number in range(1, 11):
        story = story_of(field, {"Анна": [Action("strike", "Ганс", amount=3)]}, "ru", number)
        assert re.search("[Оо]ружи(е|я|ем) «Zweihänder»", story)
