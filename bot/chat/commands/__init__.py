"""Every slash command. Each module lists its own by group; the group "" holds those that also work in DMs."""

from typing import Any

from bot.chat.commands import (
    absence,
    aftermath,
    attention,
    careers,
    challenge,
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
    modules = (play, gm, dice, checks, odds, homebrew, records, party, careers, absence, attention, missions)
    for module in (*modules, aftermath, challenge):
        for name, members in module.COMMANDS.items():
            groups.setdefault(name, []).extend(members)
    return [*(command("") for command in groups.pop("")), *(group(*each) for each in groups.items())]
