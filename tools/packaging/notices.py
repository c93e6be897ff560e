"""The license notices of all that a build bundles, gathered from wherever each part came from."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from tools.packaging.layout import TITLE

_PYGAME = "pygame-ce"
_LICENSE_FILE = re.compile(r"licen[cs]e|copying|^ofl", re.IGNORECASE)
_NOT_IN_PYGAMES_SOURCE = {
    "SDL2_ttf": ("Zlib", "https://github.com/libsdl-org/SDL_ttf"),
    "asound": ("LGPL-2.1-or-later", "https://www.alsa-project.org"),
    "brotli": ("MIT", "https://github.com/google/brotli"),
    "harfbuzz": ("MIT-Modern-Variant", "https://github.com/harfbuzz/harfbuzz"),
    "sndfile": ("LGPL-2.1-or-later", "https://github.com/libsndfile/libsndfile"),
    "wavpack": ("BSD-3-Clause", "https://www.wavpack.com"),
    "xmp": ("MIT", "https://github.com/libxmp/libxmp"),
}
"""The license and home of each library in pygame-ce's wheels for which its source has no notice."""


class Notice(NamedTuple):
    """A part of the build, and its terms."""

    name: str
    text: str


def gather(packages: Iterable[str], libraries: Iterable[Path], downloads: Path) -> list[Notice]:
    """The notices of Python, of these importable packages and of these shared libraries."""
    owners = metadata.packages_distributions()
    names = {owner for package in packages if package != "game" for owner in owners.get(package, ())}
    home = Path(str(metadata.distribution(_PYGAME).locate_file("")))
    libraries = list(libraries)
    pygames = [path for path in libraries if path.is_relative_to(home)]
    notices = [
        _python(),
        *(_package(name) for name in sorted({*names, "pyinstaller"} - {_PYGAME}, key=str.lower)),
        *_pygame(pygames, downloads),
        *(_library(path) for path in libraries if path not in pygames),
    ]
    return list(dict.fromkeys(notice for notice in notices if notice))


def write(notices: list[Notice], path: Path) -> None:
    """Write a list of the parts, and then the terms of each."""
    contents = "\n".join(f"  {notice.name}" for notice in notices)
    opening = (
        f"{TITLE} comes with these works of others. Each shared library is a file of its own, and can be\n"
        f"replaced. The source of each Python package is on PyPI under the name given here.\n\n{contents}\n"
    )
    parts = (f"{'=' * 79}\n{notice.name}\n{'=' * 79}\n\n{notice.text.strip()}\n" for notice in notices)
    path.write_text("\n\n".join([opening, *parts]), encoding="utf-8")


def pygame_source(version: str, downloads: Path) -> Path:
    """The source archive of pygame-ce, downloaded if it is not in that folder yet."""
    source = downloads / f"pygame_ce-{version}.tar.gz"
    if not source.exists():
        fetch = ["unearth", "--no-binary", "--download", str(downloads), f"{_PYGAME}=={version}"]
        subprocess.run([sys.executable, "-m", *fetch], check=True, stdout=subprocess.DEVNULL)
    return source


def _read(paths: Iterable[Path]) -> str:
    return "\n\n".join(path.read_text(encoding="utf-8", errors="replace") for path in paths if path.is_file())


def _python() -> Notice:
    folders = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    text = _read([path for folder in folders for path in sorted(folder.glob("LICENSE*"))][:1])
    if not text:
        raise SystemExit("This Python has no LICENSE file to go into the build's notices.")
    return Notice(f"Python {sys.version.split()[0]}", text)


def _package(name: str) -> Notice:
    package = metadata.distribution(name)
    files = (file for file in package.files or () if file.parts[0].endswith(".dist-info"))
    text = _read(Path(str(package.locate_file(file))) for file in files if _LICENSE_FILE.search(file.name))
    if not text:
        declared = package.metadata.get_all("License-Expression")
        if not declared:
            raise SystemExit(f"The package {name} has no license to go into the build's notices.")
        text = f"License: {declared[0]}. Its package has no copy of the text."
    return Notice(f"{name} {package.version}", text)


def _pygame(libraries: list[Path], downloads: Path) -> Iterator[Notice]:
    """Its wheels carry SDL and a dozen other libraries, but only its source has their licenses."""
    version = metadata.version(_PYGAME)
    with tarfile.open(pygame_source(version, downloads)) as archive:
        for member in archive:
            found = re.search(r"/docs/(?:LGPL|licenses/LICENSE\.(.+))\.txt$", member.name)
            if found and found[1] != "numpy" and (file := archive.extractfile(member)):
                name = f"{found[1]}, in {_PYGAME}" if found[1] else f"{_PYGAME} {version}"
                yield Notice(name, file.read().decode(errors="replace").replace("\r\n", "\n"))
    for name, (license, home) in _NOT_IN_PYGAMES_SOURCE.items():
        if any(name in path.name for path in libraries):
            yield Notice(f"{name}, in {_PYGAME}", f"License: {license}. Its notice and source are at {home}")


def _library(path: Path) -> Notice | None:
    """A library from outside any wheel. None if it is Python's own, and so under Python's notice."""
    if path.name.lower().startswith(("python", "libpython")):
        return None
    notice = _from_conda(path) or _from_debian(path)
    if notice or path.is_relative_to(sys.base_prefix):
        return notice
    print(f"warning: no license was found for {path}; add it to NOTICES.txt.", file=sys.stderr)
    return Notice(path.name, "This library is from the system on which the game was built.")


def _from_conda(path: Path) -> Notice | None:
    prefix = Path(sys.base_prefix)
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_text(encoding="utf-8"))
        if any(prefix / file == path for file in package["files"]):
            texts = sorted(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))
            text = f"License: {package['license']}\n\n{_read(texts)}"
            return Notice(f"{package['name']} {package['version']}", text)
    return None


def _from_debian(path: Path) -> Notice | None:
    if not shutil.which("dpkg-query"):
        return None
    search = ["dpkg-query", "--search", f"*/{path.resolve().name}"]
    package = subprocess.run(search, capture_output=True, text=True, check=False).stdout.partition(":")[0]
    text = _read([Path("/usr/share/doc", package, "copyright")]) if package else ""
    return Notice(package, text) if text else None
