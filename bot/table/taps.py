"""What each button, menu and dialog does. Its action names a verb; what was picked or typed follows the arguments."""

import json
from collections.abc import Callable, Sequence

from bot.table import (
    fights,
    forms,
    guide,
    homebrew,
    inbox,
    last_words,
    orders,
    outbox,
    prompts,
    records,
    rolling,
    rounds,
)
from bot.table.posts import Post
from bot.table.table import Call
from rules.notes import Refusal

# Old messages keep their buttons for good, so a verb never changes its arguments.
TAPS: dict[str, Callable[..., Post]] = {
    "again": orders.tap_again,
    "begin": fights.begin,
    "bold": forms.toggle_risks,
    "confirm": orders.tap_confirm,
    "end": fights.end,
    "farewell": last_words.speak,
    "form": forms.open_form,
    "held": outbox.tap_held,
    "join": fights.tap_join,
    "pick": forms.pick,
    "prompt": prompts.resend,
    "reset": forms.reset,
    "retry": outbox.tap_retry,
    "rolls": rounds.rolls,
    "rules": guide.rules,
    "say": forms.say,
    "seal": forms.seal,
    "side": fights.tap_side,
    "which": inbox.tap_which,
    "withdraw": orders.tap_withdraw,
    **homebrew.TAPS,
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
