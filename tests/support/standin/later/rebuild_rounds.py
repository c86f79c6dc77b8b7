"""A migration for tests alone. It rebuilds a table that has children, and would show if it ran twice."""

from importlib.resources import files

import sqlalchemy as sa
from alembic import op
from alembic.script import ScriptDirectory

revision = "later"
down_revision = ScriptDirectory(str(files("migrations"))).get_current_head()


def upgrade():
    with op.batch_alter_table("rounds", recreate="always", table_kwargs={"sqlite_autoincrement": True}) as batch:
        batch.add_column(sa.Column("migrated", sa.Integer(), nullable=False, server_default="0"))
    op.execute("UPDATE rounds SET migrated = migrated + 1")
