"""Telling players what somebody else has changed in their characters. A command needs only to call `watch`."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import select

from bot.narrative.voice import Voice
from bot.store import reach
from bot.store.models import Campaign, Character, Fight, Json, Seat
from bot.store.sheets import read_sheet
from bot.table.base import access
from bot.table.base.posts import Post, lines, paragraphs
from bot.table.base.transaction import Call
from rules.battle import Battle
from rules.editing.overrides import sheet_differences
from rules.games import GAMES
from rules.notes import Fact, Lines, Who, note

_WATCHED = "watched characters"
# Columns whose values are told as they stand, each worded as `notice-field-KEY`.
_PLAIN = ("name", "rank", "short_name", "notes", "awards")


@dataclass
class _Before:
    sheet: Json
    plain: dict[str, Fact | None]
    owner_id: int
    # Asked beforehand, since whoever loses their only character has no part left in the campaign.
    owner_takes_part: bool
    retired: bool
    # What a fight does to the sheet is told in the fight.
    fighting: bool
    told: Lines = field(default_factory=list)


class _Watched(dict[Character, _Before]):
    """The characters of one command, which is what makes it one message for each player."""

    def __init__(self, call: Call) -> None:
        self.call = call

    def __call__(self) -> None:
        letters: dict[tuple[int, Campaign], list[str]] = {}
        for character, before in self.items():
            for user_id in dict.fromkeys((before.owner_id, character.owner_id)):
                if text := _letter(self.call, user_id, character, before):
                    letters.setdefault((user_id, character.campaign), []).append(text)
        for (user_id, campaign), texts in letters.items():
            voice = Voice(self.call.language_for(user_id, campaign))
            heading = voice("notice", user=self.call.user_id, campaign=campaign.name)
            self.call.whisper(user_id, Post(lines(heading, paragraphs(*texts))))


def watch(call: Call, character: Character, told: Lines | None = None) -> None:
    """Call this before changing a character. As the command ends, its player is told what changed from what.

    The sheet, name, career, grammar, owner and retirement are compared. `told` is for anything else, and takes the
    place of the sheets' comparison.
    """
    watched = call.session.info.get(_WATCHED)
    # A session may outlive a use case that was rolled back.
    if watched is None or watched.call is not call:
        watched = call.session.info[_WATCHED] = _Watched(call)
    call.before_commit(_WATCHED, watched, last=True)
    if character not in watched:
        seated = select(Seat.id).join(Fight).where(Seat.character_id == character.id, ~Fight.over)
        watched[character] = _Before(
            deepcopy(read_sheet(character)),
            _plain(character),
            character.owner_id,
            reach.takes_part(call.session, character.owner_id, character.campaign),
            character.key is None,
            call.session.scalar(seated.limit(1)) is not None,
        )
    watched[character].told += told or []


def _plain(character: Character) -> dict[str, Fact | None]:
    values = {column: getattr(character, column) or None for column in _PLAIN}
    return {column: tuple(value) if isinstance(value, list) else value for column, value in values.items()}


def _letter(call: Call, user_id: int, character: Character, before: _Before) -> str:
    campaign = character.campaign
    if user_id == before.owner_id:
        agreed = before.owner_takes_part
    else:
        # A seat in a fight is offered in its channel, and brings no DM until it is accepted.
        agreed = not before.fighting and reach.takes_part(call.session, user_id, campaign)
    if user_id == call.user_id or not agreed:
        return ""
    was, now = (_alone(character, sheet) for sheet in (before.sheet, read_sheet(character)))
    game, news = GAMES[campaign.system], _particulars(character, before, was, now)
    if before.told:
        news += before.told
    elif not before.fighting:
        news += sheet_differences(game, was, now, access.catalog_of(campaign))
    return Voice(call.language_for(user_id, campaign), now.fighters, game).lines(news)


def _alone(character: Character, sheet: Json) -> Battle[Any]:
    """Under today's name, so that the two can be compared."""
    campaign = character.campaign
    game, catalog = GAMES[campaign.system], access.catalog_of(campaign)
    fighter = game.stored_fighter(sheet | {"name": character.name, "side": "-"}, catalog)
    return access.empty_battle(campaign).joined_by(fighter)


def _particulars(character: Character, before: _Before, was: Battle[Any], now: Battle[Any]) -> Lines:
    """What changed outside the game's own sheet."""
    who = Who(character.name)
    pairs: dict[str, tuple[Fact | None, ...]] = {
        column: (before.plain[column], value) for column, value in _plain(character).items()
    }
    pairs["owner"] = tuple(note("mention-user", user=each) for each in (before.owner_id, character.owner_id))
    grammars = [(each[character.name].gender, each[character.name].forms) for each in (was, now)]
    if grammars[0] != grammars[1] and before.plain["name"] == character.name:
        pairs["grammar"] = tuple(Voice("ru", each.fighters).label("grammar", who=who) for each in (was, now))
    nothing = note("value-none")
    news = [
        note("change", who=who, field=note(f"notice-field-{key}"), before=old or nothing, after=new or nothing)
        for key, (old, new) in pairs.items()
        if old != new
    ]
    if character.key is None and not before.retired:
        news.append(note("character-retired", who=who))
    return news
