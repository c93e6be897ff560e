"""The first screen."""

import random
from functools import partial

from game.modes.hustle.figures import short
from game.rules.dice import Dice, roll_dice
from game.session.launch_options import LaunchOptions
from game.session.settings import Settings
from game.storage.store import Store
from game.ui.art.place import Place
from game.ui.boards.animation.playback import Playback
from game.ui.boards.animation.throw import ThrowAnimation
from game.ui.boards.animation.tumble import LandingArea
from game.ui.input.intents import Intent
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BLACK, GILT, MUTED, OXBLOOD, faded
from game.ui.scenes import destinations as to
from game.ui.scenes.games import Games
from game.ui.shell.scene import Destination, Scene, Ui
from game.ui.shell.window import Window
from game.ui.widgets.buttons import button, menu_item
from game.ui.widgets.control import Control
from game.ui.widgets.page import brief
from game.ui.widgets.poster import PosterContent, poster

ATTRACT_AFTER = 25.0
"""Seconds left alone before the game plays itself."""
_NAME, _NAME_SIZE = (640, 118), 118
# These follow the marquee, the bays and the carpet of sprites/places/title.svg.
_CONTINUE = Box(214, 218, 852, 50)
_MIDDLE = Box(284, 298, 712, 304).grid(3, gap=20)
_LEFT, _RIGHT = (Box(x, 298, 198, 304).grid(1, 2, gap=10) for x in (66, 1016))
_CARPET = Box(510, 616, 260, 100)
_RULES, _SETTINGS, _QUIT = Box(312, 646, 112, 56), Box(856, 646, 112, 56), Box(976, 646, 100, 56)
_PIT = LandingArea((640, 658), 56, 330, tilt=36)
_PLACES = {
    "Classic": "avenue",
    "The Hustle": "pool-hall",
    "Arcade": "arcade",
    "Learn": "school",
    "Systems": "lounge",
    "History": "lounge",
}
"""Where a poster leads, if not to the foyer. That place is made ready while the poster is pointed at."""
_BILLS = (
    PosterContent("Classic", "One bet and two dice. The place to start.", "classic", _MIDDLE[0], "1"),
    PosterContent("Casino", "The full table, with every bet paid to the cent.", "casino", _MIDDLE[1], "2"),
    PosterContent(
        "The Hustle", "An arcade run. Throw honest dice, then nudge one.", "hustle", _MIDDLE[2], "3"
    ),
    PosterContent("Arcade", "Daily runs, codes, scores", "arcade", _RIGHT[0], "a"),
    PosterContent("Learn", "Short lessons and drills", "learn", _LEFT[0], "4"),
    PosterContent("Systems", "Try a way of betting", "systems", _LEFT[1], "5"),
    PosterContent("History", "Your games and records", "history", _RIGHT[1], "h"),
)


class TitleScene(Scene):
    """The front of the house: a poster for each way to play, and a pair of dice to play with."""

    music = "title"

    def __init__(
        self, ui: Ui, settings: Settings, store: Store, games: Games, window: Window, options: LaunchOptions
    ) -> None:
        super().__init__(ui)
        self.settings, self.store, self.games, self.window = settings, store, games, window
        self._rng = random.Random()
        self._throw = ThrowAnimation((4, 3), _PIT, self._rng, landed=True)
        self._playback: Playback | None = None
        self._idle = 0.0
        if not (self.settings.reduced_motion or options.table):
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
        self._idle = self._idle + dt if self.window.watched else 0.0
        if self._idle > ATTRACT_AFTER and not self.settings.reduced_motion:
            self.go.push(to.Attract())
        if playback := self._playback:
            playback.advance(dt)
        return playback is not None

    def _toss(self, dice: Dice | None = None) -> None:
        self._throw = ThrowAnimation(dice or roll_dice(self._rng), _PIT, self._rng)
        self._playback = Playback(iter([self._throw]), self.audio, partial(setattr, self, "_playback", None))

    def _play(self, where: Destination) -> None:
        """Go on to a game, by way of the rules if they have never been shown."""
        if self.settings.seen_rules:
            self.go.push(where)
        else:
            self.go.push(to.Rules(then=partial(self.go.push, where)))

    def list_controls(self) -> list[Control]:
        saved, push = self._unfinished, self.go.push
        actions = {
            "Classic": partial(self._play, to.ClassicTables()),
            "Casino": partial(self._play, to.CasinoSetup()),
            "The Hustle": partial(self.games.sit_as_before, "hustle"),
            "Arcade": partial(push, to.HustleMenu()),
            "Learn": partial(push, to.Learn()),
            "Systems": partial(push, to.Systems()),
            "History": partial(push, to.History()),
        }
        controls = [
            *(poster(bill, actions[bill.name], gold=bill is _BILLS[0] and not saved) for bill in _BILLS),
            button("Rules", _RULES, partial(push, to.Rules()), Meaning.HELP),
            button("Settings", _SETTINGS, partial(push, to.Settings()), "s"),
            button("Quit", _QUIT, self.go.quit, "q"),
            Control("Dice", "Dice", _CARPET, self._toss, lambda *_: None, focusable=False, sound=None),
        ]
        if saved:
            standing = brief(saved.balance, 11) if saved.score is None else f"{short(saved.score)} points"
            carry_on = partial(self.games.carry_on, saved.id)
            controls.insert(
                0, menu_item("Continue", f"{saved.title} · {standing}", _CONTINUE, carry_on, "c", gold=True)
            )
        return controls

    def paint(self, canvas: Canvas) -> None:
        Place("title").paint(canvas)
        canvas.text("Craps", (_NAME[0] + 3, _NAME[1] + 5), _NAME_SIZE, faded(BLACK, 0x66), "serif", "center")
        canvas.text("Craps", _NAME, _NAME_SIZE, GILT, "serif", "center")
        if not self._unfinished:
            motto = "SEVEN OR ELEVEN WINS · THEN MAKE YOUR POINT"
            canvas.text(motto, _CONTINUE.center, 27, OXBLOOD, "bold", "center", spacing=3)
        canvas.text("Play money only", (_RULES.x - 64, _RULES.cy), 14, MUTED, align="center")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._throw.draw(canvas)
        ahead = _PLACES.get(self.pointed.id if self.pointed else "Classic", "foyer")
        Place("foyer" if ahead == "avenue" and not self.settings.seen_rules else ahead).prepare(canvas)
