import pytest

from game.modes.commands import Proceed, RollDice, Undo
from game.modes.night.cast import EVERY_BET, Manner
from game.modes.night.commands import BuyInAgain, ForSeat, HandOver
from game.modes.night.moves import EndTurn
from game.modes.night.rivals import Opponent, Position, best_last_bets, choose_bets, position_of, winning_ways
from game.modes.night.tournament import HOUSE, Round
from game.rules.dice import THROWS
from game.rules.hand import HandState
from game.rules.moves import CashOut, Roll, Stake
from game.rules.refusal import Refused
from game.rules.table import Table
from tests.modes.night.tables import PEOPLE, game_of, play, play_until, seated
from tools.balance.night.bots import SHARP, play_round

THREE = "join 1 1000 Ann, join 2 1000 Bob, join 3 1000 Cy"
POINT_ON = f"{THREE}, @1 bet pass 10, @2 bet pass 10, @3 bet dont-pass 10, roll 2 2"


def turns(game, **moves):
    """Take every turn, with these moves for the players that they are named after."""
    while game.turn:
        own = moves.get(game.seats[game.turn].name.lower(), "")
        play(game, ",".join(f"@{game.turn} {line}" for line in (*filter(None, own.split(",")), "end-turn")))


def at_last_roll(round):
    game = game_of("tournament", POINT_ON, rolls=5, round=round)
    for _ in range(3):
        turns(game)
        play(game, "roll 2 3")
    return game


def test_the_last_four_rolls_are_bet_in_turn_and_the_first_turn_moves_round():
    game, orders = game_of("tournament", f"{POINT_ON}, roll 2 3", rolls=7), []
    while not game.over:
        orders.append(list(game.waiting))
        turns(game, cy="bet field 10")
        play(game, "roll 2 3")
    assert orders[:5] == [[], [1, 2, 3], [2, 3, 1], [3, 1, 2], [1, 2, 3]] and game.winners == [1, 2]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("join 1 500 Ann", "everybody starts with"),
        ("join 7 1000 Ann", "the seats are 1 to 6"),
        ("join 1 1000 Ann, @1 bet pass 10, roll 1 1", "two players or more"),
        (f"{THREE}, @1 bet pass 10, @3 bet pass 10, roll 1 1", "Bob needs a pass or don't pass bet"),
        (f"{THREE}, @1 bet pass 9", "the minimum is"),
        (f"{THREE}, @1 bet field 501", "the maximum is"),
        (f"{THREE}, @1 buy-in 100", "no second buy-in"),
        (f"{THREE}, @1 secret", "only the last 4 rolls"),
        (f"{POINT_ON}, join 4 1000 Di", "the round has begun"),
        (f"{POINT_ON}, @1 cash-out", "everybody stays"),
        (f"{POINT_ON}, @2 bet field 10", "it is Ann's turn"),
        (f"{POINT_ON}, roll 1 1", "it is Ann's turn"),
        (f"{POINT_ON}, @1 secret, @1 secret", "one secret turn"),
        (f"{POINT_ON}, @1 end-turn, @2 end-turn, @3 take dont-pass", "locked"),
        (f"{POINT_ON}, @1 end-turn, @2 end-turn, @3 end-turn, @3 bet field 10", "the bets are made"),
        (f"{POINT_ON}, @1 end-turn, @2 end-turn, @3 end-turn, roll 3 4, @2 end-turn", "Bob needs a pass"),
    ],
)
def test_a_move_against_the_format_is_refused(script, cause):
    *before, last = script.split(",")
    game = game_of("tournament", ",".join(before), rolls=5)
    with pytest.raises(Refused, match=cause):
        play(game, last)


def test_bets_that_are_still_up_count_at_face_value():
    game = at_last_roll("final")
    turns(game, ann="bet place-8 498,bet field 10", bob="bet field 20", cy="bet field 30")
    play(game, "roll 2 3")
    assert game.winners == [1] and game.places() == {1: 1, 2: 2, 3: 3}


def test_a_tie_gets_another_roll_for_the_tied_players_alone():
    game = at_last_roll("heat")
    turns(game, ann="bet field 100,bet place-8 60")
    play(game, "roll 4 5")
    assert not game.over and sorted(game.waiting) == [2, 3] and game.open_places == 1
    turns(game, cy="bet any-7 500")
    play(game, "roll 3 4")
    assert game.winners == [1, 3] and game.seats[1].table.balance == 110000 < game.seats[3].table.balance


def test_a_tie_that_never_breaks_goes_to_the_lower_seat():
    game = at_last_roll("final")
    while not game.over:
        turns(game)
        play(game, "roll 2 3")
    assert (game.tally.rolls, game.winners) == (10, [1])


def test_the_rivals_play_on_if_the_only_person_leaves_before_the_first_roll():
    session = seated("tournament", ["Ann"])
    session.do(ForSeat(1, CashOut()))
    ending = play_until(session).ending
    assert len(ending.ranks) == 5 and not ending.won and not ending.advice


def test_rivals_fill_the_seats_that_friends_leave():
    view = seated("tournament", PEOPLE[:4], options={"round": "final"}).controller.view()
    assert [seat.computer for seat in view.seats] == [False] * 4 + [True] * 2
    assert all(seat.style and seat.table.bets for seat in view.seats[4:])
    assert len(seated("tournament", PEOPLE).game.seats) == 6


@pytest.mark.parametrize(
    "command",
    [
        ForSeat(2, Undo()),
        ForSeat(2, EndTurn()),
        ForSeat(1, HandOver("molly")),
        ForSeat(1, BuyInAgain()),
        Proceed(),
    ],
)
def test_a_person_cannot_play_for_a_rival_or_get_help(command):
    session = seated("tournament", ["Ann"])
    before = session.record()
    with pytest.raises(Refused):
        session.do(command)
    assert session.record() == before


def test_a_missing_line_bet_is_made_on_the_side_last_taken():
    session = seated("tournament", ["Ann", "Bob"], dice=[(3, 4), (3, 4)], options={"rolls": "5"})
    session.do(ForSeat(2, Stake("dont-pass", 20000)))
    assert "went up for Ann" in session.do(RollDice()).note.text
    play_until(session, lambda view: not view.tournament.turn)
    assert [session.game.seats[number].table.bets for number in (1, 2)] == [
        {"pass": 1000},
        {"dont-pass": 1000},
    ]


def test_a_roll_that_is_refused_for_one_line_bet_makes_no_other():
    session = seated("tournament", ["Ann", "Bob"])
    for bet in ("field", "any-7"):
        session.do(ForSeat(2, Stake(bet, 50000)))
    before = session.record()
    with pytest.raises(Refused, match="take another bet down"):
        session.do(RollDice())
    assert session.record() == before


def test_the_place_shown_for_each_total_is_the_place_that_it_brings():
    def before_last_roll():
        game = at_last_roll("heat")
        turns(game, ann="bet hard-6 20,bet field 30", bob="bet place-6 60", cy="bet any-7 15")
        return game

    session = seated("tournament", PEOPLE[:1])
    vars(session.game).update(vars(before_last_roll()))
    outlook = session.controller.view().tournament.outlook
    for total in range(2, 13):
        games = [(before_last_roll(), dice) for dice in THROWS if sum(dice) == total]
        for game, dice in games:
            game.play(Roll(dice))
        for number, shown in outlook.items():
            places = [game.places()[number] for game, _ in games]
            goes_on = all(sum(p <= g.places()[number] for p in g.places().values()) <= 2 for g, _ in games)
            assert shown[total - 2] == (total, min(places), max(places), goes_on)
    assert outlook[1][4][1:3] == (1, 3)


def test_the_coach_covers_every_total_but_the_seven_for_a_small_gap():
    def table(dollars):
        return Table(HOUSE, dollars * 100, {"pass": 1000}, {}, HandState(10, 1))

    position = Position(table(1000), (Opponent(table(1100)),), 1, 1)
    assert winning_ways(position) == 0
    assert winning_ways(position._replace(table=best_last_bets(position))) == 30


def test_a_leader_who_cannot_be_caught_bets_nothing_more():
    game = at_last_roll("final")
    turns(game)
    game.seats[1].table = game.seats[1].table._replace(balance=500000)
    assert choose_bets(Manner("", {"pass": 10}, 4, EVERY_BET), position_of(game, game.seats[1], {})) == []


@pytest.mark.parametrize("round", Round)
def test_rounds_end_with_the_right_number_going_on(round):
    for seed in range(6):
        game = play_round(SHARP, round, f"test-{seed}")
        assert game.played_out and len(game.winners) == round.places and game.tally.rolls >= 16


def test_the_ending_gives_the_coachs_count_of_throws():
    session = seated("tournament", ["Ann"], seed="coach")
    ending = play_until(session).ending
    assert "of the 36 throws" in ending.advice and " instead, it would have been " in ending.advice
    assert [rank.goes_on for rank in ending.ranks] == [True] * 2 + [False] * 4
