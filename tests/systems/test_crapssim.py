"""Systems against the strategies of crapssim, an independent simulator, roll by roll."""

from itertools import islice

import pytest
from crapssim.strategy import examples as theirs
from crapssim.strategy.single_bet import BetPassLine
from crapssim.table import Table

from game.systems.engine.autoplay import Autoplay
from game.systems.engine.dice import dice_of
from game.systems.language.reader import read_system
from game.systems.visit import Visit
from tests.systems.helpers import shipped

BANKROLL = 100_000
PAIRS = {
    "pass-line": (BetPassLine(5), None),
    "iron-cross": (theirs.IronCross(5), None),
    "hammerlock": (theirs.HammerLock(5), None),
    "doey-dont": (theirs.Knockout(5), None),
    "inside": (theirs.PlaceInside(5), None),
    "molly": (theirs.ThreePointMolly(5, 2), "keep pass 1u\nwhen count comes < 2: keep come 1u\nkeep odds 2x"),
    "two come": (theirs.Pass2Come(5), "keep pass 1u\nwhen count comes < 2: keep come 1u"),
    "dolly": (
        theirs.ThreePointDolly(6, 1),
        """keep dont-pass 6
        when count dont-comes < 2: keep dont-come 6
        when point 4 or 10: keep dont-pass-odds 12
        when point 5 or 9: keep dont-pass-odds 9
        when point 6 or 8: keep dont-pass-odds 7.20
        keep dont-come-odds-4 dont-come-odds-10 12, keep dont-come-odds-5 dont-come-odds-9 9
        keep odds 7.20, auto odds
        when point off: off odds""",
    ),
    "line, 6 and 8": (
        theirs.PassLinePlace68(),
        """keep pass 5
        when point on: keep place-6 place-8 except point 6
        when point 6: take place-6
        when point 8: take place-8""",
    ),
    "squeeze": (
        theirs.SqueezePlay(),
        """when point off: take across
        when point on: make inside 3u 3u 4u 2u by wins across, make place-4 place-10 0 2u by wins across""",
    ),
}


@pytest.mark.parametrize("key", PAIRS)
def test_the_balances_agree_after_every_roll(key):
    strategy, text = PAIRS[key]
    rolls = list(islice(dice_of(key, 0), 300))
    table, balances = Table(), []
    player = table.add_player(BANKROLL, strategy)
    for dice in rolls:
        table.fixed_run([dice])
        balances.append(round((player.total_player_cash - BANKROLL) * 100))
    system = read_system(text) if text else shipped(key)
    assert Autoplay(system, Visit(bankroll=BANKROLL * 100), rolls, timed=False).result().path == balances
    assert len(set(balances)) > 10
