"""The list of challenges, each a run with a strange build or rule."""

from functools import partial

from game.modes.hustle.progress import TABLE, ChallengeItem, challenge_list
from game.ui.boards.hustle.pieces import draw_piece
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, DULL_BRASS, GILT, GOLD, INK, MUTED, WIN
from game.ui.shell.scene import RulesPage, Scene, Services
from game.ui.widgets.buttons import card, focus_ring
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import BACK, BODY, back_button, backdrop, heading
from game.ui.widgets.plaque import plaque

_PRIZE = Box(BACK.right + 14, BACK.y, BODY.right - BACK.right - 14, BACK.h)


class ChallengesScene(Scene):
    """A click starts a challenge. The line at the foot tells what winning the one pointed at unlocks."""

    rules_page = RulesPage.HUSTLE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._items = {item.challenge.id: item for item in challenge_list(self.store.progress(TABLE))}

    def _play(self, item: ChallengeItem) -> None:
        if item.open:
            self.router.open_game(self.player.sit(TABLE, options={"challenge": item.challenge.id}))

    def list_controls(self) -> list[Control]:
        return [
            *(
                Control(
                    id,
                    item.challenge.name,
                    box,
                    partial(self._play, item),
                    partial(_paint_challenge, item),
                    sound="click" if item.open else "refuse",
                )
                for (id, item), box in zip(self._items.items(), BODY.grid(3, 4, 10), strict=True)
            ),
            back_button(self.back),
        ]

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "arcade")
        won = sum(item.won for item in self._items.values())
        heading(
            canvas,
            "Challenges",
            f"Each hands you a strange build or rule. You have won {won} of {len(self._items)}.",
        )
        if item := self._items.get(self.pointed.id if self.pointed else ""):
            plaque(canvas, _PRIZE, INK)
            draw_piece(canvas, item.opens, (_PRIZE.x + 36, _PRIZE.cy), 44)
            text = (
                f"{'It unlocked' if item.won else 'A win unlocks'} {item.opens.name}: {item.opens.sentence}"
            )
            text = text if item.open else f"Locked. {item.locked_text} {text}"
            canvas.text(text, (_PRIZE.x + 70, _PRIZE.cy), 19, fit=_PRIZE.w - 84)


def _paint_challenge(item: ChallengeItem, canvas: Canvas, control: Control, look: ControlState) -> None:
    box, challenge = control.box, item.challenge
    if item.open:
        box = card(canvas, control, look)
    else:
        plaque(canvas, box, INK, DULL_BRASS)
        focus_ring(canvas, box, look, 12)
    at, words = (box.x + 50, box.cy), box.inset(14, top=42, bottom=6).columns(82, None)[1]
    canvas.art(f"charms/{(*challenge.charms, item.opens.id)[0]}", at, 70, alpha=1 if item.open else 0.25)
    canvas.text(
        challenge.name, (words.x, box.y + 25), 24, GILT if item.open else MUTED, "serif", fit=words.w - 50
    )
    canvas.paragraph(challenge.sentence, words, 17, CREAM if item.open else MUTED)
    if not item.open:
        canvas.art("icons/padlock", at, 38)
    elif item.won:
        canvas.art("icons/trophy", (box.right - 62, box.y + 24), 20, GOLD)
        canvas.text("Won", (box.right - 16, box.y + 24), 16, WIN, "bold", "right", exact=True)
