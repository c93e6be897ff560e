"""The tournament ladder: how far the player has climbed, the next round's rivals, and the record."""

from dataclasses import replace
from functools import partial

from game.modes.night.prompts import ordinal
from game.modes.night.tournament import Round
from game.rules.refusal import Refused
from game.session.night import ladder, start_tournament, usual_player
from game.ui.art.character import Character
from game.ui.art.place import Place
from game.ui.boards.night import players
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import BAIZE, BRONZE, CREAM, GILT, GOLD, MUTED, WIN
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.night.help import NightHelpScene
from game.ui.scenes.night.names import NameScene
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button
from game.ui.widgets.control import Control
from game.ui.widgets.page import BACK, NEXT, back_button, counted
from game.ui.widgets.plaque import plaque

_SIGN = around((STAGE.cx, 46), 560, 60)
_RIVALS = Box(40, 316, 1200, 138).grid(5, gap=12)
_RUNGS = Box(40, 470, 1200, 156).grid(4, gap=12)
_NAME = NEXT._replace(x=NEXT.x - 192, w=180)
_RISE, _LAST_RESULTS = 16, 8


class LadderScene(Scene):
    """Introduces the five rivals, and starts the round."""

    music = "grand-salon"

    def __init__(self, services: Services) -> None:
        super().__init__(services, "Play")
        self._ladder = ladder(self.store)
        self._figures = [Character(rival.face) for rival in self._ladder.rivals]
        self._guest = usual_player(self.settings)

    def _rename(self, name: str) -> None:
        self._guest = replace(self._guest, name=name)

    def _play(self) -> None:
        try:
            self.router.open_game(start_tournament(self.player, [self._guest]))
        except Refused as refused:
            self.stack.push(Dialog(self.services, "That round cannot be started", str(refused)))

    def open_rules(self) -> None:
        self.stack.push(NightHelpScene(self.services, "tournament"))

    def list_controls(self) -> list[Control]:
        label = f"Play the {self._ladder.next_round.value}"
        rename = partial(self.stack.push, NameScene(self.services, self._guest.name, self._rename))
        return [
            button(label, NEXT, self._play, Meaning.GO, gold=True, size=22, id="Play"),
            button("Rules", BACK.moved(BACK.w + 12), self.open_rules, Meaning.HELP),
            button(f"As {self._guest.name}", _NAME, rename, "n", id="Name"),
            back_button(self.back),
        ]

    def paint(self, canvas: Canvas) -> None:
        Place("ballroom-stage").paint(canvas)
        Place("ballroom").prepare(canvas)
        plaque(canvas, _SIGN)
        title = f"Your rivals in the {self._ladder.next_round.value}"
        canvas.text(title, _SIGN.center, 36, GILT, "serif", "center", _SIGN.w - 30)
        for rival, figure, box in zip(self._ladder.rivals, self._figures, _RIVALS, strict=True):
            players.draw_figure(canvas, figure, box.cx, box.y + 2, 0.8)
            plaque(canvas, box)
            canvas.text(rival.name, (box.cx, box.y + 27), 25, GOLD, "serif", "center", box.w - 24)
            canvas.paragraph(rival.manner.text, box.inset(14, 48, 10), 18, CREAM, "center")
        self._draw_rungs(canvas)
        places = [
            ordinal(each.place) if each.place else "left" for each in self._ladder.results[-_LAST_RESULTS:]
        ]
        record = f"Your last rounds: {', '.join(places)}" if places else "A round takes about five minutes."
        canvas.text(record, (584, NEXT.cy), 19, CREAM, align="center", fit=420)

    def _draw_rungs(self, canvas: Canvas) -> None:
        """Each round is a step higher than the last, and the trophy stands on the top one."""
        rounds, due = list(Round), self._ladder.next_round
        steps = [box.inset(0, top=(len(rounds) - index) * _RISE) for index, box in enumerate(_RUNGS)]
        for index, (each, box) in enumerate(zip(rounds, steps, strict=False)):
            here, passed = each is due, index < rounds.index(due)
            ink = BRONZE if here else CREAM
            plaque(canvas, box, GILT if here else BAIZE)
            canvas.text(each.title, (box.cx, box.bottom - 80), 30, ink, "serif", "center")
            state = "Passed" if passed else "The winner takes it" if each.places == 1 else "Two of six go on"
            state = f"Next · {state.lower()}" if here else state
            canvas.text(state, (box.cx, box.bottom - 48), 19, WIN if passed else ink, "bold", "center")
            played, went_on = self._ladder.tally(each)
            record = f"Played {played:,}, {'won' if each.places == 1 else 'passed'} {went_on:,}"
            at = box.cx, box.bottom - 23
            canvas.text(
                record if played else "Not played yet", at, 17, ink if here else MUTED, align="center"
            )
        top, trophies = steps[-1], self._ladder.trophies
        plaque(canvas, top)
        canvas.art("trophy", (top.x + 76, top.cy), 130, alpha=1 if trophies else 0.55)
        won = (
            f"Won {counted(trophies, 'time')}" if trophies > 1 else "Won once" if trophies else "Not won yet"
        )
        canvas.text("The trophy", (top.x + 206, top.cy - 16), 28, GOLD, "serif", "center")
        canvas.text(won, (top.x + 206, top.cy + 20), 19, CREAM, "bold", "center", 140)
