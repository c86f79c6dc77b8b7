"""The order form: every way to change a draft with one tap. What plainly cannot be done is left out, to save checks."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from rules.fairy_crisis.mechanics import action_points
from rules.fairy_crisis.mechanics.actions import planned
from rules.fairy_crisis.mechanics.inventory import Kit, with_thing
from rules.fairy_crisis.mechanics.squad.shift_fire import ANYBODY
from rules.fairy_crisis.mechanics.squad.throwing import is_toss
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item, Spell
from rules.fairy_crisis.model.order import MAX_ACTIONS, MAX_INTERRUPTS, Action, Interrupt, Order
from rules.fairy_crisis.orders.defaults import strikes
from rules.fairy_crisis.orders.duties import leave_choice, task_choices
from rules.fairy_crisis.orders.form_spells import NewSpell
from rules.fairy_crisis.orders.form_squad import SquadActions
from rules.fairy_crisis.views.read_back import action_words, as_object, cost, interrupt_words, toss_words
from rules.notes import Note, Who, note
from rules.system import Choice, Menu, WordedChoice

# The most letters that say what is operated.
_OPERATED = 100


def menus(draft: Order, field: FairyBattle, name: str) -> list[Menu[Order]]:
    form = _Form(draft, field, name)
    squad, weaving = SquadActions(form.turn, form.kit), NewSpell(draft, form.turn)
    attacks = [*form.adding((*squad.holds(), *form.attacks(), *squad.attacks())), *form.spares()]
    moves = form.adding((*form.moves(), *squad.scouting(), *squad.looting(), *form.handling()))
    tasks = task_choices(draft, field, name)
    rarer = form.adding((*squad.routes(), *squad.handing()))
    magic = [
        *form.casts(spell for spell in form.kit.spells.values() if spell.key == weaving.key),
        *weaving.changes(),
        *form.casts(spell for spell in form.kit.spells.values() if spell.key != weaving.key),
        *form.adding(form.magic()),
        *weaving.starts(),
    ]
    return [
        Menu("attack", note("fc-form-attack"), [*form.undo(), *attacks]),
        Menu("move", note("fc-form-move"), [*tasks, *moves, *form.operating(), leave_choice(draft), *rarer]),
        Menu("magic", note("fc-form-magic"), magic),
        Menu("guard", note("fc-form-guard"), [*form.defence(), *form.interrupts(), *form.lists()]),
    ]


def _key(meaning: object) -> str:
    """The same for the same choice in any draft. A place in the roster would count the hidden fighters."""
    return hashlib.sha256(repr(meaning).encode()).hexdigest()[:10]


class _Form:
    def __init__(self, draft: Order, field: FairyBattle, name: str) -> None:
        self.draft, self.field = draft, field
        self.turn = planned(draft, field, name)
        self.agent, self.kit = self.turn.agent, Kit(field, name, draft.actions)
        self.foes = [foe.name for foe in field.targets(name)]
        side = (each for each in field.fighters if each.side == self.agent.side and each.name != name)
        self.mates = [each for each in side if each.present and not each.hidden]

    def undo(self) -> list[Choice[Order]]:
        """A spell that was added in one tap goes in one."""
        actions = self.draft.actions
        if not actions:
            return []
        last, kept = actions[-1], actions[:-1]
        while last.verb == "launch" and kept and kept[-1].verb in ("weave", "fill") and kept[-1].item == last.item:
            # One that was put together by hand is kept.
            if kept[-1].elements:
                break
            kept = kept[:-1]
        return [Choice("undo", note("fc-pick-undo", words=action_words(last)), replace(self.draft, actions=kept))]

    def adding(self, actions: Iterable[Action]) -> list[Choice[Order]]:
        return [
            Choice(_key(action), self._words(action), self._with(action), cost(action, self.kit))
            for action in dict.fromkeys(actions)
            if self.kit.ap(action) <= self.turn.reserve and len(self.draft.actions) < MAX_ACTIONS
        ]

    def _words(self, action: Action) -> Note:
        return toss_words(action) if is_toss(action, self.agent, self.field) else action_words(action)

    def operating(self) -> Iterator[Choice[Order]]:
        def worded(text: str) -> Order:
            return self._with(Action("operate", text=text))

        for bare in self.adding([Action("operate", text="…")]):
            label, prompt = note("fc-pick-operate"), note("fc-pick-operate-box")
            yield WordedChoice(bare.key, label, bare.order, bare.detail, prompt=prompt, limit=_OPERATED, worded=worded)

    def spares(self) -> Iterator[Choice[Order]]:
        listed = self.draft.shift_fire
        if listed:
            yield self._setting(note("fc-pick-no-spares"), shift_fire=())
        attacked = {attack.target for attack in self.turn.attacks}
        if not self.field.revised or not attacked or len(self.foes) < 2 or ANYBODY in listed:
            return
        for spare in (ANYBODY, *(foe for foe in self.foes if foe not in listed and {foe} != attacked)):
            label = note("fc-words-spare", target=Who(spare), anybody=int(not spare))
            yield self._setting(label, shift_fire=(*listed, spare))

    def _with(self, *actions: Action) -> Order:
        return replace(self.draft, actions=(*self.draft.actions, *actions))

    def _within(self, metres: int) -> list[str]:
        return [
            foe
            for foe in self.foes
            if any(
                self.field.metres_between(self.agent, seen) <= metres
                for seen in (self.field[foe], self.turn.whereabouts[foe])
            )
        ]

    def attacks(self) -> Iterator[Action]:
        weapon, near = self.kit.hand, self._within(0)
        if weapon and weapon.kind == "ranged":
            in_range = self._within(weapon.range)
            yield from (Action("shoot", foe) for foe in in_range)
            if self.agent.aim is None:
                yield Action("aim")
            yield Action("reload")
        elif weapon:
            amounts = strikes(weapon, self.field, self.agent)
            yield from (Action("strike", foe, amount=ap) for foe in near for ap in amounts)
        for grenade in (item for item in self.agent.items if item.kind == "grenade"):
            for place in self.field.places or ("",):
                yield from (with_thing("throw", grenade, place=place, aimed=aimed) for aimed in (False, True))
        # Every unarmed blow deals the same for its AP, so each amount is offered once.
        blows: dict[int, Any] = {
            ap: verb for verb, allowed in reversed(action_points.UNARMED.items()) for ap in allowed
        }
        yield from (Action(blows[ap], foe, amount=ap) for foe in near for ap in sorted(blows))

    def moves(self) -> Iterator[Action]:
        if self.turn.start.moving:
            yield Action("stop")
        steered = any(action.verb in ("move", "sneak") for action in self.draft.actions)
        for place in () if steered else self.field.places:
            if not (self.agent.moving and self.field.destination(self.agent) == place):
                yield Action("turn" if self.turn.start.moving else "move", place=place)
        yield Action("cover")
        if self.agent.separated:
            yield Action("return")

    def handling(self) -> Iterator[Action]:
        for item in self.agent.items:
            if item.is_weapon:
                yield with_thing("drop" if item.key == self.agent.hand else "swap", item)
            if item.use_ap is not None:
                targets = [""] if item.kind == "mine" else self._targets(item)
                yield from (with_thing("use", item, target=target) for target in targets)
        here = self.field.place_of(self.agent)
        yield from (with_thing("pick_up", e.item) for e in self.field.ground if self.field.named(e.place) == here)

    def _targets(self, effect: Item | Spell) -> list[str]:
        return self._within(effect.range) if effect.hostile else ["", *(mate.name for mate in self.mates)]

    def _places(self, effect: Item | Spell) -> list[str]:
        if not self.field.revised or not (effect.area or effect.reveal):
            return []
        return [place for place in self.field.places if self.field.metres_to(self.agent, place) <= effect.range]

    def casts(self, spells: Iterable[Spell]) -> Iterator[Choice[Order]]:
        for spell in spells:
            aims = [*((each, "") for each in self._targets(spell)), *(("", each) for each in self._places(spell))]
            for target, place in aims:
                *steps, launch = self.kit.casting(spell, target)
                order = self._with(*steps, replace(launch, place=place))
                key = "fc-pick-cast-at" if place else "fc-pick-cast"
                label = note(key, object=as_object(spell.name), target=Who(target), own=int(not target), place=place)
                price = note(
                    "fc-pick-cast-cost",
                    performance=0 if spell.key in self.kit.lacking else spell.performance,
                    mana=self.kit.lacking.get(spell.key, spell.mana),
                    upkeep=spell.upkeep,
                )
                if len(order.actions) <= MAX_ACTIONS:
                    yield Choice(
                        _key((spell.key, target, place) if place else (spell.key, target)), label, order, price
                    )

    def magic(self) -> Iterator[Action]:
        agent = self.agent
        for item in agent.items:
            if item.performance is not None:
                yield from (with_thing("activate", item, target=target) for target in self._targets(item))
                yield from (with_thing("activate", item, place=place) for place in self._places(item))
            if item.key in agent.powered:
                yield with_thing("release", item)
        for key, spell in self.kit.spells.items():
            if key not in self.kit.lacking:
                yield with_thing("weave", spell)
            elif self.kit.lacking[key]:
                yield with_thing("fill", spell)
        most = min(agent.absorption // 10 - self.turn.mana_absorbed, agent.max_mana - agent.mana)
        yield from (Action("absorb", amount=mana) for mana in (most, most // 2, 1) if 0 < mana <= most)
        held = {each.key for each in agent.sustained} | {each.spell.key for each in agent.weaves}
        start = self.turn.start
        names = {each.key: each.name for each in start.sustained} | {w.spell.key: w.spell.name for w in start.weaves}
        yield from (Action("release", item=key, name=name) for key, name in names.items() if key in held)

    def _setting(self, label: Note, **change: Any) -> Choice[Order]:
        return Choice(_key(change), label, replace(self.draft, **change))

    def defence(self) -> Iterator[Choice[Order]]:
        draft, spare = self.draft, self.turn.reserve
        for pool in (None, *range(0, spare + 1, action_points.DEFENCE_AP)):
            if pool != draft.defence:
                label = note("fc-pick-defence-all") if pool is None else note("fc-words-defence", ap=pool)
                yield self._setting(label, defence=pool)
        for guard in ("best", "dodge", "parry"):
            if guard != draft.guard:
                yield self._setting(note("fc-pick-guard", guard=guard), guard=guard)
        yield self._setting(note("fc-pick-saving", on=int(not draft.saving)), saving=not draft.saving)
        # Only somebody on the way to a place has anything to stop short of.
        if self.turn.travelled or draft.self_interrupts is not None or draft.priority != "defence":
            for pool in (None, 0, action_points.INTERRUPT_AP):
                if pool != draft.self_interrupts:
                    label = note("fc-pick-no-pool") if pool is None else note("fc-words-self-interrupts", ap=pool)
                    yield self._setting(label, self_interrupts=pool)
            priority = "defence" if draft.priority == "interrupts" else "interrupts"
            yield self._setting(note("fc-pick-priority", priority=priority), priority=priority)

    def interrupts(self) -> Iterator[Choice[Order]]:
        declared = self.draft.interrupts
        if declared:
            label = note("fc-pick-undo", words=interrupt_words(declared[-1]))
            yield Choice("uninterrupt", label, replace(self.draft, interrupts=declared[:-1]))
        if len(declared) >= MAX_INTERRUPTS or self.turn.reserve < action_points.INTERRUPT_AP:
            return
        mates = [mate.name for mate in self.mates if mate.in_fight]
        watches = [Interrupt(mate, kind, when="mine") for kind in ("stop", "grab") for mate in mates]
        offered = [
            *(watches if self.field.places else ()),
            *(Interrupt(mate, kind) for kind in ("stop", "grab") for mate in mates),
            *(Interrupt(mate, "retarget", foe) for mate in mates for foe in self.foes if len(self.foes) > 1),
        ]
        price = note("fc-pick-interrupt-cost", ap=action_points.INTERRUPT_AP)
        for each in offered:
            if each not in declared:
                yield Choice(
                    _key(each), interrupt_words(each), replace(self.draft, interrupts=(*declared, each)), price
                )

    def lists(self) -> Iterator[Choice[Order]]:
        kinds, agent = ("refuse", "accept", "heed"), self.turn.start
        for mate in (each.name for each in self.mates if each.in_fight):
            standing = "refuse" if mate in agent.refuses else "accept" if mate in agent.accepts else "heed"
            drafted = next((kind for kind in kinds if mate in getattr(self.draft, kind)), standing)
            for kind in (each for each in kinds if each != drafted):
                lists: dict[str, Any] = {k: tuple(n for n in getattr(self.draft, k) if n != mate) for k in kinds}
                lists[kind] += (mate,) * (kind != standing)
                label = note("fc-pick-list", kind=kind, target=Who(mate))
                yield Choice(_key((kind, mate)), label, replace(self.draft, **lists))
