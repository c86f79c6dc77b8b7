"""What the rules leave to the GM after a round: where a falling mage ends up, and blows struck in melee."""

from collections.abc import Iterator
from itertools import combinations

from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage
from rules.notes import note
from rules.questions import Answer, Question, Treatment


def questions(before: AerialBattle, after: AerialBattle) -> Iterator[Question]:
    for mage in before.standing:
        if after[mage.name].status == "falling" and mage.flies:
            yield _fall(mage, after)
    if after.distances:
        for one, other in combinations(after.standing, 2):
            if one.side != other.side and after.distance(one.name, other.name) == "melee":
                yield _melee(one, other)


def _fall(mage: Mage, sky: AerialBattle) -> Question:
    helped = any(
        ally.side == mage.side and ally.can_cast("flight") and sky.distance(ally.name, mage.name) in ("melee", "normal")
        for ally in sky.standing
        if ally.status == "active"
    )
    treatments = {
        "caught": Treatment(mage.name, "rescue", "rescued"),
        "lands": Treatment(mage.name, "rescue", "landed"),
        "dies": Treatment(mage.name, "wound", "fatal"),
    }
    answers = tuple(
        Answer(fate, note(f"aerial-answer-{fate}"), note(f"aerial-judged-{fate}", who=mage.who), treatments[fate])
        for fate in (("caught", "lands", "dies") if helped else ("lands", "dies", "caught"))
    )
    return Question(f"{mage.name}/fall", note("aerial-question-fall", who=mage.who), answers)


def _melee(one: Mage, other: Mage) -> Question:
    blows = (
        Answer(
            f"wounds-{number}",
            note("aerial-answer-blow", who=mage.who, target=foe.who),
            note("aerial-judged-blow", who=mage.who, target=foe.who),
            Treatment(foe.name, "wound", "serious"),
        )
        for number, (mage, foe) in enumerate(((one, other), (other, one)), 1)
    )
    asked = note("aerial-question-melee", who=one.who, other=other.who)
    return Question(f"{one.name}/melee/{other.name}", asked, (Answer("none", note("aerial-answer-no-blows")), *blows))
