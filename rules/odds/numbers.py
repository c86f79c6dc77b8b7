"""Fractions as a reader wants them."""

from collections.abc import Iterable
from fractions import Fraction

from rules.notes import Note, note


def decimal(number: Fraction, places: int = 1) -> Note:
    whole, part = divmod(round(abs(number) * 10**places), 10**places)
    digits = f"{part:0{places}}".rstrip("0")
    return note("odds-decimal", minus=int(number < 0 and bool(whole or part)), whole=whole, part=digits or "none")


def percent(chance: Fraction, places: int = 0) -> Note:
    """Only the impossible is 0%, and only the certain 100%."""
    step, shown, bound = Fraction(1, 10**places), round(100 * chance, places), "about"
    if shown == 0 < chance:
        shown, bound = step, "under"
    elif shown == 100 and chance < 1:
        shown, bound = 100 - step, "over"
    return note("odds-percent", bound=bound, number=decimal(shown, places))


def percents(chances: Iterable[Fraction]) -> Note:
    """One figure if they read alike, and otherwise the lowest and the highest."""
    low, *_, high = map(percent, sorted([*chances] * 2))
    return low if low == high else note("odds-range", low=low, high=high)
