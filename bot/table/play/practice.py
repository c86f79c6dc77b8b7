"""/practice: a private duel against the computer, in DMs. It has no campaign and no character."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, select

from bot.narrative.voice import Language, Voice
from bot.store.models import Fight, Round, Seat
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.base.transaction import Call, Tx
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.rounds import lifecycle
from rules.games import GAMES
from rules.notes import Refusal, note
from rules.practice.levels import Level, level_named, sheets_at
from rules.system import Game, Json, require_part

DEFAULT_SYSTEM = "aerial"
IDLE_LIMIT = timedelta(days=1)


@dataclass(frozen=True)
class Duellist:
    # With a name and a side.
    sheet: Json
    # Who gives the orders: a user, or the computer at a level.
    user_id: int | None = None
    level: Level | None = None


def begin(call: Call, system: str | None, temperament: str | None) -> Post:
    game, voice, level = GAMES[system or DEFAULT_SYSTEM], call.voice, level_named(temperament)
    require_part(game, "opponent")
    forget(call)
    call.player.dms_closed = False
    own, theirs = (
        sheet | {"name": voice.label(f"practice-{role}"), "side": voice.label(f"demo-{role}-side")}
        for role, sheet in zip(("player", "computer"), sheets_at(game, level), strict=True)
    )
    duellists = Duellist(own, user_id=call.user_id), Duellist(theirs, level=level)
    start_duel(call, game, duellists, call.user_id, voice.label("practice-title"), voice.language)
    begun = call.voice(
        "practice-begun", here=int(call.caller.guild_id is None), temperament=note(f"temperament-{level}")
    )
    return Post(lines(begun, call.voice("practice-sparring") if level == "sparring" else ""))


def start_duel(
    tx: Tx,
    game: Game,
    duellists: tuple[Duellist, Duellist],
    channel_id: int,
    title: str,
    language: Language,
    terms: Json | None = None,
) -> FightContext:
    """Open the first round of a fight between two sheets, with no campaign and no character.

    `terms` take the place of the game's defaults: see `Fight.setting`.
    """
    fight = Fight(
        channel_id=channel_id,
        title=title,
        opened_at=tx.now,
        # Nobody is there to answer a question for the GM, so none is waited for.
        practice={"system": game.key, "language": language, "customs": {"patience": 0}} | (terms or {}),
    )
    catalog = access.catalog_of(fight.setting)
    battle = access.empty_battle(fight.setting)
    for duellist in duellists:
        fighter = game.stored_fighter(duellist.sheet, catalog)
        battle = battle.joined_by(fighter)
        fight.seats.append(Seat(name=fighter.name, user_id=duellist.user_id, temperament=duellist.level))
    tx.session.add(fight)
    tx.session.flush()
    tx.table.chores_changed = True
    fight.round = Round(fight_id=fight.id, number=0, phase="void", seed="", opened_at=tx.now, start=game.dump(battle))
    context = FightContext(tx, fight)
    lifecycle.open_round(context, 1, battle)
    return context


def tap_rematch(call: Call, fight_id: int, level: str) -> Post:
    """A later duel deletes this one, so an old button cannot end a duel that is being played."""
    fight = call.session.get(Fight, fight_id)
    if fight is None:
        raise Refusal("practice-rematch-stale")
    if fight.practice is None or fight.channel_id != call.user_id:
        raise Refusal("not-yours")
    return begin(call, fight.setting.system, level)


def forget(call: Call) -> None:
    """Only the latest duel is kept, for its buttons."""
    against_computer = Fight.id.in_(select(Seat.fight_id).where(Seat.temperament.is_not(None)))
    call.session.execute(delete(Fight).filter_by(channel_id=call.user_id, campaign_id=None).where(against_computer))


def challenges_of(tx: Tx, user_id: int) -> list[Fight]:
    """The user's duels against other members."""
    duels = select(Fight).join(Seat).where(Seat.user_id == user_id, Fight.campaign_id.is_(None))
    return [fight for fight in tx.session.scalars(duels) if fight.challenge]


def forget_challenges(tx: Tx, user_id: int) -> None:
    """One that is still being fought ends, and the rival is told."""
    for fight in challenges_of(tx, user_id):
        _drop_challenge(tx, fight, None if fight.over else "duel-abandoned")


def _drop_challenge(tx: Tx, fight: Fight, why: str | None) -> None:
    for user_id in fight.addresses if why else ():
        tx.whisper(user_id, Post(Voice(tx.language_for(user_id, fight.setting))(why or "")))
    tx.session.execute(delete(Fight).filter_by(id=fight.id))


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
    if fight.challenge:
        _drop_challenge(tx, fight, "duel-idle")
        return tx.now
    user_id, setting = fight.channel_id, fight.setting
    temperament = next(seat.temperament for seat in fight.seats if seat.temperament)
    tx.session.execute(delete(Fight).filter_by(id=fight.id))
    voice = Voice(tx.language_for(user_id, setting))
    again = Button(voice.label("button-practice-again"), action("practice", setting.system, temperament), "primary")
    tx.whisper(user_id, Post(voice("practice-idle"), (again,)))
    return tx.now
