"""The casino's betting table, and the base class of every scene that uses its felt."""

from game.coach.guide import LINE_KEPT
from game.modes.commands import Command, PlaceChip
from game.modes.outcome import Outcome
from game.rules.table import Step
from game.session.session import TableSession
from game.ui.art.character import Character
from game.ui.boards.casino.board import CasinoBoard
from game.ui.boards.casino.layout import SIDE_PANEL
from game.ui.boards.casino.simple import missing_bets
from game.ui.input.intents import Hover, Intent, KeyPress, MouseRelease, TypedText
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.scenes.casino import dice_pad
from game.ui.scenes.casino.betting import ChipCursor
from game.ui.scenes.casino.coach_panels import draw_card
from game.ui.scenes.casino.dice_pad import DicePad
from game.ui.scenes.casino.shortcuts import buttons_for, shortcuts_for, tips_for
from game.ui.scenes.casino.side_panel import SidePanel
from game.ui.scenes.common.game_scene import TableScene
from game.ui.scenes.common.table_controls import frame_controls, roll_button
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control

_SIMPLE_FELT = Box(1112, 49, 138, 25)
_GOT_IT = Box(SIDE_PANEL.right - 132, SIDE_PANEL.bottom - 46, 120, 36)


class FeltScene(TableScene):
    """A table with the casino's felt, on which a chip cursor places and moves the bets."""

    board: CasinoBoard
    music: str | None = "casino"

    def __init__(
        self, services: Services, session: TableSession, board: CasinoBoard, focus: str | None = "pass"
    ) -> None:
        super().__init__(services, session, focus)
        self.board = board
        self.cursor = ChipCursor(self, board)

    def handle(self, intent: Intent) -> bool:
        return self.cursor.handle(intent) or super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.cursor.draw(canvas)


class CasinoTableScene(FeltScene):
    """A casino game: the felt, the dealer's calls, the side panel, and the dice or a pad to enter them."""

    board_class = CasinoBoard
    rolls_out = True

    def __init__(self, services: Services, session: TableSession) -> None:
        super().__init__(services, session, self.board_class(session.game, session.rolls))
        self.side = SidePanel(self, self.cursor)
        self.side.tips.update(dice_pad.TIPS)
        self.coach = Character("stickman")
        self.advice = ""
        """What the coach last advised. It stays while chips are added to the bet that it is about."""
        self._last_bet: str | None = None
        """The bet that the last move put a chip on, if it did."""
        self.line_kept = False
        """Whether the last thing to happen was that the dealer put the pass line bet up again."""
        self._told_of_line = False
        self._pad = DicePad(self.say, self.cursor.roll) if session.own_dice else None
        if self._pad:
            self.say(dice_pad.HOW)

    def show(self, command: Command, outcome: Outcome[Step]) -> None:
        if outcome.steps:
            bet = command.bet if isinstance(command, PlaceChip) else None
            if bet is None or bet != self._last_bet:
                self.advice = ""
            self._last_bet = bet
        super().show(command, outcome)

    def after_shown(self, outcome: Outcome[Step]) -> None:
        self.line_kept = any(
            "pass" in step.after.bets.keys() - step.before.bets for step in outcome.automatic
        )
        if self.line_kept and not (self.board.simple or self._told_of_line or self.toast.note):
            self._told_of_line = True
            self.say(LINE_KEPT)

    def show_advice(self, advice: str) -> None:
        self.advice = advice

    def switch_felt(self) -> None:
        """Change between the full felt and the simple one, and remember the choice."""
        if missing := missing_bets(self.board.table):
            self.refuse(f"The simple felt has no spot for {missing[0]}. Switch once that bet is down.")
        else:
            self.settings.full_felt = False
            self.reopen("")

    def reopen(self, note: str) -> None:
        """Open this game again on the felt that now suits it, with the same chip chosen."""
        self.router.open_game(self.session)
        if isinstance(table := self.stack.top, CasinoTableScene):
            table.cursor.chip, table.board.call = self.cursor.chip, self.board.call
            table.board.just_rolled = self.board.just_rolled
            table.say(note)

    def handle(self, intent: Intent) -> bool:
        return self._for_own_dice(intent) or super().handle(intent)

    def _for_own_dice(self, intent: Intent) -> bool:
        """Finish the last roll's show before a press counts, and tell whether the press is used up."""
        if self._pad is None or isinstance(intent, Hover | TypedText | MouseRelease):
            return False
        self.skip_entered_roll()
        meaning = intent.meaning if isinstance(intent, KeyPress) else None
        if not self.on_top:
            return True
        if meaning is Meaning.GO:
            self.say(dice_pad.HOW)
            return True
        if self._pad.first and meaning in (Meaning.BACK, Meaning.ERASE, Meaning.UNDO):
            self._pad.drop()
            return True
        return False

    def dice_and_chips(self, gold: bool = True) -> list[Control]:
        """The rack and Roll. With the player's own dice, the digits are faces and not chips."""
        if self._pad is None:
            return [*self.cursor.rack(), roll_button(self.cursor.roll, self.board.landing_area, gold)]
        return [*(chip._replace(key=None) for chip in self.cursor.rack()), *self._pad.controls()]

    def _side_controls(self) -> list[Control]:
        receipts = self.side.receipts()
        if not self.advice:
            return [receipts]
        got_it = button("Got it", _GOT_IT, lambda: self.show_advice(""), "k")
        # With another label, a double click on "Got it" cannot go through to the receipts.
        return [receipts._replace(label="Covered receipts", focusable=False), got_it]

    def list_controls(self) -> list[Control]:
        shortcuts = shortcuts_for(self.cursor)
        self.side.tips.update(tips_for(shortcuts))
        return [
            *self.cursor.spots(),
            *self.cursor.working_button(),
            *self._side_controls(),
            *self.side.figures(),
            *self.side.strip(),
            *buttons_for(shortcuts),
            *self.dice_and_chips(),
            *frame_controls(self, self.session),
            button("Simple felt", _SIMPLE_FELT, self.switch_felt, "v", size=16),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.side.paint(canvas, panel=not self.advice)
        if self.advice:
            draw_card(canvas, SIDE_PANEL, self.coach, "Coach", self.advice)
