"""/party template: a table to fill in."""

import io

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from bot.narrative.voice import Voice
from bot.table.base import access
from bot.table.base.caller import language_of
from bot.table.base.posts import File, Post, lines
from bot.table.base.transaction import Call
from bot.table.party_import.cells import MAX_PARTY
from bot.table.party_import.headings import PERSONAL, Headings
from rules.catalog import label
from rules.games import GAMES

_NARROWEST = 12


def template(call: Call, language: str | None) -> Post:
    campaign = access.here(call)
    game, catalog, voice = GAMES[campaign.system], access.catalog_of(campaign), call.voice
    headings = Headings(game, catalog)
    titles = titles_of(headings, Voice(language_of(language or voice.language), game=game))
    known = tuple(label(*each) for each in catalog.get(game.template_kind, {}).items())
    file = File(f"party-{game.key}.xlsx", call.in_thread(blank_workbook, titles))
    return Post(lines(voice("party-template"), voice("party-templates", known=known) if known else ""), files=(file,))


def titles_of(headings: Headings, voice: Voice) -> list[str]:
    *first, awards, notes = PERSONAL
    words = (voice.label(f"entry-field-{key}") for key in ("name", *first, *headings.form.blank, awards, notes))
    return [word[0].upper() + word[1:].replace("_", " ") for word in words]


def blank_workbook(titles: list[str]) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.freeze_panes = "B2"
    for column, title in enumerate(titles, 1):
        sheet.cell(1, column, title).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(column)].width = max(_NARROWEST, len(title) + 3)
        for row in range(2, MAX_PARTY + 2):
            # As text, a user's id keeps its digits and 2/6 does not become a date.
            sheet.cell(row, column).number_format = "@"
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
