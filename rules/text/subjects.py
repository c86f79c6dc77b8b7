"""Signs that a sentence tells what somebody else does, and so is no order: «стреляет гоблин», "Kurt spends 2".

Each game weighs them in its own `subjects.py`, since word order that is a story in one is shorthand in the other.
"""

from rules.text.dictionary import is_third_person
from rules.text.terms import Term, written

# The roles that stand for a fighter without a name: "the enemy", "#2".
UNNAMED = ("enemy", "numbered")


def is_own_name(term: Term, own_name: str) -> bool:
    """Players do write of their own fighter in the third person: «Вера стреляет»."""
    return term.role == "name" and term.value == own_name


def marks_object(role: str) -> bool:
    """Whether a name after a term of this role is acted upon: «по Гансу», «цель Ганс»."""
    return role in ("lead", "enemy")


def first_word(text: str, term: Term) -> str:
    """The word that carries the person, in a phrase such as "opens fire"."""
    return written(text, term).split()[0]


def in_russian_third_person(text: str, term: Term) -> bool:
    return is_third_person(first_word(text, term))
