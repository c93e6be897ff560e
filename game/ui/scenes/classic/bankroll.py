"""Before a Classic game: choosing the table, and Back Alley's bankroll."""

from functools import partial

from game.play.options import Options
from game.rules.house import HOUSES, House
from game.rules.money import DOLLAR, dollars, parse_amount
from game.rules.refusal import Refused
from game.ui.input.meanings import Meaning
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BRONZE, CREAM, FELTS, GILT, GOLD, HAIRLINE, LOSS, MUTED
from game.ui.scenes import destinations as to
from game.ui.scenes.common.keypad import with_keypad
from game.ui.scenes.games import Games
from game.ui.shell.scene import Scene, Ui
from game.ui.table.pieces import chips
from game.ui.widgets.buttons import button, card
from game.ui.widgets.control import Control, Look
from game.ui.widgets.field import Field
from game.ui.widgets.page import NEXT, back_button, backdrop, heading, panel

_CARDS = {
    "alley": ("Bring your own bankroll. You may add to your wager before every roll.", (1, 5, 1)),
    "grand": ("A deep bankroll and any wager you like, once a round.", (100, 500, 25)),
    "fiver": ("A short bankroll and a real minimum. One wager a round.", (5, 25, 5)),
}
_USUAL = (20, 100, 500, 1000)


class TablesScene(Scene):
    """The three Classic tables."""

    def __init__(self, ui: Ui, games: Games) -> None:
        super().__init__(ui, "Five-Dollar Table")
        self.games = games

    def _choose(self, house: House) -> None:
        if house.bankroll is None:
            self.go.push(to.Bankroll())
        else:
            self.games.sit(house.name)

    def list_controls(self) -> list[Control]:
        cards = zip((HOUSES[name] for name in _CARDS), Box(48, 132, 1184, 488).grid(3, gap=20), strict=True)
        return [
            *(
                Control(
                    house.title,
                    house.title,
                    box,
                    partial(self._choose, house),
                    partial(self._card, house),
                    str(n),
                )
                for n, (house, box) in enumerate(cards, 1)
            ),
            back_button(self.back),
        ]

    def _card(self, house: House, canvas: Canvas, control: Control, look: Look) -> None:
        box, (blurb, values) = card(canvas, control, look), _CARDS[house.name]
        window = Box(box.x + 14, box.y + 14, box.w - 28, 196)
        canvas.picture(house.name, window, lambda size: shapes.cloth(size, FELTS[house.name]))
        canvas.box(window.grown(2), None, 8, "#7a4020", 5)
        for value, dx, dy, height in zip(values, (-92, 92, 0), (14, 8, 38), (5, 7, 3), strict=True):
            chips.draw_pile(canvas, value * DOLLAR, (window.cx + dx, window.cy + dy), 84, height)
        canvas.text(house.title, (box.cx, box.y + 248), 31, CREAM, "serif", "centre", box.w - 30)
        canvas.paragraph(blurb, Box(box.x + 28, box.y + 274, box.w - 56, 56), 18, align="centre")
        start = "Your choice" if house.bankroll is None else dollars(house.bankroll)
        for y, name, amount in (
            (box.y + 356, "Bankroll", start),
            (box.y + 388, "Minimum", dollars(house.minimum)),
        ):
            canvas.text(name, (box.x + 28, y), 18, MUTED)
            canvas.text(amount, (box.right - 28, y), 20, GOLD, "bold", "right")
        seat = Box(box.x + 28, box.bottom - 70, box.w - 56, 50)
        pointed = self.pointed if self.pointed and self.pointed.key in ("1", "2", "3") else self.focused
        gold = pointed is control
        canvas.box(seat, GILT if gold else None, 10, None if gold else HAIRLINE)
        canvas.text("Sit down", seat.centre, 20, BRONZE if gold else CREAM, "bold", "centre")
        canvas.text(look.key, (seat.right - 18, seat.cy), 14, BRONZE if gold else MUTED, align="right")

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas)
        heading(canvas, "Choose a table", "One bet at even money. Play until you cash out or go broke.")


class BankrollScene(Scene):
    """Type a sum for Back Alley, or pick a usual one."""

    def __init__(self, ui: Ui, games: Games, options: Options) -> None:
        super().__init__(ui, "Bankroll")
        self.games = games
        self._entry = Field("Type a sum", dollars(options.bankroll or 100 * DOLLAR))
        self._error = ""

    def _sit(self, text: str | None = None) -> None:
        try:
            self.games.sit("alley", parse_amount(text or self._entry.text))
        except Refused as error:
            self._error = str(error)
            self._entry.offer(self._entry.text)
            self.audio.play("refuse")

    def _usual(self, cents: int, canvas: Canvas, control: Control, look: Look) -> None:
        box = card(canvas, control, look)
        chips.draw_stack(canvas, cents, (box.cx, box.y + 62), 76)
        canvas.text(control.label, (box.cx, box.bottom - 26), 21, CREAM, "bold", "centre")

    def list_controls(self) -> list[Control]:
        usual = [
            Control(
                text := dollars(sum_ * DOLLAR),
                text,
                box,
                partial(self._sit, text),
                partial(self._usual, sum_ * DOLLAR),
            )
            for sum_, box in zip(_USUAL, Box(290, 436, 700, 152).grid(len(_USUAL), gap=14), strict=True)
        ]
        return [
            *with_keypad(self.ui, self._entry, "Bankroll", Box(400, 244, 480, 68), self._sit),
            *usual,
            back_button(self.back),
            button("Sit down", NEXT, self._sit, Meaning.GO, gold=True, size=22),
        ]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, FELTS["alley"])
        heading(canvas, "Back Alley", "No house limits. You are asked for a wager before every roll.")
        panel(canvas, Box(250, 140, 780, 480))
        canvas.text("How much did you bring?", (640, 196), 38, CREAM, "serif", "centre")
        canvas.paragraph(self._error, Box(280, 326, 720, 52), 19, LOSS, "centre")
        canvas.text("Or pick a usual sum", (640, 408), 19, MUTED, align="centre")
