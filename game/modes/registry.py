"""Every mode, by the name that records and `--table` give it. A new mode is one package and one row."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from game.modes.mode import Mode

_ROWS = {
    "alley": ("game.modes.classic.mode", "ALLEY"),
    "grand": ("game.modes.classic.mode", "GRAND"),
    "fiver": ("game.modes.classic.mode", "FIVER"),
    "casino": ("game.modes.casino.mode", "CASINO"),
    "crapless": ("game.modes.casino.mode", "CRAPLESS"),
    "hustle": ("game.modes.hustle.mode", "HUSTLE"),
    "arcade": ("game.modes.tour.mode", "TOUR"),
}


class _Registry(Mapping[str, Mode[Any]]):
    """Loads a mode when it is first wanted, so that no launch pays for all of them."""

    def __getitem__(self, name: str) -> Mode[Any]:
        module, attribute = _ROWS[name]
        mode: Mode[Any] = getattr(import_module(module), attribute)
        return mode

    def __contains__(self, name: object) -> bool:
        return name in _ROWS

    def __iter__(self) -> Iterator[str]:
        return iter(_ROWS)

    def __len__(self) -> int:
        return len(_ROWS)


MODES: Mapping[str, Mode[Any]] = _Registry()
