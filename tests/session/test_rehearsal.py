import random
from contextlib import suppress
from itertools import islice

import pytest

from game.modes.commands import Leave, RollDice
from game.rules.moves import Call, Stake
from game.rules.refusal import Refused
from game.session.launch_options import LaunchOptions
from game.session.rehearsal import CorrectBets, begin_rehearsal
from game.session.settings import Settings
from game.systems.engine.autoplay import Autoplay
from game.systems.engine.dice import dice_of
from game.systems.language.reader import read_system
from game.systems.visit import Visit
from tests.systems.helpers import dice, random_system, random_visit


def rehearse(text, rolls, visit=None):
    settings = Settings(None)
    settings.keep_line = True
    session, controller = begin_rehearsal(
        read_system(text), visit or Visit(), settings, LaunchOptions(dice=tuple(rolls))
    )
    return session, controller.checker


@pytest.mark.parametrize("seed", range(25))
def test_asking_for_the_bets_every_time_plays_the_systems_own_game(seed):
    rng, rolls = random.Random(seed), list(islice(dice_of("rehearsal", seed), 30))
    text, visit = (
        random_system(rng),
        next(each for each in iter(lambda: random_visit(rng), 0) if each.options),
    )
    session, checker = rehearse(text, rolls, visit)
    for step, _ in Autoplay(read_system(text), visit, rolls, timed=False):
        if step.verdict:
            with suppress(Refused):
                session.do(CorrectBets())
            assert session.do(RollDice()).steps[0].after == step.after
    assert checker.wrong == checker.right == 0


def test_a_miss_holds_the_dice_once_and_is_counted_once():
    session, checker = rehearse("keep pass place-6 1u\non place-6", dice("22 45 45"))
    session.do(Stake("place-6", 1200))
    session.do(Stake("field", 500))
    with pytest.raises(Refused) as held:
        session.do(RollDice())
    assert str(held.value) == (
        "Not yet. Put $5.00 on Pass line. Lower Place 6 from $12.00 to $6.00. Take down Field."
    )
    assert session.game.tally.rolls == 0
    session.do(RollDice())
    session.do(Call("place-6", "on"))
    session.do(RollDice())
    session.do(RollDice())
    assert (checker.wrong, checker.right, checker.accuracy) == (1, 1, 50)


def test_the_dealer_keeps_nothing_up_for_the_player():
    session, checker = rehearse("keep pass 1u", dice("34"))
    session.do(Stake("pass", 500))
    assert not session.do(RollDice()).automatic and checker.misses(session.game.table)


def test_it_ends_when_the_system_leaves():
    session, checker = rehearse("keep pass 1u", dice("34"), Visit(win_goal=500))
    session.do(Stake("pass", 500))
    assert "says to leave" in session.do(RollDice()).note.text
    session.do(RollDice())
    assert session.game.over and (checker.turns, checker.accuracy) == (1, 100)


def test_a_bet_that_cannot_come_down_is_said_to_be_so():
    session, checker = rehearse("keep place-6 1u", dice("22"))
    session.do(CorrectBets())
    session.do(RollDice())
    session.do(Stake("pass", 500))
    with pytest.raises(Refused, match="cannot be changed now"):
        session.do(CorrectBets())
    assert session.do(Leave()).steps and checker.helped == 1
