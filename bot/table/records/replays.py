"""A stored fight as the pages of a replay, and a replay as attachments."""

from bot import files
from bot.narrative.voice import Voice
from bot.replay.document import Replay
from bot.replay.pages import Seal
from bot.replay.telling import Reader, Telling, picture_interval
from bot.table.base.posts import File
from bot.table.debrief import reading as debrief
from bot.table.fight import former_names, past
from bot.table.fight.context import FightContext
from bot.table.fight.portraits import portraits_of
from bot.table.records import history, logged_posts, news
from bot.table.records.volumes import stem_of
from rules.battle import Viewer
from rules.labelled_dice import commitment

# A file is closed on reaching this. The rest of Discord's limit is room for its last page and its contents.
VOLUME_BYTES = files.MAX_PACKED - 2 * files.MAX_BYTES


def blank(title: str, voice: Voice, viewer: Viewer, rounds: int, *, is_campaign: bool = False) -> Replay:
    interval = picture_interval(rounds)
    notes = [
        voice("replay-for-gm" if viewer.gm else "replay-for-table"),
        voice("replay-fewer-pictures", interval=interval) if interval > 1 else "",
    ]
    return Replay(title, voice, notes, is_campaign=is_campaign, volume_bytes=VOLUME_BYTES)


def attachments(replay: Replay, title: str) -> tuple[File, ...]:
    stem, volumes = stem_of(f"replay {title}"), replay.files()
    if len(volumes) == 1:
        return (File(f"{stem}.html", volumes[0]),)
    return tuple(File(f"{stem}-part{n:02}of{len(volumes):02}.html", data) for n, data in enumerate(volumes, 1))


def write_fight(replay: Replay, context: FightContext, viewer: Viewer, rounds_in_all: int) -> None:
    """`rounds_in_all` counts the whole replay's rounds, which share its pictures between them."""
    ids, fight = past.round_ids(context), context.fight
    picture_every = picture_interval(rounds_in_all) if context.options.pictures else None
    telling = Telling(context.game, context.voice.language, str(fight.id), len(ids), picture_every)
    heard, portraits = news.Intervals(context, viewer), portraits_of(context, viewer)
    shows_seeds = viewer.gm or not history.keeps_secrets(context)

    def reader_in(number: int) -> Reader:
        former = {now: then for then, now in former_names.since(context, number).items()}
        return Reader(viewer, {former.get(name, name): image for name, image in portraits.items()})

    start = past.state(context, ids[0], at_start=True) if ids else context.battle
    replay.add(telling.briefing(reader_in(1), start, context.title, fight.briefing or "", heard.opening()))
    for played in past.rounds(context, ids):
        turn = played.turn
        page = telling.round(
            reader_in(turn.number),
            turn,
            Seal(commitment(turn.seed), turn.seed if shows_seeds else None),
            news=heard.before(played, telling.voice(turn.outcome.battle)),
            posts=logged_posts.seen(context, turn, viewer),
        )
        replay.add(page)
    summary = debrief.in_worker(context, viewer) or (debrief.outcome(context) if fight.over else "")
    replay.add(telling.debrief(Reader(viewer, portraits), context.battle, summary, heard.closing()))
