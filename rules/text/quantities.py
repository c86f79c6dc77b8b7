"""What a number is, by the word beside it: how many times, or which enemy."""

from rules.text.terms import Term


def count_in(first: Term, second: Term) -> str | None:
    """How many times two terms say: "2 times", "2x", "x2"."""
    if first.role == "number" and second.role in ("cross", "times"):
        return first.value
    if first.role == "cross" and second.role == "number":
        return second.value
    return None


def is_product(first: Term, second: Term, third: Term) -> bool:
    """Whether the terms are like "3x2", where either number may be the count."""
    return (first.role, second.role, third.role) == ("number", "cross", "number")


def target_number_in(first: Term, second: Term) -> str | None:
    """The enemy's number that two terms give: "#2", "target 2"."""
    return second.value if first.role in ("numbered", "enemy") and second.role == "number" else None
