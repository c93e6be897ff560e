import itertools
import random

import pytest

from game.chatter.phrases import PHRASES
from game.chatter.remarks import LINES
from game.chatter.stickman import Stickman
from game.rules.apply import apply
from game.rules.hand import HandState
from game.rules.moves import Roll
from tests.rules.tables import ALL_36, new_game, play, wander

KEYS = {wording: key for key, wordings in PHRASES.items() for wording in wordings}
TAILS = {key for key in PHRASES if key.startswith("pay-")} | {"new-shooter", "coming-out"}


def calls(script, *table, seed=0, **options):
    game = new_game(*table, **options)
    return [KEYS[call] for call in Stickman(seed).speak(play(game, script)[-1], game.tally).calls]


@pytest.mark.parametrize(
    ("table", "script", "key"),
    [
        ("casino", "3-4", "natural-7"),
        ("casino", "5-6", "natural-11"),
        ("casino", "6-6", "craps-12"),
        ("crapless", "6-6", "point-12"),
        ("crapless", "5-6, 6-5", "made-11"),
        ("casino", "1-3", "point-4"),
        ("casino", "2-2", "point-hard-4"),
        ("casino", "2-2, 1-3", "made-4"),
        ("casino", "1-3, 2-2", "made-hard-4"),
        ("casino", "1-3, 4-4", "roll-hard-8"),
        ("casino", "1-3, 1-1", "roll-2"),
        ("casino", "1-3, 3-4", "seven-out"),
    ],
)
def test_the_call_fits_the_roll_and_the_state(table, script, key):
    assert calls(script, table)[0] == key


def test_every_throw_has_a_call_and_every_call_a_throw():
    heard, stickman = set(), Stickman()
    for game in (new_game("casino"), new_game("crapless")):
        for point, dice in itertools.product((None, *game.table.house.numbers), ALL_36):
            step = apply(game.table._replace(shared=HandState(point)), Roll(dice))
            heard.add(KEYS[stickman.speak(step, game.tally).calls[0]])
    assert heard == PHRASES.keys() - TAILS


@pytest.mark.parametrize(
    ("script", "tails"),
    [
        ("3-3, 4-5", []),
        ("3-3, field 5, 4-5", ["pay-field"]),
        ("3-3, field 5, 1-1", ["pay-double"]),
        ("3-3, field 5, 6-6", ["pay-triple"]),
        ("3-3, field 5, hard-4 5, 2-2", ["pay-hard-way"]),
        ("3-3, hard-4 5, off hard-4, 2-2", []),
        ("dont-pass 5, 3-3, 3-4", ["pay-dont"]),
    ],
)
def test_a_paying_tail_needs_such_a_winner(script, tails):
    assert calls(script, field_12="3")[1:] == tails


def test_the_next_round_is_announced_now_and_then_but_never_after_the_end():
    def tails(script):
        return {tuple(calls(script, "fiver", seed=seed)[1:]) for seed in range(30)}

    assert tails("pass 5, 3-3, 3-4") == {(), ("new-shooter",)}
    assert tails("pass 5, 3-3, 3-3") == {(), ("coming-out",)}
    assert tails("pass 100, 3-3, 3-4") == {()}


@pytest.mark.parametrize("seed", [0, 1, 2, "lucky"])
def test_the_required_line_comes_first_and_no_line_returns_before_the_rest(seed):
    game, stickman, lines = new_game("grand"), Stickman(seed), LINES["going-for-broke"]
    step = game.bet("pass", 90_000)
    speeches = [stickman.speak(step, game.tally) for _ in range(20 * len(lines))]
    said = [speech.remark for speech in speeches]
    assert speeches[0] == ((), "Oh, you're going for broke, huh?", "going-for-broke")
    assert all(set(said[at : at + len(lines)]) == set(lines) for at in range(0, len(said), len(lines)))
    assert all(first != second for first, second in itertools.pairwise(said))


def test_the_words_come_from_his_own_seed_and_leave_the_dice_alone():
    def session(seed):
        game, stickman = new_game(), Stickman(seed)
        words = [stickman.speak(step, game.tally) for step in wander(game, random.Random(1), 200)]
        assert game.rng.getstate() == random.Random(0).getstate()
        return words

    assert session(1) == session(1) != session(2)
