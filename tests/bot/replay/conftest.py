import json

import pytest

from bot.cli.main import execute


@pytest.fixture
def replay(tmp_path):
    """Runs `sealed-orders replay` on a scenario's table, and gives the file that it wrote."""

    def run(scenario, *options, status=0, language="en"):
        source = tmp_path / "fight.json"
        source.write_text(json.dumps(scenario), "utf-8")
        assert execute(["--lang", language, "replay", str(source), *options]) == status
        return tmp_path / "fight.html"

    return run
