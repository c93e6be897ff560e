"""What makes a build at home on its desktop: the icon, the version, the menu entry and a page to read."""

import shutil
from pathlib import Path

import pygame

from game import __version__
from tools.packaging.layout import CONSOLE, ROOT, SYSTEM, TITLE, WINDOW, program

_ICON_SIZE = 512
_HERE = Path(__file__).parent
_OPENING = {
    "linux": f"Double-click {WINDOW} to play. Run add-to-menu.sh to put the game in your desktop's menu.",
    "windows": f'Unpack the whole folder, then double-click "{WINDOW}" to play.\n'
    'The game is not signed: if Windows warns of that, choose "More info" and "Run anyway".',
    "macos": f'Double-click "{TITLE}" to play. The game is not signed: if macOS will not open it,\n'
    'allow it under System Settings, Privacy & Security, "Open Anyway".',
}


def draw_icon(path: Path) -> None:
    """Draw the window's icon as a large PNG, from which PyInstaller makes each system's kind."""
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "sprites" / "icon.svg", (_ICON_SIZE,) * 2), path)


def version_resource() -> str:
    """What Windows shows under a program's Properties, in PyInstaller's notation."""
    numbers = (*(int(part) for part in __version__.split(".")[:3]), 0)
    fields = {
        "FileDescription": TITLE,
        "ProductName": TITLE,
        "FileVersion": __version__,
        "ProductVersion": __version__,
    }
    strings = ", ".join(f"StringStruct({name!r}, {value!r})" for name, value in fields.items())
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [1033, 1200])])])"
    )


def dress(folder: Path, icon: Path) -> None:
    """Add what stands beside the programs."""
    console = CONSOLE if SYSTEM == "windows" else f"./{CONSOLE}"
    page = (
        f"{TITLE} {__version__}\n\n{_OPENING[SYSTEM]}\n\n"
        f'In a terminal in this folder, "{console} play" plays without the window,\n'
        f'and "{console} --help" lists the other commands.\n\n'
        "Play money only, and no network. NOTICES.txt has the licenses of all that comes with the game.\n"
    )
    (folder / "README.txt").write_text(page, encoding="utf-8")
    if SYSTEM == "macos":
        (folder / CONSOLE).symlink_to(program(folder, CONSOLE).relative_to(folder))
    elif SYSTEM == "linux":
        shutil.copyfile(icon, folder / f"{WINDOW}.png")
        for name in (f"{WINDOW}.desktop", "add-to-menu.sh"):
            shutil.copyfile(_HERE / name, folder / name).chmod(0o755)
