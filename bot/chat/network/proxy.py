"""Reaching Discord through a proxy. discord.py makes every connection with one connector, the gateway's too."""

import ssl
from typing import Any
from urllib.parse import unquote, urlsplit

import aiohttp
from aiohttp.connector import Connection
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError, ProxyType

_TYPES = {"http": ProxyType.HTTP, "socks4": ProxyType.SOCKS4, "socks5": ProxyType.SOCKS5}


class ProxyFailure(aiohttp.ClientConnectionError):
    """discord.py reconnects after aiohttp's errors, and would stop at those of the proxy's library."""


class _Connector(ProxyConnector):
    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        try:
            return await super().connect(req, *args, **kwargs)
        except ssl.SSLCertVerificationError as error:
            raise aiohttp.ClientConnectorCertificateError(req.connection_key, error) from error
        except (ProxyError, ProxyConnectionError, ProxyTimeoutError, EOFError) as error:
            raise ProxyFailure(str(error)) from error


def connector(url: str) -> aiohttp.BaseConnector:
    """For an address that the settings have checked. It needs a running event loop."""
    proxy = urlsplit(url)
    return _Connector(
        host=proxy.hostname or "",
        port=proxy.port or 0,
        # Without the last letter of https, socks4a and socks5h.
        proxy_type=_TYPES[proxy.scheme.rstrip("sah")],
        username=unquote(proxy.username or ""),
        password=unquote(proxy.password or ""),
        # The proxy looks names up, since a provider that blocks Discord often does it in DNS. Plain SOCKS4 cannot.
        rdns=proxy.scheme != "socks4",
        proxy_ssl=ssl.create_default_context() if proxy.scheme == "https" else None,
        # As in discord.py's own connector.
        limit=0,
    )
