"""The tables. They are the bot's only state."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar, Literal

from sqlalchemy import (
    JSON,
    BigInteger,
    DateTime,
    Dialect,
    ForeignKey,
    MetaData,
    String,
    TypeDecorator,
    UniqueConstraint,
    false,
    true,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, attribute_keyed_dict, mapped_column, relationship, validates

Json = dict[str, Any]
Snowflake = Annotated[int, mapped_column(BigInteger, autoincrement=False)]
Id = Annotated[int, mapped_column(primary_key=True)]
# Buttons carry these ids, so one is never given out twice.
NEVER_REUSED = {"sqlite_autoincrement": True}
# A round is void if it was never played, and undone once an undo or a rerun has taken its place.
Phase = Literal["muster", "open", "locked", "resolved", "void", "undone"]
# Who wrote an order.
Source = Literal["player", "gm", "standing", "fallback", "queued", "away"]
OWNED = "all, delete-orphan"
# What somebody has said to a seat, or to a GM's part.
ASKED, GIVEN, REFUSED = "asked", "given", "refused"
# The channel of an imported fight that is unfinished and has not been given one.
NOWHERE = 0


class Instant(TypeDecorator[datetime]):
    """SQLite drops offsets, so every time is stored as UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    # SQLite can alter only a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        Json: JSON(none_as_null=True),
        list[Any]: JSON(none_as_null=True),
        datetime: Instant,
    }


def parent(table: str, *, primary_key: bool = False, index: bool = True) -> Any:
    return mapped_column(
        ForeignKey(f"{table}.id", ondelete="CASCADE"), primary_key=primary_key, index=index and not primary_key
    )


class Part:
    """What a seat and a GM's part share: a user, who has to agree to it and to be in the server."""

    consent: Mapped[str] = mapped_column(default=GIVEN, server_default=GIVEN)
    # As Discord last told us.
    in_server: Mapped[bool] = mapped_column(default=True, server_default=true())

    @property
    def reachable(self) -> bool:
        """Whether DMs pass between the user and this part. A row that is not yet flushed has None for its defaults."""
        return self.consent in (GIVEN, None) and self.in_server is not False


class BotState(Base):
    """What the bot remembers of itself, such as the commands it last synced."""

    __tablename__ = "memos"

    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class Player(Base):
    __tablename__ = "players"

    user_id: Mapped[Snowflake] = mapped_column(primary_key=True)
    # The language chosen with /language, and the one that their Discord last showed.
    language: Mapped[str | None]
    locale: Mapped[str | None]
    dm_channel_id: Mapped[Snowflake | None]
    dms_closed: Mapped[bool] = mapped_column(default=False)
    # Fighters' names, by what this player calls them.
    nicknames: Mapped[Json | None]
    # When no reminder may come, with the time zone.
    quiet_hours: Mapped[Json | None]


class Campaign(Base):
    __tablename__ = "campaigns"
    __table_args__ = NEVER_REUSED

    id: Mapped[Id]
    guild_id: Mapped[Snowflake] = mapped_column(index=True)
    channel_id: Mapped[Snowflake] = mapped_column(unique=True)
    name: Mapped[str]
    system: Mapped[str]
    language: Mapped[str]
    house_rules: Mapped[Json] = mapped_column(default=dict)
    # The options that differ from the defaults: see `bot.table.base.campaign_options`.
    customs: Mapped[Json] = mapped_column(default=dict)
    gm_role_id: Mapped[Snowflake | None]
    # Seconds of game time that the GMs have let pass.
    clock: Mapped[int] = mapped_column(BigInteger, default=0)
    # Its channel has been deleted, and it waits to be moved.
    stranded: Mapped[bool] = mapped_column(default=False, server_default=false())
    # When the bot learnt that it had been removed from the server.
    removed_at: Mapped[datetime | None]
    # How often its story has said each message, so that no wording comes back before the others have been used.
    wordings: Mapped[Json | None] = mapped_column(deferred=True)

    entries: Mapped[list[Entry]] = relationship(cascade=OWNED, order_by="Entry.id")
    game_masters: Mapped[list[GameMaster]] = relationship(cascade=OWNED)


class GameMaster(Part, Base):
    __tablename__ = "game_masters"

    campaign_id: Mapped[int] = parent("campaigns", primary_key=True)
    user_id: Mapped[Snowflake] = mapped_column(primary_key=True, index=True)


class Entry(Base):
    """A campaign's own catalogue entry. It takes the place of a shipped one with the same kind and key."""

    __tablename__ = "catalog_entries"
    __table_args__ = (UniqueConstraint("campaign_id", "kind", "key"), NEVER_REUSED)

    id: Mapped[Id]
    campaign_id: Mapped[int] = parent("campaigns", index=False)
    kind: Mapped[str]
    key: Mapped[str]
    body: Mapped[Json]


class Character(Base):
    __tablename__ = "characters"
    __table_args__ = (UniqueConstraint("campaign_id", "key"), NEVER_REUSED)

    id: Mapped[Id]
    campaign_id: Mapped[int] = parent("campaigns", index=False)
    owner_id: Mapped[Snowflake] = mapped_column(index=True)
    name: Mapped[str]
    # The name folded in Python, since SQLite folds no Cyrillic. A retired character has none, which frees the name.
    key: Mapped[str | None]
    gender: Mapped[str | None]
    forms: Mapped[list[Any]] = mapped_column(default=list)
    # The game's sheet, less the orb and the wounds.
    stats: Mapped[Json] = mapped_column(default=dict)
    rank: Mapped[str | None]
    short_name: Mapped[str | None]
    notes: Mapped[str | None]
    awards: Mapped[list[Any] | None]
    # False while a campaign that asks for it waits for a GM's approval.
    approved: Mapped[bool] = mapped_column(default=True, server_default=true())
    # Why a GM would not approve it. None while it waits.
    refusal: Mapped[str | None]
    # Its owner made or claimed it and has not left the server since, so the campaign may DM them before any fight.
    self_made: Mapped[bool] = mapped_column(default=False, server_default=false())

    campaign: Mapped[Campaign] = relationship()
    portrait: Mapped[Portrait | None] = relationship(cascade=OWNED)
    orb: Mapped[Orb | None] = relationship(cascade=OWNED)
    wounds: Mapped[list[Wound]] = relationship(cascade=OWNED, order_by="Wound.id")


class Portrait(Base):
    """Stored because Discord's links expire, and apart so that reading a character does not read its picture."""

    __tablename__ = "portraits"

    character_id: Mapped[int] = parent("characters", primary_key=True)
    image: Mapped[bytes]


class SavedMission(Base):
    """A mission that a GM has prepared. Only GMs may read it."""

    __tablename__ = "missions"
    __table_args__ = (UniqueConstraint("campaign_id", "key"), NEVER_REUSED)

    id: Mapped[Id]
    campaign_id: Mapped[int] = parent("campaigns", index=False)
    # Its title, folded.
    key: Mapped[str]
    # As in a mission's file.
    body: Mapped[Json]


class PendingChange(Base):
    """Something outside a fight that waits for a tap, such as a party that has been read and not yet saved."""

    __tablename__ = "pending_changes"
    __table_args__ = NEVER_REUSED

    id: Mapped[Id]
    campaign_id: Mapped[int | None] = parent("campaigns")
    user_id: Mapped[Snowflake] = mapped_column(index=True)
    kind: Mapped[str]
    body: Mapped[Json]
    made_at: Mapped[datetime]


class Orb(Base):
    __tablename__ = "orbs"

    character_id: Mapped[int] = parent("characters", primary_key=True)
    name: Mapped[Json | None]
    throughput: Mapped[int]
    ceiling: Mapped[int]
    overheat_modifier: Mapped[int]
    spells: Mapped[list[Any]]
    broken: Mapped[bool]


class Wound(Base):
    __tablename__ = "wounds"

    id: Mapped[Id]
    character_id: Mapped[int] = parent("characters")
    kind: Mapped[str]


class Fight(Base):
    __tablename__ = "fights"
    __table_args__ = NEVER_REUSED

    id: Mapped[Id]
    campaign_id: Mapped[int | None] = parent("campaigns")
    # A practice duel has no campaign, and keeps here what it needs of one.
    practice: Mapped[Json | None]
    # The campaign's channel or one of its threads; for a practice duel, its player.
    channel_id: Mapped[Snowflake] = mapped_column(index=True)
    title: Mapped[str]
    over: Mapped[bool] = mapped_column(default=False)
    opened_at: Mapped[datetime]
    # No round resolves and no timer runs.
    paused: Mapped[bool] = mapped_column(default=False)
    # It was the bot that paused it, for want of a channel or a server, and so the bot resumes it.
    suspended: Mapped[bool] = mapped_column(default=False, server_default=false())
    # Its channel has been deleted or left behind, and it waits for another.
    stranded: Mapped[bool] = mapped_column(default=False, server_default=false())
    # It has hidden fighters or numbers, or once had: its seeds are kept until it ends.
    secretive: Mapped[bool] = mapped_column(default=False)
    # The latest round. No foreign key, because rounds point back here.
    round_id: Mapped[int | None]
    # What the players were told of the mission.
    briefing: Mapped[str | None]
    # In a mission, the side that the players join.
    party_side: Mapped[str | None]
    # The winner and the words that a GM gave in ending it.
    outcome: Mapped[Json | None]
    # Its first message, which the journal links to.
    message_id: Mapped[Snowflake | None]

    campaign: Mapped[Campaign] = relationship()
    round: Mapped[Round] = relationship(primaryjoin="foreign(Fight.round_id) == Round.id", post_update=True)
    seats: Mapped[list[Seat]] = relationship(cascade=OWNED, order_by="Seat.id", back_populates="fight")

    @property
    def setting(self) -> Campaign:
        """Its campaign, or for a practice duel a stand-in that is never stored."""
        if not self.practice:
            return self.campaign
        terms: Json = {"house_rules": {}} | {key: value for key, value in self.practice.items() if key != "challenge"}
        entries = [Entry(**each) for each in self.practice.get("entries", ())]
        return Campaign(name=self.title, **terms | {"entries": entries})

    @property
    def challenge(self) -> Json | None:
        """Of a duel between two members: the channel where it was agreed, and the seat that asks for a rematch."""
        return self.practice.get("challenge") if self.practice else None

    @property
    def addresses(self) -> list[int]:
        """Where its reports go: its channel, or the DMs of those who fight a duel."""
        return [seat.user_id for seat in self.seats if seat.user_id] if self.challenge else [self.channel_id]


class Seat(Part, Base):
    """A fighter's place at the table: who plays them. What the rules know of them is in the round."""

    __tablename__ = "seats"
    __table_args__ = NEVER_REUSED

    id: Mapped[Id]
    fight_id: Mapped[int] = parent("fights")
    name: Mapped[str]
    # None for the GMs' own fighters, and 0 once the player has had their data deleted.
    user_id: Mapped[Snowflake | None] = mapped_column(index=True)
    character_id: Mapped[int | None] = mapped_column(ForeignKey("characters.id", ondelete="SET NULL"), index=True)
    # What "same again" means.
    last_order: Mapped[Json | None]
    # What is played when no order comes.
    standing_order: Mapped[Json | None]
    # Its spare targets and its condition, if it has any.
    standing_terms: Mapped[Json | None]
    # While the player is away: until when, and "standing" or the temperament that plays for them.
    back_at: Mapped[datetime | None]
    stand_in: Mapped[str | None]
    # For one of the GMs' fighters who chooses their own orders.
    temperament: Mapped[str | None]
    # Deadlines missed in a row.
    misses: Mapped[int] = mapped_column(default=0)
    # The first round in which a player who has left may come back by themselves.
    away_until: Mapped[int] = mapped_column(default=0)
    # Dying when the fight ended, and not yet heard.
    owed_words: Mapped[bool] = mapped_column(default=False)
    # Of a fighter who was renamed: each earlier name as [the last round played under it, the name], oldest first.
    former_names: Mapped[list[Any] | None]

    fight: Mapped[Fight] = relationship(back_populates="seats")
    character: Mapped[Character | None] = relationship()

    def name_in(self, round_number: int) -> str:
        return next((str(name) for last, name in self.former_names or () if round_number <= last), self.name)

    @validates("owed_words")
    def _owed_if_reachable(self, _column: str, owed: bool) -> bool:
        """Last words are taken from a DM, so a seat that takes no DMs is owed none."""
        return owed and self.reachable


class Round(Base):
    """Round 0 is the muster, in which fighters join."""

    __tablename__ = "rounds"
    __table_args__ = NEVER_REUSED

    id: Mapped[Id]
    fight_id: Mapped[int] = parent("fights")
    number: Mapped[int]
    phase: Mapped[Phase] = mapped_column(String)
    seed: Mapped[str]
    # A second secret, for enemies' choices. It has nothing to do with the dice, and is never published.
    ai_seed: Mapped[str] = mapped_column("whim", key="ai_seed", default="")
    opened_at: Mapped[datetime]
    start: Mapped[Json]
    # In a void round, the state after the change that ended the fight.
    end: Mapped[Json | None]
    events: Mapped[list[Any] | None] = mapped_column(deferred=True)
    board_id: Mapped[Snowflake | None]
    # Faces by label, and answers by question.
    pins: Mapped[Json] = mapped_column(default=dict)
    answers: Mapped[Json] = mapped_column(default=dict)
    questions: Mapped[list[Any]] = mapped_column(default=list)
    # The story in the GM's own words, if they edited it.
    story: Mapped[str | None]
    # What the storyteller remembered as it told the round, so that it always retells it the same way.
    memory: Mapped[Json | None] = mapped_column(deferred=True)
    # Counts previews, so that only the latest can be published.
    revision: Mapped[int] = mapped_column(default=0)
    # The seats' standing orders and misses as the round locked, for an undo.
    seating: Mapped[Json | None] = mapped_column(deferred=True)
    # Whether the GMs' fighters are settled for this round.
    gm_ready: Mapped[bool] = mapped_column(default=False)
    deadline: Mapped[datetime | None]
    # A player's handing over of a character has put the deadline off, which it does once in a round.
    prolonged: Mapped[bool] = mapped_column(default=False, server_default=false())
    remind_at: Mapped[datetime | None]
    # The users who have had their reminder.
    reminded: Mapped[list[Any] | None]
    # The end of the grace period, or of the wait for answers.
    closes_at: Mapped[datetime | None]
    paused_at: Mapped[datetime | None]
    # The earliest of those that is still to come.
    wake_at: Mapped[datetime | None] = mapped_column(index=True)

    orders: Mapped[dict[int, Order]] = relationship(cascade=OWNED, collection_class=attribute_keyed_dict("seat_id"))


class Order(Base):
    __tablename__ = "orders"

    round_id: Mapped[int] = parent("rounds", primary_key=True)
    seat_id: Mapped[int] = mapped_column(ForeignKey("seats.id", ondelete="CASCADE"), primary_key=True, index=True)
    # Empty once withdrawn: the row stays, so that revisions never repeat.
    body: Mapped[Json | None]
    source: Mapped[Source] = mapped_column(String)
    # Who held the seat when it was written: its words are their data.
    player_id: Mapped[Snowflake | None] = mapped_column(index=True)
    revision: Mapped[int]
    written_at: Mapped[datetime]
    # The character's post, which is published with the round unless its author keeps it private.
    post: Mapped[str | None]
    post_private: Mapped[bool] = mapped_column(default=False, server_default=false())
    # Shown to the fighter's side.
    shared: Mapped[bool] = mapped_column(default=False, server_default=false())


class QueuedOrder(Base):
    """An order for a round that has not opened yet."""

    __tablename__ = "queued_orders"

    seat_id: Mapped[int] = parent("seats", primary_key=True)
    round_number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    player_id: Mapped[Snowflake | None] = mapped_column(index=True)
    # The order with its spare targets and its condition: see `rules.posts.plans`.
    plan: Mapped[Json]
    # What its author knew and agreed to, which the round's start is compared with.
    foreseen: Mapped[Json] = mapped_column(default=dict)
    post: Mapped[str | None]
    post_private: Mapped[bool] = mapped_column(default=False)
    written_at: Mapped[datetime]


class RadioMessage(Base):
    """What a fighter told their side. If nobody heard it, a note for the GMs alone."""

    __tablename__ = "radio_messages"

    id: Mapped[Id]
    fight_id: Mapped[int] = parent("fights")
    round_number: Mapped[int]
    speaker: Mapped[str]
    player_id: Mapped[Snowflake | None] = mapped_column(index=True)
    # The names of the fighters who heard it. Somebody who changes sides later learns nothing by it.
    heard_by: Mapped[list[Any]] = mapped_column(default=list)
    text: Mapped[str]
    at: Mapped[datetime]


class Whisper(Base):
    """Words between a GM and one player, or a GM's answer for the whole table."""

    __tablename__ = "whispers"
    __table_args__ = NEVER_REUSED

    id: Mapped[Id]
    campaign_id: Mapped[int] = parent("campaigns")
    # None between fights.
    fight_id: Mapped[int | None] = parent("fights")
    round_number: Mapped[int | None]
    # A GM's "whisper", private "answer" or answer "aloud", or a player's words "to-gm".
    kind: Mapped[str]
    author_id: Mapped[Snowflake] = mapped_column(index=True)
    # None for what is said aloud.
    reader_id: Mapped[Snowflake | None] = mapped_column(index=True)
    # The players' end of it: a fighter or a side.
    name: Mapped[str]
    text: Mapped[str]
    at: Mapped[datetime]


class Override(Base):
    """A line of the audit."""

    __tablename__ = "audit"

    id: Mapped[Id]
    campaign_id: Mapped[int] = parent("campaigns")
    fight_id: Mapped[int | None] = parent("fights")
    round_number: Mapped[int | None]
    # None once that GM has had their data deleted.
    user_id: Mapped[Snowflake | None]
    at: Mapped[datetime]
    # A note with no secret in it beyond what the fight hides, such as "gave Anna's order".
    what: Mapped[Json]
    # These are for GMs only: notes of before and after, which may hold an order that was never played.
    changes: Mapped[list[Any]]
    why: Mapped[str]


class Draft(Base):
    """Something secret that waits for a tap: an order to confirm, a half-filled form, a text with no fighter."""

    __tablename__ = "drafts"
    __table_args__ = NEVER_REUSED

    id: Mapped[Id]
    round_id: Mapped[int] = parent("rounds")
    seat_id: Mapped[int | None] = parent("seats")
    user_id: Mapped[Snowflake]
    kind: Mapped[str]
    body: Mapped[Json]


class SeenDm(Base):
    """A DM that has been read, so that it is read once and an edit finds its round."""

    __tablename__ = "letters"

    message_id: Mapped[Snowflake] = mapped_column(primary_key=True)
    user_id: Mapped[Snowflake] = mapped_column(index=True)
    digest: Mapped[str]
    # The newest round that the writer had open, and the fighter that the text was taken for.
    round_id: Mapped[int | None]
    seat_id: Mapped[int | None]
    # Digests of its radio and its notes that have been passed on, which an edit does not send again.
    relayed: Mapped[list[Any] | None]


class DeliveryCursor(Base):
    """The last message known to have reached an address. A doubtful message is looked for only after it."""

    __tablename__ = "lanes"

    address: Mapped[Snowflake] = mapped_column(primary_key=True)
    message_id: Mapped[Snowflake]


class PostMessage(Base):
    """One message of a character's published post, so that its author can take it down."""

    __tablename__ = "post_messages"
    __table_args__ = NEVER_REUSED

    id: Mapped[Id]
    round_id: Mapped[int] = parent("rounds")
    seat_id: Mapped[int] = parent("seats")
    # A channel, or a user's DMs.
    address: Mapped[Snowflake]
    private: Mapped[bool]
    # None until it is delivered.
    message_id: Mapped[Snowflake | None]
    taken_down: Mapped[bool] = mapped_column(default=False)


class OutboxMessage(Base):
    """One message in the outbox, for a channel or for a user's DMs."""

    __tablename__ = "outbox"
    __table_args__ = NEVER_REUSED

    id: Mapped[Id]
    address: Mapped[Snowflake] = mapped_column(index=True)
    private: Mapped[bool]
    fight_id: Mapped[int | None] = mapped_column(ForeignKey("fights.id", ondelete="CASCADE"))
    post: Mapped[Json]
    # The round whose board this is. A later drawing takes the place of an earlier one.
    board_of: Mapped[int | None]
    # The part of a character's post that this sends, or deletes once that is taken down.
    post_message_id: Mapped[int | None]
    nonce: Mapped[str]
    created_at: Mapped[datetime]
    attempts: Mapped[int] = mapped_column(default=0)
    not_before: Mapped[datetime | None]
    # Discord refused it for good. It waits until somebody asks for another try.
    held: Mapped[bool] = mapped_column(default=False)
