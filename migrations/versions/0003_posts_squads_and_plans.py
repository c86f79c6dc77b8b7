"""Posts, the squad's radio, queued orders and absences. What is stored stays valid."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("players", sa.Column("nicknames", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("players", sa.Column("quiet_hours", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("seats", sa.Column("standing_terms", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("seats", sa.Column("back_at", sa.DateTime(), nullable=True))
    op.add_column("seats", sa.Column("stand_in", sa.String(), nullable=True))
    op.add_column("rounds", sa.Column("reminded", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("orders", sa.Column("post", sa.String(), nullable=True))
    op.add_column("orders", sa.Column("post_private", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("orders", sa.Column("shared", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("letters", sa.Column("relayed", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("outbox", sa.Column("post_message_id", sa.Integer(), nullable=True))
    op.create_table(
        "post_messages",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("round_id", sa.Integer(), nullable=False),
        sa.Column("seat_id", sa.Integer(), nullable=False),
        sa.Column("address", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), autoincrement=False, nullable=True),
        sa.Column("taken_down", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["round_id"], ["rounds.id"], name=op.f("fk_post_messages_round_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["seat_id"], ["seats.id"], name=op.f("fk_post_messages_seat_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_post_messages")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_post_messages_round_id"), "post_messages", ["round_id"], unique=False)
    op.create_index(op.f("ix_post_messages_seat_id"), "post_messages", ["seat_id"], unique=False)
    op.create_table(
        "queued_orders",
        sa.Column("seat_id", sa.Integer(), nullable=False),
        sa.Column("round_number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("player_id", sa.BigInteger(), autoincrement=False, nullable=True),
        sa.Column("plan", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("foreseen", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("post", sa.String(), nullable=True),
        sa.Column("post_private", sa.Boolean(), nullable=False),
        sa.Column("written_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["seat_id"], ["seats.id"], name=op.f("fk_queued_orders_seat_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("seat_id", "round_number", name=op.f("pk_queued_orders")),
    )
    op.create_index(op.f("ix_queued_orders_player_id"), "queued_orders", ["player_id"], unique=False)
    op.create_table(
        "radio_messages",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("fight_id", sa.Integer(), nullable=False),
        sa.Column("round_number", sa.Integer(), nullable=False),
        sa.Column("speaker", sa.String(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), autoincrement=False, nullable=True),
        sa.Column("heard_by", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["fight_id"], ["fights.id"], name=op.f("fk_radio_messages_fight_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_radio_messages")),
    )
    op.create_index(op.f("ix_radio_messages_fight_id"), "radio_messages", ["fight_id"], unique=False)
    op.create_index(op.f("ix_radio_messages_player_id"), "radio_messages", ["player_id"], unique=False)
