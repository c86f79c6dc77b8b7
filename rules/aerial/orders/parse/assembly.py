"""Clauses put together as one order."""

from collections.abc import Sequence
from dataclasses import replace

from rules.aerial.mechanics.casting import cast_of
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Approach, Attack, Order
from rules.aerial.orders.parse.clauses import WITHOUT, Clause
from rules.aerial.orders.parse.spells import AIMED, spell_in
from rules.aerial.orders.parse.targets import Aim
from rules.notes import Refusal, Unclear, Who

MAX_ATTACKS = 20


def assemble(clauses: Sequence[Clause], sky: AerialBattle, name: str) -> Order:
    clauses = _affirmed(clauses)
    actions = [clause.action for clause in clauses]
    for action in ("evade", "approach", "retreat", "shield"):
        if actions.count(action) > 1:
            raise Unclear("ask-repeated", action=action)
    if "nothing" in actions and set(actions) - {"nothing", "hover"}:
        raise Unclear("ask-contradiction")
    if "aim" in actions:
        loose = clauses[actions.index("aim")].targets[0]
        raise Unclear("ask-loose-target", who=Who(Aim(sky, name).at(loose)))
    if set(actions) == {"spare"}:
        raise Unclear("ask-action")
    clauses = [_priced(clause, sky, name) for clause in clauses]
    attacking = [c for c in clauses if c.action == "attack" or spell_in(c.action)]
    if sum(len(c.energies) * max(1, len(c.targets)) for c in attacking) > MAX_ATTACKS:
        raise Refusal("ask-too-many-attacks", limit=MAX_ATTACKS)
    amounts = _amounts(clauses, sky, name)
    aim = Aim(sky, name)
    order = Order(hover="hover" in actions)
    spared = set()
    for action, written, whom in clauses:
        targets = [aim.at(target) for target in whom]
        if action == "spare":
            spared.update(targets)
        if action in ("hover", "nothing", "spare"):
            continue
        energies = [amounts[each] if each in amounts else int(each) for each in written]
        if not energies or (action == "approach" and not energies[0]):
            raise Unclear("ask-energy", action=action)
        if key := spell_in(action):
            target = (targets[0] if targets else aim.at(None)) if sky.spells[key].takes_target else ""
            order = replace(order, casts=(*order.casts, cast_of(key, sky, target)))
        elif action == "attack":
            attacks = [Attack(target, energy) for target in targets or [aim.at(None)] for energy in energies]
            order = replace(order, attacks=(*order.attacks, *attacks))
        elif action == "approach":
            order = replace(order, approach=Approach(targets[0] if targets else aim.at(None), energies[0]))
        elif action == "evade":
            order = replace(order, evade=energies[0])
        elif action == "retreat":
            order = replace(order, retreat=energies[0])
        else:
            order = replace(order, shield=energies[0])
    if spared.intersection(order.targets):
        raise Unclear("ask-contradiction")
    return order


def _affirmed(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """The clauses without those like "no attacks", which the others must bear out."""
    denied = {clause.action.removeprefix(WITHOUT) for clause in clauses if clause.action.startswith(WITHOUT)}
    if not denied:
        return clauses
    if "move" in denied:
        denied |= {"evade", "approach", "retreat"}
    kept = [clause for clause in clauses if not clause.action.startswith(WITHOUT)]
    if not kept:
        raise Unclear("ask-action")
    if denied & {"attack" if clause.action.startswith(AIMED) else clause.action for clause in kept}:
        raise Unclear("ask-contradiction")
    return kept


def _priced(clause: Clause, sky: AerialBattle, name: str) -> Clause:
    """The clause with its energy, where only one is possible."""
    if key := spell_in(clause.action):
        spell = sky.spells[key]
        if key not in sky[name].orb.spells:
            raise Refusal("aerial-illegal-no-spell", who=sky[name].who, spell=spell.name)
        if clause.energies not in ((), (str(spell.cost),)):
            raise Unclear("aerial-ask-price", spell=spell.name, energy=spell.cost)
        return clause._replace(energies=(str(spell.cost),))
    if clause.action == "attack" and not clause.energies and "artillery" not in sky[name].orb.spells:
        return clause._replace(energies=("0",))
    return clause


def _amounts(clauses: Sequence[Clause], sky: AerialBattle, name: str) -> dict[str, int]:
    """What "max" and "the rest" come to. Where either would overheat the orb, the player may mean less."""
    spent = [(c.action, energy) for c in clauses for energy in c.energies * max(1, len(c.targets))]
    vague = [energy for _, energy in spent if not energy.isdigit()]
    if not vague:
        return {}
    mage = sky[name]
    flight = [energy for action, energy in spent if action in ("evade", "approach", "retreat")]
    left = mage.orb.ceiling - (mage.pays_to_fly and not flight) - mage.throughput * vague.count("max")
    left -= sum(int(energy) for _, energy in spent if energy.isdigit())
    shared_spell = len(flight) > 1 and not all(map(str.isdigit, flight))
    rests = vague.count("rest")
    if shared_spell or left < 0 or rests > 1 or (rests and not 0 < left <= mage.throughput):
        raise Unclear("ask-amount")
    return {"max": mage.throughput, "rest": left}
