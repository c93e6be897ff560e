"""No flipped bit silently changes what the player is shown.

With CRAPS_FLIPS=1000 and `pytest -s` this tries that many, and prints what became of them.
"""

import os
import random
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from game.modes.registry import MODES
from game.rules.moves import CashOut, Roll, Stake
from game.rules.refusal import Refused
from game.session.session import Session
from game.storage.store import Store
from tests.records.players import play_iron_cross
from tests.storage.make_fixture import SAVES

TOLD = "told"


def shown(store):
    """All that a save shows, with TOLD for whatever it says that it cannot read."""

    def or_told(read, id):
        try:
            return read(id)
        except Refused:
            return TOLD

    entries = store.entries(0, 3) + store.entries(3, 99)
    return {
        "lists": (store.unfinished(), entries, store.lifetime()),
        "scores": [store.high_scores(table, known) for table in MODES for known in (False, True)],
        "kept": [*map(store.get, ("volume", "layouts")), *map(store.progress, MODES)],
        **{("summary", entry.id): or_told(store.summary, entry.id) for entry in entries},
        **{("record", entry.id): or_told(store.export, entry.id) for entry in entries},
    }


def opened(folder, save):
    folder.mkdir()
    (folder / "craps.db").write_bytes(save)
    return closing(Store(folder))


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """The bytes of a save with a game of every mode, and what it shows."""
    folder = tmp_path_factory.mktemp("flips") / "whole"
    with opened(folder, max(SAVES.glob("version-*.db")).read_bytes()) as store:
        right = shown(store)
    with closing(sqlite3.connect(folder / "craps.db")) as sql:
        sql.execute("VACUUM")
    return (folder / "craps.db").read_bytes(), right


@pytest.fixture(autouse=True)
def seeded_ids(monkeypatch):
    """Where a new row lands in a damaged page depends on its id."""
    monkeypatch.setattr("game.storage.rows.secrets.randbits", random.Random(1).getrandbits)


def flipped(save, place, bit):
    return save[:place] + bytes([save[place] ^ 1 << bit]) + save[place + 1 :]


def outcome(store, right):
    found = shown(store)
    if store.trouble:
        return "told that it is not saving"
    if store.notice:
        return "told, and all repaired" if shown(store) == right else "told, and not all repaired"
    assert {key: right[key] if value == TOLD else value for key, value in found.items()} == right
    return "told that one game cannot be read" if TOLD in found.values() else "no change"


def test_no_flipped_bit_silently_changes_what_is_shown(whole, tmp_path):
    (save, right), rng, outcomes = whole, random.Random(3), Counter()
    in_use = [place for place in range(len(save)) if any(save[max(0, place - 2) : place + 3])]
    structure = [place for place in in_use if place % 4096 < 40]
    for trial in range(int(os.environ.get("CRAPS_FLIPS", 60))):
        place, bit = rng.choice(in_use if trial % 4 else structure), rng.randrange(8)
        with opened(tmp_path / f"{trial}-{place}-{bit}", flipped(save, place, bit)) as store:
            outcomes[outcome(store, right)] += 1
            session = play_iron_cross(Session.new(store, "casino"), 1)
            assert store.export(session.id) == session.record()
    print(*(f"{times:5} {what}" for what, times in outcomes.most_common()), sep="\n")
    assert outcomes["told, and all repaired"]


def test_a_new_game_is_not_lost_in_a_page_whose_rows_are_out_of_order(whole, tmp_path):
    """SQLite puts a row into such a page without complaint, and may then not find it."""
    save, _ = whole
    leaves = [page for page in range(4096, len(save), 4096) if save[page] in (10, 13)]
    pointers = [page + 9 + 2 * row for page in leaves for row in range(min(12, save[page + 4]))]
    for trial, place in enumerate(pointers * 8):
        with opened(tmp_path / str(trial), flipped(save, place, 1)) as store:
            session = play_iron_cross(Session.new(store, "casino"), 1)
            assert store.export(session.id) == session.record()
    assert pointers


@pytest.mark.parametrize(
    "text",
    [b",98500,", b'"final": 98500', b'"profit": -1500', b'"volume": "7"'],
    ids=["a listed balance", "a summary", "the totals", "a setting"],
)
def test_a_changed_figure_is_worked_out_again(tmp_path, text):
    with opened(tmp_path / "whole", b"") as store:
        store.put("volume", 7)
        session = Session.new(store, "grand")
        for move in (Stake("pass", 1500), Roll((1, 1)), CashOut()):
            session.play(move)
        right = shown(store)
    with closing(sqlite3.connect(tmp_path / "whole" / "craps.db")) as sql:
        sql.execute("VACUUM")
    save = (tmp_path / "whole" / "craps.db").read_bytes()
    with opened(tmp_path / "flipped", flipped(save, save.index(text) + len(text) - 2, 0)) as store:
        assert shown(store) == right and right["summary", session.id].final == 98500
        assert "damaged" in store.notice
