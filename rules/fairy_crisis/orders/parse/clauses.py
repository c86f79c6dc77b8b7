"""Terms gathered into clauses: a verb each, with the words that belong to it."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NoReturn

from rules.fairy_crisis.model.order import BLOWS
from rules.notes import Unclear
from rules.text.terms import Term, quoted

TARGETS = ("name", "numbered", "pronoun", "enemy", "self")
THINGS = ("item", "spell")
ATTACKS = (*BLOWS, "shoot", "attack")
INTERRUPTS = ("interrupt", "stop", "grab", "retarget")
LISTS = ("refuse", "accept", "heed")
# Verbs that may only lead up to another: "throw a punch", «ставлю защиту».
_LIGHT = ("use", "lay", "throw", "toss", "take", "cast", "launch", "attack")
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
_END = Term("end", "", 0, 0)


@dataclass(frozen=True)
class Word:
    role: str
    value: str
    start: int
    end: int
    # The kind of preposition before it.
    lead: str = ""
    # Of a number: "ap", "mana", or "things" when it stands before an item or a spell.
    unit: str = ""
    after_colon: bool = False


@dataclass
class Clause:
    typed: str
    # Empty where the words alone say what is done: "grenade at the bridge".
    verb: str = ""
    words: list[Word] = dataclasses.field(default_factory=list)
    # The pause before it: "and", "then", "stop", "" for a comma, or "none".
    joint: str = ""
    # What an interrupt tells the squad mate to do.
    command: str = ""
    start: int = 0
    end: int = 0

    @property
    def quote(self) -> str:
        return quoted(self.typed, self.start, self.end)

    def has(self, *roles: str) -> bool:
        return any(word.role in roles for word in self.words)

    def only(self, *roles: str) -> bool:
        return all(word.role in roles for word in self.words)

    def take_all(self, *roles: str) -> list[Word]:
        taken = [word for word in self.words if word.role in roles]
        self.words = [word for word in self.words if word.role not in roles]
        return taken

    def take(self, *roles: str, leads: Sequence[str] | None = None) -> Word | None:
        taken = self.take_all(*roles)
        if len(taken) > 1:
            self.ask("ambiguous")
        if taken and (taken[0].lead == "from" if leads is None else taken[0].lead not in leads):
            self.ask("unknown")
        return taken[0] if taken else None

    def ask(self, question: str) -> NoReturn:
        raise Unclear(f"fc-ask-{question}", words=self.quote)

    def absorb(self, other: "Clause") -> None:
        self.words += other.words
        self.start, self.end = min(self.start, other.start), max(self.end, other.end)


def clauses(text: str, terms: Sequence[Term], own_name: str) -> list[Clause]:
    kept = [term for term in terms if term.role not in ("filler", "only") and (term.role, term.value) != ("link", "")]
    # «Вера стреляет» is Vera's own order.
    if len(kept) > 1 and kept[0][:2] == ("name", own_name) and text[kept[0].start : kept[0].end].istitle():
        kept = kept[1:] if kept[1].role in ("verb", "noun", "link", "count", "operated") else kept
    found: list[Clause] = []
    joint, piece = "stop", []
    for term in (*kept, Term("pause", "stop", 0, 0)):
        if term.role != "pause":
            piece.append(term)
        elif piece:
            found += _divided(text, list(_words(text, piece)), joint)
            joint, piece = term.value, []
        elif joint != "stop":
            joint = term.value or joint
    return _completed(found)


def _words(text: str, terms: Sequence[Term]) -> Iterator[Word]:
    """Prepositions, units and signs, each joined to the word that it serves."""
    lead, colon, index = "", False, 0
    while index < len(terms):
        term, (after, third) = terms[index], (*terms[index + 1 : index + 3], _END, _END)[:2]
        word, length = Word(*term, lead=lead, after_colon=colon), 1
        roles = (term.role, after.role)
        if term.role == "name" and text[term.start : term.end].endswith("'s") and not term.value.endswith("'s"):
            raise Unclear("fc-ask-unknown", words=quoted(text, term.start, terms[-1].end))
        if term.role in ("lead", "link"):
            if term.role == "lead" and (after is _END or lead == "from"):
                raise Unclear("fc-ask-unknown", words=quoted(text, terms[0].start, terms[-1].end))
            lead, colon = (term.value, colon) if term.role == "lead" else (lead, True)
            index += 1
            continue
        # "First" alone may mean "before the rest"; «первого» and "the first one" are an enemy.
        whom = term.role == "ordinal" and text[term.start : term.end].casefold().endswith(("го", "му", " one"))
        if roles in (("enemy", "name"), ("enemy", "numbered"), ("it", "spell"), ("weapon", "item")) or (
            term[:2] == ("ordinal", "1") and not (index or whom) and after.role in ("verb", "operated")
        ):
            index += 1
            continue
        if roles in (("numbered", "number"), ("enemy", "number")):
            word, length = replace(word, role="numbered", value=after.value), 2
        elif term.role == "ordinal" and (lead or whom or after.role == "enemy"):
            word, length = replace(word, role="numbered"), 1 + (after.role == "enemy")
        elif roles == ("number", "times") or (roles == ("number", "cross") and third.role != "number"):
            word, length = replace(word, role="count"), 2
        elif roles == ("cross", "number") and not (index and terms[index - 1].role == "number" and after.value != "2"):
            word, length = replace(word, role="count", value=after.value), 2
            if index and terms[index - 1].role == "number" and text[term.start - 1] != " ":
                word = replace(word, role="cross")
        elif term.role in ("number", "amount", "rest") and after.role == "unit":
            word, length = replace(word, unit=after.value), 2
        elif roles == ("unit", "number"):
            word, length = replace(word, role="number", value=after.value, unit=term.value), 2
        elif term.role == "number" and not (lead and lead != "with") and _counts(text, term, after, third):
            word = replace(word, role="count")
        elif term.role == "number" and after.role in THINGS and not lead:
            word = replace(word, unit="things")
        elif roles == ("spell", "it") or roles == ("rest", "rest"):
            length = 2
        yield replace(word, end=terms[index + length - 1].end)
        lead, colon, index = "", False, index + length


def _counts(text: str, number: Term, after: Term, third: Term) -> bool:
    """ "Two shots" and "one punch" count; in «4 удар» the number belongs to what came before."""
    noun = third if after.role == "aimed" else after
    typed = text[noun.start : noun.end].casefold()
    if noun.role == "noun":
        return number.value == "1" or typed not in ("shot", "blow", "удар", "выстрел", "ударом", "выстрелом")
    return noun.role == "verb" and noun.value in ATTACKS and text[number.start : number.end].casefold() == "one"


def _divided(text: str, words: Sequence[Word], joint: str) -> list[Clause]:
    """A run of words with no pause in it. Each verb starts a clause, unless it only completes the verb before."""
    found = [Clause(text, joint=joint, start=words[0].start)] if words else []
    inverted = False
    for word in words:
        clause = found[-1]
        if word.role not in ("verb", "noun", "operated"):
            clause.words.append(word)
        elif word.lead == "from":
            clause.end = word.end
            clause.ask("unknown")
        elif not clause.verb or _completes(clause, word):
            inverted |= not clause.verb and _is_inverted(clause, word)
            _set_verb(clause, word)
        elif clause.verb == "tell" and clause.only("name") and word.value in (*ATTACKS, "stop", "retarget"):
            clause.verb, clause.command = "interrupt", word.value
        elif clause.verb == "interrupt" and not clause.command and clause.has(*TARGETS):
            clause.command = word.value if word.after_colon or word.lead or word.value in INTERRUPTS else "unclear"
        else:
            last = clause.words[-1].role if clause.words else ""
            moved = [clause.words.pop()] if last == "aimed" else []
            if clause.words and clause.words[-1].role == "count" and (word.role == "noun" or moved):
                moved.append(clause.words.pop())
            # With no comma, what stands between two verbs may belong to either.
            between = inverted or (last == "count" and not moved and not text.isascii())
            if between or word.lead not in ("", "to") or _governs(clause, word):
                raise Unclear("fc-ask-ambiguous", words=quoted(text, words[0].start, words[-1].end))
            found.append(Clause(text, words=moved, joint="none", start=word.start))
            _set_verb(found[-1], word)
        found[-1].end = word.end
    return found


def _governs(clause: Clause, word: Word) -> bool:
    """Whether a verb may be the object of the one before: "stop shooting", "parry the attack", "load an arrow"."""
    if clause.words or (clause.verb == "stop" and word.lead == "to"):
        return False
    return word.role == "noun" or clause.verb not in ("aim", "reload", "cover", "weave", "fill", "saving", "no_defence")


def _is_inverted(clause: Clause, verb: Word) -> bool:
    clause.end = verb.end
    for word in clause.words:
        # "Troll shoots" tells what the troll does.
        bare = word.role == "name" and not word.lead and clause.typed[word.start : word.end].casefold()
        if bare == word.value.casefold() and verb.value not in INTERRUPTS:
            clause.ask("unknown")
    return clause.has(*TARGETS, *THINGS, "number", "place")


def _set_verb(clause: Clause, word: Word) -> None:
    if word.role == "operated":
        clause.verb = "operate"
        clause.words.append(word)
    elif word.value != "strike" or clause.verb not in BLOWS:
        clause.verb = word.value


def _completes(clause: Clause, word: Word) -> bool:
    if clause.verb == "keep":
        defending = word.value in ("defence", "dodge", "parry", "pool", "interrupt")
        return clause.only("number", "rest", "count") and (defending or (word.value in ATTACKS and not clause.words))
    if clause.verb == "move" and word.value == "cover":
        return not clause.words
    if word.lead == "with" or any(each.role == "count" and each.lead == "with" for each in clause.words[-1:]):
        return clause.verb in ("attack", "strike", word.value) and word.value in ATTACKS
    if clause.verb == "use" and word.lead == "to" and clause.only(*THINGS):
        return True
    if word.role == "noun" and clause.verb == word.value:
        return not clause.has("number") and (not clause.has(*TARGETS) or clause.words[-1].role in ("count", "aimed"))
    return clause.verb in _LIGHT and clause.only("count", "aimed", *(() if clause.verb == "attack" else ("number",)))


def _completed(found: list[Clause]) -> list[Clause]:
    """Clauses with no verb joined to their neighbours, or given the verb before."""
    done: list[Clause] = []
    waiting: Clause | None = None
    for clause in found:
        last = done[-1] if done else None
        if waiting:
            clause.absorb(waiting)
            waiting = None
        if not clause.verb and clause.has("limb") and not (last and last.verb == "strike" and not last.has("number")):
            clause.verb = "strike"
        if not clause.verb and clause.only("condition"):
            leading = clause.joint in ("stop", "and", "then") and clause is not found[-1]
            if last and last.verb in INTERRUPTS and not last.has("condition") and not leading:
                last.absorb(clause)
            else:
                waiting = clause
        elif last and last.verb == "interrupt" and not last.command and _is_command(clause):
            last.command = clause.verb if clause.has("condition") or clause.verb != "stop" else "unclear"
            last.absorb(clause)
        elif last and last.verb == "aim" and clause.verb in ("throw", "toss") and _aims_throw(last, clause):
            clause.absorb(last)
            clause.words.append(Word("aimed", "", last.start, last.end))
            done[-1] = clause
        elif clause.verb or not last or not _continues(last, clause):
            done.append(clause)
    if waiting:
        waiting.ask("condition")
    return done


def _is_command(clause: Clause) -> bool:
    return clause.verb in ("stop", "grab") and clause.only("condition", "pronoun")


def _aims_throw(aim: Clause, throw: Clause) -> bool:
    return throw.joint in ("and", "none") and (not aim.words or not throw.has(*TARGETS, "place"))


def _continues(last: Clause, clause: Clause) -> bool:
    """Whether a clause with no verb has become part of the last one. If not, it may have been given its verb."""
    kinds = [TARGETS, ("number", "amount"), ("count",), ("place",), ("limb",), ("aimed",), THINGS]
    repeats = any(last.has(*roles) and clause.has(*roles) for roles in kinds)
    if clause.has(*THINGS) and not (clause.words[0].role == "item" and clause.words[0].lead == "with" and not repeats):
        if last.verb in _LISTING and last.has(*THINGS) and clause.only(*THINGS):
            clause.verb = last.verb if clause.joint == "and" else clause.ask("ambiguous")
        return False
    if clause.has("nothing", "same", "but"):
        return False
    if clause.only("place") and clause.words[0].lead in ("to", "at") and last.verb not in ("", "move", "turn"):
        clause.verb = "" if last.verb in ("throw", "toss", "aim") else "move"
        if clause.verb:
            return False
    if clause.joint == "stop":
        return False
    if not repeats and not clause.has("more") and clause.joint == "":
        last.absorb(clause)
        return True
    if last.verb in LISTS and clause.only("name"):
        clause.verb = last.verb
    elif last.verb in ATTACKS and not last.command:
        # "Shoot Troll and Goblin twice" may be three shots or four; "punch Troll 4, 4 AP" may end in a total.
        if (clause.has("count") and not last.has("count") and not clause.has("more")) or (
            clause.only("number") and clause.words[0].unit
        ):
            clause.ask("ambiguous")
        clause.verb = last.verb
        if last.verb == "shoot" and last.has("count") and clause.has(*TARGETS):
            # "Two shots at Troll, one at Goblin".
            clause.words = [replace(w, role="count") if w.role == "number" and not w.unit else w for w in clause.words]
        clause.words += [word for word in last.words if word.role in (*THINGS, "limb") and not clause.has(word.role)]
        if not clause.has(*TARGETS):
            clause.words += [word for word in last.words if word.role in TARGETS]
    return False
