"""A seeded monkey: random clicks, drags, keys, odd text, gamepad events, resizes and focus changes.

python -m tests.ui.monkey EVENTS [SEED] runs it at length.
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pygame

import tests.conftest  # noqa: F401
from game.records.header import start
from game.rules.money import dollars
from game.ui.scenes.learn.lesson import LessonScene
from game.ui.scenes.playing.table import TableScene
from tests.ui.driver import KEYS, PAD, Driver

ODD_TEXT = (
    "\x00",
    "\u200b",
    "é",
    "🎲",
    "Ж",
    "\uff15",
    "$1,000.50",
    "-5",
    "1e9",
    "9" * 5000,
    "\ud800",
    "'; --",
    "%s",
    "\n",
)
LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789.,$-"
SIZES = ((640, 360), (700, 700), (961, 541), (400, 900), (1, 1), (1280, 720))


class Monkey:
    def __init__(self, folder, seed):
        self.rng, self.folder = random.Random(seed), folder
        self.events, self.visited, self.checked = 0, Counter(), Counter()
        self._books = {}
        self._open()

    def _open(self):
        self.player = Driver(self.folder, size=SIZES[0], new=True, seed=f"monkey-{self.rng.random()}")
        post = self.player.post

        def counted(kind, **fields):
            self.events += 1
            post(kind, **fields)

        self.player.post = counted

    def run(self, events):
        acts = {
            self.click_a_control: 30,
            self.click_anywhere: 6,
            self.drag: 4,
            self.press_a_key: 22,
            self.roll: 16,
            self.type_oddly: 3,
            self.use_a_gamepad: 10,
            self.leave_something_held: 3,
            self.fiddle_with_the_window: 0.6,
            self.check_the_way_out: 0.25,
            self.check_the_save: 3,
            self.walk_away: 0.03,
        }
        while self.events < events:
            self.rng.choices(list(acts), acts.values())[0]()
            self.player.frame(self.rng.choice((0, 0.016, 0.1, 0.6, 3)))
            self.visited[self.player.scene] += 1
            self.check_the_books()
            if not self.player.app.stack.running:
                self.player.close()
                self._open()
        self.check_the_way_out()
        self.player.close()

    def anywhere(self):
        return self.rng.uniform(-60, 1340), self.rng.uniform(-60, 780)

    def a_control(self):
        controls = self.player.app.scene.controls
        control = self.rng.choice(controls) if controls else None
        return (
            control.box.centre
            if control and (control.id != "Quit" or self.rng.random() < 0.1)
            else self.anywhere()
        )

    def click_a_control(self):
        self.player.click(self.a_control(), button=self.rng.choice((1, 1, 1, 1, 1, 2, 3)))

    def click_anywhere(self):
        self.player.click(self.anywhere(), button=self.rng.randint(1, 7))
        self.player.post(pygame.MOUSEWHEEL, y=self.rng.randint(-2, 2))

    def drag(self):
        self.player.drag(self.a_control(), self.rng.choice((self.a_control, self.anywhere))())

    def press_a_key(self):
        self.player.press(self.rng.choice(self.rng.choice((list(KEYS), LETTERS))))

    def roll(self):
        self.player.press("space")

    def type_oddly(self):
        self.player.post(pygame.TEXTINPUT, text=self.rng.choice(ODD_TEXT))

    def use_a_gamepad(self):
        rng, post = self.rng, self.player.post
        if rng.random() < 0.7:
            self.player.pad(rng.choice(list(PAD)))
        else:
            post(
                pygame.CONTROLLERAXISMOTION,
                axis=rng.randrange(7),
                value=rng.randint(-32768, 32767),
                instance_id=0,
            )
            post(pygame.JOYHATMOTION, value=(rng.randint(-1, 1), rng.randint(-1, 1)), hat=0, instance_id=1)
            post(pygame.JOYDEVICEADDED, device_index=rng.randrange(3))
            self.player.frame()
            post(pygame.JOYDEVICEREMOVED, instance_id=rng.randrange(2))

    def leave_something_held(self):
        player, pos = self.player, self.player.pixel(self.a_control())
        player.post(self.rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), pos=pos, button=1)
        player.post(pygame.MOUSEMOTION, pos=(pos[0] + 9, pos[1] + 3))
        player.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=self.rng.randint(2, 5))
        player.frame()
        player.post(pygame.MOUSEMOTION, pos=player.pixel(self.anywhere()))
        key = player.key_down(
            self.rng.choice(list(KEYS)), mod=self.rng.choice((0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL))
        )
        player.wait(0.5, dt=0.25)
        player.post(pygame.KEYUP, key=key)

    def fiddle_with_the_window(self):
        away, back = self.rng.choice(
            (
                (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
                (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
            )
        )
        self.player.post(away)
        self.press_a_key()
        self.player.post(back)
        if self.rng.random() < 0.3:
            self.player.resize(self.rng.choice(SIZES))

    def walk_away(self):
        self.check_the_way_out()
        self.player.wait(30, dt=1)

    def check_the_way_out(self):
        """Esc, and the pause menu's Title, lead home from anywhere."""
        for _ in range(12):
            if self.player.scene != "TitleScene":
                self.player.press("t" if self.player.scene == "PauseScene" else "escape")
        assert self.player.scene == "TitleScene", self.player.app.stack.scenes
        self.checked["ways out"] += 1

    def at_a_table(self):
        scene = self.player.app.scene
        return isinstance(scene, TableScene) and not isinstance(scene, LessonScene)

    def check_the_books(self):
        """The screen shows the engine's balance, which moves only by what the rolls' events say."""
        if not self.at_a_table():
            return
        sitting = self.player.app.games.sitting
        table, rolls = sitting.game.table, sitting.game.tally.rolls
        assert table.rail >= 0 and self.player.app.scene.board.table == table
        assert dollars(table.balance) in (label.text for label in self.player.labels())
        balance, seen = self._books.get(sitting.id, (table.balance, rolls))
        new = list(sitting.rolls)[len(sitting.rolls) - (rolls - seen) :]
        if table.house.name != "arcade":  # A room's chips are dealt afresh.
            assert table.balance == balance + sum(event.net for step in new for event in step.settled)
        self._books = {sitting.id: (table.balance, rolls)}
        self.checked["balances"] += 1

    def check_the_save(self):
        if self.at_a_table():
            header, moves = self.player.store.load(self.player.app.games.sitting.id)
            game = start(header)
            for move in moves:
                game.play(move)
            assert game.table == self.player.app.scene.board.table
            self.checked["saves"] += 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), sys.argv[2] if sys.argv[2:] else "long")
        monkey.run(int(sys.argv[1]))
    print(f"{monkey.events:,} events; checked {dict(monkey.checked)}; scenes {dict(monkey.visited)}")
