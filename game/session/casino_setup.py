"""The table, bankroll and house options that a player chooses for a casino game."""

from collections.abc import Mapping

from game.rules.house import HOUSES, OPTIONS
from game.rules.money import dollars, parse_amount
from game.session.dice import DiceChoice
from game.session.player import Player
from game.session.session import AnySession
from game.session.settings import Settings

_HOUSE = HOUSES["casino"]
AMOUNTS = {"bankroll": _HOUSE.bankroll or 0, "minimum": _HOUSE.minimum, "maximum": _HOUSE.maximum}
CHOICES = {
    "table": {"casino": "Standard", "crapless": "Crapless"},
    "odds": {"3-4-5": "3-4-5×", **{str(multiple): f"{multiple}×" for multiple in range(1, 101)}},
    "field-12": {"2": "Pays double", "3": "Pays triple"},
    "commission": {"on-win": "On a win", "up-front": "Up front"},
    "payouts": {"cents": "To the cent", "dollars": "Whole dollars"},
    "bonus": {"30": "30 and 150", "34": "34 and 175"},
}
"""Each value with its name on screen. The first is what a record means when it names none."""

_UNNAMED = {
    **{name: dollars(cents) for name, cents in AMOUNTS.items()},
    **{name: next(iter(values)) for name, values in CHOICES.items()},
}
USUAL = {**_UNNAMED, "payouts": "dollars"}
"""What is offered the first time: a real table has no coins."""


def last_set_up(settings: Settings) -> dict[str, str]:
    """The values last sat down with. A set-up that was stored without `payouts` stays in cents."""
    values = {**_UNNAMED, **settings.house, "payouts": settings.payouts}
    return {
        name: values[name] if name in AMOUNTS or values[name] in CHOICES[name] else unnamed
        for name, unnamed in _UNNAMED.items()
    }


def sit_down(player: Player, values: Mapping[str, str], dice: DiceChoice) -> AnySession:
    """Start a game with these values and remember them, or raise Refused."""
    tidy = {**values, **{name: dollars(parse_amount(values[name])) for name in AMOUNTS}}
    options = {name: tidy[name] for name in OPTIONS if tidy[name] != _UNNAMED[name]}
    session = player.sit(tidy["table"], parse_amount(tidy["bankroll"]), options, choice=dice)
    player.settings.house = tidy
    return session
