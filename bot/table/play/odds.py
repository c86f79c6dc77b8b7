"""/odds and the Odds button. Every answer is worked out from the battle as the asker knows it, and no other order."""

from typing import Any

from bot.narrative.voice import Voice
from bot.store.models import Campaign, Seat
from bot.table.base import access
from bot.table.base.campaign_options import options_of
from bot.table.base.posts import Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.fight.lookup import tapped
from bot.table.messages import prompts
from bot.table.orders import addressee, sealing
from rules.battle import Battle, Declaration
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.notes import Lines, Note, Refusal, note
from rules.system import Game, provides, require_part

_MOST_ANSWERS = 3
_MOST_NAMED = 10


def ask(call: Call, order: str | None) -> Post:
    text = (order or "").strip()
    seats = _seats(call)
    campaign = access.find(call)
    if campaign:
        seats = [(context, seat) for context, seat in seats if context.campaign is campaign]
        seats = [each for each in seats if each[0].fight.channel_id == call.caller.channel_id] or seats
    if not seats:
        return _outside_a_fight(call, campaign, text)
    name, _, rest = text.partition(":")
    meant = addressee.called_by(name, seats)
    if called := [(context, seat) for context, seat in seats if seat.name in meant]:
        seats, text = called, rest.strip()
    else:
        # A GM who also plays means their own fighter, unless they name another.
        seats = [(context, seat) for context, seat in seats if seat.user_id] or seats
    seats = [(context, seat) for context, seat in seats if provides(context.game, "odds")] or seats[:1]
    names = tuple(dict.fromkeys(seat.name for _, seat in seats))
    if len(names) > 1 and not any(context.game.bare_odds(text) for context, _ in seats):
        raise Refusal("odds-which", name=names[0], names=names[:_MOST_NAMED])
    # Namesakes in different fights cannot be told apart by name, so each gets an answer.
    answers = [_answer(call, context, seat, text) for context, seat in seats[:_MOST_ANSWERS]]
    return Post(paragraphs(*dict.fromkeys(answers)))


def _seats(call: Call) -> list[tuple[FightContext, Seat]]:
    return [(context, each) for context, seat in lookup.places(call) for each in ([seat] if seat else context.squad)]


def _answer(call: Call, context: FightContext, seat: Seat, text: str) -> str:
    """A refusal is an answer too, so that one fight's does not hide another's odds."""
    call.campaign, call.cast = context.campaign, context.battle.fighters
    try:
        known = _known(context, seat)
        if bare := context.game.bare_odds(text):
            return call.voice.lines(bare)
        if text:
            previous = sealing.in_mind(call, context, seat) or prompts.last_order(context, seat)
            order = context.game.validate(context.game.parse(text, known, seat.name, previous), known, seat.name)
            return _told(call, context, seat, known, order, note("odds-not-sealed"))
        if sealed := context.order_of(seat):
            return _told(call, context, seat, known, sealed)
        if unconfirmed := sealing.in_mind(call, context, seat):
            return _told(call, context, seat, known, unconfirmed, note("odds-not-sealed"))
        return _told(call, context, seat, known, context.game.fallback(known, seat.name), note("odds-no-order"))
    except Refusal as refusal:
        return lines(call.voice("odds-heading", heading=context.heading(seat)), call.voice.say(refusal.note))


def tap(call: Call, round_id: int, seat_id: int, revision: int, draft_id: int) -> Post:
    """The button is under a sealed order's revision, or else under a draft that awaits confirming."""
    context, seat = tapped(call, round_id, seat_id)
    known = _known(context, seat)
    if draft_id:
        draft = sealing.offered(call, context, seat)
        if draft is None or draft.id != draft_id:
            raise Refusal("offer-expired")
        order = context.game.orders.validate_python(draft.body["order"])
        return Post(_told(call, context, seat, known, order, note("odds-not-sealed")))
    if not context.has_declared(seat) or context.round.orders[seat.id].revision != revision:
        raise Refusal("order-replaced")
    return Post(_told(call, context, seat, known, context.sealed_order(seat)))


def _known(context: FightContext, seat: Seat) -> Battle[Any]:
    require_part(context.game, "odds")
    if not context.options.odds:
        raise Refusal("odds-off")
    if not context.is_open:
        raise Refusal("round-locked")
    known: Battle[Any] = context.game.as_known(context.battle, seat.name, access.catalog_of(context.campaign))
    return known


def _told(call: Call, context: FightContext, seat: Seat, known: Battle[Any], order: Declaration, *remarks: Note) -> str:
    heading = note("odds-heading", heading=context.heading(seat))
    return call.voice.lines([heading, *_prospects(call, context.game, known, seat.name, order), *remarks])


def _prospects(call: Call, game: Game, known: Battle[Any], name: str, order: Declaration) -> Lines:
    return [note("odds-order", order=game.words(order)), *call.in_thread(game.prospects, order, known, name)]


def _outside_a_fight(call: Call, campaign: Campaign | None, text: str) -> Post:
    """With no campaign to name the game, it is the first that understands the text."""
    call.cast = ()
    if campaign and not options_of(campaign).odds:
        raise Refusal("odds-off")
    games = [GAMES[campaign.system]] if campaign else list(GAMES.values())
    games = [game for game in games if provides(game, "odds")]
    if not games:
        raise Refusal("no-odds")
    language = call.voice.language
    for game in games:
        if bare := game.bare_odds(text):
            return Post(Voice(language, game=game).lines(bare))
    refusals = []
    for game in games:
        try:
            return Post(Voice(language, game=game).lines(_sparring(call, game, campaign, text)))
        except Refusal as refusal:
            refusals.append(refusal)
    raise Refusal("odds-sparring-refused", cause=refusals[0].note, foe=call.voice.label("odds-name-foe"))


def _sparring(call: Call, game: Game, campaign: Campaign | None, text: str) -> Lines:
    catalog = access.catalog_of(campaign) if campaign else game.catalog
    battle = game.start(campaign.house_rules if campaign else {})
    names = own, foe = call.voice.label("odds-name-own"), call.voice.label("odds-name-foe")
    for name, template in zip(names, game.demo_templates, strict=True):
        battle = battle.joined_by(
            game.fighter(game.new_sheet(template, catalog) | {"name": name, "side": name}, catalog)
        )
    battle = game.stocked(battle, catalog)
    wish = game.parse(text, battle, own) if text else game.simple_order(battle, own, Dice("odds"))
    return [
        note("odds-heading", heading=note(f"odds-sparring-{game.key}")),
        *_prospects(call, game, battle, own, game.validate(wish, battle, own)),
        note(f"odds-hint-{game.key}", foe=battle[foe].who),
    ]
