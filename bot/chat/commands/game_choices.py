"""The games, and their presets, as an option's choices."""

from collections.abc import Iterator, Mapping

from bot.table.base.posts import MENU_LIMIT
from rules.games import GAMES
from rules.system import Part, provides


class GameChoices(Mapping[str, str]):
    """Each game's key, with the key of its name. It is read as the commands are made, after games are disabled."""

    def __init__(self, needed: Part | None = None) -> None:
        self._needed = needed

    def _offered(self) -> dict[str, str]:
        keys = [key for key, game in GAMES.items() if self._needed is None or provides(game, self._needed)]
        return {key: f"system-{key}" for key in keys[:MENU_LIMIT]}

    def __getitem__(self, key: str) -> str:
        return self._offered()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._offered())

    def __len__(self) -> int:
        return len(self._offered())


class PresetChoices(GameChoices):
    """Every game's presets. A campaign refuses one that its own game lacks."""

    def _offered(self) -> dict[str, str]:
        keys = list(dict.fromkeys(key for game in GAMES.values() for key in game.presets))
        return {key: f"preset-{key}" for key in keys[:MENU_LIMIT]}
