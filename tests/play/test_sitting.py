import random
from contextlib import closing

import pytest

from game.arcade.moves import Pick
from game.conduct.seeds import show_code
from game.modes import MODES
from game.play.sitting import Sitting
from game.records.header import start
from game.records.reader import Record
from game.records.recorder import Recorder
from game.records.sealed import seal_of, seeded_roll
from game.rules.moves import CashOut, Roll, Stake
from game.rules.refusal import Refused
from tests.records.players import act_at_random, play_iron_cross


def state(game):
    return getattr(game, "table", None), game.tally.rolls, getattr(game, "run", None)


def replayed(text):
    record = Record(text.splitlines())
    for _, move in record:
        record.game.play(move)
    return state(record.game)


@pytest.mark.parametrize("table", MODES)
@pytest.mark.parametrize(
    "dice", [{}, {"seed": "x"}, {"dice": [(2, 2)]}, {"seed": "x", "dice": [(2, 2)]}], ids=str
)
def test_the_save_the_export_and_the_record_file_all_replay_to_the_game(store, tmp_path, table, dice):
    rng, path = random.Random(table), tmp_path / "game.craps"
    options = {"commission": "up-front", "odds": "10"} if table == "casino" else None
    with closing(
        Sitting.new(store, table, 20000 if table == "alley" else None, options, record=path, **dice)
    ) as sitting:
        for turn in range(121):
            if turn < 120:
                act_at_random(sitting, rng)
            elif not sitting.game.over:
                sitting.play(CashOut())
            if turn % 20 or sitting.id is None:
                continue
            resumed, (header, moves) = Sitting.resume(store, sitting.id), store.load(sitting.id)
            watched = start(header)
            for move in moves:
                watched.play(move)
            texts = store.export(sitting.id), sitting.record(), path.read_text()
            for copy in (state(resumed.game), state(watched), *map(replayed, texts)):
                assert copy == state(sitting.game)
            assert (resumed.rolls, resumed.game.can_undo) == (sitting.rolls, sitting.game.can_undo)
            assert store.summary(sitting.id) == resumed.summary() == sitting.summary()
    assert sitting.practice == store.entries(0, 1)[0].practice == bool(dice)
    assert sitting.verify().ok == ("dice" not in dice)
    assert sitting.game.tally.rolls and store.saving and sitting.notice is store.notice is None


def test_the_seed_is_secret_until_the_end(store, tmp_path):
    with closing(Sitting.new(store, "casino", record=tmp_path / "game.craps")) as sitting:
        play_iron_cross(sitting, 5)
        shown = [
            sitting.record(),
            store.export(sitting.id),
            repr(store.load(sitting.id)),
            repr(sitting.header),
        ]
        assert sitting.seed is None and not sitting.verify().ok
        sitting.play(CashOut())
    assert not any(sitting.seed in text for text in (*shown, (tmp_path / "game.craps").read_text()))
    assert seal_of(sitting.seed) == sitting.seal
    assert sitting.verify()[:2] == (True, 5)


def test_a_roll_that_is_not_the_seeds_fails_the_check():
    sitting = play_iron_cross(Sitting.new(None, "casino", seed="x"), 2)
    first, second = seeded_roll("x", 2)
    sitting.play(Roll((first % 6 + 1, second)))
    assert sitting.verify()[:2] == (False, 2)


def test_resuming_keeps_the_next_dice_scripted_or_not(store):
    first = Sitting.new(store, "casino", seed="x", dice=[(1, 1), (6, 6)])
    first.roll()
    rolls = [Sitting.resume(store, first.id).roll().move.dice for _ in range(2)]
    assert (first.seal, rolls) == (None, [(6, 6), seeded_roll("x", 2)])


def test_a_shortcut_is_one_undo_even_after_resuming(store, tmp_path):
    first = Sitting.new(store, "casino")
    first.roll()
    first.play(Stake("field", 500))
    first.play_all([Stake("place-6", 600), Stake("place-8", 600)])
    with closing(Sitting.resume(store, first.id, tmp_path / "game.craps")) as sitting:
        sitting.undo()
        assert sitting.game.table.bets == {"field": 500}
        sitting.undo()
        with pytest.raises(Refused):
            sitting.undo()
    assert (tmp_path / "game.craps").read_text() == sitting.record() == store.export(first.id)
    assert "bet" not in sitting.record()


def test_a_refusal_changes_nothing(store):
    sitting = Sitting.new(store, "fiver", seed="x")
    for refused in (
        sitting.roll,
        sitting.undo,
        lambda: sitting.play(Pick(1)),
        lambda: sitting.play_all([CashOut()]),
        lambda: sitting.play_all([Stake("pass", 500), Stake("pass", 10**6)]),
    ):
        with pytest.raises(Refused):
            refused()
    assert sitting.play_all([]) == []
    assert (store.entries(0, 1), sitting.game.table.bets) == ([], {})
    sitting.play(Stake("pass", 500))
    assert sitting.roll().move.dice == seeded_roll("x", 0)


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
        Sitting.new(store, record=tmp_path / "game.craps", **asked)
    assert store.lifetime().games == 0 and not (tmp_path / "game.craps").exists()


def test_a_runs_code_gives_a_friend_the_same_dice_and_offers():
    def short_run(seed):
        sitting = Sitting.new(None, "arcade", seed=seed)
        offer = sitting.game.run.offer
        sitting.play(Pick(1))
        sitting.play(Stake("pass", 1000))
        dice = sitting.roll().move.dice
        sitting.play(CashOut())
        return sitting.seed, sitting.seal, offer, dice

    mine = short_run(None)
    assert short_run(mine[0]) == short_run(show_code(mine[0])) == mine


def test_later_games_are_recorded_beside_the_first(tmp_path):
    for table in ("fiver", "grand", "casino"):
        Sitting.new(None, table, record=tmp_path / "night.craps").close()
    tables = {path.name: path.read_text().split()[1] for path in tmp_path.iterdir()}
    assert tables == {"night.craps": "fiver", "night-2.craps": "grand", "night-3.craps": "casino"}


def test_the_game_goes_on_without_its_record_file(store, tmp_path, monkeypatch):
    def fail(recorder, text):
        raise OSError(28, "No space left on device")

    assert "cannot be written" in Sitting.new(store, "casino", record=tmp_path / "no" / "folder").notice
    sitting = Sitting.new(store, "casino", record=tmp_path / "game.craps")
    monkeypatch.setattr(Recorder, "add", fail)
    play_iron_cross(sitting, 3)
    assert "No space left" in sitting.notice
    assert store.unfinished().rolls == 3
