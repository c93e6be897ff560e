"""The scene at the end of a run of the Hustle."""

import random
from dataclasses import replace
from functools import partial

from game.chatter.banter import Mood
from game.modes.hustle.controller import HustleController
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.figures import short
from game.modes.hustle.scores import score_list_of
from game.modes.hustle.view.shop import route
from game.session.session import Session
from game.ui.art.character import Character
from game.ui.boards.animation.celebration import Shower
from game.ui.boards.hustle import signs
from game.ui.boards.hustle.pieces import draw_piece, draw_sides
from game.ui.input.devices import copy_text
from game.ui.input.intents import KeyPress
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GILT, GOLD, HAIRLINE, INK, LOSS, MUTED, WIN
from game.ui.scenes.common.initials import Initials
from game.ui.scenes.hustle.menu import HustleMenuScene
from game.ui.scenes.hustle.score_breakdown import ScoreBreakdownScene
from game.ui.scenes.hustle.won import ending_place
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import NEXT, back_button, backdrop, caption, panel

_PANEL = Box(580, 16, 680, 612)
_HEAD, _SCORE, _BUILD, _BEST, _UNLOCKS, _SEAL = _PANEL.grown(-22).rows(92, 124, 118, 62, None, 22)
_INITIALS = Box(_SCORE.right - 150, _SCORE.y + 38, 150, 42)
_ROUTE = Box(_SCORE.x, _SCORE.y + 80, 286, 36)
_CODE = Box(380, NEXT.y, 450, NEXT.h)
_MOST_UNLOCKS = 7
_AGAIN = "Play again"


class HustleOverScene(Scene):
    """Shows the run's score, build, best throw, unlocks and code, and takes initials for a high score."""

    music = "title"

    def __init__(self, services: Services, session: Session[HustleGame, RunStep]) -> None:
        super().__init__(services, _AGAIN)
        assert isinstance(session.controller, HustleController)
        self._session, self._run = session, session.controller.game.run
        self._summary, self._proof = session.controller.run_summary(), session.verify()
        score_list = score_list_of(session.header.options, session.practice)
        self._initials, self._copied = Initials(self, session, _AGAIN, score_list.includes), False
        self._share_line = session.controller.share_line()
        self._shooter = Character(self._run.setup.shooter.id)
        self._shooter.react(Mood.PLEASED if self._summary.won else Mood.DISMAYED)
        reduced_motion = session.preferences.reduced_motion
        self._shower = Shower(random.Random()) if self._summary.won and not reduced_motion else None
        self.audio.heat = 0
        self.audio.play("victory" if self._summary.won else "lose")

    def on_text(self, text: str) -> None:
        self._initials.type(text)

    def on_key(self, key: KeyPress) -> bool:
        return self._initials.on_key(key) or super().on_key(key)

    def _again(self) -> None:
        """Go to the menu, where the shooter and the stake can be changed."""
        self.stack.home(HustleMenuScene(self.services))

    def _copy(self) -> None:
        self._copied = copy_text(self._share_line or self._session.code or "")

    def list_controls(self) -> list[Control]:
        controls = [
            back_button(self.back, "Title"),
            button("Try real craps", Box(210, NEXT.y, 150, NEXT.h), self.router.open_casino),
            button(_AGAIN, NEXT, self._again, Meaning.GO, gold=True, size=24),
            *self._initials.controls(_INITIALS),
        ]
        if best := self._run.best:
            how = partial(self.stack.push, ScoreBreakdownScene(self.services, [best]))
            controls.append(button("See how", Box(_BEST.right - 130, _BEST.y + 11, 130, 40), how))
        if self._session.code:
            box = Box(_CODE.right + 10, NEXT.y, 150, NEXT.h)
            controls.append(
                button(
                    "Copied" if self._copied else "Copy result" if self._share_line else "Copy code",
                    box,
                    self._copy,
                    id="Copy code",
                )
            )
        return controls

    def update(self, dt: float) -> bool:
        return self._shower is not None and self.age - dt < self._shower.duration

    def paint(self, canvas: Canvas) -> None:
        story = self._summary
        backdrop(canvas, ending_place(self._run))
        panel(canvas, _PANEL)
        self._shooter.paint_portrait(canvas, (_HEAD.x + 40, _HEAD.y + 38), 80)
        left = _HEAD.x + 96
        canvas.text(story.title, (left, _HEAD.y + 18), 42, GILT, "serif", fit=_HEAD.right - left)
        canvas.paragraph(story.text, Box(left, _HEAD.y + 42, _HEAD.right - left, 48), 18)
        for part in (_SCORE, _BUILD, _BEST, _UNLOCKS):
            canvas.box(part._replace(h=1), HAIRLINE, 0)
        self._draw_score(canvas)
        self._draw_build(canvas)
        caption(canvas, "Best throw", (_BEST.x, _BEST.y + 16))
        canvas.text(story.best_text or "Nothing was paid.", (_BEST.x, _BEST.y + 42), 22, fit=_BEST.w - 140)
        self._draw_unlocks(canvas)
        color = MUTED if self._proof.ok or not self._session.seal else LOSS
        fair = self._proof.ok and self._session.seal
        text = "The dice were set before the run, and checked after it." if fair else self._proof.message
        canvas.text(text, (_SEAL.x, _SEAL.cy + 4), 15, color, fit=_SEAL.w)
        if self._share_line:
            panel(canvas, _CODE)
            caption(canvas, "A line for your friends", (_CODE.cx, _CODE.y + 15), _CODE.w, "center")
            canvas.text(self._share_line, (_CODE.cx, _CODE.y + 38), 18, GOLD, "bold", "center", _CODE.w - 20)
        elif code := self._session.code:
            panel(canvas, _CODE)
            caption(canvas, "A friend plays this very run with", (_CODE.cx, _CODE.y + 15), _CODE.w, "center")
            canvas.text(code, (_CODE.cx, _CODE.y + 38), 24, GOLD, "bold", "center", _CODE.w - 24)

    def _draw_score(self, canvas: Canvas) -> None:
        run, place = self._run, self._initials.place
        kind = "Daily run" if run.setup.day else (run.setup.challenge or run.setup.stake_level).name
        caption(canvas, f"Total score · {kind}", (_SCORE.x, _SCORE.y + 16))
        canvas.text(short(run.total), (_SCORE.x, _SCORE.y + 50), 54, GILT, "serif", fit=280)
        tables = len(run.edition.targets)
        signs.draw_route(canvas, route(replace(run, stage=min(run.stage, tables))), _ROUTE)
        if run.cleared > tables:
            canvas.text(f"+{run.cleared - tables}", (_ROUTE.right + 8, _ROUTE.cy), 22, WIN, "bold", fit=44)
        if place:
            right = _INITIALS.x - 16
            canvas.text(f"High score: no. {place}", (right, _INITIALS.y + 8), 22, GOLD, "serif", "right", 176)
            canvas.text("Type your initials", (right, _INITIALS.y + 34), 16, align="right", fit=176)
            return
        for (label, value), row in zip(
            self._summary.figures[2:5],
            Box(_SCORE.right - 230, _SCORE.y + 14, 230, 96).grid(1, 3),
            strict=True,
        ):
            canvas.text(label, (row.x, row.cy), 18, MUTED)
            canvas.text(value, (row.right, row.cy), 20, CREAM, "bold", "right")

    def _draw_build(self, canvas: Canvas) -> None:
        build = self._summary.build
        caption(canvas, "Your build", (_BUILD.x, _BUILD.y + 16))
        cells = Box(_BUILD.x, _BUILD.y + 28, 440, 86).grid(self._run.build.slots)
        for charm, cell in zip(build.charms, cells, strict=False):
            draw_piece(canvas, charm, (cell.cx, cell.y + 30), 58)
            canvas.text(charm.name, (cell.cx, cell.y + 72), 14, align="center", fit=cell.w - 4)
        if not build.charms:
            canvas.text("No charms.", (_BUILD.x, _BUILD.cy + 6), 20)
        draw_sides(canvas, build.dice, Box(_BUILD.right - 182, _BUILD.y + 24, 182, 58))
        chips = ", ".join(
            f"{total}" if n == 1 else f"{total} ×{n}" for total, n in sorted(build.chips.items())
        )
        at = _BUILD.right, _BUILD.y + 100
        canvas.text(f"Chips on {chips}" if chips else "No chips", at, 14, align="right", fit=190)

    def _draw_unlocks(self, canvas: Canvas) -> None:
        story, box = self._summary, _UNLOCKS
        if story.unlocked:
            caption(canvas, "Unlocked for later runs", (box.x, box.y + 16), fill=WIN)
            shown = sorted(story.unlocked, key=lambda each: each.piece.kind != "shooter")[:_MOST_UNLOCKS]
            cells = Box(box.x, box.y + 28, box.w, 76).grid(_MOST_UNLOCKS + 1)
            for attempt, cell in zip(shown, cells, strict=False):
                draw_piece(canvas, attempt.piece, (cell.cx, cell.y + 26), 52)
                canvas.text(attempt.piece.name, (cell.cx, cell.y + 64), 14, align="center", fit=cell.w - 4)
            if more := len(story.unlocked) - len(shown):
                canvas.text(f"+{more}", cells[-1].center, 30, WIN, "serif", "center")
        elif story.nearest:
            piece = story.nearest.piece
            caption(canvas, "Nearly unlocked", (box.x, box.y + 16))
            draw_piece(canvas, piece, (box.x + 40, box.y + 66), 68)
            canvas.text(piece.name, (box.x + 92, box.y + 52), 26, CREAM, "serif")
            canvas.text(piece.sentence, (box.x + 92, box.y + 82), 17, fit=box.w - 92)
        else:
            canvas.text("Nothing was unlocked this time.", box.center, 20, MUTED, align="center")
        if near := story.nearest:
            y, track = box.bottom - 22, Box(box.right - 150, box.bottom - 27, 150, 10)
            canvas.text(
                f"{near.feat.sentence} You reached {short(near.reached)}.",
                (box.x, y),
                17,
                GOLD,
                fit=box.w - 166,
            )
            canvas.box(track, INK, 5, HAIRLINE)
            canvas.box(track._replace(w=max(10, track.w * near.reached // near.feat.goal)), GILT, 5)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._shower:
            self._shower.draw(canvas, self.age)
