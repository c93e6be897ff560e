"""A casino regular in the terminal: My table, the flags for it, and the dealer's habits."""

import json
import random

import pytest

from game import api
from game.cli import main
from game.modes.casino.controller import NO_LINE_BET
from game.modes.commands import RollDice
from game.rules.moves import Stake
from game.session.dice import DiceChoice
from game.session.launch_options import LaunchOptions
from game.session.my_table import TableSetup
from game.session.player import Player
from game.session.session import Session
from game.session.settings import Settings
from tests.cli.test_terminal import in_order

FIFTEEN = TableSetup("casino", 60000, {"minimum": "15", "payouts": "dollars"})
CASINO = "--table", "casino"


def test_the_lobby_saves_my_table_and_offers_it_again(terminal, store):
    terminal(["casino", "$15 table, bar = 12", "$600"])
    assert Settings(store).my_table == FIFTEEN
    told = terminal(["crapless", "", ""])
    assert in_order(told, "My table: Crapless, $15.00 to", "Enter for $600.00", "You have $600.00")
    assert Settings(store).my_table == FIFTEEN


def test_commands_keep_their_defaults_unless_asked_for_my_table(terminal, store, tmp_path, capsys):
    Settings(store).my_table = FIFTEEN
    assert in_order(terminal([], *CASINO), "from $5.00", "$1,000.00")
    assert in_order(terminal([], "--my-table"), "from $15.00", "$600.00")
    assert in_order(
        terminal([], "--my-table", "--option", "minimum=25", "--bankroll", 900), "$25.00", "$900.00"
    )
    assert "from $15.00" in terminal([], "--my-table", "--rehearse", "pass-line")

    def simulate(*flags):
        assert (
            main(
                [
                    "simulate",
                    "inside",
                    "--games",
                    "20",
                    "--seed",
                    "a",
                    "--json",
                    "--data-dir",
                    str(tmp_path),
                    *flags,
                ]
            )
            == 0
        )
        return json.loads(capsys.readouterr().out)

    spelled_out = "--bankroll", "600", "--option", "minimum=15", "--option", "payouts=dollars"
    assert simulate("--my-table") == simulate(*spelled_out) != simulate()


def test_a_program_can_sit_at_my_table(store, tmp_path):
    assert api.my_table(tmp_path / "nowhere")["options"] == {"payouts": "dollars"}
    assert not (tmp_path / "nowhere").exists()
    Settings(store).my_table = FIFTEEN
    table = api.Game(rng=random.Random(1), **api.my_table(tmp_path)).table
    assert (table.house, table.balance) == (FIFTEEN.house, 60000)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--option", "minimum=15"), "--option needs --table"),
        ((*CASINO, "--option", "minimum"), "has no value"),
        ((*CASINO, "--option", "bar=3"), "use 12 or 2"),
        ((*CASINO, "--option", "odds=2", "--option", "ODDS=3"), "is given twice"),
        (("--table", "fiver", "--my-table"), "--my-table is a casino table"),
        (("--continue", "--option", "odds=2"), "is for a new game"),
    ],
)
def test_a_bad_option_is_named(terminal, flags, cause):
    assert cause in terminal([], *flags, status=2)


def test_option_reaches_the_record_of_any_table(terminal, tmp_path):
    terminal([], *CASINO, "--option", "Field-2 = 3", "--record", tmp_path / "casino.craps")
    assert "option field-2 3\n" in (tmp_path / "casino.craps").read_text()
    terminal([], "--table", "arcade", "--option", "stake=1", "--record", tmp_path / "tour.craps")
    assert "option stake 1\n" in (tmp_path / "tour.craps").read_text()


@pytest.mark.parametrize(
    ("minimum", "six", "five"), [(5, 12, 10), (15, 24, 20), (25, 60, 50), (50, 90, 75), (100, 150, 125)]
)
def test_a_unit_is_a_chip(terminal, minimum, six, five):
    said = ["pass", "", "place 5 and 6", "", "press a unit", "", "press a unit", "bets"]
    told = terminal(said, *CASINO, "--option", f"minimum={minimum}", "--dice", "2-2,4-2,4-1")
    assert in_order(told, f"Place 5: ${five}.00.", f"Place 6: ${six}.00.")


def test_the_line_stays_up_for_a_new_player_until_it_loses(terminal):
    told = terminal(["pass 10", "", "bets", "", "bets"], *CASINO, "--dice", "5-6,1-1")
    assert in_order(told, "Pass line: $10.00.", "No bets are up. You have $1,000.00.")


@pytest.mark.parametrize("trace", ["a set-up", "a game"])
def test_the_line_comes_home_for_someone_who_has_played_the_casino(terminal, store, trace):
    if trace == "a set-up":
        store.put("house", {"table": "casino", "minimum": "$5.00"})
    else:
        earlier = Session.new(store, "casino", None, {}, None, (), None, Settings(None), DiceChoice())
        earlier.do(Stake("field", 500))
        earlier.do(RollDice())
    assert "No bets are up. You have $1,010.00." in terminal(
        ["pass 10", "", "bets"], *CASINO, "--dice", "5-6"
    )


def test_a_come_out_with_no_line_bet_gets_one_reminder(terminal):
    said = ["place 6 6", "place 8 6", "", "", "", "field 5"]
    assert terminal(said, *CASINO, "--dice", "2-2,2-2,1-1").count(NO_LINE_BET) == 1
    assert NO_LINE_BET not in terminal(["dont pass 5", "place 6 6", "", ""], *CASINO, "--dice", "2-2,4-2")


def test_a_bet_that_misses_a_roll_by_being_off_is_named(terminal):
    told = terminal(["place 6 6", "", "hard 8 1", "off", "", ""], *CASINO, "--dice", "4-2,4-4,1-2")
    assert in_order(told, "Off, so no action: Place 6.", "Off, so no action: Hard 8.")
    assert told.count("no action") == 2


def test_rules_and_help_are_about_this_table(terminal):
    told = terminal(["rules", "help odds", "help rail", "help dont pass"], *CASINO, "--option", "bar=2")
    assert in_order(told, "Don't bets bar the 2", "Odds. ", "odds 2x", "Rail. ", "3 or 12 (2 is returned)")


@pytest.mark.parametrize(
    ("table", "said", "answer"),
    [
        ("casino", "point", "There is no point"),
        ("casino", "paint", 'Did you mean "point"?'),
        ("casino", "nudge 1 up", '"nudge" is an unknown word. "help" lists'),
        ("casino", "seed lucky", '"seed" is an unknown word.'),
        ("crapless", "dnot pass 5", '"dnot" is an unknown word.'),
        ("hustle", "regress", '"regress" is an unknown word.'),
        ("hustle", "pik 1", '"pik" is an unknown word.'),
    ],
)
def test_a_mistake_gets_this_tables_words_only(terminal, table, said, answer):
    told = terminal([said], "--table", table)
    assert (
        answer in told
        and not any(f'"{word}"' in told for word in ("dont", "pick"))
        and "A move is" not in told
    )


def test_classic_shows_its_seal_only_when_asked(terminal, tmp_path):
    told = terminal(["5", "cash-out"], "--table", "fiver", "--record", tmp_path / "game.craps")
    assert "seal" not in told.lower() and "\nseal " in (tmp_path / "game.craps").read_text()
    assert "this is their seal" in terminal(["seal"], "--table", "fiver")


def test_the_seed_is_the_first_games_only(store):
    player = Player(LaunchOptions(seed="lucky"), store)
    first = player.sit("casino")
    assert first.header.seed == "lucky" != player.again(first).header.seed


def test_the_dont_side_has_its_own_words(terminal, tmp_path):
    said = [
        "15 don't",
        "",
        "lay 30 odds",
        "dc 15",
        "",
        "lay odds on the 9",
        "take my dc 9 down",
        "take the don't",
    ]
    terminal(said, *CASINO, "--dice", "2-2,4-5", "--record", tmp_path / "game.craps")
    assert (tmp_path / "game.craps").read_text().split("\n\n")[1].splitlines() == [
        *("bet dont-pass 15", "roll 2 2", "bet dont-pass-odds 30", "bet dont-come 15", "roll 4 5"),
        *("bet dont-come-odds-9 90", "take dont-come-9", "take dont-pass"),
    ]


@pytest.mark.parametrize(
    "changes", ["$15 minimum, $600, 3-4-5x odds", "$600 buy-in, $15 min", "bankroll 600, minimum 15"]
)
def test_the_lobby_takes_the_bankroll_with_the_table(terminal, store, changes):
    assert "Your bankroll" not in terminal(["casino", changes])
    assert Settings(store).my_table == FIFTEEN


def test_the_lobby_asks_about_an_amount_alone(terminal):
    assert 'What is "$25"?' in terminal(["casino", "$25"])


def test_the_dealer_says_what_was_done_and_what_was_not(terminal):
    said = ["pass 15 with 30 odds", "", "place 6 18", "press 6", "undo", "off 6", "6 on", "off this roll"]
    assert in_order(
        terminal([*said, "systems", "", ""], *CASINO, "--dice", "2-2,4-2,3-4"),
        "No odds yet: ask for them once the point is set.",
        "Undone: Place 6 is back to $18.00.",
        "You call Place 6 on, except on come-out rolls.",
        "a bet that was on is still on",
        "Systems is in the lobby",
        "Balance: $1,021.00, with $988.00 on the rail.",
        "Seven out.",
    )
