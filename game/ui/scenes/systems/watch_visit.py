"""Watching one visit of a system on the casino's table, beside its rules."""

import random

from game.rules.game import CrapsGame
from game.rules.money import signed
from game.systems.model import Rule
from game.systems.simulation.single_visit import VisitReplay
from game.ui.boards import panels
from game.ui.boards.casino.board import CasinoBoard
from game.ui.boards.casino.layout import SIDE_PANEL
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import GILT, MUTED, NOTE_TEXT, PANEL
from game.ui.scenes.common.table_controls import ROLL
from game.ui.scenes.history.watch import PlaybackScene
from game.ui.scenes.systems.layout import draw_lines
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.control import Control

_TRACK = Box(260, 692, 350, 8)
_BUTTONS = Box(630, 650, 466, 58).grid(4, gap=8)
_LEAVE = Box(10, 7, 85, 38)
_SPEEDS = (1, 3, 10)


class WatchVisitScene(PlaybackScene):
    """Plays a visit back, highlighting the rules that made the bets now on the felt."""

    music = "casino"

    def __init__(self, services: Services, title: str, replay: VisitReplay) -> None:
        super().__init__(services)
        self._title, self._replay, self._speed = title, replay, 0
        self._restart()

    def _restart(self) -> None:
        self.load("casino", CrapsGame(self._replay.start, random.Random()), self._replay.moves)
        self._lit: list[Rule] = []

    def step(self) -> None:
        rolling = self._playback is not None
        turn = self.game.tally.rolls
        super().step()
        if not rolling:
            self._lit = self._replay.fired[turn]

    def _shown(self) -> None:
        super()._shown()
        if isinstance(self.board, CasinoBoard):
            self.board.update_layout()

    def update(self, dt: float) -> bool:
        return super().update(dt * _SPEEDS[self._speed])

    def _toggle(self) -> None:
        self.playing = not self.playing

    def _step_once(self) -> None:
        self.playing = False
        self.step()

    def _next_speed(self) -> None:
        self._speed = (self._speed + 1) % len(_SPEEDS)

    def list_controls(self) -> list[Control]:
        (back, restart, faster, step), more = _BUTTONS, not self.finished
        return [
            button(
                "Pause" if self.playing else "Play", ROLL, self._toggle, Meaning.GO, True, more, 26, "Pause"
            ),
            button("Step", step, self._step_once, "s", enabled=more),
            button("Speed", faster, self._next_speed, "f", enabled=more),
            button("Restart", restart, self._restart, Meaning.REPEAT),
            button("Back", back, self.back, Meaning.BACK, gold=not more),
            icon_button("Leave", "left", _LEAVE, self.back),
        ]

    def paint(self, canvas: Canvas) -> None:
        replay, rolls = self._replay, self.game.tally.rolls
        self.board.draw(canvas)
        room, rules = panels.draw_pane(canvas, SIDE_PANEL, replay.system.name), replay.system.rules
        lit = [index for index, rule in enumerate(rules) if rule in self._lit]
        draw_lines(canvas, room, [rule.text for rule in rules], lit)
        speed = f" · {_SPEEDS[self._speed]}×" if self._speed else ""
        progress = f"Roll {rolls:,} of {replay.rolls:,}{speed}"
        width = canvas.text(progress, (_TRACK.right, 670), NOTE_TEXT, MUTED, align="right")
        title = (
            f"{'Broke' if replay.broke else 'The end'}: {signed(replay.result)}"
            if self.finished
            else self._title
        )
        canvas.text(title, (_TRACK.x, 668), 22, GILT, "serif", fit=_TRACK.w - width - 10)
        canvas.box(_TRACK, PANEL, 4)
        if rolls:
            canvas.box(_TRACK._replace(w=max(8, round(_TRACK.w * rolls / replay.rolls))), GILT, 4)
