"""The options with which the game was started."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.records.roll_logs.log import RollLog
from game.rules.dice import Dice


class LaunchOptions(NamedTuple):
    """The flags of `craps`, already checked. The bankroll is in cents."""

    table: str | None = None
    bankroll: int | None = None
    seed: str | None = None
    dice: tuple[Dice, ...] = ()
    record: Path | None = None
    data_dir: Path | None = None
    mute: bool = False
    fullscreen: bool = False
    own_dice: bool = False
    log: RollLog | None = None
    """The roll log that `--roll-log` named, already read."""
    table_options: Mapping[str, str] = {}
    """The options of the table that is named, from `--option` and `--my-table`."""
