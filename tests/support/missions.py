"""Preparing a mission through its form, as a GM does."""

import tomli_w

from tests.support.club import labels, said


class Form:
    """The form's one message, as it is redrawn."""

    def __init__(self, gm, opened):
        self.gm, self.message = gm, opened.response

    @property
    def text(self):
        return self.message.content

    async def _shown(self, result, answers):
        if answers:
            result = await self.gm.fill(result, *answers, private=False)
        self.message = result.response
        return self

    async def tap(self, label, *answers):
        return await self._shown(await self.gm.tap(self.message, label), answers)

    async def pick(self, label, *answers):
        return await self._shown(await self.gm.pick(self.message, label), answers)


async def upload(club, mission, **more):
    return await club.gm.ask("mission import", file=("mission.toml", tomli_w.dumps(mission).encode()), **more)


async def enlist(club, name):
    """From the muster's button to a seat, for somebody with no character."""
    player = club[name]
    muster = club.post_with("общий сбор")
    offer = await player.tap(muster, labels(muster)[0])
    dialog = await player.pick(offer.response, "Обычное начало")
    assert name in said(await player.fill(dialog, name, private=False))
    return player
