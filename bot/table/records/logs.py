"""/fight log and /fight verify. Both read a snapshot in a worker, and hold a few rounds at a time."""

from typing import Any

from bot.narrative import documents, emphasis, report, stored, verdict
from bot.narrative.markup import unmark
from bot.narrative.voice import Voice
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.posts import MESSAGE_LIMIT, Button, File, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.debrief import reading as debrief
from bot.table.fight import lookup, past
from bot.table.fight.context import FightContext
from bot.table.messages import published_posts
from bot.table.records import history, logged_posts, news, replays
from bot.table.records.attachments import as_toml, attachments
from bot.table.records.volumes import Volumes
from rules.battle import GM, TABLE, Battle, Viewer
from rules.events import Outcome
from rules.labelled_dice import commitment
from rules.notes import Refusal, Who
from rules.scenario import verification
from rules.scenario.checksums import faces_shown
from rules.scenario.transcript import Turn, opening_of, step_of

# A longer verdict goes as a file.
_MAX_PARTS = 3


def log(call: Call, fight: str | None, secrets: bool | None) -> Post:
    access.here(call)
    return call.on_snapshot(_log, fight, secrets)


def tap_log(call: Call, fight_id: int) -> Post:
    """From under the fight's debrief, and so for whoever can read its channel."""
    lookup.of_fight(call, fight_id)
    return call.on_snapshot(_log_tapped, fight_id)


def _log_tapped(call: Call, fight_id: int) -> Post:
    return _log_of(call, lookup.of_fight(call, fight_id), secrets=False)


def _log(call: Call, fight: str | None, secrets: bool | None) -> Post:
    return _log_of(call, history.chosen(call, fight), secrets)


def _log_of(call: Call, context: FightContext, secrets: bool | None) -> Post:
    ids, gm, voice = history.played(context), context.viewer(call).gm, call.voice
    if secrets and not gm:
        raise Refusal("log-secrets-refused")
    # A log is made to be published, so even a GM's holds what the table heard unless they ask for more.
    story = _Story(context, GM if secrets else TABLE)
    scenario = _ScenarioFile(call, context, len(ids)) if gm or not history.keeps_secrets(context) else None
    for played in past.rounds(context, ids):
        # A voice remembers what it has said, so each round has its own.
        round_voice = Voice(context.voice.language, played.bare.outcome.battle.fighters, context.game)
        story.add(played, round_voice)
        if scenario:
            scenario.add(played.bare, round_voice)
    private = (
        () if gm and not secrets else logged_posts.private_file(context, call.user_id, context.viewer(call), voice)
    )
    replay = _replay(context, GM if secrets else TABLE, len(ids))
    return Post(
        lines(
            voice("log-ready", title=context.title, rounds=len(ids)),
            voice("log-replay") if len(replay) == 1 else voice("log-replay-parts", count=len(replay)),
            voice("log-scenario" if scenario else "history-kept"),
            voice("log-gm-secrets" if secrets else "log-gm") if gm else "",
            voice("log-private") if private else "",
        ),
        (Button(voice.label("button-replay"), action("replay", access.here(call).id)),),
        files=(*story.files(), *(scenario.files() if scenario else ()), *replay, *private),
    )


def _replay(context: FightContext, viewer: Viewer, rounds: int) -> tuple[File, ...]:
    replay = replays.blank(context.title, context.voice, viewer, rounds)
    replay.begin_mission(context.title)
    replays.write_fight(replay, context, viewer, rounds)
    return replays.attachments(replay, context.title)


def write_story(context: FightContext, document: Volumes) -> None:
    """The fight as the table heard it, as a chapter of a longer document in Markdown."""
    story = _Story(context, TABLE, document)
    for played in past.rounds(context, past.round_ids(context)):
        story.add(played, Voice(context.voice.language, played.bare.outcome.battle.fighters, context.game))
    story.finish()


class _Story:
    """The fight as one reader heard it, in Markdown and in BBCode."""

    def __init__(self, context: FightContext, viewer: Viewer, chapter_of: Volumes | None = None) -> None:
        """A chapter has no title of its own, and leaves the dice to the fight's log."""
        self._scene, self._viewer, self._is_chapter = context, viewer, chapter_of is not None
        self._markdown, self._bbcode = (Volumes(f"fight {context.title}", each) for each in ("md", "bbcode.txt"))
        self._markdown = chapter_of or self._markdown
        self._heard = news.Intervals(context, viewer)
        self._shows_seeds = viewer.gm or not history.keeps_secrets(context)
        self._gap = "\n" if self._is_chapter else ""
        if not self._is_chapter:
            self._write(context.voice("log-title", title=context.title))
        self._write(*self._heard.opening())

    def add(self, played: past.PlayedRound, voice: Voice) -> None:
        context, viewer, turn = self._scene, self._viewer, played.turn

        def telling(outcome: Outcome[Any]) -> str:
            seed = str(context.fight.id)
            return paragraphs(
                report.report(
                    context.game,
                    turn.start,
                    outcome,
                    viewer,
                    voice,
                    seed,
                    turn.number,
                    told=turn.story,
                    memory=turn.memory,
                ),
                "" if self._is_chapter else lines(voice("log-rolls"), report.rolls(outcome.events, viewer, voice)),
            )

        self._write(*self._heard.before(played, voice))
        self._write_posts(turn, voice)
        self._write(stored.tell(context.game, turn, voice, telling))
        revealed = voice("report-seed", seed=turn.seed) if self._shows_seeds else ""
        if not self._is_chapter:
            self._write(lines(voice("board-seal", hash=commitment(turn.seed)), revealed))

    def files(self) -> tuple[File, ...]:
        self.finish()
        return (*self._markdown.files(), *self._bbcode.files())

    def finish(self) -> None:
        self._write(*self._heard.closing("" if self._is_chapter else debrief.in_worker(self._scene, self._viewer)))

    def _write_posts(self, turn: Turn, voice: Voice) -> None:
        for name, post in logged_posts.seen(self._scene, turn, self._viewer):
            heading = documents.bbcode(voice("post-heading", who=Who(name)))
            self._markdown.write(self._gap + documents.markdown(published_posts.whole(name, post, voice)))
            self._bbcode.write(self._gap + heading + emphasis.bbcode(post))

    def _write(self, *texts: str) -> None:
        for text in filter(None, texts):
            self._markdown.write(self._gap + documents.markdown(text))
            self._bbcode.write(self._gap + documents.bbcode(text))
            self._gap = "\n"


class _ScenarioFile:
    def __init__(self, call: Call, context: FightContext, rounds: int) -> None:
        self._scene, self._gm = context, context.viewer(call).gm
        self._file = Volumes(f"fight {context.title}", "toml")
        self._comment = call.voice.label("log-file-comment")
        self._head = history.heading(call, context, rounds)
        self._battle: Battle[Any] | None = None

    def add(self, turn: Turn, voice: Voice) -> None:
        game = self._scene.game
        turn = turn if self._gm else history.for_player(turn, self._scene.battle)
        if self._battle is None:
            self._file.write(as_toml(self._head | opening_of(game, turn.start), self._comment))
        step = step_of(game, self._battle or turn.start, turn, voice.plain)
        self._file.write(as_toml({"steps": [step]}, ""))
        self._battle = turn.outcome.battle

    def files(self) -> tuple[File, ...]:
        return self._file.files()


def verify(call: Call, fight: str | None) -> Post:
    access.here(call)
    return call.on_snapshot(_verify, fight)


def _verify(call: Call, fight: str | None) -> Post:
    context = history.chosen(call, fight)
    ids, gm, voice = history.played(context), context.viewer(call).gm, call.voice
    if not gm and history.keeps_secrets(context):
        raise Refusal("history-kept")
    turns = (
        (each.bare if gm else history.for_player(each.bare, context.battle), list(faces_shown(each.events)))
        for each in past.rounds(context, ids)
    )
    found = verification.verify_stored(context.game, history.record(call, context, len(ids)), turns)
    answer = Post(verdict.in_full(found, voice))
    if len(answer.text) <= _MAX_PARTS * MESSAGE_LIMIT and len(answer.parts()) <= _MAX_PARTS:
        return answer
    details = attachments(f"verify {context.title}", "txt", unmark(answer.text))
    return Post(lines(verdict.headline(found, voice), voice("verify-attached")), files=details)
