"""The GM sets a fighter's field, in a fight or between fights."""

from dataclasses import dataclass
from typing import Any

from bot.narrative.voice import LANGUAGES, Voice
from bot.store.models import Character
from bot.store.sheets import write_sheet
from bot.table import campaigns, characters, corrections
from bot.table import scene as scenes
from bot.table.names import matching, offering
from bot.table.posts import Post
from bot.table.scene import Scene
from bot.table.table import Call
from rules.battle import Battle
from rules.catalog import Catalog, label
from rules.fields import keyword
from rules.games import GAMES
from rules.notes import Fact, Label, Refusal, Who, note
from rules.system import Game
from rules.text.names import fold


@dataclass(frozen=True)
class Subject:
    """A fighter in a fight, or a character at rest, who is treated as a battle of one."""

    game: Game
    catalog: Catalog
    battle: Battle[Any]
    name: str
    home: Scene | Character

    def fields(self) -> dict[str, Any]:
        return dict(self.game.fields(self.battle, self.name, self.catalog))

    def field(self, typed: str) -> str:
        if found := _spelt("field", typed, self.fields()):
            return found
        raise Refusal("unknown-choice", value=typed[:60], known=tuple(self.fields()))

    def with_value(self, field: str, value: str) -> Battle[Any]:
        known = self.fields()[field]
        value = ",".join(_spelt("value", part, known) or part for part in value.split(","))
        battle: Battle[Any] = self.game.override(self.battle, self.name, field, value, self.catalog)
        return battle


def _spelt(kind: str, typed: str, keys: Any) -> str | None:
    """The key that a word stands for: the key itself, or its name in either language."""
    for key in keys:
        names = [voice.label(f"{kind}-{key}") for voice in map(Voice, LANGUAGES) if voice.knows(f"{kind}-{key}")]
        if keyword(typed) == key or fold(typed) in map(fold, names):
            return str(key)
    return None


def subject(call: Call, name: str) -> Subject:
    campaign = campaigns.mastered(call)
    game, catalog = GAMES[campaign.system], campaigns.catalog_of(campaign)
    scene = scenes.find(call)
    if not (scene and scene.battle.find(name)):
        character = characters.named(call, campaign, name)
        seat = characters.seat_of(call, character)
        if seat is None:
            alone = game.start(campaign.house_rules).joined_by(characters.as_fighter(character))
            call.cast = alone.fighters
            return Subject(game, catalog, alone, character.name, character)
        scene = Scene(call, seat.fight)
    fighter: Any = scene.battle.find(name)
    return Subject(game, catalog, scene.battle, fighter.name, scene)


def set_field(call: Call, fighter: str, field: str, value: str) -> Post:
    target = subject(call, fighter)
    field = target.field(field)
    battle = target.with_value(field, value)
    change: dict[str, Fact] = {
        "who": Who(target.name),
        "field": note(f"field-{field}"),
        "before": target.game.show_field(target.battle, target.name, field),
        "after": target.game.show_field(battle, target.name, field),
    }
    if isinstance(target.home, Character):
        write_sheet(target.home, target.game.sheet(battle[target.name]))
    else:
        if not battle[target.name].hidden:
            call.announce(target.home.fight, Post(target.home.voice("field-set", **change)))
        corrections.apply(target.home, battle)
    return Post(call.voice("field-set", **change))


def subjects(call: Call, typed: str) -> list[tuple[str, str]]:
    campaign, scene = campaigns.mastered(call), scenes.find(call)
    fighting = [fighter.name for fighter in scene.battle.fighters] if scene else []
    return offering(typed, dict.fromkeys([*fighting, *(each.name for each in characters.roster(call, campaign))]))


def fields(call: Call, typed: str, fighter: str | None) -> list[tuple[str, str]]:
    everybody = subjects(call, "")
    known = subject(call, fighter or everybody[0][1]).fields() if everybody else {}
    return matching(typed, ((call.voice.label(f"field-{field}"), field) for field in known))


def values(call: Call, typed: str, fighter: str | None, field: str | None) -> list[tuple[str, str]]:
    target, voice = subject(call, fighter or ""), call.voice
    names: dict[str, Label] = {
        key: label(key, entry) for kind in target.catalog.values() for key, entry in kind.items()
    }

    def shown(value: str) -> str:
        return (
            voice.label(f"value-{value}")
            if voice.knows(f"value-{value}")
            else voice.label("as-is", text=names.get(value, value))
        )

    return matching(typed, ((shown(value), value) for value in target.fields()[target.field(field or "")]))
