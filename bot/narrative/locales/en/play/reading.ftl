## Questions about a whole message

ask-bounds = I am not sure where the order begins and ends. It looks like “{ $words }”. Next time put “Order:” before it, and it is sealed at once.
ask-only-story = I see a story, but no order in it. Put the order on a line of its own, or after “Order:”.
ask-last-words = Are these your last words, or a question?
ask-too-many-rounds = One message can speak of at most { $limit } rounds.
order-incomplete = ❓ **One more tap** · { $heading }
