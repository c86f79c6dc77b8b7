"""An imported fight that is unfinished and has no channel yet. A channel holds one, and threads do not travel."""

from sqlalchemy import select

from bot.store.models import Campaign, Fight, Round
from bot.table import campaigns, characters, rounds, scenes
from bot.table.names import matching
from bot.table.posts import Post
from bot.table.scene import Scene
from bot.table.table import Call
from rules.notes import Refusal
from rules.text.names import fold

# A parked fight is stored as over, so that nothing waits on it, and in no channel, so that nobody can read it.
NOWHERE = 0


def is_running(fight: Fight) -> bool:
    return not fight.over or fight.channel_id == NOWHERE


def parked(call: Call, campaign: Campaign) -> list[Fight]:
    waiting = select(Fight).filter_by(campaign_id=campaign.id, channel_id=NOWHERE).order_by(Fight.id)
    return list(call.session.scalars(waiting))


def reopen(call: Call, fight: Fight, channel_id: int) -> None:
    """With a new seed, and with no DM: players come by the board's button."""
    for seat in fight.seats:
        if seat.character:
            characters.release(call, seat.character)
    fight.channel_id, fight.over = channel_id, False
    scene, last = Scene(call, fight), fight.round
    if last.number == 0:
        last.phase = "muster"
        call.redraw_board(fight)
        return
    rounds.open_round(scene, last.number + (last.phase == "resolved"), scene.battle, quietly=True)
    if last.phase == "void":
        call.session.delete(call.session.get_one(Round, last.id))


def restore(call: Call, fight: str | None) -> Post:
    campaign = campaigns.mastered(call)
    if scenes.find(call):
        raise Refusal("fight-exists")
    waiting = [each for each in parked(call, campaign) if not fight or _is_called(each, fight)]
    if not waiting:
        raise Refusal("restore-nothing")
    reopen(call, waiting[0], call.caller.channel_id)
    return Post(call.voice("restored", title=waiting[0].title or campaign.name))


def _is_called(fight: Fight, typed: str) -> bool:
    return typed == str(fight.id) or fold(typed) == fold(fight.title)


def waiting_fights(call: Call, typed: str) -> list[tuple[str, str]]:
    campaign = campaigns.mastered(call)
    return matching(typed, ((each.title or campaign.name, str(each.id)) for each in parked(call, campaign)))
