### /help: two pages of a phone screen each. A line is left out if the game lacks what it speaks of.

help-playing =
    {"###"} Playing
    Everyone gives an order in secret. When the last one is in, I play the round and tell its story.
    1. `/character create`, then **Join** under the GM's call to arms.
    2. Each round I DM you. Answer in your own words{ $form ->
        [1] , or tap **Order form**.
       *[0] {"."}
    }
    3. I read it back. Another order replaces it; “cancel” withdraws it.
help-orders = Speech goes in quotes. Start a line with `radio:` for your side, or `GM:` for the GM alone. In a long post, put the order after “Order:”.
help-learn = {""}**Learn**
help-practice = `/practice` a private duel with tips
help-rules = `/rules` the game
help-odds = `/odds` an order's chances
help-between = {""}**Between fights**
help-sheet = `/character sheet` your record
help-portrait = `/character portrait` a picture
help-heal = `/party heal` a comrade
help-journal = `/campaign journal` the story so far
help-time = {""}**Your time**
help-waiting = `/waiting` what waits for you
help-away = `/away` a stand-in
help-quiet = `/quiet` quiet hours
help-more = -# Also `/fight status`, `/whisper`, `/roll`, `/leave` and `/language`.
button-help-gm = Running a game

help-running =
    {"###"} Running a game
    1. `/campaign create`, once in a channel.
    2. Players make characters, or `/party import` takes them from a spreadsheet or a forum.
    3. { $missions ->
        [1] `/mission launch` posts a ready-made mission's briefing.
       *[0] `/fight open` calls them to arms.
    } When they have joined, tap **Begin**.
    4. { $enemies ->
        [1] I DM you your enemies each round. Order them all in one message.
       *[0] I collect the orders and play each round.
    }
help-prepare = {""}**Prepare**
help-mission-create = `/mission create` your own mission
help-forecast = `/mission forecast` the odds
help-catalog = `/catalog add` your own content
help-settings = `/campaign settings` deadlines
help-fighting = {""}**In a fight**
help-npc = `/gm npc` more enemies
help-resolve = `/gm resolve` play without the silent
help-rerun = `/gm rerun` correct the last round
help-undo = `/gm undo` take it back
help-afterwards = {""}**Afterwards**
help-rest = `/gm time` rest and heal
help-refit = `/party refit` mend and resupply
help-award = `/character award` honours
help-log = `/fight log` the log and a replay
help-gm-more = -# A fight with no mission starts with `/fight open`; `/fight end` stops any.
button-help-player = Playing
