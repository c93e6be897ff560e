"""The choice among the three Classic tables."""

from functools import partial

from game.chatter.banter import Mood
from game.rules.house import HOUSES, House
from game.rules.money import dollars
from game.ui.art.character import RAIL, STAND, Character
from game.ui.art.place import Place
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BRONZE, BUTTON, CREAM, GILT, MUTED, OXBLOOD
from game.ui.scenes.bankroll import BankrollScene
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import back_button, backdrop, caption, heading
from game.ui.widgets.plaque import plaque
from game.ui.widgets.poster import poster_frame

_DESCRIPTIONS = {
    "alley": "Bring your own money. You may add to your wager before every roll.",
    "grand": "Plenty of money and any wager you like, once a round.",
    "fiver": "A little money to make last, and one wager a round.",
}
_FIRST = HOUSES["fiver"]
_POSTERS, _CAPTION = Box(76, 152, 1128, 460), 224
_HOST = 190
"""How tall a host stands on a poster."""


class ClassicMenuScene(Scene):
    """Shows a poster for each Classic table."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, _FIRST.title)
        self._hosts = {name: Character(f"host-{name}") for name in _DESCRIPTIONS}

    def _choose(self, house: House) -> None:
        if house.bankroll is None:
            self.stack.push(BankrollScene(self.services))
        else:
            self.router.open_game(self.player.sit(house.name))

    def list_controls(self) -> list[Control]:
        cards = zip((HOUSES[name] for name in _DESCRIPTIONS), _POSTERS.grid(3, gap=24), strict=True)
        return [
            *(
                Control(
                    house.title,
                    house.title,
                    box,
                    partial(self._choose, house),
                    partial(self._paint_poster, house),
                    str(n),
                )
                for n, (house, box) in enumerate(cards, 1)
            ),
            back_button(self.back),
        ]

    def _paint_poster(self, house: House, canvas: Canvas, control: Control, look: ControlState) -> None:
        pointed = self.pointed if self.pointed and self.pointed.key in ("1", "2", "3") else self.focused
        paper, gold = (
            poster_frame(canvas, control, look, Place(house.name), _CAPTION, gold=False),
            pointed is control,
        )
        host = self._hosts[house.name]
        host.mood = Mood.PLEASED if gold else Mood.IDLE
        host.paint(
            canvas, Box(paper.x - 6, paper.y - _HOST * RAIL / STAND.h, _HOST * STAND.w / STAND.h, _HOST)
        )
        if house is _FIRST:
            ribbon = Box(paper.right - 168, paper.y - 46, 158, 36)
            plaque(canvas, ribbon, GILT)
            canvas.text("New? Start here", ribbon.center, 18, BRONZE, "bold", "center", ribbon.w - 16)
        words = Box(paper.x + 20, paper.y + 54, paper.w - 40, 50)
        canvas.text(house.title, (paper.cx, paper.y + 30), 31, OXBLOOD, "serif", "center", words.w)
        canvas.paragraph(_DESCRIPTIONS[house.name], words, 18, BRONZE, "center")
        start = "Your choice" if house.bankroll is None else dollars(house.bankroll)
        figures = {"You start with": start, "Smallest bet": dollars(house.minimum)}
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
        heading(
            canvas,
            "Choose a table",
            "One bet, which wins as much as it risks. Play until you cash out or go broke.",
        )
