import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.coach.lessons import LESSONS
from game.rules.money import plain
from game.session.settings import Settings

ROOT = Path(__file__).parents[2]


def in_order(text, *parts):
    assert re.search(".*".join(map(re.escape, parts)), text, re.DOTALL), text
    return True


def test_classic_is_a_conversation(terminal):
    typed = "ten", "$1,000", "1,300", "800", "", "5", "", "maybe", "", "N"
    told = terminal(typed, "--table", "alley", "--dice", "3-1,2-2")
    assert in_order(
        told,
        "On the first roll, 7 or 11 wins",
        'Your bankroll:\n"ten" is not an amount',
        "Balance $1,000.00, minimum $0.01. Your wager:\nYou cannot wager $1,300.00: you have $1,000.00.",
        "Oh, you're going for broke, huh?",
        "3 + 1 = 4. The point is 4.",
        "Your wager is $805.00.",
        "2 + 2 = 4. The point, 4, came before a 7: you win.\nYou won $805.00. Your balance is $1,805.00.",
        *["Keep playing? (y or n)\nAnswer Y or N"] * 2,
    )
    assert told.endswith("Final balance: $1,805.00.\n")


@pytest.mark.parametrize(
    ("wager", "last_word"), [("100", "Sorry, you busted!"), ("97", "You do not have enough")]
)
def test_classic_ends_without_a_question_when_the_money_is_gone(terminal, wager, last_word):
    told = terminal([wager, ""], "--table", "fiver", "--dice", "1-1")
    assert in_order(told, last_word, "Final balance") and "Keep playing?" not in told


@pytest.mark.parametrize(
    ("said", "moves"),
    [
        ("Place 6  $12", "bet place-6 12"),
        ("place 6", "bet place-6 6"),
        ("bet hard 8 for 5", "bet hard-8 5"),
        ("come 10", "bet come 10"),
        ("come-10 5", "bet come-10 5"),
        ("yo 1", "bet eleven 1"),
        ("odds", "bet pass-odds 30"),
        ("odds 20", "bet pass-odds 20"),
        ("inside 66", "bet place-5 15 bet place-6 18 bet place-8 18 bet place-9 15"),
        ("outside 15", "bet place-5 5 bet place-9 5 bet place-10 5"),
        ("outside 20", "bet place-4 5 bet place-5 5 bet place-9 5 bet place-10 5"),
        ("field 5\nundo", ""),
        ("place 8 6\ntake place 8", "bet place-8 6 take place-8"),
    ],
)
def test_the_dealer_understands(terminal, tmp_path, said, moves):
    record = tmp_path / "game.craps"
    terminal(["pass 10", "", said], "--table", "casino", "--dice", "3-1", "--record", record)
    assert record.read_text().split() == f"table casino bet pass 10 roll 3 1 {moves}".split()


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("inside 60", "the nearest sum in proper units is $66.00"),
        ("place 6 12 8 12", "more than one amount"),
        ("pass 1.005", "is ambiguous"),
        ("roll 3 4", "You cannot choose the faces"),
        ("come 5", "only while a point is on"),
        ("layout 9", "Say which layout"),
        ("\x1b[2Jdance", '"?[2jdance" is an unknown word'),
        ("x" * 2000, "over the limit of 1,000 characters"),
    ],
)
def test_a_bad_line_gets_its_cause_and_is_asked_again(terminal, said, cause):
    told = terminal([said, "bets"], "--table", "casino")
    assert in_order(told, "Coming out:", cause, "Coming out:\nNo bets are up. You have $1,000.00.")


def test_preview_tells_what_each_total_would_bring(terminal):
    told = terminal(["pass 10", "hard 8 1", "preview"], "--table", "casino")
    assert in_order(told, "2: −$10.00.", "7: +$9.00.\n8: −$1.00 to +$9.00.", "Nothing on 4, 5, 6, 9, 10.")


def test_the_end_of_input_loses_nothing(terminal):
    assert "no unfinished game" in terminal([], "--continue", status=1)
    assert "craps play --continue" in terminal(["pass 10", ""], "--table", "casino", "--dice", "3-1,2-2")
    told = terminal(["cash out", "what?", "play", "", "cash"], "--continue")
    assert in_order(told, "Pass line: $10.00, locked.", "Play it out first?", "Type a number", "Played out")
    assert told.endswith("Final balance: $1,010.00.\n")


def test_with_no_table_it_offers_the_choice_and_the_house_rules(terminal):
    told = terminal(["99", "CRAPLESS", "odds 0", "minimum $1,000, odds 10", "2000"])
    assert in_order(
        told, "Type a number", "The odds cannot be", "Bets are from $1,000.00", "You have $2,000.00"
    )


def test_every_lesson_can_be_typed(terminal, store):
    typed = ["lessons"]
    for lesson in LESSONS:
        typed += ["", "undo"]
        for lesson_step in lesson.steps:
            call = "off" if lesson_step.working == "off" else "on"
            lines = {
                "bet": f"{lesson_step.spot} {plain(lesson_step.stake)}",
                "take": f"take {lesson_step.spot}",
                "call": call,
            }
            typed.append(lines.get(lesson_step.wants, ""))
    told = terminal(typed)
    assert all(lesson.steps[0].hint in told and lesson.steps[-1].say in told for lesson in LESSONS)
    assert Settings(store).lessons_done == sorted(lesson.id for lesson in LESSONS)
    assert store.entries(0, 1) == []


def test_a_drill_shows_the_working(terminal, store):
    told = terminal(["drills", "1", "lots", "0.01"])
    assert in_order(told, "What does it win?", "is not an amount", "Not $0.01.", "Streak 0, best 0.")
    assert sum(Settings(store).misses.values()) == 1


def test_a_program_gets_each_answer_at_once_and_no_pygame(tmp_path, store):
    store.put("keep_line", True)
    script = "import sys; from game.cli import main; sys.exit(main() or 'pygame' in sys.modules)"
    flags = "play", "--json", "--table", "casino", "--dice", "3-4", "--data-dir", tmp_path
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, *flags], cwd=ROOT, **pipes) as game:

        def answer(line):
            game.stdin.write(line + b"\n")
            game.stdin.flush()
            return json.loads(game.stdout.readline())

        for bad in (b"x", b"\xff\xfe", b"y" * 200_000, b"roll 6 6"):
            assert answer(bad)["ok"] is False
        assert answer(b"# a comment\n\nBET pass $10\r")["line"] == 7
        rolled = answer(b"roll")
        assert (rolled["dice"], rolled["balance"], rolled["bets"]) == ([3, 4], 101_000, {})
        game.stdin.close()
    assert game.returncode == 0
