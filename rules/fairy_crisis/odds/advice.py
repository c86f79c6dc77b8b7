"""An order's odds for its player: against enemies who do not defend, and against enemies who do."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from rules.catalog import Catalog
from rules.fairy_crisis.mechanics.action_points import DEFENCE_AP
from rules.fairy_crisis.mechanics.opposed_roll import attack_modifier, defence_of, defence_pool
from rules.fairy_crisis.mechanics.turn import Attack, Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.odds import rolls
from rules.fairy_crisis.odds.exact import Ending, Round
from rules.fairy_crisis.odds.squad import grapple_lines, grapples, watch_line
from rules.fairy_crisis.sheet import agent_from
from rules.fairy_crisis.views.state import aura_gauge, body_gauge
from rules.forecast import Attempt
from rules.notes import Lines, Note, note
from rules.odds.numbers import decimal, percent, percents
from rules.odds.veils import guessed, redacted_for
from rules.odds.work import StepBudget

# Steps of work for one answer on Discord: fewer than a file gets, since all servers share the bot's threads.
LIMIT = 3_000
JOINT_LIMIT = 10_000
MOST_SHOWN = 3
MOST_SHOWN_JOINTLY = 6

_PLAIN_TO_SEE = ("place", "heading", "halted", "sneaking", "held_by", "in_cover", "separated", "body_dead", "body_at")
_MODIFIERS = re.compile(r"([-+]?[0-9]{1,6})(?:\s*(?:vs?\.?|versus|against|против|на|[,/:])\s*|\s+)([-+]?[0-9]{1,6})")
_NEVER = Fraction(0)


def as_known(field: FairyBattle, name: str, catalog: Catalog) -> FairyBattle:
    plain = replace(agent_from({"name": "-", "side": "-"}, catalog), items=(), hand="", spells=())

    def likeness(agent: Agent) -> Agent:
        # Only what a report shows: the body of an active fighter, and the aura of one in the fight, once it is hurt.
        body, aura = plain.body_hp, plain.aura_hp
        if agent.status == "active":
            body = guessed(agent, body_gauge(agent), body)
        if agent.in_fight and agent.aura_damage:
            aura = guessed(agent, aura_gauge(agent), aura)
        return replace(
            plain,
            **{key: getattr(agent, key) for key in _PLAIN_TO_SEE},
            metres_left=(field.road(agent.place, agent.heading) + 1) // 2 if agent.heading else 0,
            body_damage=plain.body_hp - body,
            aura_damage=plain.aura_hp - aura,
        )

    # All charges are left out: even when one is in plain sight, a player may not know its damage.
    return replace(redacted_for(field, name, plain, likeness), charges=())


def prospects(order: Order, field: FairyBattle, name: str) -> Lines:
    # Whether an interrupt fires depends on other people's orders.
    order, budget = replace(order, interrupts=()), StepBudget(LIMIT)
    rounds = [
        Round(field, {each.name: theirs for each in field.standing} | {name: order}, {}, budget)
        for theirs in (Order(defence=0), Order())
    ]
    turn = rounds[0].plans[name]
    victims = _victims(turn, rounds[0])
    shown, lines = victims[:MOST_SHOWN], []
    attempts = [list(each.turns.attempts(name)) for each in rounds]
    for defending, played in enumerate(rounds if shown else ()):
        lines.append(note("odds-fc-if", defending=defending))
        lines += [_dealt(each, played.endings(each.name), attempts[defending]) for each in shown]
    lines += [*_mishaps(attempts[0]), *grapple_lines(turn, rounds[0].plans)]
    if len(victims) > MOST_SHOWN:
        lines.append(note("odds-more-targets", count=len(victims) - MOST_SHOWN))
    foes = [each for each in shown if each.side != turn.start.side and each.in_fight]
    foes = (foes or sorted(field.targets(name), key=lambda foe: field.metres_between(turn.agent, foe)))[:1]
    watched = [field[each.action.target] for each in turn.watches[:1] if each.action.target] or foes
    if turn.watches:
        lines += [watch_line(turn, foe) for foe in watched]
    lines += [line for foe in foes for line in _risked(turn, foe)]
    grappled = [field[each.target] for each in grapples(turn, rounds[0].plans) if each.target]
    named = (*shown, *foes, *watched, *grappled)
    veiled = {each.name: each for each in named if each.numbers != "all" and each.name != name}
    return [*lines, *map(_assumed, veiled.values()), *_left_out([turn]), note("odds-fc-basis")]


def joint_prospects(orders: Mapping[str, Order], field: FairyBattle) -> Lines:
    """A target's AP for defence are spent on all the attacks together, so these are not the single odds summed."""
    plain = {name: replace(order, interrupts=()) for name, order in orders.items()}
    budget = StepBudget(JOINT_LIMIT)
    rounds = [
        Round(field, {each.name: theirs for each in field.standing} | plain, {}, budget)
        for theirs in (Order(defence=0), Order())
    ]
    turns = [rounds[0].plans[name] for name in plain]
    names = dict.fromkeys([*(attack.target for turn in turns for attack in turn.attacks), *rounds[0].endangered])
    shown = [field[name] for name in names][:MOST_SHOWN_JOINTLY]
    if not shown:
        return [note("joint-odds-no-attacks")]
    lines = []
    for defending, played in enumerate(rounds):
        attempts = [each for name in plain for each in played.turns.attempts(name)]
        lines.append(note("odds-fc-if", defending=defending))
        lines += [_dealt(each, played.endings(each.name), attempts) for each in shown]
    if len(names) > len(shown):
        lines.append(note("odds-more-targets", count=len(names) - len(shown)))
    veiled = [each for each in shown if each.numbers != "all" and each.name not in plain]
    return [*lines, *map(_assumed, veiled), *_left_out(turns), note("odds-fc-joint-basis")]


def _left_out(turns: Sequence[Turn]) -> Iterator[Note]:
    if any(turn.order.shift_fire and turn.attacks for turn in turns):
        yield note("odds-fc-no-shift")
    if any(turn.watches for turn in turns):
        yield note("odds-fc-no-watch")
    if any(
        spell.effect and spell.effect.hinders and spell.held is None for turn in turns for spell in turn.agent.sustained
    ):
        yield note("odds-fc-no-hold")


def _victims(turn: Turn, played: Round) -> list[Agent]:
    """Those attacked, and then those whom a blast may catch this round."""
    field = turn.field
    names = dict.fromkeys([*(attack.target for attack in turn.attacks), *played.endangered])
    return [field[name] for name in names]


def _dealt(target: Agent, endings: list[Ending], attempts: list[Attempt]) -> Note:
    aimed = [each.chances["hit"] for each in attempts if each.target == target.name]
    critical = sum((each.chance for each in endings if each.criticals), _NEVER)
    down = sum((each.chance for each in endings if each.agent.status not in ("active", target.status)), _NEVER)
    parts = [
        note("odds-fc-hit", chance=percents(aimed or [sum((each.chance for each in endings if each.hits), _NEVER)])),
        note("odds-fc-damage", damage=decimal(sum((each.damage * each.chance for each in endings), _NEVER))),
    ]
    if critical:
        parts.append(note("odds-fc-critical", chance=percent(critical)))
    if down:
        parts.append(note("odds-fc-down", chance=percent(down)))
    return note("odds-fc-dealt", target=target.who, parts=tuple(parts))


def _mishaps(attempts: list[Attempt]) -> Iterator[Note]:
    for key in ("jam", "gear", "wide"):
        # A later shot is less likely to be fired at all, so the highest chance is that of the table.
        if chance := max((each.chances.get(key, _NEVER) for each in attempts), default=_NEVER):
            yield note(f"odds-fc-{key}", chance=percent(chance))


def _risked(turn: Turn, foe: Agent) -> Iterator[Note]:
    def landing(verb: str, order: Order | None) -> Note:
        attack = Attack(who=foe.name, target=turn.start.name, number=1, verb=verb, damage=1)
        defence = defence_of(attack, replace(turn.start, in_cover=turn.agent.in_cover), order, turn.field.tables)
        return percent(rolls.opposed(attack_modifier(attack, foe), defence[1]) if defence else Fraction(1))

    # Whoever is held can fend off only the holder.
    count = defence_pool(turn) // DEFENCE_AP if turn.start.held_by in ("", foe.name) else 0
    if count:
        blow, shot = landing("punch", turn.order), landing("shoot", turn.order)
        yield note("odds-fc-risked", count=count, who=foe.who, blow=blow, shot=shot)
    yield note("odds-fc-open", count=count, covered=int(turn.agent.in_cover), shot=landing("shoot", None))


def _assumed(agent: Agent) -> Note:
    stats = {stat: agent.now(stat) for stat in ("mobility", "perception", "ap")}
    stats["travelling"] = int(bool(agent.heading))
    return note("odds-fc-assumed", who=agent.who, body=agent.body_left, aura=agent.aura_left, **stats)


def bare_odds(text: str) -> Lines:
    """An opposed roll by its two modifiers, as "60 vs 50"."""
    if not (found := _MODIFIERS.fullmatch(text.casefold().replace("−", "-").strip())):
        return []
    attack, defence = int(found[1]), int(found[2])
    won, lost = rolls.opposed(attack, defence), rolls.opposed(defence, attack)
    chances = {"won": percent(won, 1), "held": percent(1 - won, 1), "tied": percent(1 - won - lost, 1)}
    return [note("odds-fc-opposed", attack=attack, defence=defence, **chances)]
