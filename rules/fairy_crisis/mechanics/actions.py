"""Walking through an order, and the check that it is legal."""

from collections.abc import Callable

from rules.copying import replace
from rules.fairy_crisis.mechanics import item_actions, magic, movement, weapons
from rules.fairy_crisis.mechanics.action_points import INTERRUPT_AP, UNARMED
from rules.fairy_crisis.mechanics.squad import duties, grappling, handing, overwatch, scouting, shift_fire, throwing
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Effect
from rules.fairy_crisis.model.order import MAGICAL, Action, Interrupt, Order
from rules.missions.tasks import priced
from rules.notes import Refusal, Who

_DO: dict[str, Callable[[Turn, Action], None]] = {
    "move": movement.move,
    "turn": movement.move,
    "stop": movement.stop,
    "cover": movement.cover,
    "return": movement.reenter,
    "sneak": scouting.sneak,
    "look": scouting.look,
    "disarm": scouting.disarm,
    "avoid": scouting.avoid,
    "drop": item_actions.drop,
    "pick_up": item_actions.pick_up,
    "swap": item_actions.swap,
    "operate": item_actions.operate,
    "use": item_actions.use,
    "aim": weapons.aim,
    "shoot": weapons.shoot,
    "reload": weapons.reload,
    "overwatch": overwatch.overwatch,
    "throw": throwing.throw,
    "give": handing.give,
    "take": handing.take,
    "search": handing.search,
    "grapple": grappling.grapple,
    "break_free": grappling.break_free,
    "let_go": grappling.let_go,
    "strike": weapons.strike,
    **dict.fromkeys(UNARMED, weapons.unarmed),
    "absorb": magic.absorb,
    "activate": magic.activate,
    "weave": magic.weave,
    "fill": magic.fill,
    "launch": magic.launch,
    "release": magic.release,
}
_WITHOUT_BODY = (*movement.STEERING, "cover", "return", "look", *MAGICAL)


def _harmful(action: Action, agent: Agent) -> Effect | None:
    """The damaging or hindering device or spell that an action sets off at somebody."""
    if action.verb not in ("use", "activate", "launch") or not action.target:
        return None
    spells = (*(each.spell for each in agent.weaves), *agent.spells)
    known = spells if action.verb == "launch" else (item for item in agent.items if item.kind != "mine")
    effect = next((each for each in known if each.key == action.item), None)
    return effect if effect and effect.hostile else None


def is_attack(action: Action, agent: Agent) -> bool:
    """Whether the action is one that is dodged, and has a number among the dice."""
    if action.verb == "throw":
        thrown = agent.item(action.item or agent.hand)
        return bool(action.target) and thrown is not None and thrown.kind != "grenade"
    effect = _harmful(action, agent)
    if effect:
        return bool(effect.damage) and not effect.area
    return action.verb in ("shoot", "overwatch", "strike", *UNARMED)


def is_hostile(action: Action, agent: Agent, field: FairyBattle | None = None) -> bool:
    """Whether the action has a target that an interrupt can change. It takes the field to know a throw to a mate."""
    if field and throwing.is_toss(action, agent, field):
        return False
    at_somebody = bool(action.target) and action.verb in ("aim", "throw", "shoot", "strike", *UNARMED)
    return at_somebody or _harmful(action, agent) is not None


def _act(turn: Turn, action: Action) -> None:
    if turn.start.separated and action.verb not in _WITHOUT_BODY:
        turn.refuse("no-body")
    grappling.check_free(turn, action)
    _DO[action.verb](turn, action)
    turn.done.append(action)


def _shifted(turn: Turn, action: Action) -> bool:
    """Make an attack whose target has fallen on the first spare that it can reach, if there is one."""
    can_shift = action.verb == "aim" or (action.verb != "overwatch" and is_attack(action, turn.agent))
    if not (can_shift and action.target and shift_fire.is_lost(turn, action.target)):
        return False
    for spare in shift_fire.spares(turn):
        is_new = all(attack.target != spare for attack in turn.attacks)
        try:
            _act(turn, replace(action, target=spare))
        except Refusal:
            continue
        if is_new and action.verb != "aim":
            turn.tell("shifts-fire", target=Who(spare))
        return True
    return False


def walk(turn: Turn, *, strict: bool = False) -> Turn:
    """Play the order. Unless `strict`, an action that has become impossible is lost, and costs nothing."""
    magic.upkeep(turn)
    actions = list(enumerate(turn.order.actions))
    if not any(action.verb in movement.STEERING and position not in turn.called_off for position, action in actions):
        movement.travel(turn)
    for position, action in actions:
        # A device may have been picked up, or used up, since the round began.
        turn.attacks_written += is_attack(action, turn.start) or is_attack(action, turn.agent)
        if position in turn.called_off:
            continue
        try:
            if not (turn.order.shift_fire and _shifted(turn, action)):
                _act(turn, action)
        except Refusal as refusal:
            if strict:
                raise
            turn.lost.add(position)
            turn.tell("lost", verb=action.verb, cause=refusal.note.key.removeprefix("fc-illegal-"))
    movement.travel(turn)
    duties.attend(turn, strict=strict)
    if turn.agent.aim is not None and turn.agent.aim != turn.start.aim:
        turn.tell("aims")
    if turn.agent.weaves and turn.agent.weaves != turn.start.weaves:
        turn.tell("weaves")
    return turn


def planned(order: Order, field: FairyBattle, name: str) -> Turn:
    """The round as the order means it, with every declared interrupt paid for; or a refusal that names the rule."""
    field = grappling.loosened(field)
    agent = field[name]
    if not agent.in_fight:
        raise Refusal("fc-illegal-out", who=agent.who, status=agent.status)
    turn = Turn(field, agent, order, {each.name: movement.onward(each, field=field) for each in field.fighters})
    for interrupt in order.interrupts:
        _check(turn, interrupt)
    turn.spend(INTERRUPT_AP * len(order.interrupts))
    turn.ap, turn.interrupts = 0, len(order.interrupts)
    overwatch.check_kept(walk(turn, strict=True))
    if (pools := (order.defence or 0) + (order.self_interrupts or 0)) > turn.reserve:
        turn.refuse("pools", needed=pools, budget=turn.reserve)
    # A name can come off the lists even when its bearer is gone.
    listed = (*agent.refuses, *agent.accepts)
    for mate in (*order.refuse, *order.accept, *(each for each in order.heed if each not in listed)):
        _mate(turn, mate)
    return turn


def _mate(turn: Turn, name: str) -> Agent:
    mate = turn.fighter(name)
    if mate.side != turn.start.side:
        turn.refuse("not-mate", target=Who(name))
    return mate


def _check(turn: Turn, interrupt: Interrupt) -> None:
    if not _mate(turn, interrupt.target).in_fight:
        turn.refuse("target", name=interrupt.target)
    if interrupt.kind == "grab":
        if turn.start.separated:
            turn.refuse("no-body")
        if interrupt.target == turn.start.name:
            turn.refuse("self")
        if turn.field[interrupt.target].separated:
            turn.refuse("grab-aura", target=Who(interrupt.target))
        if apart := turn.field.metres_between(turn.start, turn.field[interrupt.target]):
            turn.refuse("reach", target=Who(interrupt.target), metres=apart, range=0)
    if interrupt.kind == "retarget" and turn.fighter(interrupt.to).side == turn.start.side:
        turn.refuse("retarget-mate", target=Who(interrupt.to))


def validate(order: Order, field: FairyBattle, name: str) -> Order:
    if order.tasks:
        order = replace(order, tasks=priced(order.tasks, field, name))
    planned(order, field, name)
    return order


def with_lists(agent: Agent, order: Order) -> Agent:
    """The fighter with the order's changes to their standing lists."""
    named = {*order.refuse, *order.accept, *order.heed}
    if not named:
        return agent
    refuses = (*(name for name in agent.refuses if name not in named), *order.refuse)
    accepts = (*(name for name in agent.accepts if name not in named), *order.accept)
    return replace(agent, refuses=refuses, accepts=tuple(name for name in accepts if name not in refuses))
