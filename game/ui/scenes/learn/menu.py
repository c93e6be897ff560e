"""Choosing a lesson or a payout drill."""

from functools import partial

from game.coach.drills import LEVELS
from game.coach.lessons import LESSONS, Lesson
from game.session.lesson import next_lesson
from game.ui.art import chips
from game.ui.art.character import Character
from game.ui.art.place import Place
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BRONZE, CREAM, GILT, GOLD, HAIRLINE, MUTED, WIN
from game.ui.scenes.learn.drill import DrillScene
from game.ui.scenes.learn.lesson import LessonScene
from game.ui.shell.scene import RulesPage, Scene, Services
from game.ui.widgets.buttons import button, card, chalk_box
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import NEXT, back_button, backdrop, caption, heading

# These follow sprites/places/school.svg.
_BLACKBOARD, _DESK = Box(62, 174, 696, 412), Box(828, 394, 408, 226)
_TEACHER = Box(800, 125, 324, 270)
_GLOSSARY = NEXT._replace(x=210, w=150)


class LearnScene(Scene):
    """Lists the lessons, with a tick on each finished one, and the drills with their best streaks."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._teacher = Character("stickman")

    def resume(self) -> None:
        self._next = next_lesson(self.settings)
        self.focus = self.focus or ("Next lesson" if self._next else "To the casino")

    def _take(self, lesson: Lesson) -> None:
        self.focus = None
        self.stack.push(LessonScene(self.services, lesson))

    def _drill(self, level: int) -> None:
        self.stack.push(DrillScene(self.services, level))

    def list_controls(self) -> list[Control]:
        lessons = zip(LESSONS, _BLACKBOARD.grid(2, 4, 8), strict=True)
        drills = zip(LEVELS, _DESK.grid(1, 3, 4), strict=True)
        controls = [
            *(
                Control(
                    lesson.title,
                    lesson.title,
                    box,
                    partial(self._take, lesson),
                    partial(self._paint_lesson, lesson),
                    str(n),
                )
                for n, (lesson, box) in enumerate(lessons, 1)
            ),
            *(
                Control(level.name, level.name, box, partial(self._drill, n), partial(self._paint_level, n))
                for n, (level, box) in enumerate(drills)
            ),
            back_button(self.back),
            button("Glossary", _GLOSSARY, partial(self.router.open_rules, RulesPage.GLOSSARY), "g"),
        ]
        casino = NEXT._replace(x=NEXT.x - 212, w=200) if self._next else NEXT
        controls.append(button("To the casino", casino, self.router.open_casino, "c", gold=not self._next))
        if self._next:
            label = "Next lesson" if self.settings.lessons_done else "First lesson"
            controls.append(
                button(label, NEXT, partial(self._take, self._next), gold=True, size=22, id="Next lesson")
            )
        return controls

    def _paint_lesson(self, lesson: Lesson, canvas: Canvas, control: Control, look: ControlState) -> None:
        box, done = chalk_box(canvas, control, look), lesson.id in self.settings.lessons_done
        badge = Box(box.x + 12, box.cy - 23, 46, 46)
        canvas.box(badge, WIN if done else GILT if lesson is self._next else None, 23, HAIRLINE)
        if done:
            canvas.art("icons/tick", badge.center, 26, BRONZE)
        else:
            canvas.text(
                str(LESSONS.index(lesson) + 1),
                badge.center,
                26,
                BRONZE if lesson is self._next else CREAM,
                "serif",
                "center",
            )
        canvas.text(lesson.title, (box.x + 70, box.y + 27), 25, CREAM, "serif", fit=box.w - 80)
        canvas.paragraph(lesson.blurb, Box(box.x + 70, box.y + 46, box.w - 80, 46), 16, MUTED)

    def _paint_level(self, level: int, canvas: Canvas, control: Control, look: ControlState) -> None:
        box = card(canvas, control, look)
        chips.draw_pile(canvas, chips.VALUES[level + 1], (box.x + 40, box.cy + level), 44, 1 + level)
        canvas.text(control.label, (box.x + 76, box.y + 24), 23, CREAM, "serif")
        canvas.paragraph(LEVELS[level].text, Box(box.x + 76, box.y + 40, box.w - 88, 24), 15, MUTED)
        best = self.settings.streaks.get(str(level), 0)
        canvas.text(f"Best streak: {best:,}", (box.right - 16, box.y + 24), 16, GOLD, "bold", "right")

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "school")
        self._teacher.paint(canvas, _TEACHER)
        self._teacher.paint_hands(canvas, _TEACHER)
        Place("casino").prepare(canvas)
        heading(canvas, "Learn", "A minute each, at the table, with chips that are not your own.")
        caption(canvas, "Lessons", (_BLACKBOARD.x + 4, _BLACKBOARD.y - 17), fill=CREAM)
        caption(canvas, "Payout drills", (_DESK.right, _DESK.y - 16), align="right", fill=CREAM)
