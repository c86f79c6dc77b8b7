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
help-player-partial =
    ### Playing
    Everyone gives an order in secret. When the last one is in, I play the round and tell the story in the channel.
    1. `/character create`, then `/fight join`.
    2. Each round I DM you. Answer with your order{ $form ->
        [1] , or tap **Order form**.
       *[0] {"."}
    }
    3. I read your order back. Send another to replace it, or “cancel” to withdraw it.
    `/rules` explains the game, `/fight status` shows the fight, `/leave` takes you out of one, and `/language` sets my language with you.{ $opponent ->
        [1] {" "}`/practice` teaches the game in a private duel.
       *[0] {""}
    }{ $odds ->
        [1] {" "}`/odds` gives your chances.
       *[0] {""}
    }
help-gm-partial =
    ### Running a game
    `/campaign create` once in a channel, then `/fight open` and `/fight begin`. `/campaign settings` has deadlines and review.
    `/gm resolve` plays the round without the silent. `/gm rerun` corrects the last round with the same dice, and `/gm undo` takes it back.{ $enemies ->
        [1] {" "}`/gm npc` adds enemies; order them all in one DM to me.
       *[0] {""}
    }{ $homebrew ->
        [1] {" "}`/catalog` holds your own content.
       *[0] {""}
    }
