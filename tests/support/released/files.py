"""The fights, campaigns and characters that released versions exported."""

import gzip
import json
import tomllib

from tests.support.paths import ROOT

FIXTURES = ROOT / "tests" / "support" / "released"
FIGHTS = sorted(FIXTURES.glob("*/*.toml.gz"))
CAMPAIGNS = sorted(FIXTURES.glob("*/*-campaign.json.gz"))
CHARACTERS = sorted(FIXTURES.glob("*/*-character.json.gz"))


def read(path):
    text = gzip.decompress(path.read_bytes()).decode()
    return tomllib.loads(text) if ".toml" in path.suffixes else json.loads(text)


def named(path):
    return f"{path.parent.name}/{path.name.partition('.')[0]}"
