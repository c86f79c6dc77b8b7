"""One true thing worth saying about a round."""

from dataclasses import dataclass
from typing import Literal, get_args

# What a round can turn on. In the first four `who` did it to `other`, and is None if the table cannot tell who did.
# In "survived" and "escaped" it befell `who`. In "missed" every attack of the round failed, and a "lull" had none.
Turn = Literal["felled", "rescued", "wounded", "hit", "survived", "escaped", "objective", "missed", "lull"]
# What the past makes of a deed of `who`'s. docs/story.md says exactly when each is true.
Claim = Literal["revenge", "avenged", "repaid", "misses", "gamble", "first-victory", "old-enemy"]

_WITHOUT_DOER = ("felled", "rescued", "wounded", "objective", "missed", "lull")
_WITHOUT_OTHER = ("survived", "escaped", "objective", "missed", "lull", "misses")


@dataclass(frozen=True, slots=True)
class Moment:
    kind: Turn | Claim
    who: str | None = None
    other: str | None = None
    # In per cent, as the orders stood before the dice. None if it was not worked out, or would rest on a secret.
    chance: int | None = None
    # The ally who is avenged, or somebody of the side whose objective it is.
    third: str | None = None
    # Which sort of its kind it is, where the wording differs.
    detail: str = ""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name in (self.who, self.other, self.third) if name)

    @property
    def is_turn(self) -> bool:
        return self.kind in get_args(Turn)

    @property
    def is_whole(self) -> bool:
        """Whether it names everybody whom its kind is about."""
        doer, other = self.who or self.kind in _WITHOUT_DOER, self.other or self.kind in _WITHOUT_OTHER
        return bool(doer and other and (self.third or self.kind != "avenged"))
