### Games as packages: one that is unavailable, and the parts that one may leave out.

game-unavailable = The game “{ $name }” is not available on this bot right now. Nothing is lost: its campaigns are kept, and go on once whoever hosts the bot brings it back.
paused-without-game = ⏸️ The fight is paused. When the game is back, the GM can go on with `/gm resume`.

## For the host

game-disabled = The game “{ $name }” is disabled. { $cause }
game-load-failed = It could not be loaded: { $cause }
game-key-taken = Both { $first } and { $second } register the key “{ $key }”.
game-wording-missing = Its wording lacks: { $keys }.
game-wording-unreadable = These lines of its wording are not valid Fluent: { $places }
game-name-long = Its name, { $key }, must be from 1 to { $limit } characters long.
game-storyteller-lacks = Its storyteller lacks: { $names }.
doctor-game-absent = Campaigns that are kept, but wait for the game “{ $name }”: { $count }.

## What a game leaves out

no-form = This game has no order form. Type your order here.
no-fields = This game has no numbers that a GM can set.
no-treatment = In this game a GM cannot wound, heal, revive or repair.
no-pins = This game has no dice that a GM can pin.
no-odds = This game does not work out odds.
no-homebrew = This game has no catalogue.
no-enemies = This game has no ready-made enemies. Make a character with `/character create` and join the other side.
no-pictures = This game has no pictures.
no-opponent = This game has no computer opponent.
no-templates = This game has no templates. Leave that option out.
no-house-rules = This game has no house rules.
no-rules-pages = This game comes with no pages of rules. Ask your GM.

prompt-hint-typed = Type your order here.
prompt-example-typed = Type your order here, such as “{ $example }”.
report-last-words = **{ $who }**, there is time for a few last words.
