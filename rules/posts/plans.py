"""An order with what its author foresaw: other targets, and a condition."""

from dataclasses import dataclass

from rules.battle import Declaration
from rules.posts.conditions import Condition
from rules.system import Game, Json

# As a spare target: whoever is left. No fighter has an empty name.
ANYBODY = ""


@dataclass(frozen=True)
class Plan:
    order: Declaration
    # Whom to take instead of a target who has left the fight, in order of preference.
    spares: tuple[str, ...] = ()
    # With a condition, `order` is played if it holds at the round's start, and `otherwise` if it does not.
    condition: Condition | None = None
    otherwise: Declaration | None = None


def dump_plan(game: Game, plan: Plan) -> Json:
    return {"order": game.dump_order(plan.order), "spares": list(plan.spares)}


def load_plan(game: Game, stored: Json) -> Plan:
    return Plan(game.orders.validate_python(stored["order"]), tuple(stored.get("spares", ())))
