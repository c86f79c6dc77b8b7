"""The proxy's address, and the paths and options in DATABASE_URL."""

from pathlib import Path

import pytest
from sqlalchemy import make_url, text

from bot.narrative.voice import LANGUAGES, Voice
from bot.settings import load_settings
from bot.store.database import Database
from rules.notes import Refusal

SECRET = "hunter2"


def saved(line):
    Path(".env").write_text(line, "utf-8")
    return load_settings()


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.mark.parametrize("path", ["~/bot.db", "/~/bot.db", "$HOME/bot.db", "${HOME}/bot.db", '"~/bot.db"'])
def test_the_home_folder_is_understood(home, path):
    assert saved(f"DATABASE_URL=sqlite:///{path}").sqlite_path == home / "bot.db"


def test_a_database_in_a_folder_named_tilde_stays_in_use_with_a_warning(home, cli):
    Path("~").mkdir()
    Path("~/bot.db").touch()
    assert saved("DATABASE_URL=sqlite:///~/bot.db").sqlite_path == Path("~/bot.db")
    assert f"To keep it at {home}" in cli("doctor").out


@pytest.mark.parametrize("quote", ["", "'", '"'])
@pytest.mark.parametrize("path", [r"C:\bots\table.db", r"D:\new\rpg\archive\files\v2.db"])
def test_a_windows_path_keeps_its_backslashes(quote, path):
    assert str(saved(f"DATABASE_URL={quote}sqlite:///{path}{quote}").sqlite_path) == path


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("DATABASE_URL=~/bot.db", "sqlite:///"),
        ('DATABASE_URL="C:\\bots\\table.db"', "sqlite:///"),
        ("DATABASE_URL=sqlite:///$NO_SUCH_VARIABLE/bot.db", "DATABASE_URL"),
        ("DATABASE_URL=sqlite:///~no-such-user/bot.db", "DATABASE_URL"),
        ("DATABASE_URL=postgres://db/orders?sslmode=require&channel_binding=require", "channel_binding"),
        ("DATABASE_URL=postgres://db/orders?keepalives=1", "keepalives"),
        (f"DATABASE_URL=postgres://db/orders?sslpassword={SECRET}", "sslpassword"),
        ("DATABASE_URL=postgres://db/orders?sslrootcert=missing.pem", "sslrootcert"),
        ("DATABASE_URL=postgres://db/orders?sslmode=yes", "verify-full"),
        ("DATABASE_URL=postgres://db/orders?connect_timeout=soon", "connect_timeout"),
        ("DISCORD_PROXY=proxy.example:1080", "DISCORD_PROXY"),
        (f"DISCORD_PROXY=socks5://me:{SECRET}@proxy.example", "DISCORD_PROXY"),
        (f"DISCORD_PROXY=vless://{SECRET}@proxy.example:443", "DISCORD_PROXY"),
        (f"DISCORD_PROXY=http://me:12/{SECRET}@proxy.example:3128", "%2F"),
        (f"DISCORD_PROXY=http://me:{SECRET}", "DISCORD_PROXY"),
    ],
)
def test_what_cannot_work_is_refused_by_name(line, named):
    with pytest.raises(Refusal) as refused:
        saved(line)
    for language in LANGUAGES:
        message = Voice(language).plain(refused.value.note)
        assert named in message
        assert SECRET not in message


def test_the_proxys_credentials_are_never_shown(cli):
    settings = saved(f"DISCORD_PROXY='SOCKS5://tanya:{SECRET}%21@proxy.example:1080/'")
    shown = cli("doctor").out
    assert "socks5://proxy.example:1080" in shown
    assert "tanya" not in shown
    assert SECRET not in f"{shown} {settings!r} {settings.censor(f'{SECRET}! {SECRET}%21')}"


async def test_libpqs_options_reach_postgresql(postgres_url):
    options = {
        "application_name": "sealed orders",
        "options": "-c statement_timeout=54321",
        "connect_timeout": "10",
        "channel_binding": "prefer",
        "sslmode": "prefer",
    }
    url = make_url(postgres_url).update_query_dict(options).render_as_string(hide_password=False)
    database = Database(saved(f"DATABASE_URL={url}").database_url)
    await database.open()
    asked = text("SELECT current_setting('application_name'), current_setting('statement_timeout')")
    found = await database.transact(lambda session: tuple(session.execute(asked).one()))
    await database.close()
    assert found == ("sealed orders", "54321ms")


async def test_a_root_certificate_is_handed_to_the_driver(postgres_url):
    # Any file that holds no certificate will do.
    options = {"sslmode": "verify-full", "sslrootcert": ".env"}
    url = make_url(postgres_url).update_query_dict(options).render_as_string(hide_password=False)
    with pytest.raises(Refusal) as refused:
        await Database(saved(f"DATABASE_URL={url}").database_url).open()
    assert "no certificate" in Voice("en").plain(refused.value.note)
