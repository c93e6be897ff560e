"""A game as programs play it: the engine's own, with its arguments checked."""

from collections.abc import Mapping

from game.api.arguments import an_rng, option_texts, text, whole
from game.api.steps import roll_dice
from game.rules import game as engine
from game.rules.dice import Rng
from game.rules.moves import Roll, Working
from game.rules.refusal import Refused
from game.rules.table import Step, Table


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
            text("table", table, "casino")
        super().__init__(
            table,
            rng if rng is None else an_rng(rng),  # A game that never rolls needs none.
            None if bankroll is None else whole("bankroll", bankroll),
            None if options is None else option_texts(options),
        )

    def bet(self, name: str, amount: int) -> Step:
        """Add to a bet."""
        return super().bet(text("bet", name, "pass"), whole("amount", amount))

    def take(self, name: str, amount: int | None = None) -> Step:
        """Take down part of a bet, or all of it."""
        return super().take(text("bet", name, "pass"), None if amount is None else whole("amount", amount))

    def call(self, name: str, working: Working) -> Step:
        """Call a bet "on", "off" or "auto"."""
        return super().call(text("bet", name, "place-6"), working)

    def roll(self) -> Step:
        """Roll two dice from the RNG. A refused roll draws none."""
        if refusal := self.check_roll():
            raise Refused(refusal)
        return self.play(Roll(roll_dice(self.rng)))
