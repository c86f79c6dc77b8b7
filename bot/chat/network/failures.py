"""Why a request to Discord failed. Discord's own text is never repeated: it may quote the message."""

import logging
import os
import socket
import ssl

import aiohttp
import discord

from bot.chat.network.proxy import ProxyFailure
from bot.narrative.voice import Voice
from rules.notes import Note, note

NETWORK = (discord.HTTPException, aiohttp.ClientError, OSError)

DMS_CLOSED = {10013, 50007, 50278}
CHANNEL_CLOSED = {10003, 50001, 50013, 50083, 160005}
QUARANTINED = 20026
# Slow mode, a channel's and a server's limit on writing, DMs opened too fast, sending suspended, and Cloudflare.
_PASSING_CODES = {QUARANTINED, 20016, 20028, 20029, 40003, 40004, 40333}
_PASSING_STATUSES = {401, 408, 429}
_TOO_LARGE = 413

log = logging.getLogger(__name__)


def code_of(error: BaseException) -> int:
    """Discord's error code, or 0 if it was not Discord that answered."""
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_passing(error: BaseException) -> bool:
    """Whether the same request may go through later."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= 500 or error.status in _PASSING_STATUSES or error.code in _PASSING_CODES or _is_block(error)


def _is_block(error: discord.HTTPException) -> bool:
    """A web page from Cloudflare or from a provider's filter carries no code."""
    return not error.code and error.status not in (400, _TOO_LARGE)


def cause_of(error: BaseException) -> Note:
    """For users, so with nothing of the host's network."""
    if isinstance(error, discord.HTTPException):
        key = f"failure-code-{error.code}"
        if not Voice("en").knows(key):
            key = _key_for_status(error)
        return note("failure-answer", meaning=note(key), status=error.status, code=error.code)
    if isinstance(error, ProxyFailure):
        return note("failure-proxy")
    if isinstance(error, ssl.SSLCertVerificationError | aiohttp.ClientConnectorCertificateError):
        return note("failure-certificate")
    if isinstance(error, aiohttp.ClientResponseError):
        return note("failure-answer", meaning=note("failure-blocked"), status=error.status, code=0)
    if isinstance(error, socket.gaierror | aiohttp.ClientConnectorDNSError):
        return note("failure-dns")
    return note("failure-timeout" if isinstance(error, TimeoutError) else "failure-connection")


def _key_for_status(error: discord.HTTPException) -> str:
    if error.status >= 500:
        return "failure-outage"
    if Voice("en").knows(key := f"failure-status-{error.status}"):
        return key
    return "failure-blocked" if _is_block(error) else "failure-refused"


def cause_for_host(error: BaseException) -> Note:
    """With what the operating system, OpenSSL or the proxy said."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        error = error.certificate_error
    elif isinstance(error, aiohttp.ClientConnectorError):
        error = error.os_error
    elif isinstance(error.__cause__, ssl.SSLError):
        # aiohttp keeps OpenSSL's number, which would be taken for the operating system's.
        error = error.__cause__
    if isinstance(error, ProxyFailure | ssl.SSLError | socket.gaierror):
        detail = getattr(error, "verify_message", None) or str(error)
    elif isinstance(error, OSError) and error.errno:
        detail = os.strerror(error.errno)
    else:
        return cause_of(error)
    return note("failure-detailed", cause=cause_of(error), detail=detail)


def log_failure(doing: str, error: BaseException) -> None:
    log.warning("Failed while %s: %s", doing, Voice("en").plain(cause_for_host(error)))
