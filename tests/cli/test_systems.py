import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.cli.systems import report

DATA = Path(__file__).parents[1] / "data" / "systems"
ANSWERS = json.loads((DATA / "answers.json").read_text())


@pytest.fixture
def craps(capsys, tmp_path):
    def run(*arguments):
        folder = () if arguments[0] in ("replay", "verify") else ("--data-dir", tmp_path)
        return main([str(argument) for argument in (*arguments, *folder)]), *capsys.readouterr()

    return run


def test_systems_lists_the_players_own_too_and_prints_one(craps, tmp_path):
    (tmp_path / "systems").mkdir()
    (tmp_path / "systems" / "mine.system").write_text("system Mine\nkeep field 5")
    (tmp_path / "systems" / "broken.system").write_text("keep feild 5")
    status, out, _ = craps("systems")
    assert status == 0 and "Three-point Molly. " in out and "Cannot be read: line 1" in out
    assert craps("systems", "MINE")[1] == "system Mine\nkeep field 5\n"


@pytest.mark.parametrize("bankroll", ANSWERS)
def test_autoplay_on_a_log_replays_to_the_known_balances(craps, tmp_path, bankroll):
    _, record, _ = craps("autoplay", "molly", "--bankroll", bankroll, "--roll-log", DATA / "rolls.txt")
    (tmp_path / "game").write_text(record)
    moves = [json.loads(line) for line in craps("replay", tmp_path / "game", "--json")[1].splitlines()]
    assert all(move["ok"] for move in moves)
    assert [move["balance"] for move in moves if "dice" in move] == ANSWERS[bankroll]["molly"]
    _, out, _ = craps("simulate", "molly", "--bankroll", bankroll, "--roll-log", DATA / "rolls.txt", "--json")
    assert json.loads(out)["mean"] == ANSWERS[bankroll]["molly"][-1] - int(bankroll) * 100


def test_autoplay_gives_a_record_that_verifies(craps, tmp_path):
    flags = "--table", "crapless", "--option", "Minimum=$10", "--unit", "15", "--shooters", "2"
    _, record, _ = craps("autoplay", "pass-odds", *flags)
    (tmp_path / "game").write_text(record)
    assert craps("verify", tmp_path / "game")[0] == 0
    assert "bet pass 15 " in record and "option minimum $10" in record and record.endswith("cash-out\n")


def test_simulate_tells_the_same_in_words_and_in_json(craps):
    flags = "simulate", "pass-line", "iron-cross", "--games", "1,000", "--rolls", "20", "--seed", "a"
    first, second = map(json.loads, craps(*flags, "--json")[1].splitlines())
    assert first["games"] == 1000 and first["rolls"] > 20_000
    assert list(first["percentiles"]) == ["5", "25", "50", "75", "95"]
    assert second["against_first"]["cost"]["difference"] == pytest.approx(second["cost"] - first["cost"])
    out = craps(*flags)[1]
    assert f"You leave ahead {first['ahead']:.0%}".removesuffix("%") in out
    assert "Against Pass line, it costs $" in out and "No system beats the house" in out


COMMAND = """
import sys, threading
from game.cli import main
sys.addaudithook(lambda event, _: event == "os.fork" and print("forked", file=sys.stderr))
if sys.argv[1] == "threaded":
    threading.Thread(target=threading.Event().wait, daemon=True).start()
sys.exit(main(sys.argv[2:]))
"""


def test_any_number_of_cores_gives_the_same_figures_without_pygame(tmp_path):
    def run(cores, how):
        flags = "--games", "2500", "--seed", "a", "--json", "--cores", cores, "--data-dir", tmp_path
        command = sys.executable, "-X", "importtime", "-c", COMMAND, how, "simulate", "pass-line", *flags
        return subprocess.run(command, capture_output=True, check=True, cwd=Path(__file__).parents[2])

    def helpers(run):
        return run.stderr.count(b"forked"), run.stderr.count(b"game.systems.engine.fast\n") - 1

    alone, shared, threaded = run("1", "plain"), run("2", "plain"), run("2", "threaded")
    assert alone.stdout == shared.stdout == threaded.stdout
    assert b"pygame" not in shared.stderr + threaded.stderr
    assert (helpers(alone), helpers(threaded)) == ((0, 0), (0, 1))
    assert helpers(shared) == ((1, 0) if sys.platform == "linux" else (0, 1))


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("simulate moly", 'Did you mean "molly"?'),
        ("simulate ./moly", "There is no file"),
        ("simulate molly --games 0", "above zero"),
        ("simulate molly --games 2000000", "1 to 1,000,000"),
        ("simulate molly --rolls 200000", "1 to 100,000"),
        ("simulate molly --rolls 5 --shooters 5", "not allowed with"),
        ("simulate molly --option odds", "has no value"),
        ("simulate molly --option odds=2 --option ODDS=3", "twice"),
        ("simulate molly --option odds=0", "odds cannot be"),
        ("simulate molly --bankroll 0", "cannot start with"),
        ("autoplay molly --unit 0", "above zero"),
        ("autoplay molly --table arcade", "is not a table"),
        ("autoplay molly --roll-log nothing", "cannot be read"),
        ("play --rehearse molly --json", "cannot go with"),
        ("play --rehearse molly --table fiver", "casino or crapless"),
        ("play --unit 5", "needs --rehearse"),
    ],
)
def test_bad_input_gets_its_cause(craps, arguments, says):
    status, out, err = craps(*arguments.split())
    assert (status, out) == (2, "") and says in err


def test_a_mistake_names_the_file_and_the_line(craps, tmp_path):
    (tmp_path / "a.txt").write_text("keep pass 5\nkeep odds lots")
    status, _, err = craps("simulate", tmp_path / "a.txt")
    assert status == 2 and 'a.txt, line 2: "lots" is an unknown word' in err


def test_long_work_shows_a_bar_in_a_terminal_and_rubs_it_out(monkeypatch):
    terminal, clock = io.StringIO(), iter([0, 0.1, 2])
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(report, "monotonic", lambda: next(clock))
    bar = report.ProgressBar()
    bar.show(0.01)
    bar.show(0.5)
    bar.close()
    drawn, rubbed, _ = terminal.getvalue().split("\r")
    assert drawn == f"[{'#' * 15}{'.' * 15}]  50%, about 2 s to go" and rubbed == " " * len(drawn)


def test_a_rehearsal_in_the_terminal(craps, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("pass 5\n\n\nodds\n\nsystem\n\ncash-out\n"))
    status, out, _ = craps("play", "--rehearse", "pass-odds", "--dice", "2-2,2-2,3-4")
    assert status == 0 and "Not yet. Put $15.00 on Pass odds." in out
    assert "Accuracy 33%: 1 of 3 turns right at the first try." in out
    assert 'Missed most, 1 time: "keep odds max".' in out and "3 rolls, +$40.00." in out
