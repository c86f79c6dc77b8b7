"""Clauses that are actions. Each reader takes from its clause the words that it understands."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.fairy_crisis.mechanics import action_points
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.model.order import BLOWS, Action
from rules.fairy_crisis.orders.defaults import strikes, way_to
from rules.fairy_crisis.orders.parse.clauses import TARGETS, THINGS, Clause, Word
from rules.fairy_crisis.orders.parse.prices import BRACKETED
from rules.fairy_crisis.orders.parse.scope import AT, Scope
from rules.fairy_crisis.orders.parse.squad import deeds
from rules.fairy_crisis.orders.parse.squad.ways import way
from rules.fairy_crisis.views.read_back import action_words
from rules.notes import Unclear
from rules.text.vocabulary import Sense


def _with(scope: Scope, verb: Any, thing: Sense | None, **details: Any) -> Action:
    return Action(verb, item=thing.value, name=scope.label(thing), **details) if thing else Action(verb, **details)


def _times(clause: Clause) -> int:
    clause.take_all("more")
    clause.words = [replace(word, role="count") if word.unit == "things" else word for word in clause.words]
    word = clause.take("count")
    return (int(word.value) or clause.ask("fc-ask-unknown")) if word else 1


def _item(scope: Scope, clause: Clause) -> Sense | None:
    thing = scope.thing(clause)
    return clause.ask("fc-ask-unknown") if thing and thing.role != "item" else thing


def _weapon(scope: Scope, clause: Clause) -> Sense | None:
    """The weapon named, if any. "With it" is the one last spoken of, and "my gun" the one in hand."""
    clause.take("weapon", "gun", leads=("", "with", "from"))
    thing = _item(scope, clause)
    if not thing and scope.last and scope.last.role == "item" and any(_is_with_it(word) for word in clause.words):
        clause.take("it")
        thing = scope.last
    item = scope.kit.items.get(thing.value) if thing else None
    return clause.ask("fc-ask-unknown") if item and not item.is_weapon else thing


def _is_with_it(word: Word) -> bool:
    return (word.role, word.lead) == ("it", "with")


def move(scope: Scope, clause: Clause) -> None:
    agent = scope.agent
    if clause.has("item") and clause.only("item", "weapon") and clause.typed[clause.start :].lower().startswith("пере"):
        # «Перехожу на винтовку».
        swap(scope, clause)
        return
    if _returns_to_body(clause):
        clause.take("body")
        scope.add(Action("return"))
        return
    goal = _goal(scope, clause)
    via = way(scope, clause, goal)
    if clause.verb == "onward":
        # Keeping on the way needs no action.
        bound_for = scope.field.destination(agent) if agent.heading else ""
        if agent.moving and goal in ("", bound_for) and not via:
            return
        goal = goal or bound_for
    if not goal:
        raise Unclear("fc-ask-place", places=scope.field.places)
    verb: Any = clause.verb if clause.verb in ("turn", "sneak") else "move"
    scope.add(Action(verb, place=goal, via=via))


def _returns_to_body(clause: Clause) -> bool:
    if clause.verb == "return":
        return not clause.has("place", *TARGETS)
    return clause.verb == "back" and clause.has("body")


def _goal(scope: Scope, clause: Clause) -> str:
    """The place named, or that of the fighter or the body named; empty if there is none."""
    field, agent = scope.field, scope.agent
    if place := clause.take("place", leads=("", "at", "to")):
        return place.value
    if clause.verb not in ("move", "approach", "sneak") or not field.places:
        return ""
    # With no preposition, "retreat, goblin" is as likely away from him as towards him.
    leads: tuple[str, ...] = ("at", "to", "", "with") if clause.verb == "approach" else ("at", "to")
    if clause.has("name", "numbered"):
        # «Бегу к телу гоблина».
        body = clause.take("body", leads=leads)
        leads = (*leads, "") if body else leads
    if word := clause.take(*TARGETS, leads=leads):
        return way_to(field[scope.fighter(word, clause, hostile=True)], agent, field)
    return field.named(agent.body_at) if agent.separated and clause.take("body") else ""


def plain(scope: Scope, clause: Clause) -> None:
    if clause.verb == "stop" and clause.has("spell"):
        release(scope, clause)
    else:
        scope.add(Action("stop" if clause.verb == "stop" else "cover"))


def operate(scope: Scope, clause: Clause) -> None:
    word = clause.take("operated", "interface")
    text = word and (word.value if word.role == "operated" else clause.typed[word.start : word.end])
    scope.add(*[Action("operate", text=text or clause.ask("fc-ask-operate"))] * _times(clause))


def drop(scope: Scope, clause: Clause) -> None:
    if clause.has("spell"):
        release(scope, clause)
        return
    clause.take("weapon", "gun")
    scope.add(_with(scope, "drop", _item(scope, clause)))


def pick_up(scope: Scope, clause: Clause) -> None:
    if clause.has("item", "rest") and deeds.is_from_somebody(scope, clause):
        deeds.take_from(scope, clause)
        return
    # «Поднимаю оберег» raises it.
    if clause.has("spell"):
        cast(scope, clause)
        return
    clause.take("particle")
    clause.take("weapon", "gun")
    lying = [key for key in scope.kit.items if key not in scope.kit.carried]
    scope.add(_with(scope, "pick_up", _item(scope, clause) or scope.sole(clause, "item", lying)))


def take(scope: Scope, clause: Clause) -> None:
    if _is_of_mana(clause):
        absorb(scope, clause)
        return
    if deeds.is_from_somebody(scope, clause):
        deeds.take_from(scope, clause)
        return
    keys = [word.value for word in clause.words if word.role == "item"]
    lying = any(each.item.key in keys for each in scope.field.ground)
    carried = any(key in scope.kit.carried for key in keys)
    if not keys or (lying and carried):
        clause.ask("ask-ambiguous" if keys else "fc-ask-unknown")
    (swap if carried else pick_up)(scope, clause)


def swap(scope: Scope, clause: Clause) -> None:
    if _is_of_mana(clause):
        absorb(scope, clause)
        return
    clause.take("weapon")
    clause.take("particle")
    held = scope.kit.hand.key if scope.kit.hand else ""
    named = [word for word in clause.words if word.role == "item"]
    # "Swap the rifle for the knife".
    if len(named) == 2 and named[0].value == held and named[1].lead:
        clause.words.remove(named[0])
    kinds = ("ranged",) if clause.take("gun") else ("melee", "ranged")
    others = scope.carried(lambda item: item.kind in kinds and item.key != held)
    if any(word.role == "item" and word.lead == "from" for word in clause.words):
        clause.ask("fc-ask-unknown")
    scope.add(_with(scope, "swap", _item(scope, clause) or scope.sole(clause, "item", others)))


def aim(scope: Scope, clause: Clause) -> None:
    weapon = _weapon(scope, clause)
    scope.add(_with(scope, "aim", weapon, target=scope.foe(clause) if clause.has(*TARGETS) else ""))


def overwatch(scope: Scope, clause: Clause) -> None:
    watch = deeds.watched(scope, clause, _with(scope, "overwatch", _weapon(scope, clause)))
    scope.add(*[watch] * _times(clause))


def avoid(scope: Scope, clause: Clause) -> None:
    """«Обхожу мину к мельнице» sets out as well."""
    deeds.avoid(scope, clause)
    if clause.has("place"):
        move(scope, clause)


def reload(scope: Scope, clause: Clause) -> None:
    clause.take("it")
    if scope.last and scope.last.role == "item":
        # «Достаю пистолет и перезаряжаю его».
        clause.take("pronoun", leads=("",))
    clause.take("more")
    scope.add(_with(scope, "reload", _weapon(scope, clause)))


def attack(scope: Scope, clause: Clause) -> None:
    if _attacks_without_weapon(scope, clause):
        use(scope, clause)
        return
    fired = any(word.role == "item" and word.lead == "from" for word in clause.words)
    weapon = _weapon(scope, clause)
    held = scope.kit.items.get(weapon.value) if weapon else scope.kit.hand
    verb = _attack_verb(clause, held, named=weapon is not None, fired=fired)
    action = _with(scope, verb, weapon, target=scope.foe(clause))
    if verb in BLOWS:
        action = replace(action, amount=_force(scope, clause, action, held))
    elif any(word.role == "number" and word.unit not in ("ap", BRACKETED) for word in clause.words):
        # Only what a shot costs anyway can be said of it.
        clause.ask("fc-ask-shots")
    aiming = [_with(scope, "aim", weapon, target=action.target)] if verb == "shoot" and clause.take("aimed") else []
    clause.take("each")
    scope.add(*[*aiming, action] * _times(clause))


def _attacks_without_weapon(scope: Scope, clause: Clause) -> bool:
    """Whether the attack is the use of a spell, a grenade or the like: "hit Troll with the bolt"."""
    named = next((Sense(word.role, word.value) for word in clause.words if word.role in THINGS), None)
    if named is None:
        return False
    effect = scope.effect(named)
    if effect is None:
        return named.role == "spell"
    if not effect.damage or _is_weapon(effect):
        return False
    if clause.verb not in ("attack", "strike", "shoot") or (clause.verb == "shoot" and _kind(effect) == "grenade"):
        clause.ask("fc-ask-unknown")
    return True


def _attack_verb(clause: Clause, held: Item | None, *, named: bool, fired: bool) -> str:
    """Which attack it is. Where the verb does not say, the limb or the weapon does."""
    verb = clause.verb
    if limb := clause.take("limb"):
        verb = limb.value if verb in ("attack", "strike", limb.value) else clause.ask("ask-ambiguous")
    if clause.take("unarmed") and verb not in action_points.UNARMED:
        clause.ask("fc-ask-how")
    # «Бью из пистолета» is a shot.
    if verb in ("", "attack", "use") or (verb == "strike" and fired):
        if not held and not named:
            clause.ask("fc-ask-how")
        verb = "shoot" if _kind(held) == "ranged" else "strike"
    if named and verb in action_points.UNARMED:
        clause.ask("ask-ambiguous")
    return verb


def _force(scope: Scope, clause: Clause, blow: Action, weapon: Item | None) -> int:
    """The AP that go into a blow."""
    word = clause.take("number" if clause.has("number") else "amount", leads=("", "at", "per", "with"))
    if word is None:
        # "Strike Troll 4, and again".
        if clause.has("more") and scope.actions and scope.actions[-1].verb == blow.verb:
            return scope.actions[-1].amount
    elif word.unit == "mana":
        clause.ask("fc-ask-unknown")
    elif word.role == "number":
        # "Two punches (4)" may give the price of both.
        if word.unit == BRACKETED and any(each.role == "count" and each.value != "1" for each in clause.words):
            clause.ask("ask-ambiguous")
        # «Со всей силы, на 6».
        clause.take("amount")
        return int(word.value)
    if blow.verb != "strike":
        allowed = action_points.UNARMED[blow.verb]
    elif weapon and weapon.kind == "melee":
        allowed = strikes(weapon, scope.field, scope.agent)
    else:
        # No number would make it legal, and the refusal says why.
        return 0
    if word is None:
        example = action_words(replace(blow, amount=allowed[0]))
        raise Unclear("fc-ask-ap", least=allowed[0], most=allowed[-1], example=example)
    return allowed[-1 if word.value == "max" else 0]


def _is_weapon(effect: object) -> bool:
    return isinstance(effect, Item) and effect.is_weapon


def _kind(effect: object) -> str:
    return effect.kind if isinstance(effect, Item) else ""


def throw(scope: Scope, clause: Clause) -> None:
    if clause.has("spell"):
        cast(scope, clause)
        return
    if _tosses_weapon(scope, clause):
        drop(scope, clause)
        return
    grenade = _thrown(scope, clause)
    action = _with(scope, "throw", grenade, aimed=bool(clause.take_all("aimed")))
    if place := clause.take("place", leads=AT):
        action = replace(action, place=place.value)
    elif clause.has(*TARGETS):
        action = replace(action, target=_thrown_at(scope, clause, grenade))
    elif scope.field.places:
        raise Unclear("fc-ask-place", places=scope.field.places)
    scope.add(*[action] * _times(clause))


def _tosses_weapon(scope: Scope, clause: Clause) -> bool:
    """«Бросаю молот», at nobody and to nowhere, drops it."""
    if clause.verb != "toss" or clause.has("place", *TARGETS):
        return False
    items = [scope.kit.items.get(word.value) for word in clause.words if word.role == "item"]
    if any(_kind(item) == "plot" for item in items):
        return True
    return bool(scope.kit.hand) and (clause.has("weapon", "gun") or any(map(_is_weapon, items)))


def _thrown(scope: Scope, clause: Clause) -> Sense:
    fitting = scope.carried(lambda item: item.kind == "grenade")
    # In "draw the knife and throw it", no grenade is meant.
    if scope.last and any(word.role in ("it", "pronoun") and not word.lead for word in clause.words):
        fitting = [scope.last.value] if scope.last.role == "item" else clause.ask("ask-ambiguous")
    return _item(scope, clause) or scope.sole(clause, "item", fitting)


def _thrown_at(scope: Scope, clause: Clause, thing: Sense) -> str:
    handed = any(word.role in TARGETS and word.lead in ("", "to") for word in clause.words)
    target = scope.foe(clause)
    # "Toss the grenade to Boris" passes it to him, and under the earlier rulings would go off at his feet.
    harmful = _kind(scope.effect(thing)) in ("grenade", "melee", "ranged")
    if handed and harmful and scope.field[target].side == scope.agent.side and not scope.field.revised:
        clause.ask("ask-ambiguous")
    return target


def use(scope: Scope, clause: Clause) -> None:
    """Whatever the thing named is for."""
    if clause.has("interface") and clause.verb:
        operate(scope, clause)
        return
    word = next((word for word in clause.words if word.role in THINGS), None)
    if word is None:
        clause.ask("fc-ask-unknown")
    if word.role == "spell":
        cast(scope, clause)
    elif not clause.verb and clause.has("particle") and _is_weapon(scope.kit.items.get(word.value)):
        # "Sword out".
        swap(scope, clause)
    elif clause.verb == "activate":
        _set_off(scope, clause, "activate", scope.thing(clause))
    elif item := scope.kit.items.get(word.value):
        _use_item(scope, clause, item)
    # The fighter has no such item. The rules will say so, if the action can be told.
    elif word.value == "grenade":
        throw(scope, clause)
    elif clause.verb:
        _set_off(scope, clause, "use", scope.thing(clause))
    else:
        clause.ask("fc-ask-unknown")


def _use_item(scope: Scope, clause: Clause, item: Item) -> None:
    if clause.verb == "lay" and item.kind != "mine":
        clause.ask("fc-ask-unknown")
    if item.kind == "grenade":
        throw(scope, clause)
    elif item.use_ap is not None:
        _set_off(scope, clause, "use", scope.thing(clause))
    elif item.performance is not None:
        _set_off(scope, clause, "activate", scope.thing(clause))
    elif item.is_weapon and clause.has(*TARGETS):
        attack(scope, clause)
    elif item.is_weapon or not clause.verb:
        clause.ask("fc-ask-unknown")
    else:
        _set_off(scope, clause, "use", scope.thing(clause))


def _set_off(scope: Scope, clause: Clause, verb: str, thing: Sense | None) -> None:
    effect = scope.effect(thing) if thing else None
    struck = _place_struck(scope, clause, thing)
    target = "" if struck or _kind(effect) == "mine" else _recipient(scope, clause, thing)
    if _kind(effect) == "mine" and (place := clause.take("place", leads=("at",))):
        # A mine is laid where its owner stands, so a place can only repeat that.
        moves = [action.place for action in scope.actions if action.verb in ("move", "turn")]
        if place.value != (moves[-1] if moves else scope.field.place_of(scope.agent)):
            clause.ask("fc-ask-unknown")
    scope.add(*[_with(scope, verb, thing, target=target, place=struck)] * _times(clause))


def _place_struck(scope: Scope, clause: Clause, thing: Sense | None) -> str:
    """The place that a spell or a device is aimed at, if it is one that can be."""
    effect = scope.effect(thing) if thing else None
    if not scope.field.revised or not effect or _kind(effect) == "mine" or clause.has(*TARGETS):
        return ""
    place = clause.take("place", leads=("", "at", "per")) if effect.area or effect.reveal or effect.judged else None
    return place.value if place else ""


def _recipient(scope: Scope, clause: Clause, thing: Sense | None) -> str:
    effect = scope.effect(thing) if thing else None
    if clause.has("place"):
        clause.ask("fc-ask-whom")
    return scope.foe(clause) if effect and effect.hostile else scope.friend(clause)


def mine(scope: Scope, clause: Clause) -> None:
    clause.words = [replace(word, lead="at") if word.role == "place" else word for word in clause.words]
    _set_off(scope, clause, "use", scope.sole(clause, "item", scope.carried(lambda item: item.kind == "mine")))


def heal(scope: Scope, clause: Clause) -> None:
    clause.take("particle")
    if not clause.has(*THINGS):
        cure = _only_cure(scope, clause)
        clause.words.append(Word(cure.role, cure.value, clause.start, clause.end))
    effects = [scope.effect(Sense(word.role, word.value)) for word in clause.words if word.role in THINGS]
    if any(effect and (effect.damage or _is_weapon(effect)) for effect in effects):
        clause.ask("fc-ask-unknown")
    use(scope, clause)


def _only_cure(scope: Scope, clause: Clause) -> Sense:
    cures = [Sense("item", key) for key in scope.carried(lambda item: item.heal_body)]
    cures += [Sense("spell", key) for key, spell in scope.kit.spells.items() if spell.heal_body]
    if "заклинани" in clause.quote or "spell" in clause.quote:
        cures = [cure for cure in cures if cure.role == "spell"]
        clause.take("it")
    if len(cures) != 1:
        names = tuple(scope.label(cure) or cure.value for cure in cures)
        raise Unclear("fc-ask-item", words=clause.quote, things=names)
    return cures[0]


def absorb(scope: Scope, clause: Clause) -> None:
    most = scope.agent.absorption // 10
    clause.words = [word for word in clause.words if (word.role, word.value) != ("unit", "mana")]
    word = clause.take("number" if clause.has("number") else "amount")
    clause.take("amount")
    if word is None or word.unit == "ap" or word.value == "min":
        raise Unclear("fc-ask-mana", most=most)
    scope.add(Action("absorb", amount=most if word.role == "amount" else int(word.value)))


def gather(scope: Scope, clause: Clause) -> None:
    """Drawing or gathering is absorption only if it is of mana."""
    if clause.has("interface"):
        operate(scope, clause)
    elif _is_of_mana(clause):
        absorb(scope, clause)
    else:
        clause.ask("fc-ask-unknown")


def _is_of_mana(clause: Clause) -> bool:
    return not clause.has(*THINGS) and any("mana" in (word.unit, word.value) for word in clause.words)


def _spell(scope: Scope, clause: Clause, keys: list[str]) -> Sense:
    thing = scope.thing(clause) or scope.sole(clause, "spell", keys)
    return thing if thing.role == "spell" else clause.ask("fc-ask-unknown")


def weave(scope: Scope, clause: Clause) -> None:
    # Only a spell that is launched has a target.
    if scope.field.revised and clause.has("spell") and clause.has("place", *TARGETS):
        cast(scope, clause)
        return
    clause.take("it")
    scope.add(_with(scope, "weave", _spell(scope, clause, list(scope.kit.spells))))


def fill(scope: Scope, clause: Clause) -> None:
    spell = _spell(scope, clause, list(scope.kit.lacking))
    clause.take_all("pronoun", "particle")
    clause.words = [word for word in clause.words if (word.role, word.value) != ("unit", "mana")]
    word = clause.take("number")
    if word and (word.unit == "ap" or not int(word.value)):
        clause.ask("fc-ask-unknown")
    scope.add(_with(scope, "fill", spell, amount=int(word.value) if word else 0))


def launch(scope: Scope, clause: Clause) -> None:
    if clause.has("item"):
        # «Запускаю ножом в тролля» throws it.
        items = (scope.kit.items.get(word.value) for word in clause.words if word.role == "item")
        clause.verb = "use"
        (throw if any(_kind(item) == "melee" for item in items) else use)(scope, clause)
        return
    spell = _spell(scope, clause, list(scope.kit.lacking))
    place = _place_struck(scope, clause, spell)
    scope.add(_with(scope, "launch", spell, target="" if place else _recipient(scope, clause, spell), place=place))


def cast(scope: Scope, clause: Clause) -> None:
    thing = _spell(scope, clause, list(scope.kit.lacking or scope.kit.spells))
    clause.take("particle")
    place, spell = _place_struck(scope, clause, thing), scope.kit.spells.get(thing.value)
    target = "" if place else _recipient(scope, clause, thing)
    for _ in range(_times(clause)):
        unknown = (_with(scope, "weave", thing), _with(scope, "launch", thing, target=target))
        *steps, launched = scope.kit.casting(spell, target) if spell else unknown
        scope.add(*steps, replace(launched, place=place))


def release(scope: Scope, clause: Clause) -> None:
    if scope.field.revised and clause.has("item"):
        # A powered shield is left unpaid for the round.
        scope.add(_with(scope, "release", _item(scope, clause)))
        return
    held = dict.fromkeys((*(each.key for each in scope.agent.sustained), *scope.kit.lacking))
    scope.add(_with(scope, "release", _spell(scope, clause, list(held))))


def sustain(scope: Scope, clause: Clause) -> None:
    """It needs no declaring, so there is only the check that it is true."""
    held = [each.key for each in scope.agent.sustained]
    if _spell(scope, clause, held).value not in held:
        raise Unclear("fc-ask-spell", words=clause.quote, things=tuple(each.name for each in scope.agent.sustained))


def _of_a_spell(scope: Scope, clause: Clause) -> None:
    """These verbs mean something only when a spell is named."""
    if clause.verb == "cease" and clause.has("interface"):
        # «Снять показания приборов».
        operate(scope, clause)
        return
    if not clause.has("spell") or clause.verb == "tell":
        clause.ask("fc-ask-unknown")
    clause.take("particle")
    (sustain if clause.verb == "keep" else release)(scope, clause)


DEEDS: dict[str, Callable[[Scope, Clause], None]] = {
    **deeds.SQUAD_DEEDS,
    **dict.fromkeys(("move", "approach", "onward", "turn", "sneak", "return", "back"), move),
    **dict.fromkeys(("stop", "cover"), plain),
    **dict.fromkeys(("operate", "press"), operate),
    **dict.fromkeys((*BLOWS, "shoot", "attack"), attack),
    **dict.fromkeys(("throw", "toss"), throw),
    **dict.fromkeys(("", "use", "lay", "activate"), use),
    **dict.fromkeys(("heal", "mend"), heal),
    **dict.fromkeys(("keep", "cease", "tell"), _of_a_spell),
    **dict.fromkeys(("take", "grab"), take),
    **{each.__name__: each for each in (drop, pick_up, swap, aim, reload, mine, overwatch, avoid)},
    **{each.__name__: each for each in (absorb, gather, weave, fill, launch, cast, release, sustain)},
}
