"""Every claim of the story is checked against the table's events, by a reading of them that shares no code with it."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from types import SimpleNamespace
from typing import get_args
from unittest.mock import patch

import pytest

from bot.narrative import report
from bot.narrative.series import Series
from bot.narrative.voice import LANGUAGES, Voice
from rules.aerial.model.order import Attack, Order
from rules.battle import TABLE
from rules.events import Event, Outcome, heard_by
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.notes import Refusal, Who, note
from rules.story.memory import Happening, Memory, remember
from rules.story.moments import Claim, Moment
from rules.story.past import Past
from tests.support.aerial.fights import play, random_order, sky_of

AERIAL, FAIRY = GAMES["aerial"], GAMES["fairy-crisis"]
PARTY, FOES = ("Anna", "Boris", "Vera"), ("Hans", "Greta", "Jaeger 1")
CAMPAIGNS = {"aerial": 14, "fairy-crisis": 6}


def muster(game, chance):
    """Some fights have a veiled enemy, and some a hidden one."""
    battle = game.start({})
    for name in (*PARTY, *FOES):
        sheet = {"name": name, "side": "Blue" if name in PARTY else "Red"}
        if game is FAIRY:
            sheet["template"] = chance.choice(("trooper", "scout", "commander"))
        if name in FOES:
            sheet |= {"numbers": chance.choice(("all",) * 5 + ("none",)), "hidden": chance.random() < 0.05}
        battle = battle.joined_by(game.fighter(sheet, game.catalog))
    if game is FAIRY:
        # Or hardly anybody would fall.
        battle = battle.changed(*(replace(each, body_damage=chance.choice((90, 290))) for each in battle.fighters))
    return game.stocked(battle, game.catalog)


def order_of(game, battle, name, chance):
    if game is AERIAL:
        return random_order(battle, name, chance)
    if not (targets := [each.name for each in battle.targets(name)]):
        return game.blank(battle, name)
    habits = ("shoot {}, take cover",) * 3 + ("aim, shoot {}", "shoot {}", "punch {} 2")
    text = chance.choice(habits).format(chance.choice(targets))
    try:
        return game.validate(game.parse(text, battle, name, None), battle, name)
    except Refusal:
        return game.blank(battle, name)


def with_a_rescue(game, outcome, chance):
    """Random orders hardly ever rescue anybody, so some rounds are given the events of a rescue."""
    who, target = map(Who, chance.sample(PARTY, 2))
    told = [note("aerial-catches", who=who, target=target)]
    if game is FAIRY:
        told = [note("fc-uses", who=who, target=target), note("fc-healed", who=target, woken=1, restored=0)]
    return replace(outcome, events=[*outcome.events, *map(Event, told)])


@dataclass
class Heard:
    """What a listener makes of a round."""

    fight: int
    before: object
    after: object
    moments: tuple
    attacks: set = field(default_factory=set)
    hits: set = field(default_factory=set)
    hurt: set = field(default_factory=set)
    fell: set = field(default_factory=set)
    rescues: set = field(default_factory=set)
    risks: set = field(default_factory=set)

    def harmed(self, who, other):
        return (who, other) in self.hits and other in self.hurt | self.fell

    def felled(self, who, other):
        return (who, other) in self.hits and other in self.fell

    def only_missed(self, who):
        return any(one == who for one, _ in self.attacks) and all(one != who for one, _ in self.hits)


def listen(heard, notes):
    strained = set()
    for told in notes:
        key, facts = told.key, told.facts
        who, target = (getattr(facts.get(part), "name", None) for part in ("who", "target"))
        if key in ("aerial-volley", "fc-attack"):
            heard.attacks.add((who, target))
            if facts.get("hits") or facts.get("outcome") == "hit":
                heard.hits.add((who, target))
                heard.risks |= {who} if facts.get("aimed") else set()
        elif key.startswith("fc-becomes-") or (key == "aerial-wound" and facts["wound"] in ("mortal", "fatal")):
            heard.fell.add(who)
        elif key in ("aerial-wound", "fc-body-hurt", "fc-aura-hurt"):
            heard.hurt.add(who)
        elif key in ("aerial-catches", "fc-uses"):
            heard.rescues.add((who, target))
        elif key == "aerial-flight" and facts["straining"]:
            strained.add(who)
        elif key == "aerial-overheat" and facts["outcome"] == "nothing" and who in strained:
            heard.risks.add(who)
    return heard


# The rescues above have only the facts that the rules read, so nobody tells these rounds.
SILENT = SimpleNamespace(paragraphs=lambda notes, narrator: [])


@cache
@patch.dict(report.STORYTELLERS, dict.fromkeys(CAMPAIGNS, SILENT))
def campaign(key, seed):
    game, chance, rounds = GAMES[key], random.Random(seed), []
    series = Series(game, "en", PARTY)
    for fight in range(3):
        battle = muster(game, chance)
        for number in range(1, 11):
            orders = {each.name: order_of(game, battle, each.name, chance) for each in battle.standing}
            outcome = game.resolve(battle, orders, Dice(f"{seed}/{fight}/{number}"))
            outcome = with_a_rescue(game, outcome, chance) if chance.random() < 0.15 else outcome
            stored = series.memory_of(Happening(before=battle, outcome=outcome, orders=orders), "seed", number)
            moments = Memory.load(stored, outcome.battle.sighted).moments
            rounds.append(listen(Heard(fight, battle, outcome.battle, moments), heard_by(TABLE, outcome.events)))
            if (battle := outcome.battle).over:
                break
        series.end_fight()
    return rounds


def is_true(claim, now, earlier):
    who, other, third = claim.who, claim.other, claim.third
    this_fight = [each for each in earlier if each.fight == now.fight]
    other_fights = [each for each in earlier if each.fight != now.fight]
    match claim.kind:
        case "revenge":
            grudges = other_fights if claim.detail == "old" else this_fight
            return now.felled(who, other) and any(each.harmed(other, who) for each in grudges)
        case "avenged":
            ally = now.after[third].side == now.after[who].side and now.after[third].status != "active"
            return now.felled(who, other) and ally and any(each.felled(other, third) for each in this_fight)
        case "repaid":
            return (who, other) in now.rescues and any((other, who) in each.rescues for each in earlier)
        case "misses":
            run = [each.only_missed(who) for each in (*this_fight, now)]
            return run[-3:] == [True] * 3 and run[-4:] != [True] * 4
        case "gamble":
            return who in now.risks and now.harmed(who, other) and who not in now.hurt | now.fell
        case "first-victory":
            # Where several hit, the rolls say whose victory it is. Where one did, there is no doubt.
            sole = (
                {one for one, target in each.hits if target == victim} == {who}
                for each in earlier
                for victim in each.fell
                if each.before[victim].fate == "fighting"
            )
            claimed = (moment for each in earlier for moment in each.moments if moment.kind == "first-victory")
            return who in PARTY and now.felled(who, other) and not any(sole) and all(m.who != who for m in claimed)
        case "old-enemy":
            met = [each.fight for each in other_fights if {(who, other), (other, who)} & each.attacks]
            foe = other if who in PARTY else who
            ends = {each.fight: each.after[foe] for each in other_fights}
            return (who, other) in now.attacks and foe != "Jaeger 1" and any(ends[n].fate != "fallen" for n in met)


@pytest.mark.parametrize("key", CAMPAIGNS)
def test_every_claim_follows_from_what_the_table_heard(key):
    made = Counter()
    for seed in range(CAMPAIGNS[key]):
        rounds = campaign(key, seed)
        for number, now in enumerate(rounds):
            for claim in now.moments[1:]:
                assert is_true(claim, now, rounds[:number]), (seed, number, claim)
                assert all(name in now.after.sighted for name in claim.names)
                made[claim.kind] += 1
    assert set(made) == set(get_args(Claim))


@pytest.mark.parametrize("key", CAMPAIGNS)
def test_the_turning_point_happened_and_has_a_chance_only_in_a_fight_with_no_secrets(key):
    for now in (each for seed in range(CAMPAIGNS[key]) for each in campaign(key, seed)):
        turn = now.moments[0]
        facts = {
            "felled": now.felled(turn.who, turn.other) if turn.who else turn.other and now.after[turn.other].fate,
            "wounded": turn.other in now.hurt and (not turn.who or now.harmed(turn.who, turn.other)),
            "hit": (turn.who, turn.other) in now.hits and not now.hurt,
            "rescued": (turn.who, turn.other) in now.rescues,
            "survived": turn.who not in now.fell and any(target == turn.who for _, target in now.attacks),
            "escaped": turn.who and now.after[turn.who].fate == "escaped",
            "missed": now.attacks and not now.hits,
            "lull": not now.attacks,
        }
        assert facts[turn.kind] not in (False, None, set(), "fighting"), turn
        assert not (turn.chance and now.before.secretive)


def duel(**hans):
    """Anna's one small shot kills Hans, and Boris's heavy fire kills Greta, as it was bound to."""
    sky = sky_of("Boris", "Greta", "Anna", {"name": "Hans", **hans})
    sky = sky.changed(replace(sky["Hans"], shield=0), replace(sky["Greta"], shield=0))
    orders = {
        "Boris": Order(hover=True, attacks=(Attack("Greta", 2),) * 3),
        "Anna": Order(evade=2, attacks=(Attack("Hans", 1),)),
        "Greta": Order(hover=True),
        "Hans": Order(evade=2),
    }
    orders = {name: AERIAL.validate(order, sky, name) for name, order in orders.items()}
    pins = {"Anna/hit/1": [10], "Boris/hit/1": [10], "Anna/damage/1": [4], "Hans/wound": [10], "Greta/wound": [10]}
    return Happening(before=sky, outcome=play(sky, orders, pins), orders=orders)


def test_of_two_falls_the_round_turns_on_the_unlikely_one():
    played = duel()
    turn = remember(AERIAL, played, Past()).moments[0]
    wounds = AERIAL.forecast(played.before, played.orders, {}).fighters["Hans"]["wound"]
    assert turn == Moment("felled", "Anna", "Hans", round(100 * (wounds["mortal"] + wounds["fatal"])))
    assert turn.chance < 25


def test_the_odds_are_not_asked_while_any_number_is_veiled():
    played = duel(numbers="rough")
    assert remember(AERIAL, played, Past()) == remember(AERIAL, replace(played, orders=None), Past())


def test_the_quick_odds_of_fairy_crisis_are_the_forecasts():
    chance, compared = random.Random(1), 0
    for _ in range(12):
        field_ = muster(FAIRY, chance)
        field_ = replace(field_, fighters=field_.fighters[2:4], sighted=("Vera", "Hans"))
        orders = {each.name: order_of(FAIRY, field_, each.name, chance) for each in field_.standing}
        whole = FAIRY.forecast(field_, orders, {}).fighters
        for name, peril in FAIRY.perils(field_, orders, {}, ["Vera", "Hans"]).items():
            assert peril == 1 - whole[name]["status"].get("active", Fraction(0))
            compared += 0 < peril < 1
    assert compared


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "gamble"), [(AERIAL, "orb"), (FAIRY, "aim"), (FAIRY, "hurl"), (FAIRY, "other")])
def test_every_moment_is_worded_in_several_ways(game, gamble, language):
    battle, pair = muster(game, random.Random(0)), ("Anna", "Hans")
    turns = [Moment(kind, who, "Hans") for kind in ("felled", "rescued", "wounded") for who in ("Anna", None)]
    turns += [Moment("felled", *pair, 5), Moment("hit", *pair), Moment("survived", "Anna", chance=5)]
    turns += [Moment("objective", third="Anna", detail=state) for state in ("met", "failed")]
    turns += [Moment("escaped", "Anna"), Moment("missed"), Moment("lull")]
    claims = [Moment(kind, *pair, third="Vera") for kind in get_args(Claim)]
    claims += [Moment("revenge", *pair, detail="old"), Moment("gamble", *pair, detail=gamble)]

    class Uses(dict):
        def __contains__(self, key):
            return True

        def __missing__(self, key):
            return self["uses"] if key.startswith(("headline", "remark")) else 0

    def stories(*moments):
        memories = (Memory(moments, Uses(uses=uses)) for uses in range(6))
        return [report.narrated(game, Outcome(battle, ()), TABLE, Voice(language), "", 1, each) for each in memories]

    assert all(len({each.headline for each in stories(turn)}) >= 2 for turn in turns)
    assert all(len({each.text for each in stories(Moment("lull"), claim)}) >= 3 for claim in claims)


@pytest.mark.parametrize(
    "stored",
    [
        None,
        {"moments": [], "used": {}, "past": {}},
        {"moments": [{"kind": "of-a-later-version"}], "used": {}, "past": {}},
        {"moments": [{"kind": "hit", "who": 0}], "used": {}, "past": {}},
        {"moments": [{"kind": "hit", "who": 0, "other": 9}], "used": {}, "past": {}},
        {"moments": [{"kind": "lull"}], "used": {"key": "text"}, "past": {}},
        {"moments": [{"kind": "lull"}], "used": {}, "past": {"harmed": [1, 0]}},
    ],
)
def test_a_round_whose_memory_cannot_be_read_is_told_without_it(stored):
    played = duel()
    told = [
        report.passages(AERIAL, played.before, played.outcome, TABLE, Voice("en"), "", 1, memory=each)
        for each in (stored, None)
    ]
    assert told[0] == told[1]
    assert "Greta" in told[0].headline
