"""A recorded run, told in words and as JSON."""

import json
from collections.abc import Iterator

from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.legality import legal_moves
from game.modes.hustle.engine.moves import Keep
from game.modes.hustle.engine.run import Run
from game.modes.hustle.figures import short
from game.modes.hustle.view.board import choices
from game.modes.hustle.view.events import events, opening_words
from game.modes.hustle.view.names import ware_name
from game.modes.hustle.view.story import RunSummary, story
from game.modes.text_interface import Report


class HustleReport(Report[RunStep]):
    """Every event in turn, and the run's story at the end."""

    def __init__(self, game: HustleGame) -> None:
        self._game = game

    def opening(self) -> str:
        return f"{terms_words(self._game.run)} {opening_words(self._game.run)}"

    def describe(self, step: RunStep) -> Iterator[str]:
        if isinstance(step.move, Keep):
            yield "You keep it."
        yield from (event.text for event in events(step))

    def closing(self) -> Iterator[str]:
        run = self._game.run
        if run.over:
            yield from story_words(story(run))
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
                offer and {"name": ware_name(run.edition, offer.ware), "price": offer.price}
                for offer in (run.offers if run.phase == "shop" else ())
            ],
        }
        return json.dumps(state)[1:-1]


def terms_words(run: Run) -> str:
    """Who plays, and at what stake."""
    terms = run.terms
    return f"The Hustle, with {terms.shooter.name} at stake {terms.stake}, {terms.level.name}."


def story_words(told: RunSummary) -> Iterator[str]:
    """A run's story, a line at a time."""
    yield f"{told.title}. {told.text}"
    yield "Charms: " + (", ".join(charm.name for charm in told.build.charms) or "none") + "."
    if told.best_text:
        yield f"Best throw: {told.best_text}"
    if told.unlocked:
        yield "Unlocked: " + ", ".join(one.piece.name for one in told.unlocked) + "."
    yield " ".join(f"{label}: {value}." for label, value in told.figures)
