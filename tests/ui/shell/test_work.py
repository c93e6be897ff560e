import pytest

from game.rules.refusal import Refused
from game.ui.scenes.common import progress


@pytest.fixture
def slow(monkeypatch):
    """One step of work to a frame."""
    monkeypatch.setattr(progress, "AT_ONCE", 0)
    monkeypatch.setattr(progress, "_SLICE", 0)


def counting(log, fault=None):
    try:
        for step in range(4):
            yield step / 4
        if fault:
            raise fault
        return "result"
    finally:
        log.append("ended")


def begin(player, fault=None):
    log = []
    progress.begin_work(player.app.services, "Counting", counting(log, fault), log.append, "No count")
    return log


def test_quick_work_shows_no_progress(play, monkeypatch):
    monkeypatch.setattr(progress, "AT_ONCE", 60)
    player = play(blind=True)
    assert (begin(player), player.scene) == (["ended", "result"], "TitleScene")


def test_long_work_shows_its_progress_and_hands_its_result_on(play, slow):
    player = play(blind=True)
    log = begin(player)
    player.wait(0.2)
    assert player.sees("Counting", "50%", "Cancel") and not log
    player.wait(0.2)
    assert (log, player.scene) == (["ended", "result"], "TitleScene")


def test_cancelled_work_is_closed_and_hands_nothing_on(play, slow):
    player = play(blind=True)
    log = begin(player)
    player.press("escape")
    player.wait(1)
    assert (log, player.scene) == (["ended"], "TitleScene")


def test_a_refusal_is_told_and_a_fault_is_not(play, slow):
    player = play(blind=True)
    log = begin(player, Refused("It is damaged."))
    player.wait(1)
    assert player.sees("No count", "It is damaged.") and log == ["ended"]
    begin(player, ValueError("planted"))
    with pytest.raises(ValueError, match="planted"):
        player.wait(1)
