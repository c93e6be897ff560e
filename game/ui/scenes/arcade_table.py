"""The betting table of an arcade run."""

from collections.abc import Iterable, Mapping, Sequence

from game.arcade.events import LifeLost
from game.arcade.game import ArcadeGame
from game.records.sitting import Sitting
from game.rules.moves import Move
from game.rules.shortcuts import lay_out
from game.rules.table import Step
from game.ui.app import App
from game.ui.control import Control
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.scenes.arcade_rooms import PickScene
from game.ui.scenes.casino import CasinoScene
from game.ui.scenes.casino_shortcuts import Shortcut
from game.ui.scenes.casino_tips import Tip
from game.ui.scenes.dialog import Answer, Dialog
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.run_over import RunOverScene
from game.ui.scenes.table import ROLL
from game.ui.table.arcade_board import SLOTS, ArcadeBoard
from game.ui.table.layout import SCOREBOARD
from game.ui.table.scoring import end_of, times
from game.ui.theme import CREAM, LOSS
from game.ui.widgets.buttons import button, hide

_SCORE = Box(SCOREBOARD.x, SCOREBOARD.y, SCOREBOARD.w, 176)


class ArcadeScene(CasinoScene):
    """The casino table with a scoreboard, and ready bets one key away."""

    board: ArcadeBoard
    game: ArcadeGame

    def __init__(self, app: App, sitting: Sitting) -> None:
        assert isinstance(sitting.game, ArcadeGame)
        super().__init__(app, sitting, ArcadeBoard(sitting.game, sitting.rolls))
        self._keep_ready = False

    def resume(self) -> None:
        self.board.catch_up()
        if self.game.run.offer and not self.game.table.over:
            self.app.push(PickScene(self.app, self.sitting, self.back))
        else:
            super().resume()

    def ending(self) -> Scene:
        return RunOverScene(self.app, self.sitting)

    def back(self) -> None:
        self.app.push(PauseScene(self.app, self.cash_out, "End the run"))

    def cash_out(self) -> None:
        text = (
            "The run ends here with the score that you have. To come back to it later, choose Title instead."
        )
        self.app.push(
            Dialog(self.app, "End the run?", text, [Answer("End it", self.leave), Answer("Keep playing")])
        )

    def _ready(self) -> None:
        """Put the ready bets up, and keep them up until the player makes a bet of their own."""
        if not self.board.ready or self.act(lambda: lay_out(self.game.table, self.game.ready())):
            self._keep_ready = True
            self.toast = "The ready bets stay up until you make a bet of your own. Roll!", CREAM

    def play(self, moves: Iterable[Move]) -> None:
        super().play(moves)
        self._keep_ready = False

    def roll(self) -> None:
        super().roll()
        if self.game.table.over and self.sitting.id is not None:
            # Signed now, in case the player quits before the dice land.
            self.app.store.sign(self.sitting.id, self.app.settings.initials)

    def after_roll(self, step: Step) -> None:
        super().after_roll(step)
        if isinstance(end := end_of(step), LifeLost):
            self.toast = (
                f"{end.reason} That cost a life, at {end.score:,} points. Here are fresh chips.",
                LOSS,
            )

    def undo(self) -> None:
        self._keep_ready = False
        super().undo()

    def kept_up(self, step: Step) -> Mapping[str, int]:
        return self.game.ready() if self._keep_ready else super().kept_up(step)

    def advise(self, steps: Sequence[Step]) -> None:
        """The coach prices bets in dollars, and a run is played for points."""

    def shortcut_row(self) -> list[Shortcut]:
        ready = Shortcut("Ready", "r", self._ready, "Puts up bets that suit your charms, and keeps them up.")
        return [ready if each.key == ready.key else each for each in super().shortcut_row()]

    def roll_button(self, gold: bool = True) -> Control:
        """A roll is too precious to spend on a bare felt, so then the button puts the ready bets up."""
        if self.board.table.bets or not self.board.ready:
            return super().roll_button()
        return button("READY BETS", ROLL, self._ready, "space", True, size=22, id="Roll")

    def list_controls(self) -> list[Control]:
        charms = zip(self.board.run.charms, SLOTS, strict=False)
        return [
            *super().list_controls(),
            Control("Score", "Score", _SCORE, lambda: None, hide, sound=None),
            *(
                Control(f"charm-{charm.id}", charm.name, box, lambda: None, hide, sound=None)
                for charm, box in charms
            ),
        ]

    def tip(self, id: str) -> Tip | None:
        run = self.board.run
        if id.startswith("charm-"):
            charm = run.edition.charms[id.removeprefix("charm-")]
            return Tip(charm.name, ((charm.text, CREAM),))
        if id == "Score":
            rule = run.place.house_rule
            scoring = "A roll that wins scores its dollars, plus charms, times Heat."
            heat = f"Win as the puck goes off: Heat rises, to {times(run.max_heat)}. Lose then: it falls."
            return Tip(
                "Scoring",
                ((scoring, CREAM), (heat, CREAM), *([(f"{rule.name}: {rule.text}", LOSS)] if rule else [])),
            )
        return super().tip(id)
