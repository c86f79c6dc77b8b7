"""What each button, menu and dialog does. Its action names a verb; what was picked or typed follows the arguments."""

import json
from collections.abc import Callable, Sequence

from bot.table import (
    audit,
    deadlines,
    fights,
    forms,
    guide,
    homebrew,
    inbox,
    last_words,
    odds,
    orders,
    parts,
    practice,
    prompts,
    records,
    reports,
    rolling,
    standing,
    undelivered,
)
from bot.table.gm import dictation, downtime, interventions, judging, rerun
from bot.table.posts import Post
from bot.table.server import deletion
from bot.table.table import Call
from rules.notes import Refusal

# Old messages keep their buttons for good, so a verb never changes its arguments.
TAPS: dict[str, Callable[..., Post]] = {
    "again": orders.tap_again,
    "answer": judging.tap_answer,
    "arithmetic": judging.tap_arithmetic,
    "audit": audit.show,
    "begin": fights.begin,
    "bend": rerun.tap_bend,
    "bold": forms.toggle_risks,
    "confirm": orders.tap_confirm,
    "dare": dictation.tap_dare,
    "dismiss": practice.tap_end,
    "end": fights.end,
    "farewell": last_words.speak,
    "form": forms.open_form,
    "held": undelivered.tap_held,
    "join": fights.tap_join,
    "keep": dictation.tap_keep,
    "odds": odds.tap,
    "pick": forms.pick,
    "practice": practice.begin,
    "prompt": prompts.resend,
    "publish": judging.tap_publish,
    "reset": forms.reset,
    "resolve": interventions.resolve,
    "rest": downtime.tap_rest,
    "resume": deadlines.resume,
    "retell": judging.tap_retell,
    "retry": undelivered.tap_retry,
    "rolls": reports.rolls,
    "rules": guide.rules,
    "say": forms.say,
    "seal": forms.seal,
    "side": fights.tap_side,
    "standing": standing.tap,
    "which": inbox.tap_which,
    "withdraw": orders.tap_withdraw,
    **deletion.TAPS,
    **homebrew.TAPS,
    **parts.TAPS,
    **records.TAPS,
    **rolling.TAPS,
}


def tap(call: Call, action: str, values: Sequence[str] = ()) -> Post:
    try:
        verb, *arguments = json.loads(action)
        use_case = TAPS[verb]
    except (ValueError, TypeError, KeyError):
        raise Refusal("expired") from None
    return use_case(call, *arguments, *values)
