"""Checking a campaign's catalogue entries."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.narrative.voice import LANGUAGES, Voice
from rules.homebrew import MAX_ENTRIES, checked_catalog, fields_of
from rules.notes import Refusal
from tests.support.aerial.skies import AERIAL, HOMEBREW, PLAIN_ORB

WARD = {"cost": 1, "defence": 1}


def test_the_shipped_entries_pass_unchanged():
    for kind, entries in checked_catalog(AERIAL, AERIAL.catalog).items():
        for key, entry in entries.items():
            assert entry == AERIAL.catalog[kind][key] | {"origin": "campaign"}


def test_a_name_is_stored_composed_and_on_one_line():
    (entry,) = checked_catalog(AERIAL, {"spell": {"ward": WARD | {"name": "Копье\u0308\u202e\n льда"}}})[
        "spell"
    ].values()
    assert entry["name"] == {"en": "Копьё льда", "ru": "Копьё льда"}


def test_cleaning_twice_changes_nothing():
    enemy = {"Orb": {"Throughput": "2", "ceiling": 6, "spells": "Щит, Ice lance"}, "shield": 0, "machine": "yes"}
    once = checked_catalog(AERIAL, {"Spell": HOMEBREW, "ENEMY": {"Old Tank": enemy}})
    assert fields_of(once["enemy"]["old_tank"]) == {
        "orb": PLAIN_ORB | {"spells": ["shield", "lance"]},
        "shield": 0,
        "machine": True,
    }
    assert checked_catalog(AERIAL, once) == once


@pytest.mark.parametrize(
    ("table", "named"),
    [
        ({"spells": {}}, "spell, orb, enemy"),
        ({"spell": {"ward": {"defence": 1}}}, "ward (spell): **cost**"),
        ({"spell": {"ward": {"cost": 1}}}, "does nothing"),
        ({"spell": {"ward": WARD | {"dice": "2d6+100"}}}, "**dice**"),
        ({"spell": {"ward": WARD | {"defense": 1}}}, "**defense**"),
        ({"spell": {"ward": WARD | {"aimed": True}}}, "**aimed**"),
        ({"spell": {"ward": WARD | {"name": "Ward 2"}}}, "only letters"),
        ({"spell": {"ward": WARD | {"name": "Fire bolt"}}}, "already means"),
        ({"spell": {"ward": WARD | {"name": "Щитом"}}}, "already means"),
        ({"spell": {"ward": WARD | {"words": ["decoy"]}}}, "**words**"),
        ({"spell": {"ward": WARD | {"name": "иллюзия"}}}, "already belongs"),
        ({"spell": {"shield": WARD | {"name": "Ward"}}}, "already means"),
        ({"orb": {"a/b": PLAIN_ORB}}, "a key is"),
        ({"orb": {"new": PLAIN_ORB, "New": PLAIN_ORB}}, "twice"),
        ({"orb": {"new": PLAIN_ORB | {"spells": ["ilusion"]}}}, "**spells**"),
        ({"orb": {"new": PLAIN_ORB | {"name": {"de": "Neu"}}}}, "**name.de**"),
        ({"orb": {f"orb{n}": PLAIN_ORB for n in range(MAX_ENTRIES + 1)}}, "at most 200"),
        ({"enemy": {"ace": {"orb": "golden"}}}, "no orb called"),
        ({"enemy": {"ace": {"side": "red"}}}, "**side**"),
        ({"enemy": {"ace": {"wounds": ["fatal"]}}}, "cannot join"),
    ],
)
def test_an_error_names_its_cause(table, named):
    with pytest.raises(Refusal) as refused:
        checked_catalog(AERIAL, table)
    assert named in Voice("en").say(refused.value.note)
    assert Voice("ru").say(refused.value.note)


FIELDS = st.sampled_from(sorted({"name", "en", *(field for kind in AERIAL.kinds.values() for field in kind.blank)}))
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.floats() | st.sampled_from(["", "Fog", "1d6", "'", "\u200b"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(FIELDS, inner, max_size=2),
    max_leaves=4,
)


@given(st.sampled_from(list(AERIAL.kinds)), FIELDS, JUNK, st.sampled_from(LANGUAGES))
def test_any_value_is_either_usable_or_refused_in_words(kind, field, value, language):
    entry = {**AERIAL.kinds[kind].blank, **(WARD if kind == "spell" else {}), field: value}
    try:
        outcome = checked_catalog(AERIAL, {kind: {"new": entry}})
    except Refusal as refusal:
        outcome = Voice(language).say(refusal.note)
    assert "new" in outcome if isinstance(outcome, str) else checked_catalog(AERIAL, outcome) == outcome
