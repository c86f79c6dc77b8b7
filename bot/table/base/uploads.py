"""The volumes of a large file, kept on disk while the rest of them arrive."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.table.base.posts import File

KEPT_FOR = timedelta(hours=1)
# As `records.volumes` names them.
_VOLUME = re.compile(r"([0-9a-f]{6})-part([0-9]{2})of([0-9]{2})\b")


@dataclass
class Upload:
    # The same for all volumes of one export.
    mark: str
    count: int
    touched_at: datetime
    # Only its owner can read it, and it is deleted with this object.
    folder: TemporaryDirectory[str] = field(default_factory=lambda: TemporaryDirectory(prefix="sealed-orders-"))

    @property
    def volumes(self) -> list[Path]:
        return [Path(self.folder.name, str(number)) for number in range(1, self.count + 1)]

    @property
    def missing(self) -> tuple[int, ...]:
        return tuple(number for number, path in enumerate(self.volumes, 1) if not path.exists())


class Uploads:
    """A user has one file under way at a time. A restart forgets it, and they send its volumes again."""

    def __init__(self) -> None:
        self._by_user: dict[int, Upload] = {}

    def place_for(self, user_id: int, file: File, now: datetime) -> tuple[Upload, Path]:
        """The upload that a file is part of, and where it goes. Any other file is an upload of one volume."""
        named = _VOLUME.search(file.name)
        if not named or not 1 <= int(named[2]) <= int(named[3]):
            whole = Upload("", 1, now)
            return whole, whole.volumes[0]
        mark, number, count = named[1], int(named[2]), int(named[3])
        upload = self._by_user.get(user_id)
        if upload is None or (upload.mark, upload.count) != (mark, count):
            upload = self._by_user[user_id] = Upload(mark, count, now)
        upload.touched_at = now
        return upload, upload.volumes[number - 1]

    def take(self, user_id: int, upload: Upload) -> None:
        """From here on its folder is the caller's to delete."""
        if self._by_user.get(user_id) is upload:
            del self._by_user[user_id]

    def expire(self, now: datetime) -> datetime | None:
        """Drop those that were left unfinished, and say when the next is due."""
        for user_id, upload in list(self._by_user.items()):
            if upload.touched_at + KEPT_FOR <= now:
                self._by_user.pop(user_id).folder.cleanup()
        return min((upload.touched_at + KEPT_FOR for upload in self._by_user.values()), default=None)
