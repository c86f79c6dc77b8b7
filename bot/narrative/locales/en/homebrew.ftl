### A campaign's catalogue.

## Refusals

catalog-bad-entry = { $key } ({ $kind }): { $problem }
catalog-twice = “{ $name }” is given twice.
catalog-full = A campaign holds at most { $limit } entries of its own.
catalog-entry-long = its fields are too long; the limit is { $limit } characters.
catalog-unknown-kind = This game has no kind of entry called “{ $name }”. It has: { $known }.
catalog-bad-key = a key is up to { $limit } letters and digits, with underscores between words.
catalog-name-taken = **name**: “{ $name }” already belongs to the entry { $other }.
catalog-bad-line = Line { $line } cannot be read: “{ $text }”. Write one `field = value` a line, and close every bracket.
catalog-by-file = This entry is too long for the form. Use `/catalog export`, change the file, and `/catalog import` it.
catalog-not-saved = Nothing was saved. Here is what you typed, to copy into the form:
catalog-shipped = { $name } comes with the game and has not been changed, so there is nothing to remove.
catalog-needed = { $name } cannot be removed while another entry needs it. That one would become: { $problem }
catalog-breaks = Nothing is saved: this change would leave { $count ->
        [one] a character
       *[other] { $count } characters
    } unplayable: { $names }. { $problem } Change them first with `/gm set`, or choose other numbers.
catalog-file-empty = The file holds no entries.

## Answers

catalog-heading = **Catalogue: { $kind }**
catalog-entry = **{ $name }** ({ $key }) · { $origin ->
        [author] the author's numbers
        [assumed] assumed numbers
        [ours] optional, not the author's
       *[campaign] this campaign's own
    }
catalog-hint = -# `/catalog show` gives an entry's numbers.
catalog-dialog = Catalogue: { $kind }
catalog-box-en = Name in English
catalog-box-ru = Name in Russian (one of the two will do)
catalog-box-fields = One “field = value” a line
catalog-saved = Saved. Rounds already opened and fighters already made stay as they are.
catalog-imported = Entries read from the file: { $count }.
catalog-removed = { $name } is removed from the catalogue.
catalog-restored = { $name } is back as it comes with the game.
catalog-exported = { $own ->
        [1] This campaign's own entries.
       *[0] This campaign has no entries of its own, so here are the game's to start from.
    } `/catalog import` reads the file back.
catalog-audit = Changed the catalogue
catalog-change = { $name } ({ $kind }): { $before } → { $after }
catalog-change-more = and { $count } more

## Commands

command-catalog = The campaign's catalogue: gear, spells and enemies
command-catalog-list = List the catalogue's entries
command-catalog-show = Show an entry's numbers
command-catalog-add = GM: add an entry by form
command-catalog-edit = GM: change an entry by form
command-catalog-remove = GM: remove an entry, or restore one that comes with the game
command-catalog-import = GM: add or change entries from a file
command-catalog-export = GM: get the campaign's entries as a file
option-catalog-import-file = A TOML or JSON file
option-catalog-list-kind = The kind of entry
option-catalog-show-kind = The kind of entry
option-catalog-add-kind = The kind of entry
option-catalog-edit-kind = The kind of entry
option-catalog-remove-kind = The kind of entry
option-catalog-show-entry = The entry's name
option-catalog-edit-entry = The entry's name
option-catalog-remove-entry = The entry's name

## Warnings about an entry that was saved

doubt = ⚠️ **{ $name }** ({ $kind }): { $problem }
doubt-more = ⚠️ There are more warnings. Saving an entry alone shows its own.

## The rules' own numbers

no-presets = This game has no presets.
unknown-preset = There is no preset “{ $name }”. There are: { $known }.
catalog-no-such-rule = The rules have no such number or table. They have: { $known }.
