"""Any order that Vera could give in the skirmish, legal or not, for property tests."""

from hypothesis import strategies as st

from rules.fairy_crisis.model.order import BLOWS, Action, Interrupt, Order
from tests.support.fairy_crisis.ordering import FIELD


def _with(verb, keys, **details):
    things = {each.key: each.name for each in (*FIELD["Вера"].items, *FIELD["Вера"].spells)}
    return st.sampled_from(keys).flatmap(
        lambda key: st.builds(Action, st.just(verb), item=st.just(key), name=st.just(things.get(key)), **details)
    )


FOES, MATES = st.sampled_from(["Тролль", "Гоблин"]), st.sampled_from(["Борис", "Анна"])
PLACES, AMOUNTS = st.sampled_from(FIELD.places), st.integers(1, 12)
ACTIONS = st.one_of(
    st.builds(Action, st.sampled_from(["move", "turn"]), place=PLACES),
    st.builds(Action, st.sampled_from(["stop", "cover", "return", "drop", "aim", "reload"])),
    st.builds(Action, st.sampled_from(BLOWS), FOES, amount=AMOUNTS),
    st.builds(Action, st.just("absorb"), amount=AMOUNTS),
    st.just(Action("operate", text="the winch")),
    *(_with(verb, ["pistol", "knife"]) for verb in ("swap", "drop", "pick_up", "reload")),
    *(_with(verb, ["pistol", ""], target=FOES) for verb in ("aim", "shoot")),
    _with("strike", ["hammer"], target=FOES, amount=AMOUNTS),
    _with("throw", ["grenade"], place=PLACES, aimed=st.booleans()),
    _with("throw", ["grenade"], target=FOES, aimed=st.booleans()),
    _with("use", ["mine", "medkit"]),
    _with("use", ["medkit"], target=MATES),
    _with("activate", ["wand"], target=FOES),
    *(_with(verb, ["bolt", "ward", "healing"]) for verb in ("weave", "release")),
    _with("fill", ["bolt", "veil"], amount=st.integers(0, 20)),
    _with("launch", ["bolt", "shockwave"], target=FOES),
    _with("launch", ["ward", "healing"], target=MATES | st.just("")),
)
KINDS = st.sampled_from(["stop", "grab"])
INTERRUPTS = st.one_of(
    st.builds(Interrupt, MATES | st.just("Вера"), KINDS, when=st.sampled_from(["always", "mine"])),
    st.builds(Interrupt, MATES, KINDS, when=st.just("asked"), text=st.just("the gate opens")),
    st.builds(Interrupt, MATES, st.just("retarget"), FOES, st.sampled_from(["always", "mine"])),
)
ORDERS = st.builds(
    Order,
    actions=st.lists(ACTIONS, max_size=5).map(tuple),
    interrupts=st.lists(INTERRUPTS, max_size=2).map(tuple),
    defence=st.none() | st.integers(0, 8),
    self_interrupts=st.none() | st.integers(0, 6),
    priority=st.sampled_from(["defence", "interrupts"]),
    guard=st.sampled_from(["best", "dodge", "parry"]),
    saving=st.booleans(),
    refuse=st.sampled_from([(), ("Борис",)]),
    accept=st.sampled_from([(), ("Анна",)]),
)
