"""Bankroll entry: the player says how much they bring to the Back Alley table."""

from functools import partial

from game.chatter.banter import Mood
from game.rules.money import DOLLAR, dollars, parse_amount
from game.rules.refusal import Refused
from game.ui.art import chips
from game.ui.art.character import Character
from game.ui.art.place import Place
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box
from game.ui.render.theme import CREAM, GILT, MUTED, ROSE
from game.ui.scenes.common.keypad import with_keypad
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button, chalk_box
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.field import Field
from game.ui.widgets.page import NEXT, back_button

_AMOUNTS = (20, 100, 500, 1000)
_ENTRY, _AMOUNTS_BOX = Box(150, 412, 440, 68), Box(680, 400, 480, 150)


class BankrollScene(Scene):
    """Asks for a bankroll, which the player types or picks from four common amounts."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, "Bankroll")
        self._entry = Field("Type a sum", dollars(services.options.bankroll or 100 * DOLLAR))
        self._error = ""
        self._host = Character("host-alley")
        self._host.say("Evening, friend. Let's see the color of your money.")

    def _sit(self, text: str | None = None) -> None:
        try:
            self.router.open_game(self.player.sit("alley", parse_amount(text or self._entry.text)))
        except Refused as error:
            self._error = str(error)
            self._host.react(Mood.SLY)
            self._host.say("Come again?")
            self._entry.offer(self._entry.text)
            self.audio.play("refuse")

    def _paint_amount(self, cents: int, canvas: Canvas, control: Control, look: ControlState) -> None:
        box = chalk_box(canvas, control, look)
        chips.draw_stack(canvas, cents, (box.cx, box.y + 62), 76)
        canvas.text(control.label, (box.cx, box.bottom - 26), 21, CREAM, "bold", "center")

    def list_controls(self) -> list[Control]:
        usual = [
            Control(
                text := dollars(amount * DOLLAR),
                text,
                box,
                partial(self._sit, text),
                partial(self._paint_amount, amount * DOLLAR),
            )
            for amount, box in zip(_AMOUNTS, _AMOUNTS_BOX.grid(len(_AMOUNTS), gap=10), strict=True)
        ]
        return [
            *with_keypad(self.services, self._entry, "Bankroll", _ENTRY, self._sit),
            *usual,
            back_button(self.back),
            button("Sit down", NEXT, self._sit, Meaning.GO, gold=True, size=22),
        ]

    def paint(self, canvas: Canvas) -> None:
        alley = Place("alley")
        alley.paint_room(canvas, crowd=0)
        self._host.paint(canvas)
        alley.paint_table(canvas)
        self._host.paint_hands(canvas)
        self._host.paint_words(canvas)
        canvas.text("How much did you bring?", (_ENTRY.cx, _ENTRY.y - 42), 42, CREAM, "serif", "center")
        canvas.paragraph(
            self._error, Box(_ENTRY.x - 40, _ENTRY.bottom + 14, _ENTRY.w + 80, 96), 19, ROSE, "center"
        )
        canvas.text("Or pick a usual sum", (_AMOUNTS_BOX.cx, _AMOUNTS_BOX.y - 26), 21, align="center")
        canvas.text("Back Alley", (STAGE.cx, NEXT.y + 8), 30, GILT, "serif", "center")
        terms = "No house limits. You are asked for a wager before every roll."
        canvas.text(terms, (STAGE.cx, NEXT.y + 42), 19, MUTED, align="center")
