"""Going away."""

from bot.chat.slash import Slash

COMMANDS: dict[str, list[Slash]] = {}
