"""Two windows lose nothing of each other's, and cannot use each other to see the dice."""

import os

import pytest

from game.modes.tour.run import PickCharm
from game.rules.moves import CashOut, Stake
from game.session.session import Session
from game.session.settings import Settings
from tests.records.players import play_iron_cross


def on_one_game(window, table="casino"):
    first = Session.new(window(), table)
    if table == "arcade":
        first.play(PickCharm(1))
    first.play(Stake("pass", 500))
    return first, Session.resume(window(), first.id)


def test_two_games_are_kept_apart(window):
    sessions = [Session.new(window(), "casino") for _ in range(2)]
    for _ in range(10):
        for session in sessions:
            play_iron_cross(session, 1)
    assert [window().export(session.id) for session in sessions] == [session.record() for session in sessions]
    assert window().lifetime().games == 2
    assert not any(session.notice or session.practice for session in sessions)


def test_on_one_game_each_keeps_its_own_moves(window):
    first, second = on_one_game(window)
    first.undo()
    first.play(Stake("field", 700))  # As many actions as the second window knows of, but not the same.
    for session in (second, first, second):
        session.roll()
    assert [window().export(session.id) for session in (first, second)] == [first.record(), second.record()]
    assert "field" not in second.record() and window().lifetime().games == 2


@pytest.mark.parametrize("table", ["casino", "arcade"])
def test_once_they_part_both_are_practice(window, table):
    ahead, behind = on_one_game(window, table)
    ahead.roll()
    assert not ahead.practice and window().lifetime().longest_hand == 1
    for session in (behind, ahead):
        session.roll()
        assert session.practice and "Another window" in session.notice
        session.play(CashOut())
    store = window()
    assert [entry.practice for entry in store.entries(0, 9)] == [True, True]
    assert store.lifetime()[2:7] == (0, 0, 0, 0, 0) and not store.high_scores(table, False)


def test_a_copy_stays_practice_when_it_is_continued(window):
    ahead, behind = on_one_game(window)
    ahead.roll()
    behind.roll()
    assert all(Session.resume(window(), session.id).practice for session in (ahead, behind))


def test_deleting_the_game_that_looked_ahead_does_not_hide_it(window):
    ahead, behind = on_one_game(window)
    ahead.roll()
    window().delete(ahead.id)
    behind.roll()
    assert behind.practice and "deleted" in behind.notice
    assert (window().export(behind.id), window().lifetime().games) == (behind.record(), 1)


def test_a_window_that_only_looks_changes_nothing(window):
    playing, looking = on_one_game(window)
    playing.roll()
    looking.facts["ready"] = True
    looking.play_all([])
    playing.roll()
    assert not playing.practice and window().lifetime().games == 1


def test_each_keeps_the_others_layouts_lessons_and_streaks(window):
    both = first, second = Settings(window()), Settings(window())
    for settings in both:
        assert (settings.layouts, settings.lessons_done, settings.streaks) == ({}, [], {})
    for number, settings in enumerate(both, 1):
        settings.save_layout(str(number), {"pass": 500 * number})
        settings.lessons_done = [*settings.lessons_done, f"lesson-{number}"]
        settings.streaks = {**settings.streaks, str(number): number}
    first.layouts = {}
    later = Settings(window())
    assert second.layouts == {"1": {"pass": 500}, "2": {"pass": 1000}}
    assert later.layouts == {"2": {"pass": 1000}}
    assert (later.lessons_done, later.streaks) == (["lesson-1", "lesson-2"], {"1": 1, "2": 2})


@pytest.mark.skipif(os.name != "posix", reason="Windows lets no one delete a file that is open")
@pytest.mark.parametrize("deleted", ["craps.db", "craps.db-journal", "*"])
def test_files_deleted_under_two_windows_are_made_anew(tmp_path, window, deleted):
    stores = window(), window()
    sessions = [play_iron_cross(Session.new(store, "casino"), 2) for store in stores]
    for file in list(tmp_path.glob(deleted)):
        file.unlink()
    for session in sessions * 2:
        session.roll()
    assert [window().export(session.id) for session in sessions] == [session.record() for session in sessions]
    assert ("has gone" in (stores[0].notice or "")) == (deleted != "craps.db-journal")
    assert not any(session.practice for session in sessions)
