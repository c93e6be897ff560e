import json
import random
import re

import pytest

from game.coach.drills import LEVELS, Drill
from game.rules.money import dollars, parse_amount
from game.rules.moves import Roll
from tests.rules.tables import new_game


def questions(level, misses, count=600):
    drill = Drill(level, random.Random(level), misses)
    return [drill.next() for _ in range(count)]


@pytest.mark.parametrize("level", range(3))
def test_every_answer_is_what_a_real_game_pays(level):
    asked = questions(level, {})
    assert len(LEVELS) == 3 and len(LEVELS[level].text) <= 60
    assert {question.bet for question in asked} == {
        bet for topic in LEVELS[level].topics for bet in topic.bets
    }
    for question in asked:
        game = new_game(odds="100")
        flat = game.table.house.bets[question.bet].flat
        line = flat or (question.bet if question.bet.endswith("pass") else None)
        if line:
            game.bet(line, 500)
        if line == question.bet and question.stake > 500:
            game.bet(line, question.stake - 500)
        game.play(Roll((question.point // 2, question.point - question.point // 2)))
        if line != question.bet:
            game.bet(question.bet, question.stake)
        paid = {event.bet: event.net for event in game.play(Roll(question.dice)).settled}
        assert paid[question.bet] == question.answer > 0
        assert question.answer % 100 == 0
        assert dollars(question.stake) in question.ask
        assert len(question.working) <= 110 and question.working.endswith(f"{dollars(question.answer)}.")
        for times, each, product in re.findall(r"(\d+) × (\S+) = (\S+)\.$", question.working):
            assert int(times) * parse_amount(each) == parse_amount(product)


def test_the_working_of_the_hard_ones():
    workings = {(q.bet, q.stake, sum(q.dice)): q.working for q in questions(2, {}, 2000)}
    assert (
        workings["lay-4", 4000, 7]
        == "$40.00 at 1:2 is $20.00. Take off 5% of the win, $1.00, to leave $19.00."
    )
    assert workings["horn-high-12", 500, 12] == (
        "5 parts of $1.00: $2.00 wins at 30:1, which is $60.00. Less the $3.00 that lost: $57.00."
    )


def test_the_streak_and_the_misses():
    drill = Drill(0, random.Random(1), {})
    for _ in range(3):
        assert drill.answer(drill.next().answer)
    assert (drill.streak, drill.misses) == (3, {})
    assert not drill.answer(drill.next().answer + 1)
    assert drill.answer(drill.question.answer)
    assert drill.streak == 0 and list(drill.misses.values()) == [1]
    assert json.loads(json.dumps(drill.misses)) == drill.misses
    for _ in range(30):
        drill.answer(drill.next().answer)
    assert (drill.streak, drill.misses) == (30, {})


def test_a_missed_kind_is_asked_more_often():
    def fields(misses):
        return sum(question.bet == "field" for question in questions(0, misses))

    assert fields({"field": 3, "a topic since dropped": 9}) > 1.8 * fields({})
