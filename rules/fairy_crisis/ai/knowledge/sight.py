"""The field as an enemy's side knows it."""

from functools import cache

from rules.catalog import shipped
from rules.copying import replace
from rules.fairy_crisis.mechanics.squad.grappling import held_by, loosened
from rules.fairy_crisis.model.agent import Agent, Hold
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.sheet import agent_from
from rules.fairy_crisis.views.state import aura_gauge, body_gauge
from rules.notes import Label
from rules.odds.veils import guessed, stand_in

_PLAIN_TO_SEE = ("place", "heading", "halted", "in_cover", "separated", "body_dead", "body_at", "held_by")
# Anybody can tell a gun from a blade. A veiled fighter's is taken to be a middling one.
_BLADE = Item(key="weapon", name=Label("weapon", "оружие"), kind="melee", durability=100, max_durability=100)
_WEAPONS = {"melee": _BLADE, "ranged": replace(_BLADE, kind="ranged", damage=30, range=100, shoot_ap=4)}


def as_seen(field: FairyBattle, side: str) -> FairyBattle:
    """Without hidden foes and unknown mines, and with a stand-in for each veiled foe."""
    field = loosened(field)
    mates = [each for each in field.fighters if each.side == side]
    fighters = tuple(
        each if each.side == side or each.numbers == "all" else _stand_in(each, field)
        for each in field.fighters
        if each.side == side or not each.hidden
    )
    names = {each.name for each in fighters}
    return replace(
        field,
        fighters=fighters,
        sighted=tuple(each for each in field.sighted if each in names),
        charges=tuple(each for each in field.charges if any(map(each.known_to, mates))),
    )


@cache
def _plain() -> Agent:
    return replace(agent_from({"name": "-", "side": "-"}, shipped("rules.fairy_crisis")), items=(), hand="", spells=())


def _metres_left(agent: Agent, field: FairyBattle) -> int:
    """Half way, unless they are in a grapple, which shows just where they are."""
    if not agent.heading or agent.held_by or held_by(field, agent.name):
        return agent.metres_left
    return (field.road(agent.place, agent.heading) + 1) // 2


def _stand_in(agent: Agent, field: FairyBattle) -> Agent:
    plain, held = _plain(), agent.item(agent.hand)
    body, aura = plain.body_hp, plain.aura_hp
    if agent.status == "active":
        body = guessed(agent, body_gauge(agent), body)
    if agent.in_fight and agent.aura_damage:
        aura = guessed(agent, aura_gauge(agent), aura)
    weapon = _WEAPONS.get(held.kind) if held and not held.broken and agent.status == "active" else None
    likeness = replace(
        plain,
        **{key: getattr(agent, key) for key in _PLAIN_TO_SEE},
        metres_left=_metres_left(agent, field),
        holds=tuple(Hold(name=each.name, bind=each.bind) for each in agent.holds),
        body_damage=plain.body_hp - body,
        aura_damage=plain.aura_hp - aura,
        items=(weapon,) if weapon else (),
        hand=weapon.key if weapon else "",
    )
    return stand_in(agent, likeness)
