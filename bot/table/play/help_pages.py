"""/help, /rules and /language."""

from bot.table.base import access
from bot.table.base.posts import Option, Post, Select, action, paragraphs
from bot.table.base.transaction import Call
from bot.table.base.user_text import matching
from bot.table.fight import lookup
from rules.games import GAMES
from rules.names import fold
from rules.notes import Refusal, note
from rules.system import Game


def _games(call: Call) -> list[Game]:
    """The game played here, or by the caller; failing that, all of them."""
    if campaign := access.find(call):
        return [GAMES[campaign.system]]
    return list(dict.fromkeys(context.game for context, _ in lookup.places(call))) or list(GAMES.values())


def _pages(call: Call) -> dict[str, str]:
    """Titles by page."""
    games, voice = _games(call), call.voice
    return {
        f"{game.key}/{topic}": voice.label(
            "topic", game=note(f"system-{game.key}"), topic=note(f"{game.key}-topic-{topic}"), games=len(games)
        )
        for game in games
        for topic in game.topics
    }


def help_page(call: Call) -> Post:
    access.find(call) or lookup.places(call)
    return Post(paragraphs(call.voice("help-player"), call.voice("help-gm")))


def rules(call: Call, topic: str | None) -> Post:
    pages = _pages(call)
    asked = fold(topic or next(iter(pages)))
    exact = (page for page, title in pages.items() if asked in (fold(page), fold(page.split("/")[1]), fold(title)))
    near = [page for _, page in topics(call, topic or "")]
    page = next(exact, near[0] if len(near) == 1 else None)
    if page is None:
        raise Refusal("unknown-choice", value=(topic or "")[:60], known=tuple(pages.values()))
    options = tuple(Option(title, key, chosen=key == page) for key, title in pages.items())
    menu = Select(call.voice.label("topics"), action("rules"), options)
    return Post(call.voice(page.replace("/", "-rules-")), selects=(menu,), in_place=True)


def topics(call: Call, typed: str) -> list[tuple[str, str]]:
    return matching(typed, ((title, page) for page, title in _pages(call).items()))


def set_language(call: Call, language: str) -> Post:
    call.player.language = language
    return Post(call.voice("language-set"))
