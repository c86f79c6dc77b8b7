"""What an order says is not done: «не стреляю, только укрытие», "the chapel, not the pond".

A denial is left out only if the rest of the order agrees with it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rules.fairy_crisis.model.order import BLOWS, Action
from rules.fairy_crisis.orders.parse.clauses import THINGS
from rules.notes import Unclear
from rules.text.terms import Term, quoted, written

_VERBS = ("verb", "noun")
_SMALL = ("filler", "lead", "link", "only", "more")
_CONTRASTED = ("name", "place", "item", "spell", "number")
_WITHOUT = ("без", "without", "no")
# The actions that a verb may stand for. A verb that is not here cannot be denied.
_ACTIONS = {
    **{verb: (verb,) for verb in ("aim", "reload", "shoot", "cover", "swap", "pick_up", "absorb", "stop", "turn")},
    **{verb: (verb,) for verb in ("punch", "kick", "slam", "weave", "fill", "launch", "activate")},
    **dict.fromkeys(("throw", "toss"), ("throw", "drop")),
    **dict.fromkeys(("release", "cease", "drop"), ("release", "drop")),
    **dict.fromkeys(("use", "lay", "mine", "heal", "mend"), ("use", "activate", "launch")),
    **dict.fromkeys(("move", "approach"), ("move", "turn", "sneak")),
    **{verb: (verb,) for verb in ("sneak", "look", "disarm", "give", "search", "grapple", "overwatch")},
    "strike": BLOWS,
    "attack": (*BLOWS, "shoot", "throw"),
    "cast": ("launch",),
    "take": ("pick_up", "swap", "take"),
}


class Denial(NamedTuple):
    words: str
    # Empty where only a thing is ruled out: "no grenade".
    verbs: tuple[str, ...]
    thing: str
    target: str

    def forbids(self, action: Action) -> bool:
        if self.target and action.target not in ("", self.target):
            return False
        return action.verb in self.verbs if self.verbs else action.item == self.thing

    def ask(self) -> Unclear:
        return Unclear("ask-negation", words=self.words)


def without_denials(text: str, terms: Sequence[Term]) -> tuple[list[Term], list[Denial]]:
    kept, denials = list(terms), []
    while (at := next((i for i, term in enumerate(kept) if term.role in ("not", "withdrawn")), None)) is not None:
        if contrast := _contrast(text, kept, at):
            del kept[contrast]
            continue
        start, end = _extent(text, kept, at)
        piece = kept[start:end]
        if release := _ceasing(piece):
            kept[start:end] = release
        else:
            denials.append(_denial(text, piece, kept[at]))
            kept[start:end] = [Term("pause", "stop", piece[0].start, piece[-1].end)]
    return kept, denials


def _contrast(text: str, terms: Sequence[Term], at: int) -> slice | None:
    """The terms to leave out of «не в тоннель, а к мосту» or of "Anna, not Boris"."""
    denied = _next(terms, at, 1, _SMALL)
    if terms[at].role != "not" or denied is None or terms[denied].role not in _CONTRASTED:
        return None
    role = terms[denied].role
    after = _next(terms, denied, 1, (*_SMALL, "pause", "but"))
    if after is not None and terms[after].role == role:
        joints = [i for i in range(denied, after) if written(text, terms[i]) in ("а", "but")]
        return slice(at, joints[-1] + 1) if joints else None
    before = _next(terms, at, -1, ("pause",))
    is_last = denied + 1 == len(terms) or terms[denied + 1].role == "pause"
    if before is not None and is_last and terms[before].role == role and terms[before].value != terms[denied].value:
        return slice(before + 1, denied + 1)
    return None


def _next(terms: Sequence[Term], index: int, step: int, passed: Sequence[str]) -> int | None:
    indices = range(index + step, len(terms) if step > 0 else -1, step)
    return next((each for each in indices if terms[each].role not in passed), None)


def _extent(text: str, terms: Sequence[Term], at: int) -> tuple[int, int]:
    """From pause to pause, or from the negation on if an action stands before it."""
    stops = [i for i, term in enumerate(terms) if term.role in ("pause", "but")]
    start = max((i + 1 for i in stops if i < at), default=0)
    end = min((i for i in stops if i > at), default=len(terms))
    follows = any(term.role in (*_VERBS, "operated") for term in terms[start:at])
    if terms[at].role == "not" and (follows or written(text, terms[at]) in _WITHOUT):
        return at, end
    return start, end


def _ceasing(piece: Sequence[Term]) -> list[Term]:
    """A spell that is not sustained any more is released."""
    said = [term for term in piece if term.role not in (*_SMALL, "not")]
    if sorted(term.role for term in said) != ["spell", "verb"] or not any(term.value == "sustain" for term in said):
        return []
    return [term._replace(value="release") if term.role == "verb" else term for term in said]


def _denial(text: str, piece: Sequence[Term], negation: Term) -> Denial:
    words = quoted(text, piece[0].start, piece[-1].end)
    said = [term for term in piece if term.role not in (*_SMALL, "weapon", "it", "unit") and term != negation]
    verbs = [term for term in said if term.role in _VERBS]
    things = [term.value for term in said if term.role in THINGS]
    names = [term.value for term in said if term.role == "name"]
    # The negation must be of the verb: «стреляю не в тролля» says that there is a shot.
    first = next((term for term in said if term.start > negation.start), None)
    is_of_verb = negation.role == "withdrawn" or (first is not None and (not verbs or first == verbs[0]))
    is_simple = len(verbs) + len(things) + len(names) == len(said) and max(len(verbs), len(things), len(names)) == 1
    if not is_of_verb or not is_simple or (verbs and verbs[0].value not in _ACTIONS) or (names and not verbs):
        raise Unclear("ask-negation", words=words)
    return Denial(words, _ACTIONS[verbs[0].value] if verbs else (), "".join(things), "".join(names))
