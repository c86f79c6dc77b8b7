"""The catalogue."""

from bot.chat.slash import slash
from bot.table.homebrew import browsing, editing, transfer

COMMANDS = {
    "catalog": [
        slash("list", browsing.listing, kind=browsing.kinds),
        slash("show", browsing.show, kind=browsing.kinds, entry=browsing.entries),
        slash("add", editing.add, kind=browsing.kinds),
        slash("edit", editing.edit, kind=browsing.kinds, entry=browsing.entries),
        slash("remove", editing.remove, kind=browsing.kinds, entry=browsing.own_entries),
        slash("import", transfer.import_file),
        slash("export", transfer.export_file),
    ],
}
