"""What is settled before the first move, and the game that it starts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.modes.mode import AnyMode
from game.modes.registry import MODES
from game.modes.seeds import NO_DICE
from game.records.sealed import SeededDice, seal_of
from game.rules.money import quoted
from game.rules.refusal import Refused


@dataclass(frozen=True)
class Header:
    """The opening lines of a record. The bankroll is in cents; None is the table's own sum."""

    table: str
    bankroll: int | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    seal: str | None = None
    seed: str | None = None

    @property
    def mode(self) -> AnyMode:
        """The mode that the table's name stands for."""
        return MODES[read_table(self.table)]


def read_table(text: str) -> str:
    """Read a table's name, or raise Refused with the reason."""
    if text.lower() not in MODES:
        raise Refused(f"{quoted(text)} is not a table: use {', '.join(MODES)}.")
    return text.lower()


def start(header: Header) -> Any:  # noqa: ANN401
    """The mode's game before its first move, or raise Refused if the header is impossible."""
    rng = NO_DICE if header.seed is None else SeededDice(header.seed)
    # The key follows from the seal, so that a run replays while its seed is still secret.
    key = header.seal or (seal_of(header.seed) if header.seed else "")
    return header.mode.start(rng, header.bankroll, header.options, key)
