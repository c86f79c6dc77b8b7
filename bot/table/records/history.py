"""Finding a fight, and its past as one reader may have it."""

from dataclasses import asdict, replace

from sqlalchemy import exists, select

from bot.narrative import stored
from bot.narrative.voice import LANGUAGES, Voice
from bot.store.models import Fight, Override, Round, Seat
from bot.table import audit, campaigns, past
from bot.table.names import matching
from bot.table.posts import MENU_LIMIT
from bot.table.records.parking import NOWHERE
from bot.table.scene import Scene
from bot.table.table import Call
from rules.notes import Refusal
from rules.scenario import Intervention, Record
from rules.system import Json
from rules.text.names import fold
from rules.transcript import Speller, Turn, transcript


def _numbered(call: Call) -> dict[str, Fight]:
    """The fights that the caller may read: those of this channel or thread, and then the others, the latest first.

    Those here go by their number here. The others go by `#` and their number in the campaign. They may be in a thread
    that is private, so they are only for the GMs and for those who fought.
    """
    campaign = campaigns.here(call)
    every = call.session.scalars(select(Fight).filter_by(campaign_id=campaign.id).order_by(Fight.id)).all()
    here = [each for each in every if each.channel_id == call.caller.channel_id]
    fought = set(call.session.scalars(select(Seat.fight_id).filter_by(user_id=call.user_id)))
    gm = campaigns.is_gm(call, campaign)
    elsewhere = [
        (f"#{number}", fight)
        for number, fight in enumerate(every, 1)
        if fight.channel_id not in (call.caller.channel_id, NOWHERE) and (gm or fight.id in fought)
    ]
    groups = ([(str(number), fight) for number, fight in enumerate(here, 1)], elsewhere)
    return dict(each for group in groups for each in sorted(group, key=lambda each: (each[1].over, -each[1].id)))


def _label(voice: Voice, number: str, fight: Fight) -> str:
    key = "history-choice-elsewhere" if number.startswith("#") else "history-choice"
    return voice.label(key, number=number, title=fight.title or fight.campaign.name, day=f"{fight.opened_at:%Y-%m-%d}")


def chosen(call: Call, typed: str | None) -> Scene:
    """The fight with that number, title or label. With none, the latest that has a round to show."""
    fights = _numbered(call)
    if not fights:
        raise Refusal("no-fight")
    if typed is None:
        for fight in fights.values():
            if call.session.scalar(select(exists().where(Round.fight_id == fight.id, Round.phase == "resolved"))):
                return Scene(call, fight)
        raise Refusal("history-empty")
    if found := fights.get(typed.strip()):
        return Scene(call, found)
    # Discord sends a choice's label in place of its value if the user has touched the text after picking it.
    for number, fight in fights.items():
        names = (fight.title, *(_label(Voice(language), number, fight) for language in LANGUAGES))
        if any(name and fold(name) == fold(typed) for name in names):
            return Scene(call, fight)
    raise Refusal("history-no-such-fight", name=typed[:60])


def fights(call: Call, typed: str) -> list[tuple[str, str]]:
    voice = call.voice
    choices = ((_label(voice, number, fight), number) for number, fight in _numbered(call).items())
    return matching(typed, choices)[:MENU_LIMIT]


def keeps_secrets(scene: Scene) -> bool:
    return not scene.fight.over and (scene.fight.secretive or scene.battle.secretive)


def played(scene: Scene) -> list[int]:
    """The ids of the rounds that there are to show."""
    if ids := past.round_ids(scene):
        return ids
    raise Refusal("history-empty")


def without_asides(turn: Turn) -> Turn:
    """A player gets not even their own: a file is passed round, and a fighter may have had another player."""
    orders = {name: replace(order, asides=()) if order.asides else order for name, order in turn.orders.items()}
    return replace(turn, orders=orders)


def record(call: Call, scene: Scene, rounds: int) -> Record:
    """What happened to the fight outside its rounds."""
    fight, voice = scene.fight, call.voice
    undone = select(Round.number).filter_by(fight_id=fight.id, phase="undone").where(Round.end.is_not(None))
    lines = select(Override.round_number, Override.what).filter_by(fight_id=fight.id).order_by(Override.id)
    overrides = [
        Intervention(round=number or 0, what=voice.plain(stored.sayable(voice, audit.NOTE.validate_python(what))))
        for number, what in call.session.execute(lines)
        # What is done in a round still open is told with that round.
        if what["key"] != audit.LAST_WORDS and (fight.over or (number or 0) <= rounds)
    ]
    return Record(rounds=rounds, undone=sorted(call.session.scalars(undone)), overrides=overrides)


def turns(scene: Scene) -> list[Turn]:
    """Every round at once. For a long fight, go through `past.rounds` instead."""
    return [each.turn for each in past.rounds(scene, played(scene))]


def heading(call: Call, scene: Scene, rounds: int) -> Json:
    """The start of a fight's scenario file. The top seed only picks the wording, and this one picks the channel's."""
    summary = asdict(record(call, scene, rounds))
    return {"system": scene.game.key, "title": scene.title, "seed": str(scene.fight.id), "record": summary}


def scenario(call: Call, scene: Scene, played: list[Turn], spell: Speller | None = None) -> Json:
    """The whole fight as a scenario file's table, as far as the caller may have it."""
    if not scene.viewer(call).gm:
        if keeps_secrets(scene):
            raise Refusal("history-kept")
        played = list(map(without_asides, played))
    return heading(call, scene, len(played)) | transcript(scene.game, played, spell)
