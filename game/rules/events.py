"""The events that a move causes. Screens, receipts and statistics read these for what was paid."""

from dataclasses import dataclass
from fractions import Fraction


class Event:
    """Something that happened on the table."""

    __slots__ = ()


@dataclass(slots=True)
class Settled(Event):
    """A bet was decided; `net` is what that added to the balance."""

    bet: str
    stake: int
    net: int


@dataclass(slots=True)
class Won(Settled):
    """A bet won at `price`, less `commission`. If it `stays`, its stake is still on the table."""

    price: Fraction
    commission: int
    stays: bool


class Lost(Settled):
    """A bet lost, with any commission held beside it."""

    __slots__ = ()


class Returned(Settled):
    """A stake went back to the rail without winning or losing."""

    __slots__ = ()


class GivenUp(Settled):
    """A locked bet was left behind on cashing out."""

    __slots__ = ()


@dataclass(slots=True)
class Traveled(Event):
    """A come or don't come bet moved to its number."""

    bet: str
    to: str
    stake: int
