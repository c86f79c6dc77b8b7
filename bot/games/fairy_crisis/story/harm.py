"""One victim's scene: the blows that landed, and what they cost. The kill goes to the blow that did it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.games.fairy_crisis.story import attacks
from bot.games.fairy_crisis.story.attacks import Clause
from bot.games.fairy_crisis.story.blows import Blow
from bot.games.fairy_crisis.story.telling import FATES, StoryState, fighters_in
from bot.narrative.narrator import joined, listed
from rules.notes import Note, Who


def gravity(notes: Sequence[Note]) -> int:
    """From 0 for a hit that did nothing, to 4 for a fall."""
    found = {each.key for each in notes}
    states = {each.facts.get("state", "light") for each in notes}
    if found & FATES:
        return 4
    if "fc-critical" in found or (states != {"light"} and notes):
        return 3
    return 2 if found & {"fc-body-hurt", "fc-aura-hurt"} else int(any(each.facts.get("broken") for each in notes))


def passage(telling: StoryState, who: Who) -> str:
    notes = telling.harm.pop(who, [])
    blows = [each for each in telling.blows if each.target == who and each.hits]
    if _last(notes, "fc-passes-through") and gravity(notes) and not _last(notes, "fc-critical"):
        blows = [each for each in blows if each.is_energy]
    fate = next((each for each in reversed(notes) if each.key in FATES), None)
    told = list(_fall(telling, who, blows, notes, fate) if fate else _hurt(telling, who, blows, notes))
    telling.exchanges |= {(each.who, who) for each in blows}
    if who in telling.falling:
        telling.felled.add(who)
    remarks = (telling.say.remark(attacker, who) for attacker in dict.fromkeys(each.who for each in blows))
    return " ".join([*map(telling.sentence, told), *filter(None, remarks)])


def _last(notes: Sequence[Note], key: str) -> Note | None:
    return next((each for each in reversed(notes) if each.key == key), None)


def _landings(telling: StoryState, blows: Sequence[Blow], *, wounds: bool = False) -> list[Clause]:
    """A blow in a GM's own words is a clause of its own, and the others share one."""
    own = [attacks.in_own_words_if_any(telling, each) for each in blows]
    clauses = [each for each in own if each]
    plain = [blow for blow, clause in zip(blows, own, strict=True) if not clause]
    if len(plain) > 1:
        clauses.append(attacks.together(telling, plain))
    elif plain:
        clauses.append(attacks.landing(telling, plain[0], wounds=wounds and not clauses))
    return clauses


def _decisive(telling: StoryState, who: Who, blows: Sequence[Blow], effect: Note) -> Blow | None:
    if "by" in effect.facts:
        return next((each for each in blows if each.caused(effect)), None)
    # An older round does not say. Only a physical blow rolls a critical, and only energy tears an aura.
    able = [each for each in blows if effect.facts.get("machine") or each.is_energy == (effect.key in FATES)]
    return able[0] if len(able) == 1 and not _is_blasted(telling, who) else None


def _is_blasted(telling: StoryState, who: Who) -> bool:
    return any(each.key == "fc-explodes" and who in fighters_in(each, "names") for each in telling.notes)


def _fall(telling: StoryState, who: Who, blows: Sequence[Blow], notes: Sequence[Note], fate: Note) -> Iterator[str]:
    fatal = next((each for each in notes if each.key == "fc-critical" and each.facts["result"] == "death"), None)
    machine = bool(fate.facts.get("machine"))
    blow = _decisive(telling, who, blows, fatal or fate)
    others = [each for each in blows if blow is None or each.who != blow.who]
    before = attacks.shared(telling, others).text if others else ""
    if not (fatal or machine):
        ending = _fate(telling, who, fate)
        yield from filter(None, [before])
        if blow:
            clause = attacks.in_own_words_if_any(telling, blow) or attacks.landing(telling, blow, plainly=True)
            ending = attacks.so(telling, clause, ending)
        yield ending
        return
    own = blow and attacks.in_own_words_if_any(telling, blow)
    if blow and not own:
        deed = attacks.felling(telling, blow, machine=machine, helped=bool(others))
        deed = telling.part("fc-link-finish", first=before, second=deed) if before else deed
    else:
        yield from filter(None, [before, own.text if own else ""])
        by_blast = others and (fatal or fate).facts.get("by") == ""
        deed = telling.part("fc-machine-ends" if machine else "fc-blast-kills" if by_blast else "fc-falls", who=who)
    yield joined(deed, telling.part("fc-injury", injury=fatal.facts["injury"])) if fatal else deed
    if not (machine or fate.facts["body"]):
        yield _fate(telling, who, fate)


def _fate(telling: StoryState, who: Who, fate: Note) -> str:
    status = fate.key.removeprefix("fc-becomes-")
    if status == "dead" and fate.facts["body"]:
        return telling.part("fc-falls", who=who)
    if status == "disembodied":
        return telling.part("fc-aura-parts", who=who, fights=telling.part("fc-aura-fights"))
    return telling.part(f"fc-ends-{status}", who=who, aura=telling.part(f"fc-aura-{status}"))


def _hurt(telling: StoryState, who: Who, blows: Sequence[Blow], notes: Sequence[Note]) -> Iterator[str]:
    body, injuries = _last(notes, "fc-body-hurt"), _injuries(notes)
    # An injury is told right after the blow that dealt it.
    blows = sorted(blows, key=lambda blow: any(map(blow.caused, injuries)))
    aura = _last(notes, "fc-aura-hurt")
    if body and body.facts["state"] == "light" and aura and aura.facts["state"] != "light":
        # Nobody gets off lightly whose aura is torn.
        body = None
    is_grave = body is not None and body.facts["state"] != "light" and not body.facts.get("machine")
    wounds = is_grave and not any(each.is_energy for each in blows)
    clauses = _landings(telling, blows, wounds=wounds)
    yield from (each.text for each in clauses[:-1])
    results = _results(telling, who, notes)
    deed = _body(telling, body, injuries)
    if deed and clauses:
        yield attacks.then(telling, clauses[-1], who, deed)
    elif deed:
        # Others' blows may have been told since the blast.
        lead = telling.part("fc-after-blast") if telling.exchanges and _is_blasted(telling, who) else ""
        yield joined(lead, telling.part("fc-opening-again", who=who, deeds=deed))
    else:
        result = next(results, "") or _unhurt(telling, who, notes)
        yield attacks.so(telling, clauses[-1], result, despite=gravity(notes) < 2) if clauses else result
    match list(islice(results, 2)):
        case [first, second]:
            yield telling.part("fc-link-also", first=first, second=second)
        case more:
            yield from more


def _injuries(notes: Sequence[Note]) -> list[Note]:
    """The worst of a round's criticals."""
    criticals = [each for each in notes if each.key == "fc-critical"]
    return [each for each in criticals if each.facts["result"] == "injury"] or criticals


def _body(telling: StoryState, body: Note | None, injuries: Sequence[Note]) -> str:
    """A predicate."""
    if injuries:
        names = listed(list(dict.fromkeys(each.facts["injury"] for each in injuries)))
        return joined(telling.part(f"fc-body-{injuries[0].facts['result']}"), telling.part("fc-injury", injury=names))
    if body is None:
        return ""
    if body.facts.get("machine"):
        return telling.part("fc-machine-light" if body.facts["state"] == "light" else "fc-machine-bad")
    return telling.part(f"fc-body-{body.facts['state']}")


def _results(telling: StoryState, who: Who, notes: Sequence[Note]) -> Iterator[str]:
    """Clauses for the aura and the gear. Beside a wound, a crowded round leaves out a scratch on the aura."""
    aura, wounded = _last(notes, "fc-aura-hurt"), _last(notes, "fc-body-hurt")
    if aura and not (telling.crowded and wounded and aura.facts["state"] == "light"):
        yield telling.part("fc-aura-of", who=who, deed=telling.part(f"fc-aura-{aura.facts['state']}"))
    for guard in (each for each in notes if each.key.endswith("-soaks") and each.facts["broken"]):
        kind = "ward" if guard.key == "fc-ward-soaks" else "armour"
        if not (aura or wounded):
            yield telling.part(f"fc-{kind}-spent", who=who, **telling.forms(guard.facts["item"], kind))
        elif not telling.crowded:
            yield telling.part(f"fc-{kind}-yields", who=who, **telling.forms(guard.facts["item"], kind))
    gear = _last(notes, "fc-gear-hit")
    if gear and (gear.facts["jammed"] or gear.facts["broken"]) and gravity(notes):
        key = "fc-gear-jams" if gear.facts["jammed"] else "fc-gear-breaks"
        yield telling.part(key, who=who, **telling.forms(gear.facts["item"], "weapon"))


def _unhurt(telling: StoryState, who: Who, notes: Sequence[Note]) -> str:
    if guard := next((each for each in reversed(notes) if each.key.endswith("-soaks")), None):
        kind = "ward" if guard.key == "fc-ward-soaks" else "armour"
        # After a blast nothing else says whose it is.
        is_alone = not any(each.target == who and each.hits for each in telling.blows)
        return telling.part(
            "fc-guard-saves" if is_alone else f"fc-{kind}-holds", who=who, **telling.forms(guard.facts["item"], kind)
        )
    return telling.part("fc-bodiless" if _last(notes, "fc-passes-through") else "fc-unharmed", who=who)
