### A squad: its radio, its shared orders, and what a prompt says of allies.

## Radio

radio-heard = 📻 **Radio** · { $heading }
radio-words = > { $text }
radio-sent = 📻 Sent by radio to: { $names }.
radio-sent-alone = 📻 Sent by radio, but you know of no other player on your side who can hear it.
radio-sent-hidden = 📻 { $who } is hidden even from allies, so only a GM can hear this.
radio-off = 📻 The radio is switched off in this campaign. Nobody got those words.
radio-practice = 📻 There is nobody to radio in a practice duel. In a real fight, your side would hear this at once.
radio-not-sent = 📻 Not sent by radio. { $cause }
radio-repeated = You have just sent the same words.
radio-too-many = The limit is { $limit } messages a round.
gm-note-heard = 🔒 **For the GM** · { $heading }
gm-note-sent = 🔒 Your note has gone to the GM.
gm-note-not-sent = 🔒 The note for the GM was not sent. { $cause }
gm-note-practice = 🔒 A practice duel has no GM, so nobody got the note.
gm-note-no-gm = 🔒 No GM of this campaign takes DMs from me now, so nobody got the note.

## Shared orders

button-share = Show to my side
button-unshare = Stop showing
button-joint-odds = Joint odds
sharing-begun =
    👁️ **Order shown to your side** · { $heading }
    It is seen by: { $names }. Your post, speech and notes for the GM are not.
sharing-stopped = 🙈 **Order no longer shown** · { $heading }. It is still sealed.
sharing-off = Showing orders to allies is switched off in this campaign.
sharing-nobody = There is no player on your side whom I can show it to.
shared-order =
    👁️ **An ally's order** · { $heading }
    > { $order }
shared-order-void =
    ↩️ **An ally's order is replaced or withdrawn** · { $heading }
    No longer count on: { $order }.
shared-order-hidden =
    🙈 **An ally's order is no longer shown** · { $heading }
    You will not be told if it changes.
joint-odds = 🎲 **Joint odds** · { $heading }
joint-odds-order = > **{ $who }:** { $order }
joint-odds-no-orders = You have no sealed order, and no ally is showing you one.
joint-odds-no-attacks = These orders hit nobody this round.
joint-odds-veiled = -# Left out, since their numbers are hidden: { $names }.
joint-odds-basis = -# Only these orders count. The enemy's real orders are not used.
option-radio = Whether players may radio their own side
option-shared_orders = Whether players may show their sealed orders to their own side
setting-radio = Players may radio their side: { $state }
setting-shared_orders = Players may show orders to their side: { $state }

## The prompt

brief-allies = **Squad**
brief-ally = { $state }{ $details_count ->
        [0] {""}
       *[other] {" "}· { $details }
    }
brief-shared-order = -# 👁️ { $order }
recap-hit = Hit by { $names }.
recap-missed = Missed by { $names }.
recap-attacker = { $who }{ $hits ->
        [1] {""}
       *[other] {" "}×{ $hits }
    }
recap-dealt = 🎯 Your hits: { $targets }.
recap-target = { $hits } of { $attempts } on { $target }

## A fighter's fate

fate = 📣 **{ $heading }**
fate-out = -# You are out of the fight, so I will ask you for no orders.
fate-back = -# You are back in the fight.
fate-over = -# The fight is over.
report-source-away = -# Away, and played by a stand-in: { $names }.
