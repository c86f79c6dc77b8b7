"""/party import: a preview, and the tap that saves all of it or nothing."""

import hashlib
import json
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import delete, func, or_, select

from bot.narrative.voice import Language, Voice
from bot.store.models import NOWHERE, Campaign, Character, Fight, PendingChange, Seat
from bot.store.sheets import read_sheet, write_sheet
from bot.table.base import access, audit
from bot.table.base.actions import action
from bot.table.base.posts import BOX_LIMIT, Box, Button, Dialog, File, Post, lines, paragraphs
from bot.table.base.transaction import Call, Tx
from bot.table.base.user_text import fighter_name
from bot.table.campaign import approvals, characters, notices, pending_changes
from bot.table.party_import import handover, reading
from bot.table.party_import.headings import Headings
from bot.table.party_import.preview import described
from bot.table.party_import.reading import Party, Recruit
from bot.table.records import character_files
from rules.catalog import Catalog
from rules.editing import overrides
from rules.games import GAMES
from rules.names import fold
from rules.notes import Lines, Note, Refusal, note
from rules.system import Game, Json

KIND = "party"
KEPT_FOR = timedelta(minutes=30)
_BOXES = 3
# By name, the owner and the sheet of each character who would be replaced.
Replaced = dict[str, tuple[int, Json]]
# The columns of `Character` that a sheet may give.
_COLUMNS = ("gender", "rank", "short_name", "notes", "awards")


def import_party(call: Call, file: File | None) -> Post:
    campaign = access.here(call)
    if file is None:
        return _dialog(call, campaign, [""] * _BOXES)
    return import_character(call, file, None)


def import_character(call: Call, file: File, name: str | None) -> Post:
    """Either command takes either kind of file."""
    if not reading.is_party_file(file):
        return character_files.import_character(call, file, name)
    campaign = access.here(call)
    party = call.in_thread(reading.read_file, file, GAMES[campaign.system], access.catalog_of(campaign))
    if name and not party.problems:
        if len(party.recruits) > 1:
            raise Refusal("party-one-name", count=len(party.recruits))
        party = replace(party, recruits=[replace(party.recruits[0], name=fighter_name(name))])
    return _preview(call, campaign, party, [])


def _dialog(call: Call, campaign: Campaign, texts: list[str]) -> Post:
    voice = call.voice
    boxes = tuple(
        Box(voice.label("party-box-more" if number else "party-box"), BOX_LIMIT, text, required=not number)
        for number, text in enumerate(texts)
    )
    return Post(dialog=Dialog(voice.label("party-dialog"), action("party-paste", campaign.id), boxes))


def paste(call: Call, campaign_id: int, first: str, second: str = "", third: str = "") -> Post:
    campaign, texts = access.here(call), [first, second, third]
    if campaign.id != campaign_id:
        raise Refusal("expired")
    try:
        party = call.in_thread(reading.read_text, lines(*texts), GAMES[campaign.system], access.catalog_of(campaign))
    except Refusal as refusal:
        party = Party([], problems=[refusal.note])
    return _preview(call, campaign, party, texts)


def _preview(call: Call, campaign: Campaign, party: Party, texts: list[str]) -> Post:
    """`texts` are the dialog's boxes, which are kept so that a mistake can be mended without pasting again."""
    game, catalog, voice = GAMES[campaign.system], access.catalog_of(campaign), call.voice
    if not access.is_gm(call, campaign):
        party = _as_own(party)
    namesakes = _namesakes(call, campaign)
    replaced = {each.name: old for each in party.recruits if (old := namesakes.get(fold(each.name)))}
    party = replace(party, problems=[*party.problems, *_obstacles(call, campaign, party, replaced)])
    before = {name: (old.owner_id, read_sheet(old)) for name, old in replaced.items()}
    text = call.in_thread(_in_words, party, game, catalog, voice.language, before)
    body = {
        "texts": texts,
        "catalog": _digest(catalog),
        "recruits": [
            {"name": each.name, "sheet": each.sheet, "replaces": _state(replaced.get(each.name))} | each.personal
            for each in ([] if party.problems else party.recruits)
        ],
    }
    if party.problems and not texts:
        # So that an older preview cannot be saved by mistake.
        pending_changes.forget(call, KIND, campaign)
        return Post(paragraphs(text, voice("party-mend-file")))
    pending = pending_changes.keep(call, KIND, campaign, body)
    call.table.chores_changed = True
    edit = [Button(voice.label("button-party-edit"), action("party-edit", pending.id))] if texts else []
    if party.problems:
        return Post(text, tuple(edit))
    save = Button(voice.label("button-party-save"), action("party-save", pending.id), "success")
    drop = Button(voice.label("button-party-drop"), action("party-drop", pending.id))
    minutes = KEPT_FOR // timedelta(minutes=1)
    ending = voice("party-unsaved", new=len(party.recruits) - len(replaced), replaced=len(replaced), minutes=minutes)
    return Post(paragraphs(text, ending), (save, *edit, drop))


def _as_own(party: Party) -> Party:
    """Only a GM says who plays whom."""
    if not any("player" in each.personal for each in party.recruits):
        return party
    own = [
        replace(each, personal={key: value for key, value in each.personal.items() if key != "player"})
        for each in party.recruits
    ]
    return replace(party, recruits=own, left_out=[*party.left_out, note("party-players-ignored")])


def _namesakes(call: Call, campaign: Campaign) -> dict[str, Character]:
    return {fold(each.name): each for each in characters.roster(call, campaign)}


def _obstacles(call: Call, campaign: Campaign, party: Party, replaced: dict[str, Character]) -> Lines:
    found = [
        note("party-at", place=each.place, cause=cause)
        for each in party.recruits
        if each.name in replaced and (cause := _why_kept(call, campaign, replaced[each.name]))
    ]
    everybody = characters.roster(call, campaign)
    short_names = {each.name: each.personal.get("short_name") for each in party.recruits}
    found += [
        note("party-at", place=each.place, cause=cause)
        for each in party.recruits
        if (cause := _clash(each.name, short_names, everybody))
    ]
    if len(everybody) + len(party.recruits) - len(replaced) > characters.MAX_CHARACTERS:
        found.append(note("too-many-characters", limit=characters.MAX_CHARACTERS))
    return found


def _clash(name: str, short_names: dict[str, str | None], everybody: list[Character]) -> Note | None:
    """A short name has to lead to one character, among those who come and those who are there."""
    if not (short := short_names[name]):
        return None
    coming = {fold(each): given for each, given in short_names.items() if given}
    others = [*short_names.items(), *((each.name, coming.get(fold(each.name), each.short_name)) for each in everybody)]
    for other, other_short in others:
        if fold(other) != fold(name) and fold(short) in (fold(other), fold(other_short or "")):
            return note("short-name-taken", short=short, name=other)
    return None


def _why_kept(call: Call, campaign: Campaign, character: Character) -> Note | None:
    """Why the caller may not replace this character."""
    if character.owner_id != call.user_id and not access.is_gm(call, campaign):
        return note("not-your-character", name=character.name)
    # A fight writes the sheet back as it ends, and the old one may hold its secrets.
    unfinished = or_(~Fight.over, Fight.channel_id == NOWHERE)
    if call.session.scalar(select(Seat.id).join(Fight).where(Seat.character_id == character.id, unfinished)):
        return note("party-in-fight", name=character.name)
    return None


def _in_words(party: Party, game: Game, catalog: Catalog, language: Language, before: Replaced) -> str:
    remarks = {
        each.name: _replacement(each, *before[each.name], game, catalog)
        for each in party.recruits
        if each.name in before and not party.problems
    }
    return described(party, Headings(game, catalog, language), Voice(language, game=game), remarks)


def _replacement(recruit: Recruit, owner: int, old: Json, game: Game, catalog: Catalog) -> Lines:
    changes = _changes(old, recruit.sheet, game, catalog)
    heading = note("party-replaces" if changes else "party-replaces-same", owner=owner)
    return [heading, *(note("bullet", text=change) for change in changes)]


def _changes(old: Json, new: Json, game: Game, catalog: Catalog) -> Lines:
    empty, same = game.stocked(game.start({}), catalog), {"name": old["name"], "side": "-"}
    was, now = (empty.joined_by(game.stored_fighter(sheet | same, catalog)) for sheet in (old, new))
    return overrides.sheet_differences(game, was, now, catalog)


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()


def _state(character: Character | None) -> str | None:
    """What tells that a character is still as the preview showed them."""
    if character is None:
        return None
    return _digest([character.id, character.owner_id, read_sheet(character), [getattr(character, c) for c in _COLUMNS]])


def _pending(call: Call, pending_id: int) -> tuple[Campaign, PendingChange]:
    campaign, pending = access.here(call), call.session.get(PendingChange, pending_id)
    if (
        not pending
        or (pending.kind, pending.campaign_id) != (KIND, campaign.id)
        or pending.made_at + KEPT_FOR <= call.now
    ):
        raise Refusal("party-expired")
    if pending.user_id != call.user_id:
        raise Refusal("not-yours")
    return campaign, pending


def edit(call: Call, pending_id: int) -> Post:
    campaign, pending = _pending(call, pending_id)
    return _dialog(call, campaign, pending.body["texts"])


def drop(call: Call, pending_id: int) -> Post:
    call.session.delete(_pending(call, pending_id)[1])
    return Post(call.voice("party-dropped"), in_place=True)


def save(call: Call, pending_id: int) -> Post:
    campaign, pending = _pending(call, pending_id)
    recruits, namesakes = pending.body["recruits"], _namesakes(call, campaign)
    if pending.body["catalog"] != _digest(access.catalog_of(campaign)):
        raise Refusal("party-catalog-changed")
    short_names = {each["name"]: each.get("short_name") for each in recruits}
    for name in short_names:
        if cause := _clash(name, short_names, list(namesakes.values())):
            raise Refusal(cause.key, **cause.facts)
    saved = [_saved(call, campaign, each, namesakes.get(fold(each["name"]))) for each in recruits]
    call.session.delete(pending)
    call.session.flush()
    is_gm = access.is_gm(call, campaign)
    players = [(character, each.get("player")) for character, each in zip(saved, recruits, strict=True)]
    offered = is_gm and handover.offer(call, campaign, players)
    voice = call.voice
    closing = "party-offered" if offered else "party-all-yours" if is_gm else "party-gms-told"
    return Post(lines(voice("party-saved", names=tuple(each.name for each in saved)), voice(closing)), in_place=True)


def _saved(call: Call, campaign: Campaign, recruit: Json, old: Character | None) -> Character:
    if _state(old) != recruit["replaces"]:
        raise Refusal("party-changed", name=recruit["name"])
    columns = {column: recruit[column] for column in _COLUMNS if column in recruit}
    if old is None:
        character = characters.enrol(call, campaign, recruit["name"], recruit["sheet"], **columns)
    else:
        character = _overwritten(call, old, recruit["sheet"], columns)
    character_files.disclose(call, campaign, character)
    return character


def _overwritten(call: Call, character: Character, sheet: Json, columns: Json) -> Character:
    campaign = character.campaign
    if cause := _why_kept(call, campaign, character):
        raise Refusal(cause.key, **cause.facts)
    game = GAMES[campaign.system]
    changes = _changes(read_sheet(character), sheet, game, access.catalog_of(campaign))
    audit.record(call, campaign, note("audit-party-replaced", name=character.name), changes)
    notices.watch(call, character)
    write_sheet(character, sheet, game.sheet_tables)
    if changes and not access.is_gm(call, campaign):
        approvals.submit(call, character)
    if columns.get("gender", character.gender) != character.gender:
        character.forms = []
    for column, value in columns.items():
        setattr(character, column, value)
    return character


def sweep(tx: Tx) -> datetime | None:
    """Delete the previews that nobody saved, and say when the next is due."""
    ours = PendingChange.kind == KIND
    tx.session.execute(delete(PendingChange).where(ours, PendingChange.made_at <= tx.now - KEPT_FOR))
    oldest = tx.session.scalar(select(func.min(PendingChange.made_at)).where(ours))
    return oldest + KEPT_FOR if oldest else None
