"""The menu from which a run of the Hustle is started."""

from datetime import date
from functools import partial

from game.modes.hustle.editions import LATEST
from game.modes.hustle.options import daily_setup, read_run_code
from game.modes.hustle.progress import TABLE, charm_collection, open_stakes, shooter_collection
from game.modes.seeds import daily_seed
from game.ui.art.character import Character
from game.ui.art.place import Place
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import CREAM, GOLD, INK, MUTED, faded
from game.ui.scenes.common.keypad import CODE, KeypadScene
from game.ui.scenes.hustle.collection import CollectionScene
from game.ui.scenes.tour.menu import TourMenuScene
from game.ui.shell.scene import RulesPage, Scene, Services
from game.ui.widgets.buttons import button, hide, icon_button, menu_item
from game.ui.widgets.choice import choice
from game.ui.widgets.control import Control
from game.ui.widgets.page import BODY, NEXT, back_button, backdrop, heading, panel
from game.ui.widgets.scores import PLACES, draw_scores

_SETUP, _MENU, _SCORES = BODY.columns(372, None, 340, gap=14)
_SHOOTER, _STAKE, _STAKE_NOTE = _SETUP.grown(-10).rows(None, 54, 40, gap=4)
_PICTURE = Box(_SHOOTER.x, _SHOOTER.y, _SHOOTER.w, 250)
_PLAY, *_OTHER_ITEMS, _TOUR = _MENU.rows(104, 78, 78, 78, None, gap=12)
_FIGURE_SCALE = 0.93


class HustleMenuScene(Scene):
    """Offers a run with the last shooter and stake, the daily run, codes, the collection and high scores."""

    rules_page, music = RulesPage.HUSTLE, "title"

    def __init__(self, services: Services) -> None:
        super().__init__(services, "The Hustle")
        earned = self.store.progress(TABLE)
        self._shooters, self._stakes = shooter_collection(earned), open_stakes(earned)
        self._charms = charm_collection(earned)
        self._figures = [Character(each.piece.id) for each in self._shooters]
        ids = [each.piece.id if each.open else None for each in self._shooters]
        stakes, last = [str(n) for n in range(1, len(self._stakes) + 1)], self.settings.chosen.get(TABLE, {})
        self._shooter = ids.index(last["shooter"]) if last.get("shooter", "") in ids else 0
        self._stake = int(last["stake"]) if last.get("stake") in stakes else 1
        self._scores = {known: self.store.high_scores(TABLE, known, PLACES) for known in (False, True)}
        self._shows_practice = False

    def _play(self) -> None:
        shooter = self._shooters[self._shooter].piece.id
        options = {"stake": str(self._stake), "shooter": shooter}
        self.router.open_game(self.player.sit_as_before(TABLE, options))

    def _play_code(self, text: str) -> None:
        read_run_code(text)
        self._play_seed(text)

    def _play_seed(self, seed: str) -> None:
        self.router.open_game(self.player.sit(TABLE, seed=seed))

    def _ask_code(self) -> None:
        prompt = "The code from the end of a run deals you the same dice, bosses and shops."
        self.stack.push(KeypadScene(self.services, "A friend's code", prompt, "", self._play_code, CODE))

    def turn(self, step: int) -> None:
        self._shooter = (self._shooter + step) % len(self._shooters)

    def list_controls(self) -> list[Control]:
        today, (daily, code, collection) = date.today(), _OTHER_ITEMS
        ready = self._shooters[self._shooter].open
        stakes = {number: stake.name for number, stake in enumerate(self._stakes, 1)}
        found = f"{sum(each.open for each in self._charms)} of {len(self._charms)} charms"
        play = menu_item(
            "The Hustle", "Start a run" if ready else "That shooter is locked", _PLAY, self._play, "p", ready
        )
        return [
            play._replace(enabled=ready),
            menu_item(
                "Daily run",
                f"{today.day} {today:%B}, as {daily_setup(today).shooter.name}",
                daily,
                partial(self._play_seed, daily_seed(today)),
                "d",
            ),
            menu_item("Enter a code", "Play a friend's run", code, self._ask_code, "c"),
            menu_item(
                "Collection", found, collection, lambda: self.stack.push(CollectionScene(self.services)), "l"
            ),
            menu_item(
                "Casino Tour",
                "Six rooms of real bets",
                _TOUR,
                lambda: self.stack.push(TourMenuScene(self.services)),
                "t",
            ),
            Control("Shooter", "Shooter", _SHOOTER, partial(self.turn, 1), hide, adjust=self.turn),
            *(
                icon_button(
                    f"Shooter: {name}", icon, around((x, _PICTURE.cy), 38, 52), partial(self.turn, step)
                )._replace(focusable=False)
                for name, icon, x, step in (
                    ("less", "left", _PICTURE.x + 26, -1),
                    ("more", "right", _PICTURE.right - 26, 1),
                )
            ),
            *choice("Stake", "", _STAKE, stakes, self._stake, partial(setattr, self, "_stake")),
            button(
                "Sealed runs" if self._shows_practice else "Daily and code runs",
                NEXT,
                partial(setattr, self, "_shows_practice", not self._shows_practice),
                id="Scores",
            ),
            back_button(self.back),
        ]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "arcade")
        heading(canvas, "Arcade", "Throw honest dice. Then cheat, by one pip, in plain sight.")
        panel(canvas, _SETUP)
        self._draw_shooter(canvas)
        more = len(self._stakes) < len(LATEST.stakes) and self._stake == len(self._stakes)
        note = self._stakes[self._stake - 1].sentence + (" A win opens the next." if more else "")
        canvas.paragraph(note, _STAKE_NOTE.grown(-2), 15, MUTED, "center")
        draw_scores(canvas, _SCORES, self._shows_practice, self._scores[self._shows_practice], stage="Table")

    def _draw_shooter(self, canvas: Canvas) -> None:
        item, figure, first = (
            self._shooters[self._shooter],
            self._figures[self._shooter],
            Place(LATEST.rooms[0].id),
        )
        first.prepare(canvas)
        stand = Box(_PICTURE.cx - 180 * _FIGURE_SCALE, _PICTURE.y, 360 * _FIGURE_SCALE, 300 * _FIGURE_SCALE)
        canvas.box(_PICTURE, faded(INK, 140), 8)
        canvas.glow(around((_PICTURE.cx, _PICTURE.cy), 90, 90), faded(GOLD, 90), 70)
        figure.paint(canvas, stand)
        text = item.piece.sentence
        if item.feat and not item.open:
            canvas.box(_PICTURE, faded(INK, 190), 8)
            canvas.art("icons/padlock", _PICTURE.center, 84)
            text = f"Locked. {item.feat.sentence} Your best: {item.reached:,}."
        canvas.text(
            item.piece.name, (_PICTURE.cx, _PICTURE.bottom + 30), 32, GOLD, "serif", "center", _PICTURE.w
        )
        canvas.paragraph(
            text, Box(_PICTURE.x + 8, _PICTURE.bottom + 54, _PICTURE.w - 16, 66), 18, CREAM, "center"
        )
