import io
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from game import api
from game.cli import main
from game.cli.systems import report
from game.session.my_table import TableSetup
from game.session.settings import Settings
from game.session.system_comparison import SystemComparison
from game.storage.store import Store

ROOT = Path(__file__).parents[2]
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
    assert "With the point on 6 it has $5 on pass line." in out


COMMAND = """
import sys, threading
from game.cli import main
from game.systems.simulation.workers import WorkerPool
sys.addaudithook(lambda event, _: event == "os.fork" and print("forked", file=sys.stderr))
if sys.argv[1] == "threaded":
    threading.Thread(target=threading.Event().wait, daemon=True).start()
grow = WorkerPool.grow
WorkerPool.grow = lambda pool, size: (grow(pool, size), [each.pipe.poll(60) for each in pool._workers])
sys.exit(main(sys.argv[2:]))
"""


def test_any_number_of_cores_gives_the_same_figures_without_pygame(tmp_path):
    def run(cores, how):
        flags = (
            "--games",
            "2600",
            "--seed",
            "a",
            "--json",
            "--verbose",
            "--cores",
            cores,
            "--data-dir",
            tmp_path,
        )
        command = sys.executable, "-X", "importtime", "-c", COMMAND, how, "simulate", "pass-line", *flags
        return subprocess.run(command, capture_output=True, check=True, cwd=ROOT)

    def helpers(run):
        return run.stderr.count(b"forked"), run.stderr.count(b"that played: 1.")

    alone, shared, threaded = run("1", "plain"), run("2", "plain"), run("2", "threaded")
    assert alone.stdout == shared.stdout == threaded.stdout
    assert b"pygame" not in shared.stderr + threaded.stderr
    assert (helpers(alone), helpers(threaded)) == ((0, 0), (0, 1))
    assert helpers(shared) == ((1, 1) if sys.platform == "linux" else (0, 1))


def start(code, *arguments):
    command = sys.executable, "-c", f"import sys\n{code}\nfrom game.cli import main\nsys.exit(main())"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*command, *arguments], start_new_session=True, cwd=ROOT, **pipes)


def test_simulate_plays_on_where_no_thread_can_start(tmp_path):
    code = "import threading\ndef refuse(_): raise RuntimeError\nthreading.Thread.start = refuse"
    flags = "--games", "2600", "--cores", "2", "--json", "--data-dir", tmp_path
    out, err = start(code, "simulate", "pass-line", *flags).communicate(timeout=60)
    assert json.loads(out)["games"] == 2600 and not err


ANNOUNCE = """
import signal, time
from game.cli.systems.report import ProgressBar
signal.signal(signal.SIGINT, signal.default_int_handler)
ProgressBar.show = lambda *_: print("playing", flush=True)
ProgressBar.close = lambda _: time.sleep({tidying})
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It signals a process group.")
@pytest.mark.parametrize("tidying", [0, 600])
def test_ctrl_c_twice_ends_a_command_however_long_it_tidies_up(tmp_path, tidying):
    flags = "--games", "1000000", "--cores", "2", "--data-dir", tmp_path
    with start(ANNOUNCE.format(tidying=tidying), "simulate", "molly", *flags) as command:
        try:
            assert command.stdout.readline() == "playing\n"
            while command.poll() is None:
                os.killpg(command.pid, signal.SIGINT)
                time.sleep(0.02)
            assert (command.communicate(timeout=30)[1], command.returncode) == ("", 130)
        finally:
            command.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="A file's name cannot hold ESC there.")
@pytest.mark.parametrize(
    "arguments",
    [
        "systems",
        "systems GOOD",
        "systems GOOD --explain --rolls 5",
        "systems BAD",
        "systems GONE",
        "simulate GOOD BAD",
        "simulate GOOD --games 5",
        "autoplay GOOD --rolls 2",
        "autoplay molly --roll-log BAD",
        "play --rehearse GOOD",
        "play --record GOOD",
        "systems a GOOD",
        "replay BAD",
        "verify GONE",
    ],
)
def test_esc_in_a_file_or_its_name_stays_text(craps, tmp_path, monkeypatch, arguments):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    (tmp_path / "systems").mkdir()
    files = {name: tmp_path / "systems" / f"\x1b[2J{name}.system" for name in ("GOOD", "BAD", "GONE")}
    files["GOOD"].write_text("about \x1b[2J\x9b2J\nkeep pass 5 # \x1b[2J", "utf-8")
    files["BAD"].write_text("keep \x1b[2J")
    printed = "".join(craps(*(files.get(word, word) for word in arguments.split()))[1:])
    assert "2J" in printed and printed.replace("\n", "").isprintable()


def test_the_api_reads_a_path_and_never_takes_it_for_a_name(tmp_path):
    (tmp_path / "mine.txt").write_text("system Mine\nkeep field 5")
    assert api.simulate(tmp_path / "mine.txt", games=3).system == "Mine"
    with pytest.raises(ValueError, match="molly: It cannot be read"):
        api.simulate(Path("molly"))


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
        ("systems --explain", "needs a system"),
        ("systems molly --option minimum=15", "need --explain"),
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


def test_a_tie_for_the_line_missed_most_goes_to_the_earlier_line(craps, monkeypatch, tmp_path):
    (tmp_path / "two.txt").write_text("when hand = 1: keep two 1\nwhen hand = 0: keep three 1")
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n" * 4))
    out = craps("play", "--rehearse", tmp_path / "two.txt", "--dice", "2-2,3-3")[1]
    assert 'Missed most, 1 time: "when hand = 1: keep two 1".' in out


def test_explain_reads_a_system_back_in_dollars(craps, tmp_path):
    (tmp_path / "mine.txt").write_text("keep inside 66\nwhen inside won: press it 1 chip")
    status, out, _ = craps(
        "systems", tmp_path / "mine.txt", "--explain", "--option", "minimum=15", "--rolls", "20"
    )
    assert status == 0 and "$15 table" in out and "Bring $" in out
    assert "keep inside 66\n  In dollars, $66 each: $264 in all.\n  Note: This is $66 on each bet" in out
    assert "Most at risk: One roll can lose $264. Over all the visits, it asks for up to $" in out
    assert "First hit: The 6 wins $77. You press place 6 to $72." in out


def test_systems_can_be_used_from_the_terminals_lobby(craps, monkeypatch, tmp_path):
    monkeypatch.setattr(SystemComparison, "games", 100)
    with closing(Store(tmp_path)) as store:
        Settings(store).my_table = TableSetup("casino", 60_000, {"minimum": "15"})
    typed = (
        "systems|list|open inside|change 1 when point on: keep inside 66|change 9 leave|add keep feild 5|"
        "undo|compare molly|press|rehearse|roll|roll|quit|"
        "table 25 table, bankroll 2,000|lines|table|words|words chip"
    )
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed.replace("|", "\n")))
    status, out, _ = craps("play", "--dice", "2-2")
    said = (
        "Systems: $15 table, $600 bankroll",
        "oscars-grind: Oscar's Grind.",
        "First hit: The 6 wins $21.",
        "Saved as My Inside numbers.\n1. when point on: keep inside 66. In dollars,",
        "$66 each: $264 in all. Note:",
        'There is no line "9"',
        'Did you mean "field"?',
        "Against Three-point Molly",
        '"press" is not a command here',
        "Not yet. Put $15.00 on Place 5.",
        "Back at Systems.",
        "$25 table, $2,000 bankroll",
        "$25 ($30 on 6 and 8): $110 in all",
        "$15 table, $600 bankroll",
        "press it 1 chip",
        "The table's unit chip",
    )
    assert status == 0
    for sentence in said:
        assert sentence in out
        out = out.partition(sentence)[2]
