## Conditions and spare targets

condition-in-fight = { $who } is { $there ->
        [1] in the fight
       *[0] out of the fight
    }
condition-under = { $who }'s { $measure } is under { $amount }
condition-over = { $who }'s { $measure } is over { $amount }
condition-least = { $who }'s { $measure } is at least { $amount }
condition-most = { $who }'s { $measure } is at most { $amount }
condition-equal = { $who }'s { $measure } is { $amount }
condition-unequal = { $who }'s { $measure } is not { $amount }
condition-secret = You do not know { $who }'s { $measure }, so an order cannot depend on it.
condition-unseen = The condition is about { $name }, and you cannot tell how things stand there.
condition-only-one = An order can have one condition. Write “if …, …, else …”.
condition-which-part = Is the condition about what comes before it, or after? Write “if …, then …”.
plan-if = If at the round's start { $condition }: { $order }
plan-else = Otherwise: { $order }
plan-no-order = no order
plan-anybody = anybody who is left
plan-spares = If a target is out of the fight: { $names }
standing-plan-set = 📌 **Standing order** · { $heading }

## The queue

queued = 🗓️ **{ $replaced ->
        [1] Queued in place of the earlier one
       *[0] Queued
    }** · { $heading }
queued-illegal-now = ⚠️ This could not be played now, and is checked again when its time comes. { $cause }
queued-open-round = ⏳ Round { $round } is still waiting for your order.
queued-post = 📜 Your post will be published with that round:
queued-post-unused = -# Its post will not be published:
queued-kept-private = 🔒 Your post will not be published · { $heading }
queue-heading = **Your queue**
queue-entry = • Round { $round }:
queue-empty = Nothing is queued for later rounds.
queue-players-only = Only a player's fighter can have orders queued.
queue-not-ahead = Round { $round } has already begun, so nothing can be queued for it.
queue-too-far = Orders can be queued at most { $limit } rounds ahead, which now means up to round { $round }.
unqueued = 🗑️ **Taken off the queue** · { $heading }
nothing-queued = Nothing was queued · { $heading }
queued-sealed = ✅ Your queued order is sealed: { $order }.
queued-sealed-hint = -# You need do nothing. To replace it, write another.
queued-asked = ✋ **Your queued order is not sealed.** You wrote:
queued-keep-or-write = Keep it ({ $order }), or write another.
queued-write-anew = Write a new order here.
queued-wounded = { $who } has been wounded since.
queued-new-enemy = { $names_count ->
        [1] A new enemy has
       *[other] New enemies have
    } appeared: { $names }.
queued-target-gone = { $who } can no longer be a target.
queued-no-branch = Its condition does not hold, and it has no “else”.
queued-undone = The GM has taken this round back.
button-unqueue = Take off the queue
button-queued-keep = Keep it
button-queued-confirm = Confirm
board-paced = ⏱️ Every order was given beforehand. The round is played <t:{ $at }:R>, or sooner if somebody gives or confirms an order.

## Going away

command-away = Leave your fights to a stand-in for a while, or come back
option-away-span = How long: 3 days, until Monday, 5 January; off to come back
option-away-stand_in = Who plays for you; by default your standing order
stand-in-standing = my standing order
stand-in-rookie = the computer: rookie
stand-in-cautious = the computer: cautious
stand-in-reckless = the computer: reckless
stand-in-ace = the computer: ace
away-until = 🧳 **You are away** until { $until }. Rounds do not wait for you.
away-seat = **{ $who }** · { $fight }
away-standing = Your standing order plays, while it is legal and safe:
away-no-standing = You have no standing order, so the fallback plays. To choose, DM me “standing: …”.
away-computer = The computer plays ({ $temperament }), and takes no risk that you would have to confirm.
away-no-computer = This game has no computer player, so the fallback plays.
away-hint = -# A queued order comes first, and so does any that you send meanwhile. `/away` shows what was played for you.
away-played = { $count ->
        [0] No stand-in has played for **{ $who }** · { $fight }
       *[other] Played for **{ $who }** · { $fight }:
    }
away-back = 👋 Welcome back. Rounds wait for you again.
away-over = 👋 Your time away is over. Rounds wait for you again.
away-not = You are not away.
away-how = You are not away. To go, give `/away` a span, such as “3 days” or “until Monday”.
away-no-fights = You have no fighter in a fight, so nothing waits for you.
away-bad-span = I cannot tell when “{ $value }” ends. Write “3 days”, “until Monday”, “5 January” or “21:00”.
away-in-the-past = That day has already begun. Name a later one, or a span such as “6 hours”.
away-everybody = 🧳 **{ $fight } · round { $round }**: the players are away, so the fight waits for one of them to come back.
button-back = I'm back
board-away = 🧳 Away: { $names }
board-deserted = ⏸️ Nobody is at the table. The fight waits for somebody to come back or give an order.
