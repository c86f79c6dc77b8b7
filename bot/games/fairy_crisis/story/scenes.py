"""Choosing what to tell of the fighting, and in what order: the turning point first, then by who fought whom."""

from collections.abc import Iterator, Sequence

from bot.games.fairy_crisis.story import attacks, deeds, harm
from bot.games.fairy_crisis.story.blows import Blow
from bot.games.fairy_crisis.story.telling import TRAVEL, StoryState, fighters_in, keys
from bot.narrative.narrator import company, joined
from rules.notes import Note, Who

# Misses are told only while the round has fewer scenes than this, and hits that did nothing, than the second.
_ROOM_FOR_MISSES = 3
_ROOM_FOR_HARMLESS = 5
_HOLDS = keys("grapples breaks-free lets-go")


def ambush(telling: StoryState) -> Iterator[str]:
    """Those who come out of hiding to attack do so together."""
    hostile = ("fc-attack", "fc-hurls", "fc-throws", "fc-grapples")
    attackers = {each.facts["who"] for each in telling.notes if each.key in hostile}
    if telling.emerging:
        key = "fc-ambush" if attackers.intersection(telling.emerging) else "fc-emerge"
        yield telling.say(key, **company(telling.emerging))


def fights(telling: StoryState) -> Iterator[list[str]]:
    """The scenes of each knot of fighters, the gravest knot first."""
    waiting = _victims(telling)
    # Nothing comes of a hold that the fallen tried.
    telling.take(lambda each: each.key in _HOLDS and each.facts["who"] in telling.falling)
    while waiting:
        knot: set[Who] = set()
        told: list[str] = []
        victim: Who | None = waiting[0]
        while victim:
            waiting.remove(victim)
            knot |= {victim, *(each.who for each in _blows_at(telling, victim))}
            told += _scene(telling, victim, waiting)
            victim = _next_in(telling, knot, waiting)
        yield [*told, *_holds(telling, knot)]


def _holds(telling: StoryState, knot: set[Who]) -> Iterator[str]:
    among = telling.take(lambda each: each.key in _HOLDS and knot.intersection(fighters_in(each, "who", "target")))
    return map(telling.say.say, among)


def _blows_at(telling: StoryState, victim: Who) -> list[Blow]:
    """Those that landed, or if none did, those that failed."""
    aimed = [each for each in telling.blows if each.target == victim]
    return [each for each in aimed if each.hits] or aimed


def _next_in(telling: StoryState, knot: set[Who], waiting: Sequence[Who]) -> Who | None:
    tied = (who for who in waiting if who in knot or any(each.who in knot for each in _blows_at(telling, who)))
    return next(tied, None)


def _victims(telling: StoryState) -> list[Who]:
    point = telling.say.turning_point
    leading = {point.other or point.who} if point else set()
    hit = [*telling.harm, *(each.target for each in telling.blows if each.hits)]
    weight = {who: harm.gravity(telling.harm.get(who, ())) for who in hit}
    chosen = sorted(weight, key=lambda who: (who.name not in leading, -weight[who]))
    chosen = [who for number, who in enumerate(chosen) if weight[who] or number < _ROOM_FOR_HARMLESS]
    watched = {who for each in telling.rest if each.key == "fc-watch-fires" for who in fighters_in(each, "target")}
    for who in dict.fromkeys(each.target for each in telling.blows if each.target not in weight):
        if who.name in leading:
            chosen.insert(0, who)
        elif who in watched or len(chosen) < _ROOM_FOR_MISSES:
            chosen.append(who)
    return chosen


def _scene(telling: StoryState, victim: Who, waiting: list[Who]) -> Iterator[str]:
    """Those whom the same blast caught follow at once, and are no longer `waiting`."""
    if any(each.key == "fc-watch-fires" and each.facts["target"] == victim for each in telling.rest):
        # A shot on overwatch follows the move that drew it.
        yield from deeds.sentences(telling, victim, telling.take_deeds(victim, lambda each: each.key in TRAVEL))
    caught = []
    for each in [each for each in telling.blasts if victim in fighters_in(each, "names")]:
        yield blast(telling, each)
        caught += fighters_in(each, "names")
    blows = _blows_at(telling, victim)
    if victim in telling.harm or any(each.hits for each in blows):
        yield harm.passage(telling, victim)
    else:
        yield _misses(telling, blows)
    yield from deeds.healing(telling, victim)
    for who in caught:
        if who in waiting and who in telling.harm:
            waiting.remove(who)
            yield from _scene(telling, who, waiting)


def _misses(telling: StoryState, blows: Sequence[Blow], remark: str = "") -> str:
    told = telling.sentence(attacks.missing(telling, blows))
    telling.exchanges |= {(each.who, each.target) for each in blows}
    return " ".join(filter(None, (told, remark or telling.say.remark(blows[0].who, blows[0].target))))


def notable_misses(telling: StoryState) -> Iterator[str]:
    """A miss is no routine if it was fired on overwatch, or if the campaign has something to say about it."""
    for blow in telling.blows:
        if not blow.hits and (blow.who, blow.target) not in telling.exchanges:
            watched = any(each.key == "fc-watch-fires" and each.facts["who"] == blow.who for each in telling.rest)
            if (remark := telling.say.remark(blow.who, blow.target)) or watched:
                yield _misses(telling, [blow], remark)


def blast(telling: StoryState, told: Note) -> str:
    """With what set it off in this round: a throw, a spell or a step."""
    telling.blasts.remove(told)
    caught, item, place = fighters_in(told, "names"), told.facts["item"], told.facts["place"]
    key = "fc-mine-goes-off" if told.facts["mine"] else "fc-explodes"
    causes: list[str] = []
    facts = dict(told.facts)
    for who in list(telling.deeds):
        if told.facts["mine"]:
            if who in caught and (run := telling.take_deeds(who, lambda each: each.key in TRAVEL)):
                causes += deeds.sentences(telling, who, run[-1:])
                if any(place in _passed(each) for each in run):
                    key, facts["who"] = "fc-mine-on-the-way", who
        elif sent := telling.take_deeds(who, lambda each: _sets_off(each, item)):
            causes += deeds.sentences(telling, who, sent)
            key = "fc-spell-bursts" if sent[0].key != "fc-throws" else key
    if key == "fc-explodes" and telling.blasted == place:
        key = "fc-explodes-again"
    telling.blasted = place
    reach = telling.part("fc-blast-catches", **company(caught)) if caught else telling.part("fc-blast-empty")
    return " ".join([*causes, telling.sentence(joined(telling.word(Note(key, facts)), reach))])


def _passed(deed: Note) -> Sequence[object]:
    places = deed.facts.get("places", ())
    return places if isinstance(places, tuple) else (places,)


def _sets_off(deed: Note, item: object) -> bool:
    sends = deed.key in ("fc-throws", "fc-casts-at-place", "fc-uses") and deed.facts["item"] == item
    return sends and not (deed.facts.get("fuse") or deed.facts.get("wide"))
