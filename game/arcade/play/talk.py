"""A run as a conversation."""

from collections.abc import Iterable, Sequence

from game.arcade.events import LifeLost
from game.arcade.game import ArcadeGame
from game.arcade.moves import Pick
from game.arcade.play.conduct import Ready
from game.arcade.play.report import TourReport
from game.arcade.play.words import HEAT, SCORING
from game.casino.talk import CasinoTalk
from game.conduct.commands import Command
from game.conduct.outcome import Outcome
from game.conduct.words import Lines
from game.rules.dice import THROWS, TOTALS, total
from game.rules.money import dollars


class TourTalk(CasinoTalk):
    """The casino's talk, with charms, rooms and a score."""

    def __init__(self, game: ArcadeGame) -> None:
        super().__init__(game, TourReport(game))
        self._tour = game

    def opening(self) -> Lines:
        how = 'Enter puts up ready bets on a bare felt, and otherwise rolls. "help" lists the rest.'
        return [SCORING, HEAT, how, *self._room(), *self._offer()]

    def prompt(self) -> str:
        run = self._tour.run
        if run.offer:
            return f"Pick a charm, 1 to {len(run.offer)}:"
        return f"Score {run.score:,} of {run.target:,}, rolls left {run.rolls_left}. {super().prompt()}"

    def hear(self, words: Sequence[str]) -> Command | Lines | None:
        game = self._tour
        match words:
            case ["1" | "2" | "3" as number] if game.run.offer:
                return Pick(int(number))
            case ["charms"]:
                return [f"{charm.name}: {charm.text}" for charm in game.run.charms] or ["You have none yet."]
            case ["room"]:
                return [*self._room(), *self._offer()]
            case ["ready"]:
                return Ready()
            case [] if not game.table.bets and game.ready():
                return Ready()
        return super().hear(words)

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

    def tell(self, outcome: Outcome) -> Lines:
        lines = super().tell(outcome)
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
