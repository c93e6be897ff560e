"""The steps of a round and the `Game` class, which check their arguments and then call the engine."""

from collections.abc import Mapping

from game.api.arguments import (
    argument_error,
    as_bool,
    as_dice,
    as_face,
    as_int,
    as_options,
    as_rng,
    as_text,
    as_total,
)
from game.chatter import remarks
from game.rules import dice as plain_dice
from game.rules import game as engine
from game.rules import round as rounds
from game.rules.dice import Dice, Rng
from game.rules.game import Tally
from game.rules.moves import Roll, Working
from game.rules.refusal import Refused
from game.rules.round import Verdict
from game.rules.table import Step, Table


class CheckedRng:
    """Wraps an RNG and refuses any number that no die shows, on which a round might never end."""

    def __init__(self, rng: Rng) -> None:
        self._rng = as_rng(rng)

    def randint(self, a: int, b: int, /) -> int:
        """Draw a face."""
        return as_face("rng's number", self._rng.randint(a, b))


def roll_die(rng: Rng) -> int:
    """Roll one die."""
    return plain_dice.roll_die(CheckedRng(rng))


def roll_dice(rng: Rng) -> Dice:
    """Roll both dice."""
    return plain_dice.roll_dice(CheckedRng(rng))


def total(dice: Dice) -> int:
    """Total the dice."""
    return plain_dice.total(as_dice(dice))


def judge_come_out(rolled: int, crapless: bool = False) -> Verdict:
    """Judge the total of a round's first roll: WON, LOST, or POINT when it becomes the point."""
    return rounds.judge_come_out(as_total("roll", rolled), as_bool("argument crapless", crapless))


def judge_point(rolled: int, point: int) -> Verdict:
    """Judge a total against the point: WON, LOST on a 7, or AGAIN."""
    return rounds.judge_point(as_total("roll", rolled), as_total("point", point))


def check_wager(amount: int, available: int, minimum: int = 1, staked: int = 0) -> str | None:
    """Say why `amount` cents cannot be added to the `staked` cents already up, or None if it can."""
    return rounds.check_wager(
        as_int("amount", amount),
        as_int("sum available", available),
        as_int("minimum", minimum),
        as_int("sum staked", staked),
    )


def adjust_balance(balance: int, amount: int, won: bool) -> int:
    """Return the balance after winning or losing `amount` cents."""
    return rounds.adjust_balance(
        as_int("balance", balance), as_int("amount", amount), as_bool("argument won", won)
    )


def choose_chatter(step: Step, tally: Tally) -> list[str]:
    """The keys of the remarks that a move earns, most important first. `tally` has counted the move."""
    if not isinstance(step, Step):
        raise argument_error("step", step, "what a game's move returned")
    if not isinstance(tally, Tally):
        raise argument_error("tally", tally, "a game's tally")
    return remarks.choose_chatter(step, tally)


def play_round(rng: Rng) -> Verdict:
    """Play one whole round and return Verdict.WON or Verdict.LOST."""
    return rounds.play_round(CheckedRng(rng))


class Game(engine.CrapsGame):
    """One game, from the first bankroll to cashing out or going broke. Amounts are cents."""

    def __init__(
        self,
        table: str | Table,
        rng: Rng,
        bankroll: int | None = None,
        options: Mapping[str, str | float] | None = None,
    ) -> None:
        """Sit down at the named table, or carry on from a state. Raises ValueError if that is impossible."""
        if isinstance(table, Table):
            table = table._replace(bets=dict(table.bets), calls=dict(table.calls))
        else:
            as_text("table", table, "casino")
        super().__init__(
            table,
            rng if rng is None else as_rng(rng),  # A game that never rolls needs none.
            None if bankroll is None else as_int("bankroll", bankroll),
            None if options is None else as_options(options),
        )

    def bet(self, name: str, amount: int) -> Step:
        """Add to a bet."""
        return super().bet(as_text("bet", name, "pass"), as_int("amount", amount))

    def take(self, name: str, amount: int | None = None) -> Step:
        """Take down part of a bet, or all of it."""
        return super().take(
            as_text("bet", name, "pass"), None if amount is None else as_int("amount", amount)
        )

    def call(self, name: str, working: Working) -> Step:
        """Call a bet "on", "off" or "auto"."""
        return super().call(as_text("bet", name, "place-6"), working)

    def roll(self) -> Step:
        """Roll two dice from the RNG. A refused roll draws none."""
        if refusal := self.check_roll():
            raise Refused(refusal)
        return self.play(Roll(roll_dice(self.rng)))
