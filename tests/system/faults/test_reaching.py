"""Reaching Discord through a proxy, and what the host is told when it cannot be reached."""

import shutil
import socket
import ssl
import subprocess

import pytest
from aiohttp import web

from tests.support.standin import tweaks
from tests.support.standin.proxies import PASSWORD, USER, Proxy
from tests.support.standin.tweaks import tweak
from tests.support.standin.world import Upload


@pytest.fixture
async def proxy(stage):
    async with Proxy(stage.discord) as running:
        yield running


@pytest.fixture
def dead_port():
    """A port of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


async def last_words(stage, **environment):
    life = stage.launch(**environment)
    assert await life.ended() == 1
    log = life.log.read_text()
    assert [each for each in ("AttributeError", USER, PASSWORD, "w0rd") if each in log] == []
    return log.splitlines()[-1]


@pytest.mark.parametrize("scheme", ["http", "socks5", "socks4a"])
async def test_the_api_the_gateway_answers_and_downloads_all_go_through_the_proxy(stage, proxy, scheme):
    discord = stage.discord
    discord.api_url = discord.api_url.replace("127.0.0.1", "localhost")
    await stage.start(DISCORD_PROXY=proxy.url(scheme), LOG_LEVEL="DEBUG")
    fight = await stage.fight()
    await fight.play()
    catalog = Upload("catalog.toml", b'[orb.comet]\nname.en = "Comet"\nthroughput = 2\nceiling = 6\n')
    assert "Entries read from the file: 1" in (await fight.ask("catalog import", file=catalog)).content
    assert discord.client_ports <= proxy.ports
    # The name was left for the proxy to look up.
    assert "localhost" in proxy.hosts
    assert "w0rd" not in stage.bot.log.read_text()


async def test_a_proxy_that_fails_for_a_while_loses_nothing_and_is_named_in_the_log(stage, proxy):
    await stage.start(DISCORD_PROXY=proxy.url("socks5"))
    fight = await stage.fight()
    proxy.admitting = False
    proxy.drop()
    written = fight.write()
    await stage.until(lambda: "the bot's proxy failed" in stage.bot.log.read_text())
    proxy.admitting = True
    await fight.opened(2)
    assert fight.told(1) == written


@pytest.mark.parametrize(("scheme", "cause"), [("http", "407"), ("socks5", "authentication")])
async def test_a_wrong_proxy_password_is_named(stage, proxy, scheme, cause):
    line = await last_words(stage, DISCORD_PROXY=proxy.url(scheme, f"{USER}:wr0ng-w0rd"))
    assert cause in line
    assert "DISCORD_PROXY" in line


async def test_a_proxy_that_is_not_running_is_named_and_not_bypassed(stage, dead_port):
    line = await last_words(stage, DISCORD_PROXY=f"socks5://127.0.0.1:{dead_port}")
    assert "proxy failed" in line
    assert not stage.discord.calls


async def test_an_unreachable_gateway_is_named(stage, dead_port):
    stage.discord.gateway_url = f"ws://127.0.0.1:{dead_port}/gateway"
    line = await last_words(stage)
    assert "its gateway cannot be reached" in line
    assert "refused" in line


async def test_a_sharded_bot_logs_why_it_cannot_reach_the_gateway(stage, dead_port):
    stage.discord.gateway_url = f"ws://127.0.0.1:{dead_port}/gateway"
    life = stage.launch(SHARD_COUNT="1")
    await stage.until(lambda: "Connection refused" in life.log.read_text())


@pytest.fixture
def self_signed(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("openssl makes the certificate")
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


@pytest.mark.parametrize("proxied", [False, True])
async def test_a_certificate_that_fails_is_named(stage, self_signed, proxied):
    runner = web.AppRunner(web.Application())
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=self_signed).start()
    stage.discord.port = runner.addresses[0][1]
    stage.discord.api_url = f"https://127.0.0.1:{stage.discord.port}"
    async with Proxy(stage.discord) as proxy:
        line = await last_words(stage, DISCORD_PROXY=proxy.url("http") if proxied else "")
    await runner.cleanup()
    assert "certificate could not be verified (self" in line
    assert "provider" not in line


@pytest.mark.parametrize(
    ("call", "how", "cause"),
    [
        ("sync_commands", {"status": 400, "code": 50035}, "commands: Discord found the request malformed (HTTP 400"),
        ("sync_commands", {"status": 403, "code": 50001}, "code 50001). It said: Injected"),
        ("sync_commands", {"status": 503}, "could not be registered: Discord's servers are failing"),
        ("login", {"status": 403, "html": True}, "a filter on the way is blocking the bot (HTTP 403)"),
    ],
)
async def test_a_refused_start_gives_discords_reason(stage, call, how, cause):
    stage.discord.fail(call, **how)
    assert cause in await last_words(stage)


async def test_health_sees_a_stuck_outbox_and_its_recovery(stage):
    quick = {"bot.cli.host.health:BEAT": 0.05, "bot.chat.courier:STUCK_AFTER": 0.5}
    await stage.start(*(tweak(tweaks.assign, *each) for each in quick.items()))
    fight, heartbeat = await stage.fight(), stage.database.with_suffix(".db.alive")
    await stage.until(heartbeat.exists)
    outage = stage.discord.fail("create_message", status=503)
    fight.write()
    await stage.until(lambda: not heartbeat.exists())
    outage.lift()
    await fight.opened(2)
    await stage.until(heartbeat.exists)
