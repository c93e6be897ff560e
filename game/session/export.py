"""A stored game's record as a file beside the save."""

from contextlib import closing
from pathlib import Path

from game.records.recorder import Recorder
from game.records.task import Task
from game.rules.refusal import Refused
from game.storage.entries import GameListing
from game.storage.store import Store


def exporting(store: Store, entry: GameListing) -> Task[Path]:
    """Write it under a name that nothing has, or raise Refused. Cancelled, it leaves no file."""
    saved = yield from store.reading(entry.id)
    folder = store.folder / "exports"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with closing(Recorder(folder / f"{entry.table}-{entry.played:%Y-%m-%d-%H%M}.craps")) as file:
            file.add(saved.exported())
    except OSError as error:
        raise Refused(f"{folder} cannot be written to ({error.strerror}).", "unwritable") from None
    return file.path
