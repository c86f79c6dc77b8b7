"""What a story calls a fighter: «лейтенант Отто фон Кёниг» at first, and then «Кёниг»."""

from collections.abc import Sequence

from rules.battle import Fighter
from rules.text.declension import decline, guess_gender


def short_names(cast: Sequence[Fighter]) -> dict[str, str]:
    """By full name, for those who have one."""
    return {each.name: each.short_name for each in cast if each.short_name}


def titled(fighter: Fighter, short: str | None, *, declined: bool) -> tuple[str, ...]:
    """The short name, or with none the rank and the name, in the nominative and the five other cases."""
    name = short or fighter.name
    rank = None if short else fighter.rank
    if not declined:
        return (f"{rank} {name}" if rank else name,) * 6
    gender = fighter.gender or guess_gender(fighter.name)
    forms = (name, *((name == fighter.name and fighter.forms) or decline(name, gender)))
    if not rank:
        return forms
    return tuple(map(" ".join, zip((rank, *decline(rank, "masculine")), forms, strict=True)))
