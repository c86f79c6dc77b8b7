"""However a party is written, it is read as the clean file is, or the cell at fault is named."""

import csv
import io
import json
import zipfile
from datetime import datetime

import pytest
from openpyxl import Workbook, load_workbook

from bot.cli.main import execute
from bot.narrative.voice import LANGUAGES, Voice
from bot.table.base.posts import File
from bot.table.party_import import blanks, workbook
from bot.table.party_import.cells import MAX_PARTY
from bot.table.party_import.headings import Headings
from bot.table.party_import.reading import read_file
from rules.games import GAMES
from rules.notes import Refusal

FAIRY, AERIAL = GAMES["fairy-crisis"], GAMES["aerial"]
ROWS = [
    ["Имя", "Звание", "Мощь", "Удача", "КПД", "Снаряжение"],
    ["Анна", "сержант", "B+", 60, 0.9, "Нож, Граната x2"],
    ["Борис", "рядовой", 120, "C", 1, "Меч"],
]


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_xlsx(*sheets, merged=()):
    book = Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Лист{number + 1}") if number else book.active
        for row in rows:
            sheet.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def edited(data, old, new):
    """A workbook with something in its first worksheet that openpyxl would not write."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as archive:
        assert old in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(old, new) if "sheet1" in name else source.read(name))
    return result.getvalue()


def read(data, name="party.csv", game=FAIRY):
    return read_file(File(name, data.encode() if isinstance(data, str) else data), game, game.catalog)


def meaning(party):
    assert party.problems == []
    return [(each.name, each.personal, each.sheet) for each in party.recruits]


def words(notes):
    return "\n".join(map(Voice("en", game=FAIRY).plain, notes))


def test_the_clean_file():
    (_, personal, anna), (_, _, boris) = meaning(read(as_csv(ROWS)))
    assert personal == {"rank": "сержант"}
    assert (anna["might"], anna["luck"], anna["efficiency"], boris["might"], boris["luck"]) == (75, 60, 0.9, 120, 20)
    assert [(each["key"], each.get("count")) for each in anna["items"]] == [("knife", None), ("grenade", 2)]


TURNED = list(map(list, zip(*ROWS, strict=True)))
FORMULA = as_xlsx([ROWS[0], ROWS[1], ["Борис", "рядовой", "=100+20", "C", 1, "Меч"]])
TABLES = {
    "semicolons and decimal commas": as_csv(ROWS, ";").replace("0.9", "0,9"),
    "tabs in UTF-16": as_csv(ROWS, "\t").encode("utf-16"),
    "cp1251": as_csv(ROWS).encode("cp1251"),
    "a BOM": as_csv(ROWS).encode("utf-8-sig"),
    "a title and gaps": as_csv([["Отряд; осень"], [], *(["", *row[:2], "", *row[2:]] for row in ROWS), ["", ""]]),
    "Cyrillic grades": as_csv(ROWS).replace("B+", "в +").replace(",C,", ",С,"),
    "grades with numbers": as_csv(ROWS).replace("B+", "B+ (75)"),
    "floats and percents": as_csv(ROWS).replace("120", "120.0").replace("0.9", "90%"),
    "English": as_csv([["NAME", "Rank", "Might (grade)", "luck:", "Efficiency", "Gear"], *ROWS[1:]]),
    "columns": as_csv(TURNED),
    "columns under an empty corner": as_csv([["Отряд"], ["", "Анна", "Борис"], *TURNED[1:]]),
    "the header again": as_csv([*ROWS[:2], ROWS[0], ROWS[2]]),
    "a workbook": as_xlsx(ROWS),
    "numbers as text": as_xlsx([list(map(str, row)) for row in TURNED]),
    "a formula's value": edited(FORMULA, b"</f><v", b"</f><v>119.99999999999999</v><x"),
    "a character a worksheet": as_xlsx(ROWS[:2], [ROWS[0], ROWS[2]]),
    "gear on another worksheet": as_xlsx([row[:5] for row in ROWS], [[row[0], row[5]] for row in ROWS]),
    "a million rows claimed": edited(as_xlsx(ROWS), b"A1:F3", b"A1:XFD1048576"),
    "merged cells": as_xlsx(
        [
            ["Отряд"],
            ["Имя", "Звание", "Характеристики"],
            [None, None, *ROWS[0][2:]],
            [*ROWS[1][:5], "Нож"],
            [*([None] * 5), "Граната x2"],
            ROWS[2],
        ],
        merged=["A1:F1", "A2:A3", "B2:B3", "C2:E2", "A4:A5", "C4:C5"],
    ),
}
PASTES = {
    "plain": "Имя: Анна\nЗвание: сержант\nМощь: В+\nУдача: 60\nКПД: 0,9\nСнаряжение: Нож, Граната x2\n\n"
    "Имя: Борис\nЗвание: рядовой\nМощь: 120\nУдача: С\nКПД: 1\nСнаряжение: Меч",
    "BBCode": "[center][b]Анна[/b][/center]\n[img]a.png[/img]\n[b]Звание:[/b] сержант\n[u]Характеристики[/u]\n"
    "[color=#f00]Мощь[/color] — B+\nУдача 60\nКПД = 0.9\n[b]Снаряжение:[/b]\n[list]\n[*]Нож\n[*]Граната (2)\n[/list]\n"
    '[spoiler="Борис"]\nЗвание: рядовой\nМощь: 120\nУдача: C\nСнаряжение: [list][*]Меч[/list][/spoiler]',
    "Markdown": "## Анна\n- **Rank**: сержант\n- **Might:** B+, Luck: 60; Efficiency: 0.9\n- Gear:\n  - Knife\n"
    "  - 2 x Grenade\n## Борис\n> 1. Rank: рядовой\n> 2. Might: `120`\n> 3. Luck: C\n> 4. Gear: Sword.",
    "the name second": "Звание: сержант\nИмя:\nАнна\nМощь: B+\nУдача: 60\nКПД: 0,9\nСнаряжение: Нож; Граната ×2\n"
    "Звание: рядовой\nИмя: Борис\nМощь: 120\nУдача: C\nСнаряжение: Меч",
    "a line each": "Имя: Анна, Звание: сержант, Мощь: B+, Удача: 60, КПД: 0,9, Снаряжение: Нож, Граната x2\n"
    "Имя: Борис, Звание: рядовой, Мощь: 120, Удача: C, Снаряжение: Меч",
    "a copied range": as_csv(ROWS, "\t"),
    "a Markdown table": "\n".join(f"| {' | '.join(map(str, row))} |" for row in [ROWS[0], ["---"] * 6, *ROWS[1:]]),
    "a BBCode table": "".join(f"[tr]{''.join(f'[td]{cell}[/td]' for cell in row)}[/tr]" for row in ROWS),
}


@pytest.mark.parametrize("way", [*TABLES, *PASTES])
def test_it_is_read_as_the_clean_file(way):
    party = read(TABLES[way]) if way in TABLES else read(PASTES[way], "party.txt")
    assert meaning(party) == meaning(read(as_csv(ROWS)))
    assert party.left_out == []


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        ("Отряд\n\nИмя;Удача;Мощь\nАнна;1;Б+", "C4 — might: “Б+” is neither"),
        ("Имя,Анна,Борис\nМощь,5,-5", "C2 — might"),
        ("Имя,Мощь\nАнна,7.5", "B2"),
        ('Имя,Мощь\nАнна,"1,000"', "B2 — “1,000” may be thousands"),
        ("Имя,Мощь\n,5\nАнна,5", "B2 — this belongs to a character with no name"),
        ("Имя,Мощь\nАнна,5\nанна,6", "A3 — анна is already at A2"),
        ("Имя,Мощь,Might\nАнна,5,6", "C2"),
        ("Имя,Оружие,Броня\nАнна,Нож,Латы", "C2"),
        ("Имя,Пол\nАнна,эльф", "B2"),
        (f"Имя,Звание\nАнна,{'о' * 99}", "B2"),
        ('Имя,Игрок\nАнна,"1,23457E+17"', "B2 — the spreadsheet has rounded"),
        (FORMULA, "C3 — the formula has no saved value"),
        (as_xlsx([["Имя", "Мощь"], ["Анна", "#REF!"]]), "B2 — the formula gives #REF!"),
        (as_xlsx(ROWS, [["Имя", "Мощь"], ["Вера", datetime(2024, 6, 2)]]), "Лист2!B2"),  # noqa: DTZ001
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "xlsx",
)
def test_an_error_names_its_cell(data, problem):
    assert problem in words(read(data).problems)


def test_whatever_is_not_read_is_reported():
    party = read(as_xlsx([["Имя", "Рост", "Мощь"], ["Анна", 170, 5, "?"], ["Итого", None, 5]], [["Список дел"]]))
    assert [each.name for each in party.recruits] == ["Анна"]
    assert all(each in words(party.left_out) for each in ("B1, “Рост”", "D2", "A3, “Итого”", "“Лист2”"))
    pasted = read("Всем привет!\nИмя: Анна\nРост: 170\nБиография:\nРодилась.\nДевиз: вперёд", "party.txt")
    assert words(pasted.left_out).count("line") == 2
    assert pasted.recruits[0].personal == {"notes": "Родилась.\nДевиз: вперёд"}


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (lambda: "Имя,КПД,Мощь\nАнна,0,9,50", "party-at"),
        (lambda: "Имя\n" + "Анна\n" * (MAX_PARTY + 1), "party-too-many"),
        (lambda: "", "party-nobody"),
        (lambda: as_xlsx(ROWS)[:900], "party-not-a-workbook"),
        (
            lambda: edited(as_xlsx(ROWS), b"<sheetData>", b"<sheetData>" + b" " * workbook.MAX_UNZIPPED),
            "party-too-large",
        ),
        (lambda: edited(as_xlsx(ROWS, merged=["H1:I1"]), b"H1:I1", b"H1:XFD1048576"), "party-too-large"),
        (lambda: edited(as_xlsx(ROWS), b'r="F3"', b'r="F1000000"'), "party-too-wide"),
    ],
)
def test_a_file_is_refused_before_it_is_built(data, key, monkeypatch):
    monkeypatch.setattr(workbook, "load_workbook", None)
    with pytest.raises(Refusal) as refusal:
        read(data())
    assert refusal.value.note.key == key


def test_an_orb_is_named_or_numbered():
    text = "Имя;Сфера;Пр;По;Заклинания\nА;Учебная сфера;;7;\nБ;3/8;;;Штык\nВ;Тип 97;4;9;полёт, щит"
    orbs = [sheet["orb"] for _, _, sheet in meaning(read(text, game=AERIAL))]
    assert [(each["throughput"], each["ceiling"], len(each["spells"])) for each in orbs] == [
        (2, 7, 3),
        (3, 8, 4),
        (4, 9, 2),
    ]
    assert "B2" in words(read("Имя;Сфера\nА;Тип 97", game=AERIAL).problems)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", [AERIAL, FAIRY], ids=lambda game: game.key)
def test_every_heading_of_a_blank_is_read_back(game, language):
    titles = blanks.titles_of(Headings(game, game.catalog), Voice(language, game=game))
    book, data = load_workbook(io.BytesIO(blanks.blank_workbook(titles))), io.BytesIO()
    book.active["A2"] = "Anna"
    book.save(data)
    party = read(data.getvalue(), game=game)
    assert (meaning(party), party.left_out) == ([("Anna", {}, game.new_sheet(None, game.catalog))], [])


def test_the_command_line_checks_a_file(tmp_path, capsys):
    path = tmp_path / "party.csv"
    path.write_text(as_csv(ROWS), "utf-8")
    assert execute(["party", str(path), "--system", "fairy-crisis", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["characters"][0]["sheet"]["might"] == 75
    path.write_text("Name,Ceiling\nAnna,900", "utf-8")
    assert execute(["party", str(path)]) == 2
    assert "B2" in capsys.readouterr().out
