"""The betting table of an arcade run."""

from collections.abc import Iterable, Mapping, Sequence

from game.arcade.events import LifeLost
from game.arcade.game import ArcadeGame
from game.arcade.play.words import HEAT, SCORING, ready_bets
from game.play.settings import Settings
from game.play.sitting import Sitting
from game.rules.moves import Move
from game.rules.shortcuts import lay_out
from game.rules.table import Step
from game.storage.store import Store
from game.ui.input.meanings import Binding, Meaning
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GOLD, LOSS
from game.ui.scenes import destinations as to
from game.ui.scenes.arcade.rooms import PickScene, RoomScene
from game.ui.scenes.casino.shortcuts import Shortcut
from game.ui.scenes.casino.table import CasinoScene
from game.ui.scenes.casino.tips import Tooltip
from game.ui.scenes.common.dialog import Answer, Dialog
from game.ui.scenes.playing.table import ROLL
from game.ui.shell.scene import Destination, Ui
from game.ui.table.arcade.board import SLOTS, ArcadeBoard
from game.ui.table.arcade.scoring import end_of, times
from game.ui.table.casino.layout import SCOREBOARD
from game.ui.widgets.buttons import button, hide
from game.ui.widgets.control import Control

_SCORE = Box(SCOREBOARD.x, SCOREBOARD.y, SCOREBOARD.w, 176)


class ArcadeScene(CasinoScene):
    """The casino table with a scoreboard, and ready bets one key away."""

    board: ArcadeBoard
    help = to.Rules(to.Page.ARCADE)
    game: ArcadeGame

    def __init__(self, ui: Ui, settings: Settings, store: Store, sitting: Sitting) -> None:
        assert isinstance(sitting.game, ArcadeGame)
        super().__init__(ui, settings, sitting, ArcadeBoard(sitting.game, sitting.rolls))
        self.store = store
        self.focus, self._keep_ready = "Roll", False
        self._lost: LifeLost | None = None

    def resume(self) -> None:
        self.board.catch_up()
        if self.game.run.offer and not self.game.table.over:
            self.focus = "Roll"
            self.go.push(PickScene(self.ui, self.sitting, self.back))
        elif self._lost and not self.game.table.over:
            lost, self._lost, self.focus = self._lost, None, "Roll"
            self.go.push(RoomScene(self.ui, self.game.run, lost))
        else:
            super().resume()

    def ending(self) -> Destination:
        return to.RunOver(self.sitting)

    def back(self) -> None:
        self.go.push(to.Pause(self.cash_out, "End the run"))

    def cash_out(self) -> None:
        text = (
            "The run ends here with the score that you have. To come back to it later, choose Title instead."
        )
        self.go.push(
            Dialog(self.ui, "End the run?", text, [Answer("End it", self.leave), Answer("Keep playing")])
        )

    def _ready(self) -> None:
        """Put the ready bets up, and keep them up until the player makes a bet of their own."""
        if not self.board.ready or self.act(lambda: lay_out(self.game.table, self.game.ready())):
            self._keep_ready = True
            self.toast = f"Playing {ready_bets(self.game.run)}, until you make a bet of your own.", CREAM

    def play(self, moves: Iterable[Move]) -> None:
        super().play(moves)
        self._keep_ready = False

    def roll(self) -> None:
        super().roll()
        if self.game.table.over and self.sitting.id is not None:
            # Signed now, in case the player quits before the dice land.
            self.store.sign(self.sitting.id, self.settings.initials)

    def after_roll(self, step: Step) -> None:
        super().after_roll(step)
        self._lost = end if isinstance(end := end_of(step), LifeLost) else None

    def undo(self) -> None:
        self._keep_ready = False
        super().undo()

    def kept_up(self, step: Step) -> Mapping[str, int]:
        return self.game.ready() if self._keep_ready else super().kept_up(step)

    def advise(self, steps: Sequence[Step]) -> None:
        """A run is played for points, not for a low edge: the one advice is to bet enough."""
        run, table = self.game.run, self.game.table
        if self.settings.coach and not run.total and 0 < table.balance - table.rail < run.cap / 4:
            self.toast = f"Small bets will not reach {run.target:,}. Add to them, or press Ready.", GOLD

    def shortcut_row(self) -> list[Shortcut]:
        def odds() -> None:
            self.act(lambda: lay_out(self.game.table, self.game.full_odds()))

        own: dict[Binding, Shortcut] = {
            Meaning.REPEAT: Shortcut(
                "Ready", Meaning.REPEAT, self._ready, "Puts up bets that suit your charms, and keeps them up."
            ),
            "f": Shortcut("Full odds", "f", odds, "Takes or lays as much in odds as the felt has room for."),
        }
        return [own.get(each.key, each) for each in super().shortcut_row()]

    def roll_button(self, gold: bool = True) -> Control:
        """A roll is too precious to spend on a bare felt, so then the button puts the ready bets up."""
        if self.board.table.bets or not self.board.ready:
            return super().roll_button()
        return button("READY BETS", ROLL, self._ready, Meaning.GO, True, size=22, id="Roll")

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

    def tip(self, id: str) -> Tooltip | None:
        run = self.board.run
        if id.startswith("charm-"):
            charm = run.edition.charms[id.removeprefix("charm-")]
            return Tooltip(charm.name, ((charm.text, CREAM),))
        if id == "Score":
            rule = run.place.house_rule
            rules = [(f"{rule.name}: {rule.text}", LOSS)] if rule else []
            return Tooltip(
                "Scoring", ((SCORING, CREAM), (HEAT, CREAM), *rules), f"Heat to {times(run.max_heat)}"
            )
        return super().tip(id)
