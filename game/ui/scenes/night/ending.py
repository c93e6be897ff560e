"""The end of a night or a round: the players on a podium in the order of their results, and the awards."""

import random
from functools import partial

from game.chatter.banter import Mood
from game.modes.night.prompts import ordinal
from game.modes.night.view import Rank
from game.rules.refusal import Refused
from game.session.night import LiveNight, play_again
from game.session.session import AnySession
from game.ui.art.character import Character
from game.ui.art.place import Place
from game.ui.boards.animation.celebration import Shower
from game.ui.boards.night import players
from game.ui.boards.night.seat_chips import draw_seat_chip, money
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import BAIZE, BRONZE, CREAM, GILT, GOLD, WIN, tone
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.night.ladder import LadderScene
from game.ui.scenes.night.menu import NightMenuScene
from game.ui.shell.scene import RulesPage, Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import BACK, NEXT, back_button, caption
from game.ui.widgets.plaque import plaque

_FLOOR, _LOWEST, _RISE = 468, 104, 13
_ON_PODIUM = 8
_AWARDS, _ADVICE = Box(40, 480, 1200, 76), Box(40, 564, 1200, 68)
_AGAIN = NEXT._replace(x=NEXT.right - 300, w=300)


class NightEndScene(Scene):
    """Shows who won, and offers the next night or round."""

    def __init__(self, services: Services, session: AnySession) -> None:
        super().__init__(services, "Again")
        self._session, view = session, LiveNight(session).view
        assert view.ending is not None
        self._ending, self._tournament = view.ending, view.tournament
        self.music = "grand-salon" if view.tournament else "title"
        self._ranks, self._page = view.ending.ranks, 0
        self._figures = [Character(rank.face) for rank in self._ranks]
        self._winners = [Character(award.face) for award in view.ending.awards]
        for rank, figure in zip(self._ranks, self._figures, strict=True):
            sorry = not rank.goes_on if view.tournament else rank.profit < 0
            figure.react(Mood.DISMAYED if sorry and rank.place > 1 else Mood.PLEASED)
        celebrates = view.ending.won and view.rolls and not self.settings.reduced_motion
        self._shower = Shower(random.Random()) if celebrates else None
        if view.rolls:
            self.audio.play("victory" if view.ending.won else "table-lost" if view.tournament else "cleared")

    def update(self, dt: float) -> bool:
        self.animating = self._shower is not None and self.age < Shower.duration + dt
        return self.animating

    def back(self) -> None:
        self.stack.home(NightMenuScene(self.services))

    def turn(self, step: int) -> None:
        self._page = (self._page + step) % max(1, -(-len(self._ranks) // _ON_PODIUM))

    def _again(self) -> None:
        if self._tournament and self._tournament.ladder and not self._session.practice:
            self.back()
            self.stack.push(LadderScene(self.services))
            return
        try:
            self.router.open_game(play_again(self.player, self._session))
        except Refused as refused:
            self.stack.push(Dialog(self.services, "That game cannot be started", str(refused)))

    def list_controls(self) -> list[Control]:
        fair = partial(self.router.open_rules, RulesPage.FAIR, self._session)
        controls = [
            button(self._ending.again, _AGAIN, self._again, gold=True, size=22, id="Again"),
            back_button(self.back, "Craps Night"),
            button("Title", BACK.moved(BACK.w + 12), self.stack.home, "t"),
            button("Fair dice", BACK.moved(2 * (BACK.w + 12)), fair, "f"),
        ]
        if len(self._ranks) > _ON_PODIUM:
            more = BACK.moved(3 * (BACK.w + 12))
            controls.append(button("More players", more, partial(self.turn, 1), Meaning.NEXT_PAGE))
        return controls

    def paint(self, canvas: Canvas) -> None:
        Place("ballroom-stage" if self._tournament else "rooftop-dawn").paint(canvas)
        headline = self._ending.headline
        sign = around((STAGE.cx, 48), min(1240, canvas.measure(headline, 38, "serif") + 70), 66)
        plaque(canvas, sign)
        canvas.paragraph(headline, sign.inset(16, 8, 6), 38, GILT, "center", "serif")
        self._draw_podium(canvas)
        self._draw_awards(canvas)
        if advice := self._ending.advice:
            plaque(canvas, _ADVICE)
            canvas.text("Coach", (_ADVICE.x + 20, _ADVICE.cy), 24, GOLD, "serif")
            room = Box(_ADVICE.x + 104, _ADVICE.y + 8, _ADVICE.w - 120, 52)
            one_line = canvas.measure(advice, 20) < room.w
            canvas.paragraph(advice, room.moved(down=13 * one_line), 20)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._shower and self.animating:
            canvas.moving()
            self._shower.draw(canvas, self.age)

    def _draw_podium(self, canvas: Canvas) -> None:
        shown = list(zip(self._ranks, self._figures, strict=True))[self._page * _ON_PODIUM :][:_ON_PODIUM]
        for (rank, figure), station in reversed(list(zip(shown, players.stations(len(shown)), strict=True))):
            first = rank.place == 1
            height = _LOWEST + max(0, len(shown) - rank.place) * _RISE + 24 * first
            box = station._replace(y=_FLOOR - height, h=height)
            players.draw_figure(canvas, figure, box.cx, box.y + 2, 0.58 if len(shown) > 6 else 0.7)
            self._draw_step(canvas, box, rank)
            if first and self._ending.trophy:
                canvas.art("trophy", (box.x + 20, box.y - 56), 130)

    def _draw_step(self, canvas: Canvas, box: Box, rank: Rank) -> None:
        first = rank.place == 1
        ink = BRONZE if first else CREAM
        plaque(canvas, box, GILT if first else BAIZE)
        draw_seat_chip(canvas, rank.color, (box.cx - 34, box.y + 25), 26)
        canvas.text(
            ordinal(rank.place), (box.cx + 12, box.y + 26), 28, BRONZE if first else GOLD, "serif", "center"
        )
        canvas.text(rank.name, (box.cx, box.y + 55), 22, ink, "bold", "center", box.w - 18)
        result = money(rank.balance) if self._tournament else money(rank.profit, True)
        color = ink if first or self._tournament else tone(rank.profit)
        canvas.text(result, (box.cx, box.y + 82), 24, color, "bold", "center", box.w - 18)
        if rank.goes_on and self._tournament:
            words = "Champion" if self._tournament.places == 1 else "Goes on"
            canvas.text(words, (box.cx, box.y + 118), 24, BRONZE if first else WIN, "serif", "center")

    def _draw_awards(self, canvas: Canvas) -> None:
        awards = self._ending.awards
        row = _AWARDS if self._ending.advice else _AWARDS.moved(down=36)
        cells = around(row.center, 400 * len(awards), row.h).grid(len(awards), gap=12) if awards else []
        for award, winner, box in zip(awards, self._winners, cells, strict=True):
            plaque(canvas, box)
            winner.paint_portrait(canvas, (box.x + 44, box.cy), 58)
            x, room = box.x + 84, box.w - 98
            caption(canvas, award.title, (x, box.y + 18), room, fill=GOLD)
            canvas.text(award.name, (x, box.y + 37), 21, CREAM, "bold", fit=room, exact=True)
            canvas.text(award.detail, (x, box.y + 58), 17, CREAM, fit=room, exact=True)
