"""The one message a round keeps in the channel: who has joined, or who has declared. Never what."""

from bot.narrative.voice import Voice
from bot.store.models import Fight, Round
from bot.table import timers
from bot.table.posts import MESSAGE_LIMIT, Button, Post, action, clip, lines
from bot.table.scene import Scene
from bot.table.table import Tx
from rules.battle import TABLE
from rules.dice.labelled import commitment
from rules.notes import Fact, Who, note

_NAMES_SHOWN = 12
_SIDE_BUTTONS = 4


def draw_board(tx: Tx, fight: Fight, played: Round) -> Post:
    scene = Scene(tx, fight)
    return draw(scene, played, scene.voice)


def draw(scene: Scene, played: Round, voice: Voice) -> Post:
    if played.phase == "muster":
        board = _muster(scene, voice)
    elif played.number == 0:
        board = Post(voice("muster-closed", title=scene.title))
    elif played is scene.round and scene.is_open:
        board = _declarations(scene, voice)
    else:
        board = Post(
            lines(
                voice("board-closed", round=played.number, phase=played.phase),
                voice("board-seal", hash=commitment(played.seed)),
            )
        )
    return Post(clip(board.text, MESSAGE_LIMIT), board.buttons)


def _names(names: list[Fact]) -> tuple[Fact, ...]:
    more = len(names) - _NAMES_SHOWN
    return (*names[:_NAMES_SHOWN], *([note("and-more", count=more)] if more > 0 else []))


def _muster(scene: Scene, voice: Voice) -> Post:
    sides: dict[str, list[Fact]] = {}
    for fighter in scene.battle.seen_by(TABLE):
        sides.setdefault(fighter.side, []).append(fighter.who)
    manned = {scene.battle[seat.name].side for seat in scene.players}
    joins = [
        Button(voice.label("button-join-side", side=side), action("join", scene.round.id, side), "primary")
        for side in [side for side in sides if side in manned][:_SIDE_BUTTONS]
    ]
    return Post(
        lines(
            voice("muster", title=scene.title),
            *(voice("muster-side", side=side, names=_names(names)) for side, names in sides.items()),
            voice("muster-hint"),
        ),
        (
            *joins,
            Button(voice.label("button-new-side", sides=len(joins)), action("side", scene.round.id)),
            Button(voice.label("button-begin"), action("begin", scene.round.id), "success"),
        ),
    )


def _declarations(scene: Scene, voice: Voice) -> Post:
    played, waiting = scene.round, scene.awaited
    groups: dict[str, list[Fact]] = {"declared": [], "awaited": [], "absent": []}
    for seat in scene.players:
        if not scene.battle[seat.name].hidden:
            groups["declared" if scene.has_declared(seat) else "awaited" if seat in waiting else "absent"].append(
                Who(seat.name)
            )
    # The GM counts once, however many fighters they play.
    if any(not scene.battle[seat.name].hidden for seat in scene.squad):
        groups["awaited" if scene.awaits_gm else "declared"].append(note("the-gm"))
    done = len(groups["declared"])
    return Post(
        lines(
            voice("board", round=played.number, done=done, total=done + len(groups["awaited"])),
            *(voice(f"board-{group}", names=_names(names)) for group, names in groups.items() if names),
            timers.clock(scene, voice),
            voice("board-seal", hash=commitment(played.seed)),
        ),
        (Button(voice.label("button-order"), action("prompt", played.id), "primary"),),
    )
