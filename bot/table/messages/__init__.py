"""What the bot posts about a fight: boards, prompts, cards and reports."""
