"""A casino game on the simple felt, with the few calls that it needs and a coach who says what comes next."""

from game.chatter.receipts import receipt
from game.coach.glossary import look_up, terms_in
from game.coach.guide import next_step
from game.modes.outcome import Outcome
from game.rules.table import Step
from game.session.session import TableSession
from game.ui.boards.casino.simple import COACH, SimpleBoard, missing_bets
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.scenes.casino.coach_panels import WORDS, WordLine, draw_banner
from game.ui.scenes.casino.shortcuts import Shortcut, buttons_for, simple_shortcuts, tips_for
from game.ui.scenes.casino.table import CasinoTableScene
from game.ui.scenes.common.table_controls import ROLL, frame_controls
from game.ui.shell.scene import RulesPage, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control

_GLOSSARY = Box(ROLL.x, WORDS.y + 1, ROLL.w, 34)
_FULL_FELT_TIP = "Shows all the other bets and the dealer's calls. Your bets stay up, and V brings you back."


def casino_table(services: Services, session: TableSession) -> CasinoTableScene:
    """A casino game's table: the simple felt, unless the player or one of their bets needs the full one."""
    if services.player.settings.full_felt or missing_bets(session.game.table):
        return CasinoTableScene(services, session)
    return SimpleTableScene(services, session)


class SimpleTableScene(CasinoTableScene):
    """The simple felt. It gives way to the full one as soon as a bet is up that it cannot show."""

    board_class = SimpleBoard

    def __init__(self, services: Services, session: TableSession) -> None:
        super().__init__(services, session)
        self._words = WordLine()

    def after_shown(self, outcome: Outcome[Step]) -> None:
        super().after_shown(outcome)
        self._show_every_bet()

    def resume(self) -> None:
        super().resume()
        self._show_every_bet()

    def _show_every_bet(self) -> None:
        if self.on_top and (missing := missing_bets(self.board.table)):
            self.reopen(f"{missing[0]} is a bet of the full felt, so here it is.")

    def switch_felt(self) -> None:
        self.settings.full_felt = True
        self.reopen("This is the full felt. Point at any spot to learn what it is.")

    def list_controls(self) -> list[Control]:
        shortcuts = [
            *simple_shortcuts(self.cursor),
            Shortcut("Full felt", "v", self.switch_felt, _FULL_FELT_TIP),
        ]
        self.side.tips.update(tips_for(shortcuts))
        return [
            *self.cursor.spots(),
            self.side.receipts(),
            *self.side.figures(),
            *buttons_for(shortcuts),
            button("Glossary", _GLOSSARY, lambda: self.router.open_rules(RulesPage.GLOSSARY), "g", size=16),
            *self.dice_and_chips(),
            *frame_controls(self, self.session, show_seal=False),
        ]

    def paint(self, canvas: Canvas) -> None:
        board, advice = self.board, self.advice
        self.side.paint(canvas)
        if look_up("buy") in terms_in(advice):
            advice += " Buy bets are on the full felt."
        words = advice or next_step(board.table, bool(board.rolls))
        draw_banner(canvas, COACH, self.coach, words, gold=bool(advice))
        note = self.toast.note.text if self.toast.note else ""
        prices = " ".join(row.odds for row in receipt(board.rolls[-1])) if board.just_rolled else ""
        self._words.draw(canvas, " ".join((advice, note, board.call, prices, board.remark, words)))
