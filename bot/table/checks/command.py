"""Rolling a check, and deciding who sees it."""

from bot.narrative.voice import Voice
from bot.store import reach
from bot.table.base.caller import language_of
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import MAX_TITLE, one_line
from bot.table.checks.entrants import Company, Entrant
from bot.table.checks.telling import Attempt, Check, stat_name
from bot.table.delivery import private_mail
from rules.checks.reading import MAX_LINE, Party, Request, Secrecy, read, split_stat
from rules.checks.rolling import rolled
from rules.dice.throws import Die, seeded
from rules.notes import Refusal


def check(call: Call, text: str, secret: bool | None) -> Post:
    company, request = Company(call), read(one_line(text, MAX_LINE))
    made = _rolled(call, company, request)
    secrecy = request.secrecy or ("secret" if secret else None)
    hidden = any(each.entrant.hidden for each in made.attempts)
    if secrecy or hidden:
        told = _in_secret(call, company, made, secrecy or "secret")
        return Post(lines(told, "" if secrecy else call.voice("check-kept-secret")))
    if any(each.entrant.veiled for each in made.attempts):
        _tell_gms(call, company, made, "check-in-full", reach.game_masters(company.campaign))
    return Post(made.told(language_of(company.campaign.language)), public=True)


def _rolled(call: Call, company: Company, request: Request) -> Check:
    stats, die = company.game.check_stats, seeded(call.new_seed())
    stat, name = split_stat(request.roller.words, stats)
    if stat is None:
        raise Refusal("check-which-stat", text=name[:MAX_TITLE], stats=tuple(map(stat_name, stats)))
    own = _attempt(call, company, _roller(call, company, name), stat, request.roller, die)
    if not isinstance(request.against, Party):
        return Check(company.game, call.user_id, own, request.against, request.comment)
    # The whole is tried as a name first, since somebody may be called Lady Luck.
    their_stat, foe = None, company.find(request.against.words, opposing=True)
    if foe is None:
        their_stat, name = split_stat(request.against.words, stats)
        if not name:
            raise Refusal("check-against-what")
        foe = company.named(name, opposing=True)
    if foe.fighter.name == own.entrant.fighter.name and not foe.from_catalog:
        raise Refusal("check-against-oneself")
    theirs = _attempt(call, company, foe, their_stat or stat, request.against, die)
    return Check(company.game, call.user_id, own, theirs, request.comment)


def _roller(call: Call, company: Company, name: str) -> Entrant:
    if not name and len(own := company.own_names()) != 1:
        raise Refusal("check-for-whom", names=tuple(own), gm=int(company.gm))
    roller = company.named(name or own[0])
    if roller.player_id != call.user_id and not company.gm:
        raise Refusal("check-not-yours")
    return roller


def _attempt(call: Call, company: Company, entrant: Entrant, stat: str, party: Party, die: Die) -> Attempt:
    fighter = entrant.fighter
    # What has become of a hidden fighter is as secret as where they are.
    known = not fighter.hidden or entrant.is_open_to(call.user_id, gm=company.gm)
    if known and (fighter.status == "dead" or fighter.fate == "unconscious"):
        raise Refusal("check-unable", name=fighter.name)
    dice = company.game.check_dice(entrant.battle, fighter.name, stat)
    return Attempt(entrant, stat, rolled(dice, party.modifier, die))


def _in_secret(call: Call, company: Company, made: Check, secrecy: Secrecy) -> str:
    """Send the check to its other readers, and give what the caller is told."""
    voice, campaign = call.voice, company.campaign
    others = [each for each in reach.game_masters(campaign) if each != call.user_id]
    reached = _tell_gms(call, company, made, "check-secret-for-gm", others)
    if secrecy == "blind" and not company.gm:
        if not reached:
            raise Refusal("check-blind-no-gm")
        return voice("check-blind-sent")
    result = made.told(voice.language, call.user_id, gm=company.gm)
    player_id = made.own.entrant.player_id
    if secrecy == "private" and player_id and player_id != call.user_id:
        told = _send(call, company, made, "check-secret-for-player", player_id, gm=False)
        return lines(result, voice("check-player-told" if told else "check-player-not-told", user=player_id))
    if company.gm:
        return lines(result, voice("check-gms-only"))
    return lines(result, voice("check-secret-sent" if reached else "check-secret-not-sent"))


def _tell_gms(call: Call, company: Company, made: Check, heading: str, user_ids: list[int]) -> bool:
    """Whether any of them will get it."""
    roller = made.own.entrant
    readers = [each for each in user_ids if not roller.hidden or roller.is_open_to(each, gm=True)]
    reached = [_send(call, company, made, heading, user_id, gm=True) for user_id in readers]
    return any(reached)


def _send(call: Call, company: Company, made: Check, heading: str, user_id: int, *, gm: bool) -> bool:
    language = call.language_for(user_id, company.campaign)
    text = lines(Voice(language)(heading, campaign=company.campaign.name), made.told(language, user_id, gm=gm))
    return private_mail.send(call, company.campaign, user_id, Post(text)) == "sent"
