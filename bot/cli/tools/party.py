"""`sealed-orders party`: how a party's file is read, with nothing saved."""

from pathlib import Path

from bot import files
from bot.cli.terminal import BAD_INPUT, show, show_json
from bot.games.checks import check_games
from bot.narrative.markup import unmark
from bot.narrative.voice import Voice
from bot.table.base.posts import File
from bot.table.party_import.headings import Headings
from bot.table.party_import.preview import described
from bot.table.party_import.reading import read_file
from rules.notes import Refusal
from rules.scenario.file import game_named


def party(path: Path, system: str, voice: Voice, *, as_json: bool) -> int:
    check_games(shipped=False)
    game = game_named(system)
    headings, voice = Headings(game, game.catalog, voice.language), Voice(voice.language, game=game)
    try:
        read = read_file(File(path.name, files.read(path, files.MAX_PACKED)), game, game.catalog)
    except Refusal as refusal:
        raise Refusal("file-in", path=str(path), cause=refusal.note) from None
    if as_json:
        show_json(
            {
                "characters": [{"name": each.name, **each.personal, "sheet": each.sheet} for each in read.recruits],
                "left_out": list(map(voice.plain, read.left_out)),
                "problems": [voice.plain(headings.words.reworded(each)) for each in read.problems],
            }
        )
    else:
        show(unmark(described(read, headings, voice, {})))
    return BAD_INPUT if read.problems else 0
