"""The shooting, target by target: the volleys, then the shield, then the wound. The worst comes last."""

from collections.abc import Iterator, Sequence

from bot.games.aerial.story.telling import StoryState, Told
from bot.narrative.narrator import company, joined
from rules.notes import Who

_GRAVITY = ("scratch", "serious", "mortal", "fatal")
# This many fighters on one target share a sentence.
_PACK = 3


def passages(telling: StoryState) -> Iterator[str]:
    say = telling.say
    # A target may be struck with no volley to show for it: the shooter is hidden.
    scenes: dict[Who, list[Told]] = telling.grouped(telling.volleys, lambda each: each.target)
    scenes |= {who: [] for who in (*telling.struck, *telling.wounds) if who not in scenes}
    unhurt = sorted((who for who in scenes if who not in telling.wounds), key=lambda who: who in telling.struck)
    hurt = sorted(telling.wounds, key=lambda who: _GRAVITY.index(telling.wounds[who].wound))

    for who, lost in telling.grouped(telling.out_of_range, lambda each: each.who).items():
        yield joined(telling.opening(who), say("aerial-out-of-range", **company([each.target for each in lost])))
    if telling.crowded and len(unhurt) >= _PACK:
        yield from _skirmish(telling, unhurt, [volley for who in unhurt for volley in scenes[who]])
    else:
        yield from (_scene(telling, who, scenes[who]) for who in unhurt)
    # Worded before the repairs, which a shooter's own sentence may take in, but told after them.
    climax = [_scene(telling, who, scenes[who]) for who in hurt]
    if telling.mending:
        yield say("aerial-mending", **company(telling.mending))
    yield from climax
    if not scenes and not telling.out_of_range:
        yield say("aerial-lull")


def _skirmish(telling: StoryState, targets: Sequence[Who], volleys: Sequence[Told]) -> Iterator[str]:
    """All the fire that wounded nobody, in a few sentences."""
    say = telling.say
    accurate = dict.fromkeys(each.who for each in volleys if each.hits)
    # One who hits in a later scene has not wasted the round.
    scored = {each.who for each in telling.volleys if each.hits}
    yield say("aerial-crowd")
    if wasteful := dict.fromkeys(each.who for each in volleys if each.who not in scored):
        yield say("aerial-crowd-misses", **company(list(wasteful)))
    if accurate:
        yield say("aerial-crowd-hits", **company(list(accurate)))
    struck = [who for who in targets if who in telling.struck]
    for outcome, group in telling.grouped(struck, lambda who: telling.struck[who].outcome).items():
        if len(group) > 1 and outcome in ("held", "cracked", "gone"):
            yield say(f"aerial-shields-{outcome}", **company(group))
        else:
            yield from (_harm(telling, who, named=True) for who in group)


def _scene(telling: StoryState, target: Who, volleys: Sequence[Told]) -> str:
    together = len(volleys) >= _PACK or (telling.crowded and len(volleys) > 1)
    if together:
        sentences = [_focus(telling, target, volleys)]
    else:
        # Misses first, so that the shield answers the hit.
        sentences = [_volley(telling, each) for each in sorted(volleys, key=lambda each: each.hits)]
    if target in telling.struck or target in telling.wounds:
        if not any(each.hits for each in volleys):
            sentences.append(telling.say("aerial-unseen-hit", who=target))
        sentences.append(_harm(telling, target, named=together))
    return " ".join(sentences)


def _volley(telling: StoryState, volley: Told) -> str:
    say = telling.say
    opening = telling.opening(volley.who)
    if (volley.who, volley.target) in telling.hand_to_hand:
        thrust = say("aerial-thrusts", target=volley.target, spells=volley.spells)
        return joined(opening, thrust, say("aerial-thrust-lands" if volley.hits else "aerial-thrust-misses"))
    if volley.plain:
        fires = "plain"
    elif volley.spells:
        fires = "mixed" if volley.bullets else "spell"
    elif telling.stance(volley.who) == "ground":
        fires = "ground"
    else:
        fires = "once" if volley.shots == 1 else "many"
    return joined(
        opening,
        say(f"aerial-fires-{fires}", target=volley.target, shots=volley.shots, spells=volley.spells),
        telling.range_of(volley),
        say(f"aerial-{_result(volley)}", target=volley.target, shots=volley.shots, hits=volley.hits),
    )


def _result(volley: Told) -> str:
    if not volley.hits:
        return "dodged" if volley.stance == "evade" else "misses-one" if volley.shots == 1 else "misses-all"
    if volley.hits < volley.shots:
        return "hits-some"
    if volley.stance in ("hover", "drift"):
        return "hits-still"
    return "hits-one" if volley.shots == 1 else "hits-all"


def _focus(telling: StoryState, target: Who, volleys: Sequence[Told]) -> str:
    say = telling.say
    lead = say("aerial-focus", target=target, **company([each.who for each in volleys]))
    accurate = [each.who for each in volleys if each.hits]
    if 0 < len(accurate) < len(volleys):
        return joined(lead, say("aerial-focus-some", **company(accurate)))
    return joined(lead, say("aerial-focus-all" if accurate else "aerial-focus-none"))


def _harm(telling: StoryState, who: Who, *, named: bool) -> str:
    """What the hits did. `named` says whose shield it is, where the sentence before leaves a doubt."""
    shield, wound = telling.struck.get(who), telling.wounds.get(who)
    outcome = shield.outcome if shield else "bare"
    # Only a piercing hit wounds a mage whose shield has held.
    if wound and (who in telling.bypassed or outcome not in ("pierced", "bare")):
        outcome = "bypassed"
    elif shield and shield.mending and outcome == "held":
        outcome = "fed"
    lead = telling.say(f"aerial-shield-{outcome}", who=who, named=int(named))
    if not wound and who in telling.machines and outcome in ("pierced", "bare"):
        return joined(lead, telling.say("aerial-wound-machine-needless", who=who))
    if not wound:
        # No wound is rolled for one who is dying already.
        return joined(lead, telling.say("aerial-wound-needless", who=who)) if outcome in ("pierced", "bare") else lead
    kind = "second" if wound.second else wound.wound
    if who in telling.tough and wound.wound == "scratch":
        kind = "withstood"
    elif who in telling.machines:
        kind = f"machine-{wound.wound}"
    elif kind == "fatal" and telling.stance(who) == "ground":
        kind = "fatal-ground"
    if wound.wound in ("mortal", "fatal"):
        telling.felled.add(who)
    return joined(lead, telling.say(f"aerial-wound-{kind}", who=who))
