"""Every slash command. Each module lists its own by group; the group "" holds those that also work in DMs."""

from typing import Any

from bot.chat.commands import (
    absence,
    attention,
    careers,
    checks,
    dice,
    gm,
    homebrew,
    missions,
    odds,
    party,
    play,
    records,
)
from bot.chat.slash import Slash, group


def commands() -> list[Any]:
    groups: dict[str, list[Slash]] = {}
    for module in (play, gm, dice, checks, odds, homebrew, records, party, careers, absence, attention, missions):
        for name, members in module.COMMANDS.items():
            groups.setdefault(name, []).extend(members)
    return [*(command("") for command in groups.pop("")), *(group(*each) for each in groups.items())]
