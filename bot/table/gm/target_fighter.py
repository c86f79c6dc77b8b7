"""The fighter that a GM's command is about, in a fight or between fights, and the words for their fields."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.narrative.voice import LANGUAGES, Voice
from bot.store.models import Campaign, Character, Seat
from bot.table import campaigns, characters, scenes
from bot.table.names import matching, offering, one_line, one_named
from bot.table.scene import Scene
from bot.table.table import Call
from rules import overrides
from rules.battle import Battle, Fighter
from rules.catalog import Catalog, label
from rules.fields import keyword
from rules.games import GAMES
from rules.notes import Note, Refusal, note
from rules.system import Game
from rules.text.names import fold

MAX_VALUE = 200
_IN_FIGHT_ONLY = ("side", "hidden", "numbers")


@dataclass(frozen=True)
class Subject:
    """A fighter in a fight, or a character at rest, who is treated as a battle of one."""

    campaign: Campaign
    battle: Battle[Any]
    name: str
    home: Scene | Character

    @property
    def game(self) -> Game:
        return GAMES[self.campaign.system]

    @property
    def catalog(self) -> Catalog:
        return campaigns.catalog_of(self.campaign)

    def fields(self) -> Mapping[str, Sequence[str]]:
        known = overrides.fields(self.game, self.battle, self.name, self.catalog)
        if isinstance(self.home, Scene):
            return known
        return {field: values for field, values in known.items() if field not in _IN_FIGHT_ONLY} | {"name": ()}

    def field(self, typed: str) -> str:
        names = {field: overrides.field_name(self.battle, field) for field in self.fields()}
        if found := _spelt(typed, names, self.battle.fighters):
            return found
        raise Refusal("unknown-choice", value=typed[:60], known=tuple(names.values())[:30])

    def with_value(self, field: str, value: str) -> Battle[Any]:
        value = one_line(value, MAX_VALUE)
        value = value if field == "side" else value_key(value, self.fields()[field])
        return overrides.override(self.game, self.battle, self.name, field, value, self.catalog)


def _spelt(typed: str, names: Mapping[str, Note], cast: Sequence[Fighter] = ()) -> str | None:
    """The key that a word stands for: the key itself, or its name in either language."""
    if typed in names:
        return typed
    voices = [Voice(language, cast) for language in LANGUAGES]
    for key, name in names.items():
        words = [voice.plain(name) for voice in voices if voice.knows(name.key)]
        if keyword(typed) == keyword(key) or fold(typed) in map(fold, words):
            return key
    return None


def value_key(typed: str, known: Iterable[str]) -> str:
    names = {value: note(f"value-{value}") for value in known}
    return ",".join(_spelt(part, names) or part for part in typed.split(","))


def subject(call: Call, name: str) -> Subject:
    campaign = campaigns.mastered(call)
    scene = scenes.find(call)
    resting = {each.name: each for each in characters.roster(call, campaign)}
    fighting = [fighter.name for fighter in scene.battle.fighters] if scene else []
    found = (scene and _numbered(scene, name)) or one_named(name, [*fighting, *resting])
    if scene and found and found in fighting:
        return Subject(campaign, scene.battle, found, scene)
    return of_character(call, resting[found] if found else characters.named(call, campaign, name))


def of_character(call: Call, character: Character) -> Subject:
    campaign = character.campaign
    if seat := characters.seat_of(call, character):
        scene = Scene(call, seat.fight)
        return Subject(campaign, scene.battle, seat.name, scene)
    game = GAMES[campaign.system]
    alone = game.stocked(game.start(campaign.house_rules), campaigns.catalog_of(campaign))
    alone = alone.joined_by(characters.as_fighter(character))
    call.cast = alone.fighters
    return Subject(campaign, alone, character.name, character)


def _numbered(scene: Scene, typed: str) -> str | None:
    """The fighter who has this number in the GM's squad list."""
    numbered = {str(number): name for number, name in scene.squad_numbers.items()}
    return numbered.get(typed.strip(" #"))


def seat_named(scene: Scene, name: str) -> Seat:
    if found := _numbered(scene, name) or one_named(name, (fighter.name for fighter in scene.battle.fighters)):
        return scene.seat(found)
    raise Refusal("no-such-fighter", name=name[:60])


def names(call: Call, typed: str) -> list[tuple[str, str]]:
    campaign, scene = campaigns.mastered(call), scenes.find(call)
    fighting = [fighter.name for fighter in scene.battle.fighters] if scene else []
    return offering(typed, dict.fromkeys([*fighting, *(each.name for each in characters.roster(call, campaign))]))


def acting(call: Call, typed: str) -> list[tuple[str, str]]:
    return offering(typed, (seat.name for seat in scenes.mastered(call).acting))


def fields(call: Call, typed: str, fighter: str | None) -> list[tuple[str, str]]:
    everybody = names(call, "")
    return field_choices(call, typed, subject(call, fighter or everybody[0][1])) if everybody else []


def field_choices(call: Call, typed: str, target: Subject) -> list[tuple[str, str]]:
    voice = call.voice
    return matching(
        typed, ((voice.plain(overrides.field_name(target.battle, field)), field) for field in target.fields())
    )


def values(call: Call, typed: str, fighter: str | None, field: str | None) -> list[tuple[str, str]]:
    target = subject(call, fighter or "")
    return value_choices(call, typed, target, target.fields()[target.field(field or "")])


def value_choices(call: Call, typed: str, target: Subject, known: Iterable[str]) -> list[tuple[str, str]]:
    voice = call.voice
    entries = {key: label(key, entry) for kind in target.catalog.values() for key, entry in kind.items()}

    def shown(value: str) -> str:
        key = f"value-{value}"
        return voice.label(key) if voice.knows(key) else voice.label("as-is", text=entries.get(value, value))

    return matching(typed, ((shown(value), value) for value in known))
