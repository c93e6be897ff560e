"""The Casino Tour's betting table."""

from functools import partial

from game.modes.outcome import Outcome
from game.modes.tour.controller import PutUpReadyBets
from game.modes.tour.game import TourGame
from game.modes.tour.run import LifeLost
from game.modes.tour.words import HEAT, SCORING
from game.rules.table import Step
from game.session.session import Session
from game.ui.boards.casino.layout import PICKERS
from game.ui.boards.tour import SCOREBOARD, SLOTS, TourBoard, end_of, lines_of, points_of, times
from game.ui.input.meanings import Binding, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.theme import CREAM, LOSS
from game.ui.scenes.casino.shortcuts import Shortcut, buttons_for, shortcuts_for, tips_for
from game.ui.scenes.casino.side_panel import PanelTip, SidePanel
from game.ui.scenes.casino.table import FeltScene
from game.ui.scenes.common.table_controls import ROLL, frame_controls, roll_button
from game.ui.scenes.tour.rooms import TourPickScene, TourRoomScene
from game.ui.shell.scene import RulesPage, Services
from game.ui.widgets.buttons import button, hide
from game.ui.widgets.control import Control

_SCORE = SCOREBOARD._replace(h=176)
_MUSIC = ("pool-hall", "riverboat", "speakeasy", "night-train", "grand-salon", "airship")
"""A piece for each room."""


def _score_working(step: Step) -> str:
    """How a roll's points were worked out, for the foot of its receipt."""
    working = " ".join(f"{line.label} {line.value}" for line in lines_of(step) if line.running is not None)
    return f"{points_of(step):,} points: {working}" if points_of(step) else ""


class TourTableScene(FeltScene):
    """The casino's felt with a scoreboard, and ready bets one key away."""

    board: TourBoard
    rules_page, leave_label = RulesPage.TOUR, "End the run"

    def __init__(self, services: Services, session: Session[TourGame, Step]) -> None:
        self._game, self._tour = session.game, session
        super().__init__(services, session, TourBoard(self._game, session.rolls), "Roll")
        self._side = SidePanel(self, self.cursor, _score_working)
        self._ready = partial(self.cursor.do, PutUpReadyBets())
        self._lost: LifeLost | None = None

    def after_shown(self, outcome: Outcome[Step]) -> None:
        end = end_of(outcome.steps[0]) if outcome.steps else None
        self._lost = end if isinstance(end, LifeLost) else None

    def resume(self) -> None:
        self.board.catch_up()
        self.music = _MUSIC[(self._game.run.room - 1) % len(_MUSIC)]
        lost, self._lost = self._lost, None
        if self._game.over or not (self._game.run.offer or lost):
            super().resume()
            return
        self.focus = "Roll"
        if self._game.run.offer:
            self.stack.push(TourPickScene(self.services, self._tour, self.back))
        else:
            self.stack.push(TourRoomScene(self.services, self._game.run, lost))

    def _shortcuts(self) -> list[Shortcut]:
        row: dict[Binding, Shortcut] = {each.key: each for each in shortcuts_for(self.cursor)}
        row[Meaning.REPEAT] = Shortcut(
            "Ready", Meaning.REPEAT, self._ready, "Puts up bets that suit your charms, and keeps them up."
        )
        row["f"] = row["f"]._replace(tip="Takes or lays as much in odds as the felt has room for.")
        return list(row.values())

    def _roll_button(self) -> Control:
        """The Roll button. On a bare felt, where a roll would be wasted, it puts the ready bets up."""
        if self.board.table.bets or not self.board.ready:
            return roll_button(self.cursor.roll, self.board.landing_area)
        return button("READY BETS", ROLL, self._ready, Meaning.GO, True, size=22, id="Roll")

    def _tips(self) -> dict[str, PanelTip]:
        run, rule = self.board.run, self.board.run.place.house_rule
        rules = [(f"{rule.name}: {rule.text}", LOSS)] if rule else []
        closed = PanelTip("Closed", (("This bet opens in a later room.", CREAM),))
        open_spots = {*self.board.table.house.bets, *PICKERS}
        return {
            **{name: closed for name in self.board.spots if name not in open_spots},
            "Score": PanelTip(
                "Scoring", ((SCORING, CREAM), (HEAT, CREAM), *rules), f"Heat to {times(run.max_heat)}"
            ),
            **{f"charm-{charm.id}": PanelTip(charm.name, ((charm.text, CREAM),)) for charm in run.charms},
        }

    def list_controls(self) -> list[Control]:
        shortcuts = self._shortcuts()
        self._side.tips = tips_for(shortcuts) | self._tips()
        return [
            *self.cursor.spots(),
            self._side.receipts(),
            *self._side.strip(),
            *self.cursor.rack(),
            *buttons_for(shortcuts),
            self._roll_button(),
            *frame_controls(self, self.session),
            Control("Score", "Score", _SCORE, lambda: None, hide, sound=None),
            *(
                Control(f"charm-{charm.id}", charm.name, box, lambda: None, hide, sound=None)
                for charm, box in zip(self.board.run.charms, SLOTS, strict=False)
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        self._side.paint(canvas)
