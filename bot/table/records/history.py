"""A fight's past as one reader may have it."""

from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import selectinload, undefer

from bot.store.models import Fight, Override, Round
from bot.table import campaigns
from bot.table.audit import NOTE
from bot.table.names import matching
from bot.table.posts import MENU_LIMIT
from bot.table.scene import EVENTS, Scene
from bot.table.table import Call
from rules.events import Outcome
from rules.notes import Refusal
from rules.system import Json
from rules.text.names import fold
from rules.transcript import Speller, Turn, transcript


def _numbered(call: Call) -> dict[str, Fight]:
    """The fights of this channel or thread by their number in it, the latest first."""
    campaign = campaigns.here(call)
    held = select(Fight).filter_by(campaign_id=campaign.id, channel_id=call.caller.channel_id).order_by(Fight.id)
    numbered = [(str(number), fight) for number, fight in enumerate(call.session.scalars(held), 1)]
    return dict(sorted(numbered, key=lambda each: (each[1].over, -each[1].id)))


def chosen(call: Call, typed: str | None) -> Scene:
    """The fight with that number or title. With neither, the latest that has a round to show."""
    fights = _numbered(call)
    if not fights:
        raise Refusal("no-fight")
    if typed is None:
        begun = select(Round.fight_id).where(Round.fight_id.in_(each.id for each in fights.values()))
        played = set(call.session.scalars(begun.where(Round.phase == "resolved").distinct()))
        found = next((each for each in fights.values() if each.id in played), None)
        if found is None:
            raise Refusal("history-empty")
        return Scene(call, found)
    titled = (each for each in fights.values() if each.title and fold(each.title) == fold(typed))
    if found := fights.get(typed.strip()) or next(titled, None):
        return Scene(call, found)
    raise Refusal("history-no-such-fight", name=typed[:60])


def fights(call: Call, typed: str) -> list[tuple[str, str]]:
    voice = call.voice
    choices = (
        (voice.label("history-choice", number=n, title=f.title or f.campaign.name, day=f"{f.opened_at:%Y-%m-%d}"), n)
        for n, f in _numbered(call).items()
    )
    return matching(typed, choices)[:MENU_LIMIT]


def keeps_secrets(scene: Scene) -> bool:
    return not scene.fight.over and (scene.fight.secretive or scene.battle.secretive)


def turns(scene: Scene) -> list[Turn]:
    resolved = select(Round).filter_by(fight_id=scene.fight.id, phase="resolved").order_by(Round.number)
    rounds = scene.tx.session.scalars(resolved.options(undefer(Round.events), selectinload(Round.orders))).all()
    if not rounds:
        raise Refusal("history-empty")
    return [_turn(scene, each) for each in rounds]


def _turn(scene: Scene, played: Round) -> Turn:
    start = scene.load(played.start)
    acting = {fighter.name for fighter in start.standing}
    rows = [(seat, played.orders[seat.id]) for seat in scene.fight.seats if seat.id in played.orders]
    rows = [(seat, row) for seat, row in rows if seat.name in acting and row.body is not None]
    return Turn(
        number=played.number,
        seed=played.seed,
        start=start,
        orders={seat.name: scene.game.orders.validate_python(row.body) for seat, row in rows},
        # That the GMs order their own fighters is no news.
        sources={seat.name: row.source for seat, row in rows if seat.user_id and row.source != "player"},
        pins=played.pins,
        answers=played.answers,
        outcome=Outcome(scene.load(played.end or played.start), EVENTS.validate_python(played.events or [])),
        story=played.story,
    )


def narrations(scene: Scene) -> dict[int, list[str]]:
    """What the GMs told the table, by the round that was then open."""
    told: dict[int, list[str]] = {}
    for row in scene.tx.session.scalars(select(Override).filter_by(fight_id=scene.fight.id).order_by(Override.id)):
        if row.what["key"] == "audit-narrate":
            told.setdefault(row.round_number or 0, []).append(str(row.what["facts"]["text"]))
    return told


def scenario(call: Call, scene: Scene, played: list[Turn], spell: Speller | None = None) -> Json:
    """The fight as a scenario file's table. A player's has no asides, and so no answers to them."""
    if not scene.viewer(call).gm:
        if keeps_secrets(scene):
            raise Refusal("history-kept")
        # Not even their own: a file gets passed round, and a fighter may have had another player.
        played = [
            replace(turn, orders={name: replace(order, asides=()) for name, order in turn.orders.items()})
            for turn in played
        ]
    fight = scene.fight
    undone = select(Round.number).filter_by(fight_id=fight.id, phase="undone").where(Round.end.is_not(None))
    overrides = [
        {"round": row.round_number or 0, "what": call.voice.plain(NOTE.validate_python(row.what))}
        for row in call.session.scalars(select(Override).filter_by(fight_id=fight.id).order_by(Override.id))
        # What is done in a round still open is told with that round.
        if fight.over or (row.round_number or 0) <= played[-1].number
    ]
    record = {"rounds": len(played), "undone": sorted(call.session.scalars(undone)), "overrides": overrides}
    # The top seed only picks the wording, and this one picks the channel's.
    head = {"system": scene.game.key, "title": scene.title, "seed": str(fight.id), "record": record}
    return head | transcript(scene.game, played, spell)
