import random
from contextlib import suppress
from itertools import islice

import pytest

from game.conduct.commands import Leave, RollDice
from game.play.options import Options
from game.play.rehearsal import MakeBets, begin_rehearsal
from game.play.settings import Settings
from game.rules.moves import Call, Stake
from game.rules.refusal import Refused
from game.systems.engine.dice import dice_of
from game.systems.engine.player import Autoplay
from game.systems.language.reader import read_system
from game.systems.visit import Visit
from tests.systems.helpers import dice, random_system, random_visit


def rehearse(text, rolls, visit=None):
    settings = Settings(None)
    settings.keep_line = True
    sitting, conduct = begin_rehearsal(
        read_system(text), visit or Visit(), settings, Options(dice=tuple(rolls))
    )
    return sitting, conduct.checker


@pytest.mark.parametrize("seed", range(25))
def test_asking_for_the_bets_every_time_plays_the_systems_own_game(seed):
    rng, rolls = random.Random(seed), list(islice(dice_of("rehearsal", seed), 30))
    text, visit = (
        random_system(rng),
        next(each for each in iter(lambda: random_visit(rng), 0) if each.options),
    )
    sitting, checker = rehearse(text, rolls, visit)
    for step, _ in Autoplay(read_system(text), visit, rolls, timed=False):
        if step.verdict:
            with suppress(Refused):
                sitting.do(MakeBets())
            assert sitting.do(RollDice()).steps[0].after == step.after
    assert checker.wrong == checker.right == 0


def test_a_miss_holds_the_dice_once_and_is_counted_once():
    sitting, checker = rehearse("keep pass place-6 1u\non place-6", dice("22 45 45"))
    sitting.do(Stake("place-6", 1200))
    sitting.do(Stake("field", 500))
    with pytest.raises(Refused) as held:
        sitting.do(RollDice())
    assert str(held.value) == (
        "Not yet. Put $5.00 on Pass line. Lower Place 6 from $12.00 to $6.00. Take down Field."
    )
    assert sitting.game.tally.rolls == 0
    sitting.do(RollDice())
    sitting.do(Call("place-6", "on"))
    sitting.do(RollDice())
    sitting.do(RollDice())
    assert (checker.wrong, checker.right, checker.accuracy) == (1, 1, 50)


def test_the_dealer_keeps_nothing_up_for_the_player():
    sitting, checker = rehearse("keep pass 1u", dice("34"))
    sitting.do(Stake("pass", 500))
    assert not sitting.do(RollDice()).automatic and checker.misses(sitting.game.table)


def test_it_ends_when_the_system_leaves():
    sitting, checker = rehearse("keep pass 1u", dice("34"), Visit(win_goal=500))
    sitting.do(Stake("pass", 500))
    assert "says to leave" in sitting.do(RollDice()).note.text
    sitting.do(RollDice())
    assert sitting.game.over and (checker.turns, checker.accuracy) == (1, 100)


def test_a_bet_that_cannot_come_down_is_said_to_be_so():
    sitting, checker = rehearse("keep place-6 1u", dice("22"))
    sitting.do(MakeBets())
    sitting.do(RollDice())
    sitting.do(Stake("pass", 500))
    with pytest.raises(Refused, match="cannot be changed now"):
        sitting.do(MakeBets())
    assert sitting.do(Leave()).steps and checker.helped == 1
