"""The fighting, target by target: who attacked them, then the shield, then the wound."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from bot.games.aerial.story import harm, spells, volleys
from bot.games.aerial.story.outline import ESSENTIAL, NOTABLE, ROUTINE, Beat
from bot.games.aerial.story.telling import StoryState, Told
from bot.narrative.narrator import company, joined
from rules.notes import Who

_WOUND_WEIGHTS = {"scratch": 20, "serious": 40, "mortal": 60, "fatal": 70}
_SHIELD_WEIGHTS = {"gone": 50, "cracked": 40}
# With this many wounded in a round, all but the first are told in a single verb where they can be.
_MANY_WOUNDS = 6
# With this many hit in a round, only the first scene has room for a manoeuvre and a count of hits.
_MANY_HIT = 7


@dataclass
class Scene:
    """All that the story tells of the attacks on one fighter."""

    target: Who
    hits: list[Told]
    misses: list[Told]
    # By shooter, what the past makes of their attack.
    remarks: dict[Who, str] = field(default_factory=dict)


def beats(telling: StoryState) -> Iterator[Beat]:
    for who, lost in telling.grouped(telling.out_of_range, lambda each: each.who).items():
        for targets in telling.by_side(each.target for each in lost):
            yield Beat("blow", ROUTINE, (who,), tuple(targets), partial(_out_of_range, telling, who, targets))
    # A target may be struck with no volley to show for it: the shooter is hidden.
    attacks: dict[Who, list[Told]] = telling.grouped(telling.volleys, lambda each: each.target)
    attacks |= {who: [] for who in (*telling.struck, *telling.wounds) if who not in attacks}
    # The gravest first, so that a remark about a shooter goes with their weightiest blow.
    for target in sorted(attacks, key=lambda who: -_harm_weight(telling, who)):
        scene = _scene(telling, target, attacks[target])
        shooters = tuple(each.who for each in (*scene.misses, *scene.hits))
        length = (125 if target in telling.wounds else 85) + 12 * len(shooters) + 50 * len(scene.remarks)
        tell = partial(_told, telling, scene)
        yield Beat("blow", _weight(telling, scene), shooters, (target,), tell, length, telling.is_felled(target))


def _scene(telling: StoryState, target: Who, attacks: Sequence[Told]) -> Scene:
    hits = [each for each in attacks if each.hits]
    if harm.shield_outcome(telling, target) == "bypassed":
        # The shield stopped the rest, so they must not seem to have dealt the wound.
        hits = [each for each in hits if _pierces(telling, each)] or hits
    misses = [each for each in attacks if not each.hits]
    remarks = {each.who: said for each in (*hits, *misses) if (said := telling.say.remark(each.who, target))}
    if hits:
        misses = [each for each in misses if each.who in remarks]
    return Scene(target, hits, misses, remarks)


def _pierces(telling: StoryState, volley: Told) -> bool:
    return any(spell and spell.piercing for _, spell in map(telling.spell, volley.spells))


def _harm_weight(telling: StoryState, who: Who) -> int:
    if who in telling.wounds:
        return ESSENTIAL + _WOUND_WEIGHTS[telling.wounds[who].wound]
    if who in telling.struck and who not in telling.last_breaths:
        return NOTABLE + _SHIELD_WEIGHTS.get(telling.struck[who].outcome, 20)
    return ROUTINE


def _weight(telling: StoryState, scene: Scene) -> int:
    attacks = [*scene.hits, *scene.misses]
    weights = [_harm_weight(telling, scene.target), ESSENTIAL if scene.remarks else ROUTINE]
    if scene.target not in telling.last_breaths:
        weights.append(ROUTINE + 60 + min(30, sum(each.shots for each in attacks)))
    # Even a miss is worth telling if it was a last shot, an uncommon spell, or a spell's doing.
    if any(each.who in telling.last_breaths or not volleys.is_gunfire(telling, each) for each in attacks):
        weights.append(NOTABLE + 55)
    if spells.deciding(telling, scene.misses, hit=False):
        weights.append(NOTABLE + 36)
    return max(weights)


def _out_of_range(telling: StoryState, who: Who, targets: Sequence[Who]) -> str:
    opening = telling.opening([who], None)
    telling.last_scene = ([who], targets[0])
    return joined(opening, telling.say("aerial-out-of-range", **company(targets)))


def _told(telling: StoryState, scene: Scene) -> str:
    brief = telling.last_scene is not None and len(telling.struck) >= _MANY_HIT
    sentences = []
    # Misses first, so that the shield answers the hit.
    for party in _parties(telling, scene.misses):
        sentences.append(joined(volleys.attack(telling, party, brief=brief), volleys.result(telling, party)))
        sentences += _closing(telling, scene, party)
    if scene.hits or scene.target in telling.struck or scene.target in telling.wounds:
        sentences.append(_hits(telling, scene, brief=brief))
        if not brief and (decided := spells.deciding(telling, scene.hits, hit=True)):
            sentences.append(spells.helped(telling, decided))
        sentences += _closing(telling, scene, scene.hits)
    if telling.is_felled(scene.target):
        telling.gone.add(scene.target)
    return joined(*sentences)


def _closing(telling: StoryState, scene: Scene, party: Sequence[Told]) -> list[str]:
    telling.last_scene = ([each.who for each in party], scene.target)
    return [scene.remarks.get(each.who, "") for each in party]


def _parties(telling: StoryState, attacks: Sequence[Told]) -> list[list[Told]]:
    """Those that can share a sentence: the gunfire of one side."""
    shared = telling.grouped(
        attacks, lambda each: telling.side(each.who) if volleys.is_gunfire(telling, each) else each.who
    )
    return list(shared.values())


def _hits(telling: StoryState, scene: Scene, *, brief: bool) -> str:
    say, target = telling.say, scene.target
    *earlier, last = _parties(telling, scene.hits) or [[]]
    if not earlier and _fits_one_verb(telling, last):
        shooters = [each.who for each in last]
        deals = say(f"aerial-deals-{telling.wounds[target].wound}", target=target, **company(telling.subject(shooters)))
        return joined(telling.opening(shooters, target, brief=telling.last_scene is not None), deals)
    sentences = []
    for party in earlier:
        sentences.append(joined(volleys.attack(telling, party, brief=True), volleys.result(telling, party)))
        telling.digress()
    attack = volleys.attack(telling, last, brief=brief) if last else say("aerial-unseen-hit", who=target)
    if not harm.is_unshielded(telling, target):
        attack = joined(attack, "." if brief or not last else volleys.result(telling, last))
    return joined(*sentences, harm.after(attack, telling, target))


def _fits_one_verb(telling: StoryState, party: Sequence[Told]) -> bool:
    """Whether to tell gunfire and its wound as in «A kills B»."""
    if not party or not volleys.is_gunfire(telling, party[0]):
        return False
    if harm.wound_kind(telling, party[0].target).removesuffix("-ground") not in _WOUND_WEIGHTS:
        return False
    if harm.is_unshielded(telling, party[0].target):
        # With no shield to tell of, the name would come twice in a breath.
        return True
    if telling.duel or telling.last_scene is None:
        return False
    # In a bloody round, and otherwise for a change.
    return len(telling.wounds) >= _MANY_WOUNDS or telling.say.turn("aerial_wound_shape", 2) == 0
