"""Starting, continuing, ending and watching runs."""

from datetime import date, timedelta

import pytest

from game.modes.hustle.figures import short
from game.ui.input.devices import clipboard
from game.ui.scenes.hustle import daily
from tests.ui.scenes.hustle.records import POINTS, moves
from tools.screenshots.hustle_player import BIG_BUILD, act, heat_up, jump_to, play_until, run_of, sit

SCENES = {"shop": "ShopScene", "door": "DoorScene"}


def start(play, **options):
    player = play()
    player.app.router.open_game(player.app.player.sit("hustle", options=options))
    return player


def end_the_run(player):
    player.click("Menu", "End the run", "End it")


@pytest.mark.parametrize("phase", ["throw", "choose", "ride", "shop", "door"])
def test_continue_comes_back_to_the_same_moment(play, phase):
    player = sit(play, POINTS)
    play_until(player, lambda run: run.phase == phase and run.table.last_total)
    before = run_of(player)
    player = play()
    player.click("Continue")
    assert (run_of(player), player.scene) == (before, SCENES.get(phase, "HustleTableScene"))
    act(player)
    assert run_of(player) != before


@pytest.mark.parametrize(("edition", "scores"), [("1", "Edition 1"), ("2", "Runs")])
def test_a_run_is_signed_watched_and_handed_to_a_friend(play, edition, scores):
    player = start(play, edition=edition)
    play_until(player, lambda run: run.stage == 3)
    if player.scene != "HustleOverScene":
        end_the_run(player)
    played, code, total = moves(player), player.session.code, run_of(player).total
    player.type("zed")
    assert player.sees(code, short(total), "The dice were set before")
    player.click("Title", "History", "Watch")
    while not player.app.scene.playback.finished:
        player.press("s")
    assert player.app.scene.playback.game.run.total == total
    player.click("Back", "Back", "The Hustle", "High scores")
    assert player.sees("ZED") == (scores == "Runs")
    player.click(scores)
    assert player.sees("ZED")
    player.click("Back", "Enter a code")
    player.type(f"{code.lower()}\n")
    play_until(player, lambda run: run.stage == 2)
    assert run_of(player).edition.number == int(edition) and moves(player) == played[: len(moves(player))]


def test_the_house_has_its_own_ending_and_the_run_may_go_on(play):
    player = sit(play, POINTS)
    jump_to(player, 12, BIG_BUILD)
    heat_up(player, 5000)
    play_until(player, lambda run: run.phase == "round")
    assert player.sees("Round 1 won", "No way out")
    play_until(player, lambda run: run.won)
    player.click("On")
    assert player.sees("You beat the House!")
    player.click("Play on", "Next", "door-1")
    assert player.sees("Table 13")
    heat_up(player, 50_000)
    play_until(player, lambda run: player.scene == "ShopScene")
    end_the_run(player)
    assert "+1" in [label.text for label in player.labels()]


def test_a_locked_shooter_cannot_start_and_an_open_one_is_remembered(play):
    player = play()
    player.click("The Hustle", "sailor")
    assert player.sees("Locked.") and not player.control("Start").enabled
    player.store.earn("hustle", {"feat:sailor": 99, "stake": 1, "won:kid": 1})
    player.click("Back", "The Hustle", "sailor", "Stake: more")
    assert player.sees("Won stake 1")
    player.click("Start")
    end_the_run(player)
    player.click("Play again")
    assert player.scene == "HustleMenuScene"
    player.press("space")
    assert (run_of(player).setup.shooter.id, run_of(player).setup.stake) == ("sailor", 2)


def test_a_challenge_starts_only_once_it_is_open(play):
    player = play()
    player.click("The Hustle", "Challenges", "wrong-way")
    assert player.scene == "ChallengesScene" and player.sees("Locked.")
    player.store.earn("hustle", {"cleared": 12})
    player.click("Back", "Challenges", "wrong-way")
    assert run_of(player).setup.challenge.id == "wrong-way"


def test_the_daily_run_continues_asks_before_a_second_try_and_gives_a_line(play):
    player = play()
    player.click("The Hustle", "Daily run", "Play")
    play_until(player, lambda run: run.phase == "shop")
    first = player.session.id
    player = play()
    player.click("The Hustle", "Daily run", "Continue")
    player.settle()
    assert player.session.id == first
    end_the_run(player)
    line = player.session.controller.share_line()
    assert player.sees(line)
    player.click("Play again", "Daily run", "Copy")
    assert clipboard() == line and player.sees("1 day", "First try")
    player.click("Try again")
    assert player.sees("Play today's run again?") and player.session.id == first


def test_the_daily_page_turns_over_at_midnight(play, monkeypatch):
    tomorrow = date.today() + timedelta(1)
    player = play()
    player.click("The Hustle", "Daily run")
    monkeypatch.setattr(daily, "date", type("Tomorrow", (), {"today": staticmethod(lambda: tomorrow)}))
    player.frame()
    assert player.sees(f"{tomorrow:%A} {tomorrow.day}")
    player.click("Play")
    assert run_of(player).setup.day == tomorrow.isoformat()


def test_the_daily_run_is_never_called_practice(play):
    player = play()
    player.click("The Hustle", "Daily run", "Play")
    player.roll()
    seen = [player.text()]
    player.click("Seal")
    seen.append(player.text())
    player = play()
    seen.append(player.text())
    player.click("Continue")
    player.settle()
    end_the_run(player)
    seen.append(player.text())
    player.click("Title", "History")
    seen.append(player.text().replace("Practice games set no records.", ""))
    assert all("daily run" in text.lower() and "practice" not in text.lower() for text in seen), seen
