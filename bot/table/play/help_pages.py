"""/help, /rules and /language."""

from dataclasses import replace

from bot.narrative.voice import Voice
from bot.table.base import access
from bot.table.base.actions import menu_action
from bot.table.base.posts import MENU_LIMIT, Option, Post, Select, paragraphs
from bot.table.base.transaction import Call
from bot.table.base.user_text import matching
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.play import guide
from rules.games import GAMES, GameUnavailable
from rules.names import fold
from rules.notes import Lines, Refusal, note
from rules.system import Game


def _games(call: Call) -> list[Game]:
    """The game played here, or by the caller; failing that, all of them."""
    if campaign := access.find(call):
        return [GAMES[campaign.system]]
    return list(dict.fromkeys(context.game for context, _ in lookup.places(call))) or list(GAMES.values())


def _pages(call: Call) -> dict[str, str]:
    """Titles by page."""
    games, language = [game for game in _games(call) if game.topics], call.voice.language
    return {
        f"{game.key}/{topic}": Voice(language, game=game).label(
            "topic", game=note(f"system-{game.key}"), topic=note(f"{game.key}-topic-{topic}"), games=len(games)
        )
        for game in games
        for topic in game.topics
    }


def help_page(call: Call) -> Post:
    """A GM of the campaign here gets their own page first."""
    campaign = access.find(call)
    return _help(call, for_gm=campaign is not None and access.is_gm(call, campaign))


def tap_help(call: Call, for_gm: int) -> Post:
    return replace(_help(call, for_gm=bool(for_gm)), in_place=True)


def _help(call: Call, *, for_gm: bool) -> Post:
    try:
        games = _games(call)
    except GameUnavailable:
        games = list(GAMES.values())
    return guide.page(call.voice, games, for_gm=for_gm)


def rules(call: Call, topic: str | None) -> Post:
    pages = _pages(call)
    if not pages:
        raise Refusal("no-rules-pages")
    asked = fold(topic or next(iter(pages)))
    exact = (page for page, title in pages.items() if asked in (fold(page), fold(page.split("/")[1]), fold(title)))
    near = [page for _, page in topics(call, topic or "")]
    page = next(exact, near[0] if len(near) == 1 else None)
    if page is None:
        raise Refusal("unknown-choice", value=(topic or "")[:60], known=tuple(pages.values()))
    options = tuple(Option(title, key, chosen=key == page) for key, title in _on_menu(pages, page))
    menu = Select(call.voice.label("topics"), menu_action("rules"), options)
    key, _, shown = page.partition("/")
    voice = Voice(call.voice.language, game=GAMES[key])
    return Post(paragraphs(*map(voice.say, _page(call, GAMES[key], shown))), selects=(menu,), in_place=True)


def _page(call: Call, game: Game, topic: str) -> Lines:
    """By the numbers of the campaign here, or else of the caller's fights. With neither, by the game's own."""
    if campaign := access.find(call):
        running = lookup.find(call)
        catalogs, fights = [access.catalog_of(campaign)], [running] if running else []
    else:
        fights = [context for context, _ in lookup.places(call) if context.game is game]
        catalogs = [access.catalog_of(context.campaign) for context in fights]
    page, *others = [game.rules_page(topic, catalog) for catalog in catalogs or [game.catalog]]
    if any(other != page for other in others):
        return [*game.rules_page(topic, game.catalog), note("rules-differ")]
    if any(kind.is_rule for kind in game.kinds.values()) and any(map(_awaits_change, fights)):
        return [*page, note("rules-next-round")]
    return page


def _awaits_change(context: FightContext) -> bool:
    """Whether the catalogue has changed since the round opened."""
    stocked = context.game.stocked(context.battle, access.catalog_of(context.campaign))
    return context.round.number > 0 and stocked != context.battle


def _on_menu(pages: dict[str, str], shown: str) -> list[tuple[str, str]]:
    """If there are too many for one menu, each other game is represented by its first page."""
    if len(pages) <= MENU_LIMIT:
        return list(pages.items())
    by_game: dict[str, list[str]] = {}
    for page in pages:
        by_game.setdefault(page.split("/")[0], []).append(page)
    own = by_game.pop(shown.split("/")[0])
    return [(page, pages[page]) for page in (*own, *(others[0] for others in by_game.values()))][:MENU_LIMIT]


def topics(call: Call, typed: str) -> list[tuple[str, str]]:
    return matching(typed, ((title, page) for page, title in _pages(call).items()))


def set_language(call: Call, language: str) -> Post:
    call.player.language = language
    return Post(call.voice("language-set"))
