"""The posts that tell a round: its report, its rolls, the GM's preview, and the end of the fight."""

from typing import Any

from bot.narrative import report, stored
from bot.narrative.voice import Language, Voice
from bot.pictures import plans
from bot.store.models import Round
from bot.table import audit, lessons, past, scenes
from bot.table.posts import Button, Post, action, lines, paragraphs
from bot.table.scene import EVENTS, Scene
from bot.table.table import Call
from rules.battle import GM, TABLE, Battle, Viewer
from rules.events import Outcome
from rules.notes import Refusal, Who, note
from rules.system import Game


def report_post(scene: Scene, played: Round, before: Battle[Any], outcome: Outcome[Any], lead: str = "") -> Post:
    voice = scene.voice
    seed = "" if scene.fight.secretive else voice("report-seed", seed=played.seed)
    footer = lessons.opponents_order(scene, played) if scene.fight.practice else seed
    return Post(
        paragraphs(lead, _told(scene, played, before, outcome), lines(*_remarks(scene, played, outcome), footer)),
        (Button(voice.label("button-rolls"), action("rolls", played.id)),),
        picture=plans.round_plan(scene.game, outcome, voice, played.number) if scene.customs.pictures else None,
    )


def _told(scene: Scene, played: Round, before: Battle[Any], outcome: Outcome[Any]) -> str:
    fight, language = scene.fight, scene.voice.language
    return scene.work_out(
        _in_words, scene.game, before, outcome, language, str(fight.id), played.number, fight.title, played.story
    )


def _in_words(game: Game, before: Battle[Any], outcome: Outcome[Any], language: Language, *details: Any) -> str:
    return report.report(game, before, outcome, TABLE, Voice(language, outcome.battle.fighters), *details)


def _remarks(scene: Scene, played: Round, outcome: Outcome[Any]) -> list[str]:
    """Where the round was not the players' and the dice's own doing."""
    voice = scene.voice
    seen = {fighter.name for fighter in outcome.battle.seen_by(TABLE)}
    sources = {
        seat.name: played.orders[seat.id].source
        for seat in scene.seats
        if seat.user_id and seat.name in seen and seat.id in played.orders and played.orders[seat.id].body is not None
    }
    remarks = [
        voice(f"report-source-{source}", names=names)
        for source in ("standing", "fallback", "gm")
        if (names := tuple(Who(name) for name, given in sources.items() if given == source))
    ]
    if any(label.startswith(f"{name}/") for label in played.pins for name in seen):
        remarks.append(voice("report-pinned"))
    return remarks


def confide(scene: Scene, played: Round, outcome: Outcome[Any]) -> None:
    """Tell each player what only their own fighter saw or did."""
    private = [event for event in outcome.events if event.part == "story" and isinstance(event.audience, Who)]
    for seat in scene.seats:
        own = [event for event in private if event.audience == Who(seat.name)]
        if own and seat.user_id:
            voice = scene.voice_for(seat.user_id)
            told = report.narration(
                scene.game, Outcome(outcome.battle, own), GM, voice, str(scene.fight.id), played.number
            )
            scene.tx.whisper(seat.user_id, Post(lines(voice("confided", round=played.number), told)), scene.fight)


def _whole_story(scene: Scene, played: Round, outcome: Outcome[Any], voice: Voice) -> str:
    """The story as a GM knows it, if that is more than the table was told."""
    if all(event.audience == "public" for event in outcome.events if event.part != "roll"):
        return ""
    whole = report.story(scene.game, outcome.battle, outcome, GM, voice, str(scene.fight.id), played.number)
    return lines(voice("preview-secrets"), whole)


def rolls(call: Call, round_id: int) -> Post:
    scene, played = scenes.of_round(call, round_id)
    if played.phase != "resolved":
        raise Refusal("expired")
    voice, viewer = call.voice, scene.viewer(call)
    turn = next(past.rounds(scene, [played.id])).turn

    def telling(outcome: Outcome[Any]) -> str:
        shown = lines(
            voice("rolls", round=played.number),
            report.rolls(outcome.events, viewer, voice),
            *_pins(turn.start, played, viewer, voice),
        )
        return paragraphs(shown, _whole_story(scene, played, outcome, voice) if viewer.gm else "")

    return Post(stored.tell(scene.game, turn, voice, telling))


def _pins(battle: Battle[Any], played: Round, viewer: Viewer, voice: Voice) -> list[str]:
    known = tuple(f"{each.name}/" for each in battle.seen_by(viewer) if viewer.numbers_of(each) == "all")
    return [
        voice("pin", label=label, faces=tuple(faces)) for label, faces in played.pins.items() if label.startswith(known)
    ]


def preview(scene: Scene, outcome: Outcome[Any]) -> None:
    """Send the GMs the report as it would be posted, if it is not the one that they have."""
    played, events = scene.round, EVENTS.dump_python(list(outcome.events), mode="json")
    # A story edited for another result would now be wrong.
    if events != played.events:
        played.events, played.story = events, None
    played.revision += 1
    playing = {seat.user_id for seat in scene.players}
    for user_id, _ in [gm for gm in scene.gms if gm[0] not in playing] or scene.gms:
        scene.tx.whisper(user_id, preview_post(scene, outcome, user_id), scene.fight)


def preview_post(scene: Scene, outcome: Outcome[Any], user_id: int) -> Post:
    played, voice = scene.round, scene.voice_for(user_id)
    if any(seat.user_id == user_id for seat in scene.players):
        audit.record_for(scene.tx, user_id, scene.fight, note("audit-preview"))
    return Post(
        paragraphs(
            voice("preview", fight=scene.title, round=played.number),
            _told(scene, played, scene.battle, outcome),
            _whole_story(scene, played, outcome, voice),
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


def early_ending(scene: Scene) -> Post:
    voice = scene.voice
    if not scene.round.number:
        return Post(voice("fight-called-off"))
    return Post(paragraphs(report.state(scene.game, scene.battle, TABLE, voice), report.ending(scene.battle, voice)))


def epilogue(scene: Scene) -> None:
    """The chart of the fight, and the seeds if they were kept back."""
    if scene.fight.practice:
        return
    ids, voice = past.round_ids(scene), scene.voice
    kept_back = past.seeds(scene) if scene.fight.secretive else ()
    seeds = [voice("seed-line", round=number, seed=seed) for number, seed in kept_back]
    chart = None
    if ids and scene.customs.pictures:
        numbers = plans.charted_rounds(len(ids))
        states = [past.state(scene, ids[0], at_start=True), *(past.state(scene, ids[n - 1]) for n in numbers[1:])]
        chart = plans.fight_plan(scene.game, states, voice, numbers)
    if seeds or chart:
        scene.tx.announce(scene.fight, Post(lines(voice("epilogue", rounds=len(ids)), *seeds), picture=chart))
