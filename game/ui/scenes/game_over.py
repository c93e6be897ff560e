"""The game-over screen: why the game ended, the final balance, and the check of the dice against the seal."""

import random
from collections.abc import Callable
from functools import partial

from game.chatter.audience import FAREWELLS, Fortune, fortune
from game.chatter.receipts import outcome
from game.chatter.remarks import LINES
from game.coach.luck import explain_result
from game.modes.seeds import show_code
from game.modes.summary import Summary
from game.rules.dice import spell
from game.rules.money import dollars, signed
from game.rules.table import Ending
from game.session.lesson import next_lesson
from game.session.session import TableSession
from game.ui.art.character import STAND, Character
from game.ui.art.place import Place
from game.ui.boards.board import dice_of
from game.ui.boards.classic.stack import draw_bankroll
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import CREAM, GILT, GOLD, LOSS, MUTED, NOTE_TEXT, WIN, tone
from game.ui.scenes.history.games import HistoryScene
from game.ui.scenes.learn.lesson import LessonScene
from game.ui.shell.scene import Scene, Services
from game.ui.widgets import charts
from game.ui.widgets.buttons import button, button_body
from game.ui.widgets.control import Action, Control, ControlState
from game.ui.widgets.page import BODY, NEXT, back_button, backdrop, caption, counted, figure, heading, panel
from game.ui.widgets.plaque import crested

_BOARD = Box(628, 62, 604, 560)
_INSIDE = _BOARD.grown(-24)
_TITLE, _REASON, _FINAL, _VERDICT, _FIGURES, _NEXT_STEPS = _INSIDE.rows(58, 56, 146, None, 70, 100)
_SEAL = Box(380, NEXT.y, 440, NEXT.h)
_DETAILS = NEXT._replace(x=NEXT.x - 162, w=150)
_STREETS = {Fortune.BROKE: "broke", Fortune.RICH: "rich"}
_SOUNDS = {Fortune.BROKE: "bust", Fortune.RICH: "big-win"}
_ROOMS = {table: (table, f"host-{table}") for table in ("alley", "grand", "fiver")}
_CASINO = "grand-salon", "stickman"
"""The place and the host of every other table."""
_PORTRAIT: Point = (84, 76)
_PORTRAIT_SIZE = 104
_BESIDE_PORTRAIT = Box(166, 24, 420, 104)
_STAND = STAND._replace(x=16)
_BESIDE_HOST = Box(340, 66, 276, 120)
_MONEY: Point = (320, 520)
_MONEY_SIZE = 1.8


class EndScene(Scene):
    """The base class of an ending: it has the game's summary, the check of its dice, and Play again."""

    def __init__(self, services: Services, session: TableSession) -> None:
        super().__init__(services, "Play again")
        self.session, self.summary, self._proof = session, session.summary(), session.verify()
        self.audio.heat = 0

    def again(self) -> None:
        """Start a game like this one."""
        self.router.play_again(self.session)

    def list_controls(self) -> list[Control]:
        return [
            back_button(self.back, "Title"),
            button(
                "History", Box(210, NEXT.y, 150, NEXT.h), lambda: self.stack.push(HistoryScene(self.services))
            ),
            button("Play again", NEXT, self.again, gold=True, size=24),
        ]

    def seal_line(self, box: Box, open_proof: Action) -> Control:
        """A line of text that says whether the dice fit their seal, and opens the details when clicked."""
        session, ok = self.session, self._proof.ok
        if not session.seal:
            return Control(
                "Seal", "Practice game, with no seal", box, open_proof, _paint_seal, focusable=False
            )
        found = "every roll fits the seal" if ok else "they do not fit the seal"
        label = f"{'Practice game' if session.practice else 'Sealed dice'}: {found}"
        return Control("Seal", label, box, open_proof, partial(_paint_seal, ok=ok), focusable=False)

    def draw_proof(self, canvas: Canvas, box: Box) -> None:
        """Show the seed, the seal and whether every roll fits them."""
        session, ok = self.session, self._proof.ok
        panel(canvas, box, "Practice game" if session.practice else "Sealed dice")
        if session.seal:
            canvas.art(
                "icons/tick" if ok else "icons/cross", (box.right - 26, box.y + 22), 20, WIN if ok else LOSS
            )
        color = WIN if ok else LOSS if session.seal else CREAM
        canvas.paragraph(self._proof.message, Box(box.x + 18, box.y + 40, box.w - 36, box.h - 92), 18, color)
        if session.seal and session.seed:
            for y, name, value in ((42, "Seed", show_code(session.seed)), (20, "Seal", session.seal)):
                canvas.text(name, (box.x + 18, box.bottom - y), 14, MUTED)
                canvas.text(value, (box.x + 58, box.bottom - y), 14, fit=box.w - 72)


def _paint_seal(canvas: Canvas, control: Control, look: ControlState, ok: bool | None = None) -> None:
    box, color = control.box, CREAM if look.hover else LOSS if ok is False else MUTED
    half = canvas.text(control.label, box.center, NOTE_TEXT, color, align="center") / 2
    canvas.art("icons/right", (box.cx + half + 14, box.cy), 14, color)
    if ok is not None:
        canvas.art(
            "icons/tick" if ok else "icons/cross", (box.cx - half - 16, box.cy), 16, WIN if ok else LOSS
        )


def _paint_next_step(note: str, canvas: Canvas, control: Control, look: ControlState) -> None:
    box = button_body(canvas, control, look)
    canvas.text(control.label, (box.cx, box.y + 23), 22, CREAM, "serif", "center", box.w - 52)
    canvas.text(note, (box.cx, box.y + 47), 16, CREAM, align="center", fit=box.w - 16)
    canvas.text(look.key, (box.right - 10, box.y + 15), 13, MUTED, align="right", exact=True)


class GameOverScene(EndScene):
    """The end of a Classic or casino game: a picture of how it went, and the main figures."""

    def __init__(self, services: Services, session: TableSession) -> None:
        super().__init__(services, session)
        summary, least = self.summary, dollars(session.game.table.house.smallest_bet)
        last = session.rolls[-1] if session.rolls else None
        roll = f"You rolled {spell(dice_of(last))}. {outcome(last)}" if last else ""
        if summary.ending is Ending.BUSTED:
            self._why = LINES["busted"][0], f"{roll} That leaves {dollars(summary.final)}."
        elif summary.ending is Ending.NOT_ENOUGH:
            self._why = f"Under the {least} minimum", f"{roll} {LINES['not-enough'][0]}"
        else:
            self._why = "You cashed out", f"You left the table after {counted(summary.rolls, 'roll')}."
        self._for_newcomer = session.game.table.house.classic or not self.settings.full_felt
        self._shows_seal = not self._for_newcomer or bool(session.seal and not self._proof.ok)
        """A newcomer sees the seal only by asking for it, or if the dice do not fit it."""
        self.picture = ExitPicture(summary)
        self.audio.play(self.picture.sound)

    def _open_details(self) -> None:
        self.stack.push(DetailsScene(self.services, self.summary, self.draw_proof, self._shows_seal))

    def _take_lesson(self) -> None:
        """Open the next lesson, over the list that it returns to."""
        self.router.open_lessons()
        if lesson := next_lesson(self.settings):
            self.stack.push(LessonScene(self.services, lesson))

    def _next_steps(self) -> list[Control]:
        """Buttons that lead on from a Classic table to the casino, and from the casino to the lessons."""
        lesson = next_lesson(self.settings)
        learn = f"Next: {lesson.title}" if lesson else "Drills and lessons"
        steps: list[tuple[str, str, Action, str]] = [("A lesson", learn, self._take_lesson, "l")]
        if self.session.game.table.house.classic:
            steps.insert(0, ("Another table", "Classic has three", self.router.open_classic, "a"))
            steps.append(("The casino", "More ways to bet", self.router.open_casino, "c"))
        else:
            steps.insert(0, ("Another table", "Other limits and rules", self.router.open_casino, "a"))
        cells = _NEXT_STEPS.inset(0, top=34).grid(len(steps), gap=8)
        return [
            Control(label, label, cell, action, partial(_paint_next_step, note), key)
            for (label, note, action, key), cell in zip(steps, cells, strict=True)
        ]

    def list_controls(self) -> list[Control]:
        return [
            *super().list_controls(),
            *self._next_steps(),
            button("Details", _DETAILS, self._open_details, "d"),
            *([self.seal_line(_SEAL, self._open_details)] if self._shows_seal else []),
        ]

    def paint(self, canvas: Canvas) -> None:
        summary, result = self.summary, self.summary.final - self.summary.start
        self.picture.paint(canvas)
        crested(canvas, _BOARD)
        line = partial(canvas.text, align="center", fit=_INSIDE.w)
        title, reason = self._why
        line(title, _TITLE.center, 44, CREAM, "serif")
        canvas.paragraph(reason, _REASON, 19, align="center")
        caption(canvas, "Final balance", (_FINAL.cx, _FINAL.y + 8), align="center")
        line(dollars(summary.final), (_FINAL.cx, _FINAL.y + 54), 68, GILT, "serif")
        line(signed(result) if result else "Even", (_FINAL.cx, _FINAL.y + 104), 26, tone(result), "bold")
        line(f"Started with {dollars(summary.start)}", (_FINAL.cx, _FINAL.y + 130), 17)
        verdict = explain_result(result, summary.cost, summary.given_up)
        canvas.paragraph(verdict, _VERDICT.inset(0, top=10, bottom=0), 19, GOLD, "center")
        caption(canvas, "What next?", (_NEXT_STEPS.cx, _NEXT_STEPS.y + 20), align="center")
        figures = (
            ("Rounds won", f"{summary.won:,}"),
            ("Rounds lost", f"{summary.lost:,}"),
            ("Rolls", f"{summary.rolls:,}")
            if self._for_newcomer
            else ("Longest hand", counted(summary.longest_hand, "roll")),
            ("Biggest win", dollars(summary.biggest_win)),
        )
        for (label, value), cell in zip(figures, _FIGURES.grid(len(figures), gap=8), strict=True):
            figure(canvas, cell, label, value)


class DetailsScene(Scene):
    """Shows a finished game's charts. The check of its dice is shown at once, or else by a button."""

    def __init__(
        self,
        services: Services,
        summary: Summary,
        draw_proof: Callable[[Canvas, Box], None],
        checked: bool = True,
    ) -> None:
        super().__init__(services)
        self._summary, self._draw_proof, self._checked = summary, draw_proof, checked

    def list_controls(self) -> list[Control]:
        check = button("Check the dice", NEXT, partial(setattr, self, "_checked", True), "c")
        return [back_button(self.back), *([] if self._checked else [check])]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas)
        heading(canvas, "The game in detail", "How the money went, and what the dice did.")
        upper, totals = BODY.rows(None, 184, gap=12)
        if self._checked:
            totals, proof = totals.grid(2, gap=12)
            self._draw_proof(canvas, proof)
        charts.balance_chart(canvas, upper, self._summary, self.input.pointer)
        charts.totals_chart(canvas, totals, self._summary.totals, self.input.pointer)


class ExitPicture:
    """The picture on the left of the game-over screen: the player leaves broke, rich, or in between."""

    def __init__(self, summary: Summary) -> None:
        self._summary = summary
        self.fortune = fortune(summary.start, summary.final, summary.ending is Ending.CASHED_OUT)
        self.sound = _SOUNDS.get(self.fortune, "pay")
        room, host = _ROOMS.get(summary.table, _CASINO)
        self.place, self.host = Place(_STREETS.get(self.fortune, room)), Character(host)
        self.host.react(self.fortune.mood)
        self.host.say(random.Random().choice(FAREWELLS[self.fortune]))

    def paint(self, canvas: Canvas) -> None:
        """Fill the stage."""
        if self.fortune in _STREETS:
            self.place.paint(canvas)
            self.host.paint_portrait(canvas, _PORTRAIT, _PORTRAIT_SIZE)
            self.host.paint_words(canvas, _BESIDE_PORTRAIT)
            return
        self.place.paint_room(canvas, crowd=0)
        self.host.paint(canvas, _STAND)
        self.place.paint_table(canvas)
        self.host.paint_hands(canvas, _STAND)
        self.host.paint_words(canvas, _BESIDE_HOST)
        draw_bankroll(canvas, self._summary.final, self._summary.start, _MONEY, _MONEY_SIZE)
