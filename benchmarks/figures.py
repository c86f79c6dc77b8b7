"""One line of the results."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = f"  [{self.target}: {'met' if self.met else 'MISSED'}]" if self.target else ""
        return f"{self.what}: {self.measured}{verdict}"


def at_most(what: str, seconds: float, baseline: str, base_seconds: float, ratio: float) -> Figure:
    measured = f"{seconds * 1000:.3g} ms; {baseline}: {base_seconds * 1000:.3g} ms; {seconds / base_seconds:.2f}x"
    return Figure(what, measured, f"at most {ratio:g}x", seconds <= ratio * base_seconds)


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]
