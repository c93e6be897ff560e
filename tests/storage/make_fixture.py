"""Write the fixture of the present schema version: python -m tests.storage.make_fixture

It never replaces one: an old fixture is the proof that an old player's save still opens.
"""

import json
import random
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from game.arcade.moves import Pick
from game.conduct.summary import write_summary
from game.play.sitting import Sitting
from game.rules.moves import CashOut, Stake
from game.storage.store import Store
from game.storage.tables.schema import VERSION
from tests.records.players import act_at_random, play_iron_cross

SAVES = Path(__file__).parents[1] / "data" / "saves"


def fill(store):
    rng = random.Random(1)
    store.put("volume", 0.5)
    store.put("layouts", [{"place-6": 1200}, None])

    broke = Sitting.new(store, "alley", 2550, dice=[(2, 2), (3, 4)])
    for cents in (2000, 550):
        broke.play(Stake("pass", cents))
        broke.roll()
    for table, options in (("grand", None), ("crapless", {"commission": "up-front"}), ("arcade", None)):
        sitting = Sitting.new(store, table, options=options)
        for _ in range(150):
            act_at_random(sitting, rng)
        if not sitting.game.table.over:
            sitting.play(CashOut())
    store.sign(sitting.id, "ACE")
    play_iron_cross(Sitting.new(store, "casino", 500000, {"odds": "10"}), 60).play(CashOut())

    run = Sitting.new(store, "arcade", options={"stake": "2"}, seed="2026-03-09")
    run.play(Pick(2))
    for _ in range(60):
        act_at_random(run, rng)
    going = play_iron_cross(Sitting.new(store, "casino"), 12)
    going.play_all([Stake("hard-6", 100), Stake("hard-8", 100)])


def contents(store):
    """All that a player can get out of a save, as plain JSON. This plays on in the unfinished games."""
    found = {
        "settings": {key: store.get(key) for key in ("volume", "layouts")},
        "lifetime": store.lifetime()._asdict(),
        "scores": [row[:6] for row in store.high_scores("arcade", False)],
        "games": [game_in(store, entry) for entry in store.entries(0, 99)],
    }
    return json.loads(json.dumps(found))


def game_in(store, entry):
    sitting = Sitting.resume(store, entry.id)
    table = sitting.game.table
    found = {
        "entry": [
            entry.table,
            entry.played.timestamp(),
            entry.balance,
            entry.rolls,
            entry.practice,
            entry.score,
        ],
        "record": store.export(entry.id),
        "table": [table.balance, table.point, table.bets, sitting.game.can_undo, sitting.summary().score],
        "verified": sitting.verify().ok,
    }
    if entry.ending:
        return {**found, "summary": json.loads(write_summary(store.summary(entry.id)))}
    return {**found, "next dice": None if sitting.game.check_roll() else sitting.roll().move.dice}


if __name__ == "__main__":
    fixture = SAVES / f"version-{VERSION}.db"
    if fixture.exists():
        raise SystemExit(f"{fixture} exists already.")
    with tempfile.TemporaryDirectory() as folder:
        with closing(Store(Path(folder))) as store:
            fill(store)
        shutil.copy(Path(folder, "craps.db"), fixture)
        with closing(Store(Path(folder))) as store:
            fixture.with_suffix(".json").write_text(json.dumps(contents(store)) + "\n", encoding="utf-8")
