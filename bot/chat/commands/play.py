"""Campaigns, characters, fights and orders."""

from typing import get_args

from bot.chat.slash import slash
from bot.narrative.voice import LANGUAGES
from bot.table import campaigns, characters, fights, guide, handover, inbox, parts, settings, staff
from bot.table.customs import OnTimeout
from bot.table.server import channels, deletion
from rules.battle import Gender, Numbers
from rules.games import GAMES

_SYSTEMS = {key: f"system-{key}" for key in GAMES}
_LANGUAGES: dict[str, str] = {language: f"language-{language}" for language in LANGUAGES}
_GENDERS = {gender: f"gender-{gender}" for gender in get_args(Gender)}

COMMANDS = {
    "": [
        slash("order", inbox.order_command, text=inbox.order_ideas),
        slash("leave", parts.menu),
        slash("help", guide.help_page),
        slash("rules", guide.rules, topic=guide.topics),
        slash("language", guide.set_language, language=_LANGUAGES),
    ],
    "campaign": [
        slash("create", campaigns.create, system=_SYSTEMS, language=_LANGUAGES),
        slash(
            "settings",
            settings.change,
            language=_LANGUAGES,
            house_rule=settings.house_rules,
            timezone=settings.zone_choices,
            on_timeout={choice: f"timeout-{choice}" for choice in get_args(OnTimeout)},
            enemy_numbers={choice: f"numbers-{choice}" for choice in get_args(Numbers)},
        ),
        slash("gm", staff.game_masters, campaign=staff.campaign_names),
        slash("move", channels.move, campaign=campaigns.of_server),
        slash("delete", deletion.warn, campaign=campaigns.of_server),
    ],
    "character": [
        slash("create", characters.create, gender=_GENDERS, template=characters.templates),
        slash("sheet", characters.sheet, name=characters.all_names),
        slash("list", characters.listing),
        slash("grammar", characters.set_grammar, name=characters.own_names, gender=_GENDERS),
        slash("give", handover.give, name=characters.own_names),
        slash("retire", characters.retire, name=characters.own_names),
    ],
    "fight": [
        slash("open", fights.open_fight),
        slash("join", fights.join, character=characters.own_names, side=fights.sides),
        slash("leave", fights.leave, character=characters.own_names),
        slash("begin", fights.begin),
        slash("status", fights.status),
        slash("end", fights.end),
    ],
}
