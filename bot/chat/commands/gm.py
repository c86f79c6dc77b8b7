"""/gm."""

from bot.chat.slash import slash
from bot.table import overrides, rounds

COMMANDS = {
    "gm": [
        slash("resolve", rounds.force),
        slash("set", overrides.set_field, fighter=overrides.subjects, field=overrides.fields, value=overrides.values),
    ]
}
