"""One round: interrupts, then everybody's actions at once, then what goes off, then damage, then healing.

Last of all, holds begin and end, and things change hands.
"""

from collections.abc import Iterator, Mapping
from functools import partial

from rules.copying import replace
from rules.events import Chronicle, Outcome
from rules.fairy_crisis.mechanics import magic
from rules.fairy_crisis.mechanics.action_points import DEFENCE_AP, is_saving
from rules.fairy_crisis.mechanics.actions import walk, with_lists
from rules.fairy_crisis.mechanics.bounds import within_limits
from rules.fairy_crisis.mechanics.damage import suffer
from rules.fairy_crisis.mechanics.explosives import detonate
from rules.fairy_crisis.mechanics.interrupts import Intentions
from rules.fairy_crisis.mechanics.opposed_roll import OPPOSED_DIE, Contest, Guards, defence_pool, falls_wide
from rules.fairy_crisis.mechanics.recovery import aided
from rules.fairy_crisis.mechanics.spells import lasting
from rules.fairy_crisis.mechanics.squad import duties, grappling, handing, overwatch, scouting, shift_fire
from rules.fairy_crisis.mechanics.turn import Attack, Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.model.order import MAX_ACTIONS, Order
from rules.fairy_crisis.model.tables import TABLE_DIE
from rules.labelled_dice import Dice
from rules.notes import Who


class Plans(Intentions):
    """Everybody's order as interrupts leave it, and whom each shot on overwatch is for."""

    def __init__(self, field: FairyBattle, orders: Mapping[str, Order], chronicle: Chronicle) -> None:
        self._quarries: dict[str, dict[int, str]] = {}
        self._lurkers = [agent.name for agent in field.standing if agent.hidden]
        super().__init__(field, orders, chronicle)

    def turn(self, name: str) -> Turn:
        turn = super().turn(name)
        turn.quarries = self._quarries.get(name, {})
        turn.emerging = [lurker for lurker in self._lurkers if not self.field[lurker].hidden]
        return turn

    @property
    def sequence(self) -> list[str]:
        """The order in which the turns are played."""
        return sorted(self.orders, key=lambda name: shift_fire.goes_last(self.orders[name]))

    def foreseen(self) -> dict[str, Turn]:
        """Every turn as it would go with no dice. A hidden watcher who fires is seen, and may draw a shot in turn."""
        while True:
            plans = {name: walk(self.turn(name)) for name in self.orders}
            quarries = {name: overwatch.quarries(plan, plans) for name, plan in plans.items()}
            firing = [name for name in plans if quarries[name]]
            if not any(self.field[name].hidden for name in firing):
                self._quarries = quarries
                return plans | {name: walk(self.turn(name)) for name in firing}
            for name in firing:
                self.reveal(name)


def prepared(before: FairyBattle, orders: Mapping[str, Order], chronicle: Chronicle) -> tuple[Plans, Guards]:
    """All of a round that is settled before the first die."""
    before = grappling.loosened(before)
    # In roster order, whoever declared first.
    orders = {agent.name: orders[agent.name] for agent in before.standing}
    before = before.changed(*(with_lists(agent, orders[agent.name]) for agent in before.standing))
    intentions = Plans(before, orders, chronicle)
    intentions.settle()
    _unmask(intentions)
    plans = intentions.foreseen()
    pools = {name: defence_pool(plan, name in intentions.checked_themselves) for name, plan in plans.items()}
    return intentions, Guards(intentions.field, plans, pools)


def resolve(before: FairyBattle, orders: Mapping[str, Order], dice: Dice) -> Outcome[FairyBattle]:
    chronicle = Chronicle(before, dice.answers)
    intentions, guards = prepared(before, orders, chronicle)
    field = intentions.field
    contest = Contest(field, guards, dice, chronicle)
    casualties = shift_fire.Casualties(_braced(field, guards), contest.hits, dice)

    turns: list[Turn] = []
    ground = list(field.ground)
    for name in intentions.sequence:
        turn = intentions.turn(name)
        turn.has_fallen = casualties.has_fallen
        # Of two who reach for one thing, the first on the roster gets it.
        turn.field = replace(field, ground=tuple(ground))
        turn.deliver, turn.scatters = (
            partial(_deliver, turn, contest, chronicle),
            partial(_scatters, name, field, dice, chronicle),
        )
        _report(walk(turn), chronicle)
        chronicle.quote(Who(name), orders[name])
        for number, matter in enumerate(turn.judged, 1):
            chronicle.judge("fc-action", number, Who(name), matter, None)
        for thing in turn.taken:
            ground.remove(thing)
        turns.append(turn)
    turns.sort(key=lambda turn: list(intentions.orders).index(turn.start.name))

    after = field.changed(
        *(_spent(turn, contest.defences[turn.start.name]) for turn in turns), *run_down_spells(field, chronicle)
    )
    after = replace(after, ground=(*ground, *(thing for turn in turns for thing in turn.dropped)))
    after = scouting.settle(field, after, turns, dice, chronicle)
    after, blasts = detonate(field, after, [charge for turn in turns for charge in turn.charges], chronicle, turns)
    hits, late = casualties.waves(blasts)
    after = suffer(after, hits, dice, chronicle)
    if late:
        after = suffer(after, late, dice, chronicle)
    for aid in (aid for turn in turns for aid in turn.aids):
        patient = after[aid.target]
        after = after.changed(healed := aided(patient, aid.effect))
        if healed != patient:
            restored, woken = patient.body_dead and not healed.body_dead, healed.in_fight and not patient.in_fight
            chronicle.tell("fc-healed", who=healed.who, item=aid.name, restored=int(restored), woken=int(woken))
    after = grappling.settle(after, turns, dice, chronicle)
    after = handing.settle(field, after, turns, chronicle)
    after = lasting.settle(field, after, turns, dice, chronicle)
    if any(order.tasks or order.leave for order in orders.values()):
        after = grappling.loosened(duties.settle(field, after, turns, chronicle))
    return chronicle.outcome(within_limits(after))


def _braced(field: FairyBattle, guards: Guards) -> FairyBattle:
    """The field with the wards and armour that this round's hits will meet."""
    if not any(plan.order.shift_fire for plan in guards.plans.values()):
        return field
    return field.changed(*(plan.agent for plan in guards.plans.values()), *run_down_spells(field, Chronicle(field)))


def _unmask(intentions: Intentions) -> None:
    """Whoever does something to another fighter, or to what lies on the ground, is seen."""
    for agent in intentions.field.standing:
        if agent.hidden and walk(intentions.turn(agent.name)).noticed:
            intentions.reveal(agent.name)


def _deliver(turn: Turn, contest: Contest, chronicle: Chronicle, attack: Attack) -> Item | None:
    # What the fighter did before the attack is told before it.
    _report(turn, chronicle)
    return contest.deliver(attack)


def _report(turn: Turn, chronicle: Chronicle) -> None:
    for told, private in turn.told:
        chronicle.record(told, "story", turn.start.who if private else "public")
    turn.told.clear()


def _scatters(name: str, field: FairyBattle, dice: Dice, chronicle: Chronicle, number: int) -> bool:
    face, chance = dice.die(f"{name}/throw/{number}", TABLE_DIE), field.tables.throw_scatter
    wide = falls_wide(face, field.tables)
    chronicle.show("fc-roll-throw", who=Who(name), face=face, chance=chance, wide=int(wide))
    return wide


def _spent(turn: Turn, defences: int) -> Agent:
    """Each AP used costs life force, automatic dodges too. Last round's shock has passed."""
    kept = sum(watch.weapon.shoot_ap for watch in turn.watches)
    used = turn.budget - turn.reserve - kept + DEFENCE_AP * defences
    fatigue = turn.agent.fatigue + (0 if is_saving(turn.start, turn.order) else used)
    return replace(turn.agent, fatigue=fatigue, injuries=tuple(each for each in turn.agent.injuries if not each.shock))


def run_down_spells(field: FairyBattle, chronicle: Chronicle) -> Iterator[Agent]:
    """Those out of the fight pay for nothing, so their spells run down."""
    for agent in field.fighters:
        if agent.sustained and not agent.in_fight:
            magic.upkeep(turn := Turn(field, agent, Order(), {}))
            _report(turn, chronicle)
            yield turn.agent


def dice_of(field: FairyBattle, name: str) -> dict[str, int]:
    """The labels and sides of a fighter's dice. They can make at most one attack for each AP and each magic slot."""
    numbers = range(1, min(MAX_ACTIONS, max(2, field[name].ap + field[name].magic_slots)) + 1)
    parts = {"": OPPOSED_DIE, "/defence": OPPOSED_DIE, "/luck": TABLE_DIE}
    attacks = {f"attack/{number}{part}": sides for number in numbers for part, sides in parts.items()}
    others = scouting.dice_of(field, name) | lasting.dice_of(field, name) | grappling.dice_of()
    return attacks | others | {f"{table}/{number}": TABLE_DIE for table in ("critical", "throw") for number in numbers}
