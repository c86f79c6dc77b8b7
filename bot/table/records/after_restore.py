"""Making a restored database safe to play on. Discord remembers all that happened after the copy was made."""

from collections.abc import Mapping

from sqlalchemy import delete, func, select, text

from bot.store.models import Base, BotState, Fight, OutboxMessage
from bot.table.base import bot_state
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post
from bot.table.base.transaction import Tx
from bot.table.fight import lookup, timers
from bot.table.messages import boards, prompts

# More rows than a table is likely to have gained since the copy.
ID_GAP = 1_000_000


def cut_off(tx: Tx, ids_given: Mapping[str, int]) -> tuple[list[int], int]:
    """Stop the past from repeating. Gives the fights that it paused, and the number of messages that it dropped."""
    _skip_ids(tx, ids_given)
    # What was waiting has been sent since, unless Discord was refusing it.
    sent = OutboxMessage.address.not_in(select(OutboxMessage.address).where(OutboxMessage.held))
    dropped = tx.session.scalar(select(func.count()).select_from(OutboxMessage).where(sent)) or 0
    tx.session.execute(delete(OutboxMessage).where(sent))
    # Discord may hold the commands of a later version.
    tx.session.execute(delete(BotState).where(BotState.key == "commands"))
    bot_state.remember(tx, "restored", tx.now.isoformat())
    paused = []
    for fight in tx.session.scalars(
        select(Fight).where(~Fight.over, Fight.campaign_id.is_not(None)).order_by(Fight.id)
    ).all():
        played = fight.round
        if played.phase == "open":
            # The seed may have been published, and DMs written since were meant for later rounds.
            played.seed, played.opened_at = tx.new_seed(), tx.now
        # A locked round keeps its seed: its orders cannot change, so it comes out as it did before.
        if played.phase in ("open", "locked"):
            fight.paused, played.paused_at, played.wake_at, played.board_id = True, tx.now, None, None
            paused.append(fight.id)
    return paused, dropped


def tell(tx: Tx, fight_id: int) -> None:
    """Wind the round's timers afresh, and tell the table where the fight stands."""
    context = lookup.of_fight(tx, fight_id)
    played, voice = context.round, context.voice
    if context.is_open:
        timers.stop(context)
        timers.start(context)
    elif played.closes_at:
        timers.close_in(context, context.options.patience)
    resume = Button(voice.label("button-resume"), action("resume", played.id), "primary")
    tx.announce(context.fight, Post(voice("rewound", round=played.number, phase=played.phase), (resume,)))
    boards.redraw(tx, context.fight)
    if context.is_open:
        prompts.send_all(context)


def _skip_ids(tx: Tx, ids_given: Mapping[str, int]) -> None:
    """Buttons posted since the copy carry ids that it has yet to give out, and must not come to mean other rows."""
    run = tx.session.execute
    for table in Base.metadata.tables.values():
        if not table.kwargs.get("sqlite_autoincrement"):
            continue
        values = {"name": table.name, "gap": ID_GAP, "given": ids_given.get(table.name, 0)}
        if tx.session.get_bind().dialect.name == "postgresql":
            sequence = "pg_get_serial_sequence(:name, 'id')"
            run(text(f"SELECT setval({sequence}, nextval({sequence}) + :gap)"), values)
            continue
        run(text("INSERT INTO sqlite_sequence SELECT :name, 0 EXCEPT SELECT name, 0 FROM sqlite_sequence"), values)
        run(text("UPDATE sqlite_sequence SET seq = max(seq + :gap, :given) WHERE name = :name"), values)
