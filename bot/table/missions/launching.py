"""/mission launch: the briefing and the muster."""

from dataclasses import replace

from bot.table.base import access, audit
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from bot.table.messages import boards
from bot.table.missions import library, party
from bot.table.missions.library import Prepared
from bot.table.play import fights
from rules.notes import note


def launch(call: Call, mission: str) -> Post:
    return _launch(call, library.named(call, access.campaign_as_gm(call), mission))


def tap_launch(call: Call, mission_id: int) -> Post:
    return replace(_launch(call, library.by_id(call, mission_id)), in_place=True)


def _launch(call: Call, prepared: Prepared) -> Post:
    campaign = access.campaign_as_gm(call)
    scenario, battle = party.playable(campaign, prepared.body)
    fight = fights.new_fight(call, campaign, prepared.title)
    fight.briefing = scenario.briefing or None
    fight.party_side = battle.side_named(party.side_of(campaign, scenario))
    # Every mission keeps its seeds until it ends. If only those with a surprise did, that would give it away.
    fight.secretive = True
    context = FightContext(call, fight)
    context.store(battle)
    context.seat_newcomers()
    if scenario.briefing:
        voice = context.voice
        briefing = voice("mission-briefing", title=prepared.title, text=scenario.briefing)
        call.announce(fight, Post(lines(briefing, "" if prepared.row else voice("mission-ours"))))
    boards.redraw(call, fight)
    audit.record(call, fight, note("audit-mission-launched"))
    return Post(call.voice("mission-launched", title=prepared.title))
