"""A won field, and what characters do for each other between fights."""

from bot.chat.slash import slash
from bot.table.aftermath import errands, field
from bot.table.campaign.characters import all_names, own_names

COMMANDS = {
    "fight": [slash("field", field.command, action={each: f"field-choice-{each}" for each in field.CHOICES})],
    "party": [
        slash("heal", errands.heal, comrade=all_names, remedy=errands.remedies, character=own_names),
        slash("hand", errands.hand, comrade=all_names, item=errands.belongings, character=own_names),
        slash("loot", errands.loot, body=errands.bodies, item=errands.spoils, character=own_names),
        slash("recover", errands.recover, body=errands.bodies, character=own_names),
    ],
}
