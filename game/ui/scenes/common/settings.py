"""The settings, which take effect and are saved as they change."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Any

from game.chatter.phrases import PHRASES
from game.session.settings import LOUDEST, SPEEDS
from game.ui.input.intents import KeyPress
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.shell.scene import Scene
from game.ui.widgets.buttons import button
from game.ui.widgets.choice import ON_OFF, choice
from game.ui.widgets.control import Control
from game.ui.widgets.page import BODY, NEXT, backdrop, heading

_VOLUMES = {level: f"{100 * level // LOUDEST}%" if level else "Off" for level in range(LOUDEST + 1)}
_LINE_CHOICES = {name: name for name in ("Never", "After a win", "Always")}
_ROWS: tuple[tuple[str, str, str, Mapping[Any, str]], ...] = (
    ("voice", "Voice", "The stickman's synthesized calls, always captioned", _VOLUMES),
    ("effects", "Effects", "Dice, chips and stings", _VOLUMES),
    ("music", "Music", "The band, which builds on a hot hand", _VOLUMES),
    ("room", "Room", "The crowd, which swells on a hot hand", _VOLUMES),
    ("muted", "Mute", "M does this anywhere", ON_OFF),
    ("quiet_behind", "Quiet in the background", "Silent while another window has the focus", ON_OFF),
    ("fullscreen", "Fullscreen", "F11 or Alt-Enter does this anywhere", ON_OFF),
    ("coach", "Coach", "Says once when a bet can be had cheaper", ON_OFF),
    ("speed", "Animation speed", "A key or click always finishes a roll", {name: name for name in SPEEDS}),
    ("reduced_motion", "Reduced motion", "No shake, flash, shower or attract mode", ON_OFF),
    ("larger_text", "Larger text", "Small text grows wherever there is room", ON_OFF),
    ("gamepads", "Gamepads", "Turn them off if a wheel or a pad presses by itself", ON_OFF),
    ("line", "Keep my line bet up", "At the casino, bets the line again for you", _LINE_CHOICES),
    ("keep_winners", "Keep one-roll winners up", "Bets a winning field or one-roll bet again", ON_OFF),
)
_GAP = 12
_RUN_ON: dict[Meaning | None, KeyPress] = {
    Meaning.DOWN: KeyPress(Meaning.NEXT_CONTROL),
    Meaning.UP: KeyPress(Meaning.PREVIOUS_CONTROL),
}


class SettingsScene(Scene):
    """Shows a row for each setting."""

    def _value(self, name: str) -> object:
        if name == "line":
            return (
                "Always"
                if self.settings.keep_line
                else "After a win"
                if self.settings.line_stays
                else "Never"
            )
        live = {"muted": self.audio.muted, "fullscreen": self.services.window.fullscreen}
        return live.get(name, getattr(self.settings, name))

    def _set(self, name: str, value: object) -> None:
        if name == "muted":
            self.audio.toggle_mute()
        elif name == "fullscreen":
            self.services.window.toggle_fullscreen()
        elif name == "line":
            self.settings.line_stays, self.settings.keep_line = value != "Never", value == "Always"
        else:
            setattr(self.settings, name, value)
        if name == "voice":
            self.audio.say(PHRASES["natural-7"][:1])
        elif name == "effects":
            self.audio.play("chip")

    def on_key(self, key: KeyPress) -> bool:
        """Left and Right change a value, so Up and Down run on from one column to the other."""
        return super().on_key(_RUN_ON.get(key.meaning, key))

    def list_controls(self) -> list[Control]:
        rows, controls = math.ceil(len(_ROWS) / 2), []
        cells = [cell for column in BODY.grid(2, gap=_GAP) for cell in column.grid(1, rows, _GAP)]
        for (name, label, note, values), cell in zip(_ROWS, cells, strict=False):
            set_it, wraps = partial(self._set, name), values is ON_OFF
            controls += choice(label, note, cell, values, self._value(name), set_it, wraps)
        return [*controls, button("Done", NEXT, self.back, Meaning.BACK, gold=True, size=22)]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "foyer")
        heading(canvas, "Settings", "Changes take effect at once, and are kept.")
