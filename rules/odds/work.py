"""A bound on a calculation, counted in steps, so that the same question is always answered or always refused."""

from rules.notes import Refusal


class StepBudget:
    def __init__(self, limit: int) -> None:
        self._limit = self._left = limit

    def spend(self, steps: int = 1) -> None:
        self._left -= steps
        if self._left < 0:
            raise Refusal("odds-too-large", limit=self._limit)
