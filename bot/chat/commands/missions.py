"""Missions and their objectives."""

from typing import get_args

from bot.chat.slash import slash
from bot.table.gm import places
from bot.table.missions import browsing, forecast, form, launching, library, objectives, transfer
from bot.table.play import endings
from rules.objectives import Kind

COMMANDS = {
    "mission": [
        slash("forecast", forecast.forecast, mission=library.titles),
        slash("list", browsing.listing),
        slash("launch", launching.launch, mission=library.titles),
        slash("create", form.create),
        slash("show", browsing.show, mission=library.titles),
        slash("edit", form.edit, mission=library.titles),
        slash("copy", form.copy, mission=library.titles),
        slash("delete", browsing.delete, mission=library.saved_titles),
        slash("import", transfer.import_file),
        slash("export", transfer.export_file, mission=library.titles),
    ],
    "objective": [
        slash(
            "add",
            objectives.add,
            kind={kind: f"objective-kind-{kind}" for kind in get_args(Kind)},
            targets=objectives.target_ideas,
            place=places.names,
            side=endings.sides,
        ),
        slash(
            "settle",
            objectives.settle,
            objective=objectives.choices,
            result={state: f"objective-result-{state}" for state in ("met", "failed")},
        ),
        slash("reopen", objectives.reopen, objective=objectives.choices),
        slash("drop", objectives.drop, objective=objectives.choices),
    ],
}
