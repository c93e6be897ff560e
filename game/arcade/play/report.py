"""A run, told in words and as JSON."""

import json
from collections.abc import Iterator

from game.arcade.events import LifeLost, RoomCleared, Scored
from game.arcade.game import ArcadeGame
from game.arcade.moves import Pick
from game.rules.table import Step
from game.tables.report import TableReport


class TourReport(TableReport):
    """A table's report, with the score."""

    def __init__(self, game: ArcadeGame) -> None:
        super().__init__(game)
        self._tour = game

    def action(self, step: Step) -> str:
        if isinstance(step.move, Pick):
            charm = self._tour.run.charms[-1]
            return f"You pick {charm.name}: {charm.text}"
        return super().action(step)

    def details(self, step: Step) -> Iterator[str]:
        yield from super().details(step)
        for event in step.events:
            if isinstance(event, Scored):
                yield f"It scores {event.points:,}, at Heat ×{float(event.heat):g}."
            elif isinstance(event, RoomCleared):
                yield f"Room {event.room} is cleared with {event.score:,}, and a bonus of {event.bonus:,}."
            elif isinstance(event, LifeLost):
                yield f"{event.reason} That costs a life."

    def result(self) -> Iterator[str]:
        yield f"Total score: {self._tour.run.total:,}, in room {self._tour.run.room}."

    def fields(self, step: Step | None) -> str:
        run = self._tour.run
        own = {
            "room": run.room,
            "score": run.score,
            "target": run.target,
            "total": run.total,
            "lives": run.lives,
            "offer": [charm.name for charm in run.offer],
        }
        return f"{super().fields(step)}, {json.dumps(own)[1:-1]}"
