"""One fighter's attack on another, or several allies' on one, in words that suit the weapon."""

from collections.abc import Sequence

from bot.games.aerial.story import spells
from bot.games.aerial.story.telling import StoryState, Told
from bot.narrative.narrator import company, joined


def is_gunfire(telling: StoryState, volley: Told) -> bool:
    """Whether it is all bullets or shells, and so can share a verb with others."""
    entries = map(telling.spell, volley.spells)
    return all(key == "homing_shot" and not (spell and spell.story) for key, spell in entries)


def attack(telling: StoryState, volleys: Sequence[Told], *, brief: bool) -> str:
    """An unfinished sentence that names both ends. Several volleys must be allies' gunfire."""
    say, volley, shooters = telling.say, volleys[0], [each.who for each in volleys]
    if len(volleys) > 1:
        if not telling.gone & {*shooters} and say.turn("aerial_focus_shape", 3) == 0:
            return say("aerial-under-fire", target=volley.target, **company(shooters))
        verb = "aerial-focus" if len(telling.subject(shooters)) > 1 else "aerial-fires"
        return joined(telling.opening(shooters, volley.target, brief=True), say(verb, target=volley.target))
    if len(volley.spells) == 1 and (own := spells.own_words(telling, volley.spells[0], volley.who, volley.target)):
        return joined(own, say("aerial-fires-too") if volley.bullets else "")
    return joined(
        telling.opening(shooters, volley.target, brief=brief or volley.has("hand_to_hand")),
        say(f"aerial-{_verb(telling, volley)}", target=volley.target, shots=volley.shots, spells=volley.spells),
        "" if volley.has("hand_to_hand") else telling.range_of(volley),
    )


def _verb(telling: StoryState, volley: Told) -> str:
    if [telling.spell(each)[0] for each in volley.spells] == ["bayonet"]:
        return "fires-and-thrusts" if volley.bullets else "thrusts-bayonet"
    if volley.has("hand_to_hand"):
        return "thrusts"
    if not is_gunfire(telling, volley):
        return "fires-mixed" if volley.bullets else "fires-spell"
    if volley.spells:
        return "fires-homing" if volley.shots == 1 else "fires-homing-many"
    grounded = telling.stance(volley.who) == "ground"
    if volley.who in telling.machines:
        return "fires" if volley.plain else "fires-gun" if volley.shots == 1 else "fires-guns"
    if volley.plain:
        return "fires-rifle" if grounded else "fires-plain"
    return "fires-once" if volley.shots == 1 else "fires-many"


def result(telling: StoryState, volleys: Sequence[Told]) -> str:
    """The end of the `attack`'s sentence. The volleys have all hit, or all missed."""
    volley = volleys[0]
    if not volley.hits and (decided := spells.deciding(telling, volleys, hit=False)):
        return spells.foiled(telling, decided)
    if len(volleys) > 1:
        return telling.say("aerial-focus-all" if volley.hits else "aerial-focus-none")
    key = _result(telling, volley)
    return telling.say(f"aerial-{key}", target=volley.target, shots=volley.shots, hits=volley.hits)


def _result(telling: StoryState, volley: Told) -> str:
    if volley.has("hand_to_hand"):
        return "thrust-lands" if volley.hits else "thrust-misses"
    if not is_gunfire(telling, volley):
        return "spell-lands" if volley.hits else "spell-misses"
    if not volley.hits:
        return "dodged" if volley.stance == "evade" else "misses-one" if volley.shots == 1 else "misses-all"
    if volley.hits < volley.shots:
        return "hits-some"
    if volley.stance in ("hover", "drift") and volley.target not in telling.machines:
        return "hits-still"
    return "hits-one" if volley.shots == 1 else "hits-all"
