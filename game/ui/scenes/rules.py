"""The rules: how to play, every bet with its edge, the controls, and why the dice are fair."""

from collections.abc import Callable
from functools import partial

from game.rules.house import HOUSES
from game.session.session import Session
from game.ui.input.intents import KeyPress
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GOLD, MUTED, NOTE_TEXT, SMALLEST_TEXT
from game.ui.scenes.menus import rule_pages
from game.ui.shell.scene import RulesPage, Scene, Services
from game.ui.widgets.buttons import button, card
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import BODY, FOOTER, NEXT, backdrop, heading, pager

_TABS, _PAGER, _ = FOOTER.inset(0, top=5, bottom=5).columns(776, 156, None, gap=10)
_OTHER_TABLE = Box(BODY.right - 170, 76, 170, 38)
_LEADS = {
    RulesPage.HOW: "Two dice and one bet. This is all that you need for the Classic tables.",
    RulesPage.BETS: "{table} table. The house edge is the share of a bet that you lose on average.",
    RulesPage.HUSTLE: "Twelve tables and three lives. The dice are honest; you are not.",
    RulesPage.TOUR: "Clear six rooms with three lives. The ready bets need no knowledge of craps.",
    RulesPage.CONTROLS: "The mouse, the keyboard or a gamepad: any one of them plays everything.",
    RulesPage.FAIR: "Every game's dice are sealed before the first bet, and checked after the last.",
}
_PICTURES = {
    RulesPage.HOW: rule_pages.draw_how,
    RulesPage.HUSTLE: rule_pages.draw_hustle,
    RulesPage.TOUR: rule_pages.draw_arcade,
    RulesPage.CONTROLS: rule_pages.draw_controls,
}


class RulesScene(Scene):
    """One page at a time. Before a first game it leads on to that game."""

    def __init__(
        self,
        services: Services,
        page: RulesPage = RulesPage.HOW,
        session: Session | None = None,
        then: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(services, "Done")
        self._session = session or self.player.session
        self._page, self._then = page, then
        self._table, self._sheet = "casino", 0
        self.settings.seen_rules = True

    def _done(self) -> None:
        self.stack.pop()
        if self._then:
            self._then()

    def on_key(self, key: KeyPress) -> bool:
        if key.meaning is Meaning.HELP:
            self.back()
            return True
        return super().on_key(key)

    def turn(self, step: int) -> None:
        if self._page is RulesPage.BETS:
            self._sheet = (self._sheet + step) % rule_pages.sheets(HOUSES[self._table])

    def _swap_table(self) -> None:
        self._table, self._sheet = "crapless" if self._table == "casino" else "casino", 0

    def _paint_tab(self, canvas: Canvas, control: Control, look: ControlState) -> None:
        chosen = control.label == self._page.value
        box = card(canvas, control, look, chosen)
        canvas.text(
            control.label, (box.x + 14, box.cy), 17, GOLD if chosen else CREAM, "bold", fit=box.w - 40
        )
        canvas.text(look.key, (box.right - 14, box.cy), SMALLEST_TEXT, MUTED, align="right", exact=True)

    def list_controls(self) -> list[Control]:
        controls = [
            Control(
                page.value,
                page.value,
                box,
                partial(setattr, self, "_page", page),
                self._paint_tab,
                str(number),
            )
            for number, (page, box) in enumerate(
                zip(RulesPage, _TABS.grid(len(RulesPage), gap=5), strict=True), 1
            )
        ]
        if self._page is RulesPage.BETS:
            other = "Crapless table" if self._table == "casino" else "Standard table"
            controls += [button(other, _OTHER_TABLE, self._swap_table, "t", size=NOTE_TEXT, id="Table")]
            controls += pager(_PAGER.inset(0, top=3, bottom=3), self.turn)
        label, key = ("Let's play", None) if self._then else ("Back", Meaning.BACK)
        return [*controls, button(label, NEXT, self._done, key, gold=True, size=22, id="Done")]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "foyer")
        house = HOUSES[self._table]
        heading(canvas, self._page.value, _LEADS[self._page].format(table=house.title))
        if self._page is RulesPage.BETS:
            rule_pages.draw_bets(canvas, house, self._sheet)
            canvas.text(f"{self._sheet + 1} of {rule_pages.sheets(house)}", _PAGER.center, 17, align="center")
        elif self._page is RulesPage.FAIR:
            rule_pages.draw_fair(canvas, self._session)
        else:
            _PICTURES[self._page](canvas)
