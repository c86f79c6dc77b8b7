"""Reading what the first release wrote, whatever has changed since. Each game's `released.toml` describes it."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def first_release(package: str) -> dict[str, Any]:
    return tomllib.loads(files(package).joinpath("released.toml").read_text("utf-8"))
