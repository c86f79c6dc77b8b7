"""What autocomplete shows for a GM's field or value does the same as the value behind it."""

from types import SimpleNamespace

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from bot.table.gm import target_fighter
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.notes import Refusal
from rules.system import Treatment
from tests.support.games import SHIPPED_GAMES


def subject_in(system, monkeypatch):
    game = GAMES[system]
    monkeypatch.setattr(target_fighter.Subject, "catalog", game.catalog)
    battle = game.stocked(game.start({}), game.catalog)
    for name, forms in (("Ли", ("Лия", "Лию", "Лия", "Лием", "Лие")), ("Anna", ())):
        sheet = game.new_sheet(None, game.catalog) | {"name": name, "side": f"{name}, HQ", "forms": forms}
        battle = battle.joined_by(game.fighter(sheet, game.catalog))
    in_a_fight = target_fighter.FightContext.__new__(target_fighter.FightContext)
    in_a_fight.battle = battle
    return target_fighter.Subject(SimpleNamespace(system=system), battle, "Anna", in_a_fight)


def outcome(change, *arguments):
    try:
        return change(*arguments)
    except Refusal as refusal:
        return refusal.note.key


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", SHIPPED_GAMES)
def test_a_label_does_what_its_value_does(system, language, monkeypatch):
    target = subject_in(system, monkeypatch)
    call = SimpleNamespace(voice=Voice(language, target.battle.fighters, target.game))

    def treated(deed, value):
        known = target.game.treatments(target.battle, "Anna", deed)
        return target.game.treat(
            target.battle, Treatment("Anna", deed, target_fighter.value_key(value, known, target.game)), Dice("x")
        )

    differing = []
    for label, field in target_fighter.field_choices(call, "", target):
        if outcome(target.field, label) != field:
            differing.append(label)
        for shown, value in target_fighter.value_choices(call, "", target, target.fields()[field]):
            if outcome(target.with_value, field, shown) != outcome(target.with_value, field, value):
                differing.append((field, shown))
    for deed in ("wound", "heal", "repair"):
        known = target.game.treatments(target.battle, "Anna", deed)
        for shown, value in target_fighter.value_choices(call, "", target, known):
            if outcome(treated, deed, shown) != outcome(treated, deed, value):
                differing.append((deed, shown))
    assert differing == []
