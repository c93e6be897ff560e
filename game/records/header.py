"""What is settled before the first move, and the game that it starts."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.records.sealed import SeededDice, seal_of
from game.rules.game import Game
from game.rules.house import HOUSES
from game.rules.money import quoted
from game.rules.refusal import Refused

ARCADE = "arcade"
TABLES = (*HOUSES, ARCADE)
_ARCADE_OPTIONS = ("stake", "edition")


@dataclass(frozen=True)
class Header:
    """The opening lines of a record. The bankroll is in cents; None is the table's own sum."""

    table: str
    bankroll: int | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    seal: str | None = None
    seed: str | None = None


class _NoDice:
    """The RNG of a game without a seed, whose rolls must all carry their faces."""

    def randint(self, a: int, b: int, /) -> int:
        raise Refused("You cannot roll: this game has no seed.")


def read_table(text: str) -> str:
    """Read a table's name, or raise ValueError with the reason."""
    if text.lower() not in TABLES:
        raise ValueError(f"{quoted(text)} is not a table: use {', '.join(TABLES)}.")
    return text.lower()


def start(header: Header) -> Game:
    """The game before its first move, or raise ValueError if the header is impossible."""
    rng = _NoDice() if header.seed is None else SeededDice(header.seed)
    if read_table(header.table) != ARCADE:
        return Game(header.table, rng, header.bankroll, header.options)
    from game.arcade.game import ArcadeGame  # Only for a run: it would slow down every launch.

    if header.bankroll is not None:
        raise ValueError("The arcade takes no bankroll: each room gives its own chips.")
    numbers = dict.fromkeys(_ARCADE_OPTIONS, 1)
    for option, value in header.options.items():
        if option not in numbers:
            raise ValueError(f"{quoted(option)} is not an arcade option: use {', '.join(_ARCADE_OPTIONS)}.")
        if not value.isdecimal():
            raise ValueError(f"The {option} cannot be {quoted(value)}: use a whole number.")
        numbers[option] = int(value)
    # Offers follow from the seal, so that a run replays while its seed is still secret.
    key = header.seal or (seal_of(header.seed) if header.seed else "")
    return ArcadeGame(rng, key, numbers["stake"], numbers["edition"])
