### A campaign's catalogue.

## Refusals

catalog-bad-entry = { $key } ({ $kind }): { $problem }
catalog-twice = “{ $name }” is given twice.
catalog-full = A campaign holds at most { $limit } entries of its own.
catalog-entry-long = its fields are too long; the limit is { $limit } characters.
catalog-unknown-kind = This game has no kind of entry called “{ $name }”. It has: { $known }.
catalog-bad-key = a key is up to { $limit } letters and digits, with underscores between words.
catalog-name-taken = **name**: “{ $name }” already belongs to the entry { $other }.
