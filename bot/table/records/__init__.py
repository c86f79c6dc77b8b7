"""What leaves the bot as a file or comes in as one: logs, checks, characters and campaigns."""
