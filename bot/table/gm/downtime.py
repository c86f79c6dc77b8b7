"""/gm time: game time passes, and the campaign's characters recover."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from bot.narrative.voice import Voice
from bot.store.models import Campaign, Character, Fight
from bot.store.sheets import write_sheet
from bot.table.base import access, audit
from bot.table.base.actions import action
from bot.table.base.caller import language_of
from bot.table.base.posts import Button, Post, lines
from bot.table.base.transaction import Call
from bot.table.campaign import characters, notices
from bot.table.fight.context import FightContext
from bot.table.gm import target_fighter
from bot.table.rounds import corrections
from rules.battle import GM, TABLE, Viewer
from rules.durations import DAY, seconds_in, span
from rules.events import Chronicle, Outcome, heard_by
from rules.games import GAMES
from rules.notes import Lines, Refusal, note
from rules.system import Game

LONGEST = 366 * DAY


@dataclass(frozen=True)
class _Rest:
    home: FightContext | Character
    outcome: Outcome[Any]

    def news(self, viewer: Viewer) -> Lines:
        secrets = Chronicle(self.outcome.battle)
        heard = heard_by(viewer, self.outcome.events, "story")
        return [each for each in heard if viewer.gm or not secrets.is_secret(each, "roll")]


def _rests(call: Call, campaign: Campaign, seconds: int) -> list[_Rest]:
    """Everybody in a fight under way rests with it, and each other character alone."""
    game = GAMES[campaign.system]
    # A game with no downtime says so even where nobody is there to rest.
    game.rest(game.start(campaign.house_rules), seconds)
    running = select(Fight).where(Fight.campaign_id == campaign.id, ~Fight.over).order_by(Fight.id)
    contexts = [FightContext(call, fight) for fight in call.session.scalars(running).all()]
    if any(context.round.phase == "locked" for context in contexts):
        raise Refusal("round-locked")
    seated = {seat.character_id for context in contexts for seat in context.seats}
    alone = [each for each in characters.roster(call, campaign) if each.id not in seated]
    return [
        *(_Rest(context, game.rest(context.battle, seconds)) for context in contexts),
        *(_Rest(each, game.rest(target_fighter.of_character(call, each).battle, seconds)) for each in alone),
    ]


def _told(game: Game, rests: list[_Rest], viewer: Viewer, language: str) -> str:
    told = (Voice(language_of(language), rest.outcome.battle.fighters, game).lines(rest.news(viewer)) for rest in rests)
    return lines(*told) or Voice(language_of(language))("downtime-nothing")


def preview(call: Call, passes: str) -> Post:
    campaign = access.campaign_as_gm(call)
    if not (seconds := seconds_in(passes, LONGEST)):
        raise Refusal("nothing-changed")
    rests, voice = _rests(call, campaign, seconds), call.voice
    fighting = any(isinstance(rest.home, FightContext) for rest in rests)
    return Post(
        lines(
            voice("downtime-preview", span=span(seconds), clock=span(campaign.clock + seconds)),
            _told(GAMES[campaign.system], rests, GM, voice.language),
            voice("downtime-in-fight") if fighting else "",
        ),
        (Button(voice.label("button-rest"), action("rest", seconds, campaign.clock), "success"),),
    )


def tap_rest(call: Call, seconds: int, clock: int) -> Post:
    campaign = access.campaign_as_gm(call)
    # The clock that the preview saw, so that a second tap does not pass the time again.
    if campaign.clock != clock:
        raise Refusal("expired")
    rests, game = _rests(call, campaign, seconds), GAMES[campaign.system]
    campaign.clock += seconds
    audit.record(
        call, campaign, note("audit-time", span=span(seconds)), [each for rest in rests for each in rest.news(GM)]
    )
    heading = Voice(language_of(campaign.language))("downtime", span=span(seconds), clock=span(campaign.clock))
    call.send(call.caller.channel_id, Post(lines(heading, _told(game, rests, TABLE, campaign.language))))
    for rest in rests:
        if isinstance(rest.home, Character):
            if news := rest.news(Viewer(frozenset({rest.home.name}))):
                notices.watch(call, rest.home, [note("notice-time", span=span(seconds)), *news])
            write_sheet(rest.home, game.sheet(rest.outcome.battle.fighters[0]), game.sheet_tables)
        else:
            corrections.apply(rest.home, rest.outcome.battle)
    return Post(call.voice("published"), in_place=True)
