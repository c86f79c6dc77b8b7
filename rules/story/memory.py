"""What a round keeps so that it is always told the same way: its moments, and where each message's wordings stood."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from rules.battle import Battle
from rules.story.moments import Moment
from rules.system import Json

_PEOPLE = ("who", "other", "third")


@dataclass(frozen=True)
class Memory:
    # The turning point, and then the claims.
    moments: tuple[Moment, ...] = ()
    # How often each message had been said before the round. None for a round that is told on its own.
    used: Mapping[str, int] | None = None

    def dump(self, battle: Battle[Any]) -> Json:
        """Fighters are numbered in the order in which the table saw them, so it holds no name and no secret."""
        moments = [
            {
                key: battle.sighted.index(value) if key in _PEOPLE else value
                for key, value in asdict(moment).items()
                if value or (key == "chance" and value is not None)
            }
            for moment in self.moments
        ]
        return {"moments": moments, "used": dict(self.used or {})}

    @classmethod
    def load(cls, stored: Json, battle: Battle[Any]) -> "Memory":
        moments = tuple(
            Moment(**{key: battle.sighted[value] if key in _PEOPLE else value for key, value in each.items()})
            for each in stored["moments"]
        )
        return cls(moments, stored["used"])
