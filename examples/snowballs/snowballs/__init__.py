"""A snowball fight. Each round everybody throws, scoops or ducks, all at once."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import rules
from rules import Battle, Chronicle, Dice, Lines, Note, Outcome, Refusal, Unclear, Viewer, note, split_prose

VERBS = {"throw": "throw", "scoop": "scoop", "duck": "duck", "бросок": "throw", "лепить": "scoop", "укрыться": "duck"}
# The least face of a d6 that hits, by what the target is doing.
TO_HIT = {"scoop": 2, "throw": 3, "duck": 6}


@dataclass(frozen=True, kw_only=True)
class Kid(rules.Fighter):
    warmth: int = 2
    snowballs: int = 1


@dataclass(frozen=True, kw_only=True)
class Order(rules.Declaration):
    verb: str = "duck"
    target: str = ""


class Snowballs(rules.System[Kid, Battle[Kid], Order]):
    key = "snowballs"
    wording = "snowballs"
    topics = ("round",)

    def parse(self, text: str, battle: Battle[Kid], name: str, previous: Order | None = None) -> Order:
        prose = split_prose(text, [kid.name for kid in battle.targets(name)])
        word, _, whom = prose.rest.strip(" ;\n").partition(" ")
        verb = VERBS.get(word.casefold())
        named = [foe.name for number, foe in battle.enemies(name).items() if whom in (str(number), foe.name)]
        if verb is None or (len(named) != 1 if verb == "throw" else whom):
            raise Unclear("snowballs-unclear")
        spoken = Order(speech=prose.speech, free_actions=prose.free_actions, asides=prose.asides)
        return replace(spoken, verb=verb, target=named[0] if named else "")

    def validate(self, order: Order, battle: Battle[Kid], name: str) -> Order:
        if order.verb not in TO_HIT:
            raise Unclear("snowballs-unclear")
        if order.verb == "throw" and order.target not in [foe.name for foe in battle.targets(name)]:
            raise Refusal("snowballs-no-target")
        if order.verb == "throw" and battle[name].snowballs < 1:
            raise Refusal("snowballs-empty-handed")
        return order

    def resolve(self, battle: Battle[Kid], orders: Mapping[str, Order], dice: Dice) -> Outcome[Battle[Kid]]:
        chronicle, after = Chronicle(battle), battle
        for kid in battle.standing:
            order = orders[kid.name]
            chronicle.quote(kid.who, order)
            change = {"throw": -1, "scoop": 2, "duck": 0}[order.verb]
            after = after.changed(replace(after[kid.name], snowballs=kid.snowballs + change))
            if order.verb != "throw":
                chronicle.tell(f"snowballs-{order.verb}s", who=kid.who)
                continue
            target, needed = after[order.target], TO_HIT[orders[order.target].verb]
            face = dice.die(f"{kid.name}/throw", 6)
            chronicle.show("snowballs-roll", who=kid.who, target=target.who, face=face, needed=needed)
            chronicle.tell("snowballs-hits" if face >= needed else "snowballs-misses", who=kid.who, target=target.who)
            if face >= needed:
                after = after.changed(replace(target, warmth=max(0, target.warmth - 1)))
        # Only now, so that two can send each other home in the same round.
        for kid in [each for each in after.standing if each.warmth <= 0]:
            chronicle.tell("snowballs-goes-home", who=kid.who)
            after = after.changed(replace(kid, status="home"))
        return chronicle.outcome(after)

    def words(self, order: Order) -> Note:
        return note("snowballs-order", verb=order.verb, target=order.target)

    def view(self, battle: Battle[Kid], name: str, viewer: Viewer) -> Lines:
        kid = battle[name]
        if kid.in_fight and viewer.numbers_of(kid) != "all":
            return [note("state-veiled", who=kid.who)]
        return [note("snowballs-state", who=kid.who, status=kid.status, warmth=kid.warmth, snowballs=kid.snowballs)]
