"""A draft is one action as far as the text gives it. Here are the ways in which a cue can fill one of its slots."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.aerial.orders.guess.cues import JOINED, Cue
from rules.aerial.orders.parse.spells import AIMED, has_trait, is_aimed_at_foes, spell_in

_SHOTS = ("attack", "attacks", "shoot", "plain")
_FLIGHT = ("hover", "evade", "approach", "retreat")
_MOST_SHOTS = 8
# By `Cue.gap`: the cost of an action going on past it.
_ACROSS = (0.0, 1.0, 1.6)
_IN_A_LIST = (0.3, 0.3, 1.6)
_PER_UNKNOWN_WORD = 0.1
_AT_A_FRIEND = 2.0


class Draft(NamedTuple):
    # A verb's sense. It is empty until a verb comes, and starts with "go" after a word like "fly".
    action: str = ""
    # Numbers, "max", "rest" or "same".
    energies: tuple[str, ...] = ()
    # For each target, the fighters who may be meant.
    targets: tuple[tuple[str, ...], ...] = ()
    # How many attacks, if the text says.
    shots: int = 0
    # The cues that it was made of.
    cues: tuple[int, ...] = ()

    @property
    def shoots(self) -> bool:
        return self.action in _SHOTS

    @property
    def takes_target(self) -> bool:
        return self.shoots or self.action == "approach" or self.action.startswith(AIMED)

    @property
    def helps(self) -> bool:
        return has_trait(self.action, "ally")

    @property
    def has_price(self) -> bool:
        """Whether its energy goes without saying."""
        is_spell = bool(spell_in(self.action))
        return self.action in ("hover", "plain") or (is_spell and not has_trait(self.action, "variable"))

    @property
    def is_vague(self) -> bool:
        return not self.action or self.action.startswith("go")


def filled(draft: Draft, index: int, cues: list[Cue]) -> Iterator[tuple[float, Draft]]:
    """The draft with this cue in it, in each way that makes sense, and at what cost."""
    cue = cues[index]
    last = cues[draft.cues[-1]] if draft.cues else None
    gap = max(each.gap for each in cues[draft.cues[-1] + 1 : index + 1]) if last else JOINED
    reach = _PER_UNKNOWN_WORD * cue.distance + (0.8 if cue.more else 0) if last else 0
    in_list = last is not None and last.kind == cue.kind != "verb"
    reach += (_IN_A_LIST if in_list else _ACROSS)[gap]
    if cue.kind == "verb":
        ways = _with_verb(draft, cue, last)
    elif cue.kind == "target":
        ways = _with_target(draft, cue, in_list=in_list)
    else:
        ways = _with_number(draft, cue, cues[index + 1] if index + 1 < len(cues) else None, in_list=in_list)
    for cost, longer in ways:
        yield cost + reach, longer._replace(cues=(*draft.cues, index))


def _with_verb(draft: Draft, cue: Cue, last: Cue | None) -> Iterator[tuple[float, Draft]]:
    verb = Draft(cue.value)
    is_attack = verb.shoots or is_aimed_at_foes(verb.action)
    if not draft.action:
        if not is_attack and (draft.shots or len(draft.energies) > 1):
            return
        if draft.targets and not verb.takes_target and not verb.is_vague:
            return
        if verb.helps and draft.targets:
            # «Вишу прикрываю»: the ally was no victim after all.
            yield -_AT_A_FRIEND if last and last.friend else _AT_A_FRIEND, draft._replace(action=cue.value)
            return
        # "2 into shield" is surer than "2 shield".
        yield 0.3 if last and last.kind == "number" and not cue.lead else 0, draft._replace(action=cue.value)
    elif draft.is_vague and (cue.value in _FLIGHT or not draft.energies) and not (draft.targets and is_attack):
        yield 0 if cue.value in _FLIGHT else 1, draft._replace(action=cue.value)
    elif verb.is_vague and draft.action in _FLIGHT:
        yield 0.2, draft
    elif cue.value == "plain" and draft.shoots:
        yield 3 if set(draft.energies) - {"0"} else -0.3, draft._replace(action="plain", energies=())
    elif draft.action == cue.value or (is_attack and (draft.shoots or is_aimed_at_foes(draft.action))):
        # A second word for the same action, unless the first has all that it needs.
        keeps = draft.action == "plain" or draft.action.startswith(AIMED)
        yield 0.6 if draft.energies and is_attack else 0, draft if keeps else draft._replace(action=cue.value)


def _with_target(draft: Draft, cue: Cue, *, in_list: bool) -> Iterator[tuple[float, Draft]]:
    if (draft.helps or draft.action in ("evade", "retreat", "go retreat", "shield")) and cue.lead == "from":
        yield 0, draft
        return
    if not (draft.takes_target or draft.is_vague) or len(draft.targets) >= _MOST_SHOTS:
        return
    named = tuple((name,) for name in cue.names) if cue.each else (cue.names,)
    if draft.helps and not cue.friend:
        return
    cost = _AT_A_FRIEND if cue.friend and not draft.helps else 0
    if not draft.targets:
        yield cost + (1 if draft.shoots and cue.lead == "with" else 0), draft._replace(targets=named)
    elif set(named) <= set(draft.targets):
        yield 0.4, draft
    elif in_list and draft.action != "approach":
        yield cost, draft._replace(targets=(*draft.targets, *named))


def _with_number(draft: Draft, cue: Cue, following: Cue | None, *, in_list: bool) -> Iterator[tuple[float, Draft]]:
    may_shoot = draft.shoots or not draft.action or is_aimed_at_foes(draft.action)
    if may_shoot and not draft.shots and cue.value.isdigit() and 0 < int(cue.value) <= _MOST_SHOTS:
        cost = _as_count(cue, following)
        if cost is not None:
            yield cost, draft._replace(shots=int(cue.value))
    if cue.kind == "count":
        return
    if draft.shots > 1 and cue.value == "1" and following and following.kind == "number" and following.lead:
        # "Two shots, one for 2 and one for 1"
        yield -0.3, draft
    if draft.action == "hover":
        if cue.value == "1" and not draft.energies:
            yield 0.1, draft._replace(energies=("1",))
    elif draft.action == "plain":
        yield 0 if cue.value == "0" else 1, draft._replace(action="attack", energies=(cue.value,))
    elif not draft.energies:
        is_likelier_count = following is not None and following.value == "attacks" and _as_count(cue, following) == 0
        yield 1 if is_likelier_count else 0, draft._replace(energies=(cue.value,))
    elif not cue.value.isdigit():
        yield 0.5, draft
    elif not draft.energies[-1].isdigit():
        # "The remaining 2", «максимум, 2»
        yield 0, draft._replace(energies=(*draft.energies[:-1], cue.value))
    elif may_shoot and len(draft.energies) < _MOST_SHOTS:
        yield 0.2 if in_list else 1.5, draft._replace(energies=(*draft.energies, cue.value))


def _as_count(cue: Cue, following: Cue | None) -> float | None:
    """The cost of taking a number for how many attacks there are."""
    if cue.kind == "count":
        return 0
    if cue.is_energy or following is None or following.gap != JOINED:
        return None
    if following.kind == "verb" and following.value in _SHOTS and not following.lead:
        return 0 if following.value == "attacks" else 0.2 if cue.value == "1" else 1.5
    if following.kind == "number" and not cue.lead:
        return 0 if following.each or following.is_energy or following.lead else 1.5
    return None
