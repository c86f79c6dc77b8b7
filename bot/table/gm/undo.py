"""Taking a round back. It reopens with a new seed, so nobody chooses an order knowing its dice."""

from sqlalchemy import select

from bot.narrative import report
from bot.store.models import Round, Seat
from bot.store.sheets import write_sheet
from bot.table import audit, campaigns, past, rounds, scenes
from bot.table.posts import Post, lines, paragraphs
from bot.table.scene import Scene
from bot.table.table import Call
from rules import overrides
from rules.battle import TABLE
from rules.notes import Refusal, Who, note


def undo(call: Call, why: str | None) -> Post:
    scene = scenes.latest(call)
    check_nobody_moved_on(scene)
    played, fight = _to_reopen(scene), scene.fight
    battle = scene.load(played.start)
    changes = overrides.differences(scene.game, scene.battle, battle, campaigns.catalog_of(scene.campaign))
    if scene.round.phase in ("open", "locked"):
        rounds.abandon(scene)
    if played.phase == "resolved":
        played.phase = "undone"
        call.redraw_board(fight, played)
    fight.over = False
    latecomers = [seat for seat in scene.seats if seat.name not in battle]
    for seat in latecomers:
        if seat.user_id:
            call.whisper(
                seat.user_id, Post(scene.voice_for(seat.user_id)("undo-unseats", names=(Who(seat.name),))), fight
            )
    fight.seats = [seat for seat in fight.seats if seat.name in battle]
    for seat in fight.seats:
        seat.owed_words, seat.last_order = False, None
        seat.away_until = 0 if battle[seat.name].in_fight else seat.away_until
        if kept := (played.seating or {}).get(str(seat.id)):
            seat.standing_order, seat.misses = kept["standing_order"], kept["misses"]
        if seat.character:
            write_sheet(seat.character, scene.game.sheet(battle[seat.name]))
    game, remembered = scene.game, past.last_orders(scene)
    for seat in fight.seats:
        if seat.id in remembered:
            seat.last_order = game.dump_order(game.repeat(game.orders.validate_python(remembered[seat.id])))
    voice = scene.voice
    state = report.state(scene.game, battle, TABLE, voice)
    call.announce(fight, Post(paragraphs(voice("round-undone", round=played.number), state)))
    rounds.open_round(scene, played.number, battle)
    audit.record(call, fight, note("audit-undo", round=played.number), changes, why)
    gone = call.voice("undo-unseats", names=tuple(Who(seat.name) for seat in latecomers)) if latecomers else ""
    return Post(lines(call.voice("round-undone", round=played.number), gone))


def _to_reopen(scene: Scene) -> Round:
    """A round in review, or one in which a command ended the fight, or else the last one played."""
    if scene.round.number and scene.round.phase in ("locked", "void") and not scene.load(scene.round.start).over:
        return scene.round
    return last_played(scene)


def last_played(scene: Scene) -> Round:
    if played := past.last_round(scene):
        return played
    raise Refusal("no-round-played")


def check_nobody_moved_on(scene: Scene) -> None:
    """Rewriting this fight would overwrite what has happened to a character in a later one."""
    for seat in scene.fight.seats:
        later = select(Seat.id).where(Seat.character_id == seat.character_id, Seat.id > seat.id)
        if seat.character_id and scene.tx.session.scalar(later.limit(1)):
            raise Refusal("character-moved-on", name=seat.name)
