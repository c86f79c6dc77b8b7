"""Logs, checks, exports, imports and privacy."""

from bot.chat.slash import slash
from bot.table import campaigns, characters
from bot.table.records import campaign_export, campaign_import, character_files, history, logs, parking, privacy

COMMANDS = {
    "": [slash("privacy", privacy.explain)],
    "campaign": [
        slash("export", campaign_export.export_named, campaign=campaigns.of_server),
        slash("import", campaign_import.bring),
    ],
    "character": [
        slash("export", character_files.export, name=characters.own_names),
        slash("import", character_files.bring),
    ],
    "fight": [
        slash("log", logs.log, fight=history.fights),
        slash("verify", logs.verify, fight=history.fights),
        slash("restore", parking.restore, fight=parking.waiting_fights),
    ],
}
