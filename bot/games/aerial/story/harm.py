"""What a round's hits did to one fighter: to the shield, and then to whoever is behind it."""

from bot.games.aerial.story.telling import StoryState
from bot.narrative.narrator import joined
from rules.notes import Who

_THROUGH = ("pierced", "bare")


def shield_outcome(telling: StoryState, who: Who) -> str:
    shield = telling.struck.get(who)
    outcome = str(shield.outcome) if shield else "bare"
    # Only a piercing hit wounds a mage whose shield has held.
    if who in telling.wounds and (who in telling.bypassed or outcome not in _THROUGH):
        return "bypassed"
    return "fed" if shield and shield.mending and outcome == "held" else outcome


def wound_kind(telling: StoryState, who: Who) -> str:
    """The end of the key that words it. No wound is rolled for one who is dying already."""
    wound = telling.wounds.get(who)
    if wound is None:
        kind = "needless"
    elif wound.has("tough") and wound.wound == "scratch":
        kind = "withstood"
    else:
        kind = wound.wound
    if who in telling.machines:
        return f"machine-{kind}"
    if wound and wound.second:
        return "second"
    return "fatal-ground" if (kind, telling.stance(who)) == ("fatal", "ground") else kind


def is_unshielded(telling: StoryState, who: Who) -> bool:
    """Nobody expects a shield of a lorry or a rifleman, so the story does not remark that there is none."""
    return shield_outcome(telling, who) == "bare" and (who in telling.machines or telling.stance(who) == "ground")


def after(attack: str, telling: StoryState, who: Who) -> str:
    """The attack, with what it did. It must be an unfinished sentence if the target `is_unshielded`."""
    say, outcome = telling.say, shield_outcome(telling, who)
    if is_unshielded(telling, who):
        return joined(attack, say(f"aerial-wound-{wound_kind(telling, who)}", who=who, shielded=0))
    shield = say(f"aerial-shield-{outcome}", who=who)
    if outcome in ("held", "cracked", "gone", "pierced"):
        shield = joined(say("aerial-the-shield"), shield)
    if outcome in (*_THROUGH, "bypassed"):
        shield = joined(shield, say(f"aerial-wound-{wound_kind(telling, who)}", who=who, shielded=1))
    return joined(attack, shield)
