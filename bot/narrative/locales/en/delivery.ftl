### Delivery

dms-closed = 🔕 <@{ $user }>, I cannot DM you. Open this server's menu → **Privacy Settings**, turn on **Direct Messages**, then tap **Give an order**.
undelivered-channel = ⚠️ I cannot post in <#{ $channel }> (**{ $fight }**): the channel is gone, locked or closed to me. The messages are kept. Mend the channel and try again.
undelivered-refused = ⚠️ Discord refused a message for <#{ $channel }> (**{ $fight }**), perhaps through a word filter. Here it is:
button-retry = Try again
button-held = Show them here
button-end = End the fight
retrying = Trying the channel again.
nothing-held = Nothing is waiting to be posted.
