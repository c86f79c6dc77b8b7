"""A GM's two ways to add to the catalogue."""

from tests.support.club import said


async def upload(club, text, name="catalog.toml", person=None):
    return await (person or club.gm).ask("catalog import", file=(name, text.encode()))


async def add(club, kind, english, russian, fields):
    form = await club.gm.slash("catalog add", kind=kind)
    return said(await club.gm.fill(form, english, russian, fields, private=False))
