"""The wording files themselves."""

import re
from collections import Counter

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast, parse

from bot.narrative.voice import LANGUAGES, Voice
from rules.games import GAMES
from tests.support.aerial.fights import GAME, sky_of
from tests.support.games import SHIPPED_GAMES
from tests.support.paths import ROOT
from tests.support.wording import LOCALES

FILES = sorted(
    {(folder, "/".join(path.relative_to(folder).parts[1:])) for folder in LOCALES for path in folder.rglob("*.ftl")}
)
DOCS = ROOT / "docs"


def entries(language, file):
    folder, name = file
    return parse((folder / language / name).read_text("utf-8")).body


def page_of(game, topic, language):
    return Voice(language).lines(GAMES[game].rules_page(topic, GAMES[game].catalog))


def keys(language, name):
    return [entry.id.name for entry in entries(language, name) if isinstance(entry, ast.Message)]


@pytest.mark.parametrize("name", FILES, ids=lambda file: f"{file[0].parent.name}/{file[1]}")
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_file_parses_without_junk(language, name):
    assert [entry.content for entry in entries(language, name) if isinstance(entry, ast.Junk)] == []


@pytest.mark.parametrize("name", FILES, ids=lambda file: f"{file[0].parent.name}/{file[1]}")
def test_both_languages_hold_the_same_keys(name):
    assert set(keys("en", name)) == set(keys("ru", name))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_defined_twice(language):
    # A shipped game rewords only the defaults. The other shared words must be the same with or without a game.
    shared = [file for file in FILES if file[0] == LOCALES[0]]
    fixed = [file for file in shared if file[1] != "defaults.ftl"]
    for files in (shared, *(fixed + [file for file in FILES if file[0] == folder] for folder in LOCALES[1:])):
        counts = Counter(key for file in files for key in keys(language, file))
        assert [key for key, count in counts.items() if count > 1] == []


def test_the_shared_wording_holds_no_games_keys():
    shared = [key for file in FILES if file[0] == LOCALES[0] for key in keys("en", file)]
    assert [key for key in shared if re.search(r"aerial|fairy|\bfc-", key)] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "topic"), [(key, topic) for key, game in GAMES.items() for topic in game.topics])
def test_a_rules_page_fits_one_message_on_a_phone(game, topic, language):
    voice = Voice(language)
    title, page = voice(f"{game}-topic-{topic}"), page_of(game, topic, language)
    assert len(title) <= 25
    assert page.startswith(f"### {title}\n")
    assert len(page) < 1900
    assert "|" not in page


@pytest.mark.parametrize(("language", "suffix"), [("en", ".md"), ("ru", ".ru.md")])
@pytest.mark.parametrize("game", SHIPPED_GAMES)
def test_the_manual_holds_every_line_of_the_rules_pages(game, language, suffix):
    manual = " ".join(re.sub(r"(?m)^>", "", (DOCS / f"{game}{suffix}").read_text("utf-8")).split())
    for topic in GAMES[game].topics:
        for line in page_of(game, topic, language).splitlines()[1:]:
            assert line.removeprefix("> ") in manual


@pytest.mark.parametrize("game", SHIPPED_GAMES)
def test_both_languages_list_as_many_rulings(game):
    for topic in GAMES[game].topics:
        english, russian = (page_of(game, topic, language) for language in LANGUAGES)
        assert english.count("\n> - ") == russian.count("\n> - ") > 0


@pytest.mark.parametrize(("language", "names"), [("en", ("Anna", "Hans")), ("ru", ("Анна", "Ганс"))])
def test_the_orders_that_the_rules_show_can_be_typed(language, names):
    sky = sky_of(*names)
    examples = re.findall(r"`(.*?)`", page_of("aerial", "orders", language) + page_of("aerial", "manoeuvres", language))
    orders = [example.replace("X", "2") for example in examples if ":" not in example]
    assert len(orders) >= 8
    for text in orders:
        assert GAME.is_legal(GAME.parse(text, sky, names[0]), sky, names[0]), text
    deed, aside = (f"{example.partition(':')[0]}: 123" for example in examples if ":" in example)
    order = GAME.parse(f"{orders[0]}\n{deed}\n{aside}", sky, names[0])
    assert (order.free_actions, order.asides) == (("123",), ("123",))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_large_number_is_plain_digits(language):
    assert Voice(language)("mention-user", user=1585983820014813184) == "<@1585983820014813184>"
    assert "<#1585983820014813184>" in Voice(language)("character-busy", name="Anna", channel=1585983820014813184)


def test_a_text_of_any_length_is_said_whole_even_inside_a_variant():
    names = tuple(f"Jaeger_{number}" for number in range(2000))
    listed = ", ".join(names).replace("_", "\\_")
    assert Voice("en")("which-character", names=names) == f"Which character do you mean? Name one of: {listed}."
    assert Voice("en")("bullet", text="*" * 5000) == "• " + "\\*" * 5000


def test_fluent_is_left_as_it_is_for_the_rest_of_the_process():
    other = FluentBundle(["en"], use_isolating=False)
    other.add_resource(FluentResource("said = Just { $what }"))
    pattern = other.get_message("said").value
    assert other.format_pattern(pattern, {"what": 12345}) == ("Just 12,345", [])
    assert other.format_pattern(pattern, {"what": "x" * 5000})[1] != []
