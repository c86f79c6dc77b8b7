"""/campaign export: everything but what would tell an order or a die that has not been played.

The file is written from a snapshot as it is read, a few rounds at a time.
"""

import json
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from pydantic_core import to_json
from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload, undefer

from bot.store.models import Campaign, Character, Fight, Order, Override, RadioMessage, Round, SavedMission, Seat
from bot.table.base import access, audit
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from bot.table.records import character_files, formats
from bot.table.records.attachments import as_json
from bot.table.records.columns import dump
from bot.table.records.pending_fights import is_running
from bot.table.records.volumes import PACK_FROM, Volumes
from bot.table.squad import radio
from bot.table.whispers import history as whispers
from rules.battle import GM, Viewer
from rules.games import GAMES
from rules.notes import note
from rules.system import Game, Json

_SAFE_BEFORE_PLAY = ("number", "phase", "opened_at", "start", "end")
# Audit lines about one round, whose details are as secret as that round.
_OF_A_ROUND = ("audit-pin", "audit-judge")
_ROUNDS_AT_ONCE = 10
_LINES_AT_ONCE = 500


def export(call: Call) -> Post:
    return export_named(call, None)


def export_named(call: Call, campaign: str | None) -> Post:
    chosen = access.in_server(call, campaign)
    answer = call.on_snapshot(_exported, chosen.id)
    # The file shows what a fight hides, so a GM who plays in one has asked to see it, and its players can tell.
    playing = select(Fight).join(Seat).where(Fight.campaign_id == chosen.id, ~Fight.over, Seat.user_id == call.user_id)
    for fight in call.session.scalars(playing).unique().all():
        audit.record(call, fight, note("audit-campaign-exported"))
    return answer


def _exported(call: Call, campaign_id: int) -> Post:
    campaign = call.campaign = call.session.get_one(Campaign, campaign_id)
    volumes = Volumes(f"campaign {campaign.name}", "json")
    for piece in _readable(_pieces(formats.header("campaign") | _campaign(call, campaign))):
        volumes.write(piece)
    files = volumes.files()
    told = call.voice("campaign-exported", name=campaign.name)
    return Post(lines(told, call.voice("export-volumes", count=len(files)) if len(files) > 1 else ""), files=files)


def _pieces(value: Any) -> Iterator[str]:
    """A value as JSON. An iterator in it stands for a list, whose items are made one at a time."""
    if isinstance(value, Iterator):
        yield "["
        for number, item in enumerate(value):
            yield "," if number else ""
            yield from _pieces(item)
        yield "]"
    elif isinstance(value, dict) and any(isinstance(each, Iterator) for each in value.values()):
        for number, (key, item) in enumerate(value.items()):
            yield f'{"," if number else "{"}"{key}":'
            yield from _pieces(item)
        yield "}"
    else:
        yield to_json(value).decode()


def _readable(pieces: Iterator[str]) -> Iterator[str]:
    """A small file is laid out for a person to read."""
    start, length = [], 0
    for piece in pieces:
        start.append(piece)
        length += len(piece)
        if length > PACK_FROM:
            return chain(start, pieces, ["\n"])
    return iter([as_json(json.loads("".join(start)))])


def _campaign(call: Call, campaign: Campaign) -> Json:
    session = call.session
    cast = session.scalars(select(Character).filter_by(campaign_id=campaign.id).order_by(Character.id)).all()
    fight_ids = session.scalars(select(Fight.id).filter_by(campaign_id=campaign.id).order_by(Fight.id)).all()
    missions = select(SavedMission).filter_by(campaign_id=campaign.id).order_by(SavedMission.id)
    character_places = {each.id: place for place, each in enumerate(cast, 1)}
    fight_places = {fight_id: place for place, fight_id in enumerate(fight_ids, 1)}
    return (
        dump(campaign)
        | {
            "game_masters": [dump(each) for each in sorted(campaign.game_masters, key=lambda gm: gm.user_id)],
            "catalog": [dump(each) for each in campaign.entries],
            "missions": (dump(each) for each in session.scalars(missions).all()),
            "characters": (dump(each) | {"retired": each.key is None} | character_files.written(each) for each in cast),
            "fights": (_fight(call, session.get_one(Fight, each), character_places) for each in fight_ids),
            "audit": _audit(session, campaign, fight_places),
        }
        | _whispers(call, campaign, fight_places)
    )


def _whispers(call: Call, campaign: Campaign, fight_places: Mapping[int, int]) -> Json:
    rows = whispers.for_export(call.session, campaign, call.user_id)
    return {"whispers": (dump(row) | {"fight": fight_places.get(row.fight_id or 0)} for row in rows)} if rows else {}


def _fight(call: Call, fight: Fight, character_places: Mapping[int, int]) -> Json:
    running = is_running(fight)
    places = {seat.id: place for place, seat in enumerate(fight.seats, 1)}
    seats = [
        dump(seat)
        | {"character": character_places.get(seat.character_id or 0)}
        # Terms never travel, and without them a standing order is not the one that its author gave.
        | ({"standing_order": None} if running or seat.standing_terms else {})
        for seat in fight.seats
    ]
    rounds = (_round(each, places, running) for each in _rounds(call.session, fight))
    table = dump(fight) | {"over": not running, "seats": seats, "rounds": rounds}
    if messages := _radio(call, fight):
        table["radio"] = map(dump, messages)
    return table


def _radio(call: Call, fight: Fight) -> list[RadioMessage]:
    """A GM who has a fighter in the fight gets only what they said or heard, even after it has ended."""
    if call.session.scalar(select(RadioMessage.id).filter_by(fight_id=fight.id).limit(1)) is None:
        return []
    own = frozenset(seat.name for seat in fight.seats if seat.user_id == call.user_id)
    return radio.heard(FightContext(call, fight), Viewer(own) if own else GM)


def _rounds(session: Session, fight: Fight) -> Iterator[Round]:
    # The latest round goes last, which is how a file says which it is.
    order = (Round.id == fight.round_id, Round.id)
    ids = session.scalars(select(Round.id).filter_by(fight_id=fight.id).order_by(*order)).all()
    whole = select(Round).options(undefer("*"), selectinload(Round.orders))
    for start in range(0, len(ids), _ROUNDS_AT_ONCE):
        batch = ids[start : start + _ROUNDS_AT_ONCE]
        yield from sorted(session.scalars(whole.where(Round.id.in_(batch))), key=lambda each: batch.index(each.id))


def _round(played: Round, places: Mapping[int, int], running: bool) -> Json:
    columns = dump(played)
    if played.phase not in ("resolved", "undone") or played.end is None:
        return {name: columns[name] for name in _SAFE_BEFORE_PLAY}
    orders = [{"seat": places[seat_id]} | _order(order) for seat_id, order in sorted(played.orders.items())]
    return columns | {"orders": orders, "seating": _seating(played, places, running)}


def _order(order: Order) -> Json:
    columns = dump(order)
    if order.post is None or order.post_private:
        del columns["post"]
    return columns


def _seating(played: Round, places: Mapping[int, int], running: bool) -> list[Json]:
    return [
        {
            "seat": places[int(seat_id)],
            "standing_order": None if running or kept.get("standing_terms") else kept["standing_order"],
            "misses": kept["misses"],
        }
        for seat_id, kept in (played.seating or {}).items()
        if int(seat_id) in places
    ]


def _audit(session: Session, campaign: Campaign, fight_places: Mapping[int, int]) -> Iterator[Json]:
    game = GAMES[campaign.system]
    held = select(Override).filter_by(campaign_id=campaign.id).order_by(Override.id).limit(_LINES_AT_ONCE)
    last_id = 0
    while batch := session.scalars(held.where(Override.id > last_id)).all():
        last_id = batch[-1].id
        for line in batch:
            hidden: Json = {"changes": []} if line.fight_id and _tells_unplayed(session, game, line) else {}
            yield dump(line) | hidden | {"fight": fight_places.get(line.fight_id or 0)}


def _tells_unplayed(session: Session, game: Game, line: Override) -> bool:
    """Whether a line's before and after could show an order or a die that nobody has seen played."""
    rounds = select(Round.id).filter_by(fight_id=line.fight_id, number=line.round_number)
    if line.what["key"] in _OF_A_ROUND:
        return session.scalar(rounds.filter_by(phase="resolved")) is None
    if line.what["key"] != "audit-order":
        return False
    # An order that a GM wrote may have been replaced before the round was played.
    played = rounds.where(Round.phase.in_(("resolved", "undone")), Round.end.is_not(None))
    bodies = session.scalars(select(Order.body).where(Order.round_id.in_(played), Order.body.is_not(None)))
    seen = [game.words(game.orders.validate_python(body)) for body in bodies]
    return any(change.facts.get("after") not in seen for change in audit.NOTES.validate_python(line.changes))
