"""Special spells: what a cast did, a catch, and the shots that a spell decided."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.games.aerial.story.outline import ESSENTIAL, NOTABLE, Beat
from bot.games.aerial.story.telling import StoryState, Told
from bot.narrative.narrator import joined
from bot.narrative.own_wording import in_own_words
from rules.aerial.model.spell import Spell
from rules.editing.own_wording import story_facts
from rules.notes import Label, Who, note


def beats(telling: StoryState) -> Iterator[Beat]:
    # A spell that is cast twice on the same fighter counts once.
    for cast in {(each.who, each.spell, each.note.facts.get("target")): each for each in telling.casts}.values():
        if weight := _weight(telling, cast):
            targets = (cast.target,) if cast.has("target") else ()
            tell = partial(_cast, telling, cast)
            yield Beat("lead-in", weight, (cast.who,), targets, tell, exposing=cast.note.key == "aerial-covers")
    for each in telling.catches:
        yield Beat("blow", ESSENTIAL + 55, (each.who,), (each.target,), partial(_catch, telling, each))


def _weight(telling: StoryState, cast: Told) -> int:
    """0 for a spell that is merely kept up: it comes back into the story when it decides a shot."""
    key, spell = telling.spell(cast.spell)
    if spell and spell.gm_resolves:
        return ESSENTIAL
    if cast.note.key == "aerial-covers" and cast.who in telling.wounds:
        return ESSENTIAL
    if cast.note.key == "aerial-out-of-reach":
        return NOTABLE + 15
    if cast.note in telling.say.kept_up:
        return 0
    return NOTABLE + (35 if key in ("illusion", "cover") else 60)


def own_words(telling: StoryState, name: Label, who: Who, target: Who | None) -> str:
    """A clause in the words that the spell's entry brings, or nothing."""
    _, spell = telling.spell(name)
    used = note("aerial-casts", who=who, **story_facts(spell.story if spell else None))
    clause = in_own_words(telling.say, used, target)
    return telling.say.say(clause) if clause else ""


def _cast(telling: StoryState, cast: Told) -> str:
    say, told = telling.say, cast.note
    key, spell = telling.spell(cast.spell)
    target = cast.target if cast.has("target") else None
    if told.key == "aerial-out-of-reach":
        return say("aerial-bayonet-short", **told.facts) if key == "bayonet" else say.say(told)
    own = own_words(telling, cast.spell, cast.who, target)
    effect = _effect(spell)
    if not own and told.key == "aerial-covers":
        return say.say(told)
    if not own and (key, effect) == ("illusion", "guarded"):
        return say("aerial-illusion", who=cast.who)
    bearer = target if target and spell and spell.on_others else cast.who
    return joined(own or say.say(told), say(f"aerial-effect-{effect}", who=bearer))


def _effect(spell: Spell | None) -> str:
    """What a spell chiefly does to whoever it is on: the harm if that is an enemy, and otherwise the good."""
    if spell is None:
        return "unknown"
    if spell.gm_resolves:
        return "judged"
    defence, to_hit = spell.defence_at(spell.cost), spell.to_hit_at(spell.cost)
    sign = -1 if spell.target == "foe" else 1
    effects = [(defence, "guarded", "exposed"), (to_hit, "keen", "hindered")]
    amount, raised, lowered = max(effects, key=lambda each: (bool(each[0]), sign * each[0]))
    return raised if amount > 0 else lowered if amount else "unknown"


def _catch(telling: StoryState, catch: Told) -> str:
    telling.digress()
    return joined(telling.say("aerial-catches", **catch.note.facts), telling.say.remark(catch.who, catch.target))


def deciding(telling: StoryState, volleys: Sequence[Told], *, hit: bool) -> Told | None:
    """A spell that made a hit, or a miss, of one of these volleys' shots."""
    pairs = {(each.who, each.target) for each in volleys}
    return next(
        (each for each in telling.decisive_spells if (each.who, each.target) in pairs and each.hit == hit), None
    )


def foiled(telling: StoryState, decided: Told) -> str:
    """The end of a sentence about shots that would have hit but for a spell."""
    key, _ = telling.spell(decided.spell)
    covers = (each for each in telling.casts if each.note.key == "aerial-covers")
    cover = next((each for each in covers if (each.spell, each.target) == (decided.spell, decided.bearer)), None)
    if cover:
        return telling.say("aerial-foiled-cover", by=cover.who)
    return telling.say("aerial-foiled-illusion" if key == "illusion" else "aerial-foiled-spell", spell=decided.spell)


def helped(telling: StoryState, decided: Told) -> str:
    """A sentence about hits that a spell made. One that lowers its own caster's guard, as cover does, needs none."""
    _, spell = telling.spell(decided.spell)
    if spell is None or spell.dice or spell.exposes:
        return ""
    return telling.say("aerial-decided-spell", spell=decided.spell)
