"""Which of a player's own fighters a text names before its colon, as in "Anna: evade 2"."""

from collections.abc import Sequence

from bot.store.models import Seat
from bot.table.fight.context import FightContext
from bot.table.orders import standing_orders
from rules.battle import Viewer
from rules.names import fold
from rules.notes import Refusal
from rules.text.prose import split_prose
from rules.text.short_names import in_full, meant_by


def called_by(typed: str, own: Sequence[tuple[FightContext, Seat]]) -> list[str]:
    """The names of the writer's own fighters that the words before a colon mean."""
    whole = in_full(typed, (context.battle[seat.name] for context, seat in own))
    names = meant_by(whole, (seat.name for _, seat in own))
    if not names or fold(typed) in map(fold, names):
        return names
    # «Щит: 2» is an order even from «Щит Империи», and "Hans: 2" may be about another Hans.
    return [
        seat.name
        for context, seat in own
        if meant_by(whole, (each.name for each in context.battle.seen_by(Viewer(frozenset([seat.name])))))
        == [seat.name]
        and not is_order_word(context, seat, typed)
    ]


def is_order_word(context: FightContext, seat: Seat, word: str) -> bool:
    """Whether the word would open an order if the fighter had another name."""
    if split_prose(f"{word}: .").rest.strip() != f"{word}: .".strip() or standing_orders.PREFIX.match(f"{word}:"):
        return True
    try:
        context.game.parse(f"{word}: 1", context.battle, seat.name)
    except Refusal:
        return False
    return True
