"""Characters: made by their players, and kept from fight to fight."""

from dataclasses import replace
from typing import Any

from sqlalchemy import select

from bot.narrative.voice import CASES, Voice
from bot.store.models import Campaign, Character, Fight, Seat
from bot.store.sheets import read_sheet, write_sheet
from bot.table import audit, campaigns
from bot.table.names import fighter_name, matching, offering, one_line
from bot.table.posts import Post, lines
from bot.table.scene import Scene
from bot.table.table import Call, Tx
from rules.battle import MAX_NAME
from rules.catalog import label
from rules.games import GAMES
from rules.notes import Refusal, Who, note
from rules.text.names import fold

MAX_CHARACTERS = 200


def roster(tx: Tx, campaign: Campaign) -> list[Character]:
    playing = select(Character).where(Character.campaign_id == campaign.id, Character.key.is_not(None))
    return list(tx.session.scalars(playing.order_by(Character.id)))


def named(call: Call, campaign: Campaign, name: str | None) -> Character:
    """The character of that name, or with none the caller's only one."""
    everybody = roster(call, campaign)
    if name:
        if found := next((each for each in everybody if each.key == fold(name)), None):
            return found
        raise Refusal("no-such-character", name=name[:60])
    own = [each for each in everybody if each.owner_id == call.user_id]
    if len(own) != 1:
        raise Refusal("which-character", names=tuple(each.name for each in own))
    return own[0]


def owned(call: Call, campaign: Campaign, name: str | None, deed: str | None = None) -> Character:
    """The caller's character, or for a GM anybody's. A GM's `deed` on somebody else's goes into the audit."""
    character = named(call, campaign, name)
    if character.owner_id != call.user_id:
        if not campaigns.is_gm(call, campaign):
            raise Refusal("not-your-character", name=character.name)
        if deed:
            audit.record(call, campaign, note("audit-character", deed=deed, who=Who(character.name)))
    return character


def as_fighter(character: Character, side: str = "-") -> Any:
    campaign = character.campaign
    return GAMES[campaign.system].fighter(read_sheet(character) | {"side": side}, campaigns.catalog_of(campaign))


def seat_of(tx: Tx, character: Character) -> Seat | None:
    """The character's seat in an unfinished fight."""
    return tx.session.scalar(select(Seat).join(Fight).where(Seat.character_id == character.id, ~Fight.over))


def release(tx: Tx, character: Character) -> None:
    """Free a character from a fight that goes on without them, or refuse if they are still in it."""
    if seat := seat_of(tx, character):
        if Scene(tx, seat.fight).battle[seat.name].in_fight:
            raise Refusal("character-busy", name=character.name, channel=seat.fight.channel_id)
        seat.character = None


def enrol(call: Call, campaign: Campaign, name: str, sheet: dict[str, Any], **columns: Any) -> Character:
    name = fighter_name(name)
    everybody = roster(call, campaign)
    if twin := next((each for each in everybody if each.key == fold(name)), None):
        raise Refusal("name-taken", name=twin.name)
    if len(everybody) >= MAX_CHARACTERS:
        raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
    character = Character(
        campaign=campaign, name=name, key=fold(name), **{"owner_id": call.user_id, "forms": []} | columns
    )
    write_sheet(character, sheet)
    call.session.add(character)
    return character


def rename(call: Call, character: Character, name: str) -> None:
    name = fighter_name(name)
    if any(each.key == fold(name) and each is not character for each in roster(call, character.campaign)):
        raise Refusal("name-taken", name=name)
    character.name, character.key, character.forms = name, fold(name), []


def create(call: Call, name: str, gender: str | None, template: str | None) -> Post:
    campaign = campaigns.here(call)
    blank = GAMES[campaign.system].new_sheet(template, campaigns.catalog_of(campaign))
    character = enrol(call, campaign, name, blank, gender=gender)
    return Post(lines(describe(call, character), call.voice("character-created")))


def describe(call: Call, character: Character) -> str:
    fighter = as_fighter(character)
    call.cast = [fighter]
    voice = call.voice
    return lines(
        voice("sheet", who=fighter.who, owner=character.owner_id),
        voice.lines(GAMES[character.campaign.system].explain(fighter, campaigns.catalog_of(character.campaign))),
        # Only Russian declines names, and a Russian report is written whatever language its reader chose.
        voice("sheet-grammar", grammar=_grammar(character))
        if "ru" in (voice.language, character.campaign.language)
        else "",
    )


def _grammar(character: Character) -> str:
    return Voice("ru", [as_fighter(character)]).label("grammar", who=Who(character.name))


def sheet(call: Call, name: str | None) -> Post:
    return Post(describe(call, named(call, campaigns.here(call), name)))


def listing(call: Call) -> Post:
    campaign = campaigns.here(call)
    everybody = roster(call, campaign)
    voice = call.voice
    rows = [voice("roster-line", name=each.name, owner=each.owner_id) for each in everybody]
    return Post(lines(voice("roster", name=campaign.name, count=len(rows)), *rows))


def retire(call: Call, name: str) -> Post:
    character = owned(call, campaigns.here(call), name, "retire")
    release(call, character)
    character.key = None
    call.cast = [as_fighter(character)]
    return Post(call.voice("character-retired", who=Who(character.name)))


def set_grammar(call: Call, name: str | None, gender: str | None, forms: str | None) -> Post:
    character = owned(call, campaigns.here(call), name, "grammar")
    if gender:
        character.gender, character.forms = gender, []
    if forms:
        declined = [one_line(form, 2 * MAX_NAME) for form in forms.split(",") if form.strip()]
        if len(declined) == len(CASES) + 1 and fold(declined[0]) == character.key:
            del declined[0]
        if len(declined) != len(CASES):
            raise Refusal("five-forms", count=len(declined))
        character.forms = declined
    if seat := seat_of(call, character):
        scene = Scene(call, seat.fight)
        fighter = replace(scene.battle[seat.name], gender=character.gender, forms=tuple(character.forms))
        scene.store(scene.battle.changed(fighter))
    return Post(call.voice("sheet-grammar", grammar=_grammar(character)))


def all_names(call: Call, typed: str) -> list[tuple[str, str]]:
    return offering(typed, (each.name for each in roster(call, campaigns.here(call))))


def own_names(call: Call, typed: str) -> list[tuple[str, str]]:
    campaign = campaigns.here(call)
    gm = campaigns.is_gm(call, campaign)
    return offering(typed, (each.name for each in roster(call, campaign) if gm or each.owner_id == call.user_id))


def templates(call: Call, typed: str) -> list[tuple[str, str]]:
    campaign = campaigns.here(call)
    entries = campaigns.catalog_of(campaign)[GAMES[campaign.system].template_kind]
    return matching(typed, ((call.voice.label("as-is", text=label(key, entry)), key) for key, entry in entries.items()))
