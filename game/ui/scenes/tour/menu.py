"""The Casino Tour's menu."""

from datetime import date
from functools import partial

from game.modes.seeds import daily_seed, read_code
from game.modes.tour.edition_1 import EDITIONS, LATEST
from game.modes.tour.mode import open_stakes
from game.modes.tour.words import SHORT_HEAT
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, FLAME, GOLD, HEART, SKY
from game.ui.scenes.common.keypad import CODE, KeypadScene
from game.ui.shell.scene import RulesPage, Scene, Services
from game.ui.widgets.buttons import menu_item
from game.ui.widgets.choice import choice
from game.ui.widgets.control import Control
from game.ui.widgets.page import back_button, backdrop, heading, panel
from game.ui.widgets.scores import PLACES, draw_scores

_EDITION = EDITIONS[LATEST]
_ROWS = Box(48, 128, 540, 312).grid(1, 4, 10)
_HOW = Box(48, 450, 540, 174)
_STEPS = (
    ("icons/trophy", GOLD, "Every dollar won adds to your score. Reach each room's target."),
    ("icons/flame", FLAME, SHORT_HEAT),
    ("icons/glint", SKY, "Charms bend the score, never the dice."),
    ("icons/heart", HEART, "Run out of rolls or chips, and it costs a life."),
)


class TourMenuScene(Scene):
    """Starts a new run, the daily run or a friend's run, and shows the high scores."""

    rules_page = RulesPage.TOUR

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._open = open_stakes(self.store)
        self._stake = self._open
        self._scores = {known: self.store.high_scores("arcade", known, PLACES) for known in (False, True)}

    def _start(self, seed: str | None = None) -> None:
        self.router.open_game(self.player.sit("arcade", options={"stake": str(self._stake)}, seed=seed))

    def _ask_code(self) -> None:
        prompt = "The code from the end of a run gives you the same dice and the same offers."
        self.stack.push(
            KeypadScene(
                self.services, "A friend's code", prompt, "", lambda text: self._start(read_code(text)), CODE
            )
        )

    def list_controls(self) -> list[Control]:
        today = date.today()
        stakes = {number: stake.name for number, stake in enumerate(_EDITION.stakes[: self._open], 1)}
        label, note = f"Stake {self._stake} of {len(_EDITION.stakes)}", _EDITION.stakes[self._stake - 1].text
        if self._open == 1:
            note = "Win a run to open a harder stake."
        return [
            menu_item("New run", "Sealed dice, new offers.", _ROWS[0], self._start, "n", gold=True),
            menu_item(
                "Daily run",
                f"Everyone's dice for {today.day} {today:%B}.",
                _ROWS[1],
                partial(self._start, daily_seed(today)),
                "d",
            ),
            menu_item("Enter a code", "Play a friend's run.", _ROWS[2], self._ask_code, "c"),
            *choice(label, note, _ROWS[3], stakes, self._stake, partial(setattr, self, "_stake"), id="Stake"),
            back_button(self.back),
        ]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "arcade")
        heading(
            canvas, "Casino Tour", "Six rooms that open the casino's bets in turn. Three lives, honest dice."
        )
        panel(canvas, _HOW)
        for (icon, color, text), row in zip(_STEPS, _HOW.grown(-10).grid(1, len(_STEPS)), strict=True):
            canvas.art(icon, (row.x + 22, row.cy), 24, color)
            canvas.text(text, (row.x + 48, row.cy), 18, CREAM, fit=row.w - 54)
        for (known, scores), box in zip(
            self._scores.items(), Box(604, 128, 628, 496).grid(2, gap=12), strict=True
        ):
            draw_scores(canvas, box, known, scores)
