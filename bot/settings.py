"""The host's settings: the environment first, then a .env file in the working directory."""

import io
import os
import re
from pathlib import Path
from typing import Any, Literal

from dotenv.parser import parse_stream
from pydantic import SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot import files
from rules.notes import Refusal

ENV_FILE = Path(".env")
_SQLITE = re.compile(r"sqlite(?:\+aiosqlite)?:///(.+)", re.IGNORECASE)
_QUOTES = "\"'“”„«»‘’"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, hide_input_in_errors=True, frozen=True)

    discord_token: SecretStr | None = None
    database_url: str = "sqlite+aiosqlite:///sealed-orders.db"
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"

    @field_validator("discord_token")
    @classmethod
    def _token(cls, token: SecretStr | None) -> SecretStr | None:
        # Discord's documentation writes the token after "Bot ", which discord.py adds by itself.
        text = _bare(token.get_secret_value()).removeprefix("Bot ") if token else ""
        if not re.fullmatch(r"[!-~]*", text):
            raise ValueError("not a token")
        return SecretStr(text) if text else None

    @field_validator("database_url")
    @classmethod
    def _async_sqlite(cls, url: str) -> str:
        if not (found := _SQLITE.fullmatch(_bare(url))):
            raise ValueError("not a SQLite address")
        return f"sqlite+aiosqlite:///{found[1]}"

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
        return Settings(**{name: values.get(name, default) for name, default in defaults.items()})
    except ValidationError as failure:
        # No value is quoted: a token pasted on the wrong line is still a token.
        raise Refusal(f"setting-{failure.errors()[0]['loc'][0]}") from None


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
    return saved
