"""Missions, characters' careers and portraits, and the storyteller's memory. What is stored stays valid."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("characters", sa.Column("rank", sa.String(), nullable=True))
    op.add_column("characters", sa.Column("short_name", sa.String(), nullable=True))
    op.add_column("characters", sa.Column("notes", sa.String(), nullable=True))
    op.add_column("characters", sa.Column("awards", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("characters", sa.Column("approved", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("characters", sa.Column("self_made", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("characters", sa.Column("refusal", sa.String(), nullable=True))
    op.add_column("fights", sa.Column("briefing", sa.String(), nullable=True))
    op.add_column("fights", sa.Column("party_side", sa.String(), nullable=True))
    op.add_column("fights", sa.Column("outcome", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("fights", sa.Column("message_id", sa.BigInteger(), autoincrement=False, nullable=True))
    op.add_column("seats", sa.Column("former_names", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("campaigns", sa.Column("wordings", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("rounds", sa.Column("memory", sa.JSON(none_as_null=True), nullable=True))
    op.create_table(
        "portraits",
        sa.Column("character_id", sa.Integer(), nullable=False),
        sa.Column("image", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"], ["characters.id"], name=op.f("fk_portraits_character_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("character_id", name=op.f("pk_portraits")),
    )
    op.create_table(
        "missions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("body", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_missions_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_missions")),
        sa.UniqueConstraint("campaign_id", "key", name=op.f("uq_missions_campaign_id_key")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "pending_changes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("campaign_id", sa.Integer(), nullable=True),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("body", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_pending_changes_campaign_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pending_changes")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_pending_changes_campaign_id"), "pending_changes", ["campaign_id"], unique=False)
    op.create_index(op.f("ix_pending_changes_user_id"), "pending_changes", ["user_id"], unique=False)
    op.create_table(
        "whispers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("fight_id", sa.Integer(), nullable=True),
        sa.Column("round_number", sa.Integer(), nullable=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("author_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("reader_id", sa.BigInteger(), autoincrement=False, nullable=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name=op.f("fk_whispers_campaign_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["fight_id"], ["fights.id"], name=op.f("fk_whispers_fight_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_whispers")),
        sqlite_autoincrement=True,
    )
    for column in ("campaign_id", "fight_id", "author_id", "reader_id"):
        op.create_index(op.f(f"ix_whispers_{column}"), "whispers", [column], unique=False)
