### Consent, membership, and a campaign's place in its server.

option-campaign = Which campaign of this server, if not this channel's
which-campaign = Which campaign do you mean? Name one of these in the `campaign` option: { $names }.
no-such-campaign = This server has no campaign of yours called “{ $name }”.

## Consent

button-accept = Accept
button-decline = Decline
offer-imported = 📨 **{ $campaign }** has been imported. Its other GMs get no DMs from it until they accept.
