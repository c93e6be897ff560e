"""The daily run's page: today's shooter and result, the streak and the last week."""

from datetime import date, timedelta

from game.modes.hustle.daily import DailyResult, daily_view
from game.modes.hustle.figures import counted, short
from game.modes.hustle.progress import TABLE
from game.modes.seeds import daily_seed
from game.ui.art.character import Character
from game.ui.input.devices import copy_text
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import BRONZE, CREAM, GILT, GOLD, HAIRLINE, INK, MUTED, OXBLOOD, PAPER, WHITE, faded
from game.ui.scenes.common.dialog import Dialog, DialogButton
from game.ui.shell.scene import RulesPage, Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import BODY, NEXT, back_button, backdrop, heading, panel

_TODAY, _WEEK = BODY.rows(None, 190, gap=14)
_FIGURE = Box(_TODAY.x + 10, _TODAY.bottom - 276, 360, 300)
_WORDS, _STREAK = _TODAY.inset(30, 22, 20).columns(340, None, 200, gap=20)[1:]
_COPY = Box(NEXT.x - 274, NEXT.y, 260, NEXT.h)
_DAYS, _GAMES_SEARCHED = 7, 50


class DailyScene(Scene):
    """Only a day's first try counts, so starting again asks first. The page turns over at midnight."""

    rules_page = RulesPage.HUSTLE

    def __init__(self, services: Services) -> None:
        super().__init__(services, "Play")
        self._turn_to_today()

    def _turn_to_today(self) -> None:
        self._daily = daily_view(self.store.progress(TABLE), date.today())
        self._shooter, self._copied = Character(self._daily.shooter.id), False
        recent, seed = self.store.entries(0, _GAMES_SEARCHED), daily_seed(self._daily.day)
        todays = (game for game in recent if game.table == TABLE and game.options.get("daily") == seed)
        self._unfinished = next((game for game in todays if not game.ending), None)
        self.refresh()

    def update(self, dt: float) -> bool:
        if new_day := self._daily.day != date.today():
            self._turn_to_today()
        return new_day

    def _start(self) -> None:
        self.router.open_game(self.player.sit(TABLE, seed=daily_seed(self._daily.day)))

    def _play(self) -> None:
        if self._unfinished:
            self.router.continue_game(self._unfinished.id)
        elif self._daily.tried:
            text = "Your first try is the one that counts, and it stands. Another try is only for fun."
            answers = DialogButton("Play again", self._start), DialogButton("Not now")
            self.stack.push(Dialog(self.services, "Play today's run again?", text, answers))
        else:
            self._start()

    def _copy(self) -> None:
        self._copied = bool(self._daily.result and copy_text(self._daily.result.share_line))

    def list_controls(self) -> list[Control]:
        label = "Continue" if self._unfinished else "Try again" if self._daily.tried else "Play today's run"
        controls = [
            button(label, NEXT, self._play, Meaning.GO, True, size=24, id="Play"),
            back_button(self.back),
        ]
        if self._daily.result and not self._unfinished:
            label = "Copied" if self._copied else "Copy a line for friends"
            controls.append(button(label, _COPY, self._copy, "c", size=20, id="Copy"))
        return controls

    def paint(self, canvas: Canvas) -> None:
        daily, box = self._daily, _WORDS
        backdrop(canvas, "arcade")
        heading(
            canvas, "Daily run", "Everyone gets the same dice, bosses and shops today. The first try counts."
        )
        panel(canvas, _TODAY)
        canvas.glow(around((_FIGURE.cx, _TODAY.cy), 90, 90), faded(GOLD, 90), 70)
        self._shooter.paint(canvas, _FIGURE)
        canvas.text(
            f"{daily.day:%A} {daily.day.day} {daily.day:%B}",
            (box.x, box.y + 30),
            44,
            GILT,
            "serif",
            fit=box.w,
        )
        shooter = f"{daily.shooter.name} is shooting. {daily.shooter.sentence}"
        canvas.paragraph(shooter, Box(box.x, box.y + 72, box.w, 84), 21)
        canvas.paragraph(daily.text, box.inset(0, top=166), 22, GOLD, face="bold")
        canvas.art("icons/heat", (_STREAK.cx, _STREAK.y + 70), 130, alpha=1 if daily.streak else 0.25)
        canvas.text(
            counted(daily.streak, "day"),
            (_STREAK.cx, _STREAK.y + 176),
            44,
            GILT,
            "serif",
            "center",
            _STREAK.w,
        )
        canvas.text("in a row", (_STREAK.cx, _STREAK.y + 216), 20, align="center")
        results = {result.day: result for result in (*daily.recent, daily.result) if result}
        for days_ago, cell in enumerate(reversed(_WEEK.grid(_DAYS, gap=12))):
            day = daily.day - timedelta(days_ago)
            _draw_day(canvas, cell, day, results.get(day), is_today=not days_ago)


def _draw_day(canvas: Canvas, box: Box, day: date, result: DailyResult | None, is_today: bool) -> None:
    """Draw a day as a leaf of a calendar."""
    canvas.box(box, PAPER if result else INK, 10, GOLD if is_today else HAIRLINE, 3 if is_today else 1)
    band = box.grown(-5)._replace(h=34)
    canvas.box(band, OXBLOOD, 7)
    name = "Today" if is_today else f"{day:%a} {day.day} {day:%b}"
    canvas.text(name, band.center, 19, WHITE, "bold", "center", band.w - 8, exact=True)
    if not result:
        canvas.text(
            "Not yet" if is_today else "Not played",
            (box.cx, box.cy + 16),
            18,
            CREAM if is_today else MUTED,
            align="center",
        )
        return
    canvas.text(
        "Won" if result.won else str(result.cleared), (box.cx, box.y + 84), 54, OXBLOOD, "serif", "center"
    )
    cleared = "every table" if result.won else "table cleared" if result.cleared == 1 else "tables cleared"
    canvas.text(cleared, (box.cx, box.y + 126), 17, BRONZE, align="center", fit=box.w - 12)
    canvas.text(short(result.score), (box.cx, box.y + 160), 24, BRONZE, "bold", "center", box.w - 12)
