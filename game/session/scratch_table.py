"""An unsaved table on which the player lays out the bets for a new system."""

from collections.abc import Mapping, Sequence

from game.modes.casino.controller import CasinoController
from game.modes.outcome import Outcome
from game.rules.money import DOLLAR
from game.rules.refusal import Refused
from game.rules.table import Step
from game.session.session import Session, TableSession
from game.session.settings import Settings
from game.systems.draft import from_felt
from game.systems.visit import Visit

_POINT = (4, 6)
_LEAST_BANKROLL = 10_000 * DOLLAR


class ScratchController(CasinoController):
    """Allows a single roll, which sets a point so that odds and come bets can be made."""

    def roll(self) -> Outcome[Step]:
        if self.game.table.point:
            raise Refused("The point is set already.", "nothing-to-do")
        return super().roll()

    def kept_up(self, step: Step) -> Mapping[str, int]:
        """Put back every bet that the roll decided."""
        return step.before.bets

    def advise(self, steps: Sequence[Step]) -> str | None:
        """Give no advice: the system's figures will say more."""
        return None

    def system_text(self) -> str | None:
        """A system that keeps these bets up; None if there are none."""
        return from_felt(self.game.table) if self.game.table.bets else None


def begin_scratch(visit: Visit, settings: Settings) -> tuple[TableSession, ScratchController]:
    """Start an unsaved session at the visit's table."""
    bankroll = max(_LEAST_BANKROLL, visit.sit_down().balance)
    session = Session.new(None, visit.table, bankroll, dict(visit.options), dice=[_POINT], settings=settings)
    session.controller = controller = ScratchController(session.playthrough, settings)
    return session, controller
