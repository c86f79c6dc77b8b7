"""Who can take part in a check: a fighter on the field, a character, or an enemy from the catalogue."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import select

from bot.store.models import Character, Fight
from bot.table.base import access
from bot.table.base.campaign_options import options_of
from bot.table.base.transaction import Call
from bot.table.base.user_text import MAX_TITLE
from bot.table.campaign import characters
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from rules.battle import MAX_NAME, Battle, Fighter
from rules.catalog import label
from rules.games import GAMES
from rules.homebrew import fields_of
from rules.notes import Label, Refusal
from rules.system import require_part
from rules.text.declension import decline, guess_gender
from rules.text.short_names import in_full, meant_by

_NAMES_LISTED = 12


@dataclass(frozen=True)
class Entrant:
    battle: Battle[Any]
    fighter: Fighter
    player_id: int | None = None
    # Whether the table may not know their numbers, and whether it may not know of them at all.
    veiled: bool = False
    hidden: bool = False
    # Those who play in their fight. A GM among them sees what a player does.
    rivals: frozenset[int] = frozenset()
    from_catalog: bool = False

    def is_open_to(self, user_id: int | None, *, gm: bool) -> bool:
        return user_id is not None and (user_id == self.player_id or (gm and user_id not in self.rivals))


class Company:
    """Everybody whom the caller may name. Nobody else is ever looked at, so no answer can depend on them."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self.campaign = access.here(call)
        self.game = GAMES[self.campaign.system]
        require_part(self.game, "checks")
        self.gm = access.is_gm(call, self.campaign)
        self._catalog = access.catalog_of(self.campaign)
        self._context = context = lookup.find(call)
        self._field = {each.name: each for each in context.battle.seen_by(context.viewer(call))} if context else {}
        self._roster = {each.name: each for each in characters.roster(call, self.campaign)}
        # The campaign's own enemies are the GM's secret until they are met.
        known = self._catalog if self.gm else access.base_catalog(self.campaign)
        self._enemies = {key: label(key, entry) for key, entry in known.get("enemy", {}).items()}

    def names(self, language: str) -> list[str]:
        enemies = (getattr(each, language) for each in self._enemies.values())
        return list(dict.fromkeys([*self._field, *self._roster, *enemies]))

    def own_names(self) -> list[str]:
        """The caller's fighters here, or with none their characters."""
        user_id, seats = self._call.user_id, self._context.seats if self._context else []
        fighting = [seat.name for seat in seats if seat.user_id == user_id]
        return fighting or [name for name, each in self._roster.items() if each.owner_id == user_id]

    def declined(self, name: str) -> tuple[str, ...]:
        """From the genitive to the prepositional."""
        known = self._field.get(name) or self._roster.get(name)
        if known and known.forms:
            return tuple(known.forms)
        gender: Any = known and known.gender
        return (name,) * 5 if name.isascii() else decline(name, gender or guess_gender(name))

    def find(self, typed: str, *, opposing: bool = False) -> Entrant | None:
        people = {name: (name, *self.declined(name)) for name in (*self._field, *self._roster)}
        name = _one_of(in_full(typed, [*self._field.values(), *self._roster.values()]), people)
        if name is None:
            kinds = {key: (key, each.en, each.ru, *self.declined(each.ru)) for key, each in self._enemies.items()}
            key = _one_of(typed, kinds)
            if key is None:
                return None
            # "Troll" is the «Тролль» who stands here, wounds and all.
            both = self._enemies[key]
            standing = {name: (name,) for name in self._field}
            name = _one_of(both.en, standing) or _one_of(both.ru, standing)
            if name is None:
                return self._enemy(key, both)
        if self._context and name in self._field:
            return _on_field(self._context, name)
        return self._out_of_sight(self._roster[name], opposing=opposing)

    def named(self, typed: str, *, opposing: bool = False) -> Entrant:
        if found := self.find(typed, opposing=opposing):
            return found
        raise Refusal("check-nobody", name=typed[:MAX_TITLE])

    def _out_of_sight(self, character: Character, *, opposing: bool) -> Entrant:
        call, seat = self._call, characters.seat_of(self._call, character)
        if seat and seat in (context := FightContext(call, seat.fight)).seats:
            found = _on_field(context, seat.name)
        else:
            found = self._alone(characters.as_fighter(character), character.owner_id)
        if not found.is_open_to(call.user_id, gm=self.gm):
            found = replace(found, hidden=False, veiled=found.veiled or found.hidden)
        # While any fight is on, one who rests must look the same as one who lies in ambush.
        unfinished = select(Fight.id).filter_by(campaign_id=self.campaign.id, over=False).limit(1)
        return replace(found, veiled=True) if opposing and call.session.scalar(unfinished) else found

    def _enemy(self, key: str, names: Label) -> Entrant:
        entry = self._catalog["enemy"][key]
        sheet = fields_of(entry)
        name = getattr(names, self.campaign.language)[:MAX_NAME]
        numbers = options_of(self.campaign).enemy_numbers
        fighter = self.game.fighter({"numbers": numbers} | sheet | {"name": name, "side": "-"}, self._catalog)
        return replace(self._alone(fighter), veiled=fighter.hidden or fighter.numbers != "all", from_catalog=True)

    def _alone(self, fighter: Fighter, player_id: int | None = None) -> Entrant:
        return Entrant(access.empty_battle(self.campaign).joined_by(fighter), fighter, player_id)


def _on_field(context: FightContext, name: str) -> Entrant:
    fighter, rivals = context.battle[name], frozenset(seat.user_id for seat in context.seats if seat.user_id)
    veiled = fighter.hidden or fighter.numbers != "all"
    return Entrant(context.battle, fighter, context.seat(name).user_id, veiled, fighter.hidden, rivals)


def _one_of(typed: str, spellings: Mapping[str, Iterable[str]]) -> str | None:
    """The key that has a spelling which was typed, whole or in part. If several have, the user is asked."""
    if typed in spellings:
        return typed
    meant = set(meant_by(typed, (each for known in spellings.values() for each in known)))
    found = [key for key, known in spellings.items() if meant.intersection(known)]
    if len(found) > 1:
        raise Refusal("name-fits-several", name=typed[:MAX_TITLE], names=tuple(found[:_NAMES_LISTED]))
    return found[0] if found else None
