### Consent, membership, and a campaign's place in its server.

option-campaign = Which campaign of this server, if not this channel's
which-campaign = Which campaign do you mean? Name one of these in the `campaign` option: { $names }.
no-such-campaign = This server has no campaign of yours called “{ $name }”.

## Consent

button-accept = Accept
button-decline = Decline
offer-imported = 📨 **{ $campaign }** has been imported. Its other GMs get no DMs from it until they accept.
offer-seat = 📨 <@{ $user }>, a fighter is waiting for you in **{ $fight }**. Accept, and I will ask for your orders in DMs.
offer-muster = 📨 Players of this fight: accept your fighters, and I will ask for your orders in DMs.
offer-gm = 📨 <@{ $user }>, you have been made a GM of **{ $campaign }**. Accept, and I will send you the GM's DMs and take your orders for the enemies.
offer-made = -# I write to them only once they have tapped **Accept** in the fight's channel.
joined-if-accepted = { $who } fights for **{ $side }**. I will ask their player for orders once they have tapped **Accept** here.
nothing-offered = Nothing in this campaign is waiting for your answer.
seat-accepted = You play { $who } in **{ $fight }**. I will ask for your orders in DMs.
gm-accepted = You are a GM of **{ $campaign }**, and I will write to you in DMs.
gms-asked = -# No DMs until they accept: { $users }
seat-not-held = You do not play this fighter now. To take them up, tap **Give an order** in the fight's channel.
not-a-member = <@{ $user }> is not in this server.

## /leave

command-leave = Give up a fighter's seat or a GM's part, in any server
leave-hint = -# You can give it up at any time with `/leave`.
leave-which = What do you want to leave? It takes effect as soon as you pick.
leave-title = Fighter or campaign
leave-seat = { $name } · { $fight }
leave-gm = GM · { $campaign }
leave-not-accepted = Offered to you, and not accepted
nothing-to-leave = You are in no fight, and run no campaign.
seat-left = You no longer play { $who } in **{ $fight }**.
seat-left-to-gm = You will hear no more about { $who } in **{ $fight }**. What becomes of the fighter is up to the GM.
seat-vacant = 🚪 <@{ $user }> will not play { $who } in **{ $fight }**. Find another player with `/character give`, or use `/gm remove`.
gm-resigned = You are not a GM of **{ $campaign }** any more.
audit-gm-resigned = Gave up being a GM

## GMs and members

gms-by-manager = 🛡️ <@{ $user }> has used Manage Server to change who runs **{ $campaign }**. Its GMs are now: { $staff }.
audit-gms-by-manager = Changed the GMs by right of Manage Server
member-gone = 🚪 <@{ $user }> is no longer in the server of **{ $campaign }**, so I neither take their orders nor write to them. Their place is kept in case they return. If a round waits for them, use `/gm resolve`, `/character give` or `/gm remove`.
no-gm-left = 🚪 This campaign's GM is no longer in the server. Anybody with Manage Server can appoint one with `/campaign gm`.
too-many-gms = A campaign has at most { $limit } GMs. Remove some first.
too-many-fights = A campaign holds at most { $limit } fights. Start a new campaign, and bring the characters over with `/character export`.
too-many-characters-ever = A campaign holds at most { $limit } characters, the retired included. Start a new campaign.

## A sheet during a fight

sheet-out-of-sight = Out of sight.
sheet-withheld = Until the fight ends, the full sheet is for its player, and for GMs who are not fighting.

## Channels

command-campaign-move = GM: move a campaign of this server to this channel
command-campaign-delete = GM: delete a campaign, with its characters and fights
mention-channel = <#{ $channel }>
channel-lost = ⚠️ The channel of **{ $campaign }** has been deleted. Nothing is lost, and a fight with a deadline is paused. Use `/campaign move` in another channel of the server to go on there. `/campaign export` and `/campaign delete` work anywhere in the server.
thread-lost = ⚠️ The thread of the fight **{ $fight }** has been deleted. Nothing is lost, and if the fight has a deadline it is paused. Use `/fight restore` in the campaign's channel or in a new thread to go on there. Its characters are free to join other fights.
campaign-moved = 📦 **{ $campaign }** has moved to { $channel }.
campaign-moved-waiting = Other unfinished fights: { $count }. Use `/fight restore` in a thread for each.
fight-moved = **{ $fight }** goes on here. Sealed orders stand.
audit-campaign-moved = Moved the campaign
audit-fight-moved = Moved the fight to another channel
campaign-delete-warning =
    {""}**This cannot be undone.** It deletes **{ $campaign }** with its catalogue and its audit. Characters: { $characters }. Fights: { $fights }.
    To keep a copy, use `/campaign export` first.
campaign-deleted = **{ $campaign }** is deleted.
campaign-deleted-by = 🗑️ <@{ $user }> has deleted the campaign **{ $campaign }**.
bot-removed = ⚠️ I have been removed from the server of **{ $campaign }**, and its fights are paused. Invite me back by { $until } and it all goes on. After that the campaign is deleted.
