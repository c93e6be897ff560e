"""One line while it is read: its tokens, the reader's place among them, and the cells made so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from game.records.roll_logs import reasons
from game.records.roll_logs.cells.notation import Notation
from game.records.roll_logs.cells.tokens import NUMERIC_KINDS, Token, TokenKind
from game.records.roll_logs.table import Cell

LOOK_AHEAD = 100
"""No rule looks further than this many tokens, so that a line of a million rolls stays quick."""
_LONGEST_CELL_TEXT = 200


class NumberRole(Enum):
    """What the words around a number make of it."""

    ROLL = auto()
    UNCLEAR = auto()
    POINT = auto()
    NOTE = auto()
    COUNT = auto()
    MONEY = auto()


@dataclass
class LineState:
    """What is known of a line up to the current token. An offset of -1 is the token before it."""

    tokens: Sequence[Token]
    notation: Notation
    at: int = 0
    """The index of the current token."""
    cells: list[Cell] = field(default_factory=list)
    recent_words: list[str] = field(default_factory=list)
    """The words since the last number, with ":" and "," for the punctuation among them."""
    role: NumberRole = NumberRole.ROLL
    """The role of the last number, which the next one shares unless words come between them."""
    roll_count: int = 0
    last_roll_cell: int | None = None
    last_roll_token: int = 0
    starts_field: bool = True
    """Whether nothing has come since the last separator."""
    open_bracket: int | None = None
    """The index of the "(" that is not yet closed."""

    def kind(self, offset: int) -> TokenKind | None:
        """The kind of a token nearby; None past either end of the line."""
        at = self.at + offset
        return self.tokens[at].kind if 0 <= at < len(self.tokens) else None

    def text(self, offset: int) -> str:
        """The text of a token nearby; empty past either end of the line."""
        return self.tokens[self.at + offset].text if self.kind(offset) else ""

    def word(self, offset: int) -> str:
        """A token nearby in lower case, if it is a word; otherwise empty."""
        return self.text(offset).lower() if self.kind(offset) is TokenKind.WORD else ""

    def numbers_from(self, offset: int) -> list[int]:
        """The totals that follow one another from a token on, with only punctuation between them."""
        numbers: list[int] = []
        for token in self.tokens[self.at + offset : self.at + offset + LOOK_AHEAD]:
            if token.kind in NUMERIC_KINDS:
                are_totals = token.kind is TokenKind.CHAIN or self.notation.dashed_totals
                numbers += token.numbers if are_totals else [sum(token.numbers)]
            elif token.kind not in (TokenKind.SEPARATOR, TokenKind.PAUSE):
                break
        return numbers

    @property
    def last_total(self) -> int | None:
        """The total of the latest roll on the line."""
        return None if self.last_roll_cell is None else self.cells[self.last_roll_cell].rolls[-1].total

    def add(self, cell: Cell) -> None:
        """Add a cell of its own."""
        self.cells.append(cell)
        self.starts_field = False

    def add_text(self, token: Token, *aside: str) -> None:
        """Add a token that is no roll to the field's last cell, with the reason if it has a number."""
        if self.starts_field:
            self.add(Cell(token.text, aside=aside))
        else:
            cell = self.cells[-1]
            text = (cell.text + token.gap + token.text)[:_LONGEST_CELL_TEXT]
            self.cells[-1] = cell._replace(text=text, aside=cell.aside + aside)

    def as_unclear(self, cell: Cell) -> Cell:
        """A cell that may be a roll or a note: as the player answered, or else marked to be asked about."""
        if self.notation.unclear == "skip" or cell.typo:
            return Cell(cell.text, aside=(reasons.NOTE,))
        return cell if self.notation.unclear == "keep" else cell._replace(unclear=cell.text)
