"""Checks, of which the author says nothing. We assume the attack's die, plus what the orb gives at this moment."""

from rules.aerial.model.battle import AerialBattle
from rules.system import CheckDice

CHECK_STATS = {
    # A mage's sheet has no number for these six, so the die and the GM's modifier decide.
    "perception": ("perception", "наблюдательность", "восприятие", "внимание", "внимательность"),
    "stealth": ("stealth", "скрытность"),
    "marksmanship": ("marksmanship", "shooting", "меткость", "стрельба"),
    "might": ("might", "strength", "мощь", "сила"),
    "intellect": ("intellect", "intelligence", "интеллект"),
    "luck": ("luck", "удача"),
    "flight": ("flight", "flying", "piloting", "mobility", "полёт", "пилотаж", "пилотирование", "подвижность"),
    "throughput": ("throughput", "пропускная способность", "пропускная"),
    "ceiling": ("ceiling", "потолок", "потолка"),
    "shield": ("shield", "щит"),
}


def check_dice(battle: AerialBattle, name: str, stat: str) -> CheckDice:
    mage = battle[name]
    casts = not mage.orb.broken and mage.effect != "hover_only"
    modifiers = {
        "flight": mage.throughput if mage.can_cast("flight") else 0,
        "throughput": mage.throughput if casts else 0,
        "ceiling": mage.orb.ceiling if casts else 0,
        "shield": mage.shield,
    }
    return CheckDice(1, battle.numbers.hit_die, modifiers.get(stat, 0), assumed=True)
