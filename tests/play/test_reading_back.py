"""Whatever can be played can be read back, and leaving changes nothing."""

import os
import random
from contextlib import closing

import pytest

from game.casino.commands import SetTo
from game.conduct.commands import Undo
from game.modes import MODES
from game.play.settings import Settings
from game.play.sitting import Sitting
from game.records.reader import Record
from game.rules.money import LIMIT
from game.rules.moves import CashOut, Roll, Stake
from game.storage.slot import Slot
from tests.play.whims import HUGE, SMALL, Whims, attempt

SEEDS = range(int(os.environ.get("CRAPS_SEEDS", 1)))
NO_LIMIT = {"maximum": "1000000000", "odds": "100"}


def sit(store, table, bankroll, options=None, **asked):
    return Sitting.new(store, table, bankroll if MODES[table].takes_bankroll else None, options, **asked)


def assert_reads_back(store, sitting, file):
    if sitting.id is None:
        return
    assert Sitting.resume(store, sitting.id).summary() == store.summary(sitting.id) == sitting.summary()
    for text in (store.export(sitting.id), sitting.record(), file.read_text(encoding="utf-8")):
        record = Record(text.splitlines())
        summarizer = sitting.mode.summarizer(record.game)
        for _, move in record:
            summarizer.count([record.game.play(move)])
        assert summarizer.summary() == sitting.summary()
        assert getattr(record.game, "table", None) == getattr(sitting.game, "table", None)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("table", "options", "amounts"),
    [
        *((table, None, SMALL) for table in MODES),
        ("alley", None, HUGE),
        ("casino", NO_LIMIT, HUGE),
        ("crapless", {**NO_LIMIT, "commission": "up-front"}, HUGE),
    ],
    ids=lambda value: value if isinstance(value, str) else "huge" if value is HUGE else "",
)
def test_whatever_is_played_reads_back(store, tmp_path, table, options, amounts, seed):
    whims, file = Whims(random.Random(f"{table} {seed}"), amounts), tmp_path / "game.craps"
    bankroll = LIMIT if amounts is HUGE else 100_000
    with closing(sit(store, table, bankroll, options, seed=str(seed), record=file)) as sitting:
        if options:
            get_rich(sitting)
        for turn in range(1, 241):
            attempt(sitting, whims.command(sitting))
            if turn % 80 == 0:
                assert_reads_back(store, sitting, file)
        attempt(sitting, CashOut())
        assert_reads_back(store, sitting, file)
    assert sitting.game.tally.rolls


def get_rich(sitting):
    """Win sixty times the limit, and stand on a point with odds of three times the limit."""
    for _ in range(2):
        sitting.play(Stake("twelve", LIMIT))
        sitting.play(Roll((6, 6)))
    sitting.play(Roll((3, 4)))
    sitting.play(Stake("pass", LIMIT))
    sitting.play(Roll((2, 2)))
    for _ in range(3):
        sitting.play(Stake("pass-odds", LIMIT))


def test_a_move_over_the_limit_is_written_as_several_and_undone_as_one(store, tmp_path):
    file = tmp_path / "game.craps"
    with closing(Sitting.new(store, "casino", LIMIT, NO_LIMIT, seed="x", record=file)) as sitting:
        get_rich(sitting)
        before = sitting.record()
        sitting.do(SetTo("pass-odds", 100_00))
        assert sitting.record() == f"{before}take pass-odds 999999900\n" + "take pass-odds 1000000000\n" * 2
        assert_reads_back(store, sitting, file)
        sitting.do(Undo())
        assert sitting.record() == before == file.read_text(encoding="utf-8")


def test_a_move_over_the_limit_that_version_1_saved_in_one_line_is_read(store):
    sitting = Sitting.new(None, "casino", LIMIT, NO_LIMIT)
    get_rich(sitting)
    actions = [*sitting._play.actions, "take pass-odds 2999999900"]
    (slot := Slot(store, sitting._setup)).save(actions, sitting._play.summarizer, {})
    resumed = Sitting.resume(store, slot.id)
    assert resumed.game.table.bets["pass-odds"] == 100_00
    assert len(list(Record(store.export(slot.id).splitlines()))) == len(actions) + 2
    resumed.do(Undo())
    resumed.do(CashOut())
    assert store.export(slot.id) == resumed.record()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("table", MODES)
def test_quitting_after_any_command_and_continuing_changes_nothing(store, table, seed):
    """A command is saved whole before its first frame is drawn, so there is no other moment to try."""
    whims, both = Whims(random.Random(f"{table} {seed}")), (Settings(None), Settings(store))
    for settings in both:
        settings.keep_line = settings.keep_winners = True
    stays = sit(None, table, 100_000, seed=str(seed), settings=both[0])
    leaves = sit(store, table, 100_000, seed=str(seed), settings=both[1])
    for _ in range(120):
        command = whims.command(stays)
        assert attempt(leaves, command) == attempt(stays, command), command
        assert (leaves.record(), leaves.facts) == (stays.record(), stays.facts)
        if leaves.id is not None:
            leaves = Sitting.resume(store, leaves.id, settings=Settings(store))
    assert stays.game.tally.rolls
