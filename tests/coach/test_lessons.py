import re
from types import SimpleNamespace

import pytest

from game.coach.edges import percent, price_list
from game.coach.lessons import LESSONS, LessonProgress, bet, lesson, roll, tell
from game.rules.game import CrapsGame
from game.rules.money import dollars
from game.rules.refusal import Refused


def test_the_eight_lessons():
    ids = ["pass-line", "point", "odds", "place", "come", "dont", "field", "manners"]
    assert [each.id for each in LESSONS] == ids
    assert {lesson_step.wants for each in LESSONS for lesson_step in each.steps} == {
        "bet",
        "take",
        "call",
        "roll",
        "next",
    }


@pytest.mark.parametrize("each", LESSONS, ids=lambda each: each.id)
def test_a_lesson_plays_to_its_end_and_tells_what_was_paid(each):
    walk = LessonProgress(each)
    faces = [face for dice in walk.dice for face in dice]
    game = CrapsGame("casino", SimpleNamespace(randint=lambda low, high: faces.pop(0)))
    edges = {percent(price.edge) for price in price_list(game.table.house)}
    assert len(each.blurb) <= 60 and each.steps[-1].wants == "next"
    while not walk.done:
        lesson_step = walk.step
        assert len(lesson_step.say) <= 150 and len(lesson_step.hint) <= 70 and "{" not in lesson_step.say
        assert len(re.findall(r'[.!?]"?(?: [A-Z]|$)', lesson_step.say)) <= 2, lesson_step.say
        assert set(re.findall(r"[\d.]+%", lesson_step.say)) <= edges
        assert lesson_step.spot is None or lesson_step.spot in game.table.house.bets
        moves = walk.moves(game.table)
        assert [move.bet for move in moves] == ([] if walk.wants in ("roll", "next") else [lesson_step.spot])
        game.play_all(moves)
        step = game.roll() if walk.wants == "roll" else None
        walk.advance()
        if step and step.net:
            amounts = {step.net, *(event.net for event in step.settled)}
            assert any(dollars(abs(amount)) in walk.step.say for amount in amounts)
    walk.advance()
    assert not faces and walk.done and walk.step == each.steps[-1]


def test_the_figures_come_from_the_engine():
    made = lesson(
        "x", "X", "", bet("horn", 8, "{stake}"), roll(6, 6, ""), tell("{paid[horn]} at {price[horn]}")
    )
    assert [lesson_step.say for lesson_step in made.steps] == ["$8.00", "", "$54.00 at 27:4"]
    with pytest.raises(Refused):
        lesson("x", "X", "", bet("come", 5, ""))
