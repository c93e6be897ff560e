"""A Windows Python under Wine, with all that the game's build and tests need."""

import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from tools.packaging.layout import ROOT
from tools.packaging.notices import pygame_source

NEEDS = ("wine", "micromamba")
_PYTHON = "3.12"
_ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")
"""What pytest and PyInstaller need there, which a pip on Linux does not see."""
_FOR_WINE = "numpy<2"
"""crapssim needs numpy, whose version 2 calls functions that Wine 8 lacks."""
_NO_DIALOGS = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d"


def windows_path(path: Path) -> str:
    """A path as a program under Wine knows it."""
    return "Z:" + str(path.absolute()).replace("/", "\\")


class Wine:
    """Sets itself up in a folder, once. Delete the folder's `wine` to start afresh."""

    def __init__(self, work: Path, env: Mapping[str, str]) -> None:
        self._home = work / "wine" / "python"
        wine = {"WINEPREFIX": str(work / "wine" / "prefix"), "WINEDLLOVERRIDES": _NO_DIALOGS}
        self.env = {**env, **wine, "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
        if not (self._home / "python.exe").exists():
            self._install_python()
        if not (work / "wine" / "prefix").exists():
            subprocess.run(["wine", "winecfg", "-v", "win10"], env=self.env, check=True)
        packages, wanted = self._home / "Lib" / "site-packages", (ROOT / "pyproject.toml").read_bytes()
        done = self._home / "installed-from.toml"
        if not done.exists() or done.read_bytes() != wanted:
            _install_packages(packages)
            done.write_bytes(wanted)
        version = next(packages.glob("pygame_ce-*.dist-info")).stem.partition("-")[2]
        pygame_source(version, work / "downloads")  # From here, where the system's certificates are.

    def python(self, *arguments: str) -> None:
        """Run Python in the checkout. It talks through pipes, since Wine's console is not a terminal's."""
        env = {**self.env, "WINEPATH": windows_path(self._home / "Library" / "bin")}
        command = ["wine", str(self._home / "python.exe"), "-u", *arguments]
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, env=env, cwd=ROOT, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
        ) as run:
            assert run.stdin and run.stdout
            run.stdin.close()
            for line in run.stdout:
                print(line.decode(errors="replace").rstrip(), flush=True)
        if run.returncode:
            raise subprocess.CalledProcessError(run.returncode, command)

    def _install_python(self) -> None:
        where = "--prefix", str(self._home), "--platform", "win-64", "--channel", "conda-forge"
        subprocess.run(["micromamba", "create", "--yes", "--quiet", *where, f"python={_PYTHON}"], check=True)
        shutil.rmtree(self._home / "lib", ignore_errors=True)  # A duplicate of Lib.
        (self._home / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)  # It makes PyInstaller abort on Wine 8.


def _install_packages(packages: Path) -> None:
    """pip crashes under Wine, so this one fetches the Windows wheels. The game runs from the checkout."""
    target = (
        "--platform",
        "win_amd64",
        "--python-version",
        _PYTHON,
        "--only-binary=:all:",
        "--target",
        packages,
    )
    wanted = f"{ROOT}[test,build]", *_ONLY_ON_WINDOWS, _FOR_WINE
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--upgrade", *target, *wanted], check=True)
    for installed in (packages / "game", *packages.glob("craps_arcade-*")):
        shutil.rmtree(installed)
