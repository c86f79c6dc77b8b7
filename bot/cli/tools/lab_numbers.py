"""Where the lab takes its numbers from: a preset, and over it a file such as `/catalog import` takes."""

from pathlib import Path
from typing import NamedTuple

from bot import files
from rules.aerial.game import Aerial
from rules.catalog import Catalog, overlaid
from rules.homebrew import checked_catalog, preset_named, with_preset
from rules.notes import Refusal


class Entries(NamedTuple):
    # The file's entries alone, and the whole catalogue with them.
    own: Catalog
    catalog: Catalog


class Source(NamedTuple):
    preset: str = "author"
    file: Path | None = None

    def read(self) -> Entries:
        game, own = Aerial(), {}
        preset = preset_named(game, self.preset)
        if self.file:
            try:
                own = checked_catalog(game, files.load(files.read(self.file), self.file.name), preset)
                if not own:
                    raise Refusal("catalog-file-empty")
            except Refusal as refusal:
                raise Refusal("file-in", path=str(self.file), cause=refusal.note) from None
        return Entries(own, overlaid(with_preset(game, preset), own))


AS_SHIPPED = Source()
