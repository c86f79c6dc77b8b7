"""/fight end, with the outcome as the GM names it."""

from bot.table.base.posts import Post
from bot.table.base.transaction import Call
from bot.table.base.user_text import offering, one_line, one_named
from bot.table.fight import lookup
from bot.table.play import fights
from rules.battle import MAX_NAME
from rules.notes import Refusal

MAX_OUTCOME = 500


def end(call: Call, winner: str | None, outcome: str | None) -> Post:
    context = lookup.as_gm(call)
    if winner or outcome:
        if not context.round.number:
            raise Refusal("outcome-before-begun")
        sides = tuple(dict.fromkeys(each.side for each in context.battle.fighters))
        side = one_named(winner, sides) if winner else None
        if winner and side is None:
            raise Refusal("outcome-unknown-side", name=winner[:MAX_NAME], sides=sides)
        if context.battle.aftermath:
            if side not in (None, context.battle.winner):
                raise Refusal("field-result-stands")
            side = context.battle.winner
        context.fight.outcome = {"winner": side, "words": one_line(outcome, MAX_OUTCOME) if outcome else ""}
    return fights.end(call)


def sides(call: Call, typed: str) -> list[tuple[str, str]]:
    return offering(typed, dict.fromkeys(each.side for each in lookup.as_gm(call).battle.fighters))
