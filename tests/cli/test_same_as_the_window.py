from contextlib import closing

import pytest

from tools.driver import Driver

DICE = "3-1,4-2,2-2,3-4"
CLASSIC = ["2", "0", "enter", "space", "space", "space", "y", "space", "n"]
CASINO = ["@pass", "space", "f", "i", "space", "p", "z", "@field", "space", "space"]
SAID = ["pass 5", "", "odds", "inside", "", "press", "undo", "field 5", "", ""]
GAMES = {
    "alley": (CLASSIC, ["20", "", "", "", "y", "20", "", "n"]),
    "grand": (CLASSIC, ["20", "", "", "", "y", "20", "", "n"]),
    "fiver": (CLASSIC, ["20", "", "", "", "y", "20", "", "n"]),
    "casino": (CASINO, SAID),
    "crapless": (CASINO, SAID),
    "arcade": (["2", *["space"] * 5], ["2", *[""] * 4]),
    "hustle": (["space", "space", "space", "a", "space", "enter"], ["", "", "", "left down", "", ""]),
}


@pytest.mark.parametrize("table", GAMES)
def test_the_same_moves_give_the_same_record(terminal, store, tmp_path, table):
    inputs, lines = GAMES[table]
    bankroll = {"bankroll": 5000} if table == "alley" else {}
    flags = {"table": table, "seed": "same", "record": tmp_path / "window.craps", **bankroll}
    with closing(Driver(tmp_path / "window", DICE, settings={"keep_line": True}, **flags)) as player:
        for name in inputs:
            player.click(name[1:]) if name.startswith("@") else player.press(name)
            player.settle()
            player.wait(1, 0.5)
    store.put("keep_line", True)
    record, money = tmp_path / "terminal.craps", ["--bankroll", "50"] if bankroll else []
    terminal(lines, "--table", table, "--seed", "same", "--dice", DICE, "--record", record, *money)
    assert record.read_text() == (tmp_path / "window.craps").read_text()
    assert record.read_text().count("roll ") >= 3
