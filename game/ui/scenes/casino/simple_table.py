"""A casino game on the simple felt, with the few calls that it needs and a coach who says what comes next."""

from collections.abc import Iterator

from game.chatter import receipts
from game.coach.glossary import look_up, terms_in
from game.coach.guide import Suggestion, next_step, result_of
from game.modes.outcome import Outcome
from game.rules.table import Step
from game.session.session import TableSession
from game.ui.boards.casino.simple import COACH, SimpleBoard, missing_bets
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import SKY
from game.ui.scenes.casino.coach_panels import WORDS, WordLine, draw_banner
from game.ui.scenes.casino.shortcuts import Shortcut, buttons_for, simple_shortcuts, tips_for
from game.ui.scenes.casino.table import CasinoTableScene
from game.ui.scenes.common.table_controls import ROLL, frame_controls
from game.ui.scenes.roll import RollScene
from game.ui.shell.scene import RulesPage, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control

_GLOSSARY = Box(ROLL.x, WORDS.y, ROLL.w, WORDS.h)
_FULL_FELT_TIP = "Shows all the other bets and the dealer's calls. Your bets stay up, and you can come back."
_FULL_FELT_NOTE = "Point at any spot to learn what it is. Your rail is the money that you have not bet."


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
        self._words = WordLine(session.game.table.house.crapless)
        self._suggestion = Suggestion("")

    def after_shown(self, outcome: Outcome[Step]) -> None:
        super().after_shown(outcome)
        self._show_every_bet()

    def resume(self) -> None:
        super().resume()
        self._show_every_bet()

    def _show_every_bet(self) -> None:
        if self.on_top and (missing := missing_bets(self.board.table)):
            self.reopen(f"{missing[0]} needs the full felt. {_FULL_FELT_NOTE}")

    def switch_felt(self) -> None:
        self.settings.full_felt = True
        self.reopen(f"This is the full felt, with every bet. {_FULL_FELT_NOTE}")

    def list_controls(self) -> list[Control]:
        shortcuts = [
            *simple_shortcuts(self.cursor),
            Shortcut("All bets", "v", self.switch_felt, _FULL_FELT_TIP),
        ]
        self.side.tips.update(tips_for(shortcuts))
        return [
            *self.cursor.spots(),
            self.side.receipts(),
            *self.side.figures(),
            self._words.control(),
            *buttons_for(shortcuts),
            button("Glossary", _GLOSSARY, lambda: self.router.open_rules(RulesPage.GLOSSARY), "g", size=16),
            *self.dice_and_chips(gold=bool(self.board.table.bets)),
            *frame_controls(self, self.session, show_seal=False),
        ]

    def paint(self, canvas: Canvas) -> None:
        advice = self.advice
        self.side.paint(canvas)
        if not (isinstance(self.stack.top, RollScene) or self.showing_entered_roll):
            self._suggestion = self._suggest()
            for bet in ("pass-odds",) if "on Odds" in advice else self._suggestion.bets:
                canvas.box(self.board.spots[bet].box.grown(2), None, 14, SKY, 4)
        if any(look_up(term.word) == look_up("buy") for term in terms_in(advice)):
            advice += " Choose All bets to find it."
        words = advice or self._suggestion.words
        draw_banner(canvas, COACH, self.coach, words, gold=bool(advice))
        self._words.draw(canvas, " ".join((advice, *self._other_text(), words)))

    def _suggest(self) -> Suggestion:
        board = self.board
        last_roll = board.rolls[-1] if board.rolls else None
        words, bets = next_step(board.table, last_roll, self.line_kept)
        result = result_of(last_roll) if last_roll and board.just_rolled else ""
        return Suggestion(f"{result} {words}".strip(), bets)

    def _other_text(self) -> Iterator[str]:
        """What there is to read apart from the coach's words, the most pressing first."""
        board = self.board
        if self.toast.note:
            yield self.toast.note.text
        if self.side.tip:
            yield self.side.tip.text
        yield board.call
        if board.rolls and not self.side.tip:
            yield from (row.odds for row in receipts.receipt(board.rolls[-1]))
            yield receipts.outcome(board.rolls[-1])
        yield board.remark
