"""Sitting down to a game, from whichever scene."""

import gc
from collections.abc import Mapping

from game.play.options import Options
from game.play.sitting import Sitting
from game.storage.store import Store
from game.ui.scenes import destinations as to
from game.ui.shell.scene import Destination, Go


class Games:
    """Starts and continues games, and shows each on its table."""

    def __init__(self, go: Go, store: Store, options: Options) -> None:
        self.sitting: Sitting | None = None
        """The game last sat down to."""
        self._go, self._store, self._options = go, store, options

    def sit(
        self,
        table: str,
        bankroll: int | None = None,
        options: Mapping[str, str] | None = None,
        seed: str | None = None,
    ) -> None:
        """Start a game, with the command line's dice, or raise ValueError with the reason."""
        flags = self._options
        sitting = Sitting.new(
            self._store, table, bankroll, options, seed or flags.seed, flags.dice, flags.record
        )
        self._options = flags._replace(dice=())
        self._play(sitting)

    def carry_on(self, game_id: int) -> None:
        """Go back to a stored game, or say why it cannot be opened."""
        try:
            sitting = Sitting.resume(self._store, game_id, self._options.record)
        except ValueError as error:
            self._go.push(to.Message("That game cannot be opened", str(error)))
        else:
            self._play(sitting)

    def close(self) -> None:
        """Let go of the record file."""
        if self.sitting:
            self.sitting.close()

    def _play(self, sitting: Sitting) -> None:
        self.close()
        self.sitting = sitting
        self._go.home(_table_for(sitting))
        # A full collection walks every module too, and would drop a frame now and then: set those aside.
        gc.unfreeze()
        gc.collect()
        gc.freeze()


def _table_for(sitting: Sitting) -> Destination:
    house = sitting.game.table.house
    if house.name == "arcade":
        return to.ArcadeTable(sitting)
    return to.ClassicTable(sitting) if house.classic else to.CasinoTable(sitting)
