"""The title screen, which is the first scene and stays at the bottom of the stack."""

import random
from functools import partial

from game.modes.hustle.figures import short
from game.modes.registry import MODES
from game.rules.dice import Dice, roll_dice
from game.ui.art.place import Place
from game.ui.boards.animation.playback import Playback
from game.ui.boards.animation.throw import ThrowAnimation
from game.ui.boards.animation.tumble import LandingArea
from game.ui.input.intents import Intent
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BLACK, GILT, MUTED, OXBLOOD, faded
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button, menu_item
from game.ui.widgets.control import Action, Control
from game.ui.widgets.page import brief
from game.ui.widgets.poster import PosterContent, poster

ATTRACT_AFTER = 25.0
"""Seconds left alone before the game plays itself."""
_MOTTO = "TWO DICE · FOUR WAYS TO PLAY · STEP RIGHT UP"
_NAME, _NAME_SIZE = (640, 118), 118
# These follow the marquee, the bays and the carpet of sprites/places/title.svg.
_CONTINUE = Box(214, 218, 852, 50)
_BAYS = Box(66, 298, 1148, 304).grid(4, gap=24)
_STANDS = Box(98, 622, 336, 92).grid(3, gap=6)
_CARPET = Box(510, 616, 260, 100)
_RULES, _SETTINGS, _QUIT = Box(852, 634, 324, 56).grid(3, gap=8)
_PIT = LandingArea((640, 658), 56, 330, tilt=36)
_PLACES = {
    "Classic": "avenue",
    "The Hustle": "arcade",
    "Craps Night": "rooftop",
    "Learn": "school",
    "Systems": "lounge",
    "History": "lounge",
}
"""Where a poster leads, if not to the foyer. That place is made ready while the poster is pointed at."""
# fmt: off
_POSTERS = (
    PosterContent("Classic", "One bet and two dice. The place to start.", "posters/classic", _BAYS[0], "1"),
    PosterContent("The Hustle", "An arcade run. Roll, then cheat by turning a die.",
                  "posters/hustle", _BAYS[1], "2"),
    PosterContent("Casino", "A real table, from your first bet to every bet there is.",
                  "posters/casino", _BAYS[2], "3"),
    PosterContent("Craps Night", "Friends at one table, taking turns with the dice.",
                  "posters/night", _BAYS[3], "4"),
    PosterContent("Learn", "Short lessons and drills", "posters/learn", _STANDS[0], "l"),
    PosterContent("Systems", "Test a betting plan over many games", "posters/systems", _STANDS[1], "y"),
    PosterContent("History", "Your games and records", "posters/history", _STANDS[2], "h"),
)
# fmt: on


class TitleScene(Scene):
    """A casino's entrance, with a poster for each way to play and a pair of dice to toss."""

    music = "title"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._rng = random.Random()
        self._throw = ThrowAnimation((4, 3), _PIT, self._rng, landed=True)
        self._playback: Playback | None = None
        self._idle = 0.0
        if not (self.settings.reduced_motion or services.options.table):
            self._toss((4, 3))

    def resume(self) -> None:
        self._unfinished = self.store.unfinished()
        self._idle = self.audio.heat = 0.0
        self.focus = None

    def back(self) -> None:
        self.focus = "Quit"

    def handle(self, intent: Intent) -> bool:
        self._idle = 0.0
        return super().handle(intent)

    def update(self, dt: float) -> bool:
        self._idle = self._idle + dt if self.services.window.watched else 0.0
        if self._idle > ATTRACT_AFTER and not self.settings.reduced_motion:
            self._open_attract_mode()
        if playback := self._playback:
            playback.advance(dt)
        return playback is not None

    def _toss(self, dice: Dice | None = None) -> None:
        self._throw = ThrowAnimation(dice or roll_dice(self._rng), _PIT, self._rng)
        self._playback = Playback(iter([self._throw]), self.audio, partial(setattr, self, "_playback", None))

    def _after_rules(self, then: Action) -> None:
        """Go on to a game, by way of the rules if they have never been shown."""
        if self.settings.seen_rules:
            then()
        else:
            from game.ui.scenes.rules import RulesScene

            self.stack.push(RulesScene(self.services, then=then))

    # These scenes are imported when they are opened, so that the title itself opens quickly.

    def _open_night(self) -> None:
        from game.ui.scenes.night.menu import NightMenuScene

        self.stack.push(NightMenuScene(self.services))

    def _open_hustle_menu(self) -> None:
        from game.ui.scenes.hustle.menu import HustleMenuScene

        self.stack.push(HustleMenuScene(self.services))

    def _open_systems(self) -> None:
        from game.ui.scenes.systems.main import SystemsScene

        self.stack.push(SystemsScene(self.services))

    def _open_history(self) -> None:
        from game.ui.scenes.history.games import HistoryScene

        self.stack.push(HistoryScene(self.services))

    def _open_settings(self) -> None:
        from game.ui.scenes.common.settings import SettingsScene

        self.stack.push(SettingsScene(self.services))

    def _open_attract_mode(self) -> None:
        from game.ui.scenes.menus.attract import AttractScene

        self.stack.push(AttractScene(self.services))

    def list_controls(self) -> list[Control]:
        saved = self._unfinished
        actions: dict[str, Action] = {
            "Classic": partial(self._after_rules, self.router.open_classic),
            "Casino": partial(self._after_rules, self.router.open_casino),
            "The Hustle": self._open_hustle_menu,
            "Craps Night": self._open_night,
            "Learn": self.router.open_lessons,
            "Systems": self._open_systems,
            "History": self._open_history,
        }
        controls = [
            *(
                poster(content, actions[content.name], gold=content is _POSTERS[0] and not saved)
                for content in _POSTERS
            ),
            button("Rules", _RULES, self.open_rules, Meaning.HELP),
            button("Settings", _SETTINGS, self._open_settings, "s"),
            button("Quit", _QUIT, self.stack.quit, "q"),
            Control("Dice", "Dice", _CARPET, self._toss, lambda *_: None, focusable=False, sound=None),
        ]
        if saved:
            standing = brief(saved.balance, 11) if saved.score is None else f"{short(saved.score)} points"
            if saved.table in MODES and MODES[saved.table].is_daily(saved.options):
                standing = f"Daily run · {standing}"
            resume_game = partial(self.router.continue_game, saved.id)
            controls.insert(
                0,
                menu_item("Continue", f"{saved.title} · {standing}", _CONTINUE, resume_game, "c", gold=True),
            )
        return controls

    def paint(self, canvas: Canvas) -> None:
        Place("title").paint_room(canvas, crowd=2)
        canvas.text("Craps", (_NAME[0] + 3, _NAME[1] + 5), _NAME_SIZE, faded(BLACK, 0x66), "serif", "center")
        canvas.text("Craps", _NAME, _NAME_SIZE, GILT, "serif", "center")
        if not self._unfinished:
            canvas.text(_MOTTO, _CONTINUE.center, 27, OXBLOOD, "bold", "center", spacing=3)
        canvas.text("Play money only", (_SETTINGS.cx, 705), 14, MUTED, align="center")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._throw.draw(canvas)
        ahead = _PLACES.get(self.pointed.id if self.pointed else "Classic", "foyer")
        Place("foyer" if ahead == "avenue" and not self.settings.seen_rules else ahead).prepare(canvas)
