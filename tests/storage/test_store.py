import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from game.modes.tour.run import PickCharm
from game.records.header import Header
from game.records.sealed import seal_of
from game.records.task import finish
from game.rules.house import HOUSES
from game.rules.moves import CashOut, Roll, Stake
from game.rules.table import Ending
from game.session.session import Session
from game.session.settings import Settings
from game.storage.entries import GameSetup
from game.storage.savefile import save_path
from game.storage.slot import SaveSlot
from game.storage.store import Store
from tests.records.players import play_iron_cross, win_a_run
from tests.storage.make_fixture import SAVES


def one_round(store, cents, dice=(3, 4), table="grand", **asked):
    session = Session.new(store, table, **asked)
    for move in (*[PickCharm(1)] * (table == "arcade"), Stake("pass", cents), Roll(dice), CashOut()):
        session.play(move)
    return session


def test_a_new_store_is_empty(store):
    assert (
        store.lifetime().games,
        store.unfinished(),
        store.entries(0, 9),
        store.high_scores("arcade", False),
    ) == (
        0,
        None,
        [],
        [],
    )
    assert (store.lifetime()[:7], store.lifetime().rolls_per_seven, store.progress("arcade")) == (
        (0,) * 7,
        None,
        {},
    )
    assert (store.saving, store.trouble, store.notice) == (True, None, None)


def test_the_usual_folder_is_the_platforms(monkeypatch, tmp_path):
    awkward = "é #%" if sys.platform == "win32" else "é ?#%"  # Windows allows no question mark.
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / awkward / name)
    with closing(Store(None)) as store:
        assert store.saving and (store.folder / "craps.db").exists()
        assert store.folder == tmp_path / awkward / "craps-arcade"


@pytest.mark.parametrize("obeyed", [True, False], ids=["platformdirs 4.6", "platformdirs 4.5"])
@pytest.mark.parametrize("saved_in", ["Library/Application Support", "xdg"])
def test_a_macs_save_is_found_with_or_without_xdg_data_home(monkeypatch, tmp_path, obeyed, saved_in):
    usual = tmp_path / ("xdg" if obeyed else "Library/Application Support")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: usual / name)
    monkeypatch.setattr(sys, "platform", "darwin")
    for name, folder in {
        "HOME": tmp_path,
        "USERPROFILE": tmp_path,
        "XDG_DATA_HOME": tmp_path / "xdg",
    }.items():
        monkeypatch.setenv(name, str(folder))
    assert save_path(None) == usual / "craps-arcade" / "craps.db"
    Store(folder := tmp_path / saved_in / "craps-arcade").close()
    assert save_path(None) == folder / "craps.db"


def test_a_commit_waits_for_the_disk(tmp_path):
    """In a process of its own, since the tests here turn that wait off."""
    script = (
        "import sys, pathlib; from game.storage.store import Store; store = Store(pathlib.Path(sys.argv[1]));"
        "store.put('volume', 3);"
        "print(*store.database.run(lambda sql: sql.execute('PRAGMA synchronous').fetchone()))"
    )
    full = 2
    assert int(subprocess.check_output([sys.executable, "-c", script, tmp_path])) == full


def test_settings_last(window):
    odd = {"'; DROP TABLE games; --": [1, None, "\ud800é"]}
    first = window()
    for value in (0.5, odd):
        first.put("layouts", value)
    first.close()
    assert (window().get("layouts", {}), window().get("volume", 7)) == (odd, 7)


def test_games_are_listed_by_their_last_move(store):
    older, newer = Session.new(store, "casino"), Session.new(store, "fiver")
    for session in (older, newer):
        session.play(Stake("pass", 500))
    done = one_round(store, 2500)
    assert store.unfinished().id == newer.id
    older.roll()
    assert store.unfinished().id == older.id
    assert [entry.id for entry in store.entries(0, 9)] == [older.id, done.id, newer.id]
    [entry] = store.entries(1, 1)
    assert entry[1:3] == ("grand", "Thousand-Dollar Table")
    assert entry[4:10] == (100000, 102500, 1, Ending.CASHED_OUT, False, None)
    assert abs(datetime.now() - entry.played) < timedelta(hours=2)


def test_lifetime_records_leave_out_practice_and_deleted_games(store):
    one_round(store, 700, dice=(1, 1))
    assert store.lifetime()[:6] == (1, 1, 1, 0, -700, 0)
    one_round(store, 300)
    best, run = one_round(store, 500), one_round(store, 2000, table="arcade")
    one_round(store, 90000, seed="practice")
    assert store.lifetime()[:6] == (5, 5, 1, 500, 500, run.summary().score)
    store.delete(best.id)
    store.delete(run.id)
    assert store.lifetime()[:6] == (3, 3, 1, 300, 300, 0)
    for read in (store.summary, store.load, store.export, lambda id: Session.resume(store, id)):
        with pytest.raises(ValueError, match="no longer"):
            read(best.id)


def test_high_scores_rank_known_seeds_apart(store):
    low, high = (one_round(store, cents, table="arcade") for cents in (500, 3000))
    daily = one_round(store, 1000, table="arcade", seed="2026-03-09")
    store.sign(high.id, "'\0;-x")
    assert [row[:3] for row in store.high_scores("arcade", False)] == [
        (high.id, "';-", high.summary().score),
        (low.id, "AAA", low.summary().score),
    ]
    assert [(row.id, row.won) for row in store.high_scores("arcade", True)] == [(daily.id, False)]
    assert len(store.high_scores("arcade", False, limit=1)) == 1


def test_a_stake_stays_won_when_its_run_is_deleted(store):
    one_round(store, 500, table="arcade", options={"stake": "3"})
    run = win_a_run(Session.new(store, "arcade", options={"stake": "2"}))
    assert store.high_scores("arcade", False)[0].won
    store.delete(run.id)
    assert store.progress("arcade") == {"stake": 2}


def test_a_finished_game_keeps_its_summary_when_its_moves_no_longer_play(store, monkeypatch):
    done, going = one_round(store, 500), play_iron_cross(Session.new(store, "casino"), 3)
    for table in ("grand", "casino"):
        monkeypatch.setitem(HOUSES, table, replace(HOUSES[table], minimum=1000))
    assert [store.summary(each.id) for each in (done, going)] == [done.summary(), going.summary()]
    for read, session in (
        (store.load, done),
        (lambda id: Session.resume(store, id), going),
    ):
        with pytest.raises(ValueError, match=r"cannot be read.*the minimum is \$10.00"):
            read(session.id)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE actions SET moves = 'bet pass 7' WHERE number = 0",
        "DELETE FROM actions WHERE number = 5",
        "UPDATE games SET seed = 'another'",
    ],
)
def test_a_changed_game_is_not_resumed_as_if_it_were_whole(store, damage):
    session = play_iron_cross(Session.new(store, "casino", seed="iron"), 6)
    with closing(sqlite3.connect(store.folder / "craps.db")) as connection:
        connection.executescript(f"PRAGMA journal_mode = PERSIST; {damage}")  # The store holds the journal.
    with pytest.raises(ValueError, match="damaged"):
        Session.resume(store, session.id)


def test_a_game_is_kept_only_while_it_has_a_move(store):
    session = Session.new(store, "casino")
    assert (session.id, store.unfinished(), store.lifetime().games) == (None, None, 0)
    session.play(Stake("pass", 500))
    assert store.unfinished().id == session.id
    session.undo()
    assert (session.id, store.unfinished(), store.lifetime().games) == (None, None, 0)


def test_a_setting_too_deep_to_read_is_the_default(tmp_path, window):
    with closing(sqlite3.connect(shutil.copy(SAVES / "version-1.db", tmp_path / "craps.db"))) as sql, sql:
        sql.execute("REPLACE INTO settings VALUES ('speed', ?)", ["[" * 100_000])
    settings = Settings(window())
    assert settings.speed == "Normal"
    settings.speed = "Fast"
    assert Settings(window()).speed == "Fast"


def test_scripted_dice_open_no_stake_and_a_known_seed_does(store):
    win_a_run(Session.new(store, "arcade", dice=[(2, 2)]))
    assert store.progress("arcade") == {}
    win_a_run(Session.new(store, "arcade", seed="2026-03-09"))
    assert store.progress("arcade") == {"stake": 1}


def test_progress_only_rises_and_each_table_has_its_own(window):
    window().earn("one", {"feat": 1, "best": 10**30})
    window().earn("one", {"best": 5, "stake": 2})
    assert (window().progress("one"), window().progress("two")) == (
        {"feat": 1, "best": 10**30, "stake": 2},
        {},
    )


def test_scores_of_any_size_are_ranked_and_a_days_runs_can_be_listed(store):
    def finished(score, seed):
        summary = one_round(None, 500, table="arcade").summary()._replace(score=score)
        summarizer = SimpleNamespace(earns_in_practice=True, summary=lambda: summary, earned=dict)
        setup = GameSetup(Header("arcade", options={"stake": "2"}, seal=seal_of(seed), seed=seed), seed)
        SaveSlot(store, setup).save(["cash-out"], summarizer, {"won": True})

    for score, seed in ((7, "monday"), (10**400, "tuesday"), (2**70, "monday")):
        finished(score, seed)
    assert [row.score for row in store.high_scores("arcade", True)] == [10**400, 2**70, 7]
    monday = store.high_scores("arcade", True, seed="monday")
    assert [(row.score, row.options, row.facts) for row in monday] == [
        (score, {"stake": "2"}, {"won": True}) for score in (2**70, 7)
    ]


def test_lifetime_profit_and_totals_leave_out_practice_and_scored_chips(store):
    one_round(store, 700, dice=(1, 1))
    won = one_round(store, 300)
    one_round(store, 2000, table="arcade")
    one_round(store, 90000, seed="practice")
    life = store.lifetime()
    assert (life.profit, life.totals[2], life.totals[7], life.rolls_per_seven) == (-400, 1, 2, 1.5)
    store.delete(won.id)
    assert (store.lifetime().profit, store.lifetime().rolls_per_seven) == (-700, 2)


def test_an_unfinished_games_summary_is_read_without_playing_it_again(store, monkeypatch):
    session = play_iron_cross(Session.new(store, "casino", options={"maximum": "200"}), 9)
    monkeypatch.delattr(Store, "reading")
    assert (store.summary(session.id), store.unfinished().options) == (session.summary(), {"maximum": "200"})


def test_a_game_that_moves_on_while_it_is_read_is_read_again(window, monkeypatch):
    monkeypatch.setattr("game.storage.store._BATCH", 4)
    session = play_iron_cross(Session.new(window(), "casino"), 9)
    reading = window().reading(session.id)
    assert 0 < next(reading) < next(reading) < 1
    session.roll()
    assert finish(reading).exported() == session.record()
