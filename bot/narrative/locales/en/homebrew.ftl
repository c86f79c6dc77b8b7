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
catalog-title =
    {"###"} { $name }
    -# { $kind } · { $origin }
catalog-fields = -# For `/catalog edit` ({ $key }):
catalog-entry = **{ $name }** ({ $key }) · { catalog-origin }
catalog-origin = { $origin ->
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
catalog-rules-fixed = Entries of the kind “{ $kind }” are the game's own rules, so none can be added. Change one with `/catalog edit`.
catalog-rule-saved = Saved. It applies from the next round to open; rounds already opened keep their numbers.
catalog-of-preset = { $name } comes from the preset “{ $preset }”, so there is nothing to remove. Change it with `/catalog edit`, or choose another preset in `/campaign settings`.
catalog-restored-to-preset = { $name } is back as the preset “{ $preset }” has it.
catalog-exported-preset = The preset's entries are in the file too, so it plays alike in any campaign.
catalog-box-rows = One “up to N = result” a line, then “above”
catalog-bad-row = Line { $line } cannot be read: “{ $text }”. Write one `up to 3 = result` a line, and last of all `above = result`.
catalog-no-last-row = The table does not say what a total above { $upto } gives. End it with `above = result`.
option-preset = A ready set of the rules' numbers. The campaign's own entries lie over it
setting-preset = Numbers: { $preset }
setting-preset-edited = Numbers: { $preset }; the campaign has its own { $names }
preset-under-own = The campaign's own entries stay over the preset: { $names }. `/catalog remove` gives one back to it.
rules-changed = ⚖️ **The GM has changed the rules.**
rules-changed-when = -# This applies from the next round to open. A round that is already open keeps its numbers.
rules-next-round = -# The catalogue has changed since this round opened. The page gives the numbers of the next round; this one keeps its own.
rules-differ = -# Your fights have different numbers, so these are the game's own. Use `/rules` in a fight's channel to see that fight's.

## Words of the form. An attribute is another way to type one

entry-row-upto = up to
    .b = upto
entry-row-above = above
    .b = else
entry-switch-true = true
    .b = yes
entry-switch-false = false
    .b = no

## What a change does

effect-heading = **What this changes**, before → after, by the exact odds:
effect-exchange = *{ $title }*
effect-figure = • { $name }: { $before } → **{ $after }**
effect-none = None of the standard exchanges changes.
effect-warning = ⚠️ { $problem }
effect-doubt = ⚠️ **{ $names }**{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }: { $problem }
effect-unchecked = -# With these numbers, not every effect could be worked out in time.
