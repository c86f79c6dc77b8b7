"""A round of scouting is told in both languages, and the table hears nothing of a mine that stays hidden."""

import pytest

from bot.narrative.report import narration, rolls
from bot.narrative.voice import Voice
from rules.battle import GM, TABLE
from rules.fairy_crisis.model.order import Action
from tests.support.fairy_crisis.mill import go, mill_of
from tests.support.fairy_crisis.skirmish import agent, do, fae, mine, play
from tests.support.fairy_crisis.skirmishes import GAME


@pytest.mark.parametrize(("language", "word", "roll"), [("en", "mine", "disarming"), ("ru", "мин", "разминирование")])
def test_only_those_concerned_hear_of_mines_found_and_avoided(language, word, roll):
    squad = agent("Вера"), agent("Борис", speed=40), agent("Олаф", place="yard"), agent("Мира")
    foes = fae("Тролль", place="mill"), fae("Гоблин", place="yard", hidden=True)
    field = mill_of(*squad, *foes, charges=(mine("bridge"), mine("ford", found_by=("agents",))), luck=True)
    orders = {
        "Вера": do(Action("look")),
        "Борис": do(go("mill"), Action("avoid")),
        "Олаф": do(Action("disarm")),
        "Мира": do(go("yard", verb="sneak")),
    }
    pins = {"Вера/look": [100] * 3, "Олаф/disarm": [1] * 3, "Олаф/disarm/against": [90] * 3, "Олаф/disarm/luck": [50]}
    outcome, voice = play(field, pins, **orders), Voice(language, field.fighters)
    public, whole = (narration(GAME, outcome, viewer, voice, "seed", 1) for viewer in (TABLE, GM))
    # The verb for passing a place begins as the word for a mine does.
    public, whole = public.replace("минует", ""), whole.replace("минует", "")
    assert (word in public, word in whole, "Гоблин" in public) == (False, True, True)
    assert roll in str(rolls(outcome.events, GM, voice))
