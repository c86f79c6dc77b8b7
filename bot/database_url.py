"""DATABASE_URL as a host writes it, turned into what the drivers take."""

import os
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from rules.notes import Refusal

# What is left of ~, $HOME or %APPDATA% that could not be expanded, and what no path is meant to hold.
_UNCLEAR_PATH = re.compile(r"^~|^\$|\$\{|^%\w+%|[\x00-\x1f]")

# SQLAlchemy hands each option to asyncpg as an argument, in text. These are the ones that it takes that way,
# `connect_timeout` with the help of `bot.store.postgres`.
_ARGUMENTS = {
    *("host", "port", "user", "database", "passfile", "service", "servicefile", "dsn"),
    *("ssl", "direct_tls", "krbsrvname", "gsslib", "target_session_attrs"),
    *("command_timeout", "connect_timeout", "prepared_statement_cache_size"),
}
_RENAMED = {"sslmode": "ssl", "dbname": "database"}
# asyncpg reads these of libpq's options only from an address of its own, its argument `dsn`.
_FILES = {"sslrootcert", "sslcert", "sslkey", "sslcrl"}
_IN_DSN = {"application_name", "options", "sslnegotiation", "ssl_min_protocol_version", "ssl_max_protocol_version"}
# asyncpg has neither feature, which is all right unless one is required.
_OPTIONAL_FEATURES = {"channel_binding", "gssencmode"}
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_TLS_VERSIONS = ("TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3")
_VALUES = {
    "sslmode": _SSL_MODES,
    "sslnegotiation": ("postgres", "direct"),
    "ssl_min_protocol_version": _TLS_VERSIONS,
    "ssl_max_protocol_version": _TLS_VERSIONS,
    "target_session_attrs": ("any", "primary", "read-write", "standby", "prefer-standby", "read-only"),
}


def expanded(path: str) -> str:
    """As a shell would read it. Somebody told that an absolute path takes a fourth slash may put one before ~."""
    return os.path.expanduser(os.path.expandvars(re.sub(r"^/(?=~/)", "", path)))  # noqa: PTH111 (Path would tidy it)


def sqlite_file(written: str) -> str:
    # A database that already lives under the unexpanded name must not be swapped for an empty one.
    if Path(written).exists():
        return written
    if _UNCLEAR_PATH.search(path := expanded(written)):
        raise Refusal("setting-database-path")
    return path


def asyncpg_query(query: str) -> str:
    """Hosting services write libpq's options. Each one works, or is refused by name."""
    arguments, in_dsn = [], []
    for name, value in parse_qsl(query):
        if name in _VALUES and value not in _VALUES[name]:
            raise Refusal("setting-database-value", option=name, values=_VALUES[name])
        if name == "connect_timeout" and not re.fullmatch(r"[0-9]{1,6}", value):
            raise Refusal("setting-database-seconds", option=name)
        if name in _FILES:
            if not Path(expanded(value)).is_file():
                raise Refusal("setting-database-file", option=name)
            in_dsn.append((name, expanded(value)))
        elif name in _IN_DSN:
            in_dsn.append((name, value))
        elif _RENAMED.get(name, name) in _ARGUMENTS:
            arguments.append((_RENAMED.get(name, name), value))
        elif name in _OPTIONAL_FEATURES and value in ("disable", "prefer"):
            continue
        elif re.fullmatch(r"[A-Za-z_]{1,40}", name) and name.casefold() != "password":
            raise Refusal("setting-database-option", option=name)
        else:
            # A password here would be shown with the address, and an odd name may be a piece of one.
            raise ValueError("not an option")
    if in_dsn:
        arguments.append(("dsn", f"postgresql://?{urlencode(in_dsn)}"))
    return urlencode(arguments)
