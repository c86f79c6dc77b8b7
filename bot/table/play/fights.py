"""Fights: opening one, taking sides, beginning and ending it."""

from dataclasses import replace

from sqlalchemy import func, select

from bot.narrative import report
from bot.narrative.roster import roster
from bot.store.models import Campaign, Character, Fight, Round, Seat
from bot.table.base import access, audit
from bot.table.base.actions import action
from bot.table.base.posts import MENU_LIMIT, Box, Dialog, Option, Post, Select, paragraphs
from bot.table.base.transaction import Call
from bot.table.base.user_text import fighter_name, offering, one_line
from bot.table.campaign import approvals, characters
from bot.table.delivery import failures
from bot.table.fight import consent, lookup
from bot.table.fight.context import FightContext
from bot.table.messages import boards, prompts
from bot.table.play import newcomers
from bot.table.rounds import corrections, developments, lifecycle, seating
from rules.battle import MAX_NAME, TABLE
from rules.games import GAMES
from rules.missions import waves
from rules.notes import Refusal, Who, note

MAX_FIGHTS = 2_000

FOR_GOOD = seating.FOR_GOOD
unseat = seating.unseat


def open_fight(call: Call, title: str | None) -> Post:
    boards.redraw(call, new_fight(call, access.campaign_as_gm(call), title))
    return Post(call.voice("fight-opened"))


def new_fight(call: Call, campaign: Campaign, title: str | None) -> Fight:
    """An empty muster in the caller's channel or thread."""
    if running := lookup.find(call):
        if not running.battle.aftermath:
            raise Refusal("fight-exists")
        lifecycle.call_off(running)
    if (call.session.scalar(select(func.count(Fight.id)).filter_by(campaign_id=campaign.id)) or 0) >= MAX_FIGHTS:
        raise Refusal("too-many-fights", limit=MAX_FIGHTS)
    consent.take_gm_part(call, campaign)
    game = GAMES[campaign.system]
    fight = Fight(
        campaign=campaign, channel_id=call.caller.channel_id, title=one_line(title) if title else "", opened_at=call.now
    )
    call.session.add(fight)
    call.session.flush()
    start = game.dump(access.empty_battle(campaign))
    fight.round = Round(fight_id=fight.id, number=0, phase="muster", seed="", opened_at=call.now, start=start)
    call.session.flush()
    return fight


def join(call: Call, character: str | None, side: str | None) -> Post:
    context = lookup.here(call)
    return _join(call, context, characters.owned(call, context.campaign, character, "join"), side)


def _join(call: Call, context: FightContext, character: Character, side: str | None) -> Post:
    if context.round.phase == "locked":
        raise Refusal("round-locked")
    battle = context.battle
    side = battle.side_named(one_line(side, MAX_NAME)) if side else _unnamed_side(context, character)
    fighter = context.admitted(characters.as_fighter(character, side))
    call.cast = [fighter]
    context.game.check_fit(fighter)
    approvals.require(character)
    seat = next((seat for seat in context.seats if seat.character_id == character.id), None)
    # A GM who only moves a player to another side does not have to ask them again.
    agreed = seat is not None and seat.reachable and battle[seat.name].in_fight
    if seat is None:
        # Two characters may be stored twins, such as O'Hara and O’Hara. Nobody else gets one.
        if (twin := battle.find(fighter.name)) and context.seat(twin.name).character_id is None:
            raise Refusal("name-taken", name=fighter.name)
        characters.release(call, character)
        battle = battle.joined_by(fighter)
        seat = Seat(name=fighter.name, user_id=character.owner_id, character=character)
        context.fight.seats.append(seat)
        call.session.flush()
    elif context.round.phase == "muster":
        battle = battle.without(seat.name).joined_by(fighter)
    elif battle[seat.name].status == "left":
        # Stepping out and straight back in would shake off every order aimed at them.
        if context.round.number < seat.away_until and not access.is_gm(call, context.campaign):
            raise Refusal("removed-by-gm" if seat.away_until == FOR_GOOD else "back-next-round", who=fighter.who)
        # They come back as they left: leaving is no way to a fresh shield or another side.
        battle = battle.changed(replace(battle[seat.name], status="active"))
    elif seat.user_id == call.user_id and not seat.reachable:
        consent.assign(call, seat, call.user_id)
        if seat in context.acting:
            prompts.send(context, seat)
        return Post(call.voice("seat-accepted", who=fighter.who, fight=context.title))
    else:
        raise Refusal("already-in-fight", who=fighter.who)
    if battle.aftermath and battle[fighter.name].side != battle.winner:
        raise Refusal("field-winners-only")
    if not agreed:
        consent.assign(call, seat, character.owner_id)
    joined = {"who": fighter.who, "side": battle[fighter.name].side}
    if context.round.number and not battle[fighter.name].hidden:
        call.announce(context.fight, Post(context.voice("fighter-joins", **joined)))
    if not seat.reachable:
        consent.offer_seat(context, seat)
        seating.allow_time(context)
    corrections.apply(context, battle)
    return Post(call.voice("joined" if seat.reachable else "joined-if-accepted", **joined))


def _unnamed_side(context: FightContext, character: Character) -> str:
    """Whoever names no side fights beside the other players, if those are all on one."""
    if character.name in context.battle:
        return str(context.battle[character.name].side)
    if context.fight.party_side:
        return context.fight.party_side
    manned = tuple(
        dict.fromkeys(each.side for seat in context.players if not (each := context.battle[seat.name]).hidden)
    )
    if len(manned) > 1:
        raise Refusal("which-side", sides=manned)
    return manned[0] if manned else _default_side(context)


def _default_side(context: FightContext) -> str:
    return context.voice.label("default-side")


def _mustering(call: Call, round_id: int) -> FightContext:
    context, played = lookup.of_round(call, round_id)
    if played.phase != "muster":
        raise Refusal("expired")
    return context


def tap_side(call: Call, round_id: int, side: str | None = None) -> Post:
    context, voice = _mustering(call, round_id), call.voice
    if side is not None:
        return tap_join(call, round_id, one_line(side, MAX_NAME))
    box = Box(voice.label("box-side"), MAX_NAME, "" if context.players else _default_side(context), required=True)
    return Post(dialog=Dialog(voice.label("dialog-side"), action("side", round_id), (box,)))


def tap_join(call: Call, round_id: int, side: str, name: str | None = None) -> Post:
    context = _mustering(call, round_id)
    own = [each.name for each in characters.roster(call, context.campaign) if each.owner_id == call.user_id]
    if name is None and not own:
        return newcomers.offer(call, context, side)
    if name is None and len(own) > 1:
        options = tuple(Option(each, each) for each in own[:MENU_LIMIT])
        question = call.voice("pick-character")
        return Post(question, selects=(Select(question, action("join", round_id, side), options),))
    return _join(call, context, characters.owned(call, context.campaign, name), side)


def tap_enlist(call: Call, round_id: int, side: str, template: str, name: str | None = None) -> Post:
    context = _mustering(call, round_id)
    if name is None:
        return newcomers.ask_name(call, round_id, side, template)
    created = characters.create(call, name, None, newcomers.template_at(context, template))
    call.session.flush()
    character = characters.named(call, context.campaign, fighter_name(name))
    if not character.approved:
        return created
    joined = _join(call, context, character, side)
    return Post(paragraphs(joined.text, characters.describe(call, character)))


def leave(call: Call, character: str | None) -> Post:
    context = lookup.here(call)
    own = [seat for seat in context.acting if seat.user_id == call.user_id]
    if character:
        leaving = characters.owned(call, context.campaign, character, "leave")
        own = [seat for seat in context.acting if seat.character_id == leaving.id]
    if not own:
        raise Refusal("not-in-fight")
    if len(own) > 1:
        raise Refusal("which-character", names=tuple(seat.name for seat in own))
    if context.round.phase == "locked":
        # Or leaving would be a way out of a round whose dice have fallen.
        raise Refusal("round-locked")
    unseat(context, own[0])
    return Post(call.voice("fighter-leaves", who=Who(own[0].name)))


def begin(call: Call, round_id: int | None = None) -> Post:
    context = lookup.here(call) if round_id is None else _mustering(call, round_id)
    access.require_gm(call, context.campaign)
    if context.round.phase != "muster":
        raise Refusal("fight-begun")
    consent.take_gm_part(call, context.campaign)
    battle = context.battle
    # Two who named no side can only have come for a duel.
    if len(battle.fighters) == 2 and battle.sides == [_default_side(context)]:
        battle = battle.changed(*(replace(fighter, side=fighter.name) for fighter in battle.fighters))
    if context.fight.party_side and context.fight.party_side not in battle.sides:
        raise Refusal("mission-needs-party", side=context.fight.party_side)
    first_waves = waves.arrivals(context.game, battle)
    battle = first_waves.battle
    if battle.over:
        raise Refusal("needs-two-sides")
    lifecycle.close(context, "void")
    voice = context.voice
    opening = voice("fight-begins", title=context.title)
    call.announce(context.fight, Post(paragraphs(opening, roster(context.game, None, battle, voice))))
    developments.tell(context, battle, first_waves.events)
    lifecycle.open_round(context, 1, battle)
    return Post(call.voice("begun"))


def status(call: Call) -> Post:
    context = lookup.here(call)
    failures.release(call, context.fight.channel_id)
    viewer, voice = context.viewer(call), call.voice
    board = boards.draw(context, context.round, voice, with_objectives=False)
    state = report.state(context.game, context.battle, viewer, voice)
    return replace(board, text=paragraphs(board.text, boards.objectives(context, viewer, voice), state))


def end(call: Call, fight_id: int | None = None) -> Post:
    """With `fight_id`, from a button in the GM's DMs: the fight's channel may be gone."""
    context = lookup.here(call) if fight_id is None else lookup.of_fight(call, fight_id)
    access.require_gm(call, context.campaign)
    if context.fight.over:
        raise Refusal("expired")
    audit.record(call, context.fight, note("audit-end"))
    lifecycle.call_off(context)
    return Post(call.voice("fight-ended"))


def sides(call: Call, typed: str) -> list[tuple[str, str]]:
    known = dict.fromkeys(fighter.side for fighter in lookup.here(call).battle.seen_by(TABLE))
    return offering(typed, known)
