"""Taking somebody's posts, radio and portraits out of the messages that still wait in the outbox."""

from collections.abc import Collection
from itertools import groupby

from sqlalchemy import select

from bot.narrative.markup import escape
from bot.pictures import plans
from bot.store.models import Character, Order, OutboxMessage, Portrait, RadioMessage, Seat, Whisper
from bot.table.base.transaction import Call

_QUOTE = ">"


def unquote(call: Call, instead: str) -> None:
    """The outbox knows no authors. But it holds a player's words only as a quotation under their fighter's name."""
    session = call.session
    posts = select(Seat.name, Order.post).join(Order).where(Order.player_id == call.user_id, Order.post.is_not(None))
    radio = select(RadioMessage.speaker, RadioMessage.text).filter_by(player_id=call.user_id)
    with_mail = select(OutboxMessage.fight_id).where(OutboxMessage.fight_id.is_not(None)).distinct()
    for fight_id in session.scalars(with_mail).all():
        written = [
            *session.execute(posts.where(Seat.fight_id == fight_id)),
            *session.execute(radio.filter_by(fight_id=fight_id)),
        ]
        if not written:
            continue
        said = [(escape(name), _letters(text)) for name, text in written]
        for message in session.scalars(select(OutboxMessage).filter_by(fight_id=fight_id)).all():
            text = message.post.get("text", "")
            if (left := _without(text, said, instead)) != text:
                message.post = message.post | {"text": left}


def withdraw_portraits(call: Call) -> None:
    theirs = select(Portrait.image).join(Character).where(Character.owner_id == call.user_id)
    if not (portraits := call.session.scalars(theirs).all()):
        return
    for message in call.session.scalars(select(OutboxMessage)).all():
        if "portraits" in (plan := message.post.get("picture") or {}):
            message.post = message.post | {"picture": plans.without_portraits(plan, portraits)}


def withdraw_whispers(call: Call, whispers: Collection[Whisper]) -> None:
    """A message that waits is dropped whole if it is for the same reader, or fight, and quotes one of these."""
    if not whispers:
        return
    for message in call.session.scalars(select(OutboxMessage)).all():
        text = message.post.get("text", "")
        quoted = _letters("".join(line for line in text.split("\n") if line.startswith(_QUOTE)))
        bound_alike = (
            each
            for each in whispers
            if (each.reader_id == message.address if each.reader_id else each.fight_id == message.fight_id)
        )
        if quoted and any(quoted == _letters(each.text) and escape(each.name) in text for each in bound_alike):
            call.session.delete(message)


def _letters(text: str) -> str:
    """What escaping, markup and wrapping leave as it was."""
    return "".join(filter(str.isalnum, text))


def _without(text: str, said: Collection[tuple[str, str]], instead: str) -> str:
    kept: list[str] = []
    for is_quotation, run in groupby(text.split("\n"), key=lambda line: line.startswith(_QUOTE)):
        block = list(run)
        # A quotation that opens a message goes on from the one before.
        heading = next(filter(None, reversed(kept)), None)
        quoted = _letters("".join(block))
        if is_quotation and any(quoted in words and (heading is None or name in heading) for name, words in said):
            block = [f"{_QUOTE} {instead}"]
        kept += block
    return "\n".join(kept)
