"""A campaign's place in its server: its channel, its members, and the bot's own presence there."""
