"""/campaign export: everything but what would tell an order or a die that has not been played."""

from collections.abc import Mapping

from sqlalchemy import select
from sqlalchemy.orm import selectinload, undefer

from bot.store.models import Campaign, Character, Fight, Override, Round
from bot.table import audit, campaigns
from bot.table.posts import Post
from bot.table.records import character_files, formats
from bot.table.records.attachments import as_json, attachment
from bot.table.records.columns import dump
from bot.table.records.parking import is_running
from bot.table.table import Call
from rules.games import GAMES
from rules.notes import note
from rules.system import Game, Json

_SAFE_BEFORE_PLAY = ("number", "phase", "opened_at", "start", "end")
# Audit lines about one round, whose details are as secret as that round.
_OF_A_ROUND = ("audit-pin", "audit-judge")


def export(call: Call) -> Post:
    campaign = campaigns.mastered(call)
    fights = list(call.session.scalars(select(Fight).filter_by(campaign_id=campaign.id).order_by(Fight.id)))
    table = formats.header("campaign") | _campaign(call, campaign, fights)
    file = attachment(f"campaign {campaign.name}", "json", as_json(table))
    # The file shows what a fight hides, so a GM who plays in one has asked to see it, and its players can tell.
    playing = [each for each in fights if not each.over and any(seat.user_id == call.user_id for seat in each.seats)]
    for fight in playing:
        audit.record(call, fight, note("audit-campaign-exported"))
    return Post(call.voice("campaign-exported", name=campaign.name), files=(file,))


def _campaign(call: Call, campaign: Campaign, fights: list[Fight]) -> Json:
    cast = call.session.scalars(select(Character).filter_by(campaign_id=campaign.id).order_by(Character.id)).all()
    character_places = {each.id: place for place, each in enumerate(cast, 1)}
    fight_places = {each.id: place for place, each in enumerate(fights, 1)}
    written = {each.id: _fight(call, each, character_places) for each in fights}
    lines = call.session.scalars(select(Override).filter_by(campaign_id=campaign.id).order_by(Override.id))
    return dump(campaign) | {
        "game_masters": [dump(each) for each in sorted(campaign.game_masters, key=lambda gm: gm.user_id)],
        "catalog": [dump(each) for each in campaign.entries],
        "characters": [dump(each) | {"retired": each.key is None} | character_files.written(each) for each in cast],
        "fights": list(written.values()),
        "audit": [
            _audit_line(GAMES[campaign.system], each, written.get(each.fight_id or 0))
            | {"fight": fight_places.get(each.fight_id or 0)}
            for each in lines
        ],
    }


def _fight(call: Call, fight: Fight, character_places: Mapping[int, int]) -> Json:
    running = is_running(fight)
    rounds = select(Round).filter_by(fight_id=fight.id).options(undefer("*"), selectinload(Round.orders))
    places = {seat.id: place for place, seat in enumerate(fight.seats, 1)}
    # The latest round goes last, which is how a file says which it is.
    ordered = sorted(call.session.scalars(rounds), key=lambda each: (each.id == fight.round_id, each.id))
    seats = [
        dump(seat)
        | {"character": character_places.get(seat.character_id or 0)}
        | ({"standing_order": None} if running else {})
        for seat in fight.seats
    ]
    return dump(fight) | {
        "over": not running,
        "seats": seats,
        "rounds": [_round(each, places, running) for each in ordered],
    }


def _round(played: Round, places: Mapping[int, int], running: bool) -> Json:
    columns = dump(played)
    if played.phase not in ("resolved", "undone") or played.end is None:
        return {name: columns[name] for name in _SAFE_BEFORE_PLAY}
    orders = [{"seat": places[seat_id]} | dump(order) for seat_id, order in sorted(played.orders.items())]
    return columns | {"orders": orders, "seating": _seating(played, places, running)}


def _seating(played: Round, places: Mapping[int, int], running: bool) -> list[Json]:
    return [
        {"seat": places[int(seat_id)]} | kept | ({"standing_order": None} if running else {})
        for seat_id, kept in (played.seating or {}).items()
        if int(seat_id) in places
    ]


def _audit_line(game: Game, line: Override, fight: Json | None) -> Json:
    return dump(line) | ({"changes": []} if fight and _tells_unplayed(game, line, fight) else {})


def _tells_unplayed(game: Game, line: Override, fight: Json) -> bool:
    """Whether a line's before and after could show an order or a die that nobody has seen played."""
    played = [each for each in fight["rounds"] if "orders" in each and each["number"] == line.round_number]
    if line.what["key"] != "audit-order":
        return line.what["key"] in _OF_A_ROUND and all(each["phase"] != "resolved" for each in played)
    # An order that a GM wrote may have been replaced before the round was played.
    bodies = [order["body"] for each in played for order in each["orders"] if order["body"] is not None]
    seen = [game.words(game.orders.validate_python(body)) for body in bodies]
    return any(change.facts.get("after") not in seen for change in audit.NOTES.validate_python(line.changes))
