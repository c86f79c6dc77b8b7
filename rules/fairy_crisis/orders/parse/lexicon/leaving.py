"""The words for leaving the field."""

from rules.fairy_crisis.model.battle import FairyBattle
from rules.text.phrase_clauses import take_clauses

_PHRASES = (
    *(f"{verb} {what}" for verb in ("leave", "flee", "escape", "quit") for what in ("field", "battlefield", "fight")),
    *(f"{verb} from {what}" for verb in ("withdraw", "retreat", "escape", "flee") for what in ("field", "fight")),
    *(f"{verb} {what}" for verb in ("покинуть", "покидать") for what in ("поле боя", "поле", "бой")),
    *(f"{verb} с поля боя" for verb in ("уйти", "уходить", "бежать", "сбежать", "отступить", "отступать")),
    *(f"{verb} из боя" for verb in ("выйти", "выходить", "уйти", "уходить")),
)
# Alone, these could be a step back or a struggle. They mean leaving only to a side whose objective it is.
_WORDS = (
    *("leave", "escape", "flee", "withdraw", "evacuate", "get away", "run away"),
    *("уйти", "уходить", "сбежать", "сбегать", "эвакуироваться", "эвакуация"),
)


def take_leaving(text: str, field: FairyBattle, name: str) -> tuple[str, bool]:
    """The rest of the text, and whether it orders the fighter off the field."""
    agent, objectives = field[name], field.mission.objectives if field.mission else ()
    is_wanted = not agent.held_by and any((each.kind, each.side) == ("escape", agent.side) for each in objectives)
    if not is_wanted and not any(noun in text.lower() for noun in ("field", "fight", "пол", "бо")):
        return text, False
    rest, clauses = take_clauses(text, {"leave": _PHRASES + _WORDS * is_wanted})
    return rest, bool(clauses)
