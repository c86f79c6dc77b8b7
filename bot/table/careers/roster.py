"""/character list: who is fit, hurt or dead, as far as the reader may know."""

from typing import Any

from bot.store.models import Character
from bot.table.base import access
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.campaign import characters
from rules.battle import GM, Battle, Viewer
from rules.games import GAMES
from rules.notes import Note, Refusal, note
from rules.posts.conditions import HARM, WOUNDS
from rules.system import Game

# Reading more sheets than this would hold up other people's orders.
_READ_AT_ONCE = 12


def listing(call: Call) -> Post:
    is_long = len(characters.roster(call, access.here(call))) > _READ_AT_ONCE
    return call.on_snapshot(_listing) if is_long else _listing(call)


def _listing(call: Call) -> Post:
    campaign = access.here(call)
    game, everybody = GAMES[campaign.system], characters.roster(call, campaign)
    empty = access.empty_battle(campaign)
    rows = [_line(call, game, empty, each) for each in everybody]
    return Post(lines(call.voice("roster", name=campaign.name, count=len(rows)), *rows))


def _line(call: Call, game: Game, empty: Battle[Any], character: Character) -> str:
    if outside := characters.seen_from_outside(call, character):
        context, seat = outside
        battle, name, viewer = context.battle, seat.name, context.viewer(call)
    else:
        battle, name, viewer = empty.joined_by(characters.as_fighter(character)), character.name, GM
    call.cast = [battle[name]]
    condition, marks = _condition(game, battle, name, viewer)
    entry = call.voice(
        "roster-entry",
        condition=condition,
        title=character.name,
        state=marks or note(f"roster-{condition}", who=battle[name].who),
        owner=character.owner_id,
    )
    return lines(entry, call.voice("detail", text=character.rank) if character.rank else "")


def _condition(game: Game, battle: Battle[Any], name: str, viewer: Viewer) -> tuple[str, tuple[Note, ...]]:
    """With the game's own words for what any onlooker can see."""
    fighter = battle[name]
    if fighter not in battle.seen_by(viewer):
        return "unseen", ()
    if fighter.status == "dead":
        return "dead", ()
    if fighter.fate in ("left", "escaped"):
        return "away", ()
    marks = game.figure(battle, name).marks
    try:
        game.check_fit(fighter)
    except Refusal:
        return "unfit", marks
    if fighter.fate != "fighting":
        return "unfit", marks
    harm = [each.value for each in game.measures(battle, name, viewer) if each.key in (WOUNDS, HARM)]
    if marks or any(harm):
        return "hurt", marks
    return ("fighting" if viewer.numbers_of(fighter) == "none" else "fit"), ()
