"""Characters' profiles, honours and records, and the campaign's journal."""

from bot.chat.slash import slash
from bot.table.campaign import characters
from bot.table.careers import journal, profile

COMMANDS = {
    "campaign": [slash("journal", journal.journal)],
    "character": [
        slash("profile", profile.edit, name=characters.own_names),
        slash("portrait", profile.portrait, name=characters.own_names),
        slash("rename", profile.rename, name=profile.renamable),
        slash("promote", profile.promote, name=characters.all_names),
        slash("award", profile.award, name=characters.all_names),
    ],
}
