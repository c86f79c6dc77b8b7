### Delivery

dms-closed = 🔕 <@{ $user }>, I cannot DM you. Open this server's menu → **Privacy Settings**, turn on **Direct Messages**, then tap **Give an order**.
undelivered-channel = ⚠️ I cannot post in <#{ $channel }> (**{ $fight }**): { $cause }. The messages are kept. Mend the channel and try again, or run `/campaign move` in another one.
undelivered-refused = ⚠️ Discord refused a message for <#{ $channel }> (**{ $fight }**): { $cause }. Here it is:
button-retry = Try again
button-held = Show them here
button-end = End the fight
retrying = Trying the channel again.
nothing-held = Nothing is waiting to be posted.
undelivered-dm = ⚠️ I could not DM <@{ $user }> (**{ $fight }**): { $cause }. That message is lost. **Give an order**, under the round's board, asks for the round's DM again.
undelivered-yours = ⚠️ One of my messages to you did not get through: { $cause }. Your orders are not affected. `/fight status` in the fight's channel shows how things stand.
undelivered-delayed = ⚠️ My messages { $place } (**{ $fight }**) have been held up since <t:{ $since }:f>: { $cause }. They are kept, and I keep trying. If players need more time, use `/gm extend` or `/gm pause`.
undelivered-to-channel = to <#{ $id }>
undelivered-to-user = to <@{ $id }>
dms-suspended = 🔕 <@{ $user }>, I cannot DM you for now: { $cause }. Your messages are kept, and I keep trying. A GM can give your order with `/gm order`.

## Answers to commands and taps

working = ⏳ Working on it…
answer-by-dm = I could not answer where you asked: { $cause }. The answer follows by DM.
answer-lost = ⚠️ I could not send you the files that you asked for: { $cause }. Please ask for them again.
download-failed = { $advice } The cause: { $cause }.

## The bot's permissions

access-missing = I cannot post here, so nothing was done. Give me these permissions in this channel's settings, and repeat the command: { $permissions }.
access-partial = ⚠️ I lack these permissions here: { $permissions }. I need to attach files for pictures, and to read the history so that no post is repeated after a restart.
access-private-thread = This thread is private and I am not in it, so nothing was done. Mention <@{ $bot }> here to add me, and repeat the command.
access-locked-thread = This thread is locked, so I cannot post here and nothing was done. Unlock it, or give me **Manage Threads**.
permission-view-channel = **View Channel**
permission-send-messages = **Send Messages**
permission-send-messages-in-threads = **Send Messages in Threads**
permission-attach-files = **Attach Files**
permission-read-message-history = **Read Message History**

## Why a request failed

failure-answer = { $meaning } (HTTP { $status }{ $code ->
        [0] {""}
       *[other] , code { $code }
    })
failure-detailed = { $cause } ({ $detail })
failure-proxy = the bot's proxy failed
failure-certificate = the connection's certificate could not be verified
failure-dns = Discord's address could not be looked up
failure-timeout = Discord did not answer in time
failure-connection = the connection to Discord failed
failure-outage = Discord's servers are failing
failure-blocked = Cloudflare or a filter on the way is blocking the bot
failure-refused = Discord refused the request
failure-status-401 = Discord does not accept the bot's token
failure-status-404 = nothing was found at that address
failure-status-413 = the upload is too large
failure-status-429 = Discord is limiting the bot's requests
failure-code-10003 = the channel is gone
failure-code-10015 = the time for an answer has run out
failure-code-10062 = { failure-code-10015 }
failure-code-20026 = Discord's spam filter has quarantined the bot, and its host has to appeal
failure-code-30034 = the day's limit on new commands has been reached
failure-code-40005 = { failure-status-413 }
failure-code-40333 = Cloudflare is blocking the bot
failure-code-50001 = the bot has no access
failure-code-50007 = the user's DMs are closed
failure-code-50013 = the bot lacks a permission
failure-code-50027 = { failure-code-10015 }
failure-code-50035 = Discord found the request malformed
failure-code-50083 = the thread is archived
failure-code-50278 = the user shares no server with the bot
failure-code-160005 = the thread is locked
failure-code-200000 = the server's AutoMod blocked the text
failure-code-240000 = Discord's filter of harmful links blocked the text

## Orders and long work that have to wait their turn.

busy-user = I am already working on { $limit } long requests of yours. Ask again when one of them is done.
busy-server = I am already working on { $limit } long requests from this server. Ask again in a minute or two.
dms-unread = ⚠️ I was offline for a while, and Discord is not letting me read what you wrote in that time. If you sent an order and got no answer, please send it again.
order-for-past-round = ⌛ **Not counted** · { $heading }
    This is marked for round { $named }, which is closed.
order-for-later-round = ✋ **Not sealed** · { $heading }
    This is marked for round { $named }, which has not opened yet. Send it again when it does.
button-for-this-round = It is for round { $round }
which-after-late = One of your rounds closed before this reached me, so it cannot count there.
practice-idle = Our practice duel has stood still for a day, so I have ended it.
fight-too-long = A fight lasts at most { $limit } rounds, so this one ends here. The GM can open another.
