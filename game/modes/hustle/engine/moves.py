"""The Hustle's own moves. It also takes `Roll` and `CashOut`. Dice, sides, slots and offers count from 1."""

from dataclasses import asdict, astuple, dataclass
from typing import ClassVar

from game.rules.moves import ModeMove


@dataclass(frozen=True)
class HustleMove(ModeMove):
    """A move that only the Hustle has. Its line in a record is its verb and then its fields."""

    elsewhere = "only the Hustle has that move"
    verb: ClassVar[str]
    phase: ClassVar[str]
    """The phase of the run in which it can be made. A ride can also be made between the House's rounds."""
    wording: ClassVar[str]
    """What it does, as it follows "You cannot", with its fields in braces."""

    @property
    def line(self) -> str:
        return " ".join((self.verb, *map(str, astuple(self))))

    @property
    def attempt(self) -> str:
        return self.wording.format(**asdict(self))


@dataclass(frozen=True)
class Keep(HustleMove):
    """Play the dice as they landed."""

    verb, phase, wording = "keep", "choose", "keep the dice"


@dataclass(frozen=True)
class Nudge(HustleMove):
    """Turn a die up or down by one pip."""

    verb, phase = "nudge", "choose"
    die: int
    up: bool

    @property
    def line(self) -> str:
        return f"nudge {self.die} {'up' if self.up else 'down'}"

    @property
    def attempt(self) -> str:
        return self.line.replace("nudge", "nudge die")


@dataclass(frozen=True)
class SwapDie(HustleMove):
    """Spend a nudge to give a die the number on the third die."""

    verb, phase, wording = "swap-die", "choose", "swap die {die}"
    die: int


@dataclass(frozen=True)
class UseTrick(HustleMove):
    """Use the trick in a pocket. `die` is 0 for a trick that needs none."""

    verb, phase, wording = "trick", "choose", "use trick {pocket}"
    pocket: int
    die: int = 0

    @property
    def line(self) -> str:
        return super().line.removesuffix(" 0")


@dataclass(frozen=True)
class Take(HustleMove):
    """Take the purse, and leave the table."""

    verb, phase, wording = "take", "ride", "take the purse"
    elsewhere = 'only the Hustle has one. To take a bet down, name it, as in "take place-6"'


@dataclass(frozen=True)
class Ride(HustleMove):
    """Play on for twice the target."""

    verb, phase, wording = "ride", "ride", "let it ride"


@dataclass(frozen=True)
class OpenDoor(HustleMove):
    """Go through door 1 to the plain table, or through door 2 to the hard one."""

    verb, phase, wording = "door", "door", "open door {door}"
    door: int


@dataclass(frozen=True)
class Buy(HustleMove):
    """Buy any ware but a die face."""

    verb, phase, wording = "buy", "shop", "buy offer {offer}"
    offer: int


@dataclass(frozen=True)
class Paint(HustleMove):
    """Buy a die face, and put it on one side of a die."""

    verb, phase, wording = "paint", "shop", "paint offer {offer} on side {side} of die {die}"
    offer: int
    die: int
    side: int


@dataclass(frozen=True)
class Sell(HustleMove):
    """Sell the charm in a slot."""

    verb, phase, wording = "sell", "shop", "sell charm {slot}"
    slot: int


@dataclass(frozen=True)
class Reorder(HustleMove):
    """Move a charm to another slot. The charms in between shift over."""

    verb, phase, wording = "move", "shop", "move charm {slot} to slot {to}"
    slot: int
    to: int


@dataclass(frozen=True)
class Reroll(HustleMove):
    """Pay for a fresh set of offers."""

    verb, phase, wording = "reroll", "shop", "reroll the shop"


@dataclass(frozen=True)
class LeaveShop(HustleMove):
    """Leave the shop for the next table."""

    verb, phase, wording = "next", "shop", "go to the next table"


Choice = Keep | Nudge | SwapDie
"""A move that settles the dice and scores them."""
