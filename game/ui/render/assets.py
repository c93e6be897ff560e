"""The locations of the sprites, the sounds and the fonts."""

from functools import cache
from pathlib import Path

import fontpkg

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the folders inside the package; a checkout has them beside it.
_HOME = _PACKAGE if (_PACKAGE / "sprites").is_dir() else _PACKAGE.parent

SOUNDS = _HOME / "sounds"
FONTS = {
    "plain": fontpkg.path("Barlow Semi Condensed", weight=500),
    "bold": fontpkg.path("Barlow Semi Condensed", weight=700),
    "serif": fontpkg.path("DM Serif Display"),
}


@cache
def drawing(name: str) -> str:
    """The source of an SVG in sprites/."""
    return (_HOME / "sprites" / f"{name}.svg").read_text(encoding="utf-8")
