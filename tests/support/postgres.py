"""A fresh PostgreSQL database for each test that asks for one, on the server that TEST_POSTGRES_URL names."""

import asyncio
import os
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import asyncpg
import pytest
from sqlalchemy import make_url


@contextmanager
def fresh_database(server):
    """The address of an empty database, which is dropped afterwards whoever is still connected to it."""
    name = f"sealed_orders_test_{uuid.uuid4().hex}"
    url = make_url(server).set(drivername="postgresql+asyncpg", database=name)
    _execute(server, f"CREATE DATABASE {name} TEMPLATE template0 ENCODING 'UTF8'")
    try:
        yield url.render_as_string(hide_password=False)
    finally:
        _execute(server, f"DROP DATABASE {name} WITH (FORCE)")


def _execute(server, statement):
    async def execute():
        connection = await asyncpg.connect(server.replace("+asyncpg", ""))
        try:
            await connection.execute(statement)
        finally:
            await connection.close()

    # In a thread, so that it works whether or not the caller has an event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, execute()).result()


@pytest.fixture
def postgres_url():
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("TEST_POSTGRES_URL is not set")
    with fresh_database(server) as url:
        yield url
