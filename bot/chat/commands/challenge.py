"""A duel between two members."""

from bot.chat.commands.game_choices import GameChoices
from bot.chat.slash import slash
from bot.table.play import challenge

COMMANDS = {"": [slash("challenge", challenge.issue, character=challenge.fit_names, system=GameChoices())]}
