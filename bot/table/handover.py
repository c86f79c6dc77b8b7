"""Handing a character to another player."""

from sqlalchemy import delete

from bot.store.models import Draft
from bot.table import audit, campaigns, characters, corrections, prompts
from bot.table.posts import Post
from bot.table.scene import Scene
from bot.table.table import Call, Member
from rules.notes import Refusal, Who, note


def give(call: Call, name: str, user: Member) -> Post:
    campaign = campaigns.here(call)
    character = characters.owned(call, campaign, name)
    if user.bot:
        raise Refusal("not-a-person")
    was, now = (note("mention-user", user=each) for each in (character.owner_id, user.id))
    audit.record(call, campaign, note("audit-give", who=Who(character.name)), [note("was-now", before=was, after=now)])
    character.owner_id = user.id
    seat = characters.seat_of(call, character)
    if seat and seat.user_id != user.id:
        scene = Scene(call, seat.fight)
        seat.user_id, seat.standing_order, seat.misses = user.id, None, 0
        for played in scene.history():
            played.seating = {key: kept for key, kept in (played.seating or {}).items() if key != str(seat.id)}
        if scene.is_open and seat in scene.acting:
            # The old player's order was their secret, and the new one makes their own.
            call.session.execute(delete(Draft).filter_by(seat_id=seat.id))
            scene.write_order(seat, None)
            prompts.send(scene, seat)
            corrections.proceed(scene)
    return Post(call.voice("character-given", who=Who(character.name), user=user.id))
