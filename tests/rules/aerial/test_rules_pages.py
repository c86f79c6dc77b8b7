"""/rules and scenario files under a catalogue's own numbers."""

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from rules.aerial.homebrew.exchanges import exchanges
from rules.aerial.model.numbers import numbers_from
from rules.catalog import overlaid
from rules.homebrew import checked_catalog, with_preset
from rules.notes import Refusal
from rules.scenario.file import run, scenario_from
from tests.support.aerial.fights import GAME

FIGHTERS = [{"name": "Anna", "side": "blue"}, {"name": "Hans", "side": "red"}]


def catalog_with(table):
    return overlaid(GAME.catalog, checked_catalog(GAME, table))


def pages(catalog, language):
    """Without the footnote that lists what is changed."""
    return [Voice(language, game=GAME).say(GAME.rules_page(topic, catalog)[0]) for topic in GAME.topics]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", GAME.catalog["constant"])
def test_every_constant_reaches_a_page_and_an_exchange(key, language):
    catalog = catalog_with({"constant": {key: {"value": 7}}})
    changed = [
        new for old, new in zip(pages(GAME.catalog, language), pages(catalog, language), strict=True) if old != new
    ]
    assert any("7" in page for page in changed)
    assert exchanges(catalog) != exchanges(GAME.catalog)


def test_the_pages_follow_the_training_orb_and_the_shipped_spells():
    catalog = catalog_with(
        {"orb": {"training": {"throughput": 3, "ceiling": 5}}, "spell": {"illusion": {"cost": 3, "defence": 1}}}
    )
    text = "\n".join(pages(catalog, "en"))
    assert "has Throughput 3 and Ceiling 5.\n" in text
    assert "which is 12 for a training orb" in text
    assert "**Illusion** (cost 3): +1 to your defence." in text


def test_a_scenario_sets_numbers_over_a_preset():
    own = {"constant": {"plain_shot_damage": {"value": 3}, "base_defence": {"value": -5}}}
    steps = [{"orders": {"Anna": "plain shot at Hans", "Hans": "hover"}}]
    file = {"system": "aerial", "preset": "tuned", "catalog": own, "fighters": FIGHTERS, "steps": steps}
    (step,) = run(scenario_from(file))
    tuned = vars(numbers_from(with_preset(GAME, "tuned")))
    assert vars(step.before.numbers) == tuned | {"plain_shot_damage": 3, "base_defence": -5}
    assert step.before["Hans"].shield - step.outcome.battle["Hans"].shield == 3
    with pytest.raises(Refusal) as refused:
        list(run(scenario_from(file | {"preset": "lost"})))
    assert "author, tuned" in Voice("en").say(refused.value.note)
