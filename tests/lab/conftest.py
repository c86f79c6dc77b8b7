import pytest

from bot.cli.main import execute


@pytest.fixture
def lab(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def call(*arguments, language="en"):
        return execute(["lab", *arguments, "--lang", language]), *capsys.readouterr()

    return call
