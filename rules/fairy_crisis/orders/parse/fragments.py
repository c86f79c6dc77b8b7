"""Clauses that mean nothing alone. Each is joined to a neighbour, or given the verb before it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.fairy_crisis.orders.parse.clauses import ATTACKS, INTERRUPTS, LISTS, TARGETS, THINGS, Clause, Word

# After these, a thing that is named alone may be one more of the same.
_LISTING = (
    "weave",
    "fill",
    "launch",
    "release",
    "drop",
    "toss",
    "pick_up",
    "take",
    "stop",
    "swap",
    "sustain",
    "reload",
)
# An action has one word of each kind, so a second starts another action.
KINDS = (TARGETS, ("number", "amount"), ("count",), ("place",), ("limb",), ("aimed",), THINGS)
_COMMANDING = re.compile(r"\b(?:пусть|пускай|стреляй|бей|атакуй|руби|целься|пали|ударь|выстрели)(?:те)?\b")
_FIRST_PERSON = re.compile(r"\b(?:i|i'll|i'm|я|сама?)\b|^\W*[а-яё]+[ую](?:сь)?\b")


def completed(found: Sequence[Clause]) -> list[Clause]:
    done: list[Clause] = []
    # A condition that belongs to the next clause.
    waiting: Clause | None = None
    for clause in found:
        last = done[-1] if done else None
        if waiting:
            clause.absorb(waiting)
            waiting = None
        if _is_bare_limb(clause, last):
            clause.verb = "strike"
        if not clause.verb and clause.only("condition"):
            if last and _takes_condition(last, clause, at_end=clause is found[-1]):
                last.absorb(clause)
            else:
                waiting = clause
        else:
            _add(done, clause)
    if waiting:
        waiting.ask("ask-condition")
    return done


def _is_bare_limb(clause: Clause, last: Clause | None) -> bool:
    """«Кулаком тролля на 2» is a blow, unless it finishes the one before."""
    if clause.verb or not clause.has("limb"):
        return False
    return not (last and last.verb in ("strike", "attack") and not last.has("number"))


def _takes_condition(last: Clause, condition: Clause, *, at_end: bool) -> bool:
    if last.verb in ("defence", "dodge", "parry"):
        return condition.joint in ("", "none") and not last.has("condition")
    opens_next = condition.joint in ("stop", "and", "then") and not at_end
    return last.verb in INTERRUPTS and not last.has("condition") and not opens_next


def _add(done: list[Clause], clause: Clause) -> None:
    """Add the clause to those that are done, as a part of the last or by itself."""
    last = done[-1] if done else None
    if last is None:
        if not clause.verb and clause.only("place", "via") and any(word.lead == "to" for word in clause.words):
            clause.verb = "move"
        done.append(clause)
    elif _is_command(last, clause):
        # In "interrupt Boris, stop" it may be the player who stops.
        last.command = clause.verb if clause.has("condition") or clause.verb != "stop" else "unclear"
        last.absorb(clause)
    elif addressee := _addressed(last, clause):
        last.command = addressee
        last.absorb(clause)
    elif _is_one_action(last, clause):
        if last.verb == "interrupt":
            last.verb, last.command = clause.verb, clause.command
        last.absorb(clause)
    elif _prices_aim(last, clause):
        last.words = [replace(w, value=str(int(w.value) + 1)) if w.role == "number" else w for w in last.words]
        last.words.append(Word("aimed", "", clause.start, clause.end))
    elif not last.verb and last.words and last.only("rest") and clause.verb in ("defence", "dodge", "parry", "pool"):
        # «Что останется, то в защиту».
        clause.absorb(last)
        done[-1] = clause
    elif _aims_throw(last, clause):
        clause.absorb(last)
        clause.words.append(Word("aimed", "", last.start, last.end))
        done[-1] = clause
    elif clause.verb:
        done.append(clause)
    elif _continues(last, clause):
        last.absorb(clause)
    else:
        _supply_verb(last, clause)
        done.append(clause)


def _is_command(last: Clause, clause: Clause) -> bool:
    """As in "interrupt Boris, grab him"."""
    awaits_command = last.verb == "interrupt" and not last.command
    return awaits_command and clause.verb in ("stop", "grab") and clause.only("condition", "pronoun")


def _addressed(last: Clause, clause: Clause) -> str:
    """What the squad mate of «прерывание: Борис, стреляй в гоблина» is told; empty if the player acts instead."""
    if last.verb != "interrupt" or last.command or sum(word.role in TARGETS for word in last.words) != 1:
        return ""
    if clause.verb not in (*ATTACKS, "retarget", "aim") or last.has("self"):
        return ""
    said = clause.typed[last.end : clause.end].casefold()
    if _COMMANDING.search(said) or (clause.verb == "retarget" and len(clause.words) == 1):
        return clause.verb
    if _FIRST_PERSON.search(said) or clause.joint or clause.verb == "retarget" or last.has("condition"):
        return ""
    return clause.verb if any(word.after_colon for word in last.words) else "unclear"


def _is_one_action(last: Clause, clause: Clause) -> bool:
    """Whether the clause only says what kind of action the last is: «хватаю Бориса, прерывание»."""
    if clause.joint in ("stop", "and", "then"):
        return False
    if last.verb == clause.verb == "grab":
        return not last.words
    if last.verb in ("grab", "stop", "retarget") and last.has(*TARGETS):
        return clause.verb == "interrupt" and not clause.words
    return last.verb == "interrupt" and not last.command and last.only("condition") and clause.verb in INTERRUPTS


def _prices_aim(throw: Clause, aim: Clause) -> bool:
    """The rulebook's «бросок (3 ОД + 1 ОД прицеливания)»."""
    is_added = throw.typed[throw.end : aim.start].strip(" (") == "+" and throw.has("number")
    return throw.verb in ("throw", "toss") and aim.verb == "aim" and is_added and [w.value for w in aim.words] == ["1"]


def _aims_throw(aim: Clause, throw: Clause) -> bool:
    """The two verbs of "aim and throw" are one aimed throw."""
    if aim.verb != "aim" or throw.verb not in ("throw", "toss"):
        return False
    return throw.joint in ("and", "none") and (not aim.words or not throw.has(*TARGETS, "place"))


def _continues(last: Clause, fragment: Clause) -> bool:
    """Whether words with no verb, after a comma, only add what the last clause lacks: "strike Troll, 4 AP"."""
    if not fragment.joint and not last.has("number") and fragment.only("number") and last.has("amount"):
        # «Со всей силы, на 6 ОД».
        return all(word.unit for word in fragment.words)
    if fragment.joint or fragment.has("nothing", "same", "but", "more") or _repeats(last, fragment):
        return False
    return not _names_new_thing(last, fragment) and not _is_destination(last, fragment)


def _supply_verb(last: Clause, fragment: Clause) -> None:
    """Give a clause of its own the verb that it leaves out, where that is plain."""
    if _names_new_thing(last, fragment) and last.verb == "give" and fragment.joint == "and":
        # «Отдаю Борису аптечку и гранату».
        fragment.verb = "give"
        fragment.words += [word for word in last.words if word.role == "name" and not fragment.has(*TARGETS)]
    elif _names_new_thing(last, fragment):
        # "Drop the knife and the pistol". After a comma the pistol may be meant for use.
        if last.verb in _LISTING and last.has(*THINGS) and fragment.only(*THINGS):
            fragment.verb = last.verb if fragment.joint == "and" else fragment.ask("ask-ambiguous")
            fragment.words += [word for word in last.words if word.role == "name" and last.verb == "take"]
    elif _is_destination(last, fragment):
        fragment.verb = "move"
    elif fragment.joint == "stop" or fragment.has("nothing", "same", "but"):
        return
    elif last.verb in (*LISTS, "shift", "search") and fragment.only("name", "anybody"):
        fragment.verb = last.verb
    elif last.verb in ATTACKS and not last.command:
        _attack_again(last, fragment)


def _repeats(last: Clause, fragment: Clause) -> bool:
    return any(last.has(*roles) and fragment.has(*roles) for roles in KINDS)


def _names_new_thing(last: Clause, fragment: Clause) -> bool:
    """Whether it names an item or a spell, other than as the last clause's instrument: "with the knife"."""
    if not fragment.has(*THINGS):
        return False
    first = fragment.words[0]
    return (first.role, first.lead) != ("item", "with") or _repeats(last, fragment)


def _is_destination(last: Clause, fragment: Clause) -> bool:
    """As in "reload, to the bridge". After a verb that takes a place, the place is that verb's."""
    takes_place = last.verb in ("", "move", "turn", "sneak", "throw", "toss", "aim")
    is_led = any(word.lead in ("to", "at") for word in fragment.words if word.role == "place")
    return not takes_place and fragment.only("place", "via") and is_led


def _attack_again(last: Clause, fragment: Clause) -> None:
    """Make it one more attack like the last, with the same weapon and target unless it names its own."""
    _distribute(last, fragment)
    if _may_sum_up(last, fragment):
        fragment.ask("ask-ambiguous")
    fragment.verb = last.verb
    if last.verb == "shoot" and last.has("count") and fragment.has(*TARGETS):
        # "Two shots at Troll, one at Goblin".
        fragment.words = [_as_count(word) for word in fragment.words]
    fragment.words += [word for word in last.words if word.role in (*THINGS, "limb") and not fragment.has(word.role)]
    if not fragment.has(*TARGETS):
        fragment.words += [word for word in last.words if word.role in TARGETS]


def _distribute(last: Clause, fragment: Clause) -> None:
    """Give both targets the count or the force that is said of each: «по два раза в тролля и гоблина»."""
    if not fragment.has(*TARGETS):
        return
    is_next = fragment.joint == "then" or fragment.has("more")
    for giver, taker in ((last, fragment), (fragment, last)):
        for word in giver.words:
            if word.role not in ("count", "number") or taker.has("number", word.role):
                continue
            is_first = giver is last and all(word.start < each.start for each in last.words if each.role in TARGETS)
            if word.lead == "per" or giver.has("each"):
                taker.words.append(word)
            elif word.role == "count" and word.value != "1" and is_first and not is_next:
                # "Two shots at Troll and Goblin" may be two in all.
                fragment.ask("ask-ambiguous")


def _may_sum_up(last: Clause, fragment: Clause) -> bool:
    """Is "shoot Troll and Goblin twice" three shots or four? Does "punch Troll 4, 4 AP" end in a total?"""
    counts_both = fragment.has("count") and not last.has("count") and not fragment.has("more")
    return counts_both or (fragment.only("number") and bool(fragment.words[0].unit))


def _as_count(word: Word) -> Word:
    return replace(word, role="count") if word.role == "number" and not word.unit else word
