"""/gm place: the field, for a game that has one."""

from bot.table import audit, campaigns, corrections, scenes
from bot.table.gm.addressing import Address
from bot.table.names import fighter_name, matching, offering
from bot.table.posts import Post
from bot.table.table import Call
from rules.battle import GM, TABLE
from rules.catalog import label
from rules.events import heard_by
from rules.notes import Refusal, note
from rules.system import Arrangement


def arrange(
    call: Call, name: str, to: str | None, metres: int | None, fighters: str | None, item: str | None, why: str | None
) -> Post:
    scene = scenes.mastered(call)
    standing = Address(scene.squad_numbers, [seat.name for seat in scene.seats]).meant(fighters) if fighters else []
    if fighters and not standing:
        raise Refusal("no-such-fighter", name=fighters[:60])
    arrangement = Arrangement(fighter_name(name), to and fighter_name(to), metres, tuple(standing or ()), item)
    outcome = scene.game.arrange(scene.battle, arrangement, campaigns.catalog_of(scene.campaign))
    if outcome.battle == scene.battle:
        return Post(call.voice("nothing-changed"))
    changes = heard_by(GM, outcome.events, "story")
    news = heard_by(TABLE, outcome.events, "story") if scene.round.number else []
    audit.record(call, scene.fight, note("audit-place", place=arrangement.place), [*changes, *audit.heard(news)], why)
    if news:
        call.announce(scene.fight, Post(scene.voice.lines(news)))
    corrections.apply(scene, outcome.battle)
    return Post(call.voice.lines(changes or [note("audit-place", place=arrangement.place)]))


def names(call: Call, typed: str) -> list[tuple[str, str]]:
    scene = scenes.mastered(call)
    return offering(typed, scene.game.places(scene.battle))


def items(call: Call, typed: str) -> list[tuple[str, str]]:
    entries = campaigns.catalog_of(campaigns.mastered(call)).get("item", {})
    return matching(typed, ((call.voice.label("as-is", text=label(key, entry)), key) for key, entry in entries.items()))
