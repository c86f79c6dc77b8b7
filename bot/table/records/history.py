"""Finding a fight, and its past as one reader may have it."""

from dataclasses import asdict, replace
from typing import Any

from sqlalchemy import exists, select

from bot.narrative import stored
from bot.narrative.voice import LANGUAGES, Voice
from bot.store.models import Fight, Override, Round, Seat
from bot.table.base import access, audit
from bot.table.base.posts import MENU_LIMIT
from bot.table.base.transaction import Call
from bot.table.base.user_text import matching
from bot.table.fight import past
from bot.table.fight.context import FightContext
from bot.table.records.pending_fights import NOWHERE
from rules.battle import Battle
from rules.missions.secrets import without_unplayed
from rules.names import fold
from rules.notes import Refusal
from rules.scenario.file import Intervention, Record
from rules.scenario.transcript import Speller, Turn, transcript
from rules.system import Json


def _numbered(call: Call) -> dict[str, Fight]:
    """The fights that the caller may read: those of this channel or thread, and then the others, the latest first.

    Those here go by their number here. The others go by `#` and their number in the campaign. They may be in a thread
    that is private, so they are only for the GMs and for those who fought.
    """
    campaign = access.here(call)
    every = call.session.scalars(select(Fight).filter_by(campaign_id=campaign.id).order_by(Fight.id)).all()
    here = [each for each in every if each.channel_id == call.caller.channel_id]
    fought = set(call.session.scalars(select(Seat.fight_id).filter_by(user_id=call.user_id)))
    gm = access.is_gm(call, campaign)
    elsewhere = [
        (f"#{number}", fight)
        for number, fight in enumerate(every, 1)
        if fight.channel_id not in (call.caller.channel_id, NOWHERE) and (gm or fight.id in fought)
    ]
    groups = ([(str(number), fight) for number, fight in enumerate(here, 1)], elsewhere)
    return dict(each for group in groups for each in sorted(group, key=lambda each: (each[1].over, -each[1].id)))


def readable(call: Call) -> list[Fight]:
    """The fights that the caller may read, with those of the campaign's own channel even from one of its threads."""
    campaign = access.here(call)
    in_the_open = call.session.scalars(select(Fight).filter_by(campaign_id=campaign.id, channel_id=campaign.channel_id))
    return list(dict.fromkeys([*_numbered(call).values(), *in_the_open]))


def _label(voice: Voice, number: str, fight: Fight) -> str:
    key = "history-choice-elsewhere" if number.startswith("#") else "history-choice"
    return voice.label(key, number=number, title=fight.title or fight.campaign.name, day=f"{fight.opened_at:%Y-%m-%d}")


def chosen(call: Call, typed: str | None) -> FightContext:
    """The fight with that number, title or label. With none, the latest that has a round to show."""
    fights = _numbered(call)
    if not fights:
        raise Refusal("no-fight")
    if typed is None:
        for fight in fights.values():
            if call.session.scalar(select(exists().where(Round.fight_id == fight.id, Round.phase == "resolved"))):
                return FightContext(call, fight)
        raise Refusal("history-empty")
    if found := fights.get(typed.strip()):
        return FightContext(call, found)
    # Discord sends a choice's label in place of its value if the user has touched the text after picking it.
    for number, fight in fights.items():
        names = (fight.title, *(_label(Voice(language), number, fight) for language in LANGUAGES))
        if any(name and fold(name) == fold(typed) for name in names):
            return FightContext(call, fight)
    raise Refusal("history-no-such-fight", name=typed[:60])


def fights(call: Call, typed: str) -> list[tuple[str, str]]:
    voice = call.voice
    choices = ((_label(voice, number, fight), number) for number, fight in _numbered(call).items())
    return matching(typed, choices)[:MENU_LIMIT]


def keeps_secrets(context: FightContext) -> bool:
    return not context.fight.over and (context.fight.secretive or context.battle.secretive)


def played(context: FightContext) -> list[int]:
    """The ids of the rounds that there are to show."""
    if ids := past.round_ids(context):
        return ids
    raise Refusal("history-empty")


def without_asides(turn: Turn) -> Turn:
    """A player gets not even their own: a file is passed round, and a fighter may have had another player."""
    orders = {name: replace(order, asides=()) if order.asides else order for name, order in turn.orders.items()}
    return replace(turn, orders=orders)


def for_player(turn: Turn, latest: Battle[Any]) -> Turn:
    """The round without asides, and without what a mission has still not played in the state `latest`."""
    start, end = (without_unplayed(each, latest) for each in (turn.start, turn.outcome.battle))
    return replace(without_asides(turn), start=start, outcome=replace(turn.outcome, battle=end))


def record(call: Call, context: FightContext, rounds: int) -> Record:
    """What happened to the fight outside its rounds."""
    fight, voice = context.fight, call.voice
    undone = select(Round.number).filter_by(fight_id=fight.id, phase="undone").where(Round.end.is_not(None))
    lines = select(Override.round_number, Override.what).filter_by(fight_id=fight.id).order_by(Override.id)
    overrides = [
        Intervention(round=number or 0, what=voice.plain(stored.sayable(voice, audit.NOTE.validate_python(what))))
        for number, what in call.session.execute(lines)
        # What is done in a round still open is told with that round.
        if what["key"] != audit.LAST_WORDS and (fight.over or (number or 0) <= rounds)
    ]
    return Record(rounds=rounds, undone=sorted(call.session.scalars(undone)), overrides=overrides)


def turns(context: FightContext) -> list[Turn]:
    """Every round at once. For a long fight, go through `past.rounds` instead."""
    return [each.turn for each in past.rounds(context, played(context))]


def heading(call: Call, context: FightContext, rounds: int) -> Json:
    """The start of a fight's scenario file. The top seed only picks the wording, and this one picks the channel's."""
    summary = asdict(record(call, context, rounds))
    return {"system": context.game.key, "title": context.title, "seed": str(context.fight.id), "record": summary}


def scenario(call: Call, context: FightContext, played: list[Turn], spell: Speller | None = None) -> Json:
    """The whole fight as a scenario file's table, as far as the caller may have it."""
    if not context.viewer(call).gm:
        if keeps_secrets(context):
            raise Refusal("history-kept")
        played = [for_player(turn, context.battle) for turn in played]
    return heading(call, context, len(played)) | transcript(context.game, played, spell)
