import random
from contextlib import closing

import pytest

from game.modes.registry import MODES, SHARED_TABLES
from game.modes.seeds import show_code
from game.modes.tour.run import PickCharm
from game.records.header import start
from game.records.reader import Record
from game.records.recorder import Recorder
from game.records.sealed import seal_of, seeded_roll
from game.rules.moves import CashOut, Roll, Stake
from game.rules.refusal import Refused
from game.session.session import Session
from tests.records.players import act_at_random, play_iron_cross


def state(game):
    return getattr(game, "table", None), game.tally.rolls, getattr(game, "run", None)


def replayed(text):
    record = Record(text.splitlines())
    for _, move in record:
        record.game.play(move)
    return state(record.game)


@pytest.mark.parametrize("table", [table for table in MODES if table not in SHARED_TABLES])
@pytest.mark.parametrize(
    "dice", [{}, {"seed": "x"}, {"dice": [(2, 2)]}, {"seed": "x", "dice": [(2, 2)]}], ids=str
)
def test_the_save_the_export_and_the_record_file_all_replay_to_the_game(store, tmp_path, table, dice):
    rng, path = random.Random(table), tmp_path / "game.craps"
    options = {"commission": "up-front", "odds": "10"} if table == "casino" else None
    with closing(
        Session.new(store, table, 20000 if table == "alley" else None, options, record=path, **dice)
    ) as session:
        for turn in range(121):
            if turn < 120:
                act_at_random(session, rng)
            elif not session.game.over:
                session.play(CashOut())
            if turn % 20 or session.id is None:
                continue
            resumed, (header, moves) = Session.resume(store, session.id), store.load(session.id)
            watched = start(header)
            for move in moves:
                watched.play(move)
            texts = store.export(session.id), session.record(), path.read_text()
            for copy in (state(resumed.game), state(watched), *map(replayed, texts)):
                assert copy == state(session.game)
            assert (resumed.rolls, resumed.game.can_undo) == (session.rolls, session.game.can_undo)
            assert store.summary(session.id) == resumed.summary() == session.summary()
    assert session.practice == store.entries(0, 1)[0].practice == bool(dice)
    assert session.verify().ok == ("dice" not in dice)
    assert session.game.tally.rolls and store.saving and session.notice is store.notice is None


def test_the_seed_is_secret_until_the_end(store, tmp_path):
    with closing(Session.new(store, "casino", record=tmp_path / "game.craps")) as session:
        play_iron_cross(session, 5)
        shown = [
            session.record(),
            store.export(session.id),
            repr(store.load(session.id)),
            repr(session.header),
        ]
        assert session.seed is None and not session.verify().ok
        session.play(CashOut())
    assert not any(session.seed in text for text in (*shown, (tmp_path / "game.craps").read_text()))
    assert seal_of(session.seed) == session.seal
    assert session.verify()[:2] == (True, 5)


def test_a_roll_that_is_not_the_seeds_fails_the_check():
    session = play_iron_cross(Session.new(None, "casino", seed="x"), 2)
    first, second = seeded_roll("x", 2)
    session.play(Roll((first % 6 + 1, second)))
    assert session.verify()[:2] == (False, 2)


def test_resuming_keeps_the_next_dice_scripted_or_not(store):
    first = Session.new(store, "casino", seed="x", dice=[(1, 1), (6, 6)])
    first.roll()
    rolls = [Session.resume(store, first.id).roll().move.dice for _ in range(2)]
    assert (first.seal, rolls) == (None, [(6, 6), seeded_roll("x", 2)])


def test_a_shortcut_is_one_undo_even_after_resuming(store, tmp_path):
    first = Session.new(store, "casino")
    first.roll()
    first.play(Stake("field", 500))
    first.play_all([Stake("place-6", 600), Stake("place-8", 600)])
    with closing(Session.resume(store, first.id, tmp_path / "game.craps")) as session:
        session.undo()
        assert session.game.table.bets == {"field": 500}
        session.undo()
        with pytest.raises(Refused):
            session.undo()
    assert (tmp_path / "game.craps").read_text() == session.record() == store.export(first.id)
    assert "bet" not in session.record()


def test_a_refusal_changes_nothing(store):
    session = Session.new(store, "fiver", seed="x")
    for refused in (
        session.roll,
        session.undo,
        lambda: session.play(PickCharm(1)),
        lambda: session.play_all([CashOut()]),
        lambda: session.play_all([Stake("pass", 500), Stake("pass", 10**6)]),
    ):
        with pytest.raises(Refused):
            refused()
    assert session.play_all([]) == []
    assert (store.entries(0, 1), session.game.table.bets) == ([], {})
    session.play(Stake("pass", 500))
    assert session.roll().move.dice == seeded_roll("x", 0)


@pytest.mark.parametrize(
    "asked",
    [
        {"table": "alley"},
        {"table": "poker"},
        {"table": "arcade", "bankroll": 100},
        {"table": "grand", "options": {"odds": "2"}},
        {"table": "casino", "seed": "two\nlines"},
        {"table": "casino", "dice": [(0, 7)]},
    ],
    ids=str,
)
def test_an_impossible_game_leaves_nothing_behind(store, tmp_path, asked):
    with pytest.raises(ValueError):
        Session.new(store, record=tmp_path / "game.craps", **asked)
    assert store.lifetime().games == 0 and not (tmp_path / "game.craps").exists()


def test_a_runs_code_gives_a_friend_the_same_dice_and_offers():
    def short_run(seed):
        session = Session.new(None, "arcade", seed=seed)
        offer = session.game.run.offer
        session.play(PickCharm(1))
        session.play(Stake("pass", 1000))
        dice = session.roll().move.dice
        session.play(CashOut())
        return session.seed, session.seal, offer, dice

    mine = short_run(None)
    assert short_run(mine[0]) == short_run(show_code(mine[0])) == mine


def test_later_games_are_recorded_beside_the_first(tmp_path):
    for table in ("fiver", "grand", "casino"):
        Session.new(None, table, record=tmp_path / "night.craps").close()
    tables = {path.name: path.read_text().split()[1] for path in tmp_path.iterdir()}
    assert tables == {"night.craps": "fiver", "night-2.craps": "grand", "night-3.craps": "casino"}


def test_the_game_goes_on_without_its_record_file(store, tmp_path, monkeypatch):
    def fail(recorder, text):
        raise OSError(28, "No space left on device")

    assert "cannot be written" in Session.new(store, "casino", record=tmp_path / "no" / "folder").notice
    session = Session.new(store, "casino", record=tmp_path / "game.craps")
    monkeypatch.setattr(Recorder, "add", fail)
    play_iron_cross(session, 3)
    assert "No space left" in session.notice
    assert store.unfinished().rolls == 3
