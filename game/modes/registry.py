"""Every mode, by the name that records and `--table` give it.

Each mode is imported when it is first wanted, so that a launch does not pay for all of them.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

from game.modes.mode import AnyMode


def _classic(name: str) -> AnyMode:
    from game.modes.classic.mode import ClassicMode

    return ClassicMode(name)


def _casino(name: str) -> AnyMode:
    from game.modes.casino.mode import CasinoMode

    return CasinoMode(name)


def _hustle(name: str) -> AnyMode:
    from game.modes.hustle.mode import HUSTLE

    return HUSTLE


def _tour(name: str) -> AnyMode:
    from game.modes.tour.mode import TourMode

    return TourMode()


def _night(name: str) -> AnyMode:
    from game.modes.night.mode import PartyMode, TournamentMode

    return PartyMode() if name == "party" else TournamentMode()


SHARED_TABLES = ("party", "tournament")
"""The tables of several players. Their money and hands stay out of the player's lifetime figures."""

_LOADERS: Mapping[str, Callable[[str], AnyMode]] = {
    "alley": _classic,
    "grand": _classic,
    "fiver": _classic,
    "casino": _casino,
    "crapless": _casino,
    "hustle": _hustle,
    "arcade": _tour,
    **dict.fromkeys(SHARED_TABLES, _night),
}


@cache
def _load(name: str) -> AnyMode:
    return _LOADERS[name](name)


class _Registry(Mapping[str, AnyMode]):
    def __getitem__(self, name: str) -> AnyMode:
        return _load(name)

    def __contains__(self, name: object) -> bool:
        return name in _LOADERS

    def __iter__(self) -> Iterator[str]:
        return iter(_LOADERS)

    def __len__(self) -> int:
        return len(_LOADERS)


MODES: Mapping[str, AnyMode] = _Registry()
