"""How a finished draft joins those before it: as one more action, or in the place of one that it corrects."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from rules.aerial.orders.guess.cues import Cue
from rules.aerial.orders.guess.drafts import Draft
from rules.aerial.orders.parse.spells import is_aimed_at_foes

Drafts: TypeAlias = tuple[Draft, ...]

# The action of a number that only an unknown word explains.
UNNAMED = "?"
_MOST_DRAFTS = 12
_NO_ENERGY = 1.4
_NO_TARGET = 0.7
# For replacing an action, where no word says that the writer thought again.
_UNANNOUNCED = 2.0
_RIVALS = {
    "hover": ("hover", "evade", "approach", "retreat"),
    "evade": ("hover", "evade"),
    "approach": ("hover", "approach", "retreat"),
    "retreat": ("hover", "approach", "retreat"),
}
_MOVES = ("evade", "approach", "retreat")


def joined(drafts: Drafts, draft: Draft, cues: Sequence[Cue], *, correcting: bool) -> Iterator[tuple[float, Drafts]]:
    if not draft.cues:
        yield 0, drafts
        return
    if len(drafts) >= _MOST_DRAFTS:
        return
    if draft.shoots and draft.energies == ("0",) and not draft.targets:
        # «Атака 0», at nobody, is no attack.
        yield 0, drafts
    own = [cues[index] for index in draft.cues]
    if not draft.action and drafts and correcting:
        yield from _amended(drafts, draft)
    for cost, named in _with_action(drafts, draft, own, cues):
        if named.shoots:
            # «Атака 2, а не 3» corrects, with no word of warning before it.
            after = cues[draft.cues[-1] + 1 : draft.cues[-1] + 2]
            correcting = correcting or any(cue.denied and cue.kind == "number" for cue in after)
            ways = _with_attack(drafts, named, correcting=correcting, more=any(cue.more for cue in own))
        else:
            ways = _with_other(drafts, named, correcting=correcting)
        for extra, longer in ways:
            yield cost + extra, longer


def without(drafts: Drafts, action: str) -> Drafts:
    """The drafts after "no shield" or «атаку отменяю»."""
    if Draft(action).shoots:
        # "No plain shot" leaves the spells.
        return tuple(each for each in drafts if not each.shoots or action == "plain" != each.action)
    denied = _MOVES if action == "move" else (action,)
    return tuple(each for each in drafts if each.action not in denied)


def _with_action(
    drafts: Drafts, draft: Draft, own: Sequence[Cue], cues: Sequence[Cue]
) -> Iterator[tuple[float, Draft]]:
    """What a draft with no verb may be doing."""
    if not draft.is_vague:
        yield 0, draft
    elif way := draft.action.removeprefix("go").strip():
        yield 0.2, draft._replace(action=way, targets=draft.targets if way == "approach" else ())
    elif draft.targets and (draft.energies or draft.shots):
        yield from _with_action_on_target(drafts, draft, next(cue for cue in own if cue.kind == "target"))
    elif draft.targets and drafts and drafts[-1].shoots and drafts[-1].targets:
        # "2 at Hans, and at Greta too"
        yield 1.5, draft._replace(action="attack", energies=drafts[-1].energies)
    elif draft.energies:
        following = cues[draft.cues[-1] + 1 : draft.cues[-1] + 2]
        beside_unknown = own[0].distance or any(cue.distance for cue in following)
        if drafts and drafts[-1].shoots:
            cost = 0.3 if own[0].more or draft.shots else 2.2 if own[0].distance else 1.2
            yield cost, draft._replace(action="attack", targets=drafts[-1].targets)
        elif draft.shots or len(draft.energies) > 1:
            yield 0.6 if draft.shots else 1.5, draft._replace(action="attack")
        if len(draft.energies) == 1 and not draft.shots:
            yield 1.9 if beside_unknown else 2.6, draft._replace(action=UNNAMED)


def _with_action_on_target(drafts: Drafts, draft: Draft, target: Cue) -> Iterator[tuple[float, Draft]]:
    last = drafts[-1] if drafts else Draft()
    # The Oleg of "cover Visha and Oleg 2" is nobody's victim.
    if last.helps and target.friend:
        return
    flies = bool(draft.action) or target.lead in ("to", "with")
    if target.lead == "from":
        yield 0.3, draft._replace(action="retreat", targets=())
    elif is_aimed_at_foes(last.action) and not last.has_price and not flies:
        # "Storm 2 at Hans, 1 at Greta"
        yield 0.3, draft._replace(action=last.action)
    yield 1.2 if flies or target.lead == "from" else 0.4, draft._replace(action="attack")
    if len(draft.targets) == len(draft.energies) == 1 and not draft.shots:
        yield 0.4 if flies else 2.2, draft._replace(action="approach")


def _amended(drafts: Drafts, change: Draft) -> Iterator[tuple[float, Drafts]]:
    """A bare number or a bare name after "no wait" replaces the last one, or less likely an earlier one."""
    cost = 0.0
    for index in reversed(range(len(drafts))):
        old = drafts[index]
        if old.action == "hover" or (change.targets and not old.takes_target):
            continue
        yield cost, (*drafts[:index], _completed(change._replace(action=old.action), old), *drafts[index + 1 :])
        cost += 1.2


def _completed(new: Draft, old: Draft) -> Draft:
    """A correction keeps what it does not mention."""
    if new.energies and (new.targets or not new.takes_target):
        return new._replace(shots=new.shots or (old.shots if len(new.energies) == 1 and new.shoots else 0))
    return new._replace(
        energies=new.energies or (() if new.action == "plain" else old.energies),
        targets=new.targets or old.targets,
        shots=new.shots or (old.shots if len(new.energies) < 2 and new.action != "plain" else 0),
        cues=(*old.cues, *new.cues),
    )


def _with_attack(drafts: Drafts, draft: Draft, *, correcting: bool, more: bool) -> Iterator[tuple[float, Drafts]]:
    earlier = [index for index, each in enumerate(drafts) if each.shoots]
    if not earlier:
        yield _lack(draft), (*drafts, draft)
        return
    last = earlier[-1]
    if more:
        draft = draft._replace(targets=draft.targets or drafts[last].targets)
    yield _lack(draft) + (0.9 if correcting and not more else 0), (*drafts, draft)
    cost = 0.0 if correcting and not more else _UNANNOUNCED + 0.5
    new = _completed(draft, drafts[last])
    yield cost + _lack(new), (*drafts[:last], new, *drafts[last + 1 :])
    if len(earlier) > 1 and correcting:
        yield cost + _lack(new) + 0.6, (*without(drafts, "attack"), new)
        first = earlier[0]
        new = _completed(draft, drafts[first])
        cost += -0.1 if draft.targets == drafts[first].targets != drafts[last].targets else 1
        yield cost + _lack(new), (*drafts[:first], new, *drafts[first + 1 :])


def _with_other(drafts: Drafts, draft: Draft, *, correcting: bool) -> Iterator[tuple[float, Drafts]]:
    repeats = draft.action == UNNAMED or is_aimed_at_foes(draft.action)
    rivals = () if repeats else _RIVALS.get(draft.action, (draft.action,))
    cost = 0.0
    if repeats and correcting and (same := [each for each in drafts if each.action == draft.action != UNNAMED]):
        new = _completed(draft, same[-1])
        yield _lack(new) - 0.1, tuple(new if each is same[-1] else each for each in drafts)
    for old in drafts:
        if old.action == draft.action and not repeats:
            # "I'll dodge. Evade 2" says one thing twice.
            agrees = not old.energies or not draft.energies or old.energies == draft.energies
            cost += 0 if correcting or agrees else _UNANNOUNCED
            cost -= _lack(old)
            draft = _completed(draft, old)
            cost += 0.3 if not old.energies else 0
        elif old.action in rivals and not correcting:
            cost += _UNANNOUNCED
    kept = tuple(each for each in drafts if each.action not in rivals)
    yield cost + _lack(draft), (*kept, draft)
    if correcting and draft.action in _MOVES and any(each.action in _MOVES for each in kept):
        yield cost + _lack(draft) + 0.4, (*without(kept, "move"), draft)


def _lack(draft: Draft) -> float:
    """The cost of the slots that are still empty, or that do not fit each other."""
    cost = 0.0 if draft.energies or draft.has_price else _NO_ENERGY / 2 if draft.action == "shoot" else _NO_ENERGY
    if draft.takes_target and not draft.targets:
        cost += _NO_TARGET
    if draft.shots and len(draft.energies) not in (0, 1, draft.shots):
        cost += 2
    return cost
