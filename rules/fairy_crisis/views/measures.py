"""The numbers that an order's condition can test."""

from collections.abc import Sequence

from rules.battle import Viewer
from rules.fairy_crisis.model.battle import FairyBattle
from rules.notes import note
from rules.posts.conditions import HARM, HEALTH, WOUNDS, any_of
from rules.system import Measure

_WORDS = {
    HEALTH: ("hp", "health", "body", "body hp", "hit points", "хп", "оз", "здоровье", "тело", "хп тела"),
    "aura": ("aura", "aura hp", "аура", "хп ауры"),
    WOUNDS: ("damage", "урон"),
    "ammo": ("ammo", "ammunition", "bullets", "magazine", "патрон", "магазин", "обойма"),
    "mana": ("mana", "мана", "маны"),
    "life": ("life force", "жизненная сила", "жизненной силы", "жизненных сил"),
    HARM: (),
}


def measures(field: FairyBattle, name: str, viewer: Viewer) -> Sequence[Measure]:
    """Each is known exactly as far as `state.view` shows it, or for one's own fighter the briefing."""
    agent = field[name]
    exact, own = viewer.numbers_of(agent) == "all", viewer.gm or name in viewer.fighters
    held = agent.item(agent.hand)
    loaded = 0
    if held and held.kind == "ranged":
        # With no magazine it never runs out.
        loaded = held.ammo if held.magazine else 1
    values = {
        HEALTH: (max(0, agent.body_left), own or (exact and not agent.separated)),
        "aura": (agent.aura_left, exact),
        WOUNDS: (agent.body_damage, own or (exact and not agent.separated)),
        "ammo": (loaded, own or (exact and not agent.separated and not (held and (held.jammed or held.broken)))),
        "mana": (agent.mana, own),
        "life": (agent.life_force, own),
        HARM: (agent.body_damage + agent.aura_damage + agent.aura_critical + len(agent.injuries), own),
    }
    found = {
        key: Measure(key, note(f"fc-measure-{key}"), _WORDS[key], value if known else None)
        for key, (value, known) in values.items()
    }
    if viewer.numbers_of(agent) == "rough" and not agent.separated:
        return [*found.values(), any_of(found[WOUNDS], agent.body_damage > 0)]
    return list(found.values())
