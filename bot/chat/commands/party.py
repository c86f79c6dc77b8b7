"""The party between fights."""

from bot.chat.slash import slash
from bot.narrative.voice import LANGUAGES
from bot.table.gm import refit
from bot.table.party_import import blanks, importing

COMMANDS = {
    "party": [
        slash("import", importing.import_party),
        slash("refit", refit.preview),
        slash("template", blanks.template, language={language: f"language-{language}" for language in LANGUAGES}),
    ],
}
