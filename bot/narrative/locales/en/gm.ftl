### The GM's table: settings, squads, deadlines, judgement, overrides and the audit.

the-gm = the GM
mention-user = <@{ $user }>
mention-role = <@&{ $role }>
moment = <t:{ $at }:f> (<t:{ $at }:R>)
was-now = { $before } → { $after }
not-a-person = That is a bot. Pick a person.
no-such-fighter = Nobody in this fight is called { $name }.
round-locked = This round's orders are locked. Wait for its report.
character-given = { $who } now belongs to <@{ $user }>.

## Settings

setting-name = **{ $name }** · { $system }
setting-language = Language: { $language }
setting-deadline = Deadline: { $deadline } · time zone: { $zone }
setting-on-timeout = On time-out: { $choice }
setting-grace = Grace after the last order: { $span }
setting-patience = A round waits for answers: { $span }
setting-enemy-numbers = Enemies' numbers: { $choice }
setting-review = The GM reviews each report: { $state }
setting-wait_for_gm = Rounds wait for the GM's new orders: { $state }
setting-pictures = Pictures: { $state }
timeout-standing = the standing order, else the fallback
timeout-fallback = always the fallback
timeout-wait = wait for the GM
numbers-all = all are shown
numbers-rough = only a rough state is shown
numbers-none = none are shown
span-days = { $count } { $count ->
        [one] day
       *[other] days
    }
span-hours = { $count } h
span-minutes = { $count } min
span-seconds = { $count } s
bad-duration = I cannot read “{ $value }” as a time. Write it like `90m`, `24h`, `2 days` or `a week`; `off` means none. A deadline may also be a time of day, like `21:00` or `9pm EST`.
duration-too-long = That is too long: the most is { $limit }.
deadline-too-short = A deadline is at least { $limit }.
bad-timezone = I don't know the time zone “{ $value }”. Pick one from the list, name a large city, or write it like `UTC+3`.
two-timezones = The deadline names one time zone, { $first }, and the option another, { $second }. Leave one of them out.
deadline-daily = every day at { $clock }
span-or-time = Do you mean { $span } more, or until { $clock }? Write `+{ $clock }` or `until { $clock }`. The deadline has not moved.
extended-by = { $span } more
extended-until = until { $clock }, { $zone }
deadline-read = -# Read as: { $by }.
game-masters = GMs: { $staff }{ $role ->
        [0] {""}
       *[other] . Holders of the role can use every GM command; DMs go only to the people named.
    }
last-gm = A campaign needs one GM to send DMs to. Add another first.
everyone-gm = If everyone is a GM, nothing is secret. Pick a narrower role.

## Squads

default-enemy-side = Enemy
your-squad = Your squad
squad-added = Added. Each round I will DM you for their orders.
squad-of-none = A count starts at 1.
squad-line = `{ $number }` { $state }{ $hidden ->
        [1] {" "}· 🫥 hidden
       *[0] {""}
    }
squad-order = • **{ $names }:** { $order }{ $source ->
        [standing] {" "}(as before)
        [bent] {" "}(⚠️ their old order is no longer legal)
        [fallback] {" "}(no orders: the fallback)
       *[new] {""}
    }
squad-hint = Order them in one DM, or with `/gm order`: “1-2: { $example }; rest: …”. { $waiting ->
        [1] The round waits for you.
       *[0] The round does not wait for you.
    }
squad-form = Or order one with the form
button-keep = Play these orders
button-squad-done = The squad is ready
squad-not-taken = 🚫 **Not taken** · { $heading }
squad-unchanged = None of that message was used, and the earlier orders stand. Write it as “1-2: …; 3: …”.
squad-whose = Whose order is “{ $words }”? Start each part with who it is for, like `1-3:`, a name or `rest:`.
squad-stray-address = “{ $words }” looks like the start of another order, but I cannot tell whose. Check the numbers, and put `;` or a new line before it.
squad-twice = { $who } has two orders in that message.
squad-out = Out of the fight: { $names }.
order-of =
    {""}**{ $who }:** { $cause }
    { $hint }
order-line = { $who }: { $order }
reinforcements = ➕ Joining the fight for **{ $side }**: { $names }.
seeds-tell = ⚠️ From now on the reports keep their seeds back, and a sharp player may guess why. With enemies' numbers veiled in `/campaign settings`, that is always so.
vanishes = 🫥 { $who } is lost from sight.

## Deadlines

board-absent = 💤 Not waited for: { $names }
clock-deadline = ⏰ Due { moment }
clock-grace = ⏱️ Everyone is in. Orders lock <t:{ $at }:R>.
clock-paused = ⏸️ Paused. Orders are still taken.
reminder = 🔔 **Time is running out** · { $heading }
prompt-if-silent = -# If you miss it: { $order }. To choose that yourself, write “standing: …”.
prompt-absent = 💤 You missed two deadlines, so rounds no longer wait for you. Give an order and they will again.
button-standing = Use if I miss a round
button-drop-standing = Drop it
standing-set =
    📌 **Standing order** · { $heading }
    { $order }
    -# { standing-use }
standing-use = { $used ->
        [1] It is played when you miss a round, if it is still legal and safe. It is not your order for this one.
       *[0] This campaign plays the fallback on a missed round, so it will not be used for now.
    }
standing-dropped = No standing order · { $heading }
standing-risky = A standing order cannot be one that needs confirming.
report-source-standing = -# No order from { $names }: their standing order was played.
report-source-fallback = -# No order from { $names }: the fallback was played.
report-source-gm = -# The GM wrote the order for { $names }.
time-is-up = ⏰ **{ $fight } · round { $round }**: time is up, with no order from { $names }. The round waits for you.
fight-stalled = ⏸️ **{ $fight } · round { $round }**: nobody has declared for two rounds, so I have paused the fight.
paused-by-silence = ⏸️ Nobody has declared for two rounds. The fight is paused until the GM resumes it.
button-resolve = Resolve it now
button-resume = Resume
paused = ⏸️ The fight is paused. Orders are still taken.
resumed = ▶️ The fight goes on.
not-paused = The fight is not paused.
deadline-moved = ⏰ This round's deadline: { $deadline }
just-resolved = Round { $round } resolved itself a moment ago, so I have left the new one open.

## Judgement and review

card = ⚖️ **{ $fight } · round { $round }**: for you to decide
card-suggested = -# Suggested: { $answer }
card-footer = { $count ->
        [1] {""}
       *[other] The buttons answer the marked one of { $count }; the menu picks another.{" "}
    }{ $blocking ->
        [1] The round waits a while, then takes the suggestion.
       *[0] The fight does not wait for this.
    }
card-done = Nothing is waiting for you.
button-all-suggested = All { $count } as suggested
preview = 👁️ **Preview · { $fight } · round { $round }.** The table has not seen this.
preview-secrets = 🔒 **With what the table will not be told:**
preview-stale = That preview is out of date. Use the latest one, or `/gm card`.
button-publish = Publish
button-retell = Edit the story
button-arithmetic = Rolls
box-story = The story
published = Posted.

## Overrides

change = { $who }, { $field }: { $before } → **{ $after }**
by-gm = ✏️ GM: { $change }
by-gm-veiled = ✏️ The GM changes { $who }.
nothing-changed = That changes nothing.
field-name = name
field-side = side
field-hidden = hidden
field-numbers = numbers shown
value-yes = yes
value-no = no
value-all = all
value-rough = rough
narration = 📜 { $text }
pin = 📌 Pinned by the GM: { $label } = { $faces }
report-pinned = -# 📌 The GM pinned dice this round.
bad-faces = “{ $value }” is not a list of faces from 1 to { $sides }. Write `none` to let the die fall by itself.
gm-order-sealed = ✅ **Sealed**
order-for-whom = Whose order is that? Name the fighter.
order-sealed = a sealed order
no-order-to-void = { $who } has no order this round.
order-voided = The order of { $who } is void.
gm-wrote-yours = ✏️ **The GM has written your order** · { $heading }
gm-voided-yours = ✏️ **The GM has voided your order** · { $heading }
order-bent = ⚠️ { $heading }: “{ $order }” no longer stands, and is now “{ $nearest }”. Change it with `/gm order`.
peek-heading = **{ $heading }**
peek-none = No order yet.
peek-logged = -# This look is recorded in the audit.
no-round-played = No round has been played in this fight yet.
character-moved-on = { $name } has since entered another fight, so this one can no longer be rewritten. Use `/gm set`.
round-undone = ⏪ **Round { $round } is taken back** and opens again with new dice. Any later orders are destroyed unread.
correction = ✏️ **Correction.** Round { $round } is played again with the same dice, and this report replaces the earlier one.
rerun-needs-correction = Say what to correct: a fighter, a field and a value, or new orders.
rerun-no-fight = With that change there would have been no round to play. Use `/gm undo` and then `/gm set`.
rerun-blocked = ✋ **Nothing has changed yet.** With that correction, an order of that round is illegal.
rerun-spoilt = **{ $who }:** “{ $order }” → “{ $nearest }”. { $cause }
button-bend = Rerun with the nearest
rerun-done = Round { $round } is played again with:
rerun-effects = { $count ->
        [0] The result is the same.
       *[other] The result differs:
    }

## The audit

audit = { $count ->
        [0] The audit is empty.
       *[other] {"**"}Audit**, newest first
    }
audit-when = -# <t:{ $at }:f> · { $user ->
        [0] a former GM
       *[other] <@{ $user }>
    }{ $round ->
        [0] {""}
       *[other] {" "}· round { $round }
    }
audit-why = Why: { $why }
button-older = Older
audit-settings = Changed the settings
audit-gms = Changed the GMs
audit-npc = Added { $names }
audit-remove = Removed { $who } from the fight
audit-set = Set { $who }: { $field }
audit-rename = Renamed a character
audit-wound = Wounded { $who }
audit-heal = Healed { $who }
audit-revive = Revived { $who }
audit-repair = Repaired the gear of { $who }
audit-order = Wrote the order of { $who }
audit-void = Voided the order of { $who }
audit-peek = Looked at the orders of { $names }
audit-pin = Pinned a die of { $who }
audit-narrate = Narrated: { $text }
audit-judge = Answered a question
audit-retell = Edited the story
audit-resolve = Resolved the round
audit-extend = Moved the deadline: { $by }
audit-pause = Paused the fight
audit-resume = Resumed the fight
audit-end = Ended the fight
audit-undo = Undid round { $round }
audit-rerun = Reran round { $round }
audit-give = Handed over { $who }
audit-character = { $deed ->
        [retire] Retired { $who }
        [grammar] Changed the grammar of { $who }
        [profile] Changed the short name or notes of { $who }
        [portrait] Changed the portrait of { $who }
        [join] Brought { $who } into a fight
       *[leave] Took { $who } out of a fight
    }

## Places and game time

confided = 🔒 **Round { $round }**, for you alone:
audit-place = Arranged a place: { $place }
audit-time = Let time pass: { $span }
downtime-preview = ⏳ **If { $span } pass** (game clock: { $clock }). Nothing has changed yet.
downtime =
    ### ⏳ Time passes: { $span }
    -# Game clock: { $clock }
downtime-nothing = Nobody has anything to recover from.
downtime-in-fight = ⚠️ A fight is under way. Everybody in it rests too, enemies included.
button-rest = Let it pass

## Coming and going

which-side = Which side? Name one in `side`: { $sides }, or a new one.
back-next-round = { $who } left in this round, and can come back in the next.
removed-by-gm = The GM took { $who } out of this fight, and only the GM can undo that.
undo-unseats = ⏪ The fight has gone back to before { $names } joined, so they must join again.
rerun-dropped = ⚠️ These later changes clash with the new result and are dropped. Make them again if they still hold:
audit-preview = Saw the preview of a round that they play in

field-status = status
value-none = none
value-active = active
value-left = left
audit-rescue = Ruled how the fall of { $who } ends
