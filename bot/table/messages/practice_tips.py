"""What a practice duel says beyond an ordinary fight."""

from bot.narrative.voice import Voice
from bot.store.models import Round
from bot.table.posts import Button, Post, action
from bot.table.scene import Scene
from rules.notes import Who


def lesson(scene: Scene, voice: Voice) -> str:
    """One for each of the first rounds."""
    key = f"{scene.game.key}-lesson-{scene.round.number}"
    return voice(key) if voice.knows(key) else ""


def opponents_order(scene: Scene, played: Round) -> str:
    seat = next(seat for seat in scene.seats if seat.user_id is None)
    order = scene.game.orders.validate_python(played.orders[seat.id].body)
    return scene.voice("practice-order", who=Who(seat.name), order=scene.game.words(order))


def conclude(scene: Scene) -> None:
    temperament = next(seat.temperament for seat in scene.seats if seat.temperament)
    again = Button(
        scene.voice.label("button-practice-again"), action("practice", scene.game.key, temperament), "primary"
    )
    scene.tx.announce(scene.fight, Post(scene.voice("practice-over"), (again,)))
