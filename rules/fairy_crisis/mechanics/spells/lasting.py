"""Spells that change a fighter for as long as they are sustained."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress
from typing import Any

from rules.copying import replace
from rules.editing.limits import MAX_LIST
from rules.events import Chronicle
from rules.fairy_crisis.mechanics.effects import repeated_attack
from rules.fairy_crisis.mechanics.opposed_roll import OPPOSED_DICE, OPPOSED_DIE, attacker_wins, opposed_total
from rules.fairy_crisis.mechanics.recovery import aided
from rules.fairy_crisis.mechanics.spells.keeping import ask_about_inventions
from rules.fairy_crisis.mechanics.spells.revealing import reveal
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import Agent, Hold, Sustained
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import CHANGES, Effect
from rules.fairy_crisis.model.tables import TABLE_DIE
from rules.labelled_dice import Dice

# A fighter may resist more spells in a round, but a GM can pin the dice of only so many.
_PINNABLE = 2


def settle(
    before: FairyBattle, after: FairyBattle, turns: Sequence[Turn], dice: Dice, chronicle: Chronicle
) -> FairyBattle:
    """The field after the round's damage and healing, with each spell's hold on its target."""
    if not after.revised:
        return after
    after = ask_about_inventions(reveal(after, turns, chronicle), turns, chronicle)
    landing = _Landing(before, after, dice, chronicle)
    casters = [each for each in after.fighters if any(spell.effect for spell in each.sustained)]
    held = with_holds(after.changed(*(replace(each, sustained=tuple(landing.kept(each))) for each in casters)))
    for agent in held.fighters:
        _tell_changes(after[agent.name], agent, chronicle)
    return held


class _Landing:
    """Finds whom the round's new spells take hold of. The rolls use the stats that the round began with."""

    def __init__(self, before: FairyBattle, after: FairyBattle, dice: Dice, chronicle: Chronicle) -> None:
        self._before, self._after, self._dice, self._chronicle = before, after, dice, chronicle
        self._rolled: Counter[str] = Counter()

    def kept(self, caster: Agent) -> Iterator[Sustained]:
        """A spell ends when its target is gone, or has shaken off all that it does."""
        present = {each.name for each in self._after.fighters if each.present}
        for spell in caster.sustained:
            effect = spell.effect
            if effect is None:
                yield spell
            elif spell.target and spell.target not in present:
                self._chronicle.tell("fc-spell-has-no-target", who=caster.who, item=spell.name)
            elif not effect.holds or spell.held is not None:
                yield spell
            elif caster.in_fight:
                held = tuple(each.name for each in self._under(spell, caster) if self._takes(spell, caster, each))
                # One on a place lasts even if it caught nobody. Its end would tell that nobody is hiding there.
                if held or spell.place is not None or _does_more_than_hinder(effect):
                    yield replace(spell, held=held)

    def _under(self, spell: Sustained, caster: Agent) -> list[Agent]:
        field = self._after
        if spell.place is None:
            return [field[spell.target or caster.name]]
        return [each for each in field.fighters if each.present and field.place_of(each) == field.named(spell.place)]

    def _takes(self, spell: Sustained, caster: Agent, target: Agent) -> bool:
        if not (spell.hostile and spell.effect and spell.effect.hinders):
            return True
        self._rolled[target.name] += 1
        label = f"{target.name}/resist/{self._rolled[target.name]}"
        faces, theirs = (self._dice.roll(each, OPPOSED_DICE, OPPOSED_DIE) for each in (f"{label}/spell", label))
        modifier, defence = self._before[caster.name].now("intellect"), resistance_to_holds(self._before[target.name])
        total, against = opposed_total(sum(faces), modifier), opposed_total(sum(theirs), defence)
        takes = attacker_wins(total, against)
        self._chronicle.show(
            "fc-roll-resist",
            who=caster.who,
            target=target.who,
            item=spell.name,
            faces=faces,
            modifier=modifier,
            total=total,
            defence_faces=theirs,
            defence_modifier=defence,
            defence_total=against,
            hit=int(takes),
        )
        if not takes:
            self._chronicle.tell("fc-spell-resisted", who=target.who, item=spell.name)
        return takes


def resistance_to_holds(agent: Agent) -> int:
    """Absorption resists a hostile spell, until the aura has critical damage."""
    return 0 if agent.aura_critical else agent.absorption


def _does_more_than_hinder(effect: Effect) -> bool:
    gains = any(change > 0 for change in effect.changes.values())
    return bool(gains or effect.damage or effect.heals or effect.ward or effect.reveal or effect.judged)


def with_holds(field: FairyBattle) -> FairyBattle:
    """With everybody's holds as the sustained spells now give them. One spell from two casters counts once."""
    holds: dict[str, dict[tuple[str, bool], Hold]] = {}
    for caster in field.fighters:
        for spell in caster.sustained if caster.in_fight else ():
            for name, hold in _holds_of(spell, caster.name):
                holds.setdefault(name, {}).setdefault((spell.key, hold.hinders), hold)
    changed = []
    for agent in field.fighters:
        own = tuple(holds.get(agent.name, {}).values())[:MAX_LIST] if agent.present else ()
        if own != agent.holds:
            halted = agent.halted or (bool(agent.heading) and any(hold.bind for hold in own))
            changed.append(replace(agent, holds=own, halted=halted))
    return field.changed(*changed) if changed else field


def _holds_of(spell: Sustained, caster: str) -> Iterator[tuple[str, Hold]]:
    effect = spell.effect
    if effect is None or spell.held is None:
        return
    gains: dict[str, Any] = {stat: change for stat, change in effect.changes.items() if spell.hostile and change > 0}
    others: dict[str, Any] = {stat: change for stat, change in effect.changes.items() if stat not in gains}
    if gains:
        yield caster, Hold(name=spell.name, **gains)
    if others or effect.bind:
        yield from ((name, Hold(name=spell.name, bind=effect.bind, **others)) for name in spell.held)


def _tell_changes(was: Agent, agent: Agent, chronicle: Chronicle) -> None:
    for hold in agent.holds:
        if hold not in was.holds:
            way = "bind" if hold.bind else "down" if hold.hinders else "up"
            # The stat that it moves furthest in that direction.
            stat = (min if hold.hinders else max)(CHANGES, key=partial(getattr, hold))
            chronicle.tell("fc-spell-takes-hold", who=agent.who, item=hold.name, way=way, stat=stat)
    for hold in was.holds:
        if agent.present and all(each.name != hold.name for each in agent.holds):
            chronicle.tell("fc-spell-wears-off", who=agent.who, item=hold.name)


def through_rest(field: FairyBattle, seconds: int) -> FairyBattle:
    """Spells on foes and places end with the fighting. Paid healing goes on, a round to each second."""
    if not seconds:
        return field
    for name in [each.name for each in field.fighters if any(spell.effect for spell in each.sustained)]:
        kept = tuple(spell for spell in field[name].sustained if not spell.hostile and spell.place is None)
        field = field.changed(caster := replace(field[name], sustained=kept))
        for spell in compress(kept, caster.paid_for(kept)):
            patient = next((each for each in field.fighters if each.name == spell.favours(name)), None)
            if patient and spell.effect and field.metres_between(caster, patient) <= spell.effect.range:
                amounts = ("heal_body", "heal_aura", "mend_body", "mend_aura")
                in_all: dict[str, Any] = {each: getattr(spell.effect, each) * seconds for each in amounts}
                field = field.changed(aided(patient, replace(spell.effect, **in_all)))
    return field


def dice_of(field: FairyBattle, name: str) -> dict[str, int]:
    if not field.revised:
        return {}
    dice = {f"resist/{number}{part}": OPPOSED_DIE for number in range(1, _PINNABLE + 1) for part in ("", "/spell")}
    if any(spell.effect and spell.effect.damage for spell in field[name].sustained):
        for number in range(1, len(field[name].sustained) + 1):
            label = f"attack/{repeated_attack(number)}"
            dice |= {label: OPPOSED_DIE, f"{label}/defence": OPPOSED_DIE, f"{label}/luck": TABLE_DIE}
    return dice
