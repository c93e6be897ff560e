"""The reason that a move or an entry is refused."""

from typing import NamedTuple


class Refusal(NamedTuple):
    """Why something is refused: a code for programs, and the parts of a sentence for the player.

    >>> str(Refusal("short", "wager $130.00", "you have $120.00"))
    'You cannot wager $130.00: you have $120.00.'
    """

    code: str
    attempt: str
    """What was tried, as it follows "You cannot". Where this is empty, the reason is a whole sentence."""
    reason: str

    def __str__(self) -> str:
        return f"You cannot {self.attempt}: {self.reason}." if self.attempt else self.reason


class Refused(ValueError):
    """Raised when a move or an entry is refused. Nothing has changed, and the message is for the player."""

    def __init__(self, refusal: Refusal | str = "", code: str = "entry") -> None:
        """Take a refusal, or a whole sentence and its code."""
        self.refusal = refusal if isinstance(refusal, Refusal) else Refusal(code, "", refusal)
        super().__init__(str(refusal))
