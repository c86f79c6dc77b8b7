"""The host's settings: the environment first, then a .env file in the working directory."""

import io
import os
import re
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import unquote, urlsplit

from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot import files
from bot.database_url import asyncpg_query, sqlite_file
from rules.notes import Refusal

ENV_FILE = Path(".env")
_SQLITE = re.compile(r"sqlite(?:\+aiosqlite)?:///(.+)", re.IGNORECASE)
_POSTGRES = re.compile(r"postgres(?:ql)?(?:\+asyncpg)?://(\S+)", re.IGNORECASE)
_SHARDS = re.compile(r"([0-9]{1,4})(?:\s*-\s*([0-9]{1,4}))?")
_QUOTES = "\"'“”„«»‘’"
_PROXY_SCHEMES = ("http", "https", "socks4", "socks4a", "socks5", "socks5h")
# Between double quotes, dotenv reads the \b and \t of C:\bots\table.db as control characters.
_BACKSLASHES = str.maketrans(
    {"\a": r"\a", "\b": r"\b", "\f": r"\f", "\n": r"\n", "\r": r"\r", "\t": r"\t", "\v": r"\v"}
)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, hide_input_in_errors=True, frozen=True)

    discord_token: SecretStr | None = None
    # The proxy's address and the database's may hold a password, so neither is in the repr.
    discord_proxy: str | None = Field(None, repr=False)
    database_url: str = Field("sqlite+aiosqlite:///sealed-orders.db", repr=False)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"
    shard_count: int | None = Field(None, ge=1, le=9999)
    # The shards that this process serves, in order. None means all of them.
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None

    @property
    def sqlite_path(self) -> Path | None:
        """The database's file, or None on PostgreSQL."""
        found = _SQLITE.fullmatch(self.database_url)
        return Path(found[1]) if found else None

    @property
    def proxy_address(self) -> str | None:
        """The proxy without its user and password."""
        return self.discord_proxy and re.sub(r"//.*@", "//", self.discord_proxy)

    def process_file(self, kind: str) -> Path:
        """The file of the heartbeat or of the failed starts: beside a SQLite file, or else in the working directory."""
        shards = f"-{self.shard_ids[0]}" if self.shard_ids else ""
        return Path(f"{self.sqlite_path or f'sealed-orders{shards}'}.{kind}")

    def censor(self, text: str) -> str:
        """The text without the token and the passwords of the database and the proxy."""
        token = self.discord_token.get_secret_value() if self.discord_token else ""
        password = "" if self.sqlite_path else urlsplit(self.database_url).password or ""
        proxy_password = urlsplit(self.discord_proxy or "").password or ""
        for secret in filter(None, (token, password, unquote(password), proxy_password, unquote(proxy_password))):
            text = text.replace(secret, "***")
        return text

    @field_validator("discord_token")
    @classmethod
    def _token(cls, token: SecretStr | None) -> SecretStr | None:
        # Discord's documentation writes the token after "Bot ", which discord.py adds by itself.
        text = _bare(token.get_secret_value()).removeprefix("Bot ") if token else ""
        if not re.fullmatch(r"[!-~]*", text):
            raise ValueError("not a token")
        return SecretStr(text) if text else None

    @field_validator("discord_proxy")
    @classmethod
    def _proxy(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(_bare(url))
        if parts.scheme not in _PROXY_SCHEMES or not parts.hostname or not parts.port or re.search(r"\s", parts.netloc):
            raise ValueError("not a proxy's address")
        # With a bare /, ? or # in the password, a piece of it would be taken for the host, which errors quote.
        if parts.path.strip("/") or parts.query or parts.fragment:
            raise ValueError("not a proxy's address")
        return f"{parts.scheme}://{parts.netloc}"

    @field_validator("database_url")
    @classmethod
    def _with_async_driver(cls, url: str) -> str:
        if found := _SQLITE.fullmatch(_bare(url)):
            return f"sqlite+aiosqlite:///{sqlite_file(_bare(found[1]))}"
        if not (found := _POSTGRES.fullmatch(_bare(url))):
            raise ValueError("not a database address")
        parts = urlsplit(f"//{found[1]}")
        # With a bare @, / or ? in the password, a piece of it would be taken for the host, which errors quote.
        if parts.netloc.count("@") > 1 or "@" in parts.path + parts.query + parts.fragment or parts.port == 0:
            raise ValueError("not a PostgreSQL address")
        address, _, query = found[1].partition("?")
        return f"postgresql+asyncpg://{address}?{asyncpg_query(query)}".removesuffix("?")

    @field_validator("shard_count", mode="before")
    @classmethod
    def _number(cls, count: object) -> object:
        return _bare(count) if isinstance(count, str) else count

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _ranges(cls, written: object) -> object:
        if not isinstance(written, str):
            return written
        shards: set[int] = set()
        for part in _bare(written).split(","):
            found = _SHARDS.fullmatch(part.strip())
            if not found or not (span := range(int(found[1]), int(found[2] or found[1]) + 1)):
                raise ValueError("not a list of shards")
            shards.update(span)
        return tuple(sorted(shards))

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper_case(cls, level: str) -> str:
        return _bare(level).upper()


def _bare(value: str) -> str:
    """A value without the quotes that `set` on Windows and `docker --env-file` leave on it."""
    return value.strip().strip(_QUOTES).strip()


def load_settings() -> Settings:
    environment = {name.casefold(): value for name, value in os.environ.items() if _bare(value)}
    values: dict[str, Any] = _saved() | environment
    defaults = {name: field.default for name, field in Settings.model_fields.items()}
    try:
        settings = Settings(**{name: values.get(name, default) for name, default in defaults.items()})
    except ValidationError as failure:
        # No value is quoted: a token pasted on the wrong line is still a token.
        raise Refusal(f"setting-{failure.errors()[0]['loc'][0]}") from None
    _check_together(settings)
    return settings


def _check_together(settings: Settings) -> None:
    if not settings.sqlite_path and not find_spec("asyncpg"):
        raise Refusal("setting-no-postgres")
    if settings.shard_ids is None:
        return
    if settings.shard_count is None:
        raise Refusal("setting-shards-uncounted")
    if max(settings.shard_ids) >= settings.shard_count:
        raise Refusal("setting-shards-beyond", last=settings.shard_count - 1)
    if settings.sqlite_path and len(settings.shard_ids) < settings.shard_count:
        raise Refusal("setting-shards-sqlite")


def _saved() -> dict[str, str]:
    if not ENV_FILE.is_file():
        if ENV_FILE.with_name(".env.txt").is_file():
            raise Refusal("setting-file-txt")
        return {}
    try:
        text = files.decode(files.read(ENV_FILE))
    except Refusal as refusal:
        raise Refusal("setting-file", cause=refusal.note) from None
    saved = {}
    for entry in parse_stream(io.StringIO(text)):
        if entry.error or (entry.key and entry.value is None):
            written = entry.original.string
            blank_lines = written[: len(written) - len(written.lstrip())].count("\n")
            raise Refusal("setting-line", line=entry.original.line + blank_lines)
        if entry.key and entry.value and _bare(entry.value):
            saved[entry.key.casefold()] = entry.value
    if "database_url" in saved:
        saved["database_url"] = saved["database_url"].strip().translate(_BACKSLASHES)
    return saved
