"""The casino's side panel and strip of totals: the last receipt, or a tooltip for what is pointed at."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.coach.tips import describe, explain
from game.modes.casino.dealer_calls import odds_behind
from game.rules.dice import ways
from game.rules.money import dollars, signed
from game.rules.moves import Stake
from game.rules.shortcuts import proper_stake
from game.rules.table import Step
from game.ui.boards import panels
from game.ui.boards.casino import roll_history, strip
from game.ui.boards.casino.board import CasinoBoard
from game.ui.boards.casino.layout import PICKERS, SIDE_PANEL, picker_of
from game.ui.boards.casino.printing import TINTS
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GOLD, LOSS, MUTED, WIN, tone
from game.ui.scenes.casino.betting import ChipCursor
from game.ui.scenes.casino.receipts import ReceiptsScene
from game.ui.scenes.common.table_controls import KEYS_Y, RACK
from game.ui.shell.scene import Scene
from game.ui.widgets.buttons import button, hide
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import counted

_EDGES = Box(1188, 602, 80, 34)
_PICKER_TIPS = {
    "hop-": "One roll, on two exact faces.",
    "horn-high-": "One roll on 2, 3, 11 and 12, with a double share on one of them.",
}
_EDGE_LEGEND = (
    ("The share of each bet that the house keeps on average.", CREAM),
    *((f"{tint.name}: up to {float(tint.bound):.0%}.", tint.ink) for tint in TINTS[:-1]),
    (f"{TINTS[-1].name}: more than that.", TINTS[-1].ink),
)
_MOST_NAMED = 6
HISTORY, BALANCE, LIMITS = "The last rolls", "Balance", "Limits"
_FIGURES = {BALANCE: Box(12, 642, 222, 72), LIMITS: Box(100, 4, 290, 44)}
_FIXED_TIPS = {
    HISTORY: (HISTORY, roll_history.LEGEND),
    BALANCE: (
        "Your money",
        "The balance is all of it. Your rail is the part that you have not bet, named for the ledge where "
        "players keep their chips.",
    ),
    LIMITS: (
        "The table's limits",
        "The least and the most that you may bet. 2× odds may be twice your pass line bet. 3-4-5× odds may "
        "be 3 times it on 4 or 10, 4 times on 5 or 9, and 5 times on 6 or 8.",
    ),
    "Seal": (
        "The dice",
        "Sealed dice are fixed before your first bet, and the letters are a fingerprint that proves it. "
        "A practice game's dice are not secret. Click for more.",
    ),
    "Working": (
        "Working",
        "Place bets, buy bets and come odds rest on a come-out. Called working, they win and lose on it.",
    ),
}


class SidePanel:
    """Draws the board and its side panel, and lists the controls of the panel and the strip of totals."""

    def __init__(
        self, scene: Scene, cursor: ChipCursor, footnote: Callable[[Step], str] = lambda step: ""
    ) -> None:
        """`footnote` gives a line for the foot of a roll's full receipt."""
        self._footnote = footnote
        self._scene, self._cursor, self._board = scene, cursor, cursor.board
        self.tips: dict[str, PanelTip] = {}
        """The scene's own tips, by the ids of their controls."""
        self.tip: PanelTip | None = None
        """The tip that was last drawn, if any."""
        self._shows_receipt = False

    def receipts(self) -> Control:
        """The panel as a control, which opens every receipt."""
        return Control("Receipts", "Receipts", SIDE_PANEL, self._open_receipts, self._paint_receipts, "h")

    def figures(self) -> list[Control]:
        """The last rolls, which open the receipts too, the balance and the limits. All have tooltips."""
        return [
            Control(HISTORY, HISTORY, roll_history.AREA, self._open_receipts, hide, focusable=False),
            *(
                Control(name, name, box, lambda: None, hide, focusable=False, sound=None)
                for name, box in _FIGURES.items()
            ),
        ]

    def strip(self) -> list[Control]:
        """The strip of totals, which only have tooltips, and the button that tints the felt by house edge."""
        board = self._board
        board.update_layout()
        totals = [
            Control(f"total-{total}", str(total), box, lambda: None, hide, sound=None)
            for total, box in strip.CELLS.items()
        ]
        return [
            *totals,
            button("Edges", _EDGES, partial(setattr, board, "tinted", not board.tinted), "e", size=16),
        ]

    def paint(self, canvas: Canvas, panel: bool = True) -> None:
        """Draw all that is under the controls. Without `panel`, the scene fills the side panel itself."""
        scene, board = self._scene, self._board
        pointed = scene.pointed if self._cursor.pointing and scene.on_top else None
        name = pointed.id if pointed else ""
        take_back = "A right-click" if scene.input.device == "mouse" else scene.input.label(Meaning.ERASE)
        self.tip = self.tips.get(name) or _tip_for(board, name, self._cursor.chip, take_back)
        board.lit = self.tip.lights if self.tip else frozenset()
        board.draw(canvas)
        if scene.input.device == "gamepad":
            for key, x in ((Meaning.PREVIOUS_PAGE, RACK.x + 8), (Meaning.NEXT_PAGE, RACK.right - 8)):
                canvas.text(scene.input.label(key), (x, KEYS_Y), 13, MUTED, "bold", "center", exact=True)
        self._shows_receipt = panel and not self.tip
        if self._shows_receipt:
            board.draw_side(canvas)
        elif panel and self.tip:
            self.tip.draw(canvas)

    def _open_receipts(self) -> None:
        board = self._board
        if board.rolls:
            self._scene.stack.push(
                ReceiptsScene(self._scene.services, list(board.rolls), board.game.tally.rolls, self._footnote)
            )
        else:
            self._cursor.scene.refuse("There is no receipt before the first roll.")

    def _paint_receipts(self, canvas: Canvas, control: Control, look: ControlState) -> None:
        hide(canvas, control, look)
        if self._board.rolls and self._shows_receipt:
            at = SIDE_PANEL.right - 14, SIDE_PANEL.bottom - 17
            if panels.receipt_is_cut(SIDE_PANEL, self._board.rolls[-1]):
                canvas.text(f"Read it whole  {look.key}".strip(), at, 16, GOLD, "bold", "right", 130)
            else:
                canvas.text(f"All receipts  {look.key}".strip(), at, 14, MUTED, align="right", fit=110)


class PanelTip(NamedTuple):
    """A heading, sentences with their colors, and the bets to light."""

    title: str
    sentences: tuple[tuple[str, str], ...]
    aside: str = ""
    lights: frozenset[str] = frozenset()

    @property
    def text(self) -> str:
        """All of its sentences."""
        return " ".join(sentence for sentence, _ in self.sentences)

    def draw(self, canvas: Canvas) -> None:
        """Fill the side panel."""
        panels.draw_sentences(canvas, SIDE_PANEL, self.title, self.sentences, self.aside)


def _tip_for(board: CasinoBoard, id: str, chip: int, take_back: str) -> PanelTip | None:
    """The tip for a control, if it has one. `take_back` names the button that takes a chip back."""
    if id in (HISTORY, LIMITS) and board.simple:
        return None
    if id in _FIXED_TIPS:
        return PanelTip(_FIXED_TIPS[id][0], ((_FIXED_TIPS[id][1], CREAM),))
    if id in PICKERS:
        up = [name for name in board.table.bets if picker_of(name) == id]
        have = f"You have {counted(len(up), 'bet')} here. " if up else ""
        return PanelTip(PICKERS[id], ((_PICKER_TIPS[id], CREAM), (f"{have}Open it to choose.", MUTED)))
    if id in board.spots:
        return _bet_tip(board, id, chip, take_back)
    if id.startswith("total-"):
        return _total_tip(board, int(id.removeprefix("total-")))
    return (
        PanelTip("House edge", _EDGE_LEGEND)
        if id == "Edges" or (board.tinted and not board.just_rolled)
        else None
    )


def _bet_tip(board: CasinoBoard, name: str, chip: int, take_back: str) -> PanelTip:
    table = board.table
    bet, staked = table.house.bets[name], table.bets.get(name, 0)
    simple = board.simple
    tip = (explain if simple else describe)(table, name, staked or proper_stake(table, bet, chip))
    sentences = [(tip.wins, CREAM), (tip.pays, WIN), (tip.price, MUTED)]
    if not staked and (refusal := board.game.check(Stake(name, proper_stake(table, bet, 0)))):
        sentences[1] = f"Closed: {refusal.reason}.", LOSS
    if simple and staked and name not in table.locked():
        sentences.append((f"{take_back} takes a chip back.", GOLD))
    if odds_behind(table, name) and not simple:
        sentences.append(("A chip here goes on its odds.", GOLD))
    return PanelTip(tip.title, tuple(sentences), dollars(staked) if staked else "")


def _total_tip(board: CasinoBoard, total: int) -> PanelTip:
    prospect, rows = board.next_roll[total], board.table.house.bets
    chance = f"{counted(ways(total), 'way')} in 36, or {strip.chance(total)}."
    if not prospect.bets:
        return PanelTip(f"If {total} rolls", ((chance, CREAM), ("It decides none of your bets.", MUTED)))
    low, high = prospect.low, prospect.high
    result = f"Net {signed(low)}." if low == high else f"From {signed(low)} to {signed(high)}, by the faces."
    titles = [bet.title for name, bet in rows.items() if name in prospect.bets]
    named = ", ".join(titles) if len(titles) <= _MOST_NAMED else f"the {len(titles)} bets that are lit"
    return PanelTip(
        f"If {total} rolls",
        ((chance, CREAM), (result, tone(low + high)), (f"It decides {named}.", MUTED)),
        "",
        prospect.bets,
    )
