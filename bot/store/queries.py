"""Reads on the path of every DM. The statements are built once, and are as few for a large fight as for a duel."""

from collections.abc import Sequence

from sqlalchemy import bindparam, exists, insert, select, union
from sqlalchemy.orm import Session, make_transient_to_detached
from sqlalchemy.orm.attributes import set_committed_value

from bot.store.models import Campaign, Draft, Fight, GameMaster, Order, Player, Round, Seat, SeenDm

_NO_DRAFTS = "seats with no drafts"
_PLAYER = "the player, whom the session would otherwise forget"
_LETTER = select(SeenDm.message_id).where(SeenDm.message_id == bindparam("message"))
_PLAYERS = select(Player).where(Player.user_id.in_(bindparam("users", expanding=True)))
_INSERTS = {model: (insert(model), model.__table__.columns.keys()) for model in (SeenDm, Order)}
_SEATED = select(Seat.fight_id).where(Seat.user_id == bindparam("user"))
_MASTERED = (
    select(Fight.id)
    .join(GameMaster, GameMaster.campaign_id == Fight.campaign_id)
    .where(GameMaster.user_id == bindparam("user"))
)
_RUNNING = (
    select(Fight, Campaign, Round, Player)
    .select_from(Fight)
    .outerjoin(Fight.campaign)
    .join(Fight.round)
    .outerjoin(Player, Player.user_id == bindparam("user"))
    .where(Fight.id.in_(union(_SEATED, _MASTERED)), ~Fight.over)
    .order_by(Fight.id)
)
_SEATS = (
    select(Seat, Order, exists().where(Draft.round_id == bindparam("played"), Draft.seat_id == Seat.id))
    .outerjoin(Order, (Order.seat_id == Seat.id) & (Order.round_id == bindparam("played")))
    .where(Seat.fight_id == bindparam("fight"))
    .order_by(Seat.id)
)
# A draft is flushed as it is added, so this need not write a round that is about to change again.
_DRAFTS = (
    select(Draft).where(Draft.round_id == bindparam("played"), Draft.kind != "later").execution_options(autoflush=False)
)


def seen_dm(session: Session, message_id: int) -> SeenDm | None:
    """The record of a DM, if it has been read before. Nearly none has, and that is found without the ORM."""
    read = session.connection().scalar(_LETTER, {"message": message_id})
    return None if read is None else session.get(SeenDm, message_id)


def insert_row(session: Session, row: SeenDm | Order) -> None:
    """Insert a row whose every column is set. A flush would cost the order twice what the insert does."""
    statement, columns = _INSERTS[type(row)]
    session.connection().execute(statement, {name: getattr(row, name) for name in columns})


def add_order(session: Session, played: Round, order: Order) -> None:
    insert_row(session, order)
    make_transient_to_detached(order)
    session.add(order)
    set_committed_value(played, "orders", [*played.orders.values(), order])


def players(session: Session, user_ids: Sequence[int]) -> Sequence[Player]:
    return session.scalars(_PLAYERS, {"users": user_ids}).all()


def running_fights(session: Session, user_id: int) -> Sequence[Fight]:
    """The unfinished fights that a user plays in or runs, each with its campaign, round, seats and orders."""
    fights = []
    for fight, campaign, played, player in session.execute(_RUNNING, {"user": user_id}).all():
        fights.append(fight)
        session.info[_PLAYER] = player
        set_committed_value(fight, "campaign", campaign)
        set_committed_value(fight, "round", played)
        rows = session.execute(_SEATS, {"fight": fight.id, "played": fight.round_id}).all()
        set_committed_value(fight, "seats", [seat for seat, _, _ in rows])
        set_committed_value(played, "orders", [order for _, order, _ in rows if order])
        session.info.setdefault(_NO_DRAFTS, set()).update(seat.id for seat, _, drafted in rows if not drafted)
    return fights


def drafts_of(session: Session, round_id: int, seat_id: int) -> Sequence[Draft]:
    """Most seats have none, which `running_fights` has seen already."""
    if seat_id in session.info.get(_NO_DRAFTS, ()):
        return ()
    return session.scalars(select(Draft).filter_by(round_id=round_id, seat_id=seat_id)).all()


def drafts_in(session: Session, round_id: int) -> Sequence[Draft]:
    """Those about this round. One about a later round is not among them."""
    return session.scalars(_DRAFTS, {"played": round_id}).all()


def add_draft(session: Session, draft: Draft) -> None:
    session.info.get(_NO_DRAFTS, set()).discard(draft.seat_id)
    session.add(draft)
    session.flush()
