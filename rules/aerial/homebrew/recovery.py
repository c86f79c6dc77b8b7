"""Hospital and repair times as a kind of catalogue entry."""

from rules.aerial.homebrew.constants import only_field
from rules.aerial.model.recovery import RECOVERY_DAYS, RecoveryDays
from rules.catalog import Catalog
from rules.durations import DAY, span
from rules.fields import validated
from rules.homebrew import Fields, Kind
from rules.notes import Lines, Note, Refusal, note


def time_of(key: str, days: RecoveryDays) -> Note:
    count = getattr(days, key)
    return span(count * DAY) if count else note("aerial-recovery-never", ailment=key)


def _clean(key: str, fields: Fields, catalog: Catalog) -> Fields:
    days = only_field(fields, "days")
    try:
        return {"days": getattr(validated(RECOVERY_DAYS, {key: days}), key)}
    except Refusal as refusal:
        raise Refusal(refusal.note.key, **refusal.note.facts | {"field": "days"}) from None


def _describe(key: str, catalog: Catalog) -> Lines:
    days = RecoveryDays(**{key: catalog["recovery"][key]["days"]})
    return [note("aerial-recovery", ailment=key, time=time_of(key, days))]


RECOVERY = Kind({"days": 0}, _clean, describe=_describe, is_rule=True, worded={"days": ()})
