"""Lessons and drills in the terminal."""

from game.cli.terminal.console import Console
from game.cli.terminal.table import play_turn
from game.coach.drills import LEVELS
from game.coach.lessons import LESSONS
from game.session.drill import DrillSession
from game.session.lesson import LessonTextInterface, begin_lesson, next_lesson
from game.session.settings import Settings


def take_lessons(console: Console, settings: Settings) -> None:
    """Offer the lessons, and again after each, until the player stops."""
    for number, lesson in enumerate(LESSONS, 1):
        console.say(f"{number}. {lesson.title}{', done' if lesson.id in settings.lessons_done else ''}.")
    while True:
        usual = LESSONS.index(next_lesson(settings) or LESSONS[0])
        prompt = f"Which lesson? Enter is {usual + 1}, {LESSONS[usual].title}:"
        lesson = LESSONS[console.choose(prompt, [each.title for each in LESSONS], usual)]
        session, controller = begin_lesson(lesson, settings)
        interface = LessonTextInterface(controller)
        console.say(*interface.opening())
        while not controller.progress.done:
            play_turn(console, session, interface)
        console.say(*interface.closing())


def drill(console: Console, settings: Settings) -> None:
    """Ask what bets pay until the player stops."""
    console.say(*(f"{number}. {level.name}: {level.text}" for number, level in enumerate(LEVELS, 1)))
    drilling = DrillSession(console.choose("Which drill?", [level.name for level in LEVELS]), settings)
    console.say("Type what the dealer pays, without the stake.")
    while True:
        console.say(console.ask(drilling.question.ask, drilling.answer).text)
        console.say(f"Streak {drilling.streak:,}, best {drilling.best:,}.")
        drilling.go_on()
