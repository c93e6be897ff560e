"""Build the game for the system that this runs on, and check the result: python -m tools.packaging"""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

from tools.packaging import dressing, notices
from tools.packaging.check import Failed, check
from tools.packaging.layout import ARCHIVE, FOLDER, ROOT, SYSTEM, TITLE


def build(work: Path, downloads: Path) -> Path:
    """Make the folder that goes into the archive."""
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    dressing.draw_icon(work / "icon.png")
    (work / "version.txt").write_text(dressing.version_resource(), encoding="utf-8")
    places = "--distpath", work / "dist", "--workpath", work / "parts"
    spec = Path(__file__).with_name("craps.spec")
    subprocess.run([sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places, spec], check=True)

    folder = work / "dist" / FOLDER
    if SYSTEM == "macos":
        shutil.rmtree(folder)
        folder.mkdir()
        (work / "dist" / f"{TITLE}.app").rename(folder / f"{TITLE}.app")
    dressing.dress(folder, work / "icon.png")
    bundled = json.loads((work / "bundled.json").read_text(encoding="utf-8"))
    found = notices.gather(bundled["packages"], map(Path, bundled["libraries"]), downloads)
    notices.write(found, folder / "NOTICES.txt")
    return folder


def main() -> int:
    """Run the command and return its exit status."""
    parser = argparse.ArgumentParser(prog="python -m tools.packaging", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder for the archive")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="the folder for all else")
    flags = parser.parse_args()
    work = flags.work.absolute()
    folder = build(work / SYSTEM, work / "downloads")
    kind = "zip" if SYSTEM == "windows" else "gztar"
    archive = Path(shutil.make_archive(str(work / SYSTEM / ARCHIVE), kind, folder.parent, folder.name))
    try:
        check(archive)
    except Failed as failure:
        print(f"The build in {archive} fails its check: {failure}.", file=sys.stderr)
        return 1
    flags.out.mkdir(parents=True, exist_ok=True)
    done = Path(shutil.copy(archive, flags.out))
    print(f"{done} ({done.stat().st_size / 10**6:.1f} MB) plays a roll and a simulation.")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
