"""The catalogue as a file."""

from bot import files
from bot.table.base import access
from bot.table.base.posts import File, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.homebrew import notation, presets
from bot.table.homebrew.effects import effects
from bot.table.homebrew.field_words import FieldWords, spells_out
from bot.table.homebrew.saving import own_entries, save
from bot.table.homebrew.warnings import warnings
from rules.catalog import overlaid
from rules.games import GAMES
from rules.homebrew import MAX_ENTRIES, Entries, Fields, fields_of, tidied
from rules.notes import Refusal
from rules.system import Game, require_part


def import_file(call: Call, file: File) -> Post:
    """A file's entries replace those of the same kind and key, and the others stay."""
    campaign = access.campaign_as_gm(call)
    require_part(GAMES[campaign.system], "homebrew")
    given = call.in_thread(_entries_in, GAMES[campaign.system], file)
    if not given:
        raise Refusal("catalog-file-empty")
    own, before = own_entries(campaign), access.catalog_of(campaign)
    save(call, campaign, own | {kind: own.get(kind, {}) | listed for kind, listed in given.items()})
    voice, saved = call.voice, [(kind, key) for kind, listed in given.items() for key in listed]
    receipt = lines(voice("catalog-imported", count=len(saved)), voice("catalog-saved"))
    return Post(paragraphs(receipt, effects(call, campaign, before), warnings(call, campaign, saved)))


def _entries_in(game: Game, file: File) -> Entries:
    table: Fields = {}
    for typed, entries in files.load(file.data, file.name).items():
        kind = next((each for each in game.kinds if spells_out(typed, f"kind-{each}", game)), typed)
        if kind in table:
            raise Refusal("catalog-twice", name=typed[: files.LONGEST_QUOTE])
        table[kind] = entries
        if kind in game.kinds and isinstance(entries, dict) and len(entries) <= MAX_ENTRIES:
            words = FieldWords(game, kind, "en", game.catalog)
            table[kind] = {key: words.meant(entry) for key, entry in entries.items()}
    return tidied(game, table)


def export_file(call: Call) -> Post:
    """The campaign's own entries and its preset's, so that the file plays alike anywhere.

    With none, the shipped ones, to start from.
    """
    campaign = access.campaign_as_gm(call)
    require_part(GAMES[campaign.system], "homebrew")
    preset = GAMES[campaign.system].presets.get(presets.chosen(campaign), {})
    own = overlaid(preset, own_entries(campaign))
    entries = {
        kind: {key: {"name": entry.get("name"), **fields_of(entry)} for key, entry in listed.items()}
        for kind, listed in (own or GAMES[campaign.system].catalog).items()
        if kind in GAMES[campaign.system].kinds
    }
    file = File("catalog.toml", notation.document(entries).encode())
    voice = call.voice
    words = lines(voice("catalog-exported", own=int(bool(own))), voice("catalog-exported-preset") if preset else "")
    return Post(words, files=(file,))
