"""The figures that History shows for a night or a round."""

from collections.abc import Mapping, Sequence

from game.modes.night.ending import party_ranks, tournament_ranks
from game.modes.night.game import NightGame, NightStep, Seat
from game.modes.night.guests import Roster
from game.modes.night.ladder import progress_of
from game.modes.night.prompts import ordinal
from game.modes.night.tournament import TournamentGame
from game.modes.summary import Summarizer, Summary
from game.rules.dice import TOTALS
from game.rules.money import dollars, signed
from game.rules.table import Ending, Table


class NightSummarizer(Summarizer[NightStep]):
    """Gives the money of the first player who joined, the table's dice, and the ranks as highlights.

    Each seat keeps its own figures as it is played, so there is nothing to count here.
    """

    earns_in_practice = False

    def __init__(self, game: NightGame) -> None:
        self._game = game

    def count(self, steps: Sequence[NightStep]) -> None:
        pass

    def undo(self) -> None:
        pass

    def summary(self) -> Summary:
        game = self._game
        first = game.everyone[0] if game.everyone else Seat(0, 0, "", Table(game.house, game.usual_buy_in))
        ending = Ending.CASHED_OUT if game.over else None
        if isinstance(game, TournamentGame):
            ranks = [(rank, dollars(rank.balance)) for rank in tournament_ranks(game, Roster({}))]
            if game.played_out:
                ending = Ending.VICTORY if game.first_player_won else Ending.DEFEAT
        else:
            ranks = [(rank, signed(rank.profit)) for rank in party_ranks(game, Roster({}))]
        figures = first.figures.summary()
        if isinstance(game, TournamentGame) and game.is_secret(first.number):
            figures = figures._replace(cost=0, luck=first.profit)  # Its cost would give a secret bet away.
        return figures._replace(
            table=game.name,
            title=game.title,
            ending=ending,
            rolls=game.tally.rolls,
            longest_hand=max((seat.tally.longest_hand for seat in game.everyone), default=0),
            totals={rolled: game.tally.totals[rolled] for rolled in TOTALS},
            highlights=tuple((f"{ordinal(rank.place)} {rank.name}", value) for rank, value in ranks),
        )

    def earned(self) -> Mapping[str, int]:
        return progress_of(self._game) if isinstance(self._game, TournamentGame) else {}
