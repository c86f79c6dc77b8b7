"""What is left when the fighting and the deeds are told: mishaps, finds, lasting spells, and the mission."""

from collections.abc import Iterator

from bot.games.fairy_crisis.story.telling import StoryState, fighters_in, keys
from bot.narrative.narrator import company
from rules.notes import Fact, Note, Who

INTERRUPTS = keys("spots-mine interrupt-stop interrupt-grab interrupt-retarget interrupt-self")
# Worded with their items and places fitted in.
_FITTED = keys("spots-mine finds-mine finds-things finds avoids disarm-fails mine-revealed")
# Of one who has fallen, none of these matters.
_MOOT = keys(
    "jams weapon-worn lost healed spell-takes-hold spell-resisted spell-wears-off spell-falters spell-collapses "
    "gear-unpaid grapple-ends kept-from-escaping"
)
# A jam and a breakage are told themselves, and explain what was lost to them.
_SELF_EVIDENT = ("jammed", "broken")


def is_of_mission(told: Note) -> bool:
    return told.key.startswith(("wave-", "objective-"))


def as_it_stands(telling: StoryState, told: Note) -> str:
    return telling.say("as-is", text=telling.word(told)) if told.key in _FITTED else telling.say.say(told)


def leftovers(telling: StoryState) -> Iterator[str]:
    telling.take(lambda each: each.key == "fc-watch-fires" or _is_moot(telling, each))
    yield from _mishaps(telling)
    if found := [who for each in telling.take(lambda each: each.key == "revealed") for who in fighters_in(each, "who")]:
        yield telling.say("fc-comes-to-light", **company(found))
    others = telling.take(lambda each: each.key != "fc-escapes" and not is_of_mission(each))
    yield from (as_it_stands(telling, each) for each in others)
    yield from escapes(telling)


def escapes(telling: StoryState) -> Iterator[str]:
    if gone := [
        who for each in telling.take(lambda each: each.key == "fc-escapes") for who in fighters_in(each, "who")
    ]:
        yield telling.say("fc-leave", **company(gone))


def _is_moot(telling: StoryState, told: Note) -> bool:
    if told.key == "fc-weapon-worn" and not told.facts["broken"]:
        return True
    if told.key == "fc-reveals-nothing":
        # A sustained spell would say so in every round.
        return telling.has_fighting
    if told.key == "fc-healed" and (told.facts["woken"] or told.facts["restored"]):
        return False
    # That a hold ends with its holder goes without saying.
    subjects = fighters_in(told, "who", *(["target"] if told.key == "fc-grapple-ends" else []))
    return told.key in _MOOT and bool(telling.falling.intersection(subjects))


def _mishaps(telling: StoryState) -> Iterator[str]:
    mishaps = telling.take(lambda each: each.key in ("fc-jams", "fc-weapon-worn"))
    for (who, item), told in {(each.facts["who"], each.facts["item"]): each for each in mishaps}.items():
        key = "fc-weapon-jams" if told.key == "fc-jams" else "fc-weapon-breaks"
        yield telling.sentence(telling.part(key, who=who, **telling.forms(item, "weapon")))
    attackers = {each.who for each in telling.blows}
    thwarted: dict[Fact, dict[Who, None]] = {}
    for told in telling.take(lambda each: each.key == "fc-lost"):
        for who in fighters_in(told, "who"):
            if told.facts["cause"] not in _SELF_EVIDENT and not (telling.crowded and who in attackers):
                thwarted.setdefault(told.facts["cause"], {})[who] = None
    for cause, fighters in thwarted.items():
        key = "fc-out-of-reach" if cause == "reach" else "fc-thwarted"
        yield telling.say(key, cause=cause, **company(list(fighters)))
