"""The fields that a party's sheets may have, and the headings that stand for them."""

import re
from dataclasses import replace
from typing import get_args

from bot.narrative.voice import Language
from bot.table.homebrew.field_words import FieldWords
from rules.battle import Gender
from rules.catalog import Catalog
from rules.homebrew import Kind
from rules.system import Game

# What every game's characters have, besides a name.
PERSONAL = ("player", "gender", "rank", "short_name", "awards", "notes")
_LONGEST_HEADING = 60
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_ORNAMENTS = re.compile(r"^[\W\d_]+|[\W\d_]+$")


class Headings:
    def __init__(self, game: Game, catalog: Catalog, language: Language = "en") -> None:
        self.game = game
        self.catalog = catalog
        self.form = game.character_form or _template_only(game, catalog)
        worded = dict.fromkeys(PERSONAL, ()) | {"gender": get_args(Gender), **self.form.worded}
        self.words = FieldWords(game, replace(self.form, worded=worded), language, catalog)

    def field(self, heading: str) -> str | None:
        """`2. Мощь (ранг):` is `might`, and `Gear 2` is a second column of gear."""
        if len(heading) > _LONGEST_HEADING:
            return None
        return self.words.field_named(_ORNAMENTS.sub("", _BRACKETS.sub("", heading)))

    def is_list(self, field: str) -> bool:
        return field == "awards" or isinstance(self.form.blank.get(field), list)


def _template_only(game: Game, catalog: Catalog) -> Kind:
    fields = {"template": ""} if game.template_kind else {}
    return Kind(
        fields,
        lambda name, given, _: game.new_sheet(given.get("template"), catalog),
        worded=dict.fromkeys(fields, ()),
        refers_to=dict.fromkeys(fields, game.template_kind),
    )
