"""Consent, membership, and campaigns that have lost their channel or their server. What is stored stays valid."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table in ("seats", "game_masters"):
        op.add_column(table, sa.Column("consent", sa.String(), nullable=False, server_default="given"))
        op.add_column(table, sa.Column("in_server", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("campaigns", sa.Column("stranded", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("campaigns", sa.Column("removed_at", sa.DateTime(), nullable=True))
    op.create_index(op.f("ix_campaigns_guild_id"), "campaigns", ["guild_id"], unique=False)
    op.add_column("fights", sa.Column("stranded", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("fights", sa.Column("suspended", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("rounds", sa.Column("prolonged", sa.Boolean(), nullable=False, server_default=sa.false()))
