"""What the side panel says about whatever the player points at."""

from typing import NamedTuple

from game.coach.tips import describe
from game.modes.casino.dealer_calls import odds_behind
from game.rules.dice import ways
from game.rules.money import dollars, signed
from game.rules.moves import Stake
from game.rules.shortcuts import proper_stake
from game.ui.boards import panels
from game.ui.boards.casino import roll_history as shooter
from game.ui.boards.casino import strip
from game.ui.boards.casino.board import CasinoBoard
from game.ui.boards.casino.layout import PICKERS, SIDE_PANEL, picker_of
from game.ui.boards.casino.tints import TINTS
from game.ui.render.canvas import Canvas
from game.ui.render.theme import CREAM, GOLD, LOSS, MUTED, WIN, tone
from game.ui.widgets.page import counted

_PICKERS = {
    "hop-": "One roll, on two exact faces.",
    "horn-high-": "One roll on 2, 3, 11 and 12, with a double share on one of them.",
}
_EDGES = (
    ("The share of each bet that the house keeps on average.", CREAM),
    *((f"{tint.name}: up to {float(tint.bound):.0%}.", tint.ink) for tint in TINTS[:-1]),
    (f"{TINTS[-1].name}: more than that.", TINTS[-1].ink),
)
_MOST_NAMED = 6
HISTORY = "The last rolls"
_TOLD = {
    HISTORY: (HISTORY, shooter.LEGEND),
    "Working": (
        "Working",
        "Place bets, buy bets and come odds rest on a come-out. Called working, they win and lose on it.",
    ),
}


class Tooltip(NamedTuple):
    """A heading, sentences with their colors, and the bets to light."""

    title: str
    sentences: tuple[tuple[str, str], ...]
    aside: str = ""
    lights: frozenset[str] = frozenset()

    def draw(self, canvas: Canvas) -> None:
        """Fill the side panel."""
        panels.draw_sentences(canvas, SIDE_PANEL, self.title, self.sentences, self.aside)


def tip_for(board: CasinoBoard, id: str, chip: int) -> Tooltip | None:
    """The tip for a control, if it has one."""
    if id in _TOLD:
        return Tooltip(_TOLD[id][0], ((_TOLD[id][1], CREAM),))
    if id in PICKERS:
        up = [name for name in board.table.bets if picker_of(name) == id]
        have = f"You have {counted(len(up), 'bet')} here. " if up else ""
        return Tooltip(PICKERS[id], ((_PICKERS[id], CREAM), (f"{have}Open it to choose.", MUTED)))
    if id in board.spots:
        return _bet(board, id, chip)
    if id.startswith("total-"):
        return _total(board, int(id.removeprefix("total-")))
    return Tooltip("House edge", _EDGES) if id == "Edges" or (board.tinted and not board.fresh) else None


def _bet(board: CasinoBoard, name: str, chip: int) -> Tooltip:
    table = board.table
    if name not in table.house.bets:
        return Tooltip("Closed", (("This bet opens in a later room.", CREAM),))
    bet, staked = table.house.bets[name], table.bets.get(name, 0)
    tip = describe(table, name, staked or proper_stake(table, bet, chip))
    sentences = [(tip.wins, CREAM), (tip.pays, WIN), (tip.price, MUTED)]
    if not staked and (refusal := board.game.check(Stake(name, proper_stake(table, bet, 0)))):
        sentences[1] = f"Closed: {refusal.reason}.", LOSS
    if odds_behind(table, name):
        sentences.append(("A chip here goes on its odds.", GOLD))
    return Tooltip(tip.title, tuple(sentences), dollars(staked) if staked else "")


def _total(board: CasinoBoard, total: int) -> Tooltip:
    prospect, rows = board.prospects[total], board.table.house.bets
    chance = f"{counted(ways(total), 'way')} in 36, or {strip.chance(total)}."
    if not prospect.bets:
        return Tooltip(f"If {total} rolls", ((chance, CREAM), ("It decides none of your bets.", MUTED)))
    low, high = prospect.low, prospect.high
    result = f"Net {signed(low)}." if low == high else f"From {signed(low)} to {signed(high)}, by the faces."
    titles = [bet.title for name, bet in rows.items() if name in prospect.bets]
    named = ", ".join(titles) if len(titles) <= _MOST_NAMED else f"the {len(titles)} bets that are lit"
    return Tooltip(
        f"If {total} rolls",
        ((chance, CREAM), (result, tone(low + high)), (f"It decides {named}.", MUTED)),
        "",
        prospect.bets,
    )
