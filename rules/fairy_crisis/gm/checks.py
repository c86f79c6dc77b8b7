"""A check is the game's opposed roll, with the stat as wounds and spells leave it."""

from rules.fairy_crisis.mechanics.opposed_roll import OPPOSED_DICE, OPPOSED_DIE
from rules.fairy_crisis.model.battle import FairyBattle
from rules.system import CheckDice

CHECK_STATS = {
    "might": ("might", "strength", "мощь", "сила"),
    "mobility": ("mobility", "agility", "dexterity", "stealth", "подвижность", "ловкость", "скрытность"),
    "perception": ("perception", "наблюдательность", "восприятие", "внимание", "внимательность"),
    "intellect": ("intellect", "intelligence", "интеллект"),
    "luck": ("luck", "удача"),
    "capacity": ("capacity", "ёмкость"),
    "performance": ("performance", "производительность"),
    "conductivity": ("conductivity", "проводимость"),
    "stability": ("stability", "стабильность"),
    "absorption": ("absorption", "поглощение"),
}


def check_dice(battle: FairyBattle, name: str, stat: str) -> CheckDice:
    agent = battle[name]
    # Luck alone may be negative, and nothing lowers it.
    return CheckDice(OPPOSED_DICE, OPPOSED_DIE, agent.luck if stat == "luck" else agent.now(stat))
