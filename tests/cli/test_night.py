import json

import pytest

from game.cli import main
from tests.cli.test_dice import answers

RECORD = """table party
seed lucky
join 1 500 Ann        # seat, buy-in, and a name
JOIN 2 $300 Zoë "Z" O'Neil
@1 bet pass 10
@2 bet Don't-Pass 15
roll
@2 buy-in 100
@3 bet pass 5
@2 cash-out
cash-out
roll
"""
ZOE = 'Zoë "Z" O\'Neil'


@pytest.fixture
def replay(tmp_path, capsys):
    def run(text, *flags, encoding="utf-8"):
        (path := tmp_path / "night.craps").write_text(text, encoding=encoding)
        assert main(["replay", str(path), *flags]) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_party_replays_as_json(replay, encoding):
    steps = [json.loads(line) for line in replay(RECORD, "--json", encoding=encoding).splitlines()]
    assert steps[4] == {
        "line": 7,
        "ok": True,
        "dice": [6, 4],
        "point": 10,
        "over": False,
        "shooter": 1,
        "seats": [
            {"seat": 1, "name": "Ann", "balance": 50000, "rail": 49000, "bets": {"pass": 1000}},
            {"seat": 2, "name": ZOE, "balance": 30000, "rail": 28500, "bets": {"dont-pass": 1500}},
        ],
    }
    assert steps[5]["seats"][1]["balance"] == 40000 and "seat 3" in steps[6]["error"]
    assert [len(step["seats"]) for step in steps[6:]] == [2, 1, 1, 1]
    assert [(step["ok"], step["over"]) for step in steps[7:]] == [(True, False), (True, True), (False, True)]


def test_a_party_replays_in_words(replay):
    said = replay(RECORD)
    assert "Roll 1, by Ann: 6 + 4 = 10." in said and f"1st: {ZOE}, $0.00. Balance $400.00." in said
    assert "2nd: Ann, −$10.00." in said


def test_a_program_plays_a_party_as_its_replay_tells_it(replay, tmp_path):
    moves = RECORD.split("\n", 2)[2].replace("ë", "e")
    played = answers(tmp_path, moves, "--table", "party", "--seed", "lucky")
    replayed = map(json.loads, replay(RECORD.replace("ë", "e"), "--json").splitlines())
    assert [{**step, "line": step["line"] + 2} for step in played] == list(replayed)


def test_a_replay_shows_a_secret_bet_only_with_its_roll(replay):
    start = (
        "table tournament\noption rolls 5\njoin 1 1000 Ann\njoin 2 1000 Bob\n@1 bet pass 10\n@2 bet pass 10\n"
    )
    record = f"{start}roll 2 2\n@1 secret\n@1 bet field 123\n@1 end-turn\n@2 end-turn\n"
    assert "123" not in replay(record) and "field" not in replay(record, "--json")
    assert json.loads(replay(record, "--json").splitlines()[-1])["seats"][0]["rail"] == 99000
    assert "Ann: Field, $123.00, won" in replay(f"{record}roll 1 2\n")


def test_friends_go_from_the_lobby_to_a_roll_and_are_remembered(terminal):
    typed = [
        "party",
        "Mary Ann",
        "mary ann",
        "Bob #2",
        "",
        "",
        "pass 10",
        "bob dont pass 15",
        "@2 dont pass 15",
    ]
    said = terminal(
        [*typed, "computer widow", "mary ann: field 5", "", "@5 pass 5", "table"], "--seed", "lucky"
    )
    assert "mary ann is playing already" in said and '"bob dont pass 15" is not a bet' in said
    assert "Bob #2 bets $15.00 on Don't pass." in said and "Mary Ann: Field, $5.00, won $5.00." in said
    assert "Roll 1, by Mary Ann: 6 + 4 = 10." in said and "Nobody is in seat 5." in said
    assert "@2 Bob #2, $1,000.00 ($0.00): Don't pass $15.00." in terminal([], "--continue")
    assert "press Enter for Mary Ann, Bob #2, The Widow:" in terminal(["party"])


def test_real_dice_are_typed_and_taken_back(terminal):
    typed = ["join Ann", "join 4 20 Bob", "@4 field 5", "1 1", "undo", "3 4", "cash-out", "1"]
    said = terminal(typed, "--table", "party", "--own-dice")
    assert "Took back 1 + 1 = 2." in said and "2nd: Bob, −$5.00. Balance $15.00." in said


def test_enter_alone_plays_a_round_of_the_ladder(terminal):
    said = terminal(["tournament", "Ann", *[""] * 45])
    assert "Your next round on the ladder is the heat." in said and "Last roll. Ann to bet." in said
    assert "Ann would be " in said and " on to the semi-final" in said and "Ann came " in said
    assert "Your last rounds: heat " in terminal(["tournament"])
