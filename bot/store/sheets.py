"""A character's sheet, spread over `characters`, `orbs` and `wounds`."""

from bot.store.models import Character, Json, Orb, Wound

_ORB_FIELDS = [column.key for column in Orb.__table__.columns if not column.primary_key]


def read_sheet(character: Character) -> Json:
    sheet = character.stats | {"name": character.name, "gender": character.gender, "forms": character.forms}
    if character.orb:
        sheet["orb"] = {field: getattr(character.orb, field) for field in _ORB_FIELDS}
    if character.wounds:
        sheet["wounds"] = [wound.kind for wound in character.wounds]
    return sheet


def write_sheet(character: Character, sheet: Json) -> None:
    stats = dict(sheet)
    if orb := stats.pop("orb", None):
        character.orb = character.orb or Orb()
        for field in _ORB_FIELDS:
            setattr(character.orb, field, orb[field])
    wounds = stats.pop("wounds", [])
    if wounds != [wound.kind for wound in character.wounds]:
        character.wounds = [Wound(kind=kind) for kind in wounds]
    character.stats = stats
