"""What the rules leave to the GM after a round: where a falling mage ends up, and blows struck in melee."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Order
from rules.notes import note
from rules.questions import Answer, Question, Treatment


def questions(
    before: AerialBattle, after: AerialBattle, orders: Mapping[str, Order] | None = None
) -> Iterator[Question]:
    for mage in before.fighters:
        now = after[mage.name]
        if (mage.in_fight or mage.catchable) and now.status == "falling" and mage.flies and not now.catchable:
            yield _fall(mage, after)
    if after.distances:
        struck = _melee_attacks(after, orders or {})
        for one, other in combinations(after.standing, 2):
            judged = (one.name, other.name) in struck or (other.name, one.name) in struck
            if one.side != other.side and after.distance(one.name, other.name) == "melee" and not judged:
                yield _melee(one, other)


def _melee_attacks(sky: AerialBattle, orders: Mapping[str, Order]) -> set[tuple[str, str]]:
    """Who struck whom with a melee spell. The dice have judged those blows."""
    return {
        (name, target)
        for name, order in orders.items()
        for cast in order.casts
        if sky.spells[cast.spell].dice and sky.spells[cast.spell].range == "melee"
        for target in cast.targets
    }


def _fall(mage: Mage, sky: AerialBattle) -> Question:
    # Allies who had their round to catch this mage have let it pass.
    helped = not mage.catchable and any(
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
