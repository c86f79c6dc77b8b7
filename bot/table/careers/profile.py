"""What an owner sets on a character, and what a GM confers."""

from dataclasses import replace

from bot.narrative.voice import Voice
from bot.pictures.portraits import MAX_SIDE, shrunk, thumbnail
from bot.store.models import Character, Portrait
from bot.table.base import access, audit
from bot.table.base.caller import language_of
from bot.table.base.posts import File, Post, lines
from bot.table.base.transaction import Call
from bot.table.campaign import career_fields, characters, notices, renaming
from bot.table.fight.context import FightContext
from bot.table.gm import overrides, target_fighter
from rules.games import GAMES
from rules.names import fold
from rules.notes import Note, Refusal, Who, note

# Typed in place of a text, it removes the text. A phone may turn a hyphen into a dash.
_NOTHING = ("-", "–", "—")


def edit(call: Call, name: str | None, short_name: str | None, notes: str | None) -> Post:
    if short_name is None and notes is None:
        raise Refusal("profile-nothing-given")
    character = characters.owned(call, access.here(call), name, "profile")
    if short_name is not None:
        character.short_name = None if short_name.strip() in _NOTHING else _free(call, character, short_name)
        _tell_fight(call, character)
    if notes is not None:
        character.notes = None if notes.strip() in _NOTHING else career_fields.notes(notes) or None
    voice = call.voice
    return Post(lines(voice("profile-saved", name=character.name), career_fields.in_words(character, voice)))


def _free(call: Call, character: Character, typed: str) -> str:
    short_name = career_fields.short_name(typed)
    for other in characters.roster(call, character.campaign):
        if other is not character and fold(short_name) in (fold(other.name), fold(other.short_name or "")):
            raise Refusal("short-name-taken", short=short_name, name=other.name)
    return short_name


def _tell_fight(call: Call, character: Character) -> None:
    """No rule reads a rank or a short name, so no order needs checking again."""
    if seat := characters.seat_of(call, character):
        context = FightContext(call, seat.fight)
        fighter = replace(context.battle[seat.name], rank=character.rank, short_name=character.short_name)
        context.store(context.battle.changed(fighter))


def portrait(call: Call, file: File | None, name: str | None, remove: bool | None) -> Post:
    if bool(file) == bool(remove):
        raise Refusal("portrait-file-or-remove")
    character = characters.owned(call, access.here(call), name, "portrait")
    if file is None:
        if character.portrait:
            notices.watch(call, character, [note("portrait-removed", name=character.name)])
        character.portrait = None
        return Post(call.voice("portrait-removed", name=character.name))
    image = call.in_thread(shrunk, file.data)
    character.portrait = character.portrait or Portrait()
    character.portrait.image = image
    notices.watch(call, character, [note("notice-portrait", name=character.name)])
    return Post(call.voice("portrait-saved", name=character.name, side=MAX_SIDE), files=portrait_file(call, character))


def portrait_file(call: Call, character: Character) -> tuple[File, ...]:
    if character.portrait is None:
        return ()
    return (
        File(
            "portrait.webp", thumbnail(character.portrait.image), call.voice.label("portrait-alt", name=character.name)
        ),
    )


def rename(call: Call, new_name: str, name: str | None) -> Post:
    """In a fight only a GM may: a name that is refused as taken would tell a player of a hidden fighter."""
    campaign = access.here(call)
    if access.is_gm(call, campaign):
        target = target_fighter.subject(call, name or characters.named(call, campaign, None).name)
        return overrides.rename(call, target, new_name)
    character = characters.owned(call, campaign, name)
    if characters.seat_of(call, character):
        raise Refusal("rename-in-fight", name=character.name)
    return renaming.rename_character(call, character, new_name)


def renamable(call: Call, typed: str) -> list[tuple[str, str]]:
    return (target_fighter.names if access.is_gm(call, access.here(call)) else characters.own_names)(call, typed)


def promote(call: Call, name: str, rank: str) -> Post:
    character = characters.named(call, access.campaign_as_gm(call), name)
    given = None if rank.strip() in _NOTHING else career_fields.rank(rank)
    if given == character.rank:
        return Post(call.voice("nothing-changed"))
    notices.watch(call, character)
    character.rank = given
    _tell_fight(call, character)
    who = Who(character.name)
    told = note(career_fields.PROMOTION, who=who, rank=given) if given else note("audit-rank-removed", who=who)
    return _confer(call, character, told, announced=bool(given))


def award(call: Call, name: str, award: str, remove: bool | None) -> Post:
    character = characters.named(call, access.campaign_as_gm(call), name)
    notices.watch(call, character)
    held, (given,) = list(character.awards or ()), career_fields.awards([award])
    if not remove:
        character.awards = career_fields.awards([*held, given])
        return _confer(call, character, note(career_fields.AWARD, who=Who(character.name), award=given), announced=True)
    taken = next((each for each in held if fold(each) == fold(given)), None)
    if taken is None:
        raise Refusal("no-such-award", name=character.name, award=given)
    held.remove(taken)
    character.awards = held or None
    told = note(career_fields.AWARD_REMOVED, who=Who(character.name), award=taken)
    return _confer(call, character, told, announced=False)


def _confer(call: Call, character: Character, told: Note, *, announced: bool) -> Post:
    campaign = character.campaign
    call.cast = [characters.as_fighter(character)]
    audit.record(call, campaign, told)
    if announced:
        voice = Voice(language_of(campaign.language), call.cast, GAMES[campaign.system])
        text = voice("career-announced", news=told, owner=character.owner_id)
        call.send(call.caller.channel_id, Post(text, pings=(character.owner_id,)))
    return Post(call.voice.say(told))
