"""Blows as clauses. Each is built from short parts that vary on their own: a verb, a means, a count."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.games.fairy_crisis.story.blows import Blow
from bot.games.fairy_crisis.story.telling import StoryState, capitalised
from bot.narrative.markup import unmark
from bot.narrative.narrator import company, joined
from bot.narrative.own_wording import in_own_words
from rules.notes import Fact, Who

# The ways to tell of a single blow that landed. The commonest is the plainest.
_FRAMES = ("active", "tries", "suffered", "active", "weapon", "lands", "active", "tries", "lands")
_SHARED_FRAMES = ("chain", "suffered", "together", "chain", "together")
# A sentence can be about a shot or a fist, but hardly about a kick's foot.
_NEVER_SUBJECTS = ("kick", "slam", "throw", "claws")
# Of the others, the weapon itself is the subject.
_OWN_SUBJECTS = ("gun", "bow", "shot", "punch", "device", "spell")
# These have words of their own for a single, deadly blow.
_WITH_LAST_BLOWS = ("gun", "bow", "blade", "blunt", "punch")
# More attackers than this are named without their weapons.
_MOST_LISTED = 3
_KINDS = {"spell": "magic", "device": "device", "throw": "item"}


class Clause(NamedTuple):
    text: str
    # Where it leaves the victim, which decides how the result can follow. "named" is none of the others.
    victim: Literal["subject", "object", "last", "named"]


def _facts(telling: StoryState, blow: Blow) -> dict[str, Fact]:
    item = telling.forms(blow.item, _KINDS.get(blow.manner, "weapon")) if blow.item else {}
    return {"who": blow.who, "target": blow.target, "hits": blow.hits, "count": len(blow.outcomes), **item}


def _own_words(telling: StoryState, blow: Blow) -> str:
    own = in_own_words(telling.say, blow.told, blow.target)
    return unmark(telling.say.say(own)) if own else ""


def in_own_words_if_any(telling: StoryState, blow: Blow) -> Clause | None:
    """The GM's words may not name the target, so the result does."""
    own = _own_words(telling, blow)
    return Clause(joined(own, telling.part("fc-own-hit", **_facts(telling, blow))), "named") if own else None


def _lead_in(telling: StoryState, blow: Blow) -> str:
    """What ties a blow to what has been told. Everything in a round is simultaneous."""
    if telling.take(lambda each: each.key == "fc-watch-fires" and _between(each.facts, blow)):
        return telling.part("fc-lead-watching")
    if blow.who in telling.felled:
        return telling.part("fc-lead-felled")
    return telling.part("fc-lead-answer") if (blow.target, blow.who) in telling.exchanges else ""


def _between(facts: dict[str, Fact], blow: Blow) -> bool:
    return (facts["who"], facts["target"]) == (blow.who, blow.target)


def _run_up(telling: StoryState, blow: Blow) -> str:
    """The deed that led to the blow, if there is room for it."""
    if telling.crowded and telling.exchanges:
        return ""
    earlier = telling.notes[: telling.notes.index(blow.told)]
    for deed in reversed(telling.deeds.get(blow.who, [])):
        leads = deed.key in ("fc-arrives", "fc-picks-up", "fc-takes-cover") and deed in earlier
        shifts = deed.key == "fc-shifts-fire" and deed.facts["target"] == blow.target and bool(telling.felled)
        if (leads or shifts) and not deed.facts.get("machine"):
            telling.deeds[blow.who].remove(deed)
            return telling.word(deed)
    return ""


def _by_attacker(telling: StoryState, blow: Blow, lead: str, *predicates: str) -> str:
    deeds = telling.and_list(filter(None, predicates))
    return joined(lead, telling.part("fc-opening-again", who=blow.who, deeds=deeds))


def landing(telling: StoryState, blow: Blow, *, wounds: bool = False, plainly: bool = False) -> Clause:
    """`wounds` allows the verbs that say so. Told `plainly`, it has the attacker as its subject."""
    part, facts = telling.part, _facts(telling, blow)
    lead, run_up = _lead_in(telling, blow), _run_up(telling, blow)
    frame = "active" if plainly or lead or run_up else _FRAMES[telling.say.turn("frames/one", len(_FRAMES))]
    if frame == "suffered":
        return _suffered(telling, [blow])
    if frame == "tries":
        tries = part(f"fc-tries-{blow.manner}", **facts)
        scores = part("fc-scores-once" if blow.hits == 1 else "fc-scores", **facts)
        return Clause(_by_attacker(telling, blow, "", joined(tries, scores)), "named")
    if frame == "lands" and blow.manner not in ("shot", "throw"):
        key = "fc-lands-shot" if blow.family == "shot" else "fc-lands"
        return Clause(_by_attacker(telling, blow, "", part(key, blows=_counted(telling, blow), **facts)), "last")
    times = part("fc-hit-times", **facts) if blow.hits > 1 else ""
    if frame == "weapon" and blow.manner not in _NEVER_SUBJECTS and not facts.get("plural"):
        weapon = part(f"fc-subject-{blow.manner if blow.manner in _OWN_SUBJECTS else 'item'}", **facts)
        text = part("fc-frame-weapon", weapon=weapon, verb=part("fc-finds-mark", **facts), times=times, hits=blow.hits)
        return Clause(text, "last")
    verb = part(f"fc-{'wounds' if wounds else 'hits'}-{blow.family}", **facts)
    deed = part("fc-frame-active", verb=verb, means=_means(telling, blow), times=times, hits=blow.hits)
    return Clause(_by_attacker(telling, blow, lead, run_up, deed), "object")


def _means(telling: StoryState, blow: Blow) -> str:
    return telling.part(f"fc-with-{blow.manner}", **_facts(telling, blow))


def felling(telling: StoryState, blow: Blow, *, machine: bool, helped: bool) -> str:
    """`helped` if the victim's other hits have just been told."""
    key = "fc-wrecks" if machine else "fc-finishes" if helped else f"fc-kills-{blow.family}"
    is_last = blow.manner in _WITH_LAST_BLOWS
    means = telling.part(f"fc-with-last-{blow.manner}", **_facts(telling, blow)) if is_last else _means(telling, blow)
    deed = f"{telling.part(key, target=blow.target)} {means}"
    if helped:
        return telling.part("fc-opening-first", who=blow.who, deeds=deed)
    return _by_attacker(telling, blow, _lead_in(telling, blow), _run_up(telling, blow), deed)


def shared(telling: StoryState, blows: Sequence[Blow]) -> Clause:
    """Any number of blows on one victim, in one clause."""
    attackers = list(dict.fromkeys(each.who for each in blows))
    if len(attackers) > 1:
        blows = _one_each(blows)
    frame = _SHARED_FRAMES[telling.say.turn("frames/shared", len(_SHARED_FRAMES))]
    if len(blows) == 1 and frame != "suffered":
        return landing(telling, blows[0], plainly=True)
    if len(attackers) == 1 or (frame == "suffered" and len(attackers) <= _MOST_LISTED):
        return _suffered(telling, blows)
    lead, target = _meanwhile(telling, blows), blows[0].target
    # A chain is for one blow from each, all with different weapons.
    if frame == "chain" and len({each.manner for each in blows}) == len(blows) == len(attackers) <= _MOST_LISTED:
        first, *rest = blows
        verb, means = telling.part("fc-chain-verb", target=target), _means(telling, first)
        links = tuple(telling.part("fc-chain-link", who=each.who, means=_means(telling, each)) for each in rest)
        text = telling.part("fc-chain", who=first.who, verb=verb, means=means, others=links)
    else:
        text = telling.part("fc-under-attack", target=target, **company(attackers))
    return Clause(joined(lead, text), "named")


def _meanwhile(telling: StoryState, blows: Sequence[Blow]) -> str:
    """Needed if the fall of one of the attackers has been told."""
    return telling.part("fc-lead-meanwhile") if any(each.who in telling.felled for each in blows) else ""


def _suffered(telling: StoryState, blows: Sequence[Blow]) -> Clause:
    part, lead = telling.part, _meanwhile(telling, blows)
    shares = (
        part("fc-from", who=who, blows=telling.and_list(_counted(telling, each) for each in blows if each.who == who))
        for who in dict.fromkeys(each.who for each in blows)
    )
    return Clause(joined(lead, part("fc-suffers", target=blows[0].target, blows=telling.and_list(shares))), "subject")


def _one_each(blows: Sequence[Blow]) -> list[Blow]:
    """One blow for each attacker, as far as that leaves a cause for the harm to both body and aura."""
    kept = list(blows)
    for blow in sorted(blows, key=lambda each: bool(each.item)):
        rest = [each for each in kept if each is not blow]
        if any(each.who == blow.who for each in rest) and any(each.is_energy == blow.is_energy for each in rest):
            kept = rest
    return kept


def _counted(telling: StoryState, blow: Blow) -> str:
    """«Two bullets»."""
    return telling.part(f"fc-counted-{blow.manner}", **_facts(telling, blow))


def together(telling: StoryState, blows: Sequence[Blow]) -> Clause:
    """Several blows that landed on one victim."""
    *others, last = blows
    if len(others) > 1 or last.who in telling.felled or telling.say.turn("frames/two", 2) == 0:
        return shared(telling, blows)
    first = landing(telling, others[0], plainly=True)
    again = last.who == others[0].who
    added = telling.part("fc-adds-own" if again else "fc-adds", who=last.who, blows=_counted(telling, last))
    return Clause(joined(first.text, added), "named")


def missing(telling: StoryState, blows: Sequence[Blow]) -> str:
    """The failed attacks on one fighter."""
    blow, attackers = blows[0], list(dict.fromkeys(each.who for each in blows))
    if len(attackers) > 1:
        return telling.part("fc-all-miss", target=blow.target, **company(attackers))
    facts = _facts(telling, blow)
    outcome = blow.outcomes[0] if len(set(blow.outcomes)) == 1 else "none"
    if outcome not in ("parry", "cover", "wide") and (outcome != "dodge" or blow.told.facts.get("at_machine")):
        outcome = "none"
    if own := _own_words(telling, blow):
        return joined(own, telling.part("fc-own-miss", **facts))
    tries = telling.part(f"fc-tries-{blow.manner}", **facts)
    return joined(
        _by_attacker(telling, blow, _lead_in(telling, blow), tries), telling.part(f"fc-missed-{outcome}", **facts)
    )


def then(telling: StoryState, clause: Clause, who: Who, predicate: str) -> str:
    """The blows, and what their victim does."""
    return joined(clause.text, telling.part(f"fc-then-{clause.victim}", target=who, deed=predicate))


def so(telling: StoryState, clause: Clause, result: str, *, despite: bool = False) -> str:
    """The blows, and a clause of their result."""
    link = "fc-link-but" if despite else "fc-link-after" if clause.victim == "named" else "fc-link-and"
    return joined(clause.text, telling.part(link, result=result, capitalised=capitalised(result)))
