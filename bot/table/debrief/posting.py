"""The post that ends a fight, and the seeds behind its button."""

from collections.abc import Sequence
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Text, cast, select

from bot.narrative.voice import Language, Voice
from bot.pictures import plans
from bot.store.models import Round
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.debrief import reading
from bot.table.fight import lookup, past
from bot.table.fight.context import FightContext
from rules.battle import Battle
from rules.editing.renaming import changes_of_name, renamed_battle
from rules.labelled_dice import commitment
from rules.notes import Refusal
from rules.system import Game, Json, provides

# The seeds of more rounds than this come a page at a time.
_SEEDS_A_PAGE = 12


def announce(context: FightContext, *, corrected: bool = False) -> None:
    if context.fight.practice or not (ids := past.round_ids(context)):
        return
    voice, told = context.voice, reading.in_transaction(context, ids)
    buttons = [_seeds_button(context, ids[-1])]
    if not context.fight.challenge:
        buttons.insert(0, Button(voice.label("button-log"), action("log", context.fight.id)))
    if told is None:
        buttons.insert(0, Button(voice.label("button-debrief"), action("debrief", context.fight.id), "primary"))
    text = lines(voice("summary-heading"), told or reading.outcome(context))
    text = paragraphs(text, voice("summary-corrected") if corrected else "")
    # The report above it has rung already.
    context.tx.announce(context.fight, Post(text, tuple(buttons), picture=_chart(context, ids), silent=True))


def release_field_seeds(context: FightContext) -> None:
    """As an open field closes. The seeds of the fight itself came with its debrief."""
    last = past.last_round(context)
    if context.fight.secretive and last and context.load(last.start).aftermath:
        post = Post(context.voice("summary-field-seeds"), (_seeds_button(context, last.id),), silent=True)
        context.tx.announce(context.fight, post)


def _seeds_button(context: FightContext, last_round_id: int) -> Button:
    return Button(context.voice.label("button-seeds"), action("seeds", last_round_id, 0))


def _chart(context: FightContext, ids: Sequence[int]) -> Json | None:
    if not (context.options.pictures and provides(context.game, "pictures")):
        return None
    numbers = plans.charted_rounds(len(ids))
    wanted = [(Round.start, ids[0]), *((Round.end, ids[number - 1]) for number in numbers[1:])]
    # As text, so that a large fight's states are read off the event loop.
    states = [context.tx.session.scalar(select(cast(state, Text)).where(Round.id == row)) for state, row in wanted]
    return context.work_out(_charted, context.game, states, context.battle, context.voice.language, numbers)


def _charted(game: Game, states: Sequence[str], present: Battle[Any], language: Language, numbers: list[int]) -> Json:
    battles = [game.battles.validate_python(from_json(each)) for each in states]
    battles = [renamed_battle(game, each, changes_of_name(each, present)) for each in battles]
    return plans.fight_plan(game, battles, Voice(language, present.fighters, game), numbers)


def tap_debrief(call: Call, fight_id: int) -> Post:
    if not reading.has_ended(lookup.of_fight(call, fight_id)):
        raise Refusal("summary-reopened")
    return call.on_snapshot(_in_full, fight_id)


def _in_full(call: Call, fight_id: int) -> Post:
    context = lookup.of_fight(call, fight_id)
    told = reading.in_worker(context, language=call.voice.language)
    return Post(lines(call.voice("summary-heading"), told) if told else call.voice("summary-reopened"))


def tap_seeds(call: Call, round_id: int, first: int) -> Post:
    """The seeds that were released with this round. The fight may have gone on since, and later ones are kept."""
    context, last = lookup.of_round(call, round_id)
    if last.end is None:
        raise Refusal("expired")
    # A round that was taken back had its commitment posted too. One that was rerun kept its seed.
    played = select(Round.number, Round.seed, Round.phase).where(
        Round.fight_id == context.fight.id,
        Round.id <= last.id,
        Round.phase.in_(("resolved", "undone")),
        Round.end.is_not(None),
    )
    stands = {
        (row.number, row.seed): row.phase == "resolved" for row in call.session.execute(played.order_by(Round.id))
    }
    voice, seeds = call.voice, sorted(stands, key=lambda each: each[0])
    page = [
        voice("summary-seed", round=number, seed=seed, hash=commitment(seed), undone=int(not stands[number, seed]))
        for number, seed in seeds[first : first + _SEEDS_A_PAGE]
    ]
    following = first + _SEEDS_A_PAGE
    more = Button(voice.label("button-more-seeds"), action("seeds", round_id, following))
    hint = voice("summary-seeds-check", duel=int(bool(context.fight.challenge)))
    return Post(lines(voice("summary-seeds"), *page, hint), (more,) if following < len(seeds) else ())
