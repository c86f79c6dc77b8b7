"""/challenge: a duel between two members, fought in DMs by copies of their characters, with no GM and no record."""

from datetime import timedelta

from bot.narrative.voice import Voice
from bot.store.models import Campaign, Character, PendingChange, Seat
from bot.store.sheets import read_sheet
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.caller import Member, language_of
from bot.table.base.campaign_options import options_of
from bot.table.base.posts import MENU_LIMIT, Button, Option, Post, Select
from bot.table.base.transaction import Call
from bot.table.base.user_text import offering
from bot.table.campaign import characters, pending_changes, staff
from bot.table.fight import lookup, past
from bot.table.fight.context import FightContext
from bot.table.messages import duels
from bot.table.play import practice
from bot.table.rounds import seating
from rules.games import GAMES
from rules.names import identity
from rules.notes import Refusal, note
from rules.system import Json

OFFER_LASTS = timedelta(days=1)
_KIND = "challenge"


def issue(call: Call, rival: Member, character: str | None, system: str | None) -> Post:
    """It is made in the channel, since the rival has not agreed to a DM."""
    if call.caller.guild_id is None:
        raise Refusal("duel-in-server")
    staff.require_member(rival)
    if rival.id == call.user_id:
        raise Refusal("duel-yourself")
    _require_free(call, call.user_id)
    here = access.find(call)
    system = system or (here.system if here else practice.DEFAULT_SYSTEM)
    campaign = here if here and here.system == system else None
    chosen = _chosen(_fit(call, campaign), character)
    language = here.language if here else call.voice.language
    # A member has one challenge out, in whatever campaign it was made.
    pending_changes.forget(call, _KIND)
    body = {"system": system, "language": language, "character_id": chosen and chosen.id}
    offer = pending_changes.keep(call, _KIND, campaign, body)
    voice = Voice(language_of(language), game=GAMES[system])
    # Only the buttons name the rival, so nothing is stored about somebody who has not agreed.
    buttons = (
        Button(voice.label("button-duel-accept"), action("duel-accept", offer.id, rival.id), "success"),
        Button(voice.label("button-decline"), action("duel-decline", offer.id, rival.id)),
    )
    text = voice("duel-offer", first=call.user_id, second=rival.id, system=note(f"system-{system}"))
    call.send(call.caller.channel_id, Post(text, buttons, pings=(rival.id,)))
    return Post(call.voice("duel-offered"))


def _fit(call: Call, campaign: Campaign | None) -> list[Character]:
    """The caller's characters who could enter a fight."""
    fit = []
    for each in characters.roster(call, campaign) if campaign else ():
        if each.owner_id == call.user_id and each.approved:
            try:
                GAMES[each.campaign.system].check_fit(characters.as_fighter(each))
            except Refusal:
                continue
            fit.append(each)
    return fit


def _chosen(fit: list[Character], name: str | None) -> Character | None:
    """None is the game's default fighter."""
    if not name and len(fit) > 1:
        raise Refusal("which-character", names=tuple(each.name for each in fit))
    found = [each for each in fit if not name or identity(each.name) == identity(name)]
    if name and not found:
        raise Refusal("duel-no-character", name=name[:60])
    return found[0] if found else None


def fit_names(call: Call, typed: str) -> list[tuple[str, str]]:
    return offering(typed, (each.name for each in _fit(call, access.find(call))))


def _require_free(call: Call, user_id: int) -> None:
    if any(not fight.over for fight in practice.challenges_of(call, user_id)):
        raise Refusal("duel-busy", user=user_id)


def _offer(call: Call, offer_id: int) -> PendingChange:
    access.find(call)
    offer = call.session.get(PendingChange, offer_id)
    if offer is None or offer.made_at + OFFER_LASTS < call.now:
        raise Refusal("duel-offer-gone")
    return offer


def decline(call: Call, offer_id: int, rival_id: int) -> Post:
    """The challenger withdraws by the same button."""
    offer = _offer(call, offer_id)
    if call.user_id not in (rival_id, offer.user_id):
        raise Refusal("duel-not-yours")
    call.session.delete(offer)
    return Post(Voice(language_of(offer.body["language"]))("duel-declined", user=call.user_id), in_place=True)


def accept(call: Call, offer_id: int, rival_id: int, name: str | None = None) -> Post:
    offer = _offer(call, offer_id)
    if call.user_id != rival_id:
        raise Refusal("duel-not-yours")
    campaign = call.session.get(Campaign, offer.campaign_id) if offer.campaign_id else None
    fit = _fit(call, campaign)
    if name is None and len(fit) > 1:
        question, options = call.voice("pick-character"), tuple(Option(e.name, e.name) for e in fit[:MENU_LIMIT])
        return Post(question, selects=(Select(question, action("duel-accept", offer_id, rival_id), options),))
    terms = _terms(offer, campaign) | {"challenge": {"channel_id": call.caller.channel_id}}
    theirs = call.session.get(Character, offer.body["character_id"] or 0)
    first, second = _sheets(terms, theirs if theirs and theirs.owner_id == offer.user_id else None, _chosen(fit, name))
    call.session.delete(offer)
    call.player.dms_closed = False
    context = _start(call, terms, practice.Duellist(first, offer.user_id), practice.Duellist(second, rival_id))
    who = {"who": context.battle.fighters[0].who, "other": context.battle.fighters[1].who}
    return Post(context.voice("duel-begun", first=offer.user_id, second=rival_id, **who), in_place=True)


def _terms(offer: PendingChange, campaign: Campaign | None) -> Json:
    """The duel keeps its own copy of the campaign's rules, and has no other tie to it."""
    terms: Json = {"system": offer.body["system"], "language": offer.body["language"], "customs": {"patience": 0}}
    if campaign is None:
        return terms
    options = options_of(campaign)
    return terms | {
        "customs": {"patience": 0, "preset": options.preset, "pictures": options.pictures, "odds": options.odds},
        "house_rules": campaign.house_rules,
        "entries": [{"kind": each.kind, "key": each.key, "body": each.body} for each in campaign.entries],
    }


def _sheets(terms: Json, *copied: Character | None) -> list[Json]:
    game, voice = GAMES[terms["system"]], Voice(language_of(terms["language"]))
    taken = {identity(each.name) for each in copied if each}
    spare = (name for number in (1, 2) if identity(name := voice.label(f"duel-name-{number}")) not in taken)
    sheets = []
    for number, character in enumerate(copied, 1):
        sheet = read_sheet(character) if character else game.new_sheet(game.demo_templates[0], game.catalog)
        name = character.name if character else next(spare)
        sheets.append(sheet | {"name": name, "side": voice.label(f"duel-side-{number}")})
    return sheets


def _start(call: Call, terms: Json, first: practice.Duellist, second: practice.Duellist) -> FightContext:
    assert first.user_id and second.user_id
    for user_id in (first.user_id, second.user_id):
        _require_free(call, user_id)
        practice.forget_challenges(call, user_id)
    game, language = GAMES[terms["system"]], language_of(terms["language"])
    title = Voice(language).label("duel-title")
    context = practice.start_duel(call, game, (first, second), first.user_id, title, language, terms)
    for seat in context.seats:
        game.check_fit(context.battle[seat.name])
    return context


def _tapped(call: Call, fight_id: int) -> tuple[FightContext, Seat]:
    context = lookup.of_fight(call, fight_id)
    seat = next((each for each in context.seats if each.user_id == call.user_id), None)
    if seat is None or not context.fight.challenge:
        raise Refusal("not-yours")
    return context, seat


def give_up(call: Call, fight_id: int) -> Post:
    context, seat = _tapped(call, fight_id)
    if context.fight.over:
        raise Refusal("expired")
    seating.unseat(context, seat)
    return Post(call.voice("duel-given-up"))


def rematch(call: Call, fight_id: int) -> Post:
    """The first tap asks, and the other player's starts it, with the fighters as they entered the last duel."""
    context, seat = _tapped(call, fight_id)
    fight, start = context.fight, past.muster(context)
    assert fight.practice and fight.challenge and start
    asked_by = fight.challenge.get("rematch")
    if asked_by is None:
        fight.practice = fight.practice | {"challenge": fight.challenge | {"rematch": seat.id}}
        other = next(each.user_id for each in context.seats if each is not seat)
        voice = context.voice_for(other or 0)
        asking = Post(voice("duel-rematch-asked", user=call.user_id), (duels.rematch_button(fight, voice),))
        call.whisper(other or 0, asking, fight)
    if asked_by in (None, seat.id):
        return Post(call.voice("duel-rematch-waits"))
    terms = fight.practice | {"challenge": {"channel_id": fight.challenge["channel_id"]}}
    states = context.game.dump(start)["fighters"]
    first, second = (practice.Duellist(state, context.seat(state["name"]).user_id) for state in states)
    _start(call, terms, first, second)
    return Post(call.voice("duel-rematch-begun"), in_place=True)
