"""What the story calls a fighter: in full, for short, or by a pronoun."""

import pytest

from bot.narrative.names.calling import Caller
from bot.narrative.names.marks import Marks
from bot.narrative.names.titles import forms_of, introduction, short_names
from bot.narrative.voice import Voice
from rules.battle import Fighter
from rules.games import GAMES
from rules.text.declension import decline_rank


def fighter(name, **more):
    return Fighter(name=name, side="Blue", **more)


def machine(name):
    return GAMES["aerial"].fighter({"name": name, "side": "Red", "machine": True}, GAMES["aerial"].catalog)


def told(language, cast, wording, **parts):
    """The wording, written as `{who_dat}`, in the words that a story would end up with."""
    marks, voice = Marks(), Voice(language, cast)
    forms = {
        f"{part}_{form}".rstrip("_"): marks.marked(name, form, text)
        for part, name in parts.items()
        for form, text in voice.forms_of(name).items()
    }
    return Caller(voice).paragraph(marks.pieces(wording.format(**forms)))


OTTO, ANNA = fighter("Отто фон Кёниг", rank="Обер-лейтенант"), fighter("Анна Серебрякова", rank="лейтенант")
HANS = fighter("Ганс")


def test_a_fighter_is_introduced_with_their_rank_and_then_called_for_short():
    wording = "{a} стреляет по {b_dat}. {b} отвечает {a_dat}."
    assert told("ru", [OTTO, ANNA], wording, a=ANNA.name, b=OTTO.name) == (
        "Лейтенант Анна Серебрякова стреляет по обер-лейтенанту Отто фон Кёнигу. Кёниг отвечает Серебряковой."
    )
    koenig = fighter("Otto von Koenig", rank="captain")
    assert told("en", [koenig], "At {a}, and {a} again.", a=koenig.name) == (
        "At Captain Otto von Koenig, and Koenig again."
    )


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Отто фон Кёниг", "Кёниг"),
        ("Виктория Ивановна Серебрякова", "Серебрякова"),
        ("Борис Громов", "Громов"),
        ("Таня Дегуршафф", "Таня"),
        ("Лейтенант Серебрякова", "Серебрякова"),
        ("Иван Петрович", "Иван"),
        ("Ганс из Берлина", "Ганс"),
        ("Hans the Red", "Hans"),
        ("Lt. Weiss", "Weiss"),
        *((name, None) for name in ("Егерь 2", "Jaeger 2", "Jaeger A", "Henry VIII", "Jaeger Leader", "The Baron")),
        *((name, None) for name in ("Красный Барон", "Склад боеприпасов", "Командир егерей", "Гоблин Шаман", "Анна")),
    ],
)
def test_a_short_name_is_derived_only_from_a_persons_name(name, short):
    assert short_names([fighter(name)]).get(name) == short


def test_a_short_name_that_two_could_answer_to_is_not_used():
    cast = [fighter("Иван Серебряков"), fighter("Анна Серебрякова"), fighter("Вера Ли", short_name="Ганс"), HANS]
    assert short_names(cast) == {"Иван Серебряков": "Иван", "Анна Серебрякова": "Анна"}


def test_a_hidden_namesake_does_not_show_in_what_the_others_are_called():
    cast = [OTTO, fighter("Фриц фон Кёниг", hidden=True)]
    assert told("ru", cast, "{a}. {a}.", a=OTTO.name).endswith(". Кёниг.")


def test_a_short_name_declines_as_its_owner_corrected_the_whole():
    forms = tuple(f"Жана Дюма{end}" for end in "абвгд")
    assert forms_of(fighter("Жан Дюма", forms=forms), "Дюма")[2] == "Дюмаб"


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("{h} уходит. {a} бьёт по {h_he_dat}.", "Ганс уходит. Вера бьёт по нему."),
        ("{h} уходит, и {a} летит наперерез {h_he_dat}.", "Ганс уходит, и Вера летит наперерез ему."),
        ("{a} целится. {a_he} одна, и у {a_he_gen} нет щита.", "Вера целится. Она одна, и у неё нет щита."),
        ("{h} ранен. {h_his} щит гаснет.", "Ганс ранен. Его щит гаснет."),
        ("{h} ранен: к {h_his} старой ране{h_of} — новая.", "Ганс ранен: к его старой ране — новая."),
        # Either could be meant.
        ("{s} бьёт по {h_dat}. {h_his} щит гаснет.", "Степан бьёт по Гансу. Щит Ганса гаснет."),
        ("{h} и {s}: к {h_his} старой ране{h_of} — новая.", "Ганс и Степан: к старой ране Ганса — новая."),
        ("{s} бьёт. {h_he} падает.", "Степан бьёт. Ганс падает."),
        # Its own sentence settles it.
        ("{s} бьёт. Щит {h_gen} гаснет, и {h_he} падает.", "Степан бьёт. Щит Ганса гаснет, и он падает."),
        # Too long ago.
        ("{h} бьёт. Тишина. {h_he} ждёт.", "Ганс бьёт. Тишина. Ганс ждёт."),
        ("{h} сходится с {s_ins}.", "Ганс сходится со Степаном."),
    ],
)
def test_a_pronoun_stands_only_where_it_can_mean_nobody_else(wording, expected):
    cast = [HANS, fighter("Вера"), fighter("Степан")]
    assert told("ru", cast, wording, h="Ганс", a="Вера", s="Степан") == expected


def test_english_guesses_no_gender_and_calls_a_machine_it():
    cast = [fighter("Kim"), fighter("Anna", gender="feminine"), machine("Gun")]
    parts = {"k": "Kim", "a": "Anna", "g": "Gun"}
    assert told("en", cast, "{k} dives. {k_his} shield holds.", **parts) == "Kim dives. Kim's shield holds."
    assert told("en", cast, "{k} hits {a}. {a_he} falls.", **parts) == "Kim hits Anna. Anna falls."
    assert told("en", cast, "{g} hits {a}. {a_he} wrecks {g_him}.", **parts) == "Gun hits Anna. She wrecks it."


def test_a_name_stays_text_and_keeps_its_spelling():
    odd = fighter("*x* \ufdd0", rank="_sir_", short_name="@everyone")
    assert told("en", [odd], "{a}. {a}.", a=odd.name) == "\\_sir\\_ \\*x\\* \ufdd0. @\u200beveryone."


@pytest.mark.parametrize(
    ("rank", "dative"),
    [
        ("обер-лейтенант", "обер-лейтенанту"),
        ("генерал-майор", "генерал-майору"),
        ("старший лейтенант", "старшему лейтенанту"),
        ("мл. лейтенант", "мл. лейтенанту"),
        ("гвардии майор", "гвардии майору"),
        ("капитан 2-го ранга", "капитану 2-го ранга"),
        ("старшина", "старшине"),
        ("рядовая", "рядовой"),
        ("лейтенант ВВС", "лейтенанту ВВС"),
    ],
)
def test_a_rank_declines(rank, dative):
    assert decline_rank(rank)[1] == dative


@pytest.mark.parametrize(
    ("name", "genitive", "accusative"),
    [
        ("Лейтенант Серебрякова", "Лейтенанта Серебряковой", "Лейтенанта Серебрякову"),
        ("Обер-лейтенант Вайс", "Обер-лейтенанта Вайса", "Обер-лейтенанта Вайса"),
        ("Капитан Волков", "Капитана Волкова", "Капитана Волкова"),
        ("Капитан Орлова", "Капитана Орловой", "Капитана Орлову"),
        ("Сержант Марина", "Сержанта Марины", "Сержанта Марину"),
        ("Командир егерей", "Командира егерей", "Командира егерей"),
        ("Главный склад", "Главного склада", "Главный склад"),
        ("Гром", "Грома", "Грома"),
    ],
)
def test_a_name_declines_with_the_rank_that_is_written_into_it(name, genitive, accusative):
    assert forms_of(fighter(name))[1:4:2] == (genitive, accusative)


def test_a_rank_is_not_said_twice():
    assert introduction(fighter("Лейтенант Вайс", rank="капитан"))[0] == "Лейтенант Вайс"


def test_a_machine_is_inanimate_unless_its_name_is_a_creatures():
    names = ("Тяжёлый пулемёт", "Зенитка", "Страж")
    accusatives = [forms_of(machine(name))[3] for name in names]
    assert accusatives == ["Тяжёлый пулемёт", "Зенитку", "Стража"]
