"""An order told back to its author, from nothing but what its author may know."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.catalog import label, shipped
from rules.fairy_crisis.mechanics import action_points
from rules.fairy_crisis.mechanics.actions import is_attack, planned
from rules.fairy_crisis.mechanics.explosives import steps_round
from rules.fairy_crisis.mechanics.inventory import Kit
from rules.fairy_crisis.mechanics.movement import STEERING, onward
from rules.fairy_crisis.mechanics.spells.weaving import composed
from rules.fairy_crisis.mechanics.squad.throwing import is_toss
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import PERFORMANCE_PER_MANA
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import MAGICAL, Action, Interrupt, Order
from rules.fairy_crisis.views.effects import spell_line
from rules.notes import Label, Lines, Note, Who, note
from rules.system import Json

_FEMININE = re.compile(r"((?:[а-яё-]+[ая]я )*)([а-яё-]+(?:а|(?<![ьм])я))\b", re.IGNORECASE)
_ACCUSATIVE = str.maketrans("ая", "ую")


def words(order: Order) -> Note:
    duties = (said for said, _ in _duties(order))
    parts = [*map(action_words, order.actions), *duties, *_settings(order), *map(interrupt_words, order.interrupts)]
    return note("as-is", text=tuple(parts)) if parts else note("fc-words-pass")


def _duties(order: Order) -> list[tuple[Note, int]]:
    """The tasks and the leaving, each with its AP."""
    tasks = [(note("task-words", name=task.name), task.cost) for task in order.tasks]
    return tasks + [(note("fc-words-leave"), action_points.AP["leave"])] * order.leave


def action_words(action: Action) -> Note:
    name = action.name or Label(action.item, action.item)
    if action.verb == "weave" and action.elements:
        return note(
            "fc-words-weave-new", elements=_sum_words(action.elements), text=action.text, named=int(bool(action.text))
        )
    if action.via:
        places = tuple(as_object(Label(place, place)) for place in action.via)
        return note("fc-words-via", words=action_words(replace(action, via=())), places=places)
    return note(
        f"fc-words-{action.verb.replace('_', '-')}",
        item=name,
        object=as_object(name),
        target=Who(action.target),
        place=action.place,
        amount=action.amount,
        aimed=int(action.aimed),
        text=action.text,
        has_item=int(bool(action.item)),
        towards="target" if action.target else "place" if action.place else "none",
    )


def toss_words(action: Action) -> Note:
    """A throw for a squad mate to catch, which only the field tells from a throw at somebody."""
    return Note("fc-words-toss", action_words(action).facts)


def _sum_words(keys: Sequence[str]) -> Label:
    """An order does not hold its elements' names. The GM's own go by their keys, which the parser reads too."""
    stock = shipped("rules.fairy_crisis")["element"]
    names = [label(key, stock[key]) if key in stock else Label(key, key) for key in keys]
    return Label(" + ".join(name.en for name in names), " + ".join(name.ru for name in names))


def as_object(name: Label) -> Label:
    """With the Russian in the accusative, which for a thing differs only in the feminine."""
    found = _FEMININE.match(name.ru)
    if not found:
        return name
    declined = re.sub(r"[ая]?[ая]\b", lambda ending: ending[0].translate(_ACCUSATIVE), found[0])
    return Label(name.en, declined + name.ru[found.end() :])


def interrupt_words(interrupt: Interrupt) -> Note:
    return note(
        "fc-words-interrupt",
        target=Who(interrupt.target),
        kind=interrupt.kind,
        to=Who(interrupt.to),
        when=interrupt.when,
        text=interrupt.text,
    )


def _settings(order: Order) -> Lines:
    parts = [note("fc-words-saving")] * order.saving
    if order.defence is not None:
        parts.append(note("fc-words-defence", ap=order.defence))
    if order.guard != "best" and order.defence != 0:
        parts.append(note("fc-words-guard", guard=order.guard))
    if order.self_interrupts is not None:
        parts.append(note("fc-words-self-interrupts", ap=order.self_interrupts))
    if order.priority == "interrupts":
        parts.append(note("fc-words-priority"))
    parts += [note("fc-words-spare", target=Who(spare), anybody=int(not spare)) for spare in order.shift_fire]
    return parts + [note("fc-words-list", kind=kind, target=Who(mate)) for kind, mate in _listed(order)]


def _listed(order: Order) -> list[tuple[str, str]]:
    return [(kind, mate) for kind in ("refuse", "accept", "heed") for mate in getattr(order, kind)]


def read_back(order: Order, field: FairyBattle, name: str) -> Lines:
    turn = planned(order, field, name)
    lines = list(_actions(turn))
    lines += [
        note("fc-read-action", words=said, cost=note("fc-read-cost-ap", ap=ap), damage=0) for said, ap in _duties(order)
    ]
    lines += [note("fc-read-leave")] * order.leave
    lines += _route(turn)
    if turn.agent.moving:
        goal, metres = field.destination(turn.agent), field.metres_to_go(turn.agent)
        lines.append(note("fc-read-on-the-way", place=goal, metres=metres))
    elif turn.travelled and not turn.agent.heading:
        steered = any(action.verb in STEERING for action in order.actions)
        lines.append(note("fc-read-arrives", place=turn.agent.place, steered=int(steered)))
    lines += [note("fc-read-fuse", item=c.item.name, fuse=c.fuse) for c in turn.charges if c.fuse]
    lines += [
        note("fc-read-interrupt", words=interrupt_words(each), ap=action_points.INTERRUPT_AP, when=each.when)
        for each in order.interrupts
    ]
    if order.shift_fire:
        spares = tuple(Who(spare) if spare else note("fc-read-anybody") for spare in order.shift_fire)
        lines.append(note("fc-read-spares", names=spares))
    lines += [note("fc-read-list", kind=kind, target=Who(mate)) for kind, mate in _listed(order)]
    lines += [
        note("fc-read-lapse", item=told.facts["item"], ends=int(told.key == "fc-spell-collapses"))
        for told, _ in turn.told
        if told.key in ("fc-spell-falters", "fc-spell-collapses")
    ]
    return [*lines, *_budgets(turn)]


def _route(turn: Turn) -> Iterator[Note]:
    """The places on the way, and the mines there that the fighter knows of."""
    field, agent = turn.field, turn.agent
    if not field.revised or not turn.travelled:
        return
    places = (*turn.passed, *((agent.heading, *agent.route) if agent.moving else ()))
    if len(places) > 1:
        yield note("fc-read-route", route=" → ".join(places))
    mines = (each for each in field.charges if each.known_to(turn.start) and each.set_off_by(turn.start))
    mined = {field.named(each.place) for each in mines}
    if not steps_round(turn):
        yield from (note("fc-read-mined", place=place) for place in dict.fromkeys(places) if place in mined)


def _actions(turn: Turn) -> Iterator[Note]:
    kit, written = Kit(turn.field, turn.start.name), 0
    attacks = {attack.number: attack for attack in turn.attacks}
    strength = action_points.might(turn.start, turn.order, turn.field.tables)
    durability = {key: item.durability for key, item in kit.items.items()}
    for action in turn.order.actions:
        written += (attacking := is_attack(action, turn.start))
        damage = attacks[written].damage if attacking and written in attacks else 0
        if action.verb == "weave":
            # A new spell is in the kit, with its cost, only once it is woven.
            kit.follow(action)
        said = toss_words(action) if is_toss(action, turn.start, turn.field) else action_words(action)
        yield note("fc-read-action", words=said, cost=cost(action, kit), damage=damage)
        if action.verb == "weave" and action.elements:
            yield spell_line(composed(turn.field, action.elements, action.text))
        if action.verb == "overwatch":
            yield note("fc-read-overwatch")
        if action.verb == "strike" and (weapon := kit.hand):
            # Each blow meets the weapon as the last one left it.
            worn = replace(weapon, durability=durability[weapon.key])
            if wear := action_points.strike_wear(worn, action.amount, strength, turn.field):
                durability[weapon.key] -= wear
                yield note("fc-read-wear", item=weapon.name, wear=wear, left=durability[weapon.key])
        kit.follow(action)


def cost(action: Action, kit: Kit) -> Note:
    if action.verb not in MAGICAL:
        return note("fc-read-cost-ap", ap=kit.ap(action))
    if action.verb == "fill":
        return note("fc-read-cost-mana", mana=action.amount or kit.lacking.get(action.item, 0))
    thing = kit.spells.get(action.item) if action.verb == "weave" else kit.items.get(action.item)
    performance = thing.performance if thing and action.verb in ("weave", "activate") else 0
    return note("fc-read-cost-performance", performance=performance or PERFORMANCE_PER_MANA * action.amount)


def _life_force_spent(turn: Turn) -> int:
    return 0 if action_points.is_saving(turn.start, turn.order) else turn.budget - turn.reserve


def _defence(turn: Turn) -> int:
    order = turn.order
    return turn.reserve - (order.self_interrupts or 0) if order.defence is None else order.defence


def _budgets(turn: Turn) -> Iterator[Note]:
    agent, order = turn.start, turn.order
    yield note(
        "fc-read-ap",
        ap=turn.budget - turn.reserve,
        budget=turn.budget,
        saving=int(action_points.is_saving(agent, order)),
        might=action_points.might(agent, order, turn.field.tables),
        life_force=agent.life_force,
        left=agent.life_force - _life_force_spent(turn),
    )
    if turn.slots or turn.agent.mana != agent.mana:
        yield note(
            "fc-read-magic",
            performance=turn.performance,
            budget=agent.now("performance"),
            slots=len(turn.slots),
            max_slots=agent.magic_slots,
            mana=agent.mana,
            left=turn.agent.mana,
        )
    for each in turn.agent.weaves:
        yield note("fc-read-woven", item=each.spell.name, filled=each.filled, needed=each.spell.mana)
    yield note(
        "fc-read-defence", ap=_defence(turn), count=_defence(turn) // action_points.DEFENCE_AP, guard=order.guard
    )
    if order.self_interrupts is not None:
        yield note("fc-read-self-interrupts", ap=order.self_interrupts)
    elif order.priority == "interrupts":
        yield note("fc-read-priority")


def risks(order: Order, field: FairyBattle, name: str) -> Lines:
    if not any(action.target or action.verb in ("throw", "launch", "use", "activate") for action in order.actions):
        return []
    turn, side = planned(order, field, name), field[name].side
    friends = dict.fromkeys(attack.target for attack in turn.attacks if field[attack.target].side == side)
    lines = [note("risk-friendly-fire", target=Who(friend)) for friend in friends]
    mates = [each for each in field.fighters if each.side == side and each.present and not each.hidden]
    squad = [turn.agent, *(onward(each, field=field) for each in mates if each.name != name)]
    for place in dict.fromkeys(field.named(each.place) for each in turn.charges if each.fuse is not None):
        near = (each for each in squad if field.place_of(each) == place or (each.moving and each.heading == place))
        if caught := tuple(each.who for each in near):
            lines.append(note("fc-risk-blast", names=caught))
    return lines


def _action_summary(action: Action) -> Json:
    given = {key: value for key, value in vars(action).items() if value and key != "name"}
    return {key: list(value) if isinstance(value, tuple) else value for key, value in given.items()}


def order_summary(order: Order, field: FairyBattle, name: str) -> Json:
    turn = planned(order, field, name)
    return {
        "actions": [_action_summary(action) for action in order.actions],
        "interrupts": [{key: value for key, value in vars(each).items() if value} for each in order.interrupts],
        **{key: getattr(order, key) for key in ("defence", "self_interrupts", "priority", "guard", "saving")},
        **{key: list(getattr(order, key)) for key in ("refuse", "accept", "heed")},
        **({"shift_fire": list(order.shift_fire)} if order.shift_fire else {}),
        **({"tasks": [task.name for task in order.tasks]} if order.tasks else {}),
        **({"leave": True} if order.leave else {}),
        "ap": turn.budget - turn.reserve,
        "ap_left": turn.reserve,
        "life_force": turn.start.life_force - _life_force_spent(turn),
        "performance": turn.performance,
        "mana": turn.agent.mana,
    }
