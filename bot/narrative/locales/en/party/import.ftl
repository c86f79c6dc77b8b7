### Bringing in a party.

command-party = The party between fights
command-party-import = Bring in characters from a spreadsheet, or paste their sheets from a forum
option-party-import-file = A CSV, xlsx or text file. Leave it out to paste the sheets
command-party-template = Get a blank spreadsheet for this campaign's characters
option-party-template-language = The language of its headings
cli-help-party = Show how a party's spreadsheet or sheets are read.
cli-help-party-file = A CSV, xlsx or text file.

party-template = Give each character a row, and send the file back with `/party import`. Only the name is required. Part a list with commas.
party-templates = -# To start from: { $known }.
party-dialog = Character sheets
party-box = One sheet or several, a field a line
party-box-more = More, if they did not fit

party-read = ### Characters read: { $count }
party-name = **{ $name }**
party-personal = { $field ->
        [player] Player
        [gender] Gender
        [rank] Rank
        [short_name] Short name
        [awards] Awards
       *[notes] Notes
    }: { $value }
party-value = { $field }: { $value }
party-written = -# { $fields_count ->
        [0] No numbers were given, so these are a new character's.
       *[other] Read as { $fields }. The rest is by default.
    }
party-replaces = ♻️ **Replaces** the character of this name that <@{ $owner }> plays:
party-replaces-same = ♻️ **Replaces** the character of this name that <@{ $owner }> plays. The numbers stay the same.
party-left-out = ⚠️ **Left out**
party-problems = ❌ **Nothing was saved**
party-more = …and { $count } more.
party-at = **{ $place }** — { $cause }
party-line = line { $line }
party-mend-file = Mend the file and send it again.
party-unsaved = **Nothing is saved yet.** New: { $new }. Replaced: { $replaced }. The buttons work for { $minutes } minutes.
button-party-save = Save all
button-party-edit = Edit the text
button-party-drop = Cancel
party-dropped = Cancelled. Nothing was saved.
party-saved = ✅ Saved: { $names }.
party-all-yours = The new ones are yours until you hand them over with `/character give`.
party-offered = Their players can claim them with the buttons in the channel. You can also use `/character give`.
party-gms-told = The GMs can see what came in.
audit-party-replaced = Replaced a character's sheet from a file: { $name }.

party-offer = 🎭 **The party is here.** Tap your character to take them.
party-offer-line = **{ $name }** — { $player }
party-asks = <@{ $user }> asks to play **{ $name }**. <@{ $holder }>, is that right?
party-asked = The GM has been asked to hand the character over.
button-party-grant = Hand over
party-claimed = **{ $name }** is already played by <@{ $owner }>.
party-meant-for = **{ $name }** is meant for <@{ $user }>.

party-unknown-field = { $place }, “{ $text }”: this game has no such field.
party-no-heading = { $place }, “{ $text }” and the cells in line with it: they have no heading.
party-not-a-character = { $place }, “{ $text }”: it does not look like a character. If it is one, fill in any field.
party-not-a-field = { $place }, “{ $text }”: it is no field.
party-before-header = { $place }, “{ $text }” and the other cells before the headings.
party-sheet-unread = The worksheet “{ $title }”: it has no heading for names.
party-sheet-hidden = The worksheet “{ $title }”: it is hidden.
party-players-ignored = The players: only a GM hands characters out, so these will all be yours.

party-nobody = No character was found. A table needs the heading “Name”, and a pasted sheet a line such as “Name: Anna”. `/party template` gives a blank table.
party-no-name = this belongs to a character with no name.
party-name-twice = { $name } is already at { $other }.
party-field-twice = **{ $field }** was already given another value than “{ $text }”.
party-in-fight = { $name } is in an unfinished fight, and cannot be replaced until it ends.
party-row-long = the row has more cells than there are headings. Put quotes around a value that has a comma in it.
party-bad-csv = The table cannot be read at line { $line }. Look for an unclosed quote.
party-thousands = “{ $text }” may be thousands or a fraction. Write it with no point or comma.
party-formula-unsaved = the formula has no saved value. Open the file in a spreadsheet and save it again.
party-formula-failed = the formula gives { $text }.
party-cell-is-date = the spreadsheet has made a date or a time of it. Format the cell as text, and type it again.
party-digits-lost = the spreadsheet has rounded this long number. Format the cell as text, and type it again.
party-not-a-workbook = This is no xlsx workbook that can be opened. Save it as xlsx or CSV, with no password.
party-too-many = At most { $limit } characters can be brought in at once.
party-too-wide = A party's table may have at most { $rows } rows and { $columns } columns, and this has something beyond them.
party-too-large = The workbook is too large: the limits are { $megabytes } MB unpacked, { $pieces } cells and styles, and { $sheets } worksheets. Copy the party to a new file.
party-one-name = The file has { $count } characters, so one name will not do. Leave the name out.
party-expired = This preview has expired, or has been used or replaced. Run `/party import` again.
party-changed = Nothing was saved: the campaign's character { $name } has changed since the preview. Run `/party import` again.
party-catalog-changed = Nothing was saved: the catalogue has changed since the preview. Run `/party import` again.

## Words that are read and never shown. Attributes are other ways to write them.

party-corner = stat
    .b = stats
    .c = field
    .d = attribute
party-section = stats
    .b = attributes
    .c = character sheet
    .d = sheet
party-total = total
    .b = average
    .c = sum
party-none = none
    .b = no
