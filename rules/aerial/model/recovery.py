"""How long wounds and broken orbs take to mend. The author gives no times, so all of this is assumed."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from rules.catalog import Catalog
from rules.durations import DAY
from rules.fields import CLOSED, Whole, validated

Ailment = Literal["scratch", "serious", "mortal", "orb"]
Days = Annotated[Whole, Field(ge=0, le=366)]


@dataclass(frozen=True)
class Stay:
    """The time that one wound has had in hospital, or the orb in the workshop."""

    __pydantic_config__ = CLOSED

    ailment: Ailment
    seconds: Annotated[Whole, Field(ge=0, le=366 * DAY)] = 0


@dataclass(frozen=True, kw_only=True)
class RecoveryDays:
    """At 0, time does not mend it."""

    __pydantic_config__ = CLOSED

    scratch: Days = 1
    serious: Days = 7
    mortal: Days = 0
    orb: Days = 3

    def needed(self, ailment: Ailment) -> int:
        """In seconds."""
        days: int = getattr(self, ailment)
        return days * DAY


ASSUMED_DAYS = RecoveryDays()
RECOVERY_DAYS = TypeAdapter(RecoveryDays)


def recovery_from(catalog: Catalog) -> RecoveryDays:
    return validated(RECOVERY_DAYS, {key: entry["days"] for key, entry in catalog.get("recovery", {}).items()})
