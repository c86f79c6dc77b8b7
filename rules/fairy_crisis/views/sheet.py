"""The character sheet, with the cause of each penalty and when it ends."""

from rules.catalog import Catalog
from rules.editing.limits import abridged
from rules.fairy_crisis.mechanics.action_points import is_saving
from rules.fairy_crisis.mechanics.recovery import (
    AURA_REST,
    BODY_REST,
    CRITICAL_HEALED,
    CRITICAL_REST,
    LIFE_REST,
    critical_pace,
)
from rules.fairy_crisis.model.agent import STATS, Agent, Injury
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.views.gear import decimal, item_line, magic_in_hand, spell_line
from rules.fairy_crisis.views.state import hold_line
from rules.notes import Fact, Lines, Note, Who, note


def _up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def _span(seconds: int) -> Fact:
    hours, minutes = divmod(max(1, _up(seconds, 60)), 60)
    return note("fc-sheet-span", hours=hours, minutes=minutes)


def _stat(agent: Agent, stat: str, left: int | None = None) -> Note:
    """`left` is for what is spent and comes back; the others show what damage leaves of them."""
    whole = getattr(agent, stat)
    # Luck alone can be negative, and no damage touches it.
    now = left if left is not None else whole if stat == "luck" else agent.now(stat)
    form = "gauge" if left is not None else "whole" if now == whole else "lowered" if now < whole else "raised"
    name = note(f"fc-stat-{stat}")
    return note("fc-sheet-stat", name=name, now=now, whole=whole, form=form, assumed=int(stat in agent.derived))


def _numbers(agent: Agent) -> Lines:
    efficiency = decimal(float(agent.efficiency_now))
    rows: dict[str, tuple[Fact, ...]] = {
        "💪": tuple(_stat(agent, stat) for stat in STATS[:5]),
        "🔮": tuple(_stat(agent, stat) for stat in STATS[5:]),
        "❤️": (_stat(agent, "body_hp", agent.body_left), _stat(agent, "aura_hp", agent.aura_left)),
        "⚡": (
            _stat(agent, "ap"),
            _stat(agent, "speed"),
            note("fc-sheet-life", left=agent.life_force, most=agent.max_life_force),
        ),
        "💧": (
            _stat(agent, "max_mana", agent.mana),
            _stat(agent, "magic_slots"),
            note("fc-sheet-efficiency", efficiency=efficiency),
        ),
    }
    lines = [note("fc-sheet-row", icon=icon, stats=stats) for icon, stats in rows.items()]
    return lines + [note("fc-sheet-assumed")] * bool(agent.derived)


def injury_line(injury: Injury) -> Note:
    losses = tuple(
        note("fc-sheet-loss", name=note(f"fc-stat-{stat}"), amount=amount)
        for stat in ("might", "mobility", "perception", "ap")
        if (amount := getattr(injury, stat))
    )
    return note("fc-sheet-injury", injury=injury.name, losses=losses, shock=int(injury.shock))


def _body(agent: Agent) -> Lines:
    if agent.separated:
        return [note("fc-sheet-separated", dead=int(agent.body_dead))]
    lines = [note("fc-sheet-below-zero")] * (agent.body_left < 0) + abridged(list(map(injury_line, agent.injuries)))
    if agent.body_damage:
        lines.append(note("fc-sheet-body-rest", span=_span(BODY_REST - agent.unhurt_for)))
    return lines


def _aura(agent: Agent) -> Lines:
    def healed_in(points: int) -> Fact:
        return _span(_up(_up(points, CRITICAL_HEALED) * CRITICAL_REST - agent.critical_rest, critical_pace(agent)))

    lines = []
    if critical := agent.aura_critical:
        lost = decimal(critical // 30 / 10)
        lines += [
            note("fc-sheet-critical", critical=critical, penalty=agent.aura_penalty, lost=lost, steps=critical // 30),
            note("fc-sheet-critical-rest", step=healed_in(1), span=healed_in(critical), critical=critical),
        ]
    if agent.status == "coma":
        lines.append(note("fc-sheet-coma", span=healed_in(critical - 10 * _up(agent.performance, 20) + 1)))
    elif agent.aura_penalty and not agent.now("conductivity"):
        lines.append(note("fc-sheet-no-magic", span=healed_in(critical - 10 * _up(agent.conductivity, 20) + 1)))
    if lacking := min(agent.aura_damage, agent.aura_hp):
        lines.append(note("fc-sheet-aura-rest", span=_span(_up(lacking * AURA_REST - agent.aura_rest, agent.aura_hp))))
    return lines


def _fatigue(agent: Agent) -> Lines:
    most = agent.max_life_force
    if not (lacking := min(agent.fatigue, most)):
        return []
    span = _span(_up(lacking * LIFE_REST - agent.life_rest, most))
    return [note("fc-sheet-life-rest", span=span, spent=int(is_saving(agent, Order())))]


def standing_lists(agent: Agent) -> Lines:
    lists = {"refuses": agent.refuses, "accepts": agent.accepts}
    lines = [note(f"fc-line-{key}", names=tuple(map(Who, names))) for key, names in lists.items() if names]
    return [note("fc-line-commander")] * agent.commander + lines


def explain(agent: Agent, _catalog: Catalog) -> Lines:
    """An agent carries a copy of every entry that it uses."""
    lines = [*_numbers(agent), *standing_lists(agent)]
    if agent.status == "dead":
        lines.insert(0, note("fc-state-dead", who=agent.who))
    spells_on = abridged([hold_line(hold) for hold in agent.holds])
    sections = {
        "harm": [] if agent.status == "dead" else [*_body(agent), *_aura(agent), *_fatigue(agent), *spells_on],
        "gear": [item_line(agent, item) for item in agent.items],
        "spells": [*map(spell_line, agent.spells), *magic_in_hand(agent)],
    }
    for title, section in sections.items():
        if section:
            lines += [note(f"fc-heading-{title}"), *section]
    return lines
