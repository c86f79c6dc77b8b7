"""/objective: the GM adds, settles, reopens or drops an objective in mid-fight."""

from dataclasses import replace
from typing import Any, cast

from pydantic import TypeAdapter

from bot.table.base import audit
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import MAX_TITLE, matching, offering, one_line
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.missions import typed_values
from bot.table.rounds import corrections, developments
from rules.battle import GM, MAX_NAME, TABLE
from rules.editing import amending
from rules.events import heard_by
from rules.fields import validated
from rules.missions import checks, views
from rules.notes import Note, Refusal, note
from rules.objectives import Mission, Objective, Standing
from rules.system import provides

_OBJECTIVE = TypeAdapter(Objective)
# The options that each kind has a use for, beside `by_round`. The first is needed, unless the kind is `escape`.
_OPTIONS = {
    "destroy": ("targets", "count"),
    "protect": ("targets",),
    "survive": ("count",),
    "escape": ("targets", "count", "place"),
    "reach": ("place", "targets", "count"),
    "task": ("task", "cost", "count", "place"),
}


def add(
    call: Call,
    kind: str,
    targets: str | None,
    count: int | None,
    place: str | None,
    task: str | None,
    cost: int | None,
    by_round: int | None,
    side: str | None,
    hidden: bool | None,
    optional: bool | None,
    why: str | None,
) -> Post:
    context = lookup.as_gm(call)
    mission = _mission(context)
    _check_options(kind, {"targets": targets, "count": count, "place": place, "task": task, "cost": cost})
    if by_round is not None and by_round <= mission.rounds_played:
        raise Refusal("objective-round-past", round=mission.rounds_played + 1)
    name, *words = typed_values.listed(task or "") or [""]
    given = {
        "kind": kind,
        "side": _side(context, side),
        "targets": _targets(context, targets or ""),
        "rounds" if kind == "survive" else "count": count,
        "place": place and typed_values.one_of(place, context.game.places(context.battle), "objective-no-such-place"),
        "name": name or None,
        "words": words,
        "cost": cost or 0,
        "by_round": by_round,
        "hidden": bool(hidden),
        "optional": bool(optional),
    }
    objective = _checked(context, validated(_OBJECTIVE, given))
    return _commit(call, context, amending.added(mission, objective), note("audit-objective-added"), why)


def _checked(context: FightContext, objective: Objective) -> Objective:
    """By the rules that a mission's file is held to."""
    cast = checks.Cast(
        fighters=_names(context),
        sides=[objective.side],
        places=context.game.places(context.battle),
        party=None,
        has_tasks=provides(context.game, "tasks"),
    )
    try:
        return checks.checked_objectives([objective], cast, _mission(context).objectives)[0]
    except Refusal as refusal:
        # Without its place in a file, which this one does not have.
        cause = refusal.note.facts["cause"]
        assert isinstance(cause, Note)
        raise Refusal(cause.key, **cause.facts) from None


def _check_options(kind: str, given: dict[str, Any]) -> None:
    used = _OPTIONS[kind]
    if kind != "escape" and given[used[0]] is None:
        raise Refusal("objective-needs-option", option=note(f"objective-option-{used[0]}"))
    for option, value in given.items():
        if value is not None and option not in used:
            raise Refusal("objective-spare-option", option=note(f"objective-option-{option}"))


def _side(context: FightContext, typed: str | None) -> str:
    sides = [each.side for each in context.battle.fighters] + list(filter(None, [context.fight.party_side]))
    if typed:
        return typed_values.one_of(one_line(typed, MAX_NAME), sides, "objective-no-such-side")
    manned = {context.battle[seat.name].side for seat in context.players}
    if side := context.fight.party_side or (manned.pop() if len(manned) == 1 else None):
        return side
    raise Refusal("objective-which-side", sides=tuple(dict.fromkeys(sides)))


def _names(context: FightContext) -> list[str]:
    """Everybody on the field, and those whom the waves will bring."""
    to_come = (str(sheet["name"]) for wave in _mission(context).waves for sheet in wave.fighters)
    return [*(each.name for each in context.battle.fighters), *to_come]


def _targets(context: FightContext, typed: str) -> list[str]:
    known = _names(context)
    targets = typed_values.names(typed, known)
    for name in targets:
        if name not in known:
            raise Refusal("no-such-fighter", name=name[:MAX_TITLE])
    return targets


def settle(call: Call, objective: str, result: str, why: str | None) -> Post:
    return _rule(call, objective, cast(Standing, result), why)


def reopen(call: Call, objective: str, why: str | None) -> Post:
    return _rule(call, objective, "open", why)


def _rule(call: Call, typed: str, state: Standing, why: str | None) -> Post:
    context = lookup.as_gm(call)
    mission, number = _mission(context), _number(call, context, typed)
    if mission.objectives[number - 1].state == state:
        return Post(call.voice("nothing-changed"))
    answer = _commit(call, context, amending.ruled(mission, number, state), note("audit-objective-ruled"), why)
    if _mission(context).objectives[number - 1].state != state and not context.fight.over:
        # The refusal takes back the change and its announcements.
        raise Refusal("objective-decided-by-field")
    return answer


def drop(call: Call, objective: str, why: str | None) -> Post:
    context = lookup.as_gm(call)
    mission, number = _mission(context), _number(call, context, objective)
    answer = _commit(call, context, amending.dropped(mission, number), note("audit-objective-dropped"), why)
    waves = tuple(amending.waiting_for(mission, number))
    return Post(lines(answer.text, call.voice("objective-waves-unhooked", waves=waves) if waves else ""))


def _mission(context: FightContext) -> Mission:
    return context.battle.mission or Mission(rounds_played=max(0, context.round.number - 1))


def _commit(call: Call, context: FightContext, mission: Mission, what: Note, why: str | None) -> Post:
    battle = replace(context.battle, mission=mission)
    events = views.changes(context.battle, battle)
    # In the muster the board shows it, and nobody is asked for an order yet.
    news = events if context.round.number else []
    audit.record(call, context.fight, what, [*heard_by(GM, events), *audit.heard(heard_by(TABLE, news))], why)
    developments.tell(context, battle, news)
    corrections.apply(context, battle)
    return Post(lines(_overview(call, context), call.voice("objective-ended-fight") if context.fight.over else ""))


def _labels(call: Call, context: FightContext) -> list[Note]:
    call.cast = context.battle.fighters
    return [
        note("objective-numbered", number=number, line=views.line(context.battle, each, GM))
        for number, each in views.visible(context.battle, GM).items()
    ]


def _overview(call: Call, context: FightContext) -> str:
    labels = _labels(call, context)
    return lines(call.voice("objective-list", count=len(labels)), call.voice.lines(labels))


def _number(call: Call, context: FightContext, typed: str) -> int:
    """By its number, or by words that only one objective holds."""
    found = _choices(call, context)
    fitting = [each for each in found if each[1] == typed.strip()] or matching(typed, found)
    if len(fitting) != 1 or (typed.strip().isdecimal() and fitting[0][1] != typed.strip()):
        raise Refusal("objective-which", count=len(found))
    return int(fitting[0][1])


def _choices(call: Call, context: FightContext) -> list[tuple[str, str]]:
    return [(call.voice.plain(each), str(number)) for number, each in enumerate(_labels(call, context), 1)]


def choices(call: Call, typed: str) -> list[tuple[str, str]]:
    return matching(typed, _choices(call, lookup.as_gm(call)))


def target_ideas(call: Call, typed: str) -> list[tuple[str, str]]:
    """Completes the last name of the list."""
    head, comma, last = typed.rpartition(",")
    found = offering(last.strip(), _names(lookup.as_gm(call)))
    return [(text, text) for name, _ in found if (text := f"{head}, {name}" if comma else name)]
