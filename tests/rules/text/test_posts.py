"""A whole message: where its order is, what is published, and what is only proposed."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.grading import graded
from bot import files
from rules.posts import MAX_POST
from rules.posts.plans import ANYBODY
from rules.posts.reader import read_post
from rules.scenario.file import opening, scenario_from

CASES = Path(__file__).parents[2] / "cases" / "posts"


class Writer:
    def __init__(self, batch):
        scenario = scenario_from(files.open_large(CASES / f"{batch}.toml"))
        self.game, self.battle = scenario.game, opening(scenario)
        self.name = self.battle.fighters[0].name

    def read(self, text, **more):
        return read_post(self.game, text, self.battle, self.name, round_number=2, **more)

    def only(self, text):
        (intent,) = self.read(text).intents
        return intent

    def order(self, text):
        return self.game.parse(text, self.battle, self.name)


OLGA, VERA = Writer("aerial-0"), Writer("fairy-crisis-0")
STORY = "Ветер бил в лицо. Лев выстрелил дважды, и оба раза мимо.\n— Атакуй Таню! — крикнул Пётр.\n\n*Ольга парит.*"


@pytest.mark.parametrize(
    "layout",
    [
        "{story}\n\nЗаявка: {order}",
        "{story}\n**Заявка:**\n{order}",
        "{story}\n[b]Ход:[/b] {order}",
        "{story}\nOOC: {order}",
        "{story}\nФиз: {order}",
        "{story} [{order}]",
        "{story}\n(({order}))",
        "{story}\n||{order}||",
        "{story}\n```\n{order}\n```",
        "{story}\n// {order}",
        "{story}\n---\n{order}",
        "{story}\n{order}",
        "{order}\n\n{story}",
        "Всем привет!\n{story}\n\n{order}\nСпасибо!",
    ],
)
def test_the_story_is_kept_as_written_and_never_run(layout):
    intent = OLGA.only(layout.format(story=STORY, order="уклонение 2, щит 1"))
    assert intent.plan.order == OLGA.order("уклонение 2, щит 1")
    assert intent.story == STORY


@pytest.mark.parametrize(
    "secret",
    [
        "Мастеру: ПЛАН",
        "(мастеру: ПЛАН)",
        "OOC: ПЛАН",
        "Она молчала. GM: ПЛАН",
        "*Она молчала (гм: ПЛАН)*",
        "||тайно: ПЛАН||",
    ],
)
def test_a_note_for_the_gm_is_never_a_part_of_the_post(secret):
    intent = OLGA.only(f"{STORY}\n{secret}\n\nЗаявка: уклонение 2")
    assert "ПЛАН" not in intent.story
    assert "ПЛАН" in intent.plan.order.asides[0]


@pytest.mark.parametrize(
    "radio",
    [
        "отряду: ПЛАН",
        "Radio: ПЛАН",
        "(своим: ПЛАН)",
        "**По рации:** ПЛАН",
        "Она молчала. Отряду: ПЛАН",
        "*отряду: ПЛАН*",
    ],
)
def test_radio_is_neither_story_nor_speech(radio):
    reading = OLGA.read(f"{STORY}\n{radio}\n\nЗаявка: уклонение 2")
    assert [each.strip("*") for each in reading.radio] == ["ПЛАН"]
    assert "ПЛАН" not in repr(reading.intents)


def test_radio_and_a_note_need_no_order():
    reading = OLGA.read("отряду: атака 2 по Льву, все разом\nмастеру: завтра меня не будет\nи послезавтра тоже")
    assert reading.intents == ()
    assert reading.radio == ("атака 2 по Льву, все разом",)
    assert reading.notes == ("завтра меня не будет\nи послезавтра тоже",)


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("атака 2 по Льву, ой нет, по Тане, щит 1", "атака 2 по Тане, щит 1"),
        ("атака 2 по Льву, щит 1... вернее 2", "атака 2 по Льву, щит 2"),
        ("атака 2 не по Льву, а по Тане", "атака 2 по Тане"),
        ("hover, shield ~~1~~ 2", "hover, shield 2"),
        ("evade 1, attack Lev 2\nedit: make that evade 2", "evade 2, attack Лев 2"),
        ("Парение, щит 2\nUPD: вместо парения уклонение 2", "уклонение 2, щит 2"),
        ("hey, sorry for the wait! evade 2, thanks", "evade 2"),
    ],
)
def test_second_thoughts_and_small_talk(typed, means):
    assert OLGA.only(typed).plan.order == OLGA.order(means)


@pytest.mark.parametrize(
    ("writer", "typed"),
    [
        (OLGA, "уклонение 2, щит 2, то есть 4"),
        (OLGA, "уклонение 2, атака блабла по Льву 2\nщит 2"),
        (OLGA, "Уклонение 2, щит 2. Хотя погоди, пока не считай."),
        (OLGA, "В прошлом раунде было так.\nуклонение 2, щит 2"),
        (OLGA, "Чтоб никому не обидно было: Льву двойку и Тане двойку. Щит один"),
        (OLGA, "мастеру: уклонение 2"),
        (VERA, "shoot Puck\nOOC: take cover"),
        (VERA, "shoot Puck\nAction: take cover"),
        (VERA, "Not having any orders off Kate. Aim and shoot Puck"),
        (VERA, "Перезарядилась. Стреляю в тролля."),
        (VERA, "меч, бью тролля на 6\nнадо бы 5"),
    ],
)
def test_nothing_is_sealed_where_a_part_of_the_order_may_lie_outside(writer, typed):
    assert writer.only(typed).plan is None


def test_a_labelled_line_beside_an_order_is_proposed_with_it():
    proposed = VERA.only("shoot Puck\nOOC: take cover").proposals[0].plan.order
    assert [each.verb for each in proposed.actions] == ["shoot", "cover"]


def test_a_story_that_retells_the_order_does_not_double_it():
    intent = VERA.only("Вера стреляет в тролля.\n\nвыстрел в тролля, укрытие")
    assert (intent.plan.order, intent.story) == (VERA.order("выстрел в тролля, укрытие"), "Вера стреляет в тролля.")


@pytest.mark.parametrize(
    ("typed", "rounds"),
    [
        ("уклонение 2\nна следующий раунд: щит 2", ["now", 3]),
        ("Раунд 2: уклонение 2\nРаунд 3: щит 2\nРаунды 4-5: щит 1", ["now", 3, 4, 5]),
        ("Ветер бил в лицо.\n\nЗаявка на третий раунд: щит 2", [3]),
        ("round 4 evade 2", [4]),
        ("Ветер бил в лицо.\nЗаявка на ход 3: щит 2", [3]),
        ("Ветер бил в лицо.\nРаунд 3. Заявка: щит 2", [3]),
        ("по умолчанию: щит 2\nв этом раунде: уклонение 2", ["standing", "now"]),
    ],
)
def test_each_part_goes_to_its_round(typed, rounds):
    intents = OLGA.read(typed).intents
    assert [each.when for each in intents] == rounds
    assert all(each.plan for each in intents)


@pytest.mark.parametrize(
    ("typed", "spares"),
    [
        ("Round 3: attack Lev 2, else Tanya", ("Таня",)),
        ("Round 3: attack Lev 2, else Tanya, else anyone", ("Таня", ANYBODY)),
        ("Раунд 3: атака 2 по Льву, а если он уже сбит, то по Тане", ("Таня",)),
        ("Раунд 3: атака 2 по Льву, иначе по любому", (ANYBODY,)),
    ],
)
def test_spare_targets(typed, spares):
    plan = OLGA.only(typed).plan
    assert (plan.order, plan.spares) == (OLGA.order("attack Лев 2"), spares)


def test_anybody_is_a_target_only_for_a_later_round():
    assert OLGA.only("Раунд 3: атака 2 по любому").plan.spares == (ANYBODY,)
    assert OLGA.only("атака 2 по любому").plan is None


def test_a_bare_ordinal_after_a_numbered_name_counts_among_its_namesakes():
    order = Writer("aerial-2").order("по первому егерю 2, по второму 2")
    assert [each.target for each in order.attacks] == ["Егерь 1", "Егерь 2"]


def test_a_missing_target_is_a_row_of_choices():
    choices = OLGA.only("уклонение 2, атака 2").choices
    assert {each.plan.order.attacks[0].target for each in choices} == {
        each.name for each in OLGA.battle.targets("Ольга")
    }


def test_a_message_past_the_limit_is_refused():
    assert OLGA.only("а" * (MAX_POST + 1)).doubt.note.key == "ask-too-long"


MARKS = ["*", "_", "(", ")", "[", "]", "\n", "\n\n", ": ", ", ", ". ", "~~", "«", "»", '"', "— ", "||", " "]
WORDS = ["Заявка", "OOC", "мастеру", "отряду", "Раунд 3", "ой нет", "если", "иначе", "щит 2", "укрытие", "Лев", "2"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(MARKS + WORDS), max_size=14).map("".join), st.sampled_from([OLGA, VERA]))
def test_any_text_gets_an_answer_and_only_legal_proposals(text, writer):
    for intent in writer.read(text).intents:
        assert intent.plan or intent.doubt or intent.cancels
        assert len(intent.proposals) <= 3
        assert all(writer.game.is_legal(each.plan.order, writer.battle, writer.name) for each in intent.proposals)


@pytest.mark.parametrize("game", ["aerial", "fairy-crisis"])
@pytest.mark.parametrize("batch", [0, 3, 5, 8])
def test_no_labelled_post_is_sealed_wrongly_and_most_take_one_tap_at_most(game, batch):
    grades = list(graded(CASES / f"{game}-{batch}"))
    assert [each.text for each in grades if each.grade == "WRONG"] == []
    orders = [each.grade for each in grades if each.means]
    assert orders.count("sealed") + orders.count("one tap") >= 0.9 * len(orders)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("луч в тролля поглощение 3", "луч в тролля, поглощение 3"),
        ("жезл в тролля перезарядка", "жезл в тролля, перезарядка"),
        ("wand at Troll instead of shooting, then reload", "wand at Troll, reload"),
    ],
)
def test_a_thing_and_its_target_are_an_action_without_a_verb(typed, meant):
    guesses = VERA.game.guesses(typed, VERA.battle, VERA.name)
    assert guesses[0].order == VERA.order(meant)


@pytest.mark.parametrize("taking", ["беру тролля на прицел", "беру на мушку тролля", "ловлю тролля в прицел"])
def test_taking_somebody_into_the_sights_is_aiming_and_not_overwatch(taking):
    assert VERA.order(f"{taking}, стреляю") == VERA.order("целюсь в тролля, стреляю в тролля")
