"""The harm that is likely to come a fighter's way this round, and how much of it dodging and cover would save."""

from typing import NamedTuple

from rules.fairy_crisis.ai.knowledge.means import Means
from rules.fairy_crisis.ai.knowledge.toughness import hit_chance
from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.mechanics.action_points import AP, DEFENCE_AP
from rules.fairy_crisis.model.agent import Agent

# Only the worst few are reckoned with, so that a crowd takes no longer than a squad.
_MOST_THREATS = 8
_MOST_DODGES = 10
# A foe is taken to spend this share of their AP on attacks.
_ATTACKING = 0.85
# How much likelier a foe is to attack one of those nearest to them than anybody else.
_NEAREST = 4


class Threat(NamedTuple):
    foe: Agent
    means: Means
    # The chance that it is this fighter whom they attack.
    chance: float
    attacks: float


def threats_to(situation: Situation, agent: Agent) -> list[Threat]:
    """Each foe's best attack by AP and their best by magic, the most damaging first, as dodges are spent."""
    found = []
    seen = [each for each in situation.mates if not each.hidden and not each.separated and each.name != agent.name]
    for foe in situation.foes:
        metres = min(situation.metres(foe, agent), situation.metres(foe, situation.onward.get(agent.name, agent)))
        reach = metres if foe.pinned else metres - foe.now("speed")
        ap = max(1, foe.now("ap"))
        options = [
            (means, means.attacks * (1 if means.magical else _ATTACKING - means.stowed * min(0.8, AP["swap"] / ap) / 2))
            for means in situation.means[foe.name]
            if reach <= means.range and agent.feels(means.deals)
        ]
        if not options:
            continue
        others = [situation.metres(foe, each) for each in seen]
        nearest = min([metres, *others])
        weights = [_NEAREST if each == nearest else 1 for each in (metres, *others)]
        for magical in (False, True):
            if alike := [each for each in options if each[0].magical == magical]:
                means, attacks = max(alike, key=lambda each: each[1] * each[0].damage)
                found.append(Threat(foe, means, weights[0] / sum(weights), attacks))
    found.sort(key=lambda each: -each.chance * situation.rate(each.means, agent))
    return sorted(found[:_MOST_THREATS], key=lambda each: -each.means.damage)


def chances_against(situation: Situation, threat: Threat, agent: Agent, *, in_cover: bool) -> tuple[float, float]:
    """The chance that an attack hits if it is met, and if it is not."""
    attack = threat.foe.now("mobility" if threat.means.melee else "perception")
    if in_cover and not threat.means.melee:
        cover = situation.field.tables.cover_bonus
        return hit_chance(attack, agent.now("mobility") + cover), hit_chance(attack, cover)
    return hit_chance(attack, agent.now("mobility")), 1


def harm_by_dodges(situation: Situation, threats: list[Threat], *, in_cover: bool) -> list[float]:
    """The harm to expect with no dodge, with one, and so on."""
    me, most = situation.me, min(_MOST_DODGES, situation.ap // DEFENCE_AP)
    toughness = situation.toughness[me.name]
    total, saved = 0.0, [0.0] * most
    # The chance of each number of more damaging attacks, which are met first.
    earlier = {0: 1.0}
    for threat in threats:
        _, means, chance, attacks = threat
        met, unmet = chances_against(situation, threat, me, in_cover=in_cover)
        harm, count = toughness.share(means.damage, means.deals), max(1, round(attacks))
        total += chance * attacks * harm * unmet
        saving = chance * harm * (unmet - met) * min(1, attacks / count)
        later = {used: likelihood * (1 - chance) for used, likelihood in earlier.items()}
        for used, likelihood in earlier.items():
            for dodge in range(used, min(most, used + count)):
                saved[dodge] += likelihood * saving
            if used + count < most:
                later[used + count] = later.get(used + count, 0) + likelihood * chance
        earlier = later
    harms = [total]
    for each in saved:
        harms.append(harms[-1] - each)
    return harms
