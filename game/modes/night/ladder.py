"""The ladder of three rounds, and the player's record on it.

Each round that is played on it earns one number of the table's progress. So a result is saved in the same
commit as the last roll, and outlasts the deletion of its game.
"""

from collections.abc import Mapping
from typing import NamedTuple

from game.modes.night.cast import CastMember, rivals_of
from game.modes.night.tournament import Round, TournamentGame

_PLAYED = "played"
_WENT_ON = 100
_LAST_PLACE = TournamentGame.most_seats


class RoundResult(NamedTuple):
    """One round on the ladder. It has no place while it is unfinished, or if it was given up."""

    round: Round
    place: int | None
    went_on: bool


class Ladder(NamedTuple):
    """The player's rounds, oldest first."""

    results: tuple[RoundResult, ...]
    first_time: bool
    """Whether no round has been played to its end, on the ladder or off it."""

    @property
    def next_round(self) -> Round:
        """The round after the last one if the player went on from it, and otherwise the heat."""
        last = self.results[-1] if self.results else None
        return (last.round.next if last and last.went_on else None) or Round.HEAT

    @property
    def trophies(self) -> int:
        """The number of finals won."""
        return self.tally(Round.FINAL)[1]

    @property
    def rivals(self) -> list[CastMember]:
        """The rivals of the next round."""
        return rivals_of(self.next_round)

    def tally(self, round: Round) -> tuple[int, int]:
        """Return how often a round was played, and how often the player went on from it or won it."""
        results = [result for result in self.results if result.round is round]
        return len(results), sum(result.went_on for result in results)


def progress_of(game: TournamentGame) -> dict[str, int]:
    """Return what a round has earned so far. From its first roll it counts as a loss, until it is won."""
    earned = {_PLAYED: 1} if game.played_out else {}
    if game.on_ladder and game.tally.rolls:
        score = _LAST_PLACE + 1 - game.places()[game.everyone[0].number] + _WENT_ON * game.first_player_won
        earned[f"{game.round.value} {game.key[:12]}"] = score if game.played_out else 0
    return earned


def read_ladder(progress: Mapping[str, int]) -> Ladder:
    """Read the ladder from the tournament table's progress."""
    results = tuple(
        RoundResult(
            Round(name.split()[0]), _LAST_PLACE + 1 - score % _WENT_ON if score else None, score > _WENT_ON
        )
        for name, score in progress.items()
        if name != _PLAYED
    )
    return Ladder(results, _PLAYED not in progress)
