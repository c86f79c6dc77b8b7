"""Campaigns, characters, fights and orders."""

from typing import get_args

from bot.chat.commands.game_choices import GameChoices, PresetChoices
from bot.chat.slash import slash
from bot.narrative.voice import LANGUAGES
from bot.table import inbox
from bot.table.base import access
from bot.table.base.campaign_options import OnTimeout
from bot.table.campaign import character_transfer, characters, invitations, settings, staff
from bot.table.careers import roster, service
from bot.table.orders import nicknames
from bot.table.play import endings, fights, help_pages
from bot.table.server import channels, deletion
from rules.battle import Gender, Numbers

_LANGUAGES: dict[str, str] = {language: f"language-{language}" for language in LANGUAGES}
_GENDERS = {gender: f"gender-{gender}" for gender in get_args(Gender)}

COMMANDS = {
    "": [
        slash("order", inbox.order_command, text=inbox.order_ideas),
        slash("nickname", nicknames.command, fighter=nicknames.fighters, remove=nicknames.own),
        slash("leave", invitations.menu),
        slash("help", help_pages.help_page),
        slash("rules", help_pages.rules, topic=help_pages.topics),
        slash("language", help_pages.set_language, language=_LANGUAGES),
    ],
    "campaign": [
        slash("create", access.create, system=GameChoices(), language=_LANGUAGES, preset=PresetChoices()),
        slash(
            "settings",
            settings.configure,
            language=_LANGUAGES,
            house_rule=settings.house_rules,
            timezone=settings.zone_choices,
            on_timeout={choice: f"timeout-{choice}" for choice in get_args(OnTimeout)},
            enemy_numbers={choice: f"numbers-{choice}" for choice in get_args(Numbers)},
            preset=PresetChoices(),
        ),
        slash("gm", staff.game_masters, campaign=staff.campaign_names),
        slash("move", channels.move, campaign=access.of_server),
        slash("delete", deletion.warn, campaign=access.of_server),
    ],
    "character": [
        slash("create", characters.create, gender=_GENDERS, template=characters.templates),
        slash("sheet", service.sheet, name=characters.all_names),
        slash("list", roster.listing),
        slash("grammar", characters.set_grammar, name=characters.own_names, gender=_GENDERS),
        slash("give", character_transfer.give, name=characters.own_names),
        slash("retire", characters.retire, name=characters.own_names),
    ],
    "fight": [
        slash("open", fights.open_fight),
        slash("join", fights.join, character=characters.own_names, side=fights.sides),
        slash("leave", fights.leave, character=characters.own_names),
        slash("begin", fights.begin),
        slash("status", fights.status),
        slash("end", endings.end, winner=endings.sides),
    ],
}
