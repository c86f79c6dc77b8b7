"""/party refit: gear mended and supplies made good, for everybody who is not in a fight."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from zlib import crc32

from bot.narrative.voice import Voice
from bot.store.models import Campaign, Character, PendingChange
from bot.store.sheets import write_sheet
from bot.table.base import access, audit
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.base.user_text import one_line
from bot.table.campaign import characters, notices, pending_changes
from bot.table.gm import target_fighter
from rules.editing.overrides import sheet_differences
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.notes import Lines, Refusal, note
from rules.questions import Treatment

MAX_NAMES_TEXT = 1000
_KIND = "refit"


@dataclass(frozen=True)
class _Refit:
    character: Character
    fighter: Any
    changes: Lines


def _refit(call: Call, character: Character, wounds: bool) -> _Refit:
    target = target_fighter.of_character(call, character)
    game, name, catalog = target.game, target.name, target.catalog
    battle = game.resupply(target.battle, name, catalog)
    if wounds:
        # A game refuses to heal its dead, and one with no treatment to heal anybody.
        with suppress(Refusal):
            battle = game.treat(battle, Treatment(name, "heal", ""), Dice(call.new_seed())).battle
    return _Refit(character, battle[name], sheet_differences(game, target.battle, battle, catalog))


def _plan(call: Call, campaign: Campaign, pending: PendingChange) -> tuple[list[_Refit], tuple[str, ...]]:
    """Those who need a refit, and the names of those whom a fight keeps from one."""
    chosen = [each for each in characters.roster(call, campaign) if each.id in pending.body["characters"]]
    busy = [each for each in chosen if characters.seat_of(call, each)]
    refits = (_refit(call, each, pending.body["wounds"]) for each in chosen if each not in busy)
    return [each for each in refits if each.changes], tuple(each.name for each in busy)


def _checksum(refits: list[_Refit]) -> int:
    return crc32(repr([each.changes for each in refits]).encode())


def _told(call: Call, campaign: Campaign, refits: list[_Refit], busy: tuple[str, ...]) -> str:
    voice = Voice(call.voice.language, [each.fighter for each in refits], GAMES[campaign.system])
    return paragraphs(*(voice.lines(each.changes) for each in refits), voice("refit-busy", names=busy) if busy else "")


def _shown(call: Call, campaign: Campaign, pending: PendingChange, heading: str) -> Post:
    (refits, busy), voice = _plan(call, campaign, pending), call.voice
    hint = "" if pending.body["wounds"] else voice("refit-no-wounds")
    text = lines(voice(heading if refits else "refit-nothing"), _told(call, campaign, refits, busy), hint)
    button = Button(voice.label("button-refit"), action("refit", pending.id, _checksum(refits)), "success")
    return Post(text, (button,) if refits else (), in_place=heading == "refit-changed")


def preview(call: Call, names: str | None, wounds: bool | None) -> Post:
    campaign = access.campaign_as_gm(call)
    everybody = characters.roster(call, campaign)
    if names:
        # A name may have a comma in it.
        whole = [each for each in everybody if each.name == names.strip()]
        listed = filter(None, map(str.strip, one_line(names, MAX_NAMES_TEXT).split(",")))
        everybody = whole or [characters.named(call, campaign, name) for name in listed]
    body = {"characters": [each.id for each in everybody], "wounds": bool(wounds)}
    pending = pending_changes.keep(call, _KIND, campaign, body)
    return _shown(call, campaign, pending, "refit-preview")


def tap_refit(call: Call, pending_id: int, checksum: int) -> Post:
    campaign = access.campaign_as_gm(call)
    pending = call.session.get(PendingChange, pending_id)
    if pending is None or (pending.kind, pending.campaign_id) != (_KIND, campaign.id):
        raise Refusal("expired")
    refits, busy = _plan(call, campaign, pending)
    if checksum != _checksum(refits):
        return _shown(call, campaign, pending, "refit-changed")
    call.session.delete(pending)
    game = GAMES[campaign.system]
    for each in refits:
        notices.watch(call, each.character)
        write_sheet(each.character, game.sheet(each.fighter), game.sheet_tables)
    audit.record(call, campaign, note("audit-refit"), [change for each in refits for change in each.changes])
    return Post(lines(call.voice("refit-done"), _told(call, campaign, refits, busy)), in_place=True)
