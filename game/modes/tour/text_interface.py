"""The Casino Tour in words: the report of a recorded run, and a run in the terminal."""

import json
from collections.abc import Iterable, Iterator, Sequence

from game.modes.casino.text_interface import CasinoTextInterface
from game.modes.commands import Command
from game.modes.outcome import Outcome
from game.modes.report import TableReport
from game.modes.text_interface import Lines
from game.modes.tour.controller import PutUpReadyBets
from game.modes.tour.game import TourGame
from game.modes.tour.run import LifeLost, PickCharm, RoomCleared, Scored
from game.modes.tour.words import HEAT, SCORING
from game.rules.dice import THROWS, TOTALS, total
from game.rules.money import dollars
from game.rules.table import Ending, Step


class TourReport(TableReport):
    """A table's report, with charms, rooms and the score added."""

    def __init__(self, game: TourGame) -> None:
        super().__init__(game)
        self._tour = game

    def action(self, step: Step) -> str:
        if isinstance(step.move, PickCharm):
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

    def ending(self) -> str:
        endings = {Ending.VICTORY: "The run is won.", Ending.DEFEAT: "The run is lost."}
        ending = self._tour.table.ending
        return endings[ending] if ending in endings else super().ending()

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


class TourTextInterface(CasinoTextInterface):
    """The casino's text interface, with charms, rooms and the score added."""

    def __init__(self, game: TourGame) -> None:
        super().__init__(game)
        self._tour, self._report = game, TourReport(game)

    def opening(self) -> Lines:
        how = 'Enter puts up ready bets on a bare felt, and otherwise rolls. "help" lists the rest.'
        return [SCORING, HEAT, how, *self._room(), *self._offer()]

    def prompt(self) -> str:
        run = self._tour.run
        if run.offer:
            return f"Pick a charm, 1 to {len(run.offer)}:"
        return f"Score {run.score:,} of {run.target:,}, rolls left {run.rolls_left}. {super().prompt()}"

    def parse(self, words: Sequence[str]) -> Command | Lines | None:
        game = self._tour
        match words:
            case ["1" | "2" | "3" as number] if game.run.offer:
                return PickCharm(int(number))
            case ["charms"]:
                return [f"{charm.name}: {charm.text}" for charm in game.run.charms] or ["You have none yet."]
            case ["room"]:
                return [*self._room(), *self._offer()]
            case ["ready"]:
                return PutUpReadyBets()
            case [] if not game.table.bets and game.ready():
                return PutUpReadyBets()
        return super().parse(words)

    def help(self) -> Lines:
        own = [
            "ready: put up bets that suit your charms, and keep them up.",
            "room, charms: where you stand.",
        ]
        return [*own, *super().help()]

    def preview(self) -> Lines:
        lines = []
        for rolled in TOTALS:
            points = sorted({self._tour.preview(dice) for dice in THROWS if total(dice) == rolled})
            if points[-1]:
                lines.append(f"{rolled}: scores {' or '.join(f'{each:,}' for each in points)}.")
        return lines or ["No total would score."]

    def describe(self, outcome: Outcome[Step]) -> Lines:
        lines = super().describe(outcome)
        again = any(isinstance(event, LifeLost) for step in outcome.steps for event in step.events)
        if outcome.steps and not self._tour.over and (again or self._tour.run.offer):
            lines += [*self._room(), *self._offer()]
        return lines

    def _room(self) -> Lines:
        run = self._tour.run
        room, rule = run.place, run.place.house_rule
        return [
            f"Room {run.room} of {len(run.edition.rooms)}, {room.name}. {room.blurb}",
            f"Target {run.target:,}. Lives {run.lives}. The felt holds {dollars(run.cap)}.",
            *([f"House rule, {rule.name}: {rule.text}"] if rule else []),
        ]

    def _offer(self) -> Lines:
        return [f"{number}. {each.name}: {each.text}" for number, each in enumerate(self._tour.run.offer, 1)]

    def vocabulary(self) -> Iterable[str]:
        return "pick", "ready", "room", "charms", *super().vocabulary()
