"""/gm, and the duel against its enemies."""

from typing import get_args

from bot.chat.commands.game_choices import GameChoices
from bot.chat.slash import slash
from bot.table.base import audit
from bot.table.gm import (
    downtime,
    interventions,
    overrides,
    places,
    rerun,
    review,
    squad_orders,
    squads,
    target_fighter,
    undo,
)
from bot.table.play import practice
from bot.table.rounds import deadlines
from rules.practice.levels import LEVELS
from rules.system import Temperament

_TEMPERAMENTS = {each: f"temperament-{each}" for each in get_args(Temperament)}
_LEVELS: dict[str, str] = {each: f"temperament-{each}" for each in LEVELS}

COMMANDS = {
    "": [slash("practice", practice.begin, system=GameChoices("opponent"), temperament=_LEVELS)],
    "gm": [
        slash("npc", squads.add, squad=squads.ideas, temperament=_TEMPERAMENTS),
        slash("temper", squads.temper, temperament=_TEMPERAMENTS | {"none": "temperament-none"}),
        slash("reveal", overrides.reveal, fighter=overrides.hidden_names),
        slash("remove", interventions.remove, fighter=target_fighter.acting),
        slash("order", squad_orders.order, fighter=target_fighter.acting),
        slash("void", squad_orders.void, fighter=target_fighter.acting),
        slash("peek", squad_orders.peek, fighter=target_fighter.acting),
        slash("card", review.card),
        slash("resolve", interventions.resolve),
        slash("extend", deadlines.extend),
        slash("pause", deadlines.pause),
        slash("resume", deadlines.resume),
        slash(
            "set",
            overrides.set_field,
            fighter=target_fighter.names,
            field=target_fighter.fields,
            value=target_fighter.values,
        ),
        slash("wound", overrides.wound, fighter=target_fighter.names, wound=overrides.treatments("wound")),
        slash("heal", overrides.heal, fighter=target_fighter.names, wound=overrides.treatments("heal")),
        slash("revive", overrides.revive, fighter=target_fighter.names),
        slash("repair", overrides.repair, fighter=target_fighter.names, what=overrides.treatments("repair")),
        slash("pin", interventions.pin, fighter=target_fighter.acting, die=interventions.dice),
        slash("place", places.arrange, name=places.names, to=places.names, item=places.items, side=places.sides),
        slash("time", downtime.preview),
        slash("narrate", interventions.narrate),
        slash("undo", undo.undo),
        slash("rerun", rerun.rerun, fighter=rerun.names, field=rerun.fields, value=rerun.values),
        slash("audit", audit.show),
    ],
}
