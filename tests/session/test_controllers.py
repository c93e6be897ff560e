import pytest

from game.coach.lessons import LESSONS
from game.modes.casino.commands import SaveLayout
from game.modes.commands import Leave, PlaceChip, PlayOut, Proceed, RollDice
from game.modes.seeds import secret_code, show_code
from game.records.notation import read_dice
from game.rules.refusal import Refused
from game.session.launch_options import LaunchOptions
from game.session.lesson import begin_lesson
from game.session.player import Player


def seated(store, table, dice="", **flags):
    player = Player(LaunchOptions(dice=read_dice(dice) if dice else (), **flags), store)
    player.settings.keep_line = True
    return player.sit(table)


def test_an_automatic_bet_is_saved_with_its_roll(window):
    session = seated(window(), "casino", "3-4")
    session.do(PlaceChip("pass", 500))
    assert [step.after.bets for step in session.do(RollDice()).automatic] == [{"pass": 500}]
    assert Player(LaunchOptions(), window()).resume_latest().game.table.bets == {"pass": 500}


def test_playing_it_out_puts_nothing_back(store):
    session = seated(store, "casino", "2-2,3-3,2-2,3-3")
    for command in (PlaceChip("pass", 500), RollDice(), PlaceChip("come", 500), RollDice()):
        session.do(command)
    assert session.do(Leave()).question.choices[-1].command == PlayOut()
    session.do(PlayOut())
    assert session.do(RollDice()).question is None
    assert session.do(RollDice()).question.title == "Played out"
    assert session.game.table.bets == {}


def test_a_lesson_stores_no_layout(store):
    settings = Player(LaunchOptions(), store).settings
    session, _ = begin_lesson(LESSONS[0], settings)
    session.do(Proceed())
    session.do(PlaceChip("pass", 500))
    with pytest.raises(Refused, match="Roll the dice"):
        session.do(SaveLayout("1"))
    assert (session.game.table.bets, settings.layouts) == ({"pass": 500}, {})


def test_a_code_is_the_same_run_however_it_is_typed(store):
    code = secret_code()
    typed = code, code.lower(), show_code(code), show_code(code).lower()
    assert {seated(store, "arcade", seed=seed).seed for seed in typed} == {code}


def test_a_stake_that_is_not_open_is_refused(store):
    with pytest.raises(Refused, match="Stake 2 is not open yet"):
        Player(LaunchOptions(), store).sit("arcade", options={"stake": "2"})
