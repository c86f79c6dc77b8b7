"""The one message a round keeps in the channel: who has joined, or who has declared. Never what."""

from bot.narrative import roster
from bot.narrative.voice import Voice
from bot.store.models import Fight, Round
from bot.table.base.actions import action
from bot.table.base.posts import MESSAGE_LIMIT, Button, Post, clip, lines
from bot.table.base.transaction import Tx
from bot.table.fight import attendance, timers
from bot.table.fight.context import FightContext
from bot.table.messages import open_field
from rules.battle import TABLE, Viewer
from rules.labelled_dice import commitment
from rules.missions import views
from rules.notes import Fact, Who, note

_NAMES_SHOWN = 12
_SIDE_BUTTONS = 4
# Characters: some ten lines of a phone. Prompts and `/fight status` list every objective.
_ROOM_FOR_OBJECTIVES = 400


def redraw(tx: Tx, fight: Fight, played: Round | None = None) -> None:
    """The board keeps its place among the use case's posts, but is drawn once, as things finally stand."""
    shown = played or fight.round
    if fight.practice is not None or tx.is_pending(("board", shown)):
        return
    fill = tx.reserve(fight.channel_id, fight, shown.id)

    def draw_now() -> None:
        context = FightContext(tx, fight)
        fill(draw(context, shown, context.voice))

    tx.before_commit(("board", shown), draw_now, last=True)


def draw(context: FightContext, played: Round, voice: Voice, *, with_objectives: bool = True) -> Post:
    goals = _public_objectives(context, voice) if with_objectives else ""
    if played.phase == "muster":
        board = _muster(context, voice, goals)
    elif played.number == 0:
        board = Post(voice("muster-closed", title=context.title))
    elif played is context.round and context.is_open:
        board = _declarations(context, voice, goals)
    else:
        board = Post(
            lines(
                voice("board-closed", round=played.number, phase=played.phase),
                voice("card-seal", hash=commitment(played.seed)),
            )
        )
    return Post(clip(board.text, MESSAGE_LIMIT), board.buttons)


def objectives(context: FightContext, viewer: Viewer, voice: Voice) -> str:
    """The objectives that the viewer may know of, with their progress."""
    return voice.lines(views.lines(context.battle, viewer))


def _public_objectives(context: FightContext, voice: Voice) -> str:
    """In small print. If they do not all fit, those that are settled are the first to go."""
    battle = context.battle
    goals = list(views.visible(battle, TABLE).values())
    shown = {number: voice("detail", text=views.line(battle, each, TABLE)) for number, each in enumerate(goals)}
    by_need = sorted(shown, key=lambda number: goals[number].state != "open")
    while len(lines(*shown.values())) > _ROOM_FOR_OBJECTIVES:
        del shown[by_need.pop()]
    left_out = len(goals) - len(shown)
    return lines(*shown.values(), voice("board-more-objectives", count=left_out) if left_out else "")


def _names(names: list[Fact]) -> tuple[Fact, ...]:
    more = len(names) - _NAMES_SHOWN
    return (*names[:_NAMES_SHOWN], *([note("and-more", count=more)] if more > 0 else []))


def _muster(context: FightContext, voice: Voice, goals: str) -> Post:
    sides: dict[str, list[Fact]] = {}
    for fighter in context.battle.seen_by(TABLE):
        sides.setdefault(fighter.side, []).append(fighter.who)
    manned = {context.battle[seat.name].side for seat in context.players}
    party = context.fight.party_side
    joins = [
        Button(voice.label("button-join-side", side=side), action("join", context.round.id, side), "primary")
        for side in ([party] if party else [side for side in sides if side in manned][:_SIDE_BUTTONS])
    ]
    new_side = Button(voice.label("button-new-side", sides=len(joins)), action("side", context.round.id))
    return Post(
        lines(
            voice("muster", title=context.title),
            *(
                f"{roster.side_colour(number)} {voice('muster-side', side=side, names=_names(sides[side]))}"
                for side, number in roster.side_numbers(context.battle).items()
            ),
            goals,
            voice("mission-muster-hint" if party else "muster-hint"),
        ),
        (
            *joins,
            *([] if party else [new_side]),
            Button(voice.label("button-begin"), action("begin", context.round.id), "success"),
        ),
    )


def _declarations(context: FightContext, voice: Voice, goals: str) -> Post:
    played, waiting = context.round, context.awaited
    groups: dict[str, list[Fact]] = {"declared": [], "awaited": [], "absent": [], "away": []}
    for seat in context.players:
        if not context.battle[seat.name].hidden:
            undeclared = "awaited" if seat in waiting else "away" if seat.back_at else "absent"
            groups["declared" if context.has_declared(seat) else undeclared].append(Who(seat.name))
    # The GM counts once, however many fighters they play.
    if any(not context.battle[seat.name].hidden for seat in context.squad):
        groups["awaited" if context.awaits_gm else "declared"].append(note("the-gm"))
    done = len(groups["declared"])
    return Post(
        lines(
            voice("board", round=played.number, done=done, total=done + len(groups["awaited"])),
            *(voice(f"board-{group}", names=_names(names)) for group, names in groups.items() if names),
            goals,
            voice("field-board") if context.battle.aftermath else "",
            _clock(context, voice),
            voice("card-seal", hash=commitment(played.seed)),
        ),
        (
            Button(voice.label("button-order"), action("prompt", played.id), "primary"),
            *([open_field.close_button(context)] if context.battle.aftermath else []),
        ),
    )


def _clock(context: FightContext, voice: Voice) -> str:
    if context.fight.paused:
        return timers.clock(context, voice)
    if attendance.is_deserted(context):
        return voice("board-deserted")
    if attendance.is_paced(context) and (moment := timers.closing(context)):
        return voice("board-paced", at=timers.stamp(moment))
    return timers.clock(context, voice)
