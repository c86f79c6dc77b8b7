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
