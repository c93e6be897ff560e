"""The casino's lobby, which the title's Casino poster opens."""

from game.rules.money import dollars
from game.rules.refusal import Refused
from game.ui.art.place import Place
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.scenes.casino.setup import CasinoSetupScene
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.tour.menu import TourMenuScene
from game.ui.shell.scene import Scene
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import NEXT, back_button, backdrop, heading
from game.ui.widgets.poster import PosterContent, poster

_TABLE, _SETUP, _TOUR = Box(76, 152, 1128, 440).columns(480, None, None, gap=24)


class CasinoMenuScene(Scene):
    """Offers a seat at the player's own table, the set-up of that table, the Casino Tour and the lessons."""

    def _sit(self) -> None:
        try:
            self.router.open_game(self.player.sit_at_my_table())
        except Refused as refused:
            self.stack.push(Dialog(self.services, "That table cannot be opened", str(refused)))

    def list_controls(self) -> list[Control]:
        setup = self.settings.my_table
        money, least = dollars(setup.bankroll), dollars(setup.house.minimum)
        terms = f"You get {money} in chips, and bets start at {least}."
        posters = (
            (PosterContent("Sit down", terms, "posters/casino", _TABLE, Meaning.GO), self._sit),
            (
                PosterContent("Change table", "Your money, limits and rules.", "grand-salon", _SETUP, "c"),
                lambda: self.stack.push(CasinoSetupScene(self.services)),
            ),
            (
                PosterContent("Casino Tour", "Six rooms, each with more bets.", "posters/tour", _TOUR, "t"),
                lambda: self.stack.push(TourMenuScene(self.services)),
            ),
        )
        return [
            *(poster(content, action, gold=content.box is _TABLE) for content, action in posters),
            back_button(self.back),
            button("Take a lesson", NEXT, self.router.open_lessons, "l", size=20),
        ]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "foyer")
        newcomer = "You start with four kinds of bet, and a coach to guide you."
        heading(canvas, "Casino", "Your table is as you left it." if self.settings.full_felt else newcomer)
        Place("casino").prepare(canvas)
