"""/character export and import."""

import base64
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import TypeAdapter

from bot import files
from bot.narrative.voice import CASES, Voice
from bot.pictures.portraits import MAX_STORED_BYTES, shrunk
from bot.store.models import Campaign, Character, Portrait
from bot.store.sheets import read_sheet
from bot.table.base import access, audit
from bot.table.base.caller import language_of
from bot.table.base.posts import File, Post, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import fighter_name, one_line
from bot.table.campaign import career_fields, characters
from bot.table.delivery import private_mail
from bot.table.homebrew.field_words import character_file_words
from bot.table.records import formats
from bot.table.records.attachments import as_json, attachment
from rules.battle import MAX_NAME, Gender
from rules.catalog import Catalog
from rules.fields import CLOSED, AnyCase, validated
from rules.games import GAMES
from rules.notes import Refusal, note
from rules.scenario.file import game_named
from rules.system import Game, Json

CAREER = tuple(career_fields.CHECKS)


@dataclass(frozen=True, kw_only=True)
class Persona:
    """A character as a file holds one."""

    __pydantic_config__ = CLOSED

    name: str
    gender: Annotated[Gender, AnyCase] | None = None
    forms: list[str] = field(default_factory=list)
    sheet: Json
    rank: str | None = None
    short_name: str | None = None
    notes: str | None = None
    awards: list[str] | None = None
    # A WebP image in Base64.
    portrait: str | None = None

    @property
    def career(self) -> Json:
        """As a character's columns."""
        return {key: getattr(self, key) for key in CAREER}

    @property
    def image(self) -> bytes | None:
        return base64.b64decode(self.portrait) if self.portrait else None


_PERSONAS = TypeAdapter(Persona)


def written(character: Character) -> Json:
    sheet = read_sheet(character)
    career = {key: value for key in CAREER if (value := getattr(character, key))}
    portrait = {"portrait": base64.b64encode(character.portrait.image).decode()} if character.portrait else {}
    return {key: sheet.pop(key) for key in ("name", "gender", "forms")} | career | {"sheet": sheet} | portrait


def checked(table: Json, game: Game, catalog: Catalog) -> Persona:
    persona = validated(_PERSONAS, table)
    with formats.at("name"):
        name = fighter_name(persona.name)
    with formats.at("forms"):
        if len(persona.forms) not in (0, len(CASES)):
            raise Refusal("five-forms", count=len(persona.forms))
        forms = [one_line(form, 2 * MAX_NAME) for form in persona.forms]
    with formats.at("sheet"):
        fighter = game.fighter(persona.sheet | {"name": name, "side": "-"}, catalog)
    career = {}
    for key, check in _CHECKS.items():
        with formats.at(key):
            career[key] = check(value) if (value := getattr(persona, key)) else None
    return Persona(name=name, gender=persona.gender, forms=forms, sheet=game.sheet(fighter), **career)


def _checked_portrait(encoded: str) -> str:
    if len(encoded) > 2 * MAX_STORED_BYTES:
        raise Refusal("file-too-large", limit=MAX_STORED_BYTES // 1024)
    try:
        return base64.b64encode(shrunk(base64.b64decode(encoded))).decode()
    except ValueError:
        raise Refusal("portrait-unreadable") from None


_CHECKS: dict[str, Callable[[Any], Any]] = career_fields.CHECKS | {"portrait": _checked_portrait}


def export(call: Call, name: str | None) -> Post:
    campaign = access.here(call)
    character = characters.owned(call, campaign, name)
    table = formats.header("character") | {"system": campaign.system} | written(character)
    file = attachment(f"character {character.name}", "json", as_json(table))
    return Post(call.voice("character-exported", name=character.name), files=(file,))


def import_character(call: Call, file: File, name: str | None) -> Post:
    campaign = access.here(call)
    persona = call.in_thread(_read, file, name, GAMES[campaign.system], access.catalog_of(campaign))
    character = characters.enrol(
        call, campaign, persona.name, persona.sheet, gender=persona.gender, forms=persona.forms, **persona.career
    )
    character.portrait = Portrait(image=persona.image) if persona.image else None
    disclose(call, campaign, character)
    return Post(lines(characters.describe(call, character), call.voice("character-imported")))


def _read(file: File, name: str | None, game: Game, catalog: Catalog) -> Persona:
    table = formats.body(files.load(file.data, file.name), "character")
    with formats.at("system"):
        if (system := game_named(str(table.pop("system", ""))).key) != game.key:
            raise Refusal("import-other-game", system=note(f"system-{system}"))
    table = character_file_words(game, catalog).meant(table)
    # Another name declines another way.
    return checked(table | ({"name": name, "forms": []} if name else {}), game, catalog)


def disclose(call: Call, campaign: Campaign, character: Character) -> None:
    """A file can hold any numbers, so the GMs always learn what came in."""
    fighter = characters.as_fighter(character)
    game = GAMES[campaign.system]
    sheet = game.explain(fighter, access.catalog_of(campaign))
    audit.record(call, campaign, note("audit-character-imported", name=character.name), sheet)
    # The card that asks for approval shows the sheet already.
    if access.is_gm(call, campaign) or not character.approved:
        return

    def notice(voice: Voice) -> Post:
        heading = voice("character-import-notice", user=call.user_id, name=character.name, campaign=campaign.name)
        return Post(lines(heading, career_fields.in_words(character, voice), voice.lines(sheet)))

    reachable = private_mail.reachable_gms(call, campaign)
    for user_id in reachable:
        call.whisper(user_id, notice(Voice(call.language_for(user_id, campaign), [fighter], game)))
    if not reachable:
        call.send(call.caller.channel_id, notice(Voice(language_of(campaign.language), [fighter], game)))
