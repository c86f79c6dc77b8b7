"""Healing, handing over and looting between fights. Each is played as ordinary rounds, and so costs the same."""

from collections.abc import Sequence
from dataclasses import replace

from rules.events import Event, Outcome
from rules.fairy_crisis.mechanics.actions import validate
from rules.fairy_crisis.mechanics.recovery import aided
from rules.fairy_crisis.mechanics.round import resolve
from rules.fairy_crisis.mechanics.squad.belongings import loot
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item, Spell
from rules.fairy_crisis.model.order import Action, Order
from rules.fairy_crisis.orders.defaults import LegalDraft
from rules.labelled_dice import Dice
from rules.names import fold
from rules.notes import Refusal
from rules.system import Errand, Thing

# Nobody is in a hurry, so a spell may be filled over many rounds.
_LONGEST_CASTING = 100
# With these, everybody stands still in one place.
_TOGETHER = {"place": "", "heading": "", "metres_left": 0, "route": (), "body_at": "", "held_by": "", "weaves": ()}


def things_for(field: FairyBattle, errand: Errand) -> Sequence[Thing]:
    return [Thing(each.key, each.name, getattr(each, "count", None) or 1) for each in _means(field, errand)]


def _means(field: FairyBattle, errand: Errand) -> list[Item | Spell]:
    agent = field[errand.name]
    if errand.deed != "heal":
        return list(loot(field[errand.target] if errand.deed == "loot" else agent))
    usable = (item for item in agent.items if not item.broken and (item.use_ap, item.performance) != (None, None))
    known: list[Item | Spell] = [*usable, *agent.spells]
    return [each for each in known if each.heals and not each.hostile]


def _named(field: FairyBattle, errand: Errand) -> Item | Spell:
    means, word = _means(field, errand), fold(errand.thing)
    for each in means:
        if word in map(fold, (each.key, each.name.en, each.name.ru)):
            return each
    names = tuple(each.name for each in means)
    raise Refusal("fc-errand-no-such", name=errand.thing[:60], names=names, count=len(names))


def run_errand(field: FairyBattle, errand: Errand, dice: Dice) -> Outcome[FairyBattle]:
    if field[errand.name].status != "active":
        raise Refusal("fc-errand-unable", who=field[errand.name].who)
    pair = tuple(dict.fromkeys((errand.name, errand.target)))
    scene = FairyBattle(
        fighters=tuple(replace(field[name], **_TOGETHER, hidden=False) for name in pair),  # type: ignore[arg-type]
        sighted=pair,
        house_rules=field.house_rules,
        tables=field.tables,
        elements=field.elements,
        bounded=True,
        revised=field.revised,
    )
    rounds = _Rounds(scene, dice)
    {"heal": _heal, "hand": _hand, "loot": _loot}[errand.deed](rounds, errand)
    kept = (*_TOGETHER, "hidden")
    back = (replace(rounds.field[name], **{key: getattr(field[name], key) for key in kept}) for name in pair)
    return Outcome(field.changed(*back), rounds.events)


class _Rounds:
    """Rounds in which one fighter acts and the other waits."""

    def __init__(self, field: FairyBattle, dice: Dice) -> None:
        self.field, self._dice, self._played = field, dice, 0
        self.events: list[Event] = []

    def play(self, name: str, *actions: Action) -> None:
        orders = {each.name: Order() for each in self.field.standing}
        orders[name] = validate(Order(actions=actions), self.field, name)
        self._played += 1
        outcome = resolve(self.field, orders, Dice(f"{self._dice.seed}/{self._played}"))
        self.field = outcome.battle
        self.events += [each for each in outcome.events if each.note.key != "fc-weaves"]


def _hand(rounds: _Rounds, errand: Errand) -> None:
    rounds.play(errand.name, Action("give", errand.target, _named(rounds.field, errand).key, amount=errand.amount))


def _loot(rounds: _Rounds, errand: Errand) -> None:
    key, body = _named(rounds.field, errand).key if errand.thing else "", rounds.field[errand.target]
    rounds.field = rounds.field.changed(replace(rounds.field[errand.name], searched=(errand.target,)))
    rounds.play(errand.name, Action("take", errand.target, key, amount=errand.amount if key else 0))
    if rounds.field[errand.target].items == body.items:
        raise Refusal("fc-errand-no-room", names=tuple(each.name for each in loot(body)))


def _heal(rounds: _Rounds, errand: Errand) -> None:
    remedy = _remedy(rounds.field, errand)
    target = "" if errand.target == errand.name else errand.target
    if isinstance(remedy, Spell):
        _cast(rounds, errand.name, remedy, target)
    else:
        rounds.play(errand.name, Action("activate" if remedy.use_ap is None else "use", target, remedy.key))
    patient = rounds.field[errand.target]
    if patient.status == "disembodied" and not patient.body_dead:
        rounds.play(patient.name, Action("return"))


def _helps(remedy: Item | Spell, patient: Agent) -> bool:
    return aided(patient, remedy) != patient


def _remedy(field: FairyBattle, errand: Errand) -> Item | Spell:
    """Nothing is spent on a remedy that would do nothing, and of two that would help neither is guessed."""
    patient = field[errand.target]
    means = [_named(field, errand)] if errand.thing else _means(field, errand)
    if not means:
        raise Refusal("fc-errand-no-remedy", who=field[errand.name].who)
    helping = [each for each in means if _helps(each, patient)]
    if not helping:
        raise Refusal("fc-errand-no-help", target=patient.who, names=tuple(each.name for each in means))
    if len(helping) > 1:
        raise Refusal("fc-errand-which-remedy", names=tuple(each.name for each in helping))
    return helping[0]


def _cast(rounds: _Rounds, name: str, spell: Spell, target: str) -> None:
    if spell.mana > rounds.field[name].mana:
        raise Refusal("fc-illegal-mana", needed=spell.mana, budget=rounds.field[name].mana)
    launch = Action("launch", target, spell.key)
    for _ in range(_LONGEST_CASTING):
        woven = rounds.field[name].weaves
        steps = [Action("weave", item=spell.key)] * (not woven)
        steps += [Action("fill", item=spell.key)] * ((woven[0].filled if woven else 0) < spell.mana)
        draft = LegalDraft(Order(), rounds.field, name)
        for step in (*steps, launch):
            draft.add(step)
        # With no step possible, the first is played for the rules to say why.
        rounds.play(name, *(draft.order.actions or (*steps, launch)[:1]))
        if launch in draft.order.actions:
            return
    raise Refusal("fc-errand-too-slow", item=spell.name)
