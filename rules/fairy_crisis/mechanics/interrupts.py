"""Interrupts. They are settled before the actions that they alter, and one that does not fire costs nothing."""

from collections import Counter
from collections.abc import Mapping, Set
from itertools import pairwise

from rules.copying import replace
from rules.events import Chronicle
from rules.fairy_crisis.mechanics.action_points import DEFENCE_AP, INTERRUPT_AP
from rules.fairy_crisis.mechanics.actions import is_hostile, walk
from rules.fairy_crisis.mechanics.explosives import steps_round, treads_on
from rules.fairy_crisis.mechanics.movement import SETTING_OUT
from rules.fairy_crisis.mechanics.opposed_roll import threats
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import Charge, FairyBattle
from rules.fairy_crisis.model.order import MAGICAL, Interrupt, Order
from rules.notes import Fact, Note, Who, note
from rules.questions import Answer, Question

# How far from a danger a stopped fighter stands, in metres.
SHORT = 2
# Longer than any road, so a fighter who is stopped this far short does not move at all.
ON_THE_SPOT = 10**9
# These actions happen inside a fighter's own aura, so an interrupt cannot call them off.
_INWARD = ("absorb", "weave", "fill", "release")
# A stop short of a danger is no reason to give these up.
_CAREFUL = ("avoid", "look")


class Intentions:
    """Everybody's order, as interrupts leave it."""

    def __init__(self, field: FairyBattle, orders: Mapping[str, Order], chronicle: Chronicle) -> None:
        self.field = field
        self.orders = dict(orders)
        self.paid: Counter[str] = Counter()
        self.checked_themselves: set[str] = set()
        self.whereabouts = {agent.name: agent for agent in field.fighters}
        self._chronicle = chronicle
        self._stopped: dict[str, int] = {}
        self._called_off: dict[str, frozenset[int]] = dict.fromkeys(orders, frozenset())
        self._commanded: set[str] = set()
        self._redirected: set[str] = set()
        # The place of the mine that each interrupt has fired for, by the interrupt's key.
        self._danger_at: dict[str, str] = {}
        self._walked: dict[str, Turn] = {}
        for name in orders:
            self._locate(name)

    def turn(self, name: str) -> Turn:
        """A fighter's round, not yet walked."""
        turn = Turn(self.field, self.field[name], self.orders[name], self.whereabouts)
        turn.stopped_short, turn.called_off = self._stopped.get(name, 0), self._called_off[name]
        turn.interrupts = self.paid[name]
        return turn

    def reveal(self, name: str) -> None:
        if self.field[name].hidden:
            self._chronicle.reveal(name)
            self.field = self.field.changed(replace(self.field[name], hidden=False))

    def _locate(self, name: str) -> None:
        self._walked[name] = walk(self.turn(name))
        self.whereabouts[name] = self._walked[name].agent

    def settle(self) -> None:
        """The commanders' come first; then the others', in roster order; then each fighter's own."""
        for agent in self.field.standing:
            self._pick_a_way(agent)
        for agent in sorted(self.field.standing, key=lambda each: not each.commander):
            for number, interrupt in enumerate(self.orders[agent.name].interrupts, 1):
                key = f"{agent.name}/interrupt/{number}"
                if self._has_point(agent, interrupt) and self._fires(agent, interrupt, key):
                    self.paid[agent.name] += 1
                    self._apply(agent, interrupt, key)
        if wary := [agent for agent in self.field.standing if self._dangers_seen(agent)]:
            coming = [attack for name in self.orders for attack in walk(self.turn(name)).attacks]
            for agent in wary:
                self._check_oneself(agent, len(threats(coming, agent)))

    def _pick_a_way(self, agent: Agent) -> None:
        """Somebody who is stepping round mines need not stop for one that they see on the way."""
        if steps_round(self._walked[agent.name]):
            for danger in self._dangers_seen(agent):
                self._spot(agent, danger)

    def _has_point(self, agent: Agent, interrupt: Interrupt) -> bool:
        name = interrupt.target
        outranked = name in self._commanded and not agent.commander
        if interrupt.kind == "retarget":
            return not outranked and name not in self._redirected and self._retargeted(interrupt) != self.orders[name]
        if outranked and interrupt.kind == "stop" and interrupt.when != "mine":
            return False
        going = self.field[name].moving and self._stopped.get(name) != ON_THE_SPOT
        return going or not _called_off(self.orders[name], ON_THE_SPOT) <= self._called_off[name]

    def _retargeted(self, interrupt: Interrupt) -> Order:
        """The mate's order with its new target. An attack that cannot reach the new target keeps the old one."""
        trial = self.turn(interrupt.target)
        order = trial.order
        hostile = {
            n for n, action in enumerate(order.actions) if is_hostile(action, trial.start, self.field)
        } - trial.called_off
        trial.order = _aimed_at(order, hostile, interrupt.to)
        return _aimed_at(order, hostile - walk(trial).lost, interrupt.to)

    def _fires(self, agent: Agent, interrupt: Interrupt, key: str) -> bool:
        facts: dict[str, Fact] = {"who": agent.who, "target": Who(interrupt.target)}
        if interrupt.when == "asked":
            return self._ask(key, note("fc-question-condition", text=interrupt.text, **facts), likely=False)
        if interrupt.when == "always":
            return True
        for number, mine in enumerate(self._dangers(interrupt.target)):
            if mine.fuse is None:
                likely = agent.now("perception") + self.field.tables.watch_bonus >= mine.item.concealment
                asked = note("fc-question-mine", item=mine.item.name, place=mine.place, **facts)
                if mine.known_to(agent) or self._ask(f"{key}/{number}", asked, likely):
                    self._spot(agent, mine)
                    self._danger_at[key] = self.field.named(mine.place)
                    return True
        return False

    def _ask(self, key: str, text: Note, likely: bool, to: str | None = None) -> bool:
        answers = tuple(Answer(word, note(f"value-{word}")) for word in (("yes", "no") if likely else ("no", "yes")))
        return self._chronicle.ask(Question(key, text, answers, blocking=True, to=to)) == "yes"

    def _dangers(self, name: str) -> list[Charge]:
        """What would go off under a fighter at the places that they are about to reach, the nearest first."""
        field, agent = self.field, self.field[name]
        if field.revised:
            turn = self._walked[name]
            return [
                each
                for place in dict.fromkeys(turn.passed)
                for each in field.charges
                if field.named(each.place) == place
                if (each.fuse == 0 and agent.feels(each.item.deals))
                or treads_on(each, agent, avoiding=steps_round(turn))
            ]
        goal = field.place_of(self.whereabouts[name])
        if goal is None or goal == field.place_of(agent):
            return []
        there = (each for each in field.charges if field.named(each.place) == goal)
        return [each for each in there if (each.fuse == 0 and agent.feels(each.item.deals)) or each.set_off_by(agent)]

    def _dangers_seen(self, agent: Agent) -> list[Charge]:
        dangers, sight = self._dangers(agent.name), agent.now("perception")
        verbs = {action.verb for action in self._walked[agent.name].done}
        if verbs & {"sneak", "look"} or (agent.sneaking and "move" not in verbs):
            sight += self.field.tables.look_bonus
        return [each for each in dangers if each.known_to(agent) or sight >= each.item.concealment]

    def _spot(self, agent: Agent, charge: Charge) -> None:
        if not charge.known_to(agent):
            seen = replace(charge, spotted_by=(*charge.spotted_by, agent.name))
            self.field = replace(
                self.field, charges=tuple(seen if each is charge else each for each in self.field.charges)
            )
            told = note("fc-spots-mine", who=agent.who, item=charge.item.name, place=charge.place)
            self._chronicle.record(told, "story", agent.who)

    def _apply(self, agent: Agent, interrupt: Interrupt, key: str) -> None:
        name, obeyed = interrupt.target, self._obeyed(agent, interrupt, key)
        if name != agent.name:
            self.reveal(agent.name)
        # The interrupt's condition is not told, since it may name what only the interrupter has seen.
        self._chronicle.tell(
            f"fc-interrupt-{interrupt.kind}" if name != agent.name else "fc-interrupt-self",
            who=agent.who,
            target=Who(name),
            obeyed=int(obeyed),
            **({"to": Who(interrupt.to)} if interrupt.kind == "retarget" else {}),
        )
        if not obeyed:
            return
        if agent.commander:
            self._commanded.add(name)
        if interrupt.kind == "retarget":
            self.orders[name] = self._retargeted(interrupt)
            self._redirected.add(name)
        elif interrupt.when == "mine":
            self._stop_before(name, self._danger_at[key])
        else:
            self._stop(name, ON_THE_SPOT)

    def _obeyed(self, agent: Agent, interrupt: Interrupt, key: str) -> bool:
        mate = self.field[interrupt.target]
        if interrupt.kind == "grab" or mate.name == agent.name:
            return True
        if agent.name in mate.refuses:
            return False
        if interrupt.kind == "stop" or agent.commander or agent.name in mate.accepts:
            return True
        asked = note("fc-question-retarget", who=agent.who, target=mate.who, to=Who(interrupt.to))
        return self._ask(f"{key}/consent", asked, likely=False, to=mate.name)

    def _stop_before(self, name: str, place: str) -> None:
        if not self.field.revised:
            self._stop(name, SHORT)
            return
        # A stop is measured from the route's end. The route is seen whole on a fighter who takes no step along it.
        trial = self.turn(name)
        trial.stopped_short, trial.called_off = ON_THE_SPOT, trial.called_off | _called_off(trial.order, SHORT)
        agent = walk(trial).agent
        route = (agent.heading, *agent.route)
        if place in route:
            self._stop(name, SHORT + sum(self.field.road(*leg) for leg in pairwise(route[route.index(place) :])))
        else:
            self._stop(name, ON_THE_SPOT)

    def _stop(self, name: str, short: int) -> None:
        self._called_off[name] |= _called_off(self.orders[name], short)
        self._stopped[name] = short
        self._locate(name)

    def _check_oneself(self, agent: Agent, incoming: int) -> None:
        """Unspent AP stop a fighter short of a danger that they can see, if defence leaves enough of them."""
        name, order = agent.name, self.orders[agent.name]
        spare = walk(self.turn(name)).reserve
        if order.self_interrupts is not None:
            spare = min(spare, order.self_interrupts)
        elif order.priority == "defence":
            pool = spare if order.defence is None else min(spare, order.defence)
            spare -= DEFENCE_AP * min(incoming, pool // DEFENCE_AP)
        if spare >= INTERRUPT_AP:
            self.paid[name] += 1
            self.checked_themselves.add(name)
            danger = self._dangers_seen(agent)[0]
            self._spot(agent, danger)
            self._chronicle.tell("fc-interrupt-self", who=agent.who, target=agent.who, obeyed=1)
            self._stop_before(name, self.field.named(danger.place))


def _called_off(order: Order, short: int) -> frozenset[int]:
    """The positions in the order of the actions that a stop cancels.

    A stop on the spot cancels all but the `_INWARD` ones. A stop short of a danger cancels only the physical actions
    that come after the move, apart from those that deal with the danger.
    """
    actions = list(enumerate(order.actions))
    if short == ON_THE_SPOT:
        return frozenset(n for n, action in actions if action.verb not in _INWARD)
    sets_out = next((n for n, action in actions if action.verb in SETTING_OUT), -1)
    return frozenset(n for n, action in actions if n > sets_out and action.verb not in (*MAGICAL, *_CAREFUL))


def _aimed_at(order: Order, positions: Set[int], target: str) -> Order:
    actions = (replace(action, target=target) if n in positions else action for n, action in enumerate(order.actions))
    return replace(order, actions=tuple(actions))
