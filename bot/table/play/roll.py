"""/roll: dice that belong to no round."""

from bot.narrative.voice import Voice
from bot.store import reach
from bot.store.models import Campaign, Player
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.caller import language_of
from bot.table.base.posts import MESSAGE_LIMIT, Button, Post, clip, fitting, lines
from bot.table.base.transaction import Call
from rules.dice.notation import Formula, parse
from rules.dice.throws import Throw, seeded, throw

_ACTION_LIMIT = 100
# Leaves room for the roller's name and for the line that says who sees the roll.
_RESULT_LIMIT = MESSAGE_LIMIT - 400


def roll(call: Call, dice: str, secret: bool | None) -> Post:
    campaign = access.find(call)
    thrown = throw(parse(dice), seeded(call.new_seed()))
    if secret:
        remark = _tell_gms(call, campaign, thrown)
        text = lines(_result(call, thrown, call.voice), call.voice(remark))
        return Post(text, _again(thrown.formula, call.voice, secret=True))
    voice = Voice(language_of(campaign.language)) if campaign else call.voice
    return Post(_result(call, thrown, voice), _again(thrown.formula, voice, secret=False), public=True)


def _tell_gms(call: Call, campaign: Campaign | None, thrown: Throw) -> str:
    """Gives the key of the line that tells the roller who else sees the roll."""
    if campaign is None:
        return "dice-secret-no-campaign"
    others = [user_id for user_id in reach.game_masters(campaign) if user_id != call.user_id]
    if not others:
        return "dice-secret-alone"
    reachable = [each for each in others if not ((player := call.session.get(Player, each)) and player.dms_closed)]
    for user_id in reachable:
        voice = Voice(call.language_for(user_id, campaign))
        heading = voice("dice-secret-for-gm", campaign=campaign.name)
        call.whisper(user_id, Post(lines(heading, _result(call, thrown, voice))))
    return "dice-secret-sent" if reachable else "dice-secret-closed"


def _result(call: Call, thrown: Throw, voice: Voice) -> str:
    text = voice.say(thrown.told())
    if fitting(text, _RESULT_LIMIT) != text:
        text = lines(voice.say(thrown.told(brief=True)), voice("dice-brief"))
    # Anybody may tap the button under a public roll, so each result says whose it is.
    return f"🎲 <@{call.user_id}> {text}"


def _again(formula: Formula, voice: Voice, *, secret: bool) -> tuple[Button, ...]:
    """The button carries the whole roll. Its comment is cut to fit; notation that does not fit gets no button."""
    comments = (clip(formula.comment, length) for length in range(_ACTION_LIMIT, 1, -1))
    for dice in (*(f"{formula.source}#{comment}" for comment in comments if comment), formula.source):
        carried = action("roll", dice, int(secret))
        if fitting(carried, _ACTION_LIMIT) == carried:
            return (Button(voice.label("dice-again-secret" if secret else "dice-again"), carried),)
    return ()
