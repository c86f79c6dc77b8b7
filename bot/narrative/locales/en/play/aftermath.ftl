### After a win: the open field, and errands between fights.

command-fight-field = For the GM: keep a won field open for healing and looting, or close it
option-fight-field-action = What to do. By default it opens a closed field and closes an open one
field-choice-open = open it
field-choice-close = close it
field-choice-forbid = forbid looting by command
field-choice-allow = allow looting by command
option-open_field = Whether every won field stays open for more rounds
option-looting = Whether players may loot the last won field by command
setting-open_field = Every won field stays open: { $state }
setting-looting = Players may loot by command: { $state }
button-field-open = Keep the field open
button-field-close = Close the field
field-opened = 🏕️ **The field stays open.** { $errands ->
        [1] Heal, search the fallen and hand things over with ordinary orders.
       *[0] See to the fallen with ordinary orders.
    }
field-withdraw = Withdrawn from the field: { $names }.
field-opened-hint = -# The result stands. The field closes when everybody passes, when the GM says so, or after a day with no order.
field-board = 🏕️ The fight is won, and the field is open.
field-prompt = 🏕️ The field is yours. { $errands ->
        [1] Heal, search the fallen or hand things over.
       *[0] See to the fallen.
    } With nothing to do, write `pass`.
field-closed = 🏕️ **The field is closed.**
field-log-opened = 🏕️ The field stays open.
field-looting = { $allowed ->
        [1] Players may loot this field by command.
       *[0] Players may not loot this field by command.
    }
field-not-won = This fight has not been won yet.
field-not-held = No player holds this field: it takes one who is on the winning side and still there, on their feet.
field-is-open = The field is open already.
field-not-open = No field is open here.
field-left-behind = Another fight has been opened here since, so this field cannot be opened.
field-winners-only = This fight is won, and only the winning side may come onto the field.
field-result-stands = This fight has its winner already. To change that, go back to the winning round with `/gm undo`.
audit-field-opened = The field was kept open
audit-field-closed = The field was closed

command-party-heal = Between fights: heal a comrade or yourself with an item or a spell
command-party-hand = Between fights: hand an item to a comrade
command-party-loot = Take things from the fallen on the field that you last won
command-party-recover = Carry one of the fallen off the field that you last won
option-party-heal-comrade = Whom to heal. By default, yourself
option-party-heal-remedy = The item or the spell, if several would help
option-party-hand-comrade = Who gets it
option-party-hand-item = What to hand over
option-party-hand-amount = How many of a stack. By default, one
option-party-loot-body = Whose things. Leave it out to see what there is
option-party-loot-item = What to take. By default, everything
option-party-loot-amount = How many of a stack. By default, all
option-party-recover-body = Whom to carry off
no-errands = This game has no items to take or hand over, and its characters cannot heal each other. Wounds are the GM's to treat.
errand-in-fight = { $name } is in a fight in <#{ $channel }>. There, this takes an order.
errand-unapproved = { $name } is still waiting for the GM's approval.
errand-no-field = The last fight of { $name } left their side no field: it has to win and stay there.
errand-not-there = { $who } is not on their feet on that field.
errand-no-body = Nobody called “{ $name }” lies on that field.{ $count ->
        [0] {""}
       *[other] {" "}The fallen: { $names }.
    }
errand-forbidden = The GM has forbidden looting here.
errand-amount = The amount has to be 1 or more.
errand-stack = { $item } ×{ $count }
errand-on-body = 🎒 **{ $who }:** { $things }
errand-loot-hint = -# To take something, name the body in `/party loot`.
errand-nothing-left = There is nothing left to take.
errand-recover = 🕯️ { $who } carries { $target } off the field.
errand-recovered-already = { $who } has been carried off already.
errand-change = -# { $change }
errand-for = -# For <@{ $user }> to know.
errand-done = Done.
audit-errand-heal = { $who } healed { $own ->
        [1] themselves
       *[0] { $target }
    }
audit-errand-hand = { $who } handed something to { $target }
audit-errand-loot = { $who } looted { $target }
