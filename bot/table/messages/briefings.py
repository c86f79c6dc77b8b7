"""A game's briefing as a prompt shows it: the fighter, their allies with the orders they share, and the targets."""

from collections.abc import Mapping

from bot.store.models import Seat
from bot.table.fight import allies
from bot.table.fight.context import FightContext
from rules.battle import Declaration, Viewer
from rules.notes import Lines, Note, Who, note

# Past this many, a prompt lists only those allies who share an order.
_ALLIES_SHOWN = 8
_TARGETS = ("brief-targets", "brief-no-targets")


def briefing(context: FightContext, seat: Seat, shared: Mapping[str, Declaration]) -> Lines:
    shown: Lines = []
    listed = passed_over = 0
    last_ally = 0
    for line in _with_allies(context, seat):
        ally = line.facts.get("who") if line.key == "brief-ally" else None
        if not isinstance(ally, Who):
            shown.append(line)
        elif listed >= _ALLIES_SHOWN and ally.name not in shared:
            passed_over += 1
        else:
            listed += 1
            shown.append(line)
            if ally.name in shared:
                shown.append(note("brief-shared-order", order=context.game.words(shared[ally.name])))
            last_ally = len(shown)
    if passed_over:
        shown.insert(last_ally, note("detail", text=note("and-more", count=passed_over)))
    return shown


def _with_allies(context: FightContext, seat: Seat) -> Lines:
    """A game may list allies itself, as `brief-ally` notes. If it does not, each gets the first line of its `view`."""
    game, battle = context.game, context.battle
    given = list(game.briefing(battle, seat.name))
    if any(line.key == "brief-ally" for line in given):
        return given
    viewer = Viewer(frozenset({seat.name}))
    squad: list[Note] = [
        note("brief-ally", who=ally.who, state=game.view(battle, ally.name, viewer)[0], details=())
        for ally in allies.in_sight(context, seat)
        if ally.in_fight
    ]
    if not squad:
        return given
    place = next((number for number, line in enumerate(given) if line.key in _TARGETS), len(given))
    return [*given[:place], note("brief-allies"), *squad, *given[place:]]
