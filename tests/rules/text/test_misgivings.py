"""Messages in which a part reads well as an order, and sealing it or publishing the rest would be wrong."""

import pytest

from tests.rules.text.test_posts import OLGA, VERA

LEFT_OUT = [
    (OLGA, "Ольга выставила щит на двойку и нырнула в облака.\n\nатака 2 по Льву"),
    (OLGA, "Атака 2 по Льву. Остальное ушло в щит."),
    (OLGA, "Заявка: атака 2 по Льву\n\nАх да, забыла: щит 1."),
    (OLGA, "Order: attack Lev 2\n\nOh and I raised my shield to 2."),
    (VERA, "Заявка: выстрел в тролля\nДважды."),
    (VERA, "Заявка: выстрел в тролля\nВ голову."),
    (VERA, "Стреляю в тролля. Перед этим прицелилась."),
    (VERA, "Стреляю в тролля.\n\nА потом ныряю за ящики, пока он не очухался."),
    (VERA, "Заявка: аптечка\n\nЭто Борису."),
    (VERA, "Order: shoot Puck\n\nMake sure I aim first."),
    (OLGA, "Order: attack Lev 2\n\nSame for Tanya."),
    (VERA, "Reloaded first. Shoot Puck."),
]
CONDITIONAL = [
    (OLGA, "[атака 2 по Льву] Но только если он не закрылся."),
    (OLGA, "Если меня ранят, сделаю так.\nуклонение 2, щит 2"),
    (OLGA, "attack Lev 2\nUnless he is shielded."),
    (VERA, "shoot Puck\nOr the troll, whichever is closer."),
]
TAKEN_BACK = [
    (OLGA, "Заявка: атака 2 по Льву\n\nПередумала. По Тане."),
    (OLGA, "Order: attack Lev 2\n\nTanya, I mean."),
    (OLGA, "уклонение 2, щит 2\n\nНе отправляй это."),
    (OLGA, "Черновик, не считайте.\nЗаявка: щит 2"),
    (OLGA, "~~Заявка: атака 2 по Льву~~"),
    (OLGA, "evade 2, shield 2, cancel the last one"),
    (OLGA, "атака 2 по Льву\nUPD: атака 1 по Тане тоже"),
    (OLGA, "Заявка: атака 2 по Льву\nOOC: это пока черновик, не считайте"),
    (OLGA, "Заявка: атака 2 по Льву\n\nВетер выл. Ольга молчала. Было холодно.\n\nОй, перепутала, по Тане."),
    (VERA, "shoot Puck, take cover\nSkip the cover."),
    (VERA, "Заявка: выстрел в тролля\nИтого: выстрел в тролля"),
]
NOT_THE_WRITERS = [
    (OLGA, "Пётр, тебе лучше сделать так:\nуклонение 2, щит 2"),
    (OLGA, "Заявка Петра: уклонение 2, щит 2"),
    (OLGA, "> атака 2 по Льву, щит 2\n\nуклонение 3"),
    (OLGA, "Is this legal?\nevade 2, shield 2"),
    (OLGA, "evade 2, shield 2\nThat was my old order."),
    (VERA, "Сержант всегда говорил:\nперезарядка, укрытие"),
]
STORY = [
    (OLGA, "— Атакуй Льва на 2!\n\nуклонение 2"),
    (OLGA, "Ветер стих.\n\nПарение.\n\nКак же она его ненавидела."),
    (VERA, "Тролль ревел.\nВ укрытие!\nНо ноги не слушались."),
    (VERA, "The troll roared.\n\n*Reload. Take cover.* That was the drill."),
]
RUN_INTO_SMALL_TALK = [
    (VERA, "удачи стреляю в тролля, укрытие"),
    (VERA, "даже если промажу ухожу в укрытие, выстрел в тролля"),
    (VERA, "sorry for the delay taking cover, shoot Puck"),
]


@pytest.mark.parametrize(
    ("writer", "typed"), LEFT_OUT + CONDITIONAL + TAKEN_BACK + NOT_THE_WRITERS + STORY + RUN_INTO_SMALL_TALK
)
def test_it_is_not_sealed(writer, typed):
    assert writer.only(typed).plan is None


def test_a_forgotten_part_is_proposed_with_the_order():
    first = OLGA.only("Заявка: атака 2 по Льву\n\nАх да, забыла: щит 1.").proposals[0].plan.order
    assert (first.shield, [each.target for each in first.attacks]) == (1, ["Лев"])


def test_a_slip_that_is_owned_up_to_changes_the_target():
    plan = VERA.only("выстрел в фею. Извини, перепутала, в Пака").plan
    assert plan.order == VERA.order("shoot Puck")


@pytest.mark.parametrize(
    "secret",
    [
        "Мастеру: слушай.\nУ неё есть ПЛАН.",
        "Мастеру:\nУ неё есть ПЛАН.",
        "Мастер, не говори никому про ПЛАН.",
        "[Мастеру] у неё ПЛАН.",
        "@GM there is a ПЛАН.",
        "((у меня ПЛАН))",
        "(OOC I have a ПЛАН.)",
        "Не публиковать: ПЛАН.",
        "Отряду — ПЛАН такой.",
        "(Петру по рации: ПЛАН)",
    ],
)
def test_what_is_plainly_private_goes_to_the_gm_and_not_into_the_post(secret):
    intent = OLGA.only(f"Ольга молчала.\n{secret}\n\nЗаявка: щит 2")
    assert intent.story == "Ольга молчала."
    assert "ПЛАН" in " ".join(intent.plan.order.asides)


@pytest.mark.parametrize("label", ["📻 Отряду", "- отряду", "Для отряда", "Рация (отряду)", "For the team"])
def test_more_labels_of_the_radio(label):
    reading = OLGA.read(f"Ольга молчала.\n{label}: ПЛАН\nЗаявка: щит 2")
    assert (reading.radio, reading.intents[0].story) == (("ПЛАН",), "Ольга молчала.")


@pytest.mark.parametrize("label", ["отряду", "мастеру"])
def test_an_order_after_a_private_sentence_is_not_lost_in_it(label):
    reading = OLGA.read(f"{label}: опоздаю. Заявка: щит 2")
    order = reading.intents[0].plan.order
    assert (order.shield, reading.radio + order.asides) == (2, ("опоздаю.",))


def test_a_message_too_crowded_to_look_through_is_not_sealed():
    lines = [f"Мимо прошёл патруль номер {number}, и атака на него сорвалась." for number in range(10, 40)]
    assert OLGA.only("\n".join([*lines, "щит 2"])).plan is None


def test_every_round_of_a_full_queue_is_read():
    order = "Извини, что долго! Прицеливаюсь, стреляю в тролля, потом перезаряжаюсь и ухожу в укрытие"
    intents = VERA.read("\n".join(f"Раунд {number}: {order}, защита {number}" for number in range(2, 8))).intents
    assert [bool(each.plan) for each in intents] == [True] * 6
