"""A file that `lab tune` writes, from `/catalog import` to a fight."""

from dataclasses import replace

from bot.narrative.voice import Voice
from lab.tune.steps import Variant
from lab.tune.variant_file import variant_file
from rules.aerial.game import Aerial
from rules.aerial.model.numbers import AUTHORS
from tests.support.catalog import upload


async def test_the_last_variant_imported_is_the_one_played(club):
    first, last = replace(AUTHORS, hit_die=20), Variant(replace(AUTHORS, repair_die=6)).stepped("overheat", -1).numbers
    await club.campaign(preset="tuned")
    for numbers in (first, last):
        await upload(club, variant_file(numbers, {}, Voice("ru")), "variant.toml")
    await club.muster(Blue=["Anna"], Red=["Hans"])
    await club.gm.ask("fight begin")
    ((start,),) = club.rows("SELECT start FROM rounds ORDER BY id DESC LIMIT 1")
    assert Aerial().battles.validate_json(start).numbers == last
