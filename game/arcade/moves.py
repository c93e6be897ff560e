"""The run's own move."""

from dataclasses import dataclass

from game.rules.moves import ModeMove


@dataclass(frozen=True, slots=True)
class Pick(ModeMove):
    """Take the charm on offer with this number, from 1."""

    choice: int

    elsewhere = "only the arcade has them"

    @property
    def line(self) -> str:
        return f"pick {self.choice}"

    @property
    def attempt(self) -> str:
        return "pick a charm"
