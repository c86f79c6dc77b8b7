"""The posts that tell a round: its report, its rolls, the GM's preview, and the end of the fight."""

from dataclasses import replace
from typing import Any

from bot.narrative import report, stored
from bot.narrative.card import Card, card
from bot.narrative.rolls import explained
from bot.narrative.roster import roster
from bot.narrative.voice import Voice
from bot.pictures import plans
from bot.store.models import Round
from bot.table.base import audit
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight import former_names, lookup, past
from bot.table.fight.context import EVENTS, FightContext
from bot.table.fight.portraits import portraits_of
from bot.table.messages import duels, fates, open_field, practice_tips, published_posts
from rules.battle import GM, TABLE, Battle, Viewer
from rules.events import Outcome
from rules.notes import Refusal, Who, note
from rules.system import provides


def announce(context: FightContext, played: Round, before: Battle[Any], outcome: Outcome[Any]) -> None:
    """Post the report, with each character's post ahead of the passage that tells what came of it.

    A post is a message of its own, so that it can be taken down. The report is cut in parts around it.
    """
    reported = _last_reported(context, played, before)
    told, start = _card(context, played, before, outcome, reported), 0
    for scene, seat, story in published_posts.in_order(context, played, told):
        if scene > start and not outcome.battle[seat.name].hidden:
            context.tx.announce(context.fight, Post(told.part(start, scene), silent=start > 0))
            start = scene
        # Once the headline has rung, the rest of the round comes quietly.
        published_posts.publish_one(context, played, seat, story, outcome.battle, silent=start > 0)
    last = _closed(context, played, outcome, reported, told.part(start))
    context.tx.announce(context.fight, replace(last, silent=start > 0))


def report_post(
    context: FightContext, played: Round, before: Battle[Any], outcome: Outcome[Any], lead: str = ""
) -> Post:
    """The report in one piece."""
    reported = _last_reported(context, played, before)
    text = paragraphs(lead, _card(context, played, before, outcome, reported).part())
    return _closed(context, played, outcome, reported, text)


def _last_reported(context: FightContext, played: Round, before: Battle[Any]) -> Battle[Any] | None:
    """Whoever went out between two rounds has yet to be shown so. With nobody out, there is no need to look."""
    if all(fighter.in_fight for fighter in before.fighters):
        return None
    return past.as_reported(context, played.number - 1)


def _closed(
    context: FightContext, played: Round, outcome: Outcome[Any], reported: Battle[Any] | None, text: str
) -> Post:
    """The report's last text, with the small print, the buttons and the picture."""
    voice = context.voice
    seed = "" if context.fight.secretive else voice("card-seed", seed=played.seed)
    if context.fight.challenge:
        footer = lines(*duels.defaults(context, list(outcome.questions)))
    else:
        footer = practice_tips.explanation(context, played, outcome) if context.fight.practice else seed
    picture = None
    if _has_pictures(context):
        plan = plans.round_plan(context.game, outcome, voice, played.number, reported)
        picture = plans.with_portraits(plan, portraits_of(context))
    return Post(
        paragraphs(text, lines(*_remarks(context, played, outcome), footer)),
        (
            Button(voice.label("button-rolls"), action("rolls", played.id)),
            *(open_field.offer(context) if outcome.battle.over else ()),
        ),
        picture=picture,
    )


def _has_pictures(context: FightContext) -> bool:
    return context.options.pictures and provides(context.game, "pictures")


def _card(
    context: FightContext, played: Round, before: Battle[Any], outcome: Outcome[Any], reported: Battle[Any] | None
) -> Card:
    details = (str(context.fight.id), played.number, played.story, played.memory)
    return context.work_out(card, context.game, before, outcome, reported, context.voice.language, *details)


def _remarks(context: FightContext, played: Round, outcome: Outcome[Any]) -> list[str]:
    """Where the round was not the players' and the dice's own doing."""
    voice = context.voice
    seen = {fighter.name for fighter in outcome.battle.seen_by(TABLE)}
    sources = {
        name: played.orders[seat.id].source
        for seat in context.seats
        if seat.user_id and (name := seat.name_in(played.number)) in seen
        if seat.id in played.orders and played.orders[seat.id].body is not None
    }
    # A queued order is its player's own, written early, and gets no remark.
    remarks = [
        voice(f"report-source-{source}", names=names)
        for source in (("gm",) if outcome.battle.aftermath else ("standing", "fallback", "away", "gm"))
        if (names := tuple(Who(name) for name, given in sources.items() if given == source))
    ]
    if any(label.startswith(f"{name}/") for label in played.pins for name in seen):
        remarks.append(voice("report-pinned"))
    return remarks


def send_private_events(context: FightContext, played: Round, outcome: Outcome[Any]) -> None:
    """Tell each player what only their own fighter saw or did, and then if the round has sealed their fate."""
    private = [event for event in outcome.events if event.part == "story" and isinstance(event.audience, Who | tuple)]
    for seat in context.seats:
        own = [event for event in private if event.reaches(Viewer(frozenset({seat.name})))]
        if own and seat.user_id:
            voice = context.voice_for(seat.user_id)
            told = report.narration(
                context.game, Outcome(outcome.battle, own), GM, voice, str(context.fight.id), played.number
            )
            context.tx.whisper(seat.user_id, Post(lines(voice("confided", round=played.number), told)), context.fight)
    fates.tell(context, context.load(played.start), outcome.battle, outcome.events)


def _whole_story(context: FightContext, played: Round, outcome: Outcome[Any], voice: Voice) -> str:
    """The story as a GM knows it, if that is more than the table was told."""
    if all(event.audience == "public" for event in outcome.events if event.part != "roll"):
        return ""
    whole = report.story(
        context.game, outcome.battle, outcome, GM, voice, str(context.fight.id), played.number, memory=played.memory
    )
    return lines(voice("preview-secrets"), whole)


def rolls(call: Call, round_id: int) -> Post:
    context, played = lookup.of_round(call, round_id)
    if played.phase != "resolved":
        raise Refusal("expired")
    voice, viewer = call.voice, former_names.viewer_in(context, played.number, context.viewer(call))
    turn = next(past.rounds(context, [played.id])).turn

    def telling(outcome: Outcome[Any]) -> str:
        shown = lines(
            voice("rolls", round=played.number),
            explained(context.game, turn.start, outcome.events, viewer, voice),
            *_pins(turn.start, played, viewer, voice),
        )
        return paragraphs(shown, _whole_story(context, played, outcome, voice) if viewer.gm else "")

    return Post(stored.tell(context.game, turn, voice, telling))


def _pins(battle: Battle[Any], played: Round, viewer: Viewer, voice: Voice) -> list[str]:
    known = tuple(f"{each.name}/" for each in battle.seen_by(viewer) if viewer.numbers_of(each) == "all")
    return [
        voice("pin", label=label, faces=tuple(faces)) for label, faces in played.pins.items() if label.startswith(known)
    ]


def preview(context: FightContext, outcome: Outcome[Any]) -> None:
    """Send the GMs the report as it would be posted, if it is not the one that they have."""
    played, events = context.round, EVENTS.dump_python(list(outcome.events), mode="json")
    # A story edited for another result would now be wrong.
    if events != played.events:
        played.events, played.story = events, None
    played.revision += 1
    playing = {seat.user_id for seat in context.players}
    for user_id, _ in [gm for gm in context.gms if gm[0] not in playing] or context.gms:
        context.tx.whisper(user_id, preview_post(context, outcome, user_id), context.fight)


def preview_post(context: FightContext, outcome: Outcome[Any], user_id: int) -> Post:
    played, voice = context.round, context.voice_for(user_id)
    if any(seat.user_id == user_id for seat in context.players):
        audit.record_for(context.tx, user_id, context.fight, note("audit-preview"))
    return Post(
        paragraphs(
            voice("preview", fight=context.title, round=played.number),
            published_posts.in_preview(context, voice),
            _card(context, played, context.battle, outcome, _last_reported(context, played, context.battle)).part(),
            _whole_story(context, played, outcome, voice),
        ),
        tuple(
            Button(
                voice.label(f"button-{verb}"),
                action(verb, played.id, played.revision),
                "success" if verb == "publish" else "secondary",
            )
            for verb in ("publish", "retell", "arithmetic")
        ),
    )


def early_ending(context: FightContext) -> Post:
    voice = context.voice
    if not context.round.number:
        return Post(voice("fight-called-off"))
    if context.battle.aftermath:
        words = (context.fight.outcome or {}).get("words")
        return Post(lines(voice("field-closed"), voice("outcome-words", text=words) if words else ""))
    state = roster(context.game, _last_reported(context, context.round, context.battle), context.battle, voice)
    return Post(paragraphs(state, ending(context, voice)), open_field.offer(context))


def ending(context: FightContext, voice: Voice) -> str:
    """The outcome as a GM named it, or else as the field shows it."""
    if not (named := context.fight.outcome):
        return report.ending(context.battle, voice)
    return lines(
        voice("outcome-won", side=named["winner"]) if named["winner"] else voice("report-ending-stopped"),
        voice("outcome-words", text=named["words"]) if named["words"] else "",
    )
