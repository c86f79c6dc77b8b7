"""Ready sets of numbers. Each is a catalogue file in this folder, whose entries replace the shipped ones."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files

from rules.catalog import Catalog

PRESETS: Mapping[str, Catalog] = {
    "author": {},
    "tuned": tomllib.loads(files(__name__).joinpath("tuned.toml").read_text("utf-8")),
}
