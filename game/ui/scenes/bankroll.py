"""Before a Classic game: choosing the table, and Back Alley's bankroll."""

from functools import partial

from game.chatter.banter import Mood
from game.rules.house import HOUSES, House
from game.rules.money import DOLLAR, dollars, parse_amount
from game.rules.refusal import Refused
from game.session.launch_options import LaunchOptions
from game.ui.art import chips
from game.ui.art.figure import STAND, Figure
from game.ui.art.figure_layers import RAIL
from game.ui.art.place import Place
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box
from game.ui.render.theme import BRONZE, BUTTON, CREAM, GILT, MUTED, OXBLOOD, ROSE
from game.ui.scenes import destinations as to
from game.ui.scenes.common.keypad import with_keypad
from game.ui.scenes.games import Games
from game.ui.shell.scene import Scene, Ui
from game.ui.widgets.buttons import button, chalk_box
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.field import Field
from game.ui.widgets.page import NEXT, back_button, backdrop, caption, heading
from game.ui.widgets.plaque import plaque
from game.ui.widgets.poster import hang

_CARDS = {
    "alley": "Bring your own bankroll. You may add to your wager before every roll.",
    "grand": "A deep bankroll and any wager you like, once a round.",
    "fiver": "A short bankroll and a real minimum. One wager a round.",
}
_POSTERS, _CAPTION = Box(76, 152, 1128, 460), 224
_HOST = 190
"""How tall a host stands on a poster."""
_USUAL = (20, 100, 500, 1000)
_ENTRY, _SUMS = Box(150, 412, 440, 68), Box(680, 400, 480, 150)


class ClassicMenuScene(Scene):
    """The three Classic tables."""

    def __init__(self, ui: Ui, games: Games) -> None:
        super().__init__(ui, "Five-Dollar Table")
        self.games = games
        self._hosts = {name: Figure(f"host-{name}") for name in _CARDS}

    def _choose(self, house: House) -> None:
        if house.bankroll is None:
            self.go.push(to.Bankroll())
        else:
            self.games.sit(house.name)

    def list_controls(self) -> list[Control]:
        cards = zip((HOUSES[name] for name in _CARDS), _POSTERS.grid(3, gap=24), strict=True)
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

    def _card(self, house: House, canvas: Canvas, control: Control, look: ControlState) -> None:
        pointed = self.pointed if self.pointed and self.pointed.key in ("1", "2", "3") else self.focused
        paper, gold = hang(canvas, control, look, Place(house.name), _CAPTION, gold=False), pointed is control
        host = self._hosts[house.name]
        host.mood = Mood.PLEASED if gold else Mood.IDLE
        host.paint(
            canvas, Box(paper.x - 6, paper.y - _HOST * RAIL / STAND.h, _HOST * STAND.w / STAND.h, _HOST)
        )
        words = Box(paper.x + 20, paper.y + 54, paper.w - 40, 50)
        canvas.text(house.title, (paper.cx, paper.y + 30), 31, OXBLOOD, "serif", "center", words.w)
        canvas.paragraph(_CARDS[house.name], words, 18, BRONZE, "center")
        start = "Your choice" if house.bankroll is None else dollars(house.bankroll)
        figures = {"Bankroll": start, "Minimum": dollars(house.minimum)}
        for (name, amount), cell in zip(figures.items(), words.grid(2), strict=True):
            caption(canvas, name, (cell.cx, cell.bottom + 12), align="center", fill=BRONZE)
            canvas.text(amount, (cell.cx, cell.bottom + 35), 24, OXBLOOD, "serif", "center")
        seat = Box(words.x, paper.bottom - 58, words.w, 46)
        plaque(canvas, seat, GILT if gold else BUTTON)
        canvas.text("Sit down", seat.center, 20, BRONZE if gold else CREAM, "bold", "center")
        canvas.text(look.key, (seat.right - 18, seat.cy), 14, BRONZE if gold else MUTED, align="right")
        if gold:
            Place(house.name).prepare(canvas)

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "avenue")
        heading(canvas, "Choose a table", "One bet at even money. Play until you cash out or go broke.")


class BankrollScene(Scene):
    """Type a sum for Back Alley, or pick a usual one."""

    def __init__(self, ui: Ui, games: Games, options: LaunchOptions) -> None:
        super().__init__(ui, "Bankroll")
        self.games = games
        self._entry = Field("Type a sum", dollars(options.bankroll or 100 * DOLLAR))
        self._error = ""
        self._host = Figure("host-alley")
        self._host.say("Evening, friend. Let's see the color of your money.")

    def _sit(self, text: str | None = None) -> None:
        try:
            self.games.sit("alley", parse_amount(text or self._entry.text))
        except Refused as error:
            self._error = str(error)
            self._host.react(Mood.SLY)
            self._host.say("Come again?")
            self._entry.offer(self._entry.text)
            self.audio.play("refuse")

    def _usual(self, cents: int, canvas: Canvas, control: Control, look: ControlState) -> None:
        box = chalk_box(canvas, control, look)
        chips.draw_stack(canvas, cents, (box.cx, box.y + 62), 76)
        canvas.text(control.label, (box.cx, box.bottom - 26), 21, CREAM, "bold", "center")

    def list_controls(self) -> list[Control]:
        usual = [
            Control(
                text := dollars(sum_ * DOLLAR),
                text,
                box,
                partial(self._sit, text),
                partial(self._usual, sum_ * DOLLAR),
            )
            for sum_, box in zip(_USUAL, _SUMS.grid(len(_USUAL), gap=10), strict=True)
        ]
        return [
            *with_keypad(self.ui, self._entry, "Bankroll", _ENTRY, self._sit),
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
        canvas.text("Or pick a usual sum", (_SUMS.cx, _SUMS.y - 26), 21, align="center")
        canvas.text("Back Alley", (STAGE.cx, NEXT.y + 8), 30, GILT, "serif", "center")
        terms = "No house limits. You are asked for a wager before every roll."
        canvas.text(terms, (STAGE.cx, NEXT.y + 42), 19, MUTED, align="center")
