import io
import json
from typing import NamedTuple

import pytest

from bot.cli.main import execute


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def answers(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def _clean_host(tmp_path, monkeypatch):
    """An empty folder, an English locale, and none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in (
        "DISCORD_TOKEN",
        "DISCORD_PROXY",
        "DATABASE_URL",
        "LOG_LEVEL",
        "SHARD_COUNT",
        "SHARD_IDS",
        "LANGUAGE",
        "LC_ALL",
        "LC_MESSAGES",
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "en_GB.UTF-8")


@pytest.fixture
def cli(capsys, monkeypatch):
    def call(*arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8"))
        return Result(execute(list(map(str, arguments))), *capsys.readouterr())

    return call
