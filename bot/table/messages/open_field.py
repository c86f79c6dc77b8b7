"""What is said as a won field is opened and closed."""

from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.fight import won_field
from bot.table.fight.context import FightContext
from rules.battle import TABLE
from rules.system import provides


def offer(context: FightContext) -> tuple[Button, ...]:
    """The GM's button under an ending, unless the field opens by itself."""
    opens = context.options.open_field and context.battle.over
    if opens or context.battle.aftermath or not won_field.holder(context):
        return ()
    return (Button(context.voice.label("button-field-open"), action("field-open", context.fight.id)),)


def close_button(context: FightContext) -> Button:
    return Button(context.voice.label("button-field-close"), action("field-close", context.fight.id))


def opening(context: FightContext, side: str) -> Post:
    voice, seen = context.voice, context.battle.seen_by(TABLE)
    losers = tuple(each.who for each in seen if each.in_fight and each.side != side)
    return Post(
        lines(
            voice("field-opened", errands=int(provides(context.game, "errands"))),
            voice("field-withdraw", names=losers) if losers else "",
            voice("field-opened-hint"),
        )
    )
