"""What becomes of each column in a campaign's file. A test holds this list to the models."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any, NotRequired, get_args, get_type_hints

from pydantic import AwareDatetime, BeforeValidator, Field, TypeAdapter, with_config
from sqlalchemy import BigInteger, inspect
from typing_extensions import TypedDict

from bot.narrative.voice import Language
from bot.store import models
from bot.store.models import Base
from rules.battle import Name
from rules.fields import CLOSED, validated
from rules.scenario.file import MAX_STEPS
from rules.story.memory import Tally
from rules.system import Json, Temperament


@dataclass(frozen=True)
class Plan:
    # Written under its own name, and read back with its column's type.
    copied: str = ""
    # Carried in another form: by nesting, by a position in a list, or inside a sheet.
    derived: str = ""
    # Secret, or of use only to the bot and the server that it was in.
    left_out: str = ""


PLANS: dict[type[Base], Plan] = {
    models.Campaign: Plan(
        "guild_id name system language house_rules customs gm_role_id clock wordings",
        "id",
        "channel_id stranded removed_at",
    ),
    models.GameMaster: Plan("user_id", "campaign_id", "consent in_server"),
    models.Entry: Plan("kind key body", "id campaign_id"),
    models.SavedMission: Plan("body", "id campaign_id key"),
    models.Character: Plan(
        "owner_id rank short_name notes awards approved refusal",
        "id campaign_id key name gender forms stats",
        "self_made",
    ),
    models.Orb: Plan(derived="character_id name throughput ceiling overheat_modifier spells broken"),
    models.Portrait: Plan(derived="character_id image"),
    models.Wound: Plan(derived="id character_id kind"),
    models.Fight: Plan(
        "title over opened_at paused secretive briefing party_side outcome",
        "id campaign_id round_id",
        "channel_id practice suspended stranded message_id",
    ),
    models.Seat: Plan(
        "name user_id last_order standing_order temperament misses away_until owed_words former_names",
        "id fight_id character_id",
        "consent in_server standing_terms back_at stand_in",
    ),
    models.Round: Plan(
        "number phase seed opened_at start end events pins answers questions story memory",
        "id fight_id seating",
        "ai_seed board_id revision gm_ready deadline prolonged remind_at reminded closes_at paused_at wake_at",
    ),
    models.Order: Plan("body source player_id revision written_at post", "round_id seat_id", "post_private shared"),
    models.RadioMessage: Plan("round_number speaker player_id heard_by text at", "id fight_id"),
    models.Whisper: Plan("round_number kind author_id reader_id name text at", "id campaign_id fight_id"),
    models.Override: Plan("round_number user_id at what changes why", "id campaign_id fight_id"),
}
TABLES_LEFT_OUT = (
    models.BotState,
    models.Player,
    models.Draft,
    models.PendingChange,
    models.QueuedOrder,
    models.SeenDm,
    models.DeliveryCursor,
    models.PostMessage,
    models.OutboxMessage,
)

_Count = Annotated[int, Field(ge=0, le=1_000_000)]
# A float has lost the last digits, and would name somebody else.
_NOT_A_FLOAT = BeforeValidator(lambda value: f"{value:e}" if isinstance(value, float) else value)
_Snowflake = Annotated[int, Field(ge=0, le=2**63 - 1), _NOT_A_FLOAT]
_Instant = Annotated[AwareDatetime, Field(ge=datetime(2000, 1, 1, tzinfo=UTC), le=datetime(3000, 1, 1, tzinfo=UTC))]
# PostgreSQL stores no NUL.
_Text = Annotated[str, Field(max_length=20_000, pattern=r"^[^\x00]*$")]
_BY_TYPE: dict[Any, Any] = {int: _Count, str: _Text, datetime: _Instant}
_BY_NAME: dict[str, Any] = {
    "party_side": Name,
    "outcome": with_config(CLOSED)(TypedDict("Outcome", {"winner": Name | None, "words": _Text})),  # type: ignore[operator]
    "language": Language,
    "temperament": Temperament,
    "phase": models.Phase,
    "source": models.Source,
    "pins": dict[str, list[_Count]],
    "answers": dict[str, str],
    "wordings": Tally,
    "heard_by": list[_Text],
    "former_names": Annotated[list[tuple[_Count, Name]], Field(max_length=MAX_STEPS)],
}


def dump(row: Base) -> Json:
    values = {name: getattr(row, name) for name in PLANS[type(row)].copied.split()}
    return {name: value.isoformat() if isinstance(value, datetime) else value for name, value in values.items()}


def load(model: type[Base], table: Any) -> Json:
    """The copied columns of one row, checked."""
    row: Json = validated(_adapter(model), table)
    return row


@cache
def _adapter(model: type[Base]) -> TypeAdapter[Any]:
    fields = {name: _type_of(model, name) for name in PLANS[model].copied.split()}
    return TypeAdapter(with_config(CLOSED)(TypedDict(model.__name__, fields)))  # type: ignore[operator]


def _type_of(model: type[Base], name: str) -> Any:
    column = inspect(model).columns[name]
    declared = get_args(get_type_hints(model)[name])[0]
    plain = get_args(declared)[0] if column.nullable else declared
    kind = _Snowflake if isinstance(column.type, BigInteger) else _BY_NAME.get(name) or _BY_TYPE.get(plain, plain)
    if column.nullable:
        return NotRequired[kind | None]
    # So a file from before a column was added still reads.
    return kind if column.default is None else NotRequired[kind]
