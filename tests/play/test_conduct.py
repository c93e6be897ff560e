import pytest

from game.casino.commands import SaveLayout
from game.coach.lessons import LESSONS
from game.conduct.commands import CarryOn, Chip, Leave, PlayOut, RollDice
from game.conduct.seeds import secret_code, show_code
from game.play.lesson import begin_lesson
from game.play.options import Options
from game.play.player import Player
from game.records.notation import read_dice
from game.rules.refusal import Refused


def seated(store, table, dice="", **flags):
    player = Player(Options(dice=read_dice(dice) if dice else (), **flags), store)
    player.settings.keep_line = True
    return player.sit(table)


def test_an_automatic_bet_is_saved_with_its_roll(window):
    sitting = seated(window(), "casino", "3-4")
    sitting.do(Chip("pass", 500))
    assert [step.after.bets for step in sitting.do(RollDice()).automatic] == [{"pass": 500}]
    assert Player(Options(), window()).resume_latest().game.table.bets == {"pass": 500}


def test_playing_it_out_puts_nothing_back(store):
    sitting = seated(store, "casino", "2-2,3-3,2-2,3-3")
    for command in (Chip("pass", 500), RollDice(), Chip("come", 500), RollDice()):
        sitting.do(command)
    assert sitting.do(Leave()).question.choices[-1].command == PlayOut()
    sitting.do(PlayOut())
    assert sitting.do(RollDice()).question is None
    assert sitting.do(RollDice()).question.title == "Played out"
    assert sitting.game.table.bets == {}


def test_a_lesson_stores_no_layout(store):
    settings = Player(Options(), store).settings
    sitting, _ = begin_lesson(LESSONS[0], settings)
    sitting.do(CarryOn())
    sitting.do(Chip("pass", 100))
    with pytest.raises(Refused, match="Roll the dice"):
        sitting.do(SaveLayout("1"))
    assert (sitting.game.table.bets, settings.layouts) == ({"pass": 1000}, {})


def test_a_code_is_the_same_run_however_it_is_typed(store):
    code = secret_code()
    typed = code, code.lower(), show_code(code), show_code(code).lower()
    assert {seated(store, "arcade", seed=seed).seed for seed in typed} == {code}


def test_a_stake_that_is_not_open_is_refused(store):
    with pytest.raises(Refused, match="Stake 2 is not open yet"):
        Player(Options(), store).sit("arcade", options={"stake": "2"})
