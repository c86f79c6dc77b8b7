"""Who asks, and the people and roles that they pick in a command."""

from dataclasses import dataclass
from datetime import datetime

from bot.narrative.voice import Language


def language_of(code: str | None) -> Language:
    return "ru" if code == "ru" else "en"


@dataclass(frozen=True)
class Caller:
    user_id: int
    channel_id: int
    # None in DMs.
    guild_id: int | None = None
    # The channel that a thread belongs to.
    parent_id: int | None = None
    # A plain DM has none.
    locale: str | None = None
    manages_server: bool = False
    roles: frozenset[int] = frozenset()
    # When the request reached the bot. It may then wait its turn behind others.
    arrived_at: datetime | None = None

    @property
    def server_id(self) -> int:
        """Whose queue their long work joins. In DMs a user is a server of their own."""
        return self.guild_id or self.user_id


@dataclass(frozen=True)
class Member:
    """A user picked in a command's option."""

    id: int
    bot: bool = False
    in_server: bool = True


@dataclass(frozen=True)
class Role:
    id: int
