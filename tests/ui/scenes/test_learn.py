import pytest

from game.coach.drills import LEVELS
from game.coach.lessons import LESSONS
from game.rules.money import dollars, plain
from game.ui.art.chips import VALUES


def by_mouse(player, lesson_step):
    if lesson_step.wants in ("bet", "take"):
        player.click(lesson_step.spot, button=1 if lesson_step.wants == "bet" else 3)
    else:
        player.click({"roll": "Roll", "next": "Next", "call": "shortcut-o"}[lesson_step.wants])


def by_keyboard(player, lesson_step):
    player.press({"take": "delete", "call": "s", "roll": "space"}.get(lesson_step.wants, "enter"))


def by_gamepad(player, lesson_step):
    if lesson_step.wants == "call":
        player.pad_choose("shortcut-o")
    else:
        player.pad({"take": "Y", "roll": "X"}.get(lesson_step.wants, "A"))


def choose_chip(player, chip, act):
    steps = VALUES.index(chip) - VALUES.index(player.app.scene.cursor.chip)
    if act is by_gamepad:
        player.pad(*["RB"] * steps, *["LB"] * -steps)
    elif act is by_keyboard:
        player.press(str(VALUES.index(chip) + 1))
    else:
        player.click(f"chip-{chip}")


@pytest.mark.parametrize("act", [by_mouse, by_keyboard, by_gamepad])
def test_every_lesson_is_finished_with_wrong_actions_on_the_way(play, act):
    player = play(settings={"full_felt": act is by_mouse})
    player.click("Learn")
    for lesson in LESSONS:
        player.click("Next lesson")
        for lesson_step in lesson.steps:
            assert player.sees(lesson_step.say)
            if act is by_mouse:
                table = player.app.scene.board.game.table
                player.click("hard-10")
                assert player.sees(lesson_step.hint)
                player.click("Undo", *["Roll"] * (lesson_step.wants != "roll"))
                assert player.app.scene.board.game.table is table
            if lesson_step.chip:
                choose_chip(player, lesson_step.chip, act)
            act(player, lesson_step)
            player.settle()
        assert player.scene == "LearnScene"
    assert player.store.lifetime().games == 0
    assert set(play().app.settings.lessons_done) == {lesson.id for lesson in LESSONS}


def test_a_lesson_waits_for_the_right_chip_and_points_at_it(play):
    player = play(new=True, blind=True)
    player.click("Learn", "Odds")
    board = player.app.scene.board
    assert board.simple and player.sees("Click the lit chip first.")
    player.click("pass")
    assert not board.table.bets and player.sees("That is the $5.00 chip. Choose the $25.00 one first.")
    player.click("chip-2500")
    assert player.sees("Click the lit spot.")
    player.click("pass")
    assert board.table.bets == {"pass": 2500}


def test_a_lesson_can_be_left_at_any_moment(play):
    player = play()
    player.click("Learn", "Odds", "chip-2500", "pass", "Roll")
    player.press("escape", "escape")
    assert (player.scene, player.app.settings.lessons_done) == ("LearnScene", [])


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_a_drill_marks_shows_the_working_and_keeps_the_best_streak(play, level):
    player = play()
    player.click("Learn", level.name)
    drill = player.app.scene.drill
    for _ in range(2):
        player.type(f"{dollars(drill.question.answer)}\n")
    player.type("lots\n")
    assert player.sees("is not an amount")
    player.click(*plain(drill.question.answer), "Pay")
    assert drill.streak == 3
    player.type(f"{plain(drill.question.answer + 100)}\n")
    assert player.sees(drill.question.working)
    player.press("enter")
    assert drill.streak == 0
    player = play()
    player.click("Learn")
    assert player.sees("Best streak: 3")
    assert sum(player.app.settings.misses.values()) == 1
