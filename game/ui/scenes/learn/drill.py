"""A payout drill: chips and dice appear, and the player types what a dealer would pay."""

import random

from game.chatter.banter import Mood
from game.coach.drills import LEVELS
from game.rules.money import dollars
from game.rules.refusal import Refused
from game.session.drill import DrillSession
from game.ui.art import chips
from game.ui.art.character import STAND, Character
from game.ui.art.place import Place
from game.ui.boards.animation.throw import ThrowAnimation
from game.ui.boards.animation.tumble import LandingArea
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BLACK, BODY_TEXT, CREAM, GILT, GOLD, faded
from game.ui.scenes.common.keypad import key_controls
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.field import Field
from game.ui.widgets.page import NEXT, back_button, figure, panel

_ROOM = Place("pool-hall")
_STAND, _WORDS = STAND._replace(x=356), Box(650, 56, 600, 130)
_SIGN = Box(20, 18, 330, 124)
_QUESTION = Box(110, 306, 720, 64)
_SPOT = Box(120, 384, 330, 200)
_PIT = LandingArea((640, 452), 92, 292)
_PUCK = (570, 566)
_FIELD, _KEYS = Box(852, 304, 330, 294).rows(56, None, gap=8)
_STREAK, _BEST = Box(494, 630, 292, 76).grid(2, gap=12)


class DrillScene(Scene):
    """Asks payout questions. A right answer brings the next at once; a wrong one shows the working first."""

    def __init__(self, services: Services, level: int) -> None:
        super().__init__(services, "Payout")
        self._level, self._rng = level, random.Random()
        self.drill = DrillSession(level, self.settings, self._rng)
        self._entry = Field("The winnings, without the stake")
        self.teacher = Character("stickman")
        self._say("Type what the dealer pays, without the stake.")
        self._show_question()

    def _say(self, words: str, mood: Mood = Mood.IDLE) -> None:
        self.teacher.react(mood)
        self.teacher.say(words)

    def _show_question(self) -> None:
        self._throw = ThrowAnimation(self.drill.question.dice, _PIT, self._rng, landed=True)
        self._entry.offer()

    def _ask_next(self) -> None:
        self.drill.go_on()
        self._show_question()
        self._say("Here is another.")
        self.focus = "Payout"

    def _answer(self) -> None:
        try:
            note = self.drill.answer(self._entry.text)
        except Refused as refusal:
            self._say(str(refusal), Mood.DISMAYED)
            self._entry.offer(self._entry.text)
            self.audio.play("refuse")
            return
        if self.drill.missed:
            self._say(note.text, Mood.DISMAYED)
            self.focus = "Go"
            self.audio.play("lose")
        else:
            self._say(note.text, Mood.PLEASED)
            self._show_question()
            self.audio.play("pay")

    def list_controls(self) -> list[Control]:
        missed = self.drill.missed
        keys = key_controls(self._entry, _KEYS)
        return [
            self._entry.control("Payout", _FIELD, self._answer, enabled=not missed),
            *(key._replace(enabled=not missed) for key in keys),
            back_button(self.back),
            button(
                "Next" if missed else "Pay",
                NEXT,
                self._ask_next if missed else self._answer,
                Meaning.GO,
                True,
                size=24,
                id="Go",
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        question, level = self.drill.question, LEVELS[self._level]
        _ROOM.paint_room(canvas, crowd=0)
        self.teacher.paint(canvas, _STAND)
        _ROOM.paint_table(canvas)
        self.teacher.paint_hands(canvas, _STAND)
        self.teacher.paint_words(canvas, _WORDS)
        panel(canvas, _SIGN)
        name, about = _SIGN.grown(-14).rows(42, None)
        canvas.text(level.name, name.center, 34, GILT, "serif", "center")
        canvas.paragraph(level.text, about, BODY_TEXT, align="center")
        canvas.paragraph(question.ask, _QUESTION, 26, align="center")
        canvas.box(_SPOT, faded(BLACK, 0x30), 12, faded(CREAM, 0xC8), 2)
        canvas.text(
            question.title.upper(), (_SPOT.cx, _SPOT.y + 36), 30, GOLD, "serif", "center", _SPOT.w - 30
        )
        chips.draw_stack(canvas, question.stake, (_SPOT.cx, _SPOT.cy + 6), 84)
        canvas.text(dollars(question.stake), (_SPOT.cx, _SPOT.bottom - 26), 24, CREAM, "bold", "center")
        self._throw.draw(canvas)
        if question.point:
            chips.draw_puck(canvas, True, _PUCK, 44)
            canvas.text(f"The point is {question.point}", (_PUCK[0] + 32, _PUCK[1]), 24)
        figure(canvas, _STREAK, "Streak", f"{self.drill.streak:,}", GOLD)
        figure(canvas, _BEST, "Best", f"{self.drill.best:,}")
