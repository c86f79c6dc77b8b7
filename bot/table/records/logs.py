"""/fight log and /fight verify."""

from bot.narrative import documents, report, verdict
from bot.narrative.markup import escape, unmark
from bot.narrative.voice import Voice
from bot.table.posts import Post, lines, paragraphs
from bot.table.records import history
from bot.table.records.attachments import as_toml, attachment
from bot.table.scene import Scene
from bot.table.table import Call
from rules import verification
from rules.battle import GM, TABLE, Viewer
from rules.dice.labelled import commitment
from rules.notes import Refusal
from rules.scenario import scenario_from
from rules.transcript import Turn

# A longer verdict goes as a file.
_MAX_PARTS = 3


def log(call: Call, fight: str | None, secrets: bool | None) -> Post:
    scene = history.chosen(call, fight)
    played, gm = history.turns(scene), scene.viewer(call).gm
    if secrets and not gm:
        raise Refusal("log-secrets-refused")
    # A log is made to be published, so even a GM's holds what the table heard unless they ask for more.
    text = _told(scene, played, GM if secrets else TABLE)
    name, voice = f"fight {scene.title}", call.voice
    files = [attachment(name, "md", documents.markdown(text)), attachment(name, "bbcode.txt", documents.bbcode(text))]
    replays = gm or not history.keeps_secrets(scene)
    if replays:
        table = history.scenario(call, scene, played, scene.voice.plain)
        files.append(attachment(name, "toml", as_toml(table, voice.label("log-file-comment"))))
    return Post(
        lines(
            voice("log-ready", title=scene.title, rounds=len(played)),
            voice("log-scenario" if replays else "history-kept"),
            voice("log-gm-secrets" if secrets else "log-gm") if gm else "",
        ),
        files=tuple(files),
    )


def _told(scene: Scene, played: list[Turn], viewer: Viewer) -> str:
    game, voice = scene.game, scene.voice
    blocks = [voice("log-title", title=scene.title)]
    narrations = history.narrations(scene)

    def narrated_until(number: int) -> list[str]:
        return [escape(text) for due in sorted(narrations) if due <= number for text in narrations.pop(due)]

    for turn in played:
        voice = Voice(voice.language, turn.outcome.battle.fighters)
        seed = str(scene.fight.id)
        rolls = report.rolls(turn.outcome.events, viewer, voice)
        blocks += [
            *narrated_until(turn.number),
            report.report(game, turn.start, turn.outcome, viewer, voice, seed, turn.number, told=turn.story),
            lines(voice("log-rolls"), rolls),
            lines(
                voice("board-seal", hash=commitment(turn.seed)),
                voice("report-seed", seed=turn.seed) if viewer.gm or not history.keeps_secrets(scene) else "",
            ),
        ]
    blocks += narrated_until(scene.round.number)
    if scene.fight.over and not played[-1].outcome.battle.over:
        blocks.append(report.ending(scene.battle, scene.voice))
    return paragraphs(*blocks)


def verify(call: Call, fight: str | None) -> Post:
    scene = history.chosen(call, fight)
    found = verification.verify(scenario_from(history.scenario(call, scene, history.turns(scene))))
    answer = Post(verdict.in_full(found, call.voice))
    if len(answer.parts()) <= _MAX_PARTS:
        return answer
    details = attachment(f"verify {scene.title}", "txt", unmark(answer.text))
    return Post(lines(verdict.headline(found, call.voice), call.voice("verify-attached")), files=(details,))
