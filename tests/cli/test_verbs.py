import json
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__
from game.cli import main
from game.records.sealed import seal_of, seeded_roll
from game.rules.moves import CashOut, Stake
from game.session.launch_options import LaunchOptions
from game.session.session import Session
from game.storage.store import Store
from tests.records.players import play_iron_cross
from tools.iron_cross import iron_cross_record

ROOT = Path(__file__).parents[2]
CRAPS = [sys.executable, "-m", "game"]
LOSS = "table fiver\nbet pass 10\nroll 1 1\n"
SEALED = f"table casino\nseal {seal_of('lucky')}\nseed lucky\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")


@pytest.fixture
def craps(capsys, tmp_path):
    def run(*arguments, record=None):
        if record is not None:
            (tmp_path / "game.craps").write_text(record, encoding="utf-8")
            arguments = (*arguments, tmp_path / "game.craps")
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


@pytest.fixture
def launched(monkeypatch):
    calls = []
    window = SimpleNamespace(launch=lambda options: calls.append(options) or 0)
    monkeypatch.setitem(sys.modules, "game.ui.launch", window)
    return calls


def spawn(*arguments, text="", **environment):
    env = {**os.environ, **environment}
    return subprocess.run([*CRAPS, *arguments], input=text.encode(), capture_output=True, cwd=ROOT, env=env)


def test_flags_reach_the_window(craps, launched, tmp_path):
    flags = ["--table", "ALLEY", "--bankroll", "$1,000.5", "--seed", "Lucky", "--dice", "3-1,1-3"]
    flags += ["--record", tmp_path / "new", "--data-dir", tmp_path, "--mute", "--fullscreen"]
    assert craps()[0] == craps(*flags)[0] == 0
    asked = LaunchOptions("alley", 100050, "Lucky", ((3, 1), (1, 3)), tmp_path / "new", tmp_path, True, True)
    assert launched == [LaunchOptions(), asked]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--table", "poker"], '"poker" is not a table'),
        (["--dice", "3-7"], "a die shows 1 to 6"),
        (["--dice", "31"], "like 3-1,1-3"),
        (["--dice", ""], "not a roll"),
        (["--bankroll", "100"], "needs --table"),
        (["--table", "alley", "--bankroll", "1.005"], "ambiguous"),
        (["--table", "alley", "--bankroll", "-5"], "negative"),
        (["--table", "alley", "--bankroll", "0"], "cannot start with $0.00"),
        (["--table", "fiver", "--bankroll", "4"], "from $5.00"),
        (["--table", "arcade", "--bankroll", "40"], "takes no bankroll"),
        (["--seed", "two words"], "one word"),
        (["--seed", ""], "one word"),
        (["--seed", "a#b"], "comment"),
        (["--seed", "caf\udce9"], "not printable"),
        (["--seed", "x" * 1000], "too long"),
        (["--record", __file__], "already exists"),
        (["--record", ROOT / "nowhere" / "game.craps"], "no folder"),
        (["--data-dir", __file__], "not a folder"),
        (["--seed", "x", "replay", "-"], "not of replay"),
        (["--loud"], "--loud"),
        (["juggle"], "juggle"),
        (["replay"], "FILE"),
        (["replay", ROOT / "nowhere"], "Cannot read"),
        (["verify", ROOT], "Cannot read"),
    ],
)
def test_a_bad_flag_gets_its_cause(craps, launched, flags, cause):
    status, out, err = craps(*flags)
    assert (status, out, launched) == (2, "", [])
    assert cause in err


def test_version_and_help(craps):
    assert craps("--version") == (0, f"craps {__version__}\n", "")
    status, out, _ = craps("--help")
    assert status == 0
    assert all(word in out for word in ("replay", "export", "verify", "odds", "--data-dir"))


def test_json_gives_the_state_after_each_move(craps):
    record = "table casino\nbankroll 500\n\nbet pass 10\nroll 6 4\ntake pass\n"
    status, out, _ = craps("replay", "--json", record=record)
    bet, roll, take = map(json.loads, out.splitlines())
    state = {"rail": 49000, "bets": {"pass": 1000}, "balance": 50000, "over": False}
    assert status == 0
    assert bet == {"line": 4, "ok": True, "point": None, "chatter": [], **state}
    assert roll == {"line": 5, "ok": True, "dice": [6, 4], "point": 10, "chatter": ["first-roll"], **state}
    assert "locked" in take.pop("error")
    assert take == {"line": 6, "ok": False, "point": 10, "chatter": [], **state}


def test_an_arcade_record_in_json_and_in_words(craps):
    record = "table arcade\npick 2\npick 1\nbet pass 10\nroll 3 4\n"
    steps = [json.loads(line) for line in craps("replay", "--json", record=record)[1].splitlines()]
    assert [step["ok"] for step in steps] == [True, False, True, True]
    assert (steps[0]["room"], steps[0]["score"]) == (1, 0)
    assert steps[-1]["score"] >= 10
    words = craps("replay", record=record)[1]
    assert "You pick " in words
    assert f"Total score: {steps[-1]['total']}" in words


def test_words_go_down_to_the_final_balance(craps):
    status, out, _ = craps("replay", record=LOSS + "bet pass 130\nbet pass 90\nroll 6 6\n")
    assert status == 0
    for words in ("1 + 1 = 2", "Balance: $90.00.", "line 4: You cannot wager $130.00", "Sorry, you busted!"):
        assert words in out
    assert out.endswith("Final balance: $0.00.\n")


def test_an_unreadable_line_ends_the_replay_after_the_moves_before_it(craps):
    status, out, err = craps("replay", "--json", record=LOSS + "roll 7 1\nbet pass 5\n")
    assert (status, len(out.splitlines())) == (2, 2)
    assert 'line 4: "7" is not a face' in err


def test_a_file_over_the_limit_is_refused_before_any_move(craps, tmp_path):
    with open(tmp_path / "big", "wb") as file:
        file.write(LOSS.encode())
        file.truncate(64 * 1024 * 1024 + 1)
    status, out, err = craps("replay", tmp_path / "big")
    assert (status, out) == (2, "")
    assert "64 MB" in err


def faces(rolls):
    return "roll {} {}\n".format(*seeded_roll("lucky", rolls))


@pytest.mark.parametrize(
    ("record", "status", "words"),
    [
        (SEALED + faces(0) + "roll\n" + faces(2), 0, "all 3 rolls"),
        (SEALED.replace("casino", "grand") + "roll 1 1\nbet pass 5\n" + faces(0), 0, "refused"),
        (SEALED + faces(0) + faces(2) + faces(1), 1, "line 5"),
        (SEALED.replace("seed lucky", "seed Lucky"), 1, "line 3"),
        (SEALED.replace("seed lucky", "roll"), 1, "no seed"),
        ("table casino\nseed lucky\nroll\n", 1, "no seal"),
        (SEALED + "dance\n", 2, "line 4"),
    ],
)
def test_verify(craps, record, status, words):
    found, out, err = craps("verify", record=record)
    assert found == status
    assert words in (err if status else out)


def test_export_keeps_the_seed_until_the_end_and_then_verifies(craps, tmp_path):
    with closing(Store(tmp_path)) as store:
        Session.new(store, "fiver").play(Stake("pass", 500))
        session = play_iron_cross(Session.new(store, "casino"), 5)
        status, during, _ = craps("export", "--data-dir", tmp_path)
        assert (status, during) == (0, session.record())
        assert "seed" not in during
        session.play(CashOut())
    after = craps("--data-dir", tmp_path, "export")[1]
    assert f"seed {session.seed}\n" in after
    assert (craps("verify", record=during)[0], craps("verify", record=after)[0]) == (1, 0)


def test_export_with_no_save_says_so_and_makes_none(craps, tmp_path):
    status, out, err = craps("export", "--data-dir", tmp_path / "none")
    assert (status, out, os.listdir(tmp_path)) == (1, "", [])
    assert "no saved game" in err


def test_odds(craps):
    def edges(*flags):
        rows = map(json.loads, craps("odds", "--json", *flags)[1].splitlines())
        return {row["bet"]: row["edge"] for row in rows}

    assert (len(edges()), edges()["place-6"]) == (90, "1/66")
    assert edges("--table", "fiver") == {"pass": "7/495"}
    assert "place-12" in edges("--table", "crapless")
    assert ["hard-6", "9:1", "9.09%"] in [line.split() for line in craps("odds")[1].splitlines()]


def test_verbs_and_the_window_import_none_of_each_other(tmp_path):
    (record := tmp_path / "game.craps").write_text(SEALED)
    Store(tmp_path).close()
    verbs = [["replay", str(record)], ["verify", str(record)], ["odds"], ["export", f"--data-dir={tmp_path}"]]
    window = "sys.modules['game.ui.launch'] = types.SimpleNamespace(launch=lambda options: 0)"
    script = f"""import sys, types, game.session.session; from game.cli import main; {window}
assert main(["--table", "casino"]) == 0 and not {{"game.cli.verbs", "game.modes.tour"}} & set(sys.modules)
assert [main(verb) for verb in {verbs}] == [0, 0, 0, 1] and "pygame" not in sys.modules"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


@pytest.mark.parametrize(("encoding", "loss"), [("ascii", "-$10.00"), ("utf-8", "−$10.00")])
def test_standard_input_and_any_terminal(encoding, loss):
    run = spawn("replay", "-", text=LOSS, PYTHONIOENCODING=encoding)
    assert (run.returncode, run.stderr) == (0, b"")
    assert loss in run.stdout.decode(encoding)


def test_an_export_is_utf8_on_any_terminal(tmp_path):
    with closing(Store(tmp_path)) as store:
        Session.new(store, "casino", seed="dé運").play(CashOut())
    assert "seed dé運" in spawn("export", "--data-dir", tmp_path, PYTHONIOENCODING="ascii").stdout.decode()


@posix
@pytest.mark.parametrize(("interrupt", "status"), [(False, 0), (True, 130)])
def test_a_closed_pipe_and_ctrl_c_end_quietly(tmp_path, interrupt, status):
    (record := tmp_path / "long.craps").write_text("".join(iron_cross_record(2000)))
    with subprocess.Popen(
        [*CRAPS, "replay", record, "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=ROOT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        child.stdout.readline()
        if interrupt:
            child.send_signal(signal.SIGINT)
            child.stdout.read()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", status)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_output_to_a_full_disk_gets_its_cause():
    with open("/dev/full", "w") as full:
        run = subprocess.run([*CRAPS, "odds"], stdout=full, stderr=subprocess.PIPE, cwd=ROOT, text=True)
    assert (run.returncode, run.stderr) == (2, "craps: No space left on device.\n")
