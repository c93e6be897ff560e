"""Write the fixture of the present schema version: python -m tests.storage.make_fixture

It never replaces one: an old fixture is the proof that an old player's save still opens.
"""

import json
import random
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from game.modes.commands import RollDice
from game.modes.registry import MODES
from game.modes.summary import write_summary
from game.modes.tour.controller import PutUpReadyBets
from game.modes.tour.run import PickCharm
from game.rules.game import CrapsGame
from game.rules.moves import CashOut, Stake
from game.session.session import Session
from game.session.settings import Settings
from game.storage.schema import VERSION
from game.storage.store import Store
from tests.records.players import play_iron_cross
from tests.session.random_commands import RandomCommands, attempt

SAVES = Path(__file__).parents[1] / "data" / "saves"


def fill(store):
    """Settings, and of every mode a finished game and an unfinished one."""
    store.put("volume", 0.5)
    store.put("layouts", [{"place-6": 1200}, None])
    commands, settings = RandomCommands(random.Random(1)), Settings(None)
    settings.initials = "ACE"
    for table, mode in MODES.items():
        for seed in (None, "2026-03-09"):
            session = Session.new(
                store, table, 200000 if mode.takes_bankroll else None, seed=seed, settings=settings
            )
            while session.game.tally.rolls < (6 if seed else 14) and not session.game.over:
                attempt(session, commands.command(session))
            if not seed:
                attempt(session, CashOut())

    broke = Session.new(store, "alley", 2550, dice=[(2, 2), (3, 4)])
    for cents in (2000, 550):
        broke.play(Stake("pass", cents))
        broke.roll()
    ready = Session.new(store, "arcade", options={"stake": "2"})
    for command in (PickCharm(2), PutUpReadyBets(), RollDice()):
        ready.do(command)
    store.earn("arcade", {"stake": 1})
    going = play_iron_cross(Session.new(store, "casino", 500000, {"odds": "10", "payouts": "dollars"}), 12)
    going.play_all([Stake("hard-6", 100), Stake("hard-8", 100)])


def contents(store):
    """All that a player can get out of a save, as plain JSON. This plays on in the unfinished games."""
    found = {
        "settings": {key: store.get(key) for key in ("volume", "layouts")},
        "lifetime": store.lifetime()._asdict(),
        "progress": {table: store.progress(table) for table in MODES},
        "scores": [row[:6] for table in MODES for row in store.high_scores(table, False)],
        "games": [game_in(store, entry) for entry in store.entries(0, 99)],
    }
    return json.loads(json.dumps(found))


def game_in(store, entry):
    session = Session.resume(store, entry.id)
    game, score = session.game, session.summary().score
    table = game.table if isinstance(game, CrapsGame) else None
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
        "table": [table.balance, table.point, table.bets, game.can_undo, score] if table else score,
        "facts": dict(session.facts),
        "verified": session.verify().ok,
    }
    if entry.ending:
        return {**found, "summary": json.loads(write_summary(store.summary(entry.id)))}
    return {**found, "next dice": None if session.game.check_roll() else session.roll().move.dice}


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
