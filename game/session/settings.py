"""The player's settings and learning progress, which are saved in the store."""

from contextlib import closing
from itertools import count, takewhile
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.modes.controller import BettingSystem
from game.rules.house import House
from game.session.my_table import TABLES, USUAL, TableSetup, read_setup, write_setup
from game.storage.savefile import save_path
from game.storage.store import Store

_Value = TypeVar("_Value")

SPEEDS = {"Relaxed": 0.7, "Normal": 1.0, "Fast": 1.7, "Faster": 3.0, "Instant": float("inf")}
LOUDEST = 10


def _shaped_like(value: object, example: object) -> bool:
    if isinstance(example, dict) and isinstance(value, dict):
        return not example or all(_shaped_like(each, next(iter(example.values()))) for each in value.values())
    if isinstance(example, list) and isinstance(value, list):
        return all(_shaped_like(each, example[0]) for each in value)
    return type(value) is type(example) and not (isinstance(value, int) and not 0 <= value < 2**53)


def _merged(stored: object, old: object, new: object) -> object:
    """Apply the change from `old` to `new` to a stored value, which another window may have changed."""
    if stored == old:
        return new
    if isinstance(stored, dict) and isinstance(old, dict) and isinstance(new, dict):
        kept = {key: each for key, each in stored.items() if key in new or key not in old}
        return kept | {key: each for key, each in new.items() if key not in old or old[key] != each}
    if isinstance(stored, list) and isinstance(old, list) and isinstance(new, list):
        stay = [each for each in stored if each in new or each not in old]
        return stay + [each for each in new if each not in old and each not in stored]
    return new


class _Setting(Generic[_Value]):
    """A setting that is saved under its attribute's name when assigned. A malformed one gives its default."""

    def __init__(self, default: _Value, example: _Value | None = None, in_parts: bool = True) -> None:
        """`example` shows a dict's or list's shape. With `in_parts`, only the changed items are saved."""
        self._default, self._example, self._in_parts = default, example or default, in_parts

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> _Value:
        if self._name not in settings.cache:
            stored = settings.store.get(self._name, self._default) if settings.store else self._default
            settings.cache[self._name] = stored if _shaped_like(stored, self._example) else self._default
        value: _Value = settings.cache[self._name]
        return value

    def __set__(self, settings: "Settings", value: _Value) -> None:
        old = self.__get__(settings, Settings)

        def change(stored: object) -> object:
            merges = self._in_parts and _shaped_like(stored, self._example)
            return _merged(stored, old, value) if merges else value

        if value != old:
            settings.cache[self._name] = (
                settings.store.update(self._name, change) if settings.store else value
            )


class Settings:
    """Every setting. Assign a new value to save it; a list or dict changed in place is not saved."""

    voice = _Setting(8)
    effects = _Setting(8)
    music = _Setting(6)
    room = _Setting(5)
    muted = _Setting(False)
    quiet_behind = _Setting(True)
    """Whether the sound stops while another window has the focus."""
    speed = _Setting("Normal")
    reduced_motion = _Setting(False)
    larger_text = _Setting(False)
    gamepads = _Setting(True)
    fullscreen = _Setting(False)
    maximized = _Setting(False)
    width = _Setting(0)
    height = _Setting(0)
    """The window's size; 0 until it has been opened."""
    coach = _Setting(True)
    full_felt = _Setting(True)
    """Whether the casino shows every bet, and not the simple felt."""
    line_stays = _Setting(False)
    """Whether a line bet stays up after a win."""
    keep_line = _Setting(False)
    """Whether a line bet is made again after a loss too."""
    keep_winners = _Setting(False)
    press_by = _Setting("full")
    odds_multiple = _Setting(2)
    seen_rules = _Setting(False)
    house: _Setting[dict[str, str]] = _Setting({}, {"odds": "10"}, in_parts=False)
    """My table as it is saved. Use `my_table`."""
    layouts: _Setting[dict[str, dict[str, int]]] = _Setting({}, {"1": {"pass": 500}})
    lessons_done: _Setting[list[str]] = _Setting([], ["pass-line"])
    streaks: _Setting[dict[str, int]] = _Setting({}, {"0": 12})
    misses: _Setting[dict[str, int]] = _Setting({}, {"place": 2})
    chosen: _Setting[dict[str, dict[str, str]]] = _Setting({}, {"hustle": {"stake": "2"}})
    """The options of the last run that was set up, for each table."""
    initials = _Setting("AAA")
    friends: _Setting[list[dict[str, Any]]] = _Setting([], [{}], in_parts=False)
    last_party: _Setting[list[dict[str, Any]]] = _Setting([], [{}], in_parts=False)
    night_timer = _Setting(0)
    """The seconds that a party waits for a slow player; 0 for no limit."""

    def __init__(self, store: Store | None) -> None:
        """Without a store, the settings last only as long as this object."""
        self.store = store
        self.cache: dict[str, Any] = {}

    def read_all(self) -> None:
        """Read every setting now, so that no later use of one has to go to the save."""
        for name, member in vars(Settings).items():
            if isinstance(member, _Setting):
                getattr(self, name)

    def layout(self, slot: str) -> dict[str, int]:
        """Return the bets saved in a slot."""
        return self.layouts.get(slot, {})

    def save_layout(self, slot: str, bets: dict[str, int]) -> None:
        """Save bets in a slot."""
        self.layouts = {**self.layouts, slot: bets}

    def system(self, name: str, house: House) -> BettingSystem:
        """Return a shipped system or one of the player's own, ready to bet at a table; or raise Refused."""
        from game.session.seat_system import SeatSystem

        return SeatSystem(self.store.folder if self.store else None, name, house)

    @property
    def my_table(self) -> TableSetup:
        """The player's own casino table, which is the default wherever a table can be set up."""
        return read_setup(self.house)

    @my_table.setter
    def my_table(self, setup: TableSetup) -> None:
        self.house = write_setup(setup)

    @property
    def payouts(self) -> str:
        """How the player's own table pays: "dollars" or "cents"."""
        return self.my_table.options.get("payouts", "cents")

    def set_first_defaults(self) -> None:
        """Give a player who is new to the casino the simple felt and a line that stays up, once."""
        store = self.store
        if store and store.get("full_felt") is None:
            pages = takewhile(bool, (store.entries(start, 100) for start in count(0, 100)))
            regular = bool(self.house) or any(game.table in TABLES for page in pages for game in page)
            self.line_stays = not regular
            self.cache["full_felt"] = regular
            store.put("full_felt", regular)

    @property
    def pace(self) -> float:
        """The animation speed, as seconds of animation for each real second."""
        return SPEEDS.get(self.speed, 1.0)


def read_my_table(data_dir: Path | None) -> tuple[TableSetup, str | None]:
    """Read My table from the save, with any notice about the save's condition. No save is created."""
    if not save_path(data_dir).exists():
        return USUAL, None
    with closing(Store(data_dir)) as store:
        return Settings(store).my_table, store.notice or store.trouble
