"""The fighter that a GM's command is about, in a fight or between fights, and the words for their fields."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.narrative.voice import LANGUAGES, Voice
from bot.store.models import Campaign, Character, Seat
from bot.table.base import access
from bot.table.base.transaction import Call
from bot.table.base.user_text import matching, offering, one_line, one_named
from bot.table.campaign import characters
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.homebrew.field_words import spells_out
from rules.battle import Battle, Fighter
from rules.catalog import Catalog, label
from rules.editing import overrides
from rules.fields import keyword
from rules.games import GAMES
from rules.names import fold
from rules.notes import Note, Refusal, note
from rules.system import Game
from rules.text.short_names import in_full

MAX_VALUE = 200
_IN_FIGHT_ONLY = ("side", "hidden", "numbers")


@dataclass(frozen=True)
class Subject:
    """A fighter in a fight, or a character at rest, who is treated as a battle of one."""

    campaign: Campaign
    battle: Battle[Any]
    name: str
    home: FightContext | Character

    @property
    def game(self) -> Game:
        return GAMES[self.campaign.system]

    @property
    def catalog(self) -> Catalog:
        return access.catalog_of(self.campaign)

    def fields(self) -> Mapping[str, Sequence[str]]:
        known = overrides.fields(self.game, self.battle, self.name, self.catalog)
        if isinstance(self.home, FightContext):
            # A round that is played again keeps its names.
            return {**known, "name": ()} if self.battle is self.home.battle else known
        return {field: values for field, values in known.items() if field not in _IN_FIGHT_ONLY} | {"name": ()}

    def field(self, typed: str) -> str:
        names = {field: overrides.field_name(self.battle, field) for field in self.fields()}
        if found := _spelt(typed, names, self.game, self.battle.fighters):
            return found
        if found := next((field for field in names if spells_out(typed, f"entry-field-{field}", self.game)), None):
            return found
        raise Refusal("unknown-choice", value=typed[:60], known=tuple(names.values())[:30])

    def with_value(self, field: str, value: str) -> Battle[Any]:
        value = one_line(value, MAX_VALUE)
        value = value if field == "side" else value_key(value, self.fields()[field], self.game)
        return overrides.override(self.game, self.battle, self.name, field, value, self.catalog)


def _spelt(typed: str, names: Mapping[str, Note], game: Game | None, cast: Sequence[Fighter] = ()) -> str | None:
    """The key that a word stands for: the key itself, or its name in either language."""
    if typed in names:
        return typed
    voices = [Voice(language, cast, game) for language in LANGUAGES]
    for key, name in names.items():
        words = [voice.plain(name) for voice in voices if voice.knows(name.key)]
        if keyword(typed) == keyword(key) or fold(typed) in map(fold, words):
            return key
    return None


def value_key(typed: str, known: Iterable[str], game: Game | None = None) -> str:
    names = {value: note(f"value-{value}") for value in known}
    return ",".join(_spelt(part, names, game) or part for part in typed.split(","))


def subject(call: Call, name: str) -> Subject:
    campaign = access.campaign_as_gm(call)
    context = lookup.find(call)
    resting = {each.name: each for each in characters.roster(call, campaign)}
    fighting = [fighter.name for fighter in context.battle.fighters] if context else []
    name = in_full(name, [*(context.battle.fighters if context else ()), *resting.values()])
    found = (context and _numbered(context, name)) or one_named(name, [*fighting, *resting])
    if context and found and found in fighting:
        return Subject(campaign, context.battle, found, context)
    return of_character(call, resting[found] if found else characters.named(call, campaign, name))


def of_character(call: Call, character: Character) -> Subject:
    campaign = character.campaign
    if seat := characters.seat_of(call, character):
        context = FightContext(call, seat.fight)
        return Subject(campaign, context.battle, seat.name, context)
    alone = access.empty_battle(campaign).joined_by(characters.as_fighter(character))
    call.cast = alone.fighters
    return Subject(campaign, alone, character.name, character)


def _numbered(context: FightContext, typed: str) -> str | None:
    """The fighter who has this number in the GM's squad list."""
    numbered = {str(number): name for number, name in context.squad_numbers.items()}
    return numbered.get(typed.strip(" #"))


def seat_named(context: FightContext, name: str) -> Seat:
    name = in_full(name, context.battle.fighters)
    if found := _numbered(context, name) or one_named(name, (fighter.name for fighter in context.battle.fighters)):
        return context.seat(found)
    raise Refusal("no-such-fighter", name=name[:60])


def names(call: Call, typed: str) -> list[tuple[str, str]]:
    campaign, context = access.campaign_as_gm(call), lookup.find(call)
    fighting = [fighter.name for fighter in context.battle.fighters] if context else []
    return offering(typed, dict.fromkeys([*fighting, *(each.name for each in characters.roster(call, campaign))]))


def acting(call: Call, typed: str) -> list[tuple[str, str]]:
    return offering(typed, (seat.name for seat in lookup.as_gm(call).acting))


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
