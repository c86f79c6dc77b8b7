"""Drafts made into orders: each empty slot is filled with every value that it could have, likeliest first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.aerial.mechanics.casting import cast_of, spell_targets
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Approach, Attack, Cast, Order
from rules.aerial.orders.guess.cues import Cue
from rules.aerial.orders.guess.drafts import Draft
from rules.aerial.orders.guess.revision import UNNAMED, Drafts
from rules.aerial.orders.parse.spells import spell_in, verb_of
from rules.notes import Note, note

_KEPT = 12
# Between one value of a slot and the next likeliest.
_STEP = 0.35


class Completion(NamedTuple):
    cost: float
    drafts: Drafts
    # The values that nothing in the text gave.
    supplied: tuple[Note, ...] = ()


class Completer:
    def __init__(self, sky: AerialBattle, name: str, cues: Sequence[Cue], previous: Order | None) -> None:
        self._sky, self._mage, self._cues = sky, sky[name], cues
        spared = {each for cue in cues if cue.denied and len(cue.names) == 1 for each in cue.names}
        before = previous.targets if previous else []
        enemies = [enemy.name for enemy in sky.targets(name)]
        self._enemies = sorted(enemies, key=lambda enemy: (enemy in spared, enemy not in before))

    def completions(self, drafts: Drafts) -> list[Completion]:
        found = [Completion(0, drafts)]
        for fill in (self._actions, self._targets, self._energies):
            for index in range(len(drafts)):
                longer = [
                    Completion(cost + extra, (*each[:index], draft, *each[index + 1 :]), supplied + notes)
                    for cost, each, supplied in found
                    for extra, draft, notes in fill(each[index], each)
                ]
                found = sorted(longer, key=lambda each: each.cost)[: max(_KEPT, len(self._enemies))]
        return found

    def _actions(self, draft: Draft, drafts: Drafts) -> Iterator[tuple[float, Draft, tuple[Note, ...]]]:
        """An unknown word with a number likely stands for what the order still lacks."""
        if draft.action != UNNAMED:
            yield 0, draft, ()
            return
        taken = {"attack" if each.shoots else each.action for each in drafts}
        if taken & {"hover", "approach", "retreat"}:
            taken |= {"retreat"} if draft.energies == ("1",) and "hover" not in taken else {"evade", "retreat"}
        free = [action for action in ("evade", "shield", "attack", "retreat") if action not in taken]
        for rank, action in enumerate(free):
            yield rank * _STEP, draft._replace(action=action), ()

    def _targets(self, draft: Draft, drafts: Drafts) -> Iterator[tuple[float, Draft, tuple[Note, ...]]]:
        vague = next((index for index, names in enumerate(draft.targets) if len(names) > 1), None)
        if not draft.takes_target or (draft.targets and vague is None):
            yield 0, draft, ()
            return
        if vague is not None:
            for rank, name in enumerate(draft.targets[vague]):
                targets = (*draft.targets[:vague], (name,), *draft.targets[vague + 1 :])
                yield rank * _STEP / 4, draft._replace(targets=targets), (note("as-is", text=name),)
            return
        open_to = self._enemies
        if draft.helps:
            spell = self._sky.spells[spell_in(draft.action)]
            open_to = [ally.name for ally in spell_targets(self._mage, spell, self._sky)]
        mentioned = self._mentioned(draft, open_to)
        for rank, name in enumerate(mentioned):
            yield rank * _STEP * 2, draft._replace(targets=((name,),)), ()
        # Where the text names one, the others are hardly meant.
        for rank, name in enumerate(() if mentioned else open_to):
            supplied = (note("as-is", text=name),) if len(open_to) > 1 else ()
            yield rank * _STEP / 4, draft._replace(targets=((name,),)), supplied

    def _mentioned(self, draft: Draft, open_to: Sequence[str]) -> list[str]:
        """The possible targets that the text names elsewhere: first those before the draft, nearest first."""
        place = draft.cues[0] if draft.cues else 0
        nearest = [*reversed(self._cues[:place]), *self._cues[place:]]
        named = [name for cue in nearest if not cue.denied and not cue.each for name in cue.names]
        return [name for name in dict.fromkeys(named) if name in open_to]

    def _energies(self, draft: Draft, drafts: Drafts) -> Iterator[tuple[float, Draft, tuple[Note, ...]]]:
        if draft.has_price:
            yield 0, draft, ()
            return
        if draft.energies and all(map(str.isdigit, draft.energies)):
            yield 0, draft, ()
            if draft.shoots and len(draft.targets) > 1 and not any(self._cues[index].each for index in draft.cues):
                yield from self._split(draft)
            return
        word = next((energy for energy in draft.energies if not energy.isdigit()), "")
        for rank, amount in enumerate(self._amounts(draft, drafts, word)):
            energies = tuple(each if each.isdigit() else str(amount) for each in draft.energies or ("",))
            is_given = bool(word or self._shared())
            supplied = () if is_given else (note("as-is", text=str(amount)),)
            yield rank * _STEP * (3 if is_given else 1), draft._replace(energies=energies), supplied

    def _split(self, draft: Draft) -> Iterator[tuple[float, Draft, tuple[Note, ...]]]:
        """In "4 at Hans and Greta" the energy may be shared."""
        share, left = divmod(int(draft.energies[0]), len(draft.targets))
        if len(draft.energies) == 1 and share and not left:
            yield _STEP * 2, draft._replace(energies=(str(share),)), ()

    def _shared(self) -> str:
        """The amount of «всем по двойке» or "evade and shield at max", which serves several actions."""
        shared = (cue for cue in self._cues if cue.kind == "number" and (cue.each or cue.value == "max"))
        return next((cue.value for cue in shared if cue.value != "rest"), "")

    def _amounts(self, draft: Draft, drafts: Drafts, word: str) -> list[int]:
        mage = self._mage
        if draft.shoots and not mage.can_cast("artillery"):
            return [0]
        others = [each for each in drafts if each is not draft]
        known = order_of([each for each in others if all(map(str.isdigit, each.energies))], self._sky)
        flies = any(each.action in ("hover", "evade", "approach", "retreat") for each in drafts)
        left = mage.orb.ceiling - known.energy - (mage.pays_to_fly and not flies)
        left -= mage.throughput * sum("max" in each.energies for each in others)
        spell = self._sky.spells.get(spell_in(draft.action))
        left //= max(1, draft.shots) * (1 if spell and spell.targets > 1 else max(1, len(draft.targets)))
        room = mage.throughput - (known.flight if draft.action in ("evade", "approach", "retreat") else 0)
        safe = max(1, min(room, left))
        written = [int(each) for other in others for each in other.energies if each.isdigit()]
        word = word or self._shared()
        if word == "rest":
            return list(dict.fromkeys([safe, max(1, left)]))
        if word == "max":
            return list(dict.fromkeys([mage.throughput, safe]))
        first = [int(word)] if word.isdigit() else written[-1:] if word == "same" else []
        if word.isdigit() and not any(self._cues[index].lead == "at" for index in draft.cues):
            first.insert(0, min(first[0], max(safe, left)))
        likely = [*range(safe, 0, -1), *range(safe + 1, mage.throughput + 2)]
        if draft.shoots and not draft.shots:
            likely.insert(0 if draft.action == "shoot" or left < 1 else 1, 0)
        if spell:
            likely = [each for each in (*likely, spell.cost) if each >= spell.cost]
        return list(dict.fromkeys([*first, *likely]))


def order_of(drafts: Sequence[Draft], sky: AerialBattle) -> Order:
    """A draft whose energy is still unknown adds nothing."""
    order = Order()
    for draft in drafts:
        names = [each[0] for each in draft.targets]
        energies = [0] if draft.action == "plain" else [int(each) for each in draft.energies if each.isdigit()]
        if key := spell_in(draft.action):
            casts = _casts(key, names, energies, sky) * max(1, draft.shots) if energies or draft.has_price else []
            order = replace(order, casts=(*order.casts, *casts))
        elif draft.action == "hover":
            order = replace(order, hover=True)
        elif draft.shoots:
            order = replace(order, attacks=(*order.attacks, *_attacks(names, energies, draft.shots)))
        elif not energies or not energies[0]:
            continue
        elif draft.action == "approach":
            order = replace(order, approach=Approach(names[0], energies[0]))
        elif draft.action == "evade":
            order = replace(order, evade=energies[0])
        elif draft.action == "retreat":
            order = replace(order, retreat=energies[0])
        elif draft.action == "shield":
            order = replace(order, shield=energies[0])
    return order


def _casts(key: str, names: Sequence[str], energies: Sequence[int], sky: AerialBattle) -> list[Cast]:
    """As few casts as take in all the targets, and one for each energy if there are several."""
    spell = sky.spells[key]
    if spell.variable and len(names) == len(energies):
        return [cast_of(key, sky, name, energy) for name, energy in zip(names, energies, strict=True)]
    groups = [names[start : start + spell.targets] for start in range(0, len(names), spell.targets)] or [[""]]
    amounts = energies if spell.variable else [spell.cost]
    return [cast_of(key, sky, group[0], energy, group[1:]) for group in groups for energy in amounts]


def _attacks(names: Sequence[str], energies: list[int], count: int) -> list[Attack]:
    if len(names) == len(energies) > 1:
        return list(map(Attack, names, energies))
    # "Two shots, at Hans and Greta" are one at each.
    if len(energies) == 1 and count > 1 and count != len(names):
        energies = energies * count
    return [Attack(name, energy) for name in names for energy in energies]


def drafts_of(order: Order, sky: AerialBattle) -> Drafts:
    """An earlier order, for "same, but…" to correct."""
    spent = {"evade": order.evade, "retreat": order.retreat, "shield": order.shield}
    drafts = [Draft("hover")] if order.hover else []
    drafts += [Draft(action, (str(energy),)) for action, energy in spent.items() if energy]
    if order.approach:
        drafts.append(Draft("approach", (str(order.approach.energy),), ((order.approach.target,),)))
    for cast in order.casts:
        if cast.spell in sky.spells:
            spell = sky.spells[cast.spell]
            chosen = (str(cast.energy or spell.cost),) if spell.variable else ()
            drafts.append(Draft(verb_of(cast.spell, spell), chosen, tuple((each,) for each in cast.targets)))
    for target in dict.fromkeys(attack.target for attack in order.attacks):
        energies = tuple(str(attack.energy) for attack in order.attacks if attack.target == target)
        drafts.append(Draft("attack", energies, ((target,),)))
    return tuple(drafts)
