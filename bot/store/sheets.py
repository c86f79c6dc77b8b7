"""A character's sheet: JSON in `characters`, less the parts that its game keeps in `orbs` and `wounds`."""

from collections.abc import Collection

from bot.store.models import Character, Json, Orb, Wound

_ORB_FIELDS = [column.key for column in Orb.__table__.columns if not column.primary_key]


def read_sheet(character: Character) -> Json:
    sheet = character.stats | {"name": character.name, "gender": character.gender, "forms": character.forms}
    if character.orb:
        sheet["orb"] = character.stats.get("orb", {}) | {field: getattr(character.orb, field) for field in _ORB_FIELDS}
    if character.wounds:
        sheet["wounds"] = [wound.kind for wound in character.wounds]
    return sheet


def write_sheet(character: Character, sheet: Json, tables: Collection[str] = ()) -> None:
    """`tables` is the game's `sheet_tables`. Any other key is stored as it stands, whatever its name."""
    stats = dict(sheet)
    if orb := (stats.pop("orb", None) if "orb" in tables else None):
        character.orb = character.orb or Orb()
        for field in _ORB_FIELDS:
            setattr(character.orb, field, orb[field])
        # What the table has no column for, such as a limit on evasion.
        if rest := {field: value for field, value in orb.items() if value and field not in _ORB_FIELDS}:
            stats["orb"] = rest
    elif character.orb and "orb" in stats:
        # The row would hide the new value.
        character.orb = None
    wounds = stats.pop("wounds", []) if "wounds" in tables else []
    if wounds != [wound.kind for wound in character.wounds]:
        character.wounds = [Wound(kind=kind) for kind in wounds]
    character.stats = stats
