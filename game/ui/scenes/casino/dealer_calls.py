"""The More panel: the dealer's calls that have no button on the table, and the favorite press and odds."""

from collections.abc import Callable, Sequence
from functools import partial

from game.modes.casino import commands as ask
from game.modes.casino.dealer_calls import PressBy
from game.modes.commands import Command
from game.ui.input.meanings import Binding, Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.scenes.common.dialog import Overlay
from game.ui.shell.scene import Services
from game.ui.widgets.buttons import button
from game.ui.widgets.choice import choice
from game.ui.widgets.control import Action, Control
from game.ui.widgets.page import caption

PRESSES = {
    PressBy.UNIT: "By a unit",
    PressBy.HALF: "By half",
    PressBy.FULL: "In full",
    PressBy.PARLAY: "Parlay",
}
_MULTIPLES = {multiple: f"{multiple}×" for multiple in (1, 2, 3, 4, 5, 10, 20)}
_BOX = around(STAGE.center, 760, 540)
_PRESSES, _CALLS, _PRESS_KEY, _ODDS_KEY = (
    Box(_BOX.x + 30, _BOX.y + top, _BOX.w - 60, height)
    for top, height in ((108, 56), (208, 56), (308, 64), (380, 64))
)
_DONE = around((_BOX.cx, _BOX.bottom - 48), 220, 56)


class DealerCallsScene(Overlay):
    """Lists the calls. Choosing one closes the panel and makes the call."""

    def __init__(
        self,
        services: Services,
        do: Callable[[Command], object],
        calls: Sequence[tuple[str, Binding, Action]],
    ) -> None:
        super().__init__(
            services, _BOX, "Tell the dealer", PRESSES[PressBy.named(services.player.settings.press_by)]
        )
        self._do, self._calls = do, calls

    def list_controls(self) -> list[Control]:
        presses = [
            (label, str(key), partial(self._do, ask.PressBets(by)))
            for key, (by, label) in enumerate(PRESSES.items(), 1)
        ]
        settings = self.settings
        return [
            *(
                button(label, box, partial(self.leave_for, action), key)
                for row, calls in ((_PRESSES, presses), (_CALLS, self._calls))
                for (label, key, action), box in zip(calls, row.grid(len(calls), gap=10), strict=True)
            ),
            *choice(
                "Your press",
                "What the Press button does",
                _PRESS_KEY,
                PRESSES,
                PressBy.named(settings.press_by),
                lambda by: self._do(ask.SetFavoritePress(by)),
            ),
            *choice(
                "Your odds",
                "The button beside Full odds",
                _ODDS_KEY,
                dict(sorted({**_MULTIPLES, settings.odds_multiple: f"{settings.odds_multiple}×"}.items())),
                settings.odds_multiple,
                lambda multiple: self._do(ask.SetFavoriteOdds(multiple)),
            ),
            button("Done", _DONE, self.back, Meaning.BACK, gold=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        headings = "Press what just won", "These keys work at the table too", "Favorites"
        for text, row in zip(headings, (_PRESSES, _CALLS, _PRESS_KEY), strict=True):
            caption(canvas, text, (row.x + 4, row.y - 16))
