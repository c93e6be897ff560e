import copy
import random

import pytest
from hypothesis import given

from game.rules.bets import BetKind
from game.rules.events import Lost, Returned, Traveled, Won
from game.rules.moves import Call, CashOut, Roll, Stake, TakeDown
from game.rules.refusal import Refused
from tests.rules.tables import any_move, new_game, seeded, sessions, wander


def contents(table):
    return copy.deepcopy(table[1:])


@seeded
@given(sessions())
def test_money_changes_only_by_what_the_events_say(session):
    for step in wander(*session, 200):
        assert step.net == sum(event.net for event in step.settled)
        if not isinstance(step.move, Roll):
            assert step.net == 0


@seeded
@given(sessions())
def test_a_rolls_events_account_for_every_chip(session):
    for step in wander(*session, 200):
        if isinstance(step.move, Roll):
            bets = dict(step.before.bets)
            for event in step.events:
                assert event.stake == bets[event.bet]
                if not (isinstance(event, Won) and event.stays):
                    del bets[event.bet]
                assert not isinstance(event, Lost) or event.net <= -event.stake
                assert not isinstance(event, Returned) or event.net == 0
                assert (
                    not isinstance(event, Won)
                    or event.net > 0
                    or event.commission == 100
                    or event.stake < 200
                )
            for event in step.events:
                if isinstance(event, Traveled):
                    bets[event.to] = bets.get(event.to, 0) + event.stake
            assert step.after.bets == bets


@seeded
@given(sessions())
def test_every_state_keeps_the_limits(session):
    for step in wander(*session, 200):
        table, house = step.after, step.after.house
        assert table.rail >= 0
        assert table.point in (None, *house.numbers)
        assert table.calls.keys() <= table.bets.keys()
        assert table.over == (not table.bets and table.balance < (house.minimum if house.classic else 100))
        for name, stake in table.bets.items():
            bet = house.bets[name]
            assert type(stake) is int and stake >= house.minimum_for(bet)
            assert stake % house.coin == 0 == step.net % house.coin
            if bet.flat:
                assert bet.flat in table.bets
                number = bet.number or table.point
                ways = 6 - abs(number - 7)
                counted = stake if bet.kind is BetKind.ODDS else stake * ways / 6
                assert counted <= table.bets[bet.flat] * (house.odds or ways)
            elif not house.classic:
                assert stake <= house.maximum


@seeded
@given(sessions())
def test_a_refusal_changes_nothing_and_an_accepted_move_leaves_the_old_table_alone(session):
    game, rng = session
    for _ in range(100):
        table, move = game.table, any_move(game.table, rng)
        kept, rolls, can_undo = contents(table), game.tally.rolls, game.can_undo
        if refusal := game.check(move):
            with pytest.raises(Refused) as raised:
                game.play(move)
            assert raised.value.refusal == refusal
            assert str(raised.value) == f"You cannot {refusal.attempt}: {refusal.reason}."
            assert (game.table, game.tally.rolls, game.can_undo) == (table, rolls, can_undo)
        else:
            assert game.play(move).before is table
        assert table[1:] == kept


@seeded
@given(sessions())
def test_undo_restores_each_state_back_to_the_last_roll(session):
    game, rng = session
    earlier = []
    for step in wander(game, rng, 150):
        earlier = [] if isinstance(step.move, Roll) else [*earlier, step.before]
        if rng.random() < 0.3:
            while earlier:
                game.undo()
                assert game.table == earlier.pop()
            with pytest.raises(Refused, match="nothing to undo"):
                game.undo()


@seeded
@given(sessions())
def test_moves_made_together_stand_or_fall_together(session):
    game, rng = session
    for _ in wander(game, rng, 80):
        before = game.table
        try:
            game.play_all([any_move(before, rng) for _ in range(2)])
        except Refused:
            pass
        else:
            game.undo()
        assert game.table == before


@seeded
@given(sessions())
def test_cashing_out_costs_the_locked_bets_and_ends_the_game(session):
    game, rng = session
    list(wander(game, rng, 60))
    if not game.table.over:
        locked = sum(stake for name, stake in game.table.bets.items() if game.check(TakeDown(name)))
        step = game.cash_out()
        assert step.net == -locked == sum(event.net for event in step.settled)
    assert game.table.over and not game.table.bets
    assert all(game.check(move).code == "over" for move in (Stake("pass", 500), Roll((1, 2)), CashOut()))


def test_the_random_moves_reach_every_bet_and_every_sort_of_move():
    steps = []
    for seed in range(30):
        steps += wander(new_game("casino", 10**10, maximum="100"), random.Random(seed), 600)
    assert {event.bet for step in steps for event in step.events} == steps[0].before.house.bets.keys()
    assert {type(step.move) for step in steps} == {Stake, TakeDown, Call, Roll}
