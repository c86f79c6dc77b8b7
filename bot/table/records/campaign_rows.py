"""Writing an imported campaign, a small batch to a transaction. It is out of everybody's reach until it is whole.

A file refers to its characters, fights and seats by position, counted from 1. `Ids` holds what they became.
"""

from dataclasses import dataclass, field, replace

from sqlalchemy import insert, update

from bot.store.models import (
    Campaign,
    Character,
    Entry,
    Fight,
    Order,
    Override,
    Portrait,
    RadioMessage,
    Round,
    SavedMission,
    Seat,
    Whisper,
)
from bot.store.sheets import write_sheet
from bot.table.base import disposal
from bot.table.base.transaction import Tx
from bot.table.records import pending_fights
from rules.system import Json


@dataclass(frozen=True)
class Ids:
    """Never changed in place, since a transaction may be run twice."""

    campaign: int = 0
    characters: tuple[int, ...] = ()
    fights: dict[int, int] = field(default_factory=dict)
    # Of the fight that is being written.
    fight: int = 0
    seats: tuple[int, ...] = ()


@dataclass(frozen=True)
class CampaignRows:
    columns: Json
    entries: list[Json]
    # Appointed once the campaign is whole.
    game_masters: list[int]

    def write(self, tx: Tx, ids: Ids) -> Ids:
        campaign = Campaign(**self.columns, entries=[Entry(**each) for each in self.entries])
        disposal.add_unfinished(tx, campaign)
        return Ids(campaign.id)


@dataclass(frozen=True)
class MissionRow:
    key: str
    body: Json

    def write(self, tx: Tx, ids: Ids) -> Ids:
        tx.session.add(SavedMission(campaign_id=ids.campaign, key=self.key, body=self.body))
        return ids


@dataclass(frozen=True)
class CharacterRow:
    columns: Json
    sheet: Json
    portrait: bytes | None = None


@dataclass(frozen=True)
class CharacterRows:
    rows: list[CharacterRow]
    sheet_tables: tuple[str, ...]

    def write(self, tx: Tx, ids: Ids) -> Ids:
        cast = [Character(campaign_id=ids.campaign, **row.columns) for row in self.rows]
        for character, row in zip(cast, self.rows, strict=True):
            write_sheet(character, row.sheet, self.sheet_tables)
            character.portrait = Portrait(image=row.portrait) if row.portrait else None
        tx.session.add_all(cast)
        tx.session.flush()
        return replace(ids, characters=(*ids.characters, *(each.id for each in cast)))


@dataclass(frozen=True)
class FightRows:
    position: int
    columns: Json
    # Each with the position of its character.
    seats: list[tuple[Json, int | None]]

    def write(self, tx: Tx, ids: Ids) -> Ids:
        channel_id = disposal.NO_CHANNEL if self.columns.get("over") else pending_fights.NOWHERE
        fight = Fight(**self.columns | {"campaign_id": ids.campaign, "channel_id": channel_id, "over": True})
        fight.seats = [Seat(**seat, character_id=place and ids.characters[place - 1]) for seat, place in self.seats]
        tx.session.add(fight)
        tx.session.flush()
        seats = tuple(seat.id for seat in fight.seats)
        return replace(ids, fights=ids.fights | {self.position: fight.id}, fight=fight.id, seats=seats)


@dataclass(frozen=True)
class RoundRows:
    columns: Json
    # By the position of the seat.
    orders: dict[int, Json] = field(default_factory=dict)
    seating: dict[int, Json] | None = None

    def write(self, tx: Tx, ids: Ids) -> Ids:
        run = tx.session.connection().execute
        columns = self.columns | {"fight_id": ids.fight}
        if self.seating is not None:
            columns["seating"] = {str(ids.seats[place - 1]): kept for place, kept in self.seating.items()}
        round_id = run(insert(Round).returning(Round.id), columns).scalar_one()
        if self.orders:
            blank = {"body": None, "player_id": None, "post": None, "round_id": round_id}
            run(insert(Order), [blank | row | {"seat_id": ids.seats[place - 1]} for place, row in self.orders.items()])
        # A fight's latest round comes last.
        run(update(Fight).filter_by(id=ids.fight).values(round_id=round_id))
        return ids


@dataclass(frozen=True)
class RadioRows:
    messages: list[Json]

    def write(self, tx: Tx, ids: Ids) -> Ids:
        tx.session.add_all(RadioMessage(fight_id=ids.fight, **each) for each in self.messages)
        return ids


@dataclass(frozen=True)
class AuditRows:
    lines: list[Json]

    def write(self, tx: Tx, ids: Ids) -> Ids:
        for line in self.lines:
            columns = {name: value for name, value in line.items() if name != "fight"}
            tx.session.add(Override(campaign_id=ids.campaign, fight_id=ids.fights.get(line["fight"]), **columns))
        return ids


@dataclass(frozen=True)
class WhisperRows:
    whispers: list[Json]

    def write(self, tx: Tx, ids: Ids) -> Ids:
        for row in self.whispers:
            columns = {name: value for name, value in row.items() if name != "fight"}
            tx.session.add(Whisper(campaign_id=ids.campaign, fight_id=ids.fights.get(row["fight"]), **columns))
        return ids


Batch = WhisperRows | CampaignRows | MissionRow | CharacterRows | FightRows | RoundRows | RadioRows | AuditRows
