"""Reading a whole message."""

import re
from collections.abc import Mapping
from typing import Any

from rules.battle import Battle, Declaration
from rules.notes import Refusal
from rules.posts.plans import Plan
from rules.posts.reading import Intent, Reading, When
from rules.system import Game
from rules.text.conversation import is_cancel
from rules.text.preamble import round_named

_STANDING = re.compile(r"\s*(?:standing(?: order)?|default|по умолчанию|постоянная(?: заявка)?)\s*:", re.IGNORECASE)


def read_post(
    game: Game,
    text: str,
    battle: Battle[Any],
    name: str,
    *,
    round_number: int | None = None,
    previous: Declaration | None = None,
    nicknames: Mapping[str, str] | None = None,
) -> Reading:
    """Read what a player wrote for the fighter `name`, while the round `round_number` is open."""
    when: When = "now"
    if lasting := _STANDING.match(text):
        when, text = "standing", text[lasting.end() :]
    elif round_number and (named := round_named(text, battle.fighters, name)) not in (None, round_number):
        when = named or 0
    if is_cancel(text):
        return Reading((Intent(when, cancels=True),))
    try:
        return Reading((Intent(when, Plan(game.parse(text, battle, name, previous))),))
    except Refusal as refusal:
        return Reading((Intent(when, doubt=refusal),))
