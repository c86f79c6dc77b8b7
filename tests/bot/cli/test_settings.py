"""Settings from the environment and from .env."""

from pathlib import Path

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from bot.settings import load_settings
from rules.notes import Refusal
from tests.support.paths import ROOT

TOKEN = "made.up-token_1"


def saved(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return load_settings()


def test_the_example_file_gives_the_defaults():
    defaults = load_settings()
    assert (defaults.discord_token, defaults.database_url) == (None, "sqlite+aiosqlite:///sealed-orders.db")
    assert saved((ROOT / ".env.example").read_text("utf-8")) == defaults


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1251"])
@pytest.mark.parametrize(
    "line",
    ["DISCORD_TOKEN={}", ' discord_token = "{}" ', "export Discord_Token='Bot {}' # мой", "DISCORD_TOKEN=“{}”"],
)
def test_a_file_is_read_however_it_was_typed_and_saved(line, encoding):
    settings = saved(f"{line.format(TOKEN)}\r\nDATABASE_URL=sqlite:///C:\\игры\\new.db\r\nLOG_LEVEL=debug", encoding)
    assert settings.discord_token.get_secret_value() == TOKEN
    assert (settings.database_url, settings.log_level) == ("sqlite+aiosqlite:///C:\\игры\\new.db", "DEBUG")
    assert TOKEN not in repr(settings)


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("LOG_LEVEL", "error")
    monkeypatch.setenv("DISCORD_TOKEN", " ")
    monkeypatch.setenv("DATABASE_URL", '""')
    settings = saved(f"DISCORD_TOKEN={TOKEN}\nLOG_LEVEL=DEBUG")
    assert (settings.discord_token.get_secret_value(), settings.log_level) == (TOKEN, "ERROR")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"DISCORD_TOKEN={TOKEN} oops", "DISCORD_TOKEN"),
        (f"DATABASE_URL=mysql://me:{TOKEN}@db/orders", "DATABASE_URL"),
        (f"DATABASE_URL=postgres://me:a@{TOKEN}@db/orders", "%40"),
        (f"DATABASE_URL=postgres://me:1/{TOKEN}@db/orders", "%2F"),
        (f"DATABASE_URL=postgres://me:{TOKEN}/orders", "DATABASE_URL"),
        (f"DATABASE_URL=postgres://db/orders?password={TOKEN}", "DATABASE_URL"),
        ("SHARD_COUNT=0", "SHARD_COUNT"),
        (f"SHARD_COUNT=4\nSHARD_IDS={TOKEN}", "0-3"),
        ("SHARD_COUNT=4\nSHARD_IDS=3-1", "0-3"),
        ("SHARD_IDS=0", "SHARD_COUNT"),
        ("SHARD_COUNT=4\nSHARD_IDS=0-4", " 3."),
        ("SHARD_COUNT=4\nSHARD_IDS=0,1", "PostgreSQL"),
        (f"LOG_LEVEL={TOKEN}", "LOG_LEVEL"),
        (f"# token\n\n{TOKEN}", " 3:"),
        (f'LOG_LEVEL=INFO\nDISCORD_TOKEN="{TOKEN}', " 2:"),
        (f"\x01\x02{TOKEN}", ".env"),
    ],
)
def test_a_bad_setting_is_named_and_never_quoted(text, named):
    with pytest.raises(Refusal) as refused:
        saved(text)
    for language in LANGUAGES:
        message = Voice(language).plain(refused.value.note)
        assert named in message
        assert TOKEN not in message


def test_a_file_that_notepad_renamed_is_pointed_out():
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    with pytest.raises(Refusal, match="setting-file-txt"):
        load_settings()


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
def test_a_postgresql_address_gets_its_driver_and_is_never_shown(scheme):
    settings = saved(f"DATABASE_URL={scheme}://me:{TOKEN}@db:5433/orders?sslmode=require")
    assert settings.database_url == f"postgresql+asyncpg://me:{TOKEN}@db:5433/orders?ssl=require"
    assert settings.sqlite_path is None
    assert TOKEN not in f"{settings} {settings!r}"


def test_postgresql_without_its_driver_is_refused(monkeypatch):
    monkeypatch.setattr("bot.settings.find_spec", lambda name: None)
    with pytest.raises(Refusal, match="setting-no-postgres"):
        saved("DATABASE_URL=postgres://db/orders")


@pytest.mark.parametrize(("written", "shards"), [("0", (0,)), ("3, 1", (1, 3)), ("'0-2,2,5'", (0, 1, 2, 5))])
def test_shards_are_listed_by_number_or_range(written, shards, monkeypatch):
    monkeypatch.setenv("SHARD_IDS", written)
    settings = saved("DATABASE_URL=postgres://db/orders\nSHARD_COUNT=6")
    assert (settings.shard_count, settings.shard_ids) == (6, shards)


def test_one_process_may_serve_every_shard_from_sqlite():
    assert saved("SHARD_COUNT=2\nSHARD_IDS=0-1").shard_ids == (0, 1)
