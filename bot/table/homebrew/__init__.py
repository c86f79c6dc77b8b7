"""A campaign's catalogue: reading it, and changing it by form or by file."""

from collections.abc import Callable

from bot.table.homebrew import editing
from bot.table.posts import Post

TAPS: dict[str, Callable[..., Post]] = {"entry": editing.submit}
