"""A player's message as they write it, for any game: story, order, radio and notes. See docs/orders.md."""

# Discord's longest message, which takes a subscription to send.
MAX_POST = 4000
