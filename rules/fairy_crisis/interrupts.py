"""Interrupts. They are settled before the actions that they alter, and one that does not fire costs nothing."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from rules.events import Chronicle
from rules.fairy_crisis.actions import is_attack, walk
from rules.fairy_crisis.agent import Agent
from rules.fairy_crisis.effort import DEFENCE_AP, INTERRUPT_AP
from rules.fairy_crisis.field import Charge, Field
from rules.fairy_crisis.movement import STEERING
from rules.fairy_crisis.order import MAGICAL, Interrupt, Order
from rules.fairy_crisis.turn import Turn
from rules.notes import Fact, Note, Who, note
from rules.questions import Answer, Question

# How far from a danger a stopped fighter stands, in metres; and a stop that lets them cover no ground at all.
SHORT = 2
ON_THE_SPOT = 10**9


class Intentions:
    """Everybody's order, as interrupts leave it."""

    def __init__(self, field: Field, orders: Mapping[str, Order], chronicle: Chronicle) -> None:
        self.field = field
        self.orders = dict(orders)
        self.paid: Counter[str] = Counter()
        self.checked_themselves: set[str] = set()
        self._chronicle = chronicle
        self._stopped: dict[str, int] = {}
        self._commanded: set[str] = set()
        self._redirected: set[str] = set()
        self.whereabouts: Mapping[str, Agent] = {agent.name: agent for agent in field.fighters}
        self._locate()

    def turn(self, name: str) -> Turn:
        """A fighter's round, not yet walked."""
        turn = Turn(self.field, self.field[name], self.orders[name], self.whereabouts)
        turn.stopped_short, turn.interrupts = self._stopped.get(name, 0), self.paid[name]
        return turn

    def _locate(self) -> None:
        walking = (
            name
            for name, order in self.orders.items()
            if self.field[name].moving or _steers(order) or name in self._stopped
        )
        self.whereabouts = {**self.whereabouts, **{name: walk(self.turn(name)).agent for name in walking}}

    def settle(self) -> None:
        """The commanders' come first; then the others', in roster order; then each fighter's own."""
        for agent in sorted(self.field.standing, key=lambda each: not each.commander):
            for number, interrupt in enumerate(self.orders[agent.name].interrupts, 1):
                key = f"{agent.name}/interrupt/{number}"
                if self._has_point(agent, interrupt) and self._fires(agent, interrupt, key):
                    self.paid[agent.name] += 1
                    self._apply(agent, interrupt, key)
        for agent in self.field.standing:
            self._check_oneself(agent)

    def _has_point(self, agent: Agent, interrupt: Interrupt) -> bool:
        name, mate = interrupt.target, self.field[interrupt.target]
        actions = self.orders[name].actions
        if name in self._stopped or (name in self._commanded and interrupt.kind != "grab"):
            return False
        if interrupt.kind == "retarget":
            return name not in self._redirected and any(
                is_attack(a, mate) and a.target != interrupt.to for a in actions
            )
        return mate.moving or any(action.verb not in MAGICAL for action in actions)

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
                    return True
        return False

    def _ask(self, key: str, text: Note, likely: bool, to: str | None = None) -> bool:
        answers = tuple(Answer(word, note(f"value-{word}")) for word in (("yes", "no") if likely else ("no", "yes")))
        return self._chronicle.ask(Question(key, text, answers, blocking=True, to=to)) == "yes"

    def _dangers(self, name: str) -> list[Charge]:
        """What would go off under a fighter at the place that they are about to reach."""
        field, agent = self.field, self.field[name]
        goal = field.place_of(self.whereabouts[name])
        if goal is None or goal == field.place_of(agent):
            return []
        there = (each for each in field.charges if field.named(each.place) == goal)
        return [each for each in there if each.fuse == 0 or (each.fuse is None and sets_off(agent, each))]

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
        # The condition is left out: it may say what the interrupter alone has seen.
        self._chronicle.tell(
            f"fc-interrupt-{interrupt.kind}" if name != agent.name else "fc-interrupt-self",
            who=agent.who,
            target=Who(name),
            obeyed=int(obeyed),
            **({"to": Who(interrupt.to)} if interrupt.to else {}),
        )
        if not obeyed:
            return
        if agent.commander:
            self._commanded.add(name)
        if interrupt.kind == "retarget":
            order, mate = self.orders[name], self.field[name]
            actions = (replace(a, target=interrupt.to) if is_attack(a, mate) else a for a in order.actions)
            self.orders[name] = replace(order, actions=tuple(actions))
            self._redirected.add(name)
        else:
            self._stop(name, SHORT if interrupt.when == "mine" else ON_THE_SPOT)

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

    def _stop(self, name: str, short: int) -> None:
        """What came before the move has been done. The rest of the physical actions are off; magic goes on."""
        order = self.orders[name]
        steer = next((n for n, action in enumerate(order.actions) if action.verb in STEERING), None)
        done = 0 if steer is None else steer + (short == SHORT)
        kept = (action for n, action in enumerate(order.actions) if n < done or action.verb in MAGICAL)
        self.orders[name], self._stopped[name] = replace(order, actions=tuple(kept)), short
        self._locate()

    def _check_oneself(self, agent: Agent) -> None:
        """Unspent AP stop a fighter short of a danger that they can see, if defence leaves enough of them."""
        name, order = agent.name, self.orders[agent.name]
        seen = [
            each
            for each in self._dangers(name)
            if each.known_to(agent) or agent.now("perception") >= each.item.concealment
        ]
        if not seen:
            return
        spare = walk(self.turn(name)).reserve
        if order.self_interrupts is not None:
            spare = min(spare, order.self_interrupts)
        elif order.priority == "defence":
            incoming = sum(attack.target == name for other in self.orders for attack in walk(self.turn(other)).attacks)
            pool = spare if order.defence is None else min(spare, order.defence)
            spare -= DEFENCE_AP * min(incoming, pool // DEFENCE_AP)
        if spare >= INTERRUPT_AP:
            self.paid[name] += 1
            self.checked_themselves.add(name)
            self._spot(agent, seen[0])
            self._chronicle.tell("fc-interrupt-self", who=agent.who, target=agent.who, obeyed=1)
            self._stop(name, SHORT)


def _steers(order: Order) -> bool:
    return any(action.verb in STEERING for action in order.actions)


def sets_off(agent: Agent, mine: Charge) -> bool:
    return agent.side != mine.side and not agent.separated
