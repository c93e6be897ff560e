# PyInstaller's recipe. Run it through `python -m tools.packaging`, which first draws the icon.
import json
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

sys.path.insert(0, str(Path(SPECPATH).parents[1]))

from game import __version__
from tools.packaging import contents
from tools.packaging.layout import CONSOLE, FOLDER, ROOT, SYSTEM, TITLE, WINDOW

work = Path(DISTPATH).parent
icon = None if SYSTEM == "linux" else str(work / "icon.png")
version = str(work / "version.txt") if SYSTEM == "windows" else None

found = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    pathex=[str(ROOT)],
    hiddenimports=[*contents.modules(), *contents.FONT_PACKAGES],
    datas=[
        *contents.data(),
        *(file for name in contents.PACKAGES_WITH_DATA for file in collect_data_files(name)),
        *(file for name in contents.FONT_PACKAGES for file in copy_metadata(name)),
    ],
    excludes=list(contents.UNWANTED_MODULES),
)
binaries = [binary for binary in found.binaries if contents.is_wanted(binary[0])]
datas = [file for file in found.datas if contents.is_wanted(file[0])]
code = PYZ(found.pure)


def program(name, console):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, version=version)


# A Mac's bundle takes after the last program, so that is the windowed one.
folder = COLLECT(program(CONSOLE, True), program(WINDOW, False), binaries, datas, name=FOLDER)
if SYSTEM == "macos":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=icon,
        version=__version__,
        bundle_identifier="craps-arcade",
        info_plist={
            "CFBundleExecutable": WINDOW,
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.dice-games",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )

bundled = {
    "packages": sorted({name.partition(".")[0] for name, _, _ in found.pure}),
    "libraries": sorted(source for _, source, kind in binaries if kind == "BINARY"),
}
(work / "bundled.json").write_text(json.dumps(bundled), encoding="utf-8")
