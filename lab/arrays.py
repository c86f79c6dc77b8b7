"""Array types, and rows of unequal length laid end to end."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


def starts_of(counts: Ints) -> Ints:
    """Where each row begins, and where the last one ends."""
    return np.concatenate(([0], np.cumsum(counts)))


def spread(firsts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """The ranges from each of `firsts`, joined: for every element, the number of its range and the element itself."""
    rows = np.repeat(np.arange(len(counts)), counts)
    return rows, np.arange(len(rows)) + (firsts - starts_of(counts)[:-1])[rows]
