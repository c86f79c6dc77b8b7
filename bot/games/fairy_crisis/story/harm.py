"""What a round cost one fighter: the guard that took it, the body, the aura, and their fate."""

from collections.abc import Iterator, Sequence

from bot.games.fairy_crisis.story.telling import FATES, StoryState
from bot.narrative.narrator import listed
from rules.notes import Note, Who


def passage(telling: StoryState, who: Who) -> str:
    say, notes = telling.say, telling.harm.pop(who, [])
    if not notes:
        return say("fc-unharmed", who=who)
    # Each guard as the round leaves it.
    guards = {(each.key, each.facts["item"]): each for each in notes if each.key.endswith("-soaks")}
    hurt = list(_hurt(telling, who, notes))
    gear = [each for each in notes if each.key == "fc-gear-hit"][-1:]
    sentences = []
    for number, guard in enumerate(guards.values(), 1):
        facts = {"who": who, **telling.subject(guard.facts["item"])}
        kind = "ward" if guard.key == "fc-ward-soaks" else "armour"
        if not guard.facts["broken"]:
            sentences.append(say(f"fc-{kind}-holds", **facts))
        elif hurt and number == len(guards):
            sentences.append(say(f"fc-{kind}-yields", **facts))
        else:
            sentences.append(say(f"fc-{kind}-spent", **facts))
    fates = [_of_machine(each) for each in notes if each.key in FATES]
    if fates:
        telling.felled.add(who)
    return " ".join([*sentences, *hurt, *map(say.say, fates or gear)])


def _of_machine(told: Note) -> Note:
    """A machine neither bleeds nor dies."""
    if not told.facts.get("machine"):
        return told
    return Note("fc-machine-hurt" if told.key == "fc-body-hurt" else "fc-machine-wrecked", told.facts)


def _hurt(telling: StoryState, who: Who, notes: Sequence[Note]) -> Iterator[str]:
    """Only the worst that befell the body, then the aura."""
    if any(each.key == "fc-passes-through" for each in notes):
        yield telling.say("fc-passes-through", who=who)
    criticals = [each for each in notes if each.key == "fc-critical"]
    for result in ("death", "injury", "shock"):
        if injuries := list(dict.fromkeys(e.facts["injury"] for e in criticals if e.facts["result"] == result)):
            yield telling.say("fc-critical", who=who, result=result, injury=listed(injuries))
            break
    else:
        yield from (telling.word(_of_machine(each)) for each in notes if each.key == "fc-body-hurt")
    # A coma or a death by the aura speaks for it.
    if not any(each.key in FATES and not each.facts["body"] for each in notes):
        yield from (telling.word(each) for each in notes if each.key == "fc-aura-hurt")
