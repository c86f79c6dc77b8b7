"""Where an order's clauses begin and end: at each pause, and at each verb that does not complete the one before."""

from collections.abc import Sequence

from rules.fairy_crisis.model.order import BLOWS
from rules.fairy_crisis.orders.parse.clauses import ATTACKS, INTERRUPTS, LISTS, TARGETS, THINGS, Clause, Word
from rules.fairy_crisis.orders.parse.fragments import completed
from rules.fairy_crisis.orders.parse.phrases import words_of
from rules.notes import Unclear
from rules.text.subjects import is_own_name
from rules.text.terms import Term, quoted, written

# Verbs that may only lead up to another: "throw a punch", «ставлю защиту».
_LIGHT = ("use", "lay", "throw", "toss", "take", "cast", "launch", "attack")
# Verbs that another may follow with no comma, and not be their object: "aim shoot Troll".
_SELF_CONTAINED = ("aim", "reload", "cover", "weave", "fill", "saving", "no_defence", "look")
_DEFENDING = ("defence", "dodge", "parry", "pool", "interrupt")
# «Прерывания Бориса не принимаю».
_LISTING = ({"interrupt", "refuse"}, {"interrupt", "heed"}, {"retarget", "heed"})
# The second verb is the first's own kind: «защита: уклонение».
_NARROWED = (
    ("defence", "dodge"),
    ("defence", "parry"),
    ("cast", "heal"),
    ("use", "interrupt"),
    ("interrupt", "interrupt"),
)


def clauses(text: str, terms: Sequence[Term], own_name: str) -> list[Clause]:
    kept = [term for term in terms if term.role not in ("filler", "only") and (term.role, term.value) != ("link", "")]
    if _opens_with_own_name(text, kept, own_name):
        kept = kept[1:]
    found: list[Clause] = []
    joint, piece = "stop", []
    for term in (*kept, Term("pause", "stop", 0, 0)):
        if term.role != "pause":
            piece.append(term)
        elif piece:
            found += _divided(text, list(words_of(text, piece)), joint)
            joint, piece = term.value, []
        elif joint != "stop":
            joint = term.value or joint
    return completed(found)


def _opens_with_own_name(text: str, terms: Sequence[Term], own_name: str) -> bool:
    """«Вера стреляет» is Vera's own order."""
    if len(terms) < 2 or not is_own_name(terms[0], own_name):
        return False
    name, after = terms[:2]
    return text[name.start : name.end].istitle() and after.role in ("verb", "noun", "link", "count", "operated")


def _divided(text: str, words: Sequence[Word], joint: str) -> list[Clause]:
    """The clauses of a run of words with no pause in it."""
    found = [Clause(text, joint=joint, start=words[0].start)] if words else []
    # Whether an object came before its verb, as in «в тролля стреляю».
    inverted = False
    for word in words:
        clause = found[-1]
        if word.role not in ("verb", "noun", "operated"):
            clause.words.append(word)
        elif word.lead == "from":
            clause.end = word.end
            clause.ask("fc-ask-unknown")
        elif not clause.verb:
            inverted |= _is_inverted(clause, word)
            set_verb(clause, word)
        elif completes(clause, word):
            set_verb(clause, word)
        elif not _take_as_command(clause, word):
            following = None if inverted else _next_clause(clause, word)
            # With no comma, what stands between two verbs may belong to either.
            if following is None:
                raise Unclear("ask-ambiguous", words=quoted(text, words[0].start, words[-1].end))
            found.append(following)
        found[-1].end = word.end
    return found


def _take_as_command(clause: Clause, verb: Word) -> bool:
    """Take the verb as what a squad mate is to do, if the clause addresses one: "tell Boris to stop"."""
    is_told = clause.only("name", "pronoun", "condition") and clause.has(*TARGETS)
    if clause.verb == "tell" and is_told and verb.value in (*ATTACKS, "stop", "retarget"):
        clause.verb, clause.command = "interrupt", verb.value
        return True
    if clause.verb == "interrupt" and not clause.command and clause.has(*TARGETS):
        # In "interrupt Boris shoot Troll" the shot may be the player's own.
        addressed = verb.after_colon or clause.words[0].after_colon or verb.lead or verb.value in INTERRUPTS
        clause.command = verb.value if addressed else "unclear"
        return True
    return False


def _next_clause(clause: Clause, verb: Word) -> Clause | None:
    """The clause that this verb starts, unless it is unclear where the one before ends."""
    moved = _take_modifiers(clause, verb)
    # A Russian count stands before its verb as easily as after it.
    loose_count = not moved and _last_role(clause) == "count" and not clause.typed.isascii()
    # Only what is left over goes "into" a verb: "shoot Troll rest into dodging".
    is_led = verb.lead not in ("", "to") and not any(word.role == "rest" for word in moved)
    if loose_count or is_led or _governs(clause, verb):
        return None
    following = Clause(clause.typed, words=moved, joint="none", start=verb.start)
    set_verb(following, verb)
    return following


def _take_modifiers(clause: Clause, verb: Word) -> list[Word]:
    """Take the last words, if they belong to the next verb: "two aimed" in "draw pistol two aimed shots"."""
    moved = []
    if verb.value in _DEFENDING and _last_role(clause) == "rest":
        return [clause.words.pop()]
    if _last_role(clause) == "aimed":
        moved.append(clause.words.pop())
    if _last_role(clause) == "count" and (verb.role == "noun" or moved):
        moved.append(clause.words.pop())
    return moved


def _last_role(clause: Clause) -> str:
    return clause.words[-1].role if clause.words else ""


def _governs(clause: Clause, word: Word) -> bool:
    """Whether a verb may be the object of the one before: "stop shooting", "parry the attack", "load an arrow"."""
    if (
        clause.words
        or (word.after_colon and clause.verb in _SELF_CONTAINED)
        or (clause.verb == "stop" and word.lead == "to")
    ):
        return False
    return word.role == "noun" or clause.verb not in _SELF_CONTAINED


def _is_inverted(clause: Clause, verb: Word) -> bool:
    clause.end = verb.end
    for word in clause.words:
        # "Troll shoots" tells what the troll does.
        is_subject = word.role == "name" and not word.lead and written(clause.typed, word) == word.value.casefold()
        if is_subject and verb.value not in INTERRUPTS:
            clause.ask("fc-ask-unknown")
    return clause.has(*TARGETS, *THINGS, "number", "place")


def set_verb(clause: Clause, word: Word) -> None:
    if word.role == "operated":
        clause.verb = "operate"
        clause.words.append(word)
    elif clause.verb in LISTS and word.value in ("interrupt", "retarget"):
        clause.verb = "accept" if (clause.verb, word.value) == ("heed", "retarget") else clause.verb
    elif word.value != "strike" or clause.verb not in BLOWS:
        clause.verb = word.value


def completes(clause: Clause, verb: Word) -> bool:
    """Whether a second verb only says more exactly what the clause does."""
    if verb.value in ("overwatch", "grapple") and clause.verb in ("keep", "take", "grab", verb.value):
        # «Держу мост под прицелом», «беру тролля в захват», "cover the bridge with overwatch".
        return clause.verb != verb.value or not clause.words or verb.lead == "with"
    if clause.verb == "keep":
        return _is_kept(clause, verb)
    if {clause.verb, verb.value} in _LISTING or (clause.verb == "tell" and not clause.words):
        return True
    if clause.verb == verb.value == "cover" or (clause.verb, verb.value) in _NARROWED:
        return not clause.words
    if clause.verb == "move" and verb.value == "cover":
        return not clause.words
    if _is_instrument(clause, verb):
        return clause.verb in ("attack", "strike", verb.value) and verb.value in ATTACKS
    if clause.verb == "interrupt" and verb.value in ("retarget", "grab") and not clause.words:
        return True
    if (clause.verb, verb.value, verb.lead) == ("interrupt", "stop", "to") and not clause.words:
        # "I interrupt to stop him".
        return True
    if clause.verb == "use" and verb.lead == "to" and clause.only(*THINGS):
        # "Use the medkit to heal Boris".
        return True
    if verb.role == "noun" and clause.verb == verb.value:
        return _restates(clause)
    if clause.verb == "attack":
        return clause.only("count", "aimed", "unarmed")
    return clause.verb in _LIGHT and clause.only("count", "aimed", "number", "condition")


def _is_kept(clause: Clause, verb: Word) -> bool:
    """As in "keep 4 for defence" and "keep shooting"."""
    if verb.value in _DEFENDING:
        return clause.only("number", "rest", "count")
    return verb.value in ATTACKS and not clause.words


def _is_instrument(clause: Clause, verb: Word) -> bool:
    """As in "attack with a kick" and "hit Troll with two punches"."""
    return verb.lead == "with" or (_last_role(clause) == "count" and clause.words[-1].lead == "with")


def _restates(clause: Clause) -> bool:
    """Whether the verb's own noun, coming next, is the same action: "fire a shot", "shoot Troll two shots"."""
    return not clause.has("number") and (not clause.has(*TARGETS) or _last_role(clause) in ("count", "aimed"))
