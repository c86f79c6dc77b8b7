"""Damage: wards and armour, the body and its criticals, the aura and its collapse."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from dataclasses import field as dataclass_field

from rules.copying import replace
from rules.events import Chronicle, Event
from rules.fairy_crisis.model.agent import Agent, Injury
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.tables import TABLE_DIE, Row, Tables, row_for
from rules.labelled_dice import Dice
from rules.notes import Fact, Label, Who, note
from rules.questions import Answer, Question, Treatment

MOST = 1_000_000


@dataclass(frozen=True)
class Hit:
    target: str
    damage: int
    deals: str = "physical"
    harm: str = "blunt"
    # Luck has it strike the target's gear as well.
    lucky: bool = False
    # The GM's own hit is not resisted.
    resisted: bool = True
    # Whose attack it was, if anybody's. No rule depends on it.
    by: str = dataclass_field(default="", compare=False)
    # The weapon, the spell or the charge, if it had one. No rule depends on that either.
    means: Label | None = dataclass_field(default=None, compare=False)


def resistance(agent: Agent, tables: Tables) -> int:
    """What Absorption takes off each hit of energy, until the aura has critical damage."""
    return 0 if agent.aura_critical else agent.absorption * tables.resistance // 100


def critical_shift(agent: Agent, tables: Tables) -> int:
    """The further below 0 the body is, the worse the roll."""
    return -agent.body_left * tables.critical_depth // max(1, agent.body_hp)


def critical_row(agent: Agent, hit: Hit, face: int, tables: Tables) -> Row:
    return row_for(tables.critical_rows(hit.harm), face + critical_shift(agent, tables))


def precedence(hit: Hit) -> int:
    """A round's hits apply largest first."""
    return -hit.damage


def suffer(field: FairyBattle, hits: Iterable[Hit], dice: Dice, chronicle: Chronicle) -> FairyBattle:
    """The penalties of a round's hits start next round."""
    hits = sorted(hits, key=precedence)
    for before in field.fighters:
        own = [hit for hit in hits if hit.target == before.name and before.present]
        felt = [hit for hit in own if before.feels(hit.deals)]
        if len(felt) < len(own):
            chronicle.tell("fc-passes-through", who=before.who)
        is_down, felling = not before.in_fight, None
        for hit in felt:
            field = _take(field, before, hit, dice, chronicle)
            if not is_down and (is_down := _is_felled(before, field[before.name])):
                _show_felling(felling := hit, chronicle)
        if felt:
            field = field.changed(aftermath(field, before, field[before.name], chronicle, felling))
    # The spells of the dead end after all hits, so a ward lasts through the round in which its caster dies.
    return field.changed(*(replace(each, sustained=(), weaves=()) for each in field.fighters if each.status == "dead"))


def _is_felled(before: Agent, agent: Agent) -> bool:
    return (agent.body_dead and not before.body_dead) or not agent.settled().in_fight


def machine_facts(agent: Agent) -> dict[str, Fact]:
    return {"machine": 1} if agent.machine else {}


def _blow_facts(hit: Hit | None, chronicle: Chronicle) -> dict[str, Fact]:
    """Which blow it was. A hidden fighter's is nobody's, or the table would not hear of its effect."""
    if hit is None or chronicle.is_secret(Who(hit.by)):
        return {}
    return {"by": Who(hit.by) if hit.by else "", "means": hit.means or ""}


def _show_felling(hit: Hit, chronicle: Chronicle) -> None:
    """It goes with the rolls but holds no number, so a veil does not keep it from the table."""
    told = note("fc-roll-felling-blow", who=Who(hit.by), target=Who(hit.target))
    if not hit.by or chronicle.is_secret(told):
        told = note("fc-roll-felling-harm", target=Who(hit.target))
    if not chronicle.is_secret(told):
        chronicle.events.append(Event(told, "roll"))


def _take(field: FairyBattle, before: Agent, hit: Hit, dice: Dice, chronicle: Chronicle) -> FairyBattle:
    field, critical = struck(field, before, hit, chronicle)
    if not critical:
        return field
    agent = field[before.name]
    number = agent.body_criticals - before.body_criticals + 1
    return field.changed(_critical(agent, hit, number, field, dice, chronicle))


def struck(field: FairyBattle, before: Agent, hit: Hit, chronicle: Chronicle) -> tuple[FairyBattle, bool]:
    """The field after a hit's damage, and whether a critical is to be rolled.

    Wards soak a hit first, then armour and shields; then Absorption resists what is left of energy.
    """
    field, left = _warded(field, hit, chronicle)
    agent, energy = field[before.name], hit.deals == "energy"
    if field.at_body(agent):
        agent, left = _armoured(agent, hit, left, chronicle, revised=field.revised)
    if hit.lucky:
        agent = _gear_hit(agent, field.tables, chronicle)
    resisted = min(left, resistance(before, field.tables)) if energy and hit.resisted else 0
    taken, was_below = left - resisted, agent.body_left < 0
    energy = energy and not agent.machine
    agent = _aura_hit(agent, taken) if energy else _body_hit(agent, taken)
    if agent.machine and taken and agent.body_left <= 0:
        agent = replace(agent, body_dead=True, separable=False)
    chronicle.show(
        "fc-roll-damage",
        who=agent.who,
        deals=hit.deals,
        damage=hit.damage,
        soaked=hit.damage - left,
        resisted=resisted,
        taken=taken,
        left=agent.aura_left if energy else agent.body_left,
        critical=agent.aura_critical,
    )
    return field.changed(agent), not energy and taken > 0 and was_below and not agent.body_dead


def _warded(field: FairyBattle, hit: Hit, chronicle: Chronicle) -> tuple[FairyBattle, int]:
    left = hit.damage
    for caster in field.fighters:
        kept, reaching = [], left
        for spell in caster.sustained:
            soaks = spell.favours(caster.name) == hit.target and hit.deals in spell.stops
            soaked = min(left, spell.ward) if soaks else 0
            left -= soaked
            if not soaked:
                kept.append(spell)
                continue
            chronicle.tell("fc-ward-soaks", who=Who(hit.target), item=spell.name, broken=int(soaked == spell.ward))
            if soaked < spell.ward:
                kept.append(replace(spell, ward=spell.ward - soaked))
        if left < reaching:
            field = field.changed(replace(caster, sustained=tuple(kept)))
    return field, left


def _armoured(agent: Agent, hit: Hit, left: int, chronicle: Chronicle, *, revised: bool) -> tuple[Agent, int]:
    for item in agent.items:
        if revised and item.performance is not None and item.key not in agent.powered:
            continue
        if item.is_worn and hit.deals in item.stops and (soaked := min(left, item.durability)):
            agent, left = agent.with_item(replace(item, durability=item.durability - soaked)), left - soaked
            chronicle.tell("fc-armour-soaks", who=agent.who, item=item.name, broken=int(soaked == item.durability))
    return agent, left


def _gear_hit(agent: Agent, tables: Tables, chronicle: Chronicle) -> Agent:
    held = agent.item(agent.hand)
    if held is None or held.broken or agent.separated:
        return agent
    jams = held.kind == "ranged"
    held = (
        replace(held, jammed=True) if jams else replace(held, durability=max(0, held.durability - tables.gear_damage))
    )
    chronicle.tell("fc-gear-hit", who=agent.who, item=held.name, jammed=int(jams), broken=int(held.broken))
    return agent.with_item(held)


def _body_hit(agent: Agent, damage: int) -> Agent:
    return replace(agent, body_damage=min(MOST, agent.body_damage + damage), unhurt_for=0) if damage else agent


def _aura_hit(agent: Agent, damage: int) -> Agent:
    within = min(damage, agent.aura_left)
    return replace(
        agent, aura_damage=agent.aura_damage + within, aura_critical=min(MOST, agent.aura_critical + damage - within)
    )


def _among_deaths(rows: Sequence[Row], total: int) -> Row:
    """Past the end of a table, the count goes round the deaths that close it. So any depth has all of them."""
    survived = [row.upto for row in rows if row.result != "death"]
    first, last = max(survived, default=0) + 1, rows[-1].upto
    if total > last >= first:
        total = first + (total - first) % (last - first + 1)
    return row_for(rows, total)


def _critical(agent: Agent, hit: Hit, number: int, field: FairyBattle, dice: Dice, chronicle: Chronicle) -> Agent:
    label, tables = f"{agent.name}/critical/{number}", field.tables
    face, shift = dice.die(label, TABLE_DIE), critical_shift(agent, tables)
    row = critical_row(agent, hit, face, tables)
    if field.revised:
        row = _among_deaths(tables.critical_rows(hit.harm), face + shift)
    name = row.name or Label(row.result, row.result)
    chronicle.show(
        "fc-roll-critical", who=agent.who, face=face, shift=shift, total=face + shift, result=row.result, injury=name
    )
    agent = replace(agent, body_criticals=agent.body_criticals + 1)
    if row.result not in ("shock", "injury", "death"):
        return agent
    chronicle.tell("fc-critical", who=agent.who, result=row.result, injury=name, **_blow_facts(hit, chronicle))
    if row.result != "shock":
        undo = Treatment(agent.name, "revive") if row.result == "death" else Treatment(agent.name, "heal", name.en)
        overrule = Answer(
            "overrule", note("fc-answer-overrule"), note("fc-judged-overruled", who=agent.who, injury=name), undo
        )
        asked = note("fc-question-critical", who=agent.who, injury=name)
        chronicle.ask(Question(label, asked, (Answer("stands", note("fc-answer-stands")), overrule)))
    if row.result == "death":
        return replace(agent, body_dead=True)
    lost = {stat: getattr(row, stat) for stat in ("might", "mobility", "perception", "ap")}
    return replace(agent, injuries=(*agent.injuries, Injury(name=name, shock=row.result == "shock", **lost)))


def with_life_force_of(whole: Agent, aura: Agent) -> Agent:
    """An aura that separates takes the life force that was left, up to its own maximum."""
    return replace(aura, fatigue=max(0, aura.max_life_force - whole.life_force))


def aftermath(
    field: FairyBattle, before: Agent, agent: Agent, chronicle: Chronicle, felling: Hit | None = None
) -> Agent:
    if agent.body_dead and not before.body_dead and agent.separable and not agent.aura_critical:
        agent = replace(agent, separated=True, body_at=field.nearest_place(agent), aim=None)
        agent = with_life_force_of(before, agent) if field.revised else agent
    agent = agent.settled()
    machine = machine_facts(agent)
    if agent.body_damage > before.body_damage and not agent.body_dead:
        state = "critical" if agent.body_left < 0 else "bad" if 2 * agent.body_left <= agent.body_hp else "light"
        chronicle.tell("fc-body-hurt", who=agent.who, state=state, **machine)
    if (agent.aura_damage, agent.aura_critical) != (before.aura_damage, before.aura_critical):
        state = "critical" if agent.aura_critical > before.aura_critical else "light"
        if before.can_cast and not agent.now("conductivity"):
            state = "no-magic"
        chronicle.tell("fc-aura-hurt", who=agent.who, state=state)
    if agent.status != before.status:
        body = int(agent.body_dead and not agent.separated)
        chronicle.tell(
            f"fc-becomes-{agent.status}", who=agent.who, body=body, **machine, **_blow_facts(felling, chronicle)
        )
    return agent if agent.in_fight else replace(agent, halted=bool(agent.heading))
