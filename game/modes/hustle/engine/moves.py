"""The Hustle's own moves. It also takes `Roll` and `CashOut`. Dice, sides, slots and offers count from 1."""

from dataclasses import dataclass

from game.rules.moves import ModeMove


class HustleMove(ModeMove):
    """A move that only the Hustle has."""

    __slots__ = ()
    elsewhere = "only the Hustle has that move"


@dataclass(frozen=True, slots=True)
class Keep(HustleMove):
    """Play the dice as they landed."""

    @property
    def line(self) -> str:
        return "keep"

    @property
    def attempt(self) -> str:
        return "keep the dice"


@dataclass(frozen=True, slots=True)
class Nudge(HustleMove):
    """Turn a die by one pip."""

    die: int
    up: bool

    @property
    def line(self) -> str:
        return f"nudge {self.die} {'up' if self.up else 'down'}"

    @property
    def attempt(self) -> str:
        return f"nudge die {self.die} {'up' if self.up else 'down'}"


@dataclass(frozen=True, slots=True)
class Buy(HustleMove):
    """Buy a charm or a chip."""

    offer: int

    @property
    def line(self) -> str:
        return f"buy {self.offer}"

    @property
    def attempt(self) -> str:
        return f"buy offer {self.offer}"


@dataclass(frozen=True, slots=True)
class Paint(HustleMove):
    """Buy a die face, and put it on one side of a die."""

    offer: int
    die: int
    side: int

    @property
    def line(self) -> str:
        return f"paint {self.offer} {self.die} {self.side}"

    @property
    def attempt(self) -> str:
        return f"paint offer {self.offer} on side {self.side} of die {self.die}"


@dataclass(frozen=True, slots=True)
class Sell(HustleMove):
    """Sell the charm in a slot."""

    slot: int

    @property
    def line(self) -> str:
        return f"sell {self.slot}"

    @property
    def attempt(self) -> str:
        return f"sell charm {self.slot}"


@dataclass(frozen=True, slots=True)
class Reorder(HustleMove):
    """Move a charm to another slot; those between close up."""

    slot: int
    to: int

    @property
    def line(self) -> str:
        return f"move {self.slot} {self.to}"

    @property
    def attempt(self) -> str:
        return f"move charm {self.slot} to slot {self.to}"


@dataclass(frozen=True, slots=True)
class Reroll(HustleMove):
    """Pay for a fresh set of offers."""

    @property
    def line(self) -> str:
        return "reroll"

    @property
    def attempt(self) -> str:
        return "reroll the shop"


@dataclass(frozen=True, slots=True)
class LeaveShop(HustleMove):
    """Leave the shop for the next table."""

    @property
    def line(self) -> str:
        return "next"

    @property
    def attempt(self) -> str:
        return "go to the next table"
