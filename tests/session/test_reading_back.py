"""Whatever can be played can be read back, and leaving changes nothing."""

import os
import random
from contextlib import closing

import pytest

from game.modes.casino.commands import SetTo
from game.modes.commands import Undo
from game.modes.registry import MODES
from game.records.reader import Record
from game.rules.money import LIMIT
from game.rules.moves import CashOut, Roll, Stake
from game.session.session import Session
from game.session.settings import Settings
from game.storage.slot import SaveSlot
from tests.session.random_commands import HUGE, SMALL, RandomCommands, attempt

SEEDS = range(int(os.environ.get("CRAPS_SEEDS", 1)))
NO_LIMIT = {"maximum": "1000000000", "odds": "100"}


def sit(store, table, bankroll, options=None, **asked):
    return Session.new(store, table, bankroll if MODES[table].takes_bankroll else None, options, **asked)


def assert_reads_back(store, session, file):
    if session.id is None:
        return
    assert Session.resume(store, session.id).summary() == store.summary(session.id) == session.summary()
    if len(session.mode.public_actions(session.playthrough.actions)) < len(session.playthrough.actions):
        return  # The record stops at a secret turn until its roll.
    for text in (store.export(session.id), session.record(), file.read_text(encoding="utf-8")):
        record = Record(text.splitlines())
        summarizer = session.mode.summarizer(record.game)
        for _, move in record:
            summarizer.count([record.game.play(move)])
        assert summarizer.summary() == session.summary()
        assert getattr(record.game, "table", None) == getattr(session.game, "table", None)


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
    commands, file = RandomCommands(random.Random(f"{table} {seed}"), amounts), tmp_path / "game.craps"
    bankroll = LIMIT if amounts is HUGE else 100_000
    with closing(sit(store, table, bankroll, options, seed=str(seed), record=file)) as session:
        if options:
            get_rich(session)
        for turn in range(1, 241):
            attempt(session, commands.command(session))
            if turn % 80 == 0:
                assert_reads_back(store, session, file)
        attempt(session, CashOut())
        assert_reads_back(store, session, file)
    assert session.game.tally.rolls


def get_rich(session):
    """Win sixty times the limit, and stand on a point with odds of three times the limit."""
    for _ in range(2):
        session.play(Stake("twelve", LIMIT))
        session.play(Roll((6, 6)))
    session.play(Roll((3, 4)))
    session.play(Stake("pass", LIMIT))
    session.play(Roll((2, 2)))
    for _ in range(3):
        session.play(Stake("pass-odds", LIMIT))


def test_a_move_over_the_limit_is_written_as_several_and_undone_as_one(store, tmp_path):
    file = tmp_path / "game.craps"
    with closing(Session.new(store, "casino", LIMIT, NO_LIMIT, seed="x", record=file)) as session:
        get_rich(session)
        before = session.record()
        session.do(SetTo("pass-odds", 100_00))
        assert session.record() == f"{before}take pass-odds 999999900\n" + "take pass-odds 1000000000\n" * 2
        assert_reads_back(store, session, file)
        session.do(Undo())
        assert session.record() == before == file.read_text(encoding="utf-8")


def test_a_move_over_the_limit_that_version_1_saved_in_one_line_is_read(store):
    session = Session.new(None, "casino", LIMIT, NO_LIMIT)
    get_rich(session)
    actions = [*session.playthrough.actions, "take pass-odds 2999999900"]
    (slot := SaveSlot(store, session._setup)).save(actions, session.playthrough.summarizer, {})
    resumed = Session.resume(store, slot.id)
    assert resumed.game.table.bets["pass-odds"] == 100_00
    assert len(list(Record(store.export(slot.id).splitlines()))) == len(actions) + 2
    resumed.do(Undo())
    resumed.do(CashOut())
    assert store.export(slot.id) == resumed.record()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("table", MODES)
def test_quitting_after_any_command_and_continuing_changes_nothing(store, table, seed):
    """A command is saved whole before its first frame is drawn, so there is no other moment to try."""
    commands, both = RandomCommands(random.Random(f"{table} {seed}")), (Settings(None), Settings(store))
    for settings in both:
        settings.keep_line = settings.keep_winners = True
    stays = sit(None, table, 100_000, seed=str(seed), settings=both[0])
    leaves = sit(store, table, 100_000, seed=str(seed), settings=both[1])
    for _ in range(120):
        command = commands.command(stays)
        assert attempt(leaves, command) == attempt(stays, command), command
        assert (leaves.record(), leaves.facts) == (stays.record(), stays.facts)
        if leaves.id is not None:
            leaves = Session.resume(store, leaves.id, settings=Settings(store))
    assert stays.game.tally.rolls
