"""/gm, and the duel against its enemies."""

from typing import get_args

from bot.chat.slash import slash
from bot.table import audit, deadlines, practice
from bot.table.gm import dictation, downtime, interventions, judging, overrides, places, rerun, squads, subjects, undo
from rules.games import GAMES
from rules.system import Temperament

_TEMPERAMENTS = {each: f"temperament-{each}" for each in get_args(Temperament)}

COMMANDS = {
    "": [slash("practice", practice.begin, system={key: f"system-{key}" for key in GAMES}, temperament=_TEMPERAMENTS)],
    "gm": [
        slash("npc", squads.add, squad=squads.ideas, temperament=_TEMPERAMENTS),
        slash("temper", squads.temper, temperament=_TEMPERAMENTS | {"none": "temperament-none"}),
        slash("reveal", overrides.reveal, fighter=overrides.hidden_names),
        slash("remove", interventions.remove, fighter=subjects.acting),
        slash("order", dictation.order, fighter=subjects.acting),
        slash("void", dictation.void, fighter=subjects.acting),
        slash("peek", dictation.peek, fighter=subjects.acting),
        slash("card", judging.card),
        slash("resolve", interventions.resolve),
        slash("extend", deadlines.extend),
        slash("pause", deadlines.pause),
        slash("resume", deadlines.resume),
        slash("set", overrides.set_field, fighter=subjects.names, field=subjects.fields, value=subjects.values),
        slash("wound", overrides.wound, fighter=subjects.names, wound=overrides.treatments("wound")),
        slash("heal", overrides.heal, fighter=subjects.names, wound=overrides.treatments("heal")),
        slash("revive", overrides.revive, fighter=subjects.names),
        slash("repair", overrides.repair, fighter=subjects.names, what=overrides.treatments("repair")),
        slash("pin", interventions.pin, fighter=subjects.acting, die=interventions.dice),
        slash("place", places.arrange, name=places.names, to=places.names, item=places.items),
        slash("time", downtime.preview),
        slash("narrate", interventions.narrate),
        slash("undo", undo.undo),
        slash("rerun", rerun.rerun, fighter=rerun.names, field=rerun.fields, value=rerun.values),
        slash("audit", audit.show),
    ],
}
