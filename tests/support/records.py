"""Files that pass between the club and the bot."""

import json

from tests.support.club import said


async def download(result):
    """An answer's files as text, by extension."""
    attached = [each for message in (result.response, *result.followups) for each in message.attachments]
    return {each.filename.partition(".")[2]: (await each.read()).decode() for each in attached}


async def exported(person, command, /, **given):
    return json.loads((await download(await person.slash(command, **given)))["json"])


async def upload(person, command, table, /, **given):
    return said(await person.slash(command, file=("saved.json", json.dumps(table).encode()), **given))


def edit_state(club, change):
    """Change the state in which the open round starts."""
    ((round_id, start),) = club.rows("select id, start from rounds where phase = 'open'")
    state = json.loads(start)
    change(state)
    club.rows("update rounds set start = ? where id = ?", json.dumps(state), round_id)
