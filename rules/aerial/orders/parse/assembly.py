"""Clauses put together as one order."""

from collections.abc import Sequence
from dataclasses import replace

from rules.aerial.mechanics.casting import cast_of
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Approach, Attack, Cast, Order
from rules.aerial.orders.parse.clauses import MOVES, WITHOUT, Clause
from rules.aerial.orders.parse.spells import has_trait, is_aimed_at_foes, spell_in
from rules.aerial.orders.parse.targets import Aim
from rules.notes import Refusal, Unclear, Who

MAX_ATTACKS = 20


def assemble(clauses: Sequence[Clause], sky: AerialBattle, name: str) -> Order:
    clauses = _affirmed(clauses)
    _check_actions(clauses, sky, name)
    clauses = [_priced(clause, sky, name) for clause in clauses]
    attacking = [clause for clause in clauses if clause.action == "attack" or spell_in(clause.action)]
    if sum(len(_spent(clause)) for clause in attacking) > MAX_ATTACKS:
        raise Refusal("ask-too-many-attacks", limit=MAX_ATTACKS)
    amounts = _amounts(clauses, sky, name)
    aim, order = Aim(sky, name), Order()
    spared = set()
    for action, written, whom in clauses:
        if has_trait(action, "ally"):
            hostile = [target for each in clauses if not has_trait(each.action, "ally") for target in each.targets]
            targets = aim.allies(whom, sky.spells[spell_in(action)], hostile)
        else:
            targets = [aim.at(target, hostile=action not in MOVES) for target in whom]
        if action == "spare":
            spared.update(targets)
        elif action == "hover":
            order = replace(order, hover=True)
        elif action != "nothing":
            energies = [amounts[each] if each in amounts else int(each) for each in written]
            order = _with_spell(order, action, energies, targets, aim, sky)
    if spared.intersection(order.targets):
        raise Unclear("ask-contradiction")
    return order


def _check_actions(clauses: Sequence[Clause], sky: AerialBattle, name: str) -> None:
    """Ask about actions that cannot be one order, whatever their energies."""
    actions = [clause.action for clause in clauses]
    for action in (*MOVES, "shield"):
        if actions.count(action) > 1:
            raise Unclear("ask-repeated", action=action)
    if "nothing" in actions and set(actions) - {"nothing", "hover"}:
        raise Unclear("ask-contradiction")
    if "aim" in actions:
        loose = clauses[actions.index("aim")].targets[0]
        raise Unclear("ask-loose-target", who=Who(Aim(sky, name).at(loose)))
    if set(actions) == {"spare"}:
        raise Unclear("ask-action")


def _with_spell(
    order: Order, action: str, energies: Sequence[int], targets: Sequence[str], aim: Aim, sky: AerialBattle
) -> Order:
    """The order with one more action that takes energy."""
    if not energies or (action == "approach" and not energies[0]):
        raise Unclear("ask-energy", action=action)
    if action == "evade":
        return replace(order, evade=energies[0])
    if action == "retreat":
        return replace(order, retreat=energies[0])
    if action == "shield":
        return replace(order, shield=energies[0])
    key = spell_in(action)
    if not key or sky.spells[key].takes_target:
        targets = targets or [aim.at(None, hostile=action != "approach")]
    if key:
        return replace(order, casts=(*order.casts, _cast(key, energies[0], targets, sky)))
    if action == "approach":
        return replace(order, approach=Approach(targets[0], energies[0]))
    attacks = [Attack(target, energy) for target in targets for energy in energies]
    return replace(order, attacks=(*order.attacks, *attacks))


def _cast(key: str, energy: int, targets: Sequence[str], sky: AerialBattle) -> Cast:
    spell = sky.spells[key]
    if len(targets) > spell.targets:
        raise Unclear("aerial-illegal-many-targets", spell=spell.name, most=spell.targets)
    # To the rules, a cast with no energy is one at its least.
    if not energy:
        raise Refusal("aerial-illegal-too-little", spell=spell.name, least=spell.cost)
    return cast_of(key, sky, targets[0] if targets else "", energy, targets[1:])


def _spent(clause: Clause) -> tuple[str, ...]:
    """Every energy that the clause spends: an attack spends its own on each target, and a spell once for all."""
    return clause.energies * (1 if spell_in(clause.action) else max(1, len(clause.targets)))


def _affirmed(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """The clauses without those like "no attacks", which the others must bear out."""
    denied = {clause.action.removeprefix(WITHOUT) for clause in clauses if clause.action.startswith(WITHOUT)}
    if not denied:
        return clauses
    if "move" in denied:
        denied.update(MOVES)
    kept = [clause for clause in clauses if not clause.action.startswith(WITHOUT)]
    if not kept:
        raise Unclear("ask-action")
    if denied & {"attack" if is_aimed_at_foes(clause.action) else clause.action for clause in kept}:
        raise Unclear("ask-contradiction")
    return kept


def _priced(clause: Clause, sky: AerialBattle, name: str) -> Clause:
    """The clause with its energy, where only one is possible."""
    if key := spell_in(clause.action):
        spell = sky.spells[key]
        if key not in sky[name].orb.spells:
            raise Refusal("aerial-illegal-no-spell", who=sky[name].who, spell=spell.name)
        if spell.variable:
            if clause.energies in ((), ("?",)):
                raise Unclear("aerial-ask-spell-energy", spell=spell.name, least=spell.cost)
            return clause
        if clause.energies not in ((), (str(spell.cost),)):
            raise Unclear("aerial-ask-price", spell=spell.name, energy=spell.cost)
        return clause._replace(energies=(str(spell.cost),))
    if clause.action == "attack" and not clause.energies and "artillery" not in sky[name].orb.spells:
        return clause._replace(energies=("0",))
    return clause


def _amounts(clauses: Sequence[Clause], sky: AerialBattle, name: str) -> dict[str, int]:
    """What "max" and "the rest" come to. Where either would overheat the orb, the player may mean less."""
    spent = [energy for clause in clauses for energy in _spent(clause)]
    if all(map(str.isdigit, spent)):
        return {}
    mage = sky[name]
    flight = [energy for clause in clauses if clause.action in MOVES for energy in _spent(clause)]
    left = mage.orb.ceiling - mage.throughput * spent.count("max") - sum(map(int, filter(str.isdigit, spent)))
    if mage.pays_to_fly and not flight:
        # The hover that the order leaves unwritten.
        left -= 1
    shared_spell = len(flight) > 1 and not all(map(str.isdigit, flight))
    rest_fits = "rest" not in spent or (spent.count("rest") == 1 and 0 < left <= mage.throughput)
    if shared_spell or left < 0 or not rest_fits:
        raise Unclear("ask-amount")
    return {"max": mage.throughput, "rest": left}
