"""`sealed-orders backup`."""

from datetime import UTC, datetime
from pathlib import Path

from bot.cli.terminal import FAILED, complain, show
from bot.narrative.voice import Voice
from bot.settings import load_settings
from bot.store.backup import SIDECARS, beside, snapshot
from rules.notes import Refusal


def dated(path: Path, kind: str) -> Path:
    """A free name beside `path`, which sorts by time."""
    name = f".{kind}-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    free, number = beside(path, name), 1
    while free.exists():
        number += 1
        free = beside(path, f"{name}-{number}")
    return free


def backup(target: Path | None, voice: Voice) -> int:
    path = load_settings().sqlite_path
    if path is None:
        raise Refusal("backup-postgres")
    if not path.is_file():
        raise Refusal("backup-no-database", path=str(path))
    if target is None or target.is_dir():
        target = dated((target or path.parent) / path.name, "backup")
    # A slip of the hand must not cost the database, its log or last week's copy.
    if target.exists() or target.resolve() in (beside(path.resolve(), suffix) for suffix in SIDECARS):
        raise Refusal("backup-exists", path=str(target))
    try:
        snapshot(path, target)
    except Refusal as refusal:
        complain(voice, refusal.note)
        return FAILED
    show(voice.label("backup-done", path=str(target)))
    return 0
