"""What an install outside the checkout gets."""

import zipfile

from hatchling.builders.wheel import WheelBuilder

from rules.games import GROUP, SHIPPED
from tests.support.paths import ROOT


def test_the_wheel_holds_the_migrations_locales_and_catalogues(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        shipped = set(archive.namelist())
        registered = archive.read(next(name for name in shipped if name.endswith("entry_points.txt"))).decode()
    games = "".join(f"{key} = {place}\n" for key, place in SHIPPED.items())
    assert f"[{GROUP}]\n{games}" in registered
    data = ("bot/**/*.ftl", "rules/*/*.toml", "bot/**/*.toml", "bot/replay/assets/*")
    for pattern in ("migrations/*.py", "migrations/versions/*.py", *data):
        needed = {path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)}
        assert needed
        assert needed <= shipped
