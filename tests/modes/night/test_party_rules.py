import contextlib
import random
from collections import Counter

import pytest

from game.modes.night.game import NightGame
from game.modes.night.moves import Join, SeatMove
from game.records.decoding import Unreadable
from game.records.reader import Record, read_line
from game.rules.apply import apply
from game.rules.dice import roll_dice
from game.rules.house import house_for
from game.rules.moves import BuyIn, CashOut, Roll, Stake
from game.rules.refusal import Refused
from game.rules.table import sit_down
from tests.modes.night.tables import game_of, play
from tests.rules.tables import any_move

HOUSES = [
    house_for("casino"),
    house_for("crapless", {"payouts": "dollars"}),
    house_for("casino", {"commission": "up-front", "odds": "10", "minimum": "10"}),
]


def attempt(make, *arguments):
    try:
        return make(*arguments)
    except Refused as refused:
        return refused.refusal


@pytest.mark.parametrize("house", HOUSES, ids=["casino", "crapless", "up-front"])
def test_each_seat_has_what_a_lone_player_would_with_the_same_bets_and_dice(house):
    """The lone player stands at a table of their own from the first roll, and buys chips on joining."""
    seen = Counter()
    for seed in range(8):
        rng, game, alone = random.Random(seed), NightGame(house), {}
        onlooker = sit_down(house)
        for _ in range(500):
            number, luck = rng.randint(1, 8), rng.random()
            if number not in alone:
                amount = rng.choice([1000, 1500, 3000, 50000])
                game.play(Join(number, amount, f"Player {number}"))
                game.play(SeatMove(number, Stake("pass", 1000)))
                alone[number] = apply(onlooker._replace(balance=amount), Stake("pass", 1000)).after
                seen["joined in mid-hand"] += onlooker.point is not None
            elif luck < 0.2:
                roll = Roll(roll_dice(rng))
                steps, onlooker = game.play(roll).steps, apply(onlooker, roll).after
                for each, table in alone.items():
                    lone = apply(table, roll)
                    assert steps[each].events == lone.events
                    seen["broke"] += lone.after.over and lone.net < 0
                    alone[each] = lone.after._replace(ending=None)
            else:
                move = (
                    CashOut() if luck < 0.22 else BuyIn(2500) if luck < 0.24 else any_move(alone[number], rng)
                )
                if isinstance(move, Roll):
                    continue
                shared, lone = attempt(game.play, SeatMove(number, move)), attempt(apply, alone[number], move)
                assert (shared.steps[number] if hasattr(shared, "steps") else shared) == lone
                alone[number] = getattr(lone, "after", alone[number])
                if alone[number].over:
                    seen["left locked bets"] += lone.net < 0
                    del alone[number]
            assert {each: seat.table for each, seat in game.seats.items()} == alone
            assert game.shooter in (alone or [None])
        for seat in game.everyone:
            figures = seat.figures.summary()
            assert seat.profit == figures.final - figures.start == sum(figures.by_kind.values())
    assert min(seen[case] for case in ("joined in mid-hand", "broke", "left locked bets")) >= 5, seen


def test_the_dice_pass_on_a_seven_out_to_the_next_seat_that_is_taken():
    game = game_of("party", "join 2 100 Ann, join 5 100 Bob, join 7 100 Cy")
    shooters = []
    for line in ("roll 3 4", "roll 2 2", "roll 3 4", "@5 pass-dice", "roll 3 3", "roll 6 1", "@2 cash-out"):
        play(game, line)
        shooters.append(game.shooter)
    assert shooters == [2, 2, 5, 7, 7, 2, 5]


def test_a_broke_player_keeps_the_seat_and_the_dice_and_may_buy_in_again():
    game = game_of("party", "join 1 10 Ann, join 2 10 Bob, @1 bet field 10, roll 2 3, roll 4 4")
    assert (game.seats[1].table.balance, game.shooter, game.over) == (0, 1, False)
    play(game, "@1 buy-in 50, @1 bet field 5")
    assert (game.seats[1].table.rail, game.seats[1].profit) == (4500, -1000)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("join 1 100 Cy", "Ann is in it"),
        ("join 0 100 Cy", "the seats are 1 to 8"),
        ("join 9 100 Cy", "the seats are 1 to 8"),
        ("join 3 0 Cy", "You cannot start with $0.00"),
        (f"join 3 100 {'x' * 41}", "at most 40 characters"),
        ("join 3 100 \x1b[2JCy", "cannot be shown"),
        ("join 3 100 Cy\u202e", "cannot be shown"),
        ("@3 bet pass 5", "nobody is in it"),
        ("@9 bet pass 5", "the seats are 1 to 8"),
        ("@2 bet field 101", "you have $100.00"),
        ("@2 buy-in 0", "a buy-in is"),
        ("@2 pass-dice", "Bob is not the shooter"),
        ("@1 pass-dice", "keeps the dice until a seven-out"),
        ("@1 secret", "only a tournament has turns"),
        ("bet pass 5", "it needs a seat"),
        ("buy-in 5", "it needs a seat"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(line, cause):
    game = game_of("party", "join 1 100 Ann, join 2 100 Bob, @1 bet pass 5, roll 2 2")
    before = {number: seat.table for number, seat in game.seats.items()}, game.shooter, len(game.everyone)
    with pytest.raises(Refused) as refused:
        play(game, line)
    assert cause in str(refused.value) and str(refused.value).isprintable()
    assert before == (
        {number: seat.table for number, seat in game.seats.items()},
        game.shooter,
        len(game.everyone),
    )


@pytest.mark.parametrize(
    "line",
    ["join 1 100", "join one 100 Ann", "join 1 -5 Ann", "@x bet pass 5", "@1", "@1 roll", "@1 @2 cash-out"],
)
def test_an_unreadable_line_gives_its_number(line):
    with pytest.raises(Unreadable, match="line 2: "):
        list(Record(["table party", line]))


@pytest.mark.parametrize("table", ["casino", "fiver", "hustle", "arcade"])
@pytest.mark.parametrize("line", ["join 1 100 Ann", "@1 bet pass 5"])
def test_a_table_without_seats_refuses_them(table, line):
    with pytest.raises(Refused):
        play(Record([f"table {table}", "seed x"]).game, line)


def test_any_name_is_read_back_as_it_was_written():
    rng, accepted = random.Random(1), 0
    pieces = [*"aZ9 #\"\\'@$,;=%{}", "Zoë", "李", "👩\u200d👧", " # ", "roll", "--", "\t", "\n", "\xa0"]
    for _ in range(1500):
        join = Join(1, 1050, "".join(rng.choices(pieces, k=rng.randint(1, 5))))
        with contextlib.suppress(Refused):
            NightGame(HOUSES[0]).play(join)
            accepted += 1
            assert read_line(join.line) == (join,) and read_line(f"{join.line}  # a comment") == (join,)
    assert accepted > 500
