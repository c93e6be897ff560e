"""What goes into a build. The game's modules and data are found by looking, so no list has to be kept up."""

from collections.abc import Iterator
from pathlib import Path, PurePath

from tools.packaging.layout import ROOT

FONT_PACKAGES = ("fontpkg_barlow_semi_condensed", "fontpkg_dm_serif_display")
"""`fontpkg` finds these through their entry points, so a build needs their modules and their metadata."""
PACKAGES_WITH_DATA = (*FONT_PACKAGES, "lark")
UNWANTED_MODULES = (
    *("numpy", "PIL", "pkg_resources", "setuptools", "rich", "tkinter", "unittest", "pydoc", "doctest"),
    *("ssl", "_ssl", "_hashlib", "pygame.docs", "pygame.examples", "pygame.tests"),
)
"""Imported somewhere only if present. Python has its own SHA-256 without OpenSSL, and the game no network."""
LEFT_TO_THE_SYSTEM = (
    "libreadline",
    "libtinfo",
    "libncurses",
    "libgcc_s",
    "libstdc++",
    "ucrtbase",
    "api-ms-win-",
)
"""Every desktop has these, or else the terminal game does without line editing."""


def modules() -> list[str]:
    """Every module of the game, since some are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in sorted((ROOT / "game").rglob("*.py")))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__"]


def data() -> Iterator[tuple[str, str]]:
    """Each file that is not code, with its folder in the build. Art and sound go inside the package."""
    for name, inside in (("game", Path()), ("sprites", Path("game")), ("sounds", Path("game"))):
        for path in sorted((ROOT / name).rglob("*")):
            if path.is_file() and path.suffix not in (".py", ".pyc") and not path.name.startswith("."):
                yield str(path), str(inside / path.parent.relative_to(ROOT))


def is_wanted(library: str) -> bool:
    """Whether a shared library belongs in the build."""
    return not PurePath(library).name.lower().startswith(LEFT_TO_THE_SYSTEM)
