"""The previous order given again, as it was or with a change."""

from collections.abc import Sequence
from dataclasses import replace

from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Order
from rules.aerial.orders.parse.assembly import assemble
from rules.aerial.orders.parse.clauses import WITHOUT, Clause, Target
from rules.aerial.orders.parse.spells import spell_in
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
    vague = any(not energy.isdigit() for clause in changes for energy in clause.energies)
    denies = any(action.startswith(WITHOUT) for action in actions)
    if vague or denies or actions & {"nothing", "spare"} or len(aims) + ("attack" in actions) > 1:
        raise Unclear("ask-change")
    order = _retargeted(previous, Aim(sky, name).at(aims[0].targets[0])) if aims else previous
    change = assemble(changes, sky, name)
    if change.casts:
        # In place of what is a spell cast? And is one that was cast already cast once more?
        if instead or {cast.spell for cast in change.casts} & {cast.spell for cast in order.casts}:
            raise Unclear("ask-change")
        order = replace(order, casts=(*order.casts, *change.casts))
    if "shield" in actions:
        if order.shield and not instead:
            raise Unclear("ask-change")
        order = replace(order, shield=change.shield)
    if "attack" in actions:
        # Which of several attacks does a single new one replace?
        if len(order.attacks) > (len(change.attacks) if instead else 0) or (
            instead and any(cast.target for cast in order.casts)
        ):
            raise Unclear("ask-change")
        # "Same, but shoot Greta" may keep the energy.
        if any(each.energy for each in order.attacks) and not all(each.energy for each in change.attacks):
            raise Unclear("ask-change")
        order = replace(order, attacks=change.attacks)
    if flying := {action for action in actions - {"shield", "attack"} if not spell_in(action)}:
        flown = {action for action in ("evade", "approach", "retreat") if getattr(order, action)}
        # Is a retreat flown as well as the evasion, or in its place?
        if flown and (not instead or (flown - flying and not change.hover)):
            raise Unclear("ask-change")
        order = replace(order, hover=change.hover, evade=change.evade, approach=change.approach, retreat=change.retreat)
    return order


def _completed(clause: Clause, previous: Order) -> Clause:
    """An attack with its energy or its target left as it was."""
    targets = {attack.target for attack in previous.attacks}
    if clause.action != "attack" or len(targets) != 1:
        return clause
    if not clause.energies and len(clause.targets) == 1:
        return clause._replace(energies=tuple(str(attack.energy) for attack in previous.attacks))
    return clause if clause.targets else clause._replace(targets=(Target("name", targets.pop()),))


def _retargeted(order: Order, target: str) -> Order:
    if len(order.targets) + bool(order.approach) != 1:
        raise Unclear("ask-change")
    return replace(
        order,
        approach=order.approach._replace(target=target) if order.approach else None,
        attacks=tuple(attack._replace(target=target) for attack in order.attacks),
        casts=tuple(replace(cast, target=target) if cast.target else cast for cast in order.casts),
    )
