"""A campaign may have a GM approve each player's new character, and each sheet that a player imports over one."""

from functools import partial
from zlib import crc32

from pydantic_core import to_json
from sqlalchemy import select

from bot.narrative.voice import Language, Voice
from bot.store import reach
from bot.store.models import Campaign, Character, GameMaster
from bot.store.sheets import read_sheet
from bot.table.base import access, audit, disposal
from bot.table.base.actions import action
from bot.table.base.caller import language_of
from bot.table.base.campaign_options import options_of
from bot.table.base.posts import Box, Button, Dialog, Post, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import one_line
from bot.table.campaign import career_fields
from bot.table.delivery import private_mail
from rules.games import GAMES
from rules.notes import Lines, Note, Refusal, Who, note


def submit(call: Call, character: Character) -> None:
    """For a character that the caller has made or given another sheet. What a GM does needs no approval."""
    campaign = character.campaign
    character.approved = not options_of(campaign).approval or access.is_gm(call, campaign)
    character.refusal = None
    if not character.approved:
        call.before_commit(("approval", id(character)), partial(_ask, call, character), last=True)


def _ask(call: Call, character: Character) -> None:
    # The buttons need its id.
    call.session.flush()
    campaign = character.campaign
    reachable = private_mail.reachable_gms(call, campaign)
    for user_id in reachable:
        call.whisper(user_id, card(character, call.language_for(user_id, campaign)), campaign=campaign)
    if not reachable:
        call.send(campaign.channel_id, card(character, language_of(campaign.language)))


def standing(character: Character) -> Lines:
    """Why the character may not fight yet, if that is so."""
    if character.approved or not options_of(character.campaign).approval:
        return []
    if character.refusal:
        return [note("approval-refused", name=character.name, why=character.refusal)]
    return [note("approval-pending", name=character.name)]


def require(character: Character) -> None:
    for reason in standing(character):
        raise Refusal(reason.key, **reason.facts)


def awaiting(call: Call) -> list[Character]:
    """Those that the caller, as a GM, has yet to answer."""
    mastered = select(GameMaster.campaign_id).filter_by(user_id=call.user_id)
    unanswered = select(Character).filter_by(approved=False, refusal=None).where(Character.key.is_not(None))
    found = call.session.scalars(unanswered.where(Character.campaign_id.in_(mastered)).order_by(Character.id)).all()
    return [
        each
        for each in found
        if standing(each)
        and call.user_id in reach.game_masters(each.campaign)
        and not disposal.is_discarded(each.campaign)
    ]


def _checksum(character: Character) -> int:
    """So that a GM approves only the sheet that the card showed."""
    return crc32(to_json(read_sheet(character)))


def card(character: Character, language: Language, warning: Note | None = None) -> Post:
    campaign = character.campaign
    game, catalog = GAMES[campaign.system], access.catalog_of(campaign)
    fighter = game.stored_fighter(read_sheet(character) | {"side": "-"}, catalog)
    voice, shown = Voice(language, [fighter], game), (character.id, _checksum(character))
    text = lines(
        voice.say(warning) if warning else "",
        voice("approval-card", name=character.name, user=character.owner_id, campaign=campaign.name),
        career_fields.in_words(character, voice),
        voice.lines(game.explain(fighter, catalog)),
        voice.lines(standing(character)) if character.refusal else "",
    )
    approve = Button(voice.label("button-approve"), action("approve", *shown), "success")
    refuse = Button(voice.label("button-refuse"), action("refuse", *shown), "danger")
    # Approve stays, for a GM who thinks again or mends the sheet.
    return Post(text, (approve,) if character.refusal else (approve, refuse), in_place=warning is not None)


def _unapproved(call: Call, character_id: int) -> Character:
    character = call.session.get(Character, character_id)
    if character is None or character.key is None:
        raise Refusal("expired")
    call.campaign = access.require_gm(call, character.campaign)
    if not standing(character):
        raise Refusal("approval-given", name=character.name)
    return character


def tap_approve(call: Call, character_id: int, checksum: int) -> Post:
    character = _unapproved(call, character_id)
    if checksum != _checksum(character):
        return card(character, call.voice.language, note("approval-changed"))
    audit.record(call, character.campaign, note("audit-approved", who=Who(character.name)))
    _approve(call, character)
    return Post(call.voice("approval-given", name=character.name), in_place=True)


def tap_refuse(call: Call, character_id: int, checksum: int, why: str | None = None) -> Post:
    character, voice = _unapproved(call, character_id), call.voice
    if why is None:
        if checksum != _checksum(character):
            return card(character, voice.language, note("approval-changed"))
        box = Box(voice.label("box-refusal"), audit.MAX_WHY, required=True)
        return Post(dialog=Dialog(voice.label("dialog-refusal"), action("refuse", character_id, checksum), (box,)))
    character.refusal = one_line(why, audit.MAX_WHY)
    audit.record(call, character.campaign, note("audit-refused", who=Who(character.name)), why=character.refusal)
    _tell_owner(call, character, standing(character)[0])
    return card(character, voice.language, note("approval-answered"))


def free_all(call: Call, campaign: Campaign) -> None:
    """As the campaign stops asking for approval."""
    for character in call.session.scalars(select(Character).filter_by(campaign_id=campaign.id, approved=False)).all():
        _approve(call, character)


def _approve(call: Call, character: Character) -> None:
    character.approved, character.refusal = True, None
    if character.key is not None:
        _tell_owner(call, character, note("approval-given", name=character.name))


def _tell_owner(call: Call, character: Character, news: Note) -> None:
    owner, campaign = character.owner_id, character.campaign
    if owner != call.user_id and reach.takes_part(call.session, owner, campaign):
        voice = Voice(call.language_for(owner, campaign))
        call.whisper(owner, Post(lines(voice.say(news), voice("notice-campaign", campaign=campaign.name))))
