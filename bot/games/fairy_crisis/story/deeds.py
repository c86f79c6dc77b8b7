"""What fighters did besides attacking, in the order that they did it, several deeds to a sentence."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.games.fairy_crisis.story.telling import TRAVEL, StoryState, fighters_in, keys
from bot.narrative.markup import unmark
from bot.narrative.narrator import company, joined
from bot.narrative.own_wording import in_own_words
from rules.notes import Fact, Note, Who

# Predicates to a sentence.
_BREATH = 3
# Told only in a round that has nothing better, or only one fighter's doings.
_ROUTINE = keys("reloads aims absorbs weaves swaps stops")
# Left out beside any fighting.
_SMALL = keys("passes drops releases")
# Those who do only one of these, and the same one, share a sentence.
_SHARED = keys("on-the-way arrives takes-cover aims weaves sneaks looks watches")
# A sentence does not end between one of these and the deed that it leads to.
_LEAD_INS = keys("passes searches")
# A machine neither runs nor ducks.
_OF_MACHINES = {"fc-on-the-way": "fc-drives", "fc-arrives": "fc-drives-up", "fc-stops": "fc-machine-stops"}
_OF_MACHINES |= {
    "fc-takes-cover": "fc-machine-covered",
    "fc-aims": "fc-machine-aims",
    "fc-reloads": "fc-machine-reloads",
}
_SPELL_RESULTS = keys("spell-takes-hold spell-resisted")


def others(telling: StoryState) -> Iterator[str]:
    """All that the scenes have left, less the routine."""
    groups: dict[object, list[Who]] = {}
    chosen = _chosen(telling)
    for who, (first, *more) in chosen.items():
        shared = not more and first.key in _SHARED and not first.facts.get("machine")
        alike = (first.key, first.facts.get("place"), first.facts.get("arrived"))
        groups.setdefault(alike if shared else who, []).append(who)
    for group in groups.values():
        own = chosen[group[0]]
        if len(group) == 1:
            yield " ".join(sentences(telling, group[0], own))
        else:
            key = own[0].key.replace("fc-", "fc-together-")
            yield telling.sentence(telling.word(Note(key, {**own[0].facts, **company(group)})))


def _chosen(telling: StoryState) -> dict[Who, list[Note]]:
    left_out = keys("shifts-fire")
    is_eventful = any(each.key not in _ROUTINE for own in telling.deeds.values() for each in own)
    if telling.has_fighting or (is_eventful and len(telling.deeds) > 2):
        left_out |= _ROUTINE
    if telling.has_fighting:
        left_out |= _SMALL
    fought = {who for pair in telling.exchanges for who in pair}
    chosen = {}
    for who, own in telling.deeds.items():
        unsaid = left_out
        if who in fought or telling.crowded or who in telling.falling:
            unsaid |= keys("takes-cover")
        if who in telling.falling or (who in fought and telling.crowded):
            unsaid |= TRAVEL | keys("looks watches")
        # Whatever the fallen did for themselves has come to nothing.
        kept = [
            each for each in own if each.key not in unsaid and not (who in telling.falling and each.facts.get("own"))
        ]
        if kept:
            chosen[who] = kept
    return chosen


def sentences(telling: StoryState, who: Who, own: Sequence[Note]) -> Iterator[str]:
    """A sentence ends where a deed has a result to tell."""
    runs = [list(run) for _, run in groupby(own)]
    predicates: list[str] = []
    opening = "felled" if who in telling.felled else "again"

    def ended(result: str = "") -> str:
        return telling.sentence(
            joined(telling.part(f"fc-opening-{opening}", who=who, deeds=telling.and_list(predicates)), result)
        )

    for number, run in enumerate(runs):
        deed = run[0]
        target = None if deed.facts.get("own") else next(iter(fighters_in(deed, "target")), None)
        if words := in_own_words(telling.say, deed, target):
            if predicates:
                yield ended()
            yield telling.sentence(joined(unmark(telling.say.say(words)), _result(telling, deed)))
            predicates, opening = [], "then"
            continue
        predicate = _predicate(telling, deed, runs[number - 1][0] if predicates else None)
        predicates.append(telling.part("fc-times", deed=predicate, count=len(run)) if len(run) > 1 else predicate)
        result = _result(telling, deed)
        if result or (len(predicates) >= _BREATH and deed.key not in _LEAD_INS) or run is runs[-1]:
            yield ended(result)
            predicates, opening = [], "then"


def _predicate(telling: StoryState, deed: Note, previous: Note | None) -> str:
    """`previous` is the deed before it in the same sentence."""
    facts = deed.facts
    if deed.key == "fc-uses":
        return _use(telling, deed)
    if deed.key in ("fc-takes", "fc-takes-nothing"):
        # The body is named once.
        named = previous is not None and previous.facts.get("target") == facts["target"]
        facts = {**facts, "named": int(named)}
    return telling.word(Note(_OF_MACHINES.get(deed.key, deed.key) if facts.get("machine") else deed.key, facts))


def _use(telling: StoryState, deed: Note) -> str:
    """It says what the spell or the item is for. An older round does not know."""
    is_spell, purpose = deed.facts["verb"] == "launch", deed.facts.get("purpose")
    facts: dict[str, Fact] = {**deed.facts, **telling.forms(deed.facts["item"], "magic" if is_spell else "device")}
    if purpose not in ("heal", "ward", "reveal"):
        return telling.part("fc-casts" if is_spell else "fc-uses-item", **facts)
    means = telling.part("fc-by-spell" if is_spell else "fc-by-item", **facts)
    whose = "-self" if deed.facts["own"] and purpose != "reveal" else ""
    return f"{telling.part(f'fc-use-{purpose}{whose}', **facts)} {means}"


def _result(telling: StoryState, deed: Note) -> str:
    """The clause that ends the deed's sentence, if it has one."""
    facts = deed.facts
    if deed.key in ("fc-gives", "fc-tosses") and not facts["kept"]:
        return telling.part("fc-told-not-kept")
    if deed.key == "fc-throws":
        return (
            telling.part("fc-throw-wide") if facts["wide"] else telling.part("fc-throw-fuse") if facts["fuse"] else ""
        )
    if deed.key != "fc-uses":
        return ""
    if facts.get("purpose") in ("judged", "nothing"):
        return telling.part(f"fc-use-{facts['purpose']}")
    if telling.take(
        lambda each: (
            each.key == "fc-reveals-nothing"
            and each.facts["item"] == facts["item"]
            and each.facts["who"] == facts["who"]
        )
    ):
        return telling.part("fc-use-in-vain")
    about = (facts["target"], facts["item"])
    effects = telling.take(
        lambda each: (
            (each.facts.get("who"), each.facts.get("item")) == about and each.key in (*_SPELL_RESULTS, "fc-healed")
        )
    )
    told = [effect for each in effects if (effect := _effect(telling, each))]
    if not told:
        return ""
    link = (
        "fc-then-self"
        if facts["own"]
        else "fc-but-object"
        if effects[0].key == "fc-spell-resisted"
        else "fc-then-object"
    )
    return telling.part(link, target=facts["target"], deed=telling.and_list(told))


def _effect(telling: StoryState, told: Note) -> str:
    """What a spell's or a remedy's target does, as a predicate. That a remedy helps goes without saying."""
    facts = told.facts
    if told.key == "fc-healed":
        return telling.part("fc-restored") if facts["restored"] else telling.part("fc-woken") if facts["woken"] else ""
    if told.key == "fc-spell-resisted":
        return telling.part("fc-resists")
    return telling.part("fc-bound" if facts["way"] == "bind" else f"fc-held-{facts['way']}", stat=facts.get("stat", ""))


def healing(telling: StoryState, patient: Who) -> Iterator[str]:
    """Whoever brings a fighter back, and how. It follows the fall, if that was in this round."""
    saved = [each for each in telling.rest if each.key == "fc-healed" and each.facts["who"] == patient]
    items = [each.facts["item"] for each in saved if each.facts["woken"] or each.facts["restored"]]
    if not items:
        return
    telling.falling.discard(patient)
    telling.felled.discard(patient)
    for who in list(telling.deeds):
        help_given = telling.take_deeds(
            who, lambda each: each.facts.get("target") == patient and each.facts.get("item") in items
        )
        yield from sentences(telling, who, help_given)
        if help_given and (remark := telling.say.remark(who, patient)):
            yield remark
