"""What a form shows in Russian, it reads back."""

import pytest

from bot.table.homebrew.field_words import FieldWords
from rules.games import GAMES
from rules.homebrew import fields_of

GAME = GAMES["fairy-crisis"]


@pytest.mark.parametrize("kind", GAME.kinds)
def test_every_shipped_entry_survives_its_russian_form(kind):
    words, declared = FieldWords(GAME, kind, "ru", GAME.catalog), GAME.kinds[kind]
    for key, entry in GAME.catalog[kind].items():
        fields = {**declared.blank, **fields_of(entry)}
        read = words.read("\n".join(words.written(fields)))
        assert declared.clean(key, read, GAME.catalog) == declared.clean(key, fields, GAME.catalog), key
