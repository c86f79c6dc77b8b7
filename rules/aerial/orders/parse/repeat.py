"""The previous order given again, as it was or with a change."""

from collections.abc import Sequence
from dataclasses import replace

from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Order
from rules.aerial.orders.parse.assembly import assemble
from rules.aerial.orders.parse.clauses import MOVES, WITHOUT, Clause, Target
from rules.aerial.orders.parse.spells import has_trait, spell_in
from rules.aerial.orders.parse.targets import Aim
from rules.notes import Unclear


def amend(previous: Order | None, clauses: Sequence[Clause], sky: AerialBattle, name: str, *, instead: bool) -> Order:
    """`instead` is "same, but…", which replaces; without it, "same and…" can only add."""
    if previous is None:
        raise Unclear("ask-no-previous")
    if instead:
        clauses = [_completed(clause, previous) for clause in clauses]
    aims = [clause for clause in clauses if clause.action == "aim"]
    changes = [clause for clause in clauses if clause.action != "aim"]
    actions = {clause.action for clause in changes}
    new_targets = len(aims) + ("attack" in actions)
    if new_targets > 1 or not all(map(_is_definite, changes)):
        raise Unclear("ask-change")
    order = previous
    if aims:
        target = Aim(sky, name).at(aims[0].targets[0])
        order = _retargeted(previous, target, is_ally=sky[target].side == sky[name].side)
    return _changed(order, assemble(changes, sky, name), actions, instead=instead)


def _is_definite(clause: Clause) -> bool:
    """Neither "the rest" nor a denial says what becomes of the previous order."""
    denies = clause.action.startswith(WITHOUT) or clause.action in ("nothing", "spare")
    return not denies and all(map(str.isdigit, clause.energies))


def _changed(order: Order, change: Order, actions: set[str], *, instead: bool) -> Order:
    if change.casts:
        order = _with_casts(order, change, instead=instead)
    if "shield" in actions:
        if order.shield and not instead:
            raise Unclear("ask-change")
        order = replace(order, shield=change.shield)
    if "attack" in actions:
        order = _with_attacks(order, change, instead=instead)
    if flying := actions & {"hover", *MOVES}:
        order = _with_flight(order, change, flying, instead=instead)
    return order


def _with_casts(order: Order, change: Order, *, instead: bool) -> Order:
    before, new = [cast.spell for cast in order.casts], {cast.spell: cast for cast in change.casts}
    if instead and len(new) == len(change.casts) and all(before.count(key) == 1 for key in new):
        return replace(order, casts=tuple(new.get(cast.spell, cast) for cast in order.casts))
    # In place of what is another spell cast? And is one that was cast already cast once more?
    if instead or new.keys() & before:
        raise Unclear("ask-change")
    return replace(order, casts=(*order.casts, *change.casts))


def _with_attacks(order: Order, change: Order, *, instead: bool) -> Order:
    if instead:
        # Which of several attacks does a single new one replace?
        aims_spell = any(cast.target and not cast.for_allies for cast in order.casts)
        unclear = len(order.attacks) > len(change.attacks) or aims_spell
    else:
        unclear = bool(order.attacks)
    # "Same, but shoot Greta" may keep the energy.
    drops_energy = any(each.energy for each in order.attacks) and not all(each.energy for each in change.attacks)
    if unclear or drops_energy:
        raise Unclear("ask-change")
    return replace(order, attacks=change.attacks)


def _with_flight(order: Order, change: Order, flying: set[str], *, instead: bool) -> Order:
    flown = {move for move in MOVES if getattr(order, move)}
    # Is a retreat flown as well as the evasion, or in its place?
    replaces_all = instead and (change.hover or flown <= flying)
    if flown and not replaces_all:
        raise Unclear("ask-change")
    return replace(order, hover=change.hover, evade=change.evade, approach=change.approach, retreat=change.retreat)


def _completed(clause: Clause, previous: Order) -> Clause:
    """An attack or a spell with its energy or its target left as it was."""
    if len(casts := [cast for cast in previous.casts if cast.spell == spell_in(clause.action)]) == 1:
        return clause._replace(
            energies=clause.energies or ((str(casts[0].energy),) if has_trait(clause.action, "variable") else ()),
            targets=clause.targets or tuple(Target("name", each) for each in casts[0].targets),
        )
    targets = {attack.target for attack in previous.attacks}
    if clause.action != "attack" or len(targets) != 1:
        return clause
    if not clause.energies and len(clause.targets) == 1:
        return clause._replace(energies=tuple(str(attack.energy) for attack in previous.attacks))
    return clause if clause.targets else clause._replace(targets=(Target("name", targets.pop()),))


def _retargeted(order: Order, target: str, *, is_ally: bool) -> Order:
    """An ally takes the place of the ally whom the order helps, and anybody else that of its target."""
    helping = is_ally and any(cast.for_allies for cast in order.casts)
    moved = [cast for cast in order.casts if cast.target and cast.for_allies == helping]
    attacks = () if helping else order.attacks
    if len(Order(attacks=attacks, casts=tuple(moved)).targets) + bool(order.approach) != 1:
        raise Unclear("ask-change")
    return replace(
        order,
        approach=order.approach._replace(target=target) if order.approach else None,
        attacks=tuple(attack._replace(target=target) for attack in attacks) or order.attacks,
        casts=tuple(replace(cast, target=target) if cast in moved else cast for cast in order.casts),
    )
