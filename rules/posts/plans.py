"""An order with what its author foresaw: other targets, and a condition."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, fields, is_dataclass, replace
from typing import Any, cast

from rules.battle import Battle, Declaration
from rules.notes import Lines, Who, note
from rules.posts.conditions import Condition, holds, in_words
from rules.system import Game, Json

# As a spare target: whoever is left. No fighter has an empty name.
ANYBODY = ""
# The fields of an order, at any depth, that name whom it is aimed at. No other is touched, and so no prose is.
_TARGET_FIELDS = ("target", "targets", "others", "to")


@dataclass(frozen=True)
class Plan:
    order: Declaration
    # Whom to take instead of a target who has left the fight, in order of preference.
    spares: tuple[str, ...] = ()
    # With a condition, `order` is played if it holds at the round's start, and `otherwise` if it does not.
    condition: Condition | None = None
    otherwise: Declaration | None = None

    @property
    def branches(self) -> list[Declaration]:
        return [self.order] if self.otherwise is None else [self.order, self.otherwise]


def dump_plan(game: Game, plan: Plan) -> Json:
    stored: Json = {"order": game.dump_order(plan.order), "spares": list(plan.spares)}
    if plan.condition:
        stored["condition"] = asdict(plan.condition)
    if plan.otherwise is not None:
        stored["otherwise"] = game.dump_order(plan.otherwise)
    return stored


def load_plan(game: Game, stored: Json) -> Plan:
    return Plan(
        game.orders.validate_python(stored["order"]),
        tuple(stored.get("spares", ())),
        Condition(**stored["condition"]) if "condition" in stored else None,
        game.orders.validate_python(stored["otherwise"]) if "otherwise" in stored else None,
    )


def settle(game: Game, plan: Plan, battle: Battle[Any], name: str) -> Declaration | None:
    """The order that a plan comes to at a round's start, unchecked. None if its condition leaves none.

    Refuses a condition on what the player may no longer know.
    """
    order = plan.order if plan.condition is None or holds(game, plan.condition, battle, name) else plan.otherwise
    return None if order is None else with_spares(game, order, plan.spares, battle, name)


def with_spares(game: Game, order: Declaration, spares: tuple[str, ...], battle: Battle[Any], name: str) -> Declaration:
    """The order with a spare for each target who has left the fight. An enemy never stands in for a friend."""
    side = battle[name].side
    there = {fighter.name: fighter.side == side for fighter in battle.standing if not fighter.hidden}
    for gone in targets_of(order):
        if gone in there or gone == name:
            continue
        is_friend = gone in battle and not battle[gone].hidden and battle[gone].side == side
        for spare in spares:
            if spare == ANYBODY and not is_friend:
                tried = [_aimed_at(order, {gone: foe.name}) for foe in battle.targets(name)]
                legal = (each for each in tried if game.is_legal(each, battle, name))
                order = next(legal, tried[0] if tried else order)
                break
            if there.get(spare) is is_friend:
                order = _aimed_at(order, {gone: spare})
                break
    return order


def targets_of(order: Declaration) -> list[str]:
    found: list[str] = []

    def noted(target: str) -> str:
        found.append(target)
        return target

    _retargeted(order, noted)
    return list(dict.fromkeys(filter(None, found)))


def _aimed_at(order: Declaration, instead: Mapping[str, str]) -> Declaration:
    return cast(Declaration, _retargeted(order, lambda target: instead.get(target, target)))


def _retargeted(value: Any, change: Callable[[str], str], field: str = "") -> Any:
    if isinstance(value, str):
        return change(value) if field in _TARGET_FIELDS else value
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{f.name: _retargeted(getattr(value, f.name), change, f.name) for f in fields(value)})
    if hasattr(value, "_asdict"):
        return value._replace(**{key: _retargeted(each, change, key) for key, each in value._asdict().items()})
    if isinstance(value, tuple | list):
        return type(value)(_retargeted(each, change, field) for each in value)
    return value


def plan_in_words(game: Game, plan: Plan, battle: Battle[Any], name: str) -> Lines:
    """The condition, both branches and the spares."""
    words: Lines = [note("as-is", text=game.words(plan.order))]
    if plan.condition:
        condition = in_words(game, plan.condition, battle, name)
        otherwise = note("plan-no-order") if plan.otherwise is None else game.words(plan.otherwise)
        words = [note("plan-if", condition=condition, order=words[0]), note("plan-else", order=otherwise)]
    if plan.spares:
        spares = tuple(note("plan-anybody") if spare == ANYBODY else Who(spare) for spare in plan.spares)
        words.append(note("plan-spares", names=spares))
    return words
