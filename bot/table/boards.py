"""The one message a round keeps in the channel: who has joined, or who has declared. Never what."""

from bot.narrative.voice import Voice
from bot.store.models import Round
from bot.table.posts import MESSAGE_LIMIT, Button, Post, action, clip, lines
from bot.table.scene import Scene
from rules.battle import TABLE
from rules.dice.labelled import commitment
from rules.notes import Fact, Who, note

_NAMES_SHOWN = 12
_SIDE_BUTTONS = 4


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


def _names(names: list[str]) -> tuple[Fact, ...]:
    more = len(names) - _NAMES_SHOWN
    return (*map(Who, names[:_NAMES_SHOWN]), *([note("and-more", count=more)] if more > 0 else []))


def _muster(scene: Scene, voice: Voice) -> Post:
    sides: dict[str, list[str]] = {}
    for fighter in scene.battle.seen_by(TABLE):
        sides.setdefault(fighter.side, []).append(fighter.name)
    joins = [
        Button(voice.label("button-join-side", side=side), action("join", scene.round.id, side), "primary")
        for side in list(sides)[:_SIDE_BUTTONS]
    ]
    return Post(
        lines(
            voice("muster", title=scene.title),
            *(voice("muster-side", side=side, names=_names(names)) for side, names in sides.items()),
            voice("muster-hint"),
        ),
        (
            *joins,
            Button(voice.label("button-new-side", sides=len(sides)), action("side", scene.round.id)),
            Button(voice.label("button-begin"), action("begin", scene.round.id), "success"),
        ),
    )


def _declarations(scene: Scene, voice: Voice) -> Post:
    seats = [seat for seat in scene.acting if not scene.battle[seat.name].hidden]
    done = [seat.name for seat in seats if scene.has_declared(seat)]
    awaited = [seat.name for seat in seats if not scene.has_declared(seat)]
    return Post(
        lines(
            voice("board", round=scene.round.number, done=len(done), total=len(seats)),
            voice("board-declared", names=_names(done)) if done else "",
            voice("board-awaited", names=_names(awaited)) if awaited else "",
            voice("board-seal", hash=commitment(scene.round.seed)),
        ),
        (Button(voice.label("button-order"), action("prompt", scene.round.id), "primary"),),
    )
