"""`sealed-orders doctor`: the settings and the files. It changes nothing and never contacts Discord."""

import base64
import os
import re
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path

from bot.cli.host.doctor_database import Finding, examine
from bot.cli.terminal import FAILED, show
from bot.database_url import expanded
from bot.games.checks import check_games
from bot.narrative.voice import Voice
from bot.settings import ENV_FILE, Settings, load_settings
from bot.store.backup import beside, cause_of
from rules.notes import Note, Refusal, note

MEGABYTE = 1024 * 1024
LEAST_FREE = 20 * MEGABYTE


def doctor(voice: Voice) -> int:
    failed = False
    for verdict, finding in _findings():
        show(voice.label("doctor-line", verdict=verdict, finding=finding))
        failed |= verdict == "fail"
    return FAILED if failed else 0


def _findings() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except Refusal as refusal:
        yield "fail", refusal.note
        return
    yield _token(settings)
    for problem in check_games():
        yield "fail", problem
    if settings.proxy_address:
        yield "ok", note("doctor-proxy", address=settings.proxy_address)
    if warning := unexpanded_path(settings):
        yield "warn", warning
    yield from _privacy(ENV_FILE)
    if path := settings.sqlite_path:
        try:
            yield from _place(path)
            if not path.exists():
                yield "warn", note("doctor-no-database", path=str(path))
                return
        except OSError as failure:
            yield "fail", note("doctor-unreadable", cause=cause_of(failure))
            return
    yield from examine(settings)


def unexpanded_path(settings: Settings) -> Note | None:
    """A warning for a database that lives in a folder named ~, which is hardly what its host meant."""
    path = settings.sqlite_path
    if path is None or (meant := expanded(str(path))) == str(path):
        return None
    return note("setting-database-literal", path=str(path.resolve()), meant=meant)


def _token(settings: Settings) -> Finding:
    if settings.discord_token is None:
        return "fail", note("run-no-token")
    # Three parts, the first of which is the bot's id in base64.
    parts = re.fullmatch(r"([\w-]{20,})\.[\w-]{4,}\.[\w-]{20,}", settings.discord_token.get_secret_value())
    if parts and len(parts[1]) % 4 != 1 and base64.urlsafe_b64decode(parts[1] + "==").isdigit():
        return "ok", note("doctor-token")
    return "fail", note("doctor-token-malformed")


def _privacy(file: Path) -> Iterator[Finding]:
    # Windows keeps access in lists that the mode does not show.
    if os.name == "posix" and file.exists() and file.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        yield "warn", note("doctor-exposed", path=str(file))


def _place(path: Path) -> Iterator[Finding]:
    folder = next(each for each in path.resolve().parents if each.exists())
    files = [each for suffix in ("", "-wal", "-shm") if (each := beside(path.resolve(), suffix)).exists()]
    for each in (folder, *files):
        if not os.access(each, os.R_OK | os.W_OK) or (each is folder and not folder.is_dir()):
            yield "fail", note("doctor-unwritable", path=str(each))
    for each in files[:2]:
        yield from _privacy(each)
    free, size = shutil.disk_usage(folder).free, sum(each.stat().st_size for each in files)
    if free < LEAST_FREE:
        yield "fail", note("doctor-disk-low", free=free // MEGABYTE)
    # An upgrade needs room for a backup, for rebuilt tables and for their log.
    elif free < 3 * size + 5 * LEAST_FREE:
        yield "warn", note("doctor-disk-low", free=free // MEGABYTE)
    else:
        yield "ok", note("doctor-disk", free=free // MEGABYTE)
