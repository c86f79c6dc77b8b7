"""Answering a round's card, and reviewing its report before the table sees it."""

from dataclasses import replace

from bot.narrative import report
from bot.narrative.markup import unmark
from bot.narrative.stored import sayable
from bot.store.models import Round
from bot.table import audit, campaigns, cards, past, reports, rounds, scenes, squad_prompts
from bot.table.gm import overrides, subjects
from bot.table.gm.subjects import Subject
from bot.table.names import prose
from bot.table.posts import Box, Dialog, Post, action, lines, split
from bot.table.scene import Scene
from bot.table.table import Call
from rules.battle import GM, TABLE
from rules.events import Chronicle
from rules.notes import Refusal, note
from rules.questions import Answer, Question
from rules.transcript import replay

BOX = 4000
BOXES = 5


def tap_answer(call: Call, round_id: int, asked: int, tag: str | None = None, number: int = 0) -> Post:
    """`asked` is the card's player, or 0 for the GMs. With no tag, every suggestion on the card is taken."""
    scene, played = scenes.of_round(call, round_id)
    if not asked:
        campaigns.require_gm(call, scene.campaign)
    elif asked != call.user_id:
        raise Refusal("not-yours")
    if played.phase not in ("locked", "resolved"):
        raise Refusal("expired")
    was_locked, answered = played.phase == "locked", False
    for question in cards.open_questions(played) if was_locked else _as_asked_today(scene, played):
        if cards.addressee(scene, question) == (asked or None) and tag in (None, cards.tag(question)):
            _answer(call, scene, played, question, question.answers[number])
            answered = True
    if was_locked and answered:
        # A GM who answers as a player is not looking at the GMs' card.
        rounds.settle(scene, None if asked and campaigns.is_gm(call, scene.campaign) else call.user_id)
    return replace(cards.draw(scene, played, asked or None, call.voice), in_place=True)


def _as_asked_today(scene: Scene, played: Round) -> list[Question]:
    """A resolved round's open questions. One that an older version put takes today's effects for the same answers."""
    waiting = cards.open_questions(played)
    if not waiting:
        return []
    outcome, _ = replay(scene.game, next(past.rounds(scene, [played.id])).bare)
    today = {(each.key, tuple(answer.key for answer in each.answers)): each for each in outcome.questions}
    return [today.get((each.key, tuple(answer.key for answer in each.answers)), each) for each in waiting]


def _answer(call: Call, scene: Scene, played: Round, question: Question, answer: Answer) -> None:
    played.answers = played.answers | {question.key: answer.key}
    if cards.addressee(scene, question) is None:
        audit.record(
            call, scene.fight, note("audit-judge"), [note("was-now", before=question.text, after=answer.label)]
        )
    if answer.told and not question.blocking:
        # Whoever wrote the order, since the fighter may have changed hands.
        written = (played.orders.get(seat.id) for seat in scene.seats if seat.name == question.private_to)
        listener = next((row.player_id for row in written if row), None)
        if listener:
            voice = scene.voice_for(listener)
            call.whisper(listener, Post(voice.say(sayable(voice, answer.told))), scene.fight)
        elif not question.private_to and not Chronicle(scene.battle).is_secret(answer.told):
            call.announce(scene.fight, Post(scene.voice.say(sayable(scene.voice, answer.told))))
    if answer.treatment and not question.blocking:
        seat = scene.seat(answer.treatment.name)
        if not scene.fight.over:
            overrides.treat(call, Subject(scene.campaign, scene.battle, seat.name, scene), answer.treatment)
        elif seat.character:
            target = subjects.of_character(call, seat.character)
            overrides.treat(call, target, answer.treatment._replace(name=target.name))


def card(call: Call) -> Post:
    """Whatever waits for a GM, for one who gets no DMs."""
    scene = scenes.latest(call)
    for played in filter(None, (scene.round, past.last_round(scene))):
        if any(cards.addressee(scene, each) is None for each in cards.open_questions(played)):
            return cards.draw(scene, played, None, call.voice)
        if played.phase == "locked" and scene.customs.review:
            return reports.preview_post(scene, scene.outcome(), call.user_id)
    if scene.is_open and scene.squad:
        return squad_prompts.squad_prompt(scene, call.voice)
    return Post(call.voice("card-done"))


def _previewed(call: Call, round_id: int, revision: int) -> Scene:
    scene = scenes.running(call, round_id)
    if scene.round.phase != "locked" or scene.round.revision != revision:
        raise Refusal("preview-stale")
    return scene


def tap_publish(call: Call, round_id: int, revision: int) -> Post:
    rounds.publish(_previewed(call, round_id, revision))
    return Post(call.voice("published"))


def tap_arithmetic(call: Call, round_id: int, revision: int) -> Post:
    scene = _previewed(call, round_id, revision)
    return Post(
        lines(call.voice("rolls", round=scene.round.number), report.rolls(scene.outcome().events, GM, call.voice))
    )


def tap_retell(call: Call, round_id: int, revision: int, *texts: str) -> Post:
    scene, voice = _previewed(call, round_id, revision), call.voice
    played, outcome = scene.round, scene.outcome()
    story = played.story or unmark(
        report.narration(scene.game, outcome, TABLE, scene.voice, str(scene.fight.id), played.number)
    )
    if not texts:
        boxes = tuple(Box(voice.label("box-story"), BOX, part) for part in split(story, BOX)[:BOXES])
        return Post(dialog=Dialog(voice.label("button-retell"), action("retell", round_id, revision), boxes))
    # Left empty, it is the bot's own story again.
    played.story = prose("\n\n".join(texts), BOX * BOXES + 2 * BOXES) or None
    played.revision += 1
    audit.record(call, scene.fight, note("audit-retell"))
    return reports.preview_post(scene, outcome, call.user_id)
