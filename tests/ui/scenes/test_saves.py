import pygame
import pytest

from game.records.sealed import seal_of, seeded_roll
from game.storage.savefile import save_path
from game.ui.shell.sliced_task import SlicedTask
from tests.records.players import play_iron_cross


def test_quitting_in_mid_roll_dodges_nothing(play):
    player = play(table="casino", seed="lucky")
    player.click("pass", "field", "Roll")
    assert player.rolling and player.sees("$1,000.00")
    player.post(pygame.QUIT)
    player.frame()
    assert not player.app.stack.running
    player = play()
    player.press("enter")
    assert (player.table.point, player.table.bets) == (10, {"pass": 500})
    assert player.sees("$1,005.00", "6 + 4 = 10")
    player.roll()
    assert player.app.player.session.rolls[-1].move.dice == seeded_roll("lucky", 1)


def test_a_new_game_leaves_the_unfinished_one_in_history(play):
    player = play()
    assert not player.sees("Continue")
    player = play(table="fiver")
    player.type("35\n")
    player.click(
        "Menu", "Title", "Casino", "Sit down", "Menu", "Title", "History", "Five-Dollar Table", "Continue"
    )
    assert player.table.bets == {"pass": 3500}


def test_the_seal_is_shown_before_the_first_bet_and_the_seed_only_after_the_last(play):
    player = play(table="casino")
    seal = player.app.player.session.seal
    assert player.sees(f"Sealed dice · {seal[:12]}") and not player.sees("Practice")
    player.click("Seal")
    assert player.sees(seal, "fixed before you bet", "your own disk")
    player.click("Done")
    player.roll()
    player.roll()
    player.click("Menu", "Cash out")
    seed = player.app.player.session.seed
    assert seal_of(seed) == seal
    assert player.sees("every roll fits the seal")
    player.click("Details")
    assert player.sees(seed, seal, "all 2 rolls fit the seed")


def finished_game(play):
    player = play(table="casino", dice="2-2,5-6,2-2")
    player.click("pass", "field")
    for _ in range(3):
        player.roll()
    player.click("Menu", "Cash out", "History")
    return player


def test_history_shows_a_games_pictures(play):
    player = finished_game(play)
    assert player.sees("practice", "+$10.00", "Pass line +$5.00", "3 rolls", "TOTALS ROLLED", "Up $10.00")


def test_a_game_is_watched_with_pause_and_step(play):
    player = finished_game(play)
    player.click("Watch", "Pause")
    player.wait(3)
    assert player.sees("Paused", "Roll 0 of 3")
    player.click("Step", "Step", "Step")
    assert player.sees("Roll 1 of 3", "2 + 2 = 4", "$1,005.00")
    player.press("space")
    player.wait(12)
    assert player.sees("The end", "$1,010.00")
    player.click("Restart")
    assert player.sees("Roll 0 of 3", "$1,000.00")
    assert player.store.lifetime().games == 1


def test_export_never_overwrites_and_delete_asks_first(play):
    player = finished_game(play)
    player.click("Export", "OK", "Export", "OK")
    exports = list((player.store.folder / "exports").iterdir())
    assert len(exports) == 2
    assert all(
        path.read_text(encoding="utf-8").endswith("roll 2 2\nbet pass 5\ncash-out\n") for path in exports
    )
    player.press("d", "enter")
    assert player.store.lifetime().games == 1
    player.press("d", "y")
    assert player.sees("No games yet")


def test_settings_last(play):
    player = play()
    player.click("Settings", "Voice: less", "Animation speed: more", "Larger text", "Reduced motion")
    player.resize((1000, 600))
    player = play(size=None)
    settings = player.app.settings
    assert (settings.voice, settings.speed, settings.larger_text, settings.reduced_motion) == (
        7,
        "Fast",
        True,
        True,
    )
    assert player.screen.size == (1000, 600)


@pytest.mark.parametrize("junk", [None, "loud", -3, 1e99, [1], {"1": "x"}, {"1": {"pass": "5"}}])
def test_a_malformed_setting_reads_as_its_default(play, junk):
    names = ("voice", "speed", "layouts", "house", "streaks", "lessons_done", "initials", "width")
    player = play(settings=dict.fromkeys(names, junk))
    player.click("Settings", "Done", "Learn", "Back", "Casino", "Sit down", "More", "Layouts", "Done", "Roll")
    player.settle()
    assert (player.app.settings.voice, player.app.settings.pace, player.screen.width) == (8, 1, 1280)


def test_the_player_is_told_of_a_damaged_save(play, tmp_path):
    path = save_path(tmp_path / "data")
    path.parent.mkdir()
    path.write_bytes(b"not a database" * 100)
    player = play(table="fiver")
    assert player.sees("About your saves", "has been kept as")
    player.press("enter")
    assert player.scene == "ClassicTableScene"


def test_the_game_goes_on_and_says_so_when_it_cannot_save(play, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    player = play(table="fiver", dice="3-4")
    if player.scene == "Dialog":
        player.press("enter")
    player.type("10 ")
    player.settle()
    assert player.sees("Not saving", "$110.00")


def test_pause_holds_a_watched_roll_in_the_air(play):
    player = finished_game(play)
    player.click("Watch")
    player.wait(1.5)
    player.click("Pause")
    player.wait(5)
    assert player.sees("The dice are out…", "Paused")


def test_keep_playing_is_still_asked_after_quitting(play):
    player = play(table="fiver", dice="3-4")
    player.type("10 ")
    assert player.rolling
    player = play()
    player.click("Continue")
    assert player.sees("Keep playing?", "$110.00")
    player.press("y")
    assert not player.sees("Keep playing?")


@pytest.fixture
def slow_game(play, monkeypatch):
    """An unfinished game whose summary is not kept, where all work is done one small step a frame."""
    player = play(table="casino")
    play_iron_cross(player.session, 5)
    player.store.database.run(lambda sql: sql.execute("DELETE FROM summaries"), writing=True)
    run_for = SlicedTask.run_for
    monkeypatch.setattr(SlicedTask, "run_for", lambda work, seconds: run_for(work, 0))
    monkeypatch.setattr("game.storage.store._BATCH", 1)
    monkeypatch.setattr("game.records.rebuild._ACTIONS_AT_A_TIME", 1)
    player = play()
    player.press("h")
    return player


def test_history_opens_before_a_long_games_charts_are_worked_out_and_then_keeps_them(slow_game):
    assert slow_game.sees("History", "Working out")
    slow_game.wait(4)
    assert slow_game.sees("TOTALS ROLLED") and slow_game.store.kept_summary(slow_game.store.unfinished().id)


@pytest.mark.parametrize(("key", "scene"), [("c", "CasinoTableScene"), ("w", "WatchScene"), ("e", "Dialog")])
def test_long_work_shows_its_progress_and_can_be_cancelled(slow_game, key, scene):
    slow_game.press(key)
    assert slow_game.scene == "ProgressScene"
    slow_game.press("escape")
    slow_game.wait(1)
    assert slow_game.scene == "HistoryScene" and not (slow_game.store.folder / "exports").exists()
    slow_game.press(key)
    slow_game.wait(4)
    assert slow_game.scene == scene
