"""The menu from which a run of the Hustle is started."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.modes.hustle.daily import daily_view
from game.modes.hustle.editions import LATEST
from game.modes.hustle.figures import counted, short
from game.modes.hustle.options import CODE_HINT, read_run_code
from game.modes.hustle.progress import (
    TABLE,
    challenge_list,
    charm_collection,
    open_stakes,
    shooter_collection,
)
from game.modes.hustle.scores import SCORE_LISTS
from game.ui.art.character import Character
from game.ui.art.place import Place
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import CREAM, GILT, GOLD, INK, WIN, faded
from game.ui.scenes.common.keypad import CODE, KeypadScene
from game.ui.scenes.hustle.challenges import ChallengesScene
from game.ui.scenes.hustle.collection import CollectionScene
from game.ui.scenes.hustle.daily import DailyScene
from game.ui.scenes.hustle.high_scores import HighScoresScene
from game.ui.shell.scene import RulesPage, Scene, Services
from game.ui.widgets.buttons import button, focus_ring
from game.ui.widgets.choice import choice
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import BACK, BODY, NEXT, back_button, backdrop, heading, panel
from game.ui.widgets.poster import PosterContent, poster

_SETUP, _POSTERS = BODY.columns(600, None, gap=16)
_PICTURE, _SHOOTERS, _STAKE, _STAKE_NOTE = _SETUP.grown(-14).rows(None, 108, 54, 46, gap=6)
_FIGURE = Box(_PICTURE.x, _PICTURE.bottom - 268 * 0.88, 360 * 0.88, 300 * 0.88)
_START = Box(BACK.right + 14, BACK.y, _SETUP.right - BACK.right - 14, BACK.h)
_START_ID = "Start"


class HustleMenuScene(Scene):
    """Offers a run with the last shooter and stake, and leads to the other ways to play."""

    rules_page, music = RulesPage.HUSTLE, "title"

    def __init__(self, services: Services) -> None:
        super().__init__(services, _START_ID)
        self._earned = earned = self.store.progress(TABLE)
        self._shooters, self._stakes = shooter_collection(earned), open_stakes(earned)
        self._figures = [Character(each.piece.id) for each in self._shooters]
        ids = [each.piece.id if each.open else None for each in self._shooters]
        stakes, last = [str(n) for n in range(1, len(self._stakes) + 1)], self.settings.chosen.get(TABLE, {})
        self._shooter = ids.index(last["shooter"]) if last.get("shooter", "") in ids else 0
        self._stake = int(last["stake"]) if last.get("stake") in stakes else 1
        self._best = self.store.high_scores(TABLE, False, 1, only=SCORE_LISTS[0].includes)
        self._today = date.today()

    def _play(self) -> None:
        options = {"stake": str(self._stake), "shooter": self._shooters[self._shooter].piece.id}
        self.router.open_game(self.player.sit_as_before(TABLE, options))

    def _play_code(self, text: str) -> None:
        read_run_code(text)
        self.router.open_game(self.player.sit(TABLE, seed=text))

    def _ask_code(self) -> None:
        self.stack.push(KeypadScene(self.services, "A friend's code", CODE_HINT, "", self._play_code, CODE))

    def _open(self, scene: Callable[[Services], Scene]) -> None:
        self.stack.push(scene(self.services))

    def turn(self, step: int) -> None:
        self._shooter = (self._shooter + step) % len(self._shooters)

    def update(self, dt: float) -> bool:
        if new_day := self._today != date.today():
            self._today = date.today()
            self.refresh()
        return new_day

    def list_controls(self) -> list[Control]:
        ready = self._shooters[self._shooter].open
        stakes = {number: stake.name for number, stake in enumerate(self._stakes, 1)}
        label = "Start a run" if ready else "That shooter is locked"
        portraits = zip(self._shooters, _SHOOTERS.grid(len(self._shooters)), strict=True)
        return [
            button(label, _START, self._play, Meaning.GO, True, ready, 26, _START_ID),
            *(
                Control(
                    item.piece.id,
                    item.piece.name,
                    box,
                    partial(setattr, self, "_shooter", index),
                    partial(self._paint_portrait, index),
                )
                for index, (item, box) in enumerate(portraits)
            ),
            *choice(
                f"Stake {self._stake} of {len(LATEST.stakes)}",
                "",
                _STAKE,
                stakes,
                self._stake,
                partial(setattr, self, "_stake"),
                id="Stake",
            ),
            *self._posters(),
            button("Enter a code", NEXT, self._ask_code, "e", size=20),
            back_button(self.back),
        ]

    def _posters(self) -> list[Control]:
        daily, charms = daily_view(self._earned, self._today), charm_collection(self._earned)
        challenges = challenge_list(self._earned)
        streak = f" A streak of {counted(daily.streak, 'day')}." if daily.streak > 1 else ""
        state = " is played" if daily.tried else " is waiting"
        day = f"{self._today.day} {self._today:%B}{state}.{streak}"
        won = f"{sum(each.won for each in challenges)} of {len(challenges)} are won."
        found = f"{sum(each.open for each in charms)} of {len(charms)} charms are open."
        best = f"Your best is {short(self._best[0].score)}." if self._best else "The best runs of each kind."
        pages: list[tuple[str, str, str, str, Callable[[Services], Scene]]] = [
            ("Daily run", day, "night-train", "d", DailyScene),
            ("Challenges", won, "speakeasy", "c", ChallengesScene),
            ("Collection", found, "pawnshop", "l", CollectionScene),
            ("High scores", best, "the-house", "h", HighScoresScene),
        ]
        return [
            poster(PosterContent(name, blurb, picture, box, key), partial(self._open, scene))
            for (name, blurb, picture, key, scene), box in zip(pages, _POSTERS.grid(2, 2, 14), strict=True)
        ]

    def _paint_portrait(self, index: int, canvas: Canvas, control: Control, look: ControlState) -> None:
        box, item, chosen = control.box, self._shooters[index], index == self._shooter
        at = box.cx, box.y + 42
        if chosen or look.hover:
            canvas.box(box.grown(-2), faded(GOLD, 50 if chosen else 20), 10, GOLD if chosen else None, 2)
        self._figures[index].paint_portrait(canvas, at, 70, 1 if item.open else 0.3)
        if not item.open:
            canvas.art("icons/padlock", at, 36)
        text = f"Won stake {item.won_at}" if item.won_at else "No win yet" if item.open else "Locked"
        canvas.text(
            text,
            (box.cx, box.bottom - 16),
            16,
            GOLD if item.won_at else CREAM,
            align="center",
            fit=box.w - 10,
            exact=True,
        )
        focus_ring(canvas, box.grown(-2), look)

    def paint(self, canvas: Canvas) -> None:
        backdrop(canvas, "arcade")
        heading(canvas, "The Hustle", "Throw honest dice. Then cheat, by one pip, in plain sight.")
        panel(canvas, _SETUP)
        self._draw_shooter(canvas)
        more = len(self._stakes) < len(LATEST.stakes) and self._stake == len(self._stakes)
        note = self._stakes[self._stake - 1].sentence + (" A win opens the next stake." if more else "")
        canvas.paragraph(note, _STAKE_NOTE.inset(8, top=2), 17, align="center")
        Place(LATEST.rooms[0].id).prepare(canvas)

    def _draw_shooter(self, canvas: Canvas) -> None:
        item, words = self._shooters[self._shooter], _PICTURE.columns(_FIGURE.w, None)[1].inset(8, top=66)
        canvas.box(_PICTURE, faded(INK, 140), 8)
        canvas.glow(around((_FIGURE.cx, _PICTURE.cy), 90, 90), faded(GOLD, 90), 70)
        self._figures[self._shooter].paint(canvas, _FIGURE)
        canvas.text(item.piece.name, (words.x, _PICTURE.y + 38), 36, GILT, "serif", fit=words.w)
        canvas.paragraph(item.piece.sentence, words._replace(h=100), 19)
        if item.feat and not item.open:
            canvas.paragraph(f"Locked. {item.feat.sentence}", words.inset(0, top=106), 18, GOLD, face="bold")
        elif item.won_at:
            best = f"Best stake won: {LATEST.stakes[item.won_at - 1].name}"
            canvas.paragraph(best, words.inset(0, top=112), 18, WIN, face="bold")
