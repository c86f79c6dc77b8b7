"""Every slash command, and the use case behind it."""

from typing import Any, get_args

from bot.chat.slash import group, slash
from bot.narrative.voice import LANGUAGES
from bot.table import campaigns, characters, fights, guide, inbox, overrides, rounds
from rules.battle import Gender
from rules.games import GAMES

_SYSTEMS = {key: f"system-{key}" for key in GAMES}
_LANGUAGES: dict[str, str] = {language: f"language-{language}" for language in LANGUAGES}
_GENDERS = {gender: f"gender-{gender}" for gender in get_args(Gender)}


def commands() -> list[Any]:
    anywhere = [
        slash("order", inbox.order_command, text=inbox.order_ideas),
        slash("help", guide.help_page),
        slash("rules", guide.rules, topic=guide.topics),
        slash("language", guide.set_language, language=_LANGUAGES),
    ]
    return [
        *(command("") for command in anywhere),
        group(
            "campaign",
            slash("create", campaigns.create, system=_SYSTEMS, language=_LANGUAGES),
            slash("settings", campaigns.settings, language=_LANGUAGES, house_rule=campaigns.house_rules),
        ),
        group(
            "character",
            slash("create", characters.create, gender=_GENDERS, template=characters.templates),
            slash("sheet", characters.sheet, name=characters.all_names),
            slash("list", characters.listing),
            slash("grammar", characters.set_grammar, name=characters.own_names, gender=_GENDERS),
            slash("retire", characters.retire, name=characters.own_names),
        ),
        group(
            "fight",
            slash("open", fights.open_fight),
            slash("join", fights.join, character=characters.own_names, side=fights.sides),
            slash("leave", fights.leave, character=characters.own_names),
            slash("begin", fights.begin),
            slash("status", fights.status),
            slash("end", fights.end),
        ),
        group(
            "gm",
            slash("resolve", rounds.force),
            slash(
                "set", overrides.set_field, fighter=overrides.subjects, field=overrides.fields, value=overrides.values
            ),
        ),
    ]
