"""The public API: the steps of a round, and the game that is built from them. Amounts are cents."""

from game.api.game import (
    Game,
    adjust_balance,
    check_wager,
    choose_chatter,
    judge_come_out,
    judge_point,
    play_round,
    roll_dice,
    roll_die,
    total,
)
from game.api.saved_table import my_table
from game.api.systems import simulate
from game.rules.refusal import Refused
from game.rules.round import Verdict

__all__ = [
    "Game",
    "Refused",
    "Verdict",
    "adjust_balance",
    "check_wager",
    "choose_chatter",
    "judge_come_out",
    "judge_point",
    "my_table",
    "play_round",
    "roll_dice",
    "roll_die",
    "simulate",
    "total",
]
