"""The first screen."""

import random
from functools import partial

from pygame import Surface
from pygame.transform import scale

from game.play.options import Options
from game.play.settings import Settings
from game.rules.dice import Dice, roll_dice
from game.rules.money import DOLLAR
from game.storage.store import Store
from game.ui.input.intents import Intent
from game.ui.input.meanings import Meaning
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import GILT, GREEN, MUTED
from game.ui.scenes import destinations as to
from game.ui.scenes.games import Games
from game.ui.shell.scene import Destination, Scene, Ui
from game.ui.shell.window import Window
from game.ui.table.motion.act import Playback
from game.ui.table.motion.throw import Throw
from game.ui.table.motion.tumble import Pit
from game.ui.table.pieces import chips
from game.ui.widgets.buttons import button, menu_item
from game.ui.widgets.control import Control
from game.ui.widgets.page import backdrop, brief

ATTRACT_AFTER = 25.0
"""Seconds left alone before the game plays itself."""
_PIT = Pit((950, 292), 158, -90, tilt=36)
_CORNER, _BEND = Box(610, 0, 670, 680), 350
_PILES = ((5, (742, 548), 7), (100, (1128, 520), 9), (25, (1022, 584), 5), (500, (852, 612), 2))


class TitleScene(Scene):
    """The menu, and a pair of dice to play with."""

    music = "title"

    def __init__(
        self, ui: Ui, settings: Settings, store: Store, games: Games, window: Window, options: Options
    ) -> None:
        super().__init__(ui)
        self.settings, self.store, self.games, self.window = settings, store, games, window
        self._rng = random.Random()
        self._throw = Throw((4, 3), _PIT, self._rng, landed=True)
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
        self._throw = Throw(dice or roll_dice(self._rng), _PIT, self._rng)
        self._playback = Playback(iter([self._throw]), self.audio, partial(setattr, self, "_playback", None))

    def _play(self, where: Destination) -> None:
        """Go on to a game, by way of the rules if they have never been shown."""
        if self.settings.seen_rules:
            self.go.push(where)
        else:
            self.go.push(to.Rules(then=partial(self.go.push, where)))

    def list_controls(self) -> list[Control]:
        saved = self._unfinished
        items = [
            ("Classic", "One bet, two dice. Start here.", partial(self._play, to.ClassicTables()), "1"),
            ("Casino", "The full table, every bet.", partial(self._play, to.CasinoSetup()), "2"),
            ("Arcade", "Six rooms, three lives, your charms.", partial(self._play, to.ArcadeMenu()), "3"),
            ("Learn", "Short lessons and payout drills.", partial(self.go.push, to.Learn()), "4"),
        ]
        if saved:
            standing = brief(saved.balance, 11) if saved.score is None else f"{saved.score:,} points"
            items.insert(
                0, ("Continue", f"{saved.title} · {standing}", partial(self.games.carry_on, saved.id), "c")
            )
        rows = Box(88, 284, 476, 322).grid(1, len(items), 10)
        small = Box(88, 620, 476, 56).grid(4, gap=8)
        return [
            *(
                menu_item(label, blurb, box, action, key, gold=box is rows[0])
                for (label, blurb, action, key), box in zip(items, rows, strict=True)
            ),
            button("Rules", small[0], partial(self.go.push, to.Rules()), Meaning.HELP),
            button("History", small[1], partial(self.go.push, to.History()), "h"),
            button("Settings", small[2], partial(self.go.push, to.Settings()), "s"),
            button("Quit", small[3], self.go.quit, "q"),
            Control(
                "Dice",
                "Dice",
                Box(690, 170, 480, 270),
                self._toss,
                lambda *_: None,
                focusable=False,
                sound=None,
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.layer("title", lambda: _paint_still(canvas))
        self._throw.draw(canvas)


def _paint_still(canvas: Canvas) -> None:
    backdrop(canvas, GREEN, (0.72, 0.45))
    canvas.once(_CORNER, _printed_lines)
    for value, (x, y), height in _PILES:
        chips.draw_pile(canvas, value * DOLLAR, (x, y), 104, height)
    chips.draw_puck(canvas, True, (1150, 112), 96)
    canvas.text("Craps", (88, 134), 168, "#00000066", "serif")
    canvas.text("Craps", (84, 128), 168, GILT, "serif")
    canvas.text("Seven or eleven wins. Then make your point.", (90, 250), 25)
    canvas.text("Play money only", (1256, 698), 15, MUTED, align="right")


def _printed_lines(size: shapes.Size) -> Surface:
    """The corner of a pass line, sweeping under the dice. Only the bend is rasterized: launch time counts."""
    paths = "".join(
        f'<path d="M{x} 0V{y - r}a{r} {r} 0 0 0 {r} {r}H{_BEND}" stroke-width="{width}"/>'
        for x, y, r, width in ((8, 342, 270, 4), (20, 330, 258, 1.5), (106, 140, 130, 3))
    )
    style = 'fill="none" stroke="#f4ecd8" stroke-opacity="0.3"'
    side, lines = round(size[0] * _BEND / _CORNER.w), shapes.blank(size)
    bend = shapes.rasterize(
        f'<svg width="{_BEND}" height="{_BEND}"><g {style}>{paths}</g></svg>', (side, side)
    )
    top = size[1] - side
    lines.blit(bend, (0, top))
    lines.blit(scale(bend.subsurface(0, 0, side, 1), (side, top)))
    lines.blit(scale(bend.subsurface(side - 1, 0, 1, side), (size[0] - side, side)), (side, top))
    return lines
