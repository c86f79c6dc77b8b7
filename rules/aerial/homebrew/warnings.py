"""Catalogue entries that are legal and still spoil a fight, found by trying them under the rules."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from rules.aerial.homebrew.kinds import stocked
from rules.aerial.mechanics.attacks import shots_of
from rules.aerial.mechanics.casting import cast_of, known_spells
from rules.aerial.mechanics.legality import staying_aloft
from rules.aerial.mechanics.overheat import chances, overheat
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage, Orb
from rules.aerial.model.order import Attack, Order
from rules.aerial.odds.exact import hit_chance
from rules.aerial.sheet import DEFAULT_ORB, mage_from
from rules.catalog import Catalog
from rules.homebrew import fields_of
from rules.notes import Note, note
from rules.odds.work import StepBudget
from rules.oddsmaker import Doubt

# Steps: a spell tried in an order.
LIMIT = 10_000
_FOE = "foe"
_MOST_STALEMATES = 2
_DECIDE_HITS = ("hit_die", "base_defence", "hover_bonus", "evade_defence", "evade_penalty")


def doubts(catalog: Catalog, entries: Iterable[tuple[str, str]]) -> Iterator[Doubt]:
    trial = _Trial(catalog)
    for kind, key in entries:
        if kind in ("constant", "table"):
            found = trial.of_numbers() if key in _DECIDE_HITS else iter(())
        elif kind == "spell":
            found = trial.of_spell(key)
        else:
            found = trial.of_orb(trial.orbs[kind, key]) if (kind, key) in trial.orbs else iter(())
        yield from ((kind, key, doubt) for doubt in found)


def _mage(orb: Orb) -> Mage:
    return Mage(name="-", side="-", orb=orb)


class _Trial:
    def __init__(self, catalog: Catalog) -> None:
        self._budget = StepBudget(LIMIT)
        self.sky = stocked(AerialBattle(), catalog)
        sheets = {("orb", key): {"orb": key} for key in catalog["orb"]}
        sheets |= {("enemy", key): fields_of(entry) for key, entry in catalog["enemy"].items()}
        self.orbs = {key: mage_from(each | {"name": "-", "side": "-"}, catalog).orb for key, each in sheets.items()}
        self.plain = self.orbs["orb", DEFAULT_ORB]
        # Every spell of a file asks about the same orbs.
        self.stalemate = cache(self._stalemate)

    def of_numbers(self) -> Iterator[Note]:
        """The stalemates that the numbers make for the catalogue's orbs."""
        found = (self.stalemate(orb) for (kind, _), orb in self.orbs.items() if kind == "orb")
        yield from islice({repr(each): each for each in found if each}.values(), _MOST_STALEMATES)

    def of_orb(self, orb: Orb) -> Iterator[Note]:
        mage, numbers = _mage(orb), self.sky.numbers
        limit = numbers.max_overheat
        if stalemate := self.stalemate(orb):
            yield stalemate
        plain = _mage(self.plain)
        for guard in self._guards(mage):
            if not self._can_hit(plain, staying_aloft(Order(), plain), mage, guard):
                yield note("doubt-aerial-untouchable", guard=self._words(guard))
                break
        if orb.throughput > orb.ceiling:
            yield note("doubt-aerial-throughput", throughput=orb.throughput, ceiling=orb.ceiling)
        if mage.pays_to_fly and overheat(staying_aloft(Order(shield=1), mage), mage):
            yield note("doubt-aerial-only-flies")
        for key, spell in known_spells(mage, self.sky).items():
            if self._heat(mage, key) > limit:
                yield note("doubt-aerial-cannot-cast", spell=spell.name, cost=spell.cost)
        if limit and set(chances(limit, mage, numbers)) <= {"nothing", "carried"}:
            yield note("doubt-aerial-never-fails")
        if limit and set(chances(1, mage, numbers)) == {"broken"}:
            yield note("doubt-aerial-always-breaks")

    def of_spell(self, key: str) -> Iterator[Note]:
        spell, taught = self.sky.spells[key], replace(self.plain, spells=(*self.plain.spells, key))
        heat = min(self._heat(_mage(orb), key) for orb in self.orbs.values())
        if heat:
            yield note("doubt-aerial-too-dear", cost=spell.cost, barred=int(heat > self.sky.numbers.max_overheat))
        cast = self._with(Order(hover=True), key)
        if spell.dice and not hit_chance(_mage(taught), cast, shots_of(cast, self.sky)[0], Order(hover=True), self.sky):
            yield note("doubt-aerial-never-hits")
        energies = (spell.cost, max(spell.cost, self.plain.ceiling)) if spell.variable else (spell.cost,)
        gains = [gain for energy in energies for gain in (spell.to_hit_at(energy), spell.defence_at(energy))]
        if not (spell.dice or spell.gm_resolves or spell.catches):
            if spell.target == "foe" and min(gains) >= 0:
                yield note("doubt-aerial-only-helps-foe")
            elif spell.target != "foe" and max(gains) <= 0:
                yield note("doubt-aerial-only-hinders-ally" if spell.on_others else "doubt-aerial-only-hinders")
        if not spell.on_others and max(map(spell.defence_at, energies)) > 0:
            casters = dict.fromkeys([taught, *(orb for orb in self.orbs.values() if key in orb.spells)])
            for orb in casters:
                without = replace(orb, spells=tuple(each for each in orb.spells if each != key))
                if (stalemate := self.stalemate(orb)) and stalemate != self.stalemate(without):
                    yield stalemate
                    break

    def _with(self, order: Order, key: str, energy: int = 0) -> Order:
        self._budget.spend()
        return replace(order, casts=(*order.casts, cast_of(key, self.sky, _FOE, energy)))

    def _fullest(self, mage: Mage, order: Order, key: str) -> Order:
        """The order with a cast of the spell, which if variable takes all that it can without overheating."""
        spare = min(mage.throughput, mage.orb.ceiling - order.energy)
        return self._with(order, key, max(spare, self.sky.spells[key].cost))

    def _heat(self, mage: Mage, key: str) -> int:
        return overheat(staying_aloft(self._with(Order(), key), mage), mage)

    def _boosted(self, mage: Mage, order: Order, what: str) -> Order:
        """With every spell that adds to `what` and fits without overheating, the strongest first."""
        known = known_spells(mage, self.sky)
        gains = {
            key: getattr(spell, f"{what}_at")(max(spell.cost, mage.throughput) if spell.variable else spell.cost)
            for key, spell in known.items()
            if not spell.on_others and (what == "defence" or not spell.dice)
        }
        for key in sorted(gains, key=gains.__getitem__, reverse=True):
            fresh = gains[key] > 0 and all(cast.spell != key for cast in order.casts)
            if fresh and not overheat(longer := self._fullest(mage, order, key), mage):
                order = longer
        return order

    def _guards(self, mage: Mage) -> Iterator[Order]:
        """Ever more careful orders that do not overheat."""
        for evade in range(mage.orb.evasion(min(mage.throughput, mage.orb.ceiling)) + 1 if mage.flies else 1):
            bare = staying_aloft(Order(evade=evade), mage)
            yield from dict.fromkeys((bare, self._boosted(mage, bare, "defence")))

    def _can_hit(self, mage: Mage, order: Order, target: Mage, target_order: Order) -> bool:
        """Whether any attack that the order leaves energy for can land."""
        keenest = sorted(
            (key for key, spell in known_spells(mage, self.sky).items() if spell.dice and spell.range != "melee"),
            key=lambda key: -self.sky.spells[key].to_hit_at(mage.throughput),
        )
        spell = next((each for key in keenest if not overheat(each := self._fullest(mage, order, key), mage)), order)
        armed = (self._boosted(mage, each, "to_hit") for each in (replace(order, attacks=(Attack(_FOE, 0),)), spell))
        return any(
            hit_chance(mage, each, shot, target_order, self.sky, target)
            for each in armed
            for shot in shots_of(each, self.sky)
        )

    def _stalemate(self, orb: Orb) -> Note | None:
        mage = _mage(orb)
        guard = next((each for each in self._guards(mage) if not self._can_hit(mage, each, mage, each)), None)
        if guard is None:
            return None
        return note("doubt-aerial-stalemate", guard=self._words(guard), throughput=orb.throughput, ceiling=orb.ceiling)

    def _words(self, guard: Order) -> tuple[Note, ...]:
        evasion = [note("aerial-words-evade", energy=guard.evade)] * bool(guard.evade)
        return (*evasion, *(note("as-is", text=self.sky.spells[cast.spell].name) for cast in guard.casts))
