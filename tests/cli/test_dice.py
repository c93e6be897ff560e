"""Roll logs and the player's own dice, from the command line."""

import json
import subprocess
import sys

import pytest

from game.cli import main
from game.cli.flags import read_flags
from game.modes.registry import MODES


@pytest.fixture
def log(tmp_path):
    def write(text):
        (path := tmp_path / "night.txt").write_text(text, encoding="utf-8")
        return str(path)

    return write


def answers(tmp_path, typed, *flags):
    command = [sys.executable, "-m", "game", "play", "--json", "--data-dir", tmp_path, *flags]
    told = subprocess.run(command, input=typed, capture_output=True, text=True, check=True).stdout
    return [json.loads(line) for line in told.splitlines()]


def test_rolls_tells_what_it_read(log, capsys):
    path = log("3-4, 9, h8, 7")
    assert main(["rolls", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "totals": [7, 9, 8, 7],
        "dice": [[3, 4], None, [4, 4], None],
    }
    assert main(["rolls", path]) == 0
    said = capsys.readouterr().out
    assert "    7          2         0.7" in said and "Rolls per seven: 2.00" in said
    assert "Longest hand, in rolls: 4." in said


def test_an_ambiguous_log_names_the_flag_that_settles_it(log, capsys):
    path = log("3 4\n5 2")
    assert main(["rolls", path]) == 2 and "--read-as" in capsys.readouterr().err
    assert main(["rolls", path, "--json", "--read-as", "Faces"]) == 0
    assert json.loads(capsys.readouterr().out)["totals"] == [7, 7]
    assert len(read_flags(["--roll-log", path, "--read-as", "totals"])[1].log.rolls) == 4


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--roll-log LOG", 'line 2: "711" is not a roll'),
        ("play --roll-log nothing", "cannot be read"),
        ("--roll-log LOG --dice 3-4", "one kind of dice"),
        ("play --own-dice --roll-log LOG", "one kind of dice"),
        ("--own-dice --table alley", "for the casino, crapless and party"),
        ("play --continue --roll-log LOG", "is for a new game"),
        ("--read-as faces", "needs --roll-log"),
        ("--roll-log LOG odds", "not of odds"),
        ("play --rehearse molly --own-dice", "cannot go with --own-dice"),
    ],
)
def test_a_flag_that_cannot_stand_gets_its_cause(log, capsys, flags, cause):
    assert main([log("7 8\n711") if word == "LOG" else word for word in flags.split()]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("table", MODES)
def test_a_log_plays_at_every_table(terminal, log, tmp_path, table):
    seated = {"party": ["join Ann", ""], "tournament": ["join Ann", "", ""]}
    typed = {**seated, "casino": [""], "crapless": [""], "hustle": [""], "arcade": ["1", "", ""]}.get(
        table, ["5", ""]
    )
    money, record = ["--bankroll", "50"] * (table == "alley"), tmp_path / "game.craps"
    said = terminal(typed, "--table", table, "--roll-log", log("5-1 6-6"), "--record", record, *money)
    assert "Practice. Roll log." in said and "roll 5 1\n" in record.read_text()


@pytest.mark.parametrize("flags", [("--table", "casino"), ("--rehearse", "pass-line")])
def test_the_end_of_a_log_is_asked_about(terminal, log, flags):
    said = terminal(["pass 5", "", "", "go on", ""], "--roll-log", log("2-2"), *flags)
    assert "Roll 1 was its last. Go on with random dice?" in said
    assert "The dice are random from here on." in said


def test_a_program_is_refused_the_roll_after_a_log(log, tmp_path):
    first, second = answers(tmp_path, "roll\nroll\n", "--table", "casino", "--roll-log", log("2-2"))
    assert first["dice"] == [2, 2] and not second["ok"] and "run out" in second["error"]


def test_own_dice_are_typed_and_can_be_taken_back(terminal, tmp_path):
    record = tmp_path / "game.craps"
    said = terminal(["pass 10", "", "7 1", "6 6", "undo", "34"], "--own-dice", "--record", record)
    assert "the dice are yours" in said and "Took back 6 + 6 = 12." in said
    assert record.read_text().endswith("\nbet pass 10\nroll 3 4\nbet pass 10\n")


def test_a_program_gives_its_own_dice_as_faces(tmp_path):
    *_, rolled = answers(tmp_path, "bet pass 10\nroll 5 6\n", "--own-dice")
    assert (rolled["dice"], rolled["balance"]) == ([5, 6], 101000)
