"""A table with no game in it, for laying out the bets that a system is to begin from."""

from collections.abc import Mapping, Sequence

from game.modes.casino.controller import CasinoController
from game.modes.outcome import Outcome
from game.rules.game import CrapsGame
from game.rules.money import DOLLAR
from game.rules.refusal import Refused
from game.rules.table import Step
from game.session.session import Session, TableSession
from game.session.settings import Settings
from game.systems.draft import from_felt
from game.systems.visit import Visit

_POINT = (4, 6)
_LEAST_BANKROLL = 10_000 * DOLLAR


class ScratchController(CasinoController[CrapsGame]):
    """Its one roll sets a point, so that odds and come bets can go up."""

    def roll(self) -> Outcome[Step]:
        if self.game.table.point:
            raise Refused("The point is set already.", "nothing-to-do")
        return super().roll()

    def kept_up(self, step: Step) -> Mapping[str, int]:
        """All that the roll decided goes back up."""
        return step.before.bets

    def advise(self, steps: Sequence[Step]) -> str | None:
        """The figures will say more than the coach could."""
        return None

    def system_text(self) -> str | None:
        """A system that keeps these bets up; None if there are none."""
        return from_felt(self.game.table) if self.game.table.bets else None


def begin_scratch(visit: Visit, settings: Settings) -> tuple[TableSession, ScratchController]:
    """A session that is not stored, at the visit's table."""
    bankroll = max(_LEAST_BANKROLL, visit.sit_down().balance)
    session = Session.new(None, visit.table, bankroll, dict(visit.options), dice=[_POINT], settings=settings)
    session.controller = controller = ScratchController(session.playthrough, settings)
    return session, controller
