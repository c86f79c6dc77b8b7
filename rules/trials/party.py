"""A made-up party, for a mission whose players have not joined yet."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Any, TypeVar

from rules.battle import Battle
from rules.catalog import Catalog, label, look_up
from rules.notes import Note, note
from rules.system import Game

B = TypeVar("B", bound=Battle[Any])

USUAL_SIZE = 4


def usual_party(game: Game, size: int = USUAL_SIZE) -> list[str | None]:
    """Its templates. The demo's player comes armed in any game, as a character with no template may not."""
    return [game.demo_templates[0]] * size


def with_made_up(game: Game, battle: B, catalog: Catalog, side: str, templates: Sequence[str | None]) -> B:
    for template in templates:
        name = next(name for number in count(1) if not battle.find(name := f"№{number}"))
        sheet = game.new_sheet(template, catalog) | {"name": name, "side": side}
        battle = battle.joined_by(game.fighter(sheet, catalog))
    return battle


def described(game: Game, catalog: Catalog, templates: Sequence[str | None]) -> Note:
    def called(template: str | None) -> Any:
        if template is None:
            return note("forecast-plain-character")
        return label(*look_up(catalog, game.template_kind, template))

    members = Counter(templates).items()
    return note(
        "forecast-made-up-party",
        members=tuple(note("forecast-members", template=called(each), count=number) for each, number in members),
    )
