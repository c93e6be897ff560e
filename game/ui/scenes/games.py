"""Sitting down to a game, from whichever scene."""

import gc
from collections.abc import Callable, Mapping, Sequence

from game.records.header import Header
from game.rules.moves import Move
from game.rules.refusal import Refused
from game.session.player import Player
from game.session.session import Session
from game.ui.scenes import destinations as to
from game.ui.scenes.work import begin_work
from game.ui.shell.scene import Destination, Go

_BY_PHASE: Mapping[str, Callable[[Session], Destination]] = {"shop": to.Shop, "over": to.HustleOver}
"""A run that is continued may be over, if another window has ended it meanwhile."""
_TABLES: Mapping[str, Callable[[Session], Destination]] = {
    "classic": to.ClassicTable,
    "casino": to.CasinoTable,
    "tour": to.TourTable,
    "hustle": lambda session: _BY_PHASE.get(session.game.run.phase, to.HustleTable)(session),
}
"""The scene for each `Mode.view`."""
_REPLAYS = {"hustle": to.HustleWatch}
"""The views that are not played back on a table's board."""


def replay_of(header: Header, moves: Sequence[Move]) -> Destination:
    """The scene that plays a stored game back."""
    return _REPLAYS.get(header.mode.view, to.Watch)(header, moves)


class Games:
    """Shows each game that the player starts or continues on its table."""

    def __init__(self, go: Go, player: Player) -> None:
        self._go, self.player = go, player

    @property
    def session(self) -> Session | None:
        """The game last sat down to."""
        return self.player.session

    def sit(
        self,
        table: str,
        bankroll: int | None = None,
        options: Mapping[str, str] | None = None,
        seed: str | None = None,
    ) -> None:
        """Start a game, or raise Refused with the reason."""
        self.show(self.player.sit(table, bankroll, options, seed))

    def sit_as_before(self, table: str, options: Mapping[str, str] | None = None) -> None:
        """Start a game with these options, or else with those last chosen for it."""
        self.show(self.player.sit_as_before(table, options))

    def again(self, ended: Session) -> None:
        """Start a game like one that has ended, or say why not."""
        try:
            self.show(self.player.again(ended))
        except Refused as refusal:
            self._go.push(to.Message("That game cannot be started", str(refusal)))

    def carry_on(self, game_id: int) -> None:
        """Go back to a stored game, or say why it cannot be opened."""
        resuming = self.player.resuming(game_id)
        begin_work(self._go, "Opening the game", resuming, self.show, "That game cannot be opened")

    def show(self, session: Session) -> None:
        """Go to a game's table."""
        self._go.home(_TABLES[session.mode.view](session))
        gc.collect()  # The last game's scenes hold large pictures in few objects.
