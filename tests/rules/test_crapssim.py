"""The engine against crapssim, an independent simulator, on the same bets and dice."""

import random

import pytest
from crapssim import bet as theirs
from crapssim.rules import ClassicRules, CraplessRules
from crapssim.strategy.tools import NullStrategy
from crapssim.table import Table

from game.rules.apply import apply
from game.rules.bets import BetKind
from game.rules.dice import roll_dice
from game.rules.events import Lost, Traveled, Won
from game.rules.hand import HandState
from game.rules.moves import Roll, Stake
from game.rules.table import Table as OurTable
from tests.rules.tables import ALL_36, new_game

BANKROLL = 10_000_000
OTHER_OPTIONS = {"payouts": "dollars", "bonus": "34"}
NOT_THEIRS = {"hi-lo", "horn-high-2", "horn-high-3", "horn-high-11", "horn-high-12"}
# fmt: off
PLAIN = {
    "pass": theirs.PassLine, "dont-pass": theirs.DontPass, "come": theirs.Come, "dont-come": theirs.DontCome,
    "field": theirs.Field, "any-7": theirs.Any7, "any-craps": theirs.AnyCraps, "two": theirs.Two,
    "three": theirs.Three, "eleven": theirs.Yo, "twelve": theirs.Boxcars, "c-and-e": theirs.CAndE,
    "horn": theirs.Horn, "world": theirs.World, "big-6": theirs.Big6, "big-8": theirs.Big8,
    "small": theirs.Small, "tall": theirs.Tall, "all": theirs.All, "fire": theirs.Fire,
}
# fmt: on


def twin(bet, dollars, point):
    if bet.name in PLAIN:
        return PLAIN[bet.name](dollars)
    if bet.flat:
        return theirs.Odds(PLAIN[bet.flat.rstrip("-0123456789")], bet.number or point, dollars)
    if bet.kind is BetKind.COME:
        return theirs.Put(bet.number, dollars, always_working=True)
    if bet.kind is BetKind.LAY:
        return theirs.Lay(bet.number, dollars, always_working=True)
    if bet.kind is BetKind.ONE_ROLL:
        return theirs.Hop(tuple(map(int, bet.name.split("-")[1:])), dollars)
    return {BetKind.PLACE: theirs.Place, BetKind.BUY: theirs.Buy, BetKind.HARD: theirs.HardWay}[bet.kind](
        bet.number, dollars
    )


def offers(game, rng, puts):
    """Random legal bets on empty spots, at stakes that need no rounding."""
    for bet in game.table.house.bets.values():
        table = game.table
        if bet.name in NOT_THEIRS or bet.name in table.bets or rng.random() > (0.5 if bet.flat else 0.2):
            continue
        # A put is a separate bet in crapssim, so a game has either puts or come bets with odds.
        is_put = bet.kind is BetKind.COME and bet.number is not None
        is_come = bet.name == "come" or bet.name.startswith("come-odds")
        if (is_come if puts else is_put) or (bet.name == "pass" and table.point):
            continue
        move = Stake(bet.name, (6000 if table.house.coin == 1 else 12000) * rng.randint(1, 3))
        if not game.check(move):
            yield bet, move


def compare(name, field_12, puts, throws, rng, **options):
    """Play both, and return what was seen to happen to which bet."""
    game = new_game(name, BANKROLL * 100, field_12=str(field_12), **options)
    table = Table(rules=CraplessRules() if name == "crapless" else ClassicRules())
    table.settings.update(vig_rounding="none", vig_paid_on_win=True)
    table.settings["field_payouts"][12] = field_12
    if options.get("bonus") == "34":
        table.settings["ATS_payouts"] = {"all": 175, "tall": 34, "small": 34}
    player = table.add_player(BANKROLL, NullStrategy())
    seen = set()
    for dice in throws:
        for bet, move in offers(game, rng, puts):
            player.add_bet(twin(bet, move.amount / 100, game.table.point))
            game.play(move)
        step = game.play(Roll(dice))
        table.fixed_run([dice])
        for event in step.events:
            seen.add((event.bet, type(event)))
            bet = game.table.house.bets[event.bet]
            if isinstance(event, Won) and event.stays and bet.kind is not BetKind.PLACE:
                player.add_bet(twin(bet, event.stake / 100, None))
        assert game.table.point == table.point.number
        assert game.table.balance == round(player.total_player_cash * 100), step
        assert sorted(game.table.bets.values()) == sorted(round(bet.amount * 100) for bet in player.bets), (
            step
        )
    return seen


def throws(rng):
    """Fair dice, then hands in which every total is as likely as a 7, so that the long shots win too."""
    yield from (roll_dice(rng) for _ in range(500))
    for _ in range(700):
        rolled = rng.randint(2, 12)
        yield rng.choice([dice for dice in ALL_36 if sum(dice) == rolled])


@pytest.mark.parametrize("name", ["casino", "crapless"])
def test_every_shared_bet_agrees_roll_by_roll(name):
    rng = random.Random(name)
    seen = compare(name, 2, False, throws(rng), rng) | compare(
        name, 3, True, throws(rng), rng, **OTHER_OPTIONS
    )
    shared = new_game(name).table.house.bets.keys() - NOT_THEIRS
    assert len(shared) == {"casino": 85, "crapless": 79}[name]
    assert {bet for bet, what in seen if what is Won} == shared
    assert {bet for bet, what in seen if what is Lost} == shared - ({"come"} if name == "crapless" else set())
    assert ("come", Traveled) in seen


def test_the_larger_bonus_agrees_when_all_ten_totals_come():
    every_total = [(1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (4, 4), (4, 5), (5, 5), (5, 6), (6, 6), (3, 4)]
    seen = compare("casino", 2, False, every_total * 15, random.Random(1), bonus="34")
    assert {("small", Won), ("tall", Won), ("all", Won)} <= seen


@pytest.mark.parametrize("dollars", [5, 7, 15, 19, 25, 39, 41, 50, 99])
def test_whole_dollars_are_crapssims_cents_rounded(dollars):
    """Its win before commission is rounded down; 5% is rounded down too, but is $1 at least."""
    house = new_game(payouts="dollars").table.house
    for bet in house.bets.values():
        if bet.kind in (BetKind.PLACE, BetKind.BUY, BetKind.LAY) or bet.name in ("horn", "world", "c-and-e"):
            dice = (
                (3, 4) if bet.kind is BetKind.LAY else next(d for d in ALL_36 if sum(d) == (bet.number or 2))
            )
            table = Table()
            table.settings.update(vig_rounding="none", vig_paid_on_win=False)
            table.point.number = 6
            table.dice.fixed_roll(dice)
            theirs_won = twin(bet, dollars, 6).get_result(table)
            win = int(theirs_won.amount - dollars + 1e-9)
            cut = {BetKind.BUY: max(1, dollars // 20), BetKind.LAY: max(1, win // 20)}.get(bet.kind, 0)
            ours = apply(
                OurTable(house, 10**6, {bet.name: 100 * dollars}, shared=HandState(point=6)), Roll(dice)
            )
            assert ours.net == 100 * (win - cut), bet.name
