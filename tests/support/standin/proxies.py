"""A proxy on loopback that speaks HTTP CONNECT, SOCKS4a and SOCKS5. It leads to the stand-in and nowhere else."""

import asyncio
import base64
from contextlib import suppress

USER, PASSWORD = "tanya", "p@ss/w0rd"
CREDENTIALS = "tanya:p%40ss%2Fw0rd"


class Proxy:
    def __init__(self, discord):
        self._target = discord.port
        self._writers = set()
        # While False, it turns everybody away.
        self.admitting = True
        self.refused = 0
        # The host that each client asked for, and the local port of the connection made for it.
        self.hosts, self.ports = set(), set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.drop()

    def url(self, scheme, credentials=CREDENTIALS):
        return f"{scheme}://{credentials}@127.0.0.1:{self.port}"

    def drop(self):
        for writer in list(self._writers):
            writer.transport.abort()

    async def _serve(self, reader, writer):
        self._writers.add(writer)
        with suppress(ConnectionError, EOFError):
            greet = {b"\x05": self._socks5, b"\x04": self._socks4}.get(await reader.readexactly(1), self._http)
            if host := await greet(reader, writer):
                self.hosts.add(host)
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
                self.ports.add(far_writer.get_extra_info("sockname")[1])
                await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))
            else:
                self.refused += 1
        self._writers.discard(writer)
        writer.close()

    async def _http(self, reader, writer):
        request = await reader.readuntil(b"\r\n\r\n")
        if not self.admitting or base64.b64encode(f"{USER}:{PASSWORD}".encode()) not in request:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
            return None
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return request.split()[1].decode().rpartition(":")[0]

    async def _socks4(self, reader, writer):
        address = (await reader.readexactly(7))[3:]
        user = await reader.readuntil(b"\0")
        host = (await reader.readuntil(b"\0"))[:-1].decode() if address[0] == 0 else ".".join(map(str, address))
        admitted = self.admitting and user[:-1].decode() == USER
        writer.write(bytes([0, 90 if admitted else 91]) + bytes(6))
        return host if admitted else None

    async def _socks5(self, reader, writer):
        await _counted(reader)
        writer.write(b"\x05\x02")
        await reader.readexactly(1)
        given = (await _counted(reader)).decode(), (await _counted(reader)).decode()
        if not self.admitting or given != (USER, PASSWORD):
            writer.write(b"\x01\x01")
            return None
        writer.write(b"\x01\x00")
        named = (await reader.readexactly(4))[3] == 3
        host = (await _counted(reader)).decode() if named else ".".join(map(str, await reader.readexactly(4)))
        await reader.readexactly(2)
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        return host


async def _counted(reader):
    return await reader.readexactly((await reader.readexactly(1))[0])


async def _pipe(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()
