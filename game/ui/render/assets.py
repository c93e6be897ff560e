"""Where the art, the sounds and the fonts are."""

from functools import cache
from pathlib import Path

import fontpkg_barlow_semi_condensed as barlow
import fontpkg_dm_serif_display as dm_serif

_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel carries the folders inside the package; a checkout has them beside it.
_HOME = _PACKAGE if (_PACKAGE / "sprites").is_dir() else _PACKAGE.parent

SOUNDS = _HOME / "sounds"
# Straight from the font packages: importing `fontpkg` to look them up would add a sixth to the launch time.
FONTS: dict[str, Path] = {
    "plain": barlow.ROOT / "files" / "BarlowSemiCondensed-Medium.ttf",
    "bold": barlow.ROOT / "files" / "BarlowSemiCondensed-Bold.ttf",
    "serif": dm_serif.ROOT / "files" / "DMSerifDisplay-Regular.ttf",
}


@cache
def drawing(name: str) -> str:
    """The source of an SVG in sprites/."""
    return (_HOME / "sprites" / f"{name}.svg").read_text(encoding="utf-8")
