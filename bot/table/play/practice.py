"""/practice: a private duel against the computer, in DMs. It has no campaign and no character."""

from datetime import datetime, timedelta

from sqlalchemy import delete, select

from bot.narrative.voice import Voice
from bot.store.models import Fight, Round, Seat
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post
from bot.table.base.transaction import Call, Tx
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.rounds import lifecycle
from rules.games import GAMES
from rules.notes import Refusal, note
from rules.system import require_part

DEFAULT_SYSTEM = "aerial"
IDLE_LIMIT = timedelta(days=1)


def begin(call: Call, system: str | None, temperament: str | None) -> Post:
    game, voice = GAMES[system or DEFAULT_SYSTEM], call.voice
    require_part(game, "opponent")
    forget(call)
    call.table.chores_changed = True
    call.player.dms_closed = False
    battle = game.start({})
    roles = ("player", "computer")
    names = [voice.label(f"practice-{role}") for role in roles]
    for role, name, template in zip(roles, names, game.demo_templates, strict=True):
        sheet = game.new_sheet(template, game.catalog) | {"name": name, "side": voice.label(f"demo-{role}-side")}
        battle = battle.joined_by(game.fighter(sheet, game.catalog))
    chosen = temperament or "ace"
    fight = Fight(
        channel_id=call.user_id,
        title=voice.label("practice-title"),
        opened_at=call.now,
        # Nobody is there to answer a question for the GM, so none is waited for.
        practice={"system": game.key, "language": voice.language, "customs": {"patience": 0}},
        seats=[Seat(name=names[0], user_id=call.user_id), Seat(name=names[1], temperament=chosen)],
    )
    call.session.add(fight)
    call.session.flush()
    fight.round = Round(fight_id=fight.id, number=0, phase="void", seed="", opened_at=call.now, start=game.dump(battle))
    lifecycle.open_round(FightContext(call, fight), 1, battle)
    return Post(
        call.voice("practice-begun", here=int(call.caller.guild_id is None), temperament=note(f"temperament-{chosen}"))
    )


def forget(call: Call) -> None:
    """Only the latest duel is kept, for its buttons."""
    call.session.execute(delete(Fight).where(Fight.channel_id == call.user_id, Fight.campaign_id.is_(None)))


def tap_end(call: Call, fight_id: int) -> Post:
    fight = lookup.of_fight(call, fight_id).fight
    if fight.practice is None or fight.channel_id != call.user_id:
        raise Refusal("not-yours")
    forget(call)
    return Post(call.voice("practice-ended"))


def end_idle(tx: Tx) -> datetime | None:
    """A chore: end the duel that has stood still longest, if it is due."""
    running = select(Fight, Round.opened_at).join(Fight.round).where(Fight.campaign_id.is_(None), ~Fight.over)
    oldest = tx.session.execute(running.order_by(Round.opened_at).limit(1)).first()
    if oldest is None:
        return None
    fight, opened_at = oldest
    if opened_at + IDLE_LIMIT > tx.now:
        return opened_at + IDLE_LIMIT
    user_id, setting = fight.channel_id, fight.setting
    temperament = next(seat.temperament for seat in fight.seats if seat.temperament)
    tx.session.execute(delete(Fight).filter_by(id=fight.id))
    voice = Voice(tx.language_for(user_id, setting))
    again = Button(voice.label("button-practice-again"), action("practice", setting.system, temperament), "primary")
    tx.whisper(user_id, Post(voice("practice-idle"), (again,)))
    return tx.now
