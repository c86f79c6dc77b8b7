"""What one pass over the outbox hands to the courier."""

from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

from bot.store.database import Database
from bot.store.models import OutboxMessage
from bot.table.base.posts import Post
from bot.table.base.runner import Table
from bot.table.delivery import outbox

NOW = datetime(2027, 1, 1, tzinfo=UTC)


@pytest.fixture
async def table(tmp_path):
    made = Table(Database(f"sqlite+aiosqlite:///{tmp_path / 'outbox.db'}"), lambda: NOW)
    await made.database.open()
    yield made
    await made.database.close()


def queue(tx, addresses):
    for number, address in enumerate(addresses):
        tx.send(address, Post(str(number)))


def mark(tx, parcel_id, **values):
    tx.session.execute(update(OutboxMessage).filter_by(id=parcel_id).values(**values))


async def test_backlogs_that_cannot_go_do_not_crowd_out_what_can(table):
    await table.run(queue, [1, 2, 3] * outbox.BATCH + [4, 4])
    await table.run(mark, 1, held=True)
    await table.run(mark, 2, not_before=NOW + timedelta(seconds=5))
    mail = await table.run(outbox.exchange, (), {3})
    assert {address: len(lane) for address, lane in mail.lanes.items()} == {4: 2}
    assert mail.retry_at == NOW + timedelta(seconds=5)


async def test_one_long_lane_is_followed_at_once_by_a_pass_for_the_others(table):
    await table.run(queue, [1] * (outbox.BATCH + 1) + [2])
    mail = await table.run(outbox.exchange, ())
    assert [each.post.text for each in mail.lanes[1]] == [str(number) for number in range(outbox.BATCH)]
    assert mail.retry_at == NOW
    assert list((await table.run(outbox.exchange, (), {1})).lanes) == [2]


async def test_no_more_lanes_are_opened_than_are_free(table):
    await table.run(queue, range(1000, 1020))
    busy = set(range(outbox.MAX_LANES - 3))
    assert list((await table.run(outbox.exchange, (), busy)).lanes) == [1000, 1001, 1002]
