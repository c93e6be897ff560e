"""A recorded run, described in words and as JSON."""

import json
from collections.abc import Iterator

from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.legality import legal_moves
from game.modes.hustle.engine.moves import Keep
from game.modes.hustle.engine.run import Run
from game.modes.hustle.figures import short
from game.modes.hustle.view.choices import choices
from game.modes.hustle.view.events import events, opening_text
from game.modes.hustle.view.run_summary import RunSummary, summarize_run
from game.modes.hustle.view.shop import doors
from game.modes.hustle.view.wager import rungs
from game.modes.text_interface import Report


class HustleReport(Report[RunStep]):
    """Describes every event in turn, and then summarizes the run."""

    def __init__(self, game: HustleGame) -> None:
        self._game = game

    def opening(self) -> str:
        return f"{setup_text(self._game.run)} {opening_text(self._game.run)}"

    def describe(self, step: RunStep) -> Iterator[str]:
        if isinstance(step.move, Keep):
            yield "You keep it."
        yield from (event.text for event in events(step))

    def closing(self) -> Iterator[str]:
        run = self._game.run
        if run.over:
            yield from summary_lines(summarize_run(run))
        else:
            yield f"The run is unfinished, at table {run.stage}. Total score: {short(run.total)}."

    def fields(self, step: RunStep | None) -> str:
        run = self._game.run
        table, showing = run.table, run.showing if run.phase == "choose" else None
        moves = ["roll"] if run.phase == "throw" else [move.line for move in legal_moves(run)]
        state = {
            "phase": run.phase,
            "stage": run.stage,
            "score": table.score,
            "target": table.target,
            "pot": table.pot,
            "heat": table.heat,
            "point": table.point or None,
            "nudges": table.nudges,
            "throws": table.throws,
            "lives": run.lives,
            "cash": run.cash,
            "won": run.won,
            "showing": showing and [face.pips for face in showing],
            "moves": [] if run.over else [*moves, "cash-out"],
            "over": run.over,
            "total": run.total,
            "boss": run.boss and run.boss.id,
            "charms": [charm.id for charm in run.build.charms],
            "choices": [
                {
                    "move": one.move.line,
                    "meaning": one.meaning,
                    "pot": one.pot,
                    "heat": one.heat,
                    "pay": one.pay,
                }
                for one in choices(run)
            ],
            "offers": [
                offer and {"name": offer.ware.describe(run.build)[0], "price": offer.price}
                for offer in (run.offers if run.phase == "shop" else ())
            ],
        }
        return json.dumps(state | _since_edition_2(run) if run.edition.wager else state)[1:-1]


def _since_edition_2(run: Run) -> dict[str, object]:
    table = run.table
    return {
        "purse": next(rung.purse for rung in rungs(run) if rung.current),
        "rung": table.rung + 1,
        "second_point": table.second_point or None,
        "hazard": run.door and run.door.hazard.id,
        "tricks": [trick.id for trick in run.build.tricks],
        "levels": [charm.level for charm in run.build.charms],
        "doors": [
            {
                "move": door.move.line,
                "target": door.target,
                "hazard": door.hazard and door.hazard.id,
                "prize": door.prize and door.prize.name,
            }
            for door in doors(run)
        ],
    }


def setup_text(run: Run) -> str:
    """Say who plays, and at what stake."""
    setup = run.setup
    if setup.challenge:
        return f"The Hustle, in the challenge {setup.challenge.name}. {setup.challenge.sentence}"
    daily = f", daily run of {setup.day}" if setup.day else ""
    return f"The Hustle{daily}, with {setup.shooter.name} at stake {setup.stake}, {setup.stake_level.name}."


def summary_lines(summary: RunSummary) -> Iterator[str]:
    """Yield a run's summary, a line at a time."""
    yield f"{summary.title}. {summary.text}"
    yield "Charms: " + (", ".join(charm.name for charm in summary.build.charms) or "none") + "."
    if summary.best_text:
        yield f"Best throw: {summary.best_text}"
    if summary.unlocked:
        yield "Unlocked: " + ", ".join(one.piece.name for one in summary.unlocked) + "."
    yield " ".join(f"{label}: {value}." for label, value in summary.figures)
