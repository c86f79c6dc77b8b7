"""The demo is an ordinary fight in a channel. These use cases add what a practice duel has."""

from bot.table.base import access
from bot.table.base.posts import Post
from bot.table.base.transaction import Call
from bot.table.campaign import characters
from bot.table.fight import lookup
from bot.table.messages import practice_tips
from rules.events import Outcome, events_from
from rules.games import GAMES
from rules.system import Json


def enrol(call: Call, name: str, sheet: Json) -> Post:
    campaign = access.here(call)
    game = GAMES[campaign.system]
    fighter = game.fighter(sheet | {"name": name, "side": name}, game.catalog)
    characters.enrol(call, campaign, name, game.sheet(fighter))
    return Post("")


def lesson(call: Call) -> Post:
    return Post("".join(practice_tips.lesson(context, context.voice) for context, _ in lookup.places(call)))


def explanation(call: Call, round_id: int) -> Post:
    context, played = lookup.of_round(call, round_id)
    outcome = Outcome(context.load(played.end or played.start), events_from(played.events or ()))
    return Post(practice_tips.explanation(context, played, outcome))
