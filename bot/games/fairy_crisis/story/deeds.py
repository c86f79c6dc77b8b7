"""What each fighter did, in the order that they did it, several deeds to a sentence."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from bot.games.fairy_crisis.story import harm
from bot.games.fairy_crisis.story.telling import PREDICATES, StoryState, fighters_in
from bot.narrative.markup import unmark
from bot.narrative.narrator import company, joined, listed
from rules.notes import Fact, Note, Who, note

# Predicates to a sentence.
_BREATH = 3
# Those who do only one of these, and the same one, share a sentence.
_SHARED = ("on-the-way", "arrives", "takes-cover", "aims", "weaves", "sneaks", "looks", "watches")
# A sentence does not end between one of these and the deed that it leads to.
_LEAD_INS = ("fc-passes", "fc-watch-fires", "fc-shifts-fire", "fc-searches")
_MEANS = {"strike": ("ins", "weapon"), "shoot": ("gen", "weapon"), "spell": ("ins", "magic")}


def quiet(telling: StoryState) -> Iterator[str]:
    """Everybody who attacked nobody."""
    groups: dict[object, list[Who]] = {}
    for who, (first, *others) in telling.deeds.items():
        shared = not others and first.key.removeprefix("fc-") in _SHARED
        if not telling.targets(who):
            alike = (first.key, first.facts.get("place"), first.facts.get("arrived"))
            groups.setdefault(alike if shared else who, []).append(who)
    for group in groups.values():
        if len(group) == 1:
            yield " ".join(sentences(telling, group[0]))
        else:
            deed = telling.deeds[group[0]][0]
            yield telling.word(Note(deed.key.replace("fc-", "fc-together-"), {**deed.facts, **company(group)}))


def sentences(telling: StoryState, who: Who, settled: Collection[Who] = ()) -> Iterator[str]:
    """A sentence ends where a deed has a result to tell. The harm to those `settled` follows their last hit."""
    own = telling.deeds[who]
    runs = [list(run) for _, run in groupby((each for each in own if each.key in PREDICATES), _sameness)]
    last_hits = {
        target: number
        for number, run in enumerate(runs)
        if any(each.facts.get("outcome") == "hit" for each in run)
        for target in fighters_in(run[0], "target")
    }
    predicates: list[str] = []
    opening = _opening(telling, who)
    for number, run in enumerate(runs):
        clauses, result = _deed(telling, run, runs[number - 1][0] if predicates else None)
        predicates += clauses
        leads_on = run[0].key in _LEAD_INS
        if result or (len(predicates) >= _BREATH and not leads_on) or run is runs[-1]:
            # The predicates are worded and escaped already, and the list escapes them again.
            deeds = listed([unmark(each) for each in predicates])
            yield joined(telling.say(f"fc-opening-{opening}", who=who, deeds=deeds), result or ".")
            predicates, opening = [], "then"
        for victim in settled:
            if last_hits[victim] == number:
                yield harm.passage(telling, victim)
                opening = "felled" if who in telling.felled else "resume"
    telling.exchanges |= {(who, target) for target in telling.targets(who)}
    yield from _mishaps(telling, own)


def _opening(telling: StoryState, who: Who) -> str:
    if who in telling.felled:
        # Everything is simultaneous, and the story has already told of this one's fall.
        return "felled"
    return "answer" if any((target, who) in telling.exchanges for target in telling.targets(who)) else "first"


def _sameness(deed: Note) -> object:
    """Repeats of one deed are told once, however each of them ends."""
    return deed.key, [fact for name, fact in deed.facts.items() if name not in ("outcome", "aimed")]


def _deed(telling: StoryState, run: Sequence[Note], previous: Note | None) -> tuple[list[str], str]:
    """The predicates, and the clause that ends their sentence if the deed has a result.

    `previous` is the deed before it in the same sentence.
    """
    first, say = run[0], telling.say
    if first.key == "fc-attack":
        return _attack(telling, run)
    if first.key == "fc-uses" and first.facts["verb"] != "launch":
        facts = {**first.facts, "item": telling.thing(first.facts["item"], "acc")}
        first = Note("fc-uses-item", facts)
    if first.key in ("fc-takes", "fc-takes-nothing"):
        # The body is named once.
        named = previous is not None and previous.facts.get("target") == first.facts["target"]
        first = Note(first.key, {**first.facts, "named": int(named)})
    deed = _times(telling, telling.word(first), len(run))
    if first.key == "fc-hurls":
        return [deed], _result(telling, run, [str(each.facts["outcome"]) for each in run])
    if first.key in ("fc-gives", "fc-tosses") and not first.facts["kept"]:
        return [deed], say("fc-told-not-kept", target=first.facts["target"])
    if first.key != "fc-throws":
        return [deed], ""
    return [deed], say("fc-throw-wide") if first.facts["wide"] else say("fc-throw-fuse") if first.facts["fuse"] else ""


def _times(telling: StoryState, deed: str, count: int) -> str:
    return deed if count < 2 else telling.say("fc-times", deed=unmark(deed), count=count)


def _attack(telling: StoryState, run: Sequence[Note]) -> tuple[list[str], str]:
    facts, say = run[0].facts, telling.say
    outcomes = [str(each.facts["outcome"]) for each in run if each.facts["outcome"] != "jam"]
    verb, target = str(facts["verb"]), fighters_in(run[0], "target")[0]
    means: Fact = telling.thing(facts["item"], *_MEANS[verb]) if verb in _MEANS else ""
    aiming = [say("fc-takes-aim")] * any(each.facts["aimed"] for each in run)
    if not outcomes:
        return [*aiming, say("fc-pulls-trigger", target=target)], say("fc-result-jam")
    deed = _times(telling, say.say(Note("fc-attack", {**facts, "item": means})), len(outcomes))
    jam = say("fc-then-jams") if len(outcomes) < len(run) else ""
    return [*aiming, deed], joined(_result(telling, run, outcomes), jam)


def _result(telling: StoryState, run: Sequence[Note], outcomes: Sequence[str]) -> str:
    hits, count = outcomes.count("hit"), len(outcomes)
    if hits:
        result = "some" if hits < count else "hit" if count == 1 else "all"
    else:
        result = outcomes[0] if len(set(outcomes)) == 1 else "none"
    return telling.say(f"fc-result-{result}", target=run[0].facts["target"], hits=hits, count=count)


def _mishaps(telling: StoryState, own: Sequence[Note]) -> Iterator[str]:
    worn = {each.facts["item"]: each for each in own if each.key == "fc-weapon-worn"}
    for item, told in worn.items():
        key = "fc-weapon-breaks" if told.facts["broken"] else "fc-weapon-wears"
        yield telling.say.say(note(key, who=told.facts["who"], **telling.subject(item)))
    # A jam and a breakage have been told, and explain what was lost to them.
    lost = {each.facts["cause"]: each for each in own if each.key == "fc-lost"}
    yield from (telling.word(told) for cause, told in lost.items() if cause not in ("jammed", "broken"))
