"""Characters: made by their players, and kept from fight to fight."""

from dataclasses import replace
from typing import Any

from sqlalchemy import func, or_, select

from bot.narrative.voice import CASES, Voice
from bot.store.models import NOWHERE, Campaign, Character, Fight, Seat
from bot.store.sheets import read_sheet, write_sheet
from bot.table.base import access, audit
from bot.table.base.posts import Post, lines, paragraphs
from bot.table.base.transaction import Call, Tx
from bot.table.base.user_text import MAX_TITLE, fighter_name, matching, offering, one_line
from bot.table.campaign import approvals, career_fields, notices
from bot.table.fight.context import FightContext
from bot.table.rounds import seating
from rules.battle import MAX_NAME
from rules.catalog import label
from rules.games import GAMES
from rules.names import fold, identity
from rules.notes import Refusal, Who, note
from rules.text.short_names import in_full, meant_by

MAX_CHARACTERS = 200
# With the retired, who stay in the campaign's file.
MAX_CHARACTERS_EVER = 5_000


def roster(tx: Tx, campaign: Campaign) -> list[Character]:
    playing = select(Character).where(Character.campaign_id == campaign.id, Character.key.is_not(None))
    return list(tx.session.scalars(playing.order_by(Character.id)))


def named(call: Call, campaign: Campaign, name: str | None) -> Character:
    """The character of that name or unique short name, or with none the caller's only one."""
    everybody = roster(call, campaign)
    if name:
        by_name = {each.name: each for each in everybody}
        # Two stored names may differ only in what is now folded, and each still has to be found.
        meant = [name] if name in by_name else meant_by(in_full(name, everybody), by_name)
        if not meant:
            raise Refusal("no-such-character", name=name[:MAX_TITLE])
        if len(meant) > 1:
            raise Refusal("which-character", names=tuple(meant))
        return by_name[meant[0]]
    own = [each for each in everybody if each.owner_id == call.user_id]
    if len(own) != 1:
        raise Refusal("which-character", names=tuple(each.name for each in own))
    return own[0]


def owned(call: Call, campaign: Campaign, name: str | None, deed: str | None = None) -> Character:
    """The caller's character, or for a GM anybody's. A GM's `deed` on somebody else's goes into the audit.

    With no deed it is being read, which a GM who plays against it may not do.
    """
    character = named(call, campaign, name)
    if character.owner_id != call.user_id:
        if not access.is_gm(call, campaign):
            raise Refusal("not-your-character", name=character.name)
        if deed:
            audit.record(call, campaign, note("audit-character", deed=deed, who=Who(character.name)))
            notices.watch(call, character)
        elif seen_from_outside(call, character):
            raise Refusal("sheet-withheld")
    return character


def as_fighter(character: Character, side: str = "-") -> Any:
    campaign = character.campaign
    called = {"side": side, "rank": character.rank, "short_name": character.short_name}
    return GAMES[campaign.system].stored_fighter(read_sheet(character) | called, access.catalog_of(campaign))


def seat_of(tx: Tx, character: Character) -> Seat | None:
    """The character's seat in an unfinished fight."""
    return tx.session.scalar(select(Seat).join(Fight).where(Seat.character_id == character.id, ~Fight.over))


def release(tx: Tx, character: Character) -> None:
    """Free a character from a fight that goes on without them, or refuse if they are still in it."""
    if seat := seat_of(tx, character):
        context = FightContext(tx, seat.fight)
        if context.battle[seat.name].in_fight:
            # With its channel gone, there is nowhere to say `/fight leave`.
            if not seat.fight.stranded:
                raise Refusal("character-busy", name=character.name, channel=seat.fight.channel_id)
            seating.unseat(context, seat)
        seat.character = None


def enrol(call: Call, campaign: Campaign, name: str, sheet: dict[str, Any], **columns: Any) -> Character:
    name = fighter_name(name)
    everybody = roster(call, campaign)
    if twin := next((each for each in everybody if fold(each.name) == fold(name)), None):
        raise Refusal("name-taken", name=twin.name)
    if len(everybody) >= MAX_CHARACTERS:
        raise Refusal("too-many-characters", limit=MAX_CHARACTERS)
    ever = call.session.scalar(select(func.count(Character.id)).filter_by(campaign_id=campaign.id)) or 0
    if ever >= MAX_CHARACTERS_EVER:
        raise Refusal("too-many-characters-ever", limit=MAX_CHARACTERS_EVER)
    character = Character(
        campaign=campaign, name=name, key=identity(name), **{"owner_id": call.user_id, "forms": []} | columns
    )
    character.self_made = character.owner_id == call.user_id
    write_sheet(character, sheet, GAMES[campaign.system].sheet_tables)
    call.session.add(character)
    approvals.submit(call, character)
    return character


def rename(call: Call, character: Character, name: str) -> None:
    name = fighter_name(name)
    if any(fold(each.name) == fold(name) and each is not character for each in roster(call, character.campaign)):
        raise Refusal("name-taken", name=name)
    character.name, character.key, character.forms = name, identity(name), []


def create(call: Call, name: str, gender: str | None, template: str | None) -> Post:
    campaign = access.here(call)
    blank = GAMES[campaign.system].new_sheet(template, access.catalog_of(campaign))
    character = enrol(call, campaign, name, blank, gender=gender)
    return Post(lines(describe(call, character), call.voice("character-created") if character.approved else ""))


def describe(call: Call, character: Character, record: str = "") -> str:
    fighter = as_fighter(character)
    call.cast = [fighter]
    voice = call.voice
    numbers = GAMES[character.campaign.system].explain(fighter, access.catalog_of(character.campaign))
    # Only Russian declines names, and a Russian report is written whatever language its reader chose.
    is_declined = "ru" in (voice.language, character.campaign.language)
    return paragraphs(
        career_fields.heading(character, voice),
        lines(voice.lines(numbers), voice.lines(approvals.standing(character))),
        lines(record, career_fields.awards_and_notes(character, voice)),
        voice("sheet-grammar", grammar=_grammar(character)) if is_declined else "",
    )


def _grammar(character: Character) -> str:
    return Voice("ru", [as_fighter(character)]).label("grammar", who=Who(character.name))


def sheet(call: Call, name: str | None, record: str = "") -> Post:
    character = named(call, access.here(call), name)
    outside = seen_from_outside(call, character)
    if outside is None:
        return Post(describe(call, character, record))
    context, seat = outside
    voice = call.voice
    if context.battle[seat.name].hidden:
        seen = voice("sheet-out-of-sight")
    else:
        seen = voice.lines(context.game.view(context.battle, seat.name, context.viewer(call)))
    shown = lines(career_fields.heading(character, voice), seen, voice("sheet-withheld"))
    return Post(paragraphs(shown, lines(record, career_fields.awards_and_notes(character, voice))))


def seen_from_outside(call: Call, character: Character) -> tuple[FightContext, Seat] | None:
    """The character's unfinished fight and seat, if the caller may know of it only what the table does."""
    if character.owner_id == call.user_id:
        return None
    unfinished = or_(~Fight.over, Fight.channel_id == NOWHERE)
    for seat in call.session.scalars(
        select(Seat).join(Fight).where(Seat.character_id == character.id, unfinished)
    ).all():
        context = FightContext(call, seat.fight)
        if seat in context.seats and _has_secrets(context, seat) and not context.viewer(call).gm:
            return context, seat
    return None


def _has_secrets(context: FightContext, seat: Seat) -> bool:
    """It never depends on the rest of the fight, or a closed sheet would give away an ambush."""
    fighter = context.battle[seat.name]
    # In a game with items even a fighter in plain sight has some: a mine that is gone from the sheet has been laid.
    return fighter.hidden or fighter.numbers != "all" or "item" in context.game.catalog


def retire(call: Call, name: str) -> Post:
    character = owned(call, access.here(call), name, "retire")
    release(call, character)
    character.key = None
    call.cast = [as_fighter(character)]
    return Post(call.voice("character-retired", who=Who(character.name)))


def set_grammar(call: Call, name: str | None, gender: str | None, forms: str | None) -> Post:
    character = owned(call, access.here(call), name, "grammar")
    if gender:
        character.gender, character.forms = gender, []
    if forms:
        declined = [one_line(form, 2 * MAX_NAME) for form in forms.split(",") if form.strip()]
        if len(declined) == len(CASES) + 1 and fold(declined[0]) == fold(character.name):
            del declined[0]
        if len(declined) != len(CASES):
            raise Refusal("five-forms", count=len(declined))
        character.forms = declined
    if seat := seat_of(call, character):
        context = FightContext(call, seat.fight)
        fighter = replace(context.battle[seat.name], gender=character.gender, forms=tuple(character.forms))
        context.store(context.battle.changed(fighter))
    return Post(call.voice("sheet-grammar", grammar=_grammar(character)))


def all_names(call: Call, typed: str) -> list[tuple[str, str]]:
    everybody = roster(call, access.here(call))
    return offering(in_full(typed, everybody), (each.name for each in everybody))


def own_names(call: Call, typed: str) -> list[tuple[str, str]]:
    campaign = access.here(call)
    gm = access.is_gm(call, campaign)
    own = [each for each in roster(call, campaign) if gm or each.owner_id == call.user_id]
    return offering(in_full(typed, own), (each.name for each in own))


def templates(call: Call, typed: str) -> list[tuple[str, str]]:
    campaign = access.here(call)
    entries = access.catalog_of(campaign).get(GAMES[campaign.system].template_kind, {})
    return matching(typed, ((call.voice.label("as-is", text=label(key, entry)), key) for key, entry in entries.items()))
