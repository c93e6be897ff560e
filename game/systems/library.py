"""Where systems are kept: those that ship, and the player's own files in the data folder."""

import os
import re
import stat
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.records.decoding import decode
from game.rules.money import quoted
from game.rules.refusal import Refused
from game.systems.draft import looks_like_a_system
from game.systems.language.reader import LARGEST_FILE, TOO_LARGE, read_system
from game.systems.language.words import Mistake, nearest
from game.systems.model import System

SUFFIX = ".system"
SHIPPED = Path(__file__).parent / "shipped"
_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"
"""Windows has no files of these names."""


class SystemFile(NamedTuple):
    """A system's file and its text."""

    path: Path
    text: str

    @property
    def key(self) -> str:
        """The file's name without its suffix, which is what commands call the system."""
        return self.path.stem

    def read(self) -> System:
        """Parse the text, or raise Mistake."""
        return read_system(self.text, self.key)


def open_source(path: Path) -> SystemFile:
    """Read a file's text, or raise Mistake with the cause."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise Mistake("It is a folder.")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Mistake(f"It cannot be read: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise Mistake(TOO_LARGE)
    return SystemFile(path, re.sub(r"\r\n?", "\n", decode(data)))


def read_file(path: Path) -> System:
    """Read a system, or raise Mistake with the file, the line and the cause."""
    try:
        return open_source(path).read()
    except Mistake as mistake:
        raise Mistake(f"{path}{',' if mistake.line else ':'} {mistake}", mistake.word) from None


def holds_a_system(path: Path) -> bool:
    """Whether a file is meant as a system, by its name or else by its text."""
    with suppress(Mistake):
        return path.suffix.lower() == SUFFIX or looks_like_a_system(open_source(path).text)
    return False


def _files(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.lower() == SUFFIX and path.is_file())
    except OSError:
        return []


def slug(name: str) -> str:
    """A name as a file's name, safe on every platform.

    >>> slug("Zoë's 6/8!"), slug("CON")
    ('zoes-6-8', 'my-con')
    """
    letters = unicodedata.normalize("NFKD", name.replace("'", "")).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall(r"[a-z0-9]+", letters.lower()))[:48] or "system"
    return f"my-{stem}" if re.fullmatch(_DEVICES, stem) else stem


class Library:
    """The shipped systems, and the player's own in the folder `systems` of a data folder if one is given."""

    def __init__(self, data_dir: Path | None = None) -> None:
        self.folder = data_dir / "systems" if data_dir else None

    def shipped(self) -> list[Path]:
        """The files that ship."""
        return _files(SHIPPED)

    def own(self) -> list[Path]:
        """The player's files."""
        return _files(self.folder) if self.folder else []

    def owns(self, path: Path) -> bool:
        """Whether a file is in the player's folder."""
        return path.parent == self.folder

    def find(self, name: str) -> Path:
        """The file at that path, or else the system of that key or title; or raise Refused."""
        path = os.path.expanduser(name)
        if os.path.exists(path) and not os.path.isdir(path):
            return Path(path)
        files = {slug(each.stem): each for each in (*self.own(), *self.shipped())}
        wanted = slug(name.lower().removesuffix(SUFFIX))
        if "/" in name or os.sep in name:
            raise Refused(f"There is no file {name}.")
        if wanted in files:
            return files[wanted]
        for each in files.values():
            with suppress(Mistake):
                if slug(open_source(each).read().name) == wanted:
                    return each
        meant = nearest(wanted, files)
        hint = f'Did you mean "{meant}"?' if meant else '"craps systems" lists them.'
        raise Refused(f"There is no file or system called {quoted(name)}. {hint}")

    def load(self, name: str) -> System:
        """Find a system and read it, or raise Refused with the file, the line and the cause."""
        return read_file(self.find(name))

    def save(self, text: str, name: str, over: SystemFile | None = None) -> SystemFile:
        """Write a system whole or not at all, or raise OSError.

        It replaces `over` if that is the player's and unchanged on disk, and otherwise gets a new file.
        """
        if self.folder is None:
            raise OSError(0, "there is no data folder")
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f".{os.getpid()}.tmp"
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            path = over.path if over and self._unchanged(over) else self._reserve(self.folder, slug(name))
            os.replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)
        return SystemFile(path, text)

    def discard(self, path: Path) -> Path:
        """Move one of the player's files into the folder `deleted` beside it, or raise OSError."""
        target = path.parent / "deleted"
        target.mkdir(exist_ok=True)
        return path.replace(self._reserve(target, path.stem))

    def _unchanged(self, source: SystemFile) -> bool:
        with suppress(Mistake):
            return self.owns(source.path) and open_source(source.path).text.strip() == source.text.strip()
        return False

    def _reserve(self, folder: Path, stem: str) -> Path:
        """Make an empty file under a name that no other system has."""
        for number in count(1):
            name = f"{stem}-{number}{SUFFIX}" if number > 1 else f"{stem}{SUFFIX}"
            if not (SHIPPED / name).exists():
                with suppress(FileExistsError):
                    (folder / name).touch(exist_ok=False)
                    break
        return folder / name
