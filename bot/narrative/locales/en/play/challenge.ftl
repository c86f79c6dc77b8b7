### A duel between two members.

command-challenge = Challenge somebody to a duel with no GM and no harm to your characters
option-challenge-rival = Whom to challenge
option-challenge-character = Whose copy you fight with, if you have several characters here
option-challenge-system = The game. By default, that of the campaign here
button-duel-accept = Accept the challenge
button-duel-give-up = Give up
button-duel-rematch = Rematch
duel-title = Duel
duel-name-1 = Falcon
duel-name-2 = Hawk
duel-side-1 = Blue
duel-side-2 = Red
duel-offer =
    ⚔️ <@{ $first }> challenges <@{ $second }> to a duel: { $system }.
    -# Copies fight it, so no character is harmed. Accept within a day, and I will ask for your orders in DMs.
duel-offered = The challenge is made. To withdraw it, tap Decline.
duel-offer-gone = This challenge has been answered or withdrawn, or it is over a day old.
duel-not-yours = This challenge is for somebody else. Make your own with `/challenge`.
duel-in-server = A challenge is made in a server's channel, where your rival can accept it.
duel-yourself = It takes two. For a duel with the computer, there is `/practice`.
duel-busy = <@{ $user }> has a duel to finish first.
duel-no-character = You have no character called “{ $name }” who is fit for this duel.
duel-declined = 🕊️ There will be no duel: <@{ $user }> has called it off.
duel-begun =
    ⚔️ **The duel is on.** { $who } (<@{ $first }>) against { $other } (<@{ $second }>).
    -# Orders and reports are in your DMs. The result will be posted here.
duel-given-up = You have given up.
duel-over = No character was harmed. A rematch starts once you have both tapped.
duel-result = ⚔️ The duel of <@{ $first }> and <@{ $second }>
duel-rematch-asked = ⚔️ <@{ $user }> wants a rematch.
duel-rematch-waits = Your rival has been asked. The rematch starts when they agree.
duel-rematch-begun = ⚔️ The rematch is on.
duel-idle = The duel stood still for a day, and has ended with no winner.
duel-abandoned = Your rival has left, so the duel is over.
duel-radio = 📻 In a duel there is nobody to radio. To say something to your rival, put it in quotes.
duel-gm-note = 🔒 A duel has no GM, so nobody got the note.
duel-dms-closed = <@{ $user }>, I cannot send you the duel's messages. Allow DMs from this server, and send me `/order` there.
