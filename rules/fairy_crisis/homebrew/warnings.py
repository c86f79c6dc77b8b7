"""Catalogue entries that are legal and still spoil a fight, found by trying them on the catalogue's fighters."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rules.catalog import Catalog
from rules.fairy_crisis.mechanics import action_points
from rules.fairy_crisis.mechanics.damage import Hit
from rules.fairy_crisis.mechanics.turn import Attack
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item, Spell
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.model.tables import tables_from
from rules.fairy_crisis.odds import rolls
from rules.fairy_crisis.sheet import DEFAULT_TEMPLATE, agent_from, item_from, spell_from
from rules.homebrew import fields_of
from rules.notes import Note, note
from rules.oddsmaker import Doubt


def doubts(catalog: Catalog, entries: Iterable[tuple[str, str]]) -> Iterator[Doubt]:
    trial = _Trial(catalog)
    for kind, key in entries:
        yield from ((kind, key, doubt) for doubt in trial.of(kind, key))


class _Trial:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog, self.tables = catalog, tables_from(catalog)
        self.agents = {
            (kind, key): agent_from(fields_of(entry) | {"name": "-", "side": "-"}, catalog)
            for kind in ("template", "enemy")
            for key, entry in catalog[kind].items()
        }
        self.plain = self.agents["template", DEFAULT_TEMPLATE]

    def of(self, kind: str, key: str) -> Iterator[Note]:
        if kind in ("template", "enemy"):
            yield from self._of_fighter(self.agents[kind, key])
        elif kind == "item":
            yield from self._of_item(item_from(key, self.catalog))
        elif kind == "spell":
            yield from self._of_spell(spell_from(key, self.catalog))
        elif kind == "table":
            yield from self._of_table(key)
        elif kind == "formula" and not getattr(self.plain, key):
            yield note("doubt-fc-zero")
        elif key == "cover_bonus" and not rolls.opposed(0, self.tables.cover_bonus):
            yield note("doubt-fc-cover")
        elif key == "throw_scatter" and rolls.wide_throw(self.tables) == 1:
            yield note("doubt-fc-scatter")

    def _ap(self, agent: Agent) -> int:
        return action_points.action_points(agent, Order(), self.tables)

    def _can_use(self, agent: Agent, thing: Item | Spell) -> bool:
        magic = agent.now("performance") if agent.can_cast and agent.magic_slots else -1
        if isinstance(thing, Spell):
            return thing.performance <= magic
        costs = {
            "melee": action_points.strike_range(thing)[0],
            "ranged": thing.shoot_ap,
            "grenade": action_points.AP["throw"],
        }
        ways = [ap <= self._ap(agent) for ap in (costs.get(thing.kind), thing.use_ap) if ap is not None]
        ways += [] if thing.performance is None else [thing.performance <= magic]
        return any(ways) or not ways

    def _of_fighter(self, agent: Agent) -> Iterator[Note]:
        if self._ap(agent) < action_points.DEFENCE_AP and not agent.machine:
            yield note("doubt-fc-helpless", ap=self._ap(agent))
        others = [each for each in self.agents.values() if each is not agent]
        keenest = max(each.now(stat) for each in others for stat in ("mobility", "perception"))
        if not rolls.opposed(keenest, agent.now("mobility")):
            yield note("doubt-fc-untouchable", mobility=agent.now("mobility"), best=keenest)
        things: tuple[Item | Spell, ...] = (*agent.items, *agent.spells)
        if useless := tuple(each.name for each in things if not self._can_use(agent, each)):
            yield note("doubt-fc-cannot-use", names=useless)

    def _of_item(self, item: Item) -> Iterator[Note]:
        if item.broken:
            yield note("doubt-fc-broken")
            return
        if not any(self._can_use(agent, item) for agent in self.agents.values()):
            yield note("doubt-fc-too-dear")
        blows, mights = action_points.strike_range(item), [agent.now("might") for agent in self.agents.values()]
        damage = action_points.strike_damage(item, blows[-1], max(mights)) if item.kind == "melee" else item.damage
        if item.kind in ("melee", "ranged", "grenade", "mine") and not damage:
            yield note("doubt-fc-harmless")
        if (
            item.kind == "melee"
            and action_points.strike_wear(item, blows[0], self.plain.now("might")) == item.durability
        ):
            yield note("doubt-fc-brittle", might=self.plain.now("might"))
        if item.kind == "device" and item.acts and item.use_ap is None and item.performance is None:
            yield note("doubt-fc-no-interface")

    def _of_spell(self, spell: Spell) -> Iterator[Note]:
        casters = [agent for agent in self.agents.values() if self._can_use(agent, spell)]
        if not casters:
            yield note("doubt-fc-too-dear")
        elif spell.upkeep > max(agent.now("performance") for agent in casters):
            yield note("doubt-fc-upkeep", upkeep=spell.upkeep)
        if not spell.acts:
            yield note("doubt-fc-idle")

    def _of_table(self, key: str) -> Iterator[Note]:
        if key == "luck":
            shot = Attack(who=self.plain.name, target=self.plain.name, number=1, verb="shoot", damage=1)
            if set(rolls.luck(shot, FairyBattle(fighters=(self.plain,), tables=self.tables))) == {"jam"}:
                yield note("doubt-fc-always-jams")
            return
        # The least harm at which a critical is rolled.
        barely = replace(self.plain, body_damage=self.plain.body_hp + 2)
        if set(rolls.critical(barely, Hit(barely.name, 1, harm=key), self.tables)) == {"death"}:
            yield note("doubt-fc-always-kills")
