"""Logs, checks, exports, imports and privacy."""

from bot.chat.slash import slash
from bot.table.base import access
from bot.table.campaign import characters
from bot.table.party_import import importing
from bot.table.privacy import personal_data
from bot.table.records import campaign_export, campaign_import, character_files, history, logs, pending_fights

COMMANDS = {
    "": [slash("privacy", personal_data.explain)],
    "campaign": [
        slash("export", campaign_export.export_named, campaign=access.of_server),
        slash("import", campaign_import.import_campaign),
    ],
    "character": [
        slash("export", character_files.export, name=characters.own_names),
        slash("import", importing.import_character),
    ],
    "fight": [
        slash("log", logs.log, fight=history.fights),
        slash("verify", logs.verify, fight=history.fights),
        slash("restore", pending_fights.restore, fight=pending_fights.waiting_fights),
    ],
}
