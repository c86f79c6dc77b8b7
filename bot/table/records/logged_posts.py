"""The characters' posts in a fight's log, and the file that is for its reader alone."""

from collections import defaultdict

from sqlalchemy import Row, Select, select

from bot.narrative import documents, emphasis
from bot.narrative.voice import Voice
from bot.store.models import Order, Round, Seat
from bot.table.base.posts import File, lines, paragraphs
from bot.table.fight.context import FightContext
from bot.table.messages import published_posts
from bot.table.records.attachments import attachments
from bot.table.squad import radio
from bot.table.whispers import history as whispers
from bot.table.whispers import sending
from rules.battle import Viewer
from rules.notes import Who
from rules.scenario.transcript import Turn


def _posts(context: FightContext) -> Select[int, str, str | None]:
    written = (
        select(Round.number, Seat.name, Order.post).select_from(Order).join(Round).join(Seat, Seat.id == Order.seat_id)
    )
    played = (Round.fight_id == context.fight.id, Round.phase == "resolved")
    return written.where(*played, Order.post.is_not(None), Order.body.is_not(None)).order_by(Round.number, Seat.id)


def published(context: FightContext, number: int) -> list[Row[int, str, str | None]]:
    """A round's posts that were not kept private. Those of hidden fighters are among them."""
    return list(context.tx.session.execute(_posts(context).where(Round.number == number, ~Order.post_private)))


def seen(context: FightContext, turn: Turn, viewer: Viewer) -> list[tuple[str, str]]:
    """A round's posts that the viewer may read, each with the name that its fighter had then."""
    visible = {fighter.name for fighter in turn.outcome.battle.seen_by(viewer)}
    posts = ((context.seat(row.name).name_in(turn.number), row.post) for row in published(context, turn.number))
    return [(name, post) for name, post in posts if name in visible]


def private_file(context: FightContext, user_id: int, viewer: Viewer, voice: Voice) -> tuple[File, ...]:
    """The reader's own private posts, radio and whispers. A log is made to be published, and this is not."""
    by_round: dict[int, list[str]] = defaultdict(list)
    for message in radio.heard(context, viewer):
        heading = voice("log-radio" if message.heard_by else "log-note", who=Who(message.speaker))
        by_round[message.round_number].append(lines(heading, *emphasis.quoted(message.text)))
    for whisper in whispers.private(context.tx.session, context.fight, user_id, gm=viewer.gm):
        by_round[whisper.round_number or 0].append(sending.shown(whisper, voice))
    author = Order.player_id.is_(None) if viewer.gm else Order.player_id == user_id
    for row in context.tx.session.execute(_posts(context).where(author, Order.post_private)):
        by_round[row.number].append(published_posts.whole(row.name, row.post, voice))
    if not by_round:
        return ()
    rounds = (paragraphs(voice("log-private-round", round=number), *by_round[number]) for number in sorted(by_round))
    text = paragraphs(voice("log-private-title", title=context.title), *rounds)
    return attachments(f"private {context.title}", "md", documents.markdown(text))
