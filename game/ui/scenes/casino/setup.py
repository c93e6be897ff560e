"""The scene in which the player sets up My table: the limits, the bankroll, the house rules and the dice."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.chatter.banter import Mood
from game.records.roll_logs.log import RollLog
from game.rules.house import House, house_for
from game.rules.money import DOLLAR, dollars, parse_amount, plain
from game.rules.refusal import Refused
from game.session.dice import DiceChoice
from game.session.my_table import HOUSE_RULES, TABLES, TableSetup, unusual_rules
from game.ui.art import chips
from game.ui.art.character import Character
from game.ui.art.place import Place
from game.ui.input.devices import clipboard
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import CREAM, GILT, GOLD, INK, LOSS, MUTED, NOTE_TEXT
from game.ui.scenes.casino.house_rules import HouseRulesScene
from game.ui.scenes.casino.roll_log import RollLogScene
from game.ui.scenes.common.keypad import with_keypad
from game.ui.shell.scene import Scene, Services
from game.ui.widgets.buttons import button, chalk_box
from game.ui.widgets.choice import choice
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.field import Field
from game.ui.widgets.page import NEXT, back_button
from game.ui.widgets.plaque import crested

_SIGN = Box(60, 46, 370, 228)
_USUAL_MINIMUMS = dict(zip((5, 10, 15, 25, 50, 100), Box(280, 322, 720, 94).grid(6, gap=8), strict=True))
_FIELDS = dict(zip(("Minimum", "Maximum", "Bankroll"), Box(190, 456, 900, 52).grid(3, gap=24), strict=True))
_FIELD_LABELS = {
    "Minimum": "Minimum bet",
    "Maximum": "Maximum bet",
    "Bankroll": "Bankroll: the money you bring",
}
_TABLE_ROW, _DICE_ROW = Box(120, 526, 1040, 60).grid(2, gap=16)
_RULES = Box(NEXT.x - 232, NEXT.y, 220, NEXT.h)
_PASTE = _RULES._replace(x=_RULES.x - 232)
_ERROR = around((STAGE.cx, 612), 1100, 30)
_TABLE_NOTES = {"casino": "The usual game", "crapless": "Every total but 7 is a point"}
_DICE_NOTES = {
    "random": "Or drop in a roll log, a file of past rolls",
    "own": "Practice: you throw, and enter each roll",
    "log": "Practice: the rolls of your log, in order",
}
_GREETING = "What's your table, friend?"


def open_roll_log(services: Services, source: Path | str) -> None:
    """Show a roll log that was dropped or pasted on another scene. Playing it leads to the set-up."""
    services.stack.push(
        RollLogScene(services, source, lambda log: services.stack.home(CasinoSetupScene(services, log)))
    )


class CasinoSetupScene(Scene):
    """A table whose sign shows the choices so far. They are saved on sitting down or going back."""

    def __init__(self, services: Services, log: RollLog | None = None) -> None:
        super().__init__(services, "Minimum")
        self._last_valid = setup = self.settings.my_table
        amounts = setup.house.minimum, setup.house.maximum, setup.bankroll
        self._fields = {
            name: Field("An amount", dollars(cents)) for name, cents in zip(_FIELDS, amounts, strict=True)
        }
        self._table, self._rules = setup.table, {n: v for n, v in setup.options.items() if n in HOUSE_RULES}
        self._error = ""
        self._stickman = Character("stickman")
        self._stickman.say(_GREETING)
        flagged = self.player.flagged_dice
        self._log: RollLog | None = None
        self._dice = "own" if flagged.own else "random"
        if log := log or flagged.log:
            self._use_log(log)

    def _read(self) -> TableSetup:
        """Return the set-up as it is entered now, or raise Refused."""
        minimum, maximum, bankroll = (parse_amount(field.text) for field in self._fields.values())
        limits = {"minimum": plain(minimum), "maximum": plain(maximum)}
        return TableSetup(self._table, bankroll, {**limits, **self._rules})

    def _current_house(self) -> House:
        """Return the house as it is entered now, or as it last was while that made sense."""
        with suppress(Refused):
            self._last_valid = self._read()
        return self._last_valid.house

    def _accept(self, name: str) -> bool:
        """Check the amount in one field and tidy it, or show why it cannot be read."""
        field = self._fields[name]
        try:
            field.offer(dollars(parse_amount(field.text)))
        except Refused as refused:
            self.focus = name
            self._refuse(refused)
            return False
        self._error = ""
        self._stickman.react(Mood.IDLE)
        return True

    def _next_field(self, name: str) -> None:
        if self._accept(name):
            order = [*self._fields, "Sit down"]
            self.focus = order[order.index(name) + 1]

    def _refuse(self, refused: Refused) -> None:
        self._error = str(refused)
        for field in self._fields.values():
            field.offer(field.text)
        self._stickman.react(Mood.DISMAYED)
        self.audio.play("refuse")

    def _sit(self) -> None:
        if all(map(self._accept, self._fields)):
            dice = DiceChoice(self._log if self._dice == "log" else None, self._dice == "own")
            try:
                self.router.open_game(self.player.sit_at_my_table(self._read(), dice))
            except Refused as refused:
                self._refuse(refused)

    def back(self) -> None:
        with suppress(Refused):
            if (setup := self._read()) != self.settings.my_table:
                self.settings.my_table = setup
        super().back()

    def _choose_minimum(self, cents: int) -> None:
        self._fields["Minimum"].offer(dollars(cents))
        self._error = ""
        self._stickman.react(Mood.PLEASED)

    def _open_rules(self) -> None:
        house = house_for(self._table, self._rules)
        self.stack.push(HouseRulesScene(self.services, house, partial(setattr, self, "_rules")))

    def _use_log(self, log: RollLog) -> None:
        self._log, self._dice, self.focus = log, "log", "Sit down"
        self.refresh()

    def on_drop(self, path: Path) -> bool:
        self.stack.push(RollLogScene(self.services, path, self._use_log))
        return True

    def on_paste(self, text: str) -> bool:
        """An amount goes to a field; anything else may be rolls."""
        try:
            parse_amount(text)
        except Refused:
            self._paste_log(text)
            return True
        return super().on_paste(text)

    def _paste_log(self, text: str) -> None:
        self.stack.push(RollLogScene(self.services, text, self._use_log))

    def list_controls(self) -> list[Control]:
        controls: list[Control] = []
        for name, box in _FIELDS.items():
            controls += with_keypad(
                self.services, self._fields[name], name, box, partial(self._next_field, name)
            )
        for whole, box in _USUAL_MINIMUMS.items():
            choose, paint = (
                partial(does, whole * DOLLAR) for does in (self._choose_minimum, self._paint_chips)
            )
            controls.append(
                Control(
                    f"table-{whole}", f"{dollars(whole * DOLLAR)} table", box, choose, paint, sound="chip"
                )
            )
        dice = {"random": "Random", "own": "Your own"}
        if self._log:
            dice["log"] = f"Log of {len(self._log.rolls):,}"
        set_table, set_dice = partial(setattr, self, "_table"), partial(setattr, self, "_dice")
        return [
            *controls,
            *choice("Table", _TABLE_NOTES[self._table], _TABLE_ROW, TABLES, self._table, set_table),
            *choice("Dice", _DICE_NOTES[self._dice], _DICE_ROW, dice, self._dice, set_dice),
            back_button(self.back),
            button("Paste a roll log", _PASTE, lambda: self._paste_log(clipboard())),
            button("House rules", _RULES, self._open_rules),
            button("Sit down", NEXT, self._sit, Meaning.GO, gold=True, size=22),
        ]

    def _paint_chips(self, cents: int, canvas: Canvas, control: Control, look: ControlState) -> None:
        box, chosen = chalk_box(canvas, control, look), cents == self._current_house().minimum
        if chosen:
            canvas.box(box, None, 10, GOLD, 3)
        chips.draw_stack(canvas, cents, (box.cx, box.y + 37), 50)
        canvas.text(
            control.label, (box.cx, box.bottom - 14), NOTE_TEXT, GOLD if chosen else CREAM, "bold", "center"
        )

    def paint(self, canvas: Canvas) -> None:
        room = Place("grand-salon")
        room.paint_room(canvas, crowd=0)
        self._stickman.paint(canvas)
        room.paint_table(canvas)
        self._stickman.paint_hands(canvas)
        self._stickman.paint_words(canvas)
        _draw_sign(canvas, self._current_house())
        for name, box in _FIELDS.items():
            canvas.text(_FIELD_LABELS[name], (box.x + 4, box.y - 16), 19, CREAM, "bold", fit=box.w)
        if self._error:
            canvas.box(_ERROR, INK, 15, LOSS, 1.5)
            canvas.text(self._error, _ERROR.center, 17, LOSS, "bold", "center", _ERROR.w - 30)
        about = Box(218, NEXT.y + 6, _PASTE.x - 236, NEXT.h)
        canvas.paragraph(
            "The Casino, Systems and Craps Night all start from your table.", about, NOTE_TEXT, MUTED
        )


def _draw_sign(canvas: Canvas, house: House) -> None:
    """Draw the table's sign: its limits, its odds, and each rule that is not the usual one."""
    crested(canvas, _SIGN)
    room = _SIGN.w - 40
    limits = f"{dollars(house.minimum)} to {dollars(house.maximum)}"
    title = "MY TABLE · CRAPLESS" if house.crapless else "MY TABLE"
    canvas.text(title, (_SIGN.cx, _SIGN.y + 28), NOTE_TEXT, CREAM, "bold", "center", spacing=3)
    canvas.text(limits, (_SIGN.cx, _SIGN.y + 66), 38, GILT, "serif", "center", room)
    canvas.text(f"{house.odds or '3-4-5'}× odds", (_SIGN.cx, _SIGN.y + 106), 21, CREAM, "bold", "center")
    odds = f"An extra bet, up to {house.odds or '3, 4 or 5'}× your pass line bet"
    canvas.text(odds, (_SIGN.cx, _SIGN.y + 129), NOTE_TEXT, MUTED, align="center", fit=room)
    rules = " · ".join(unusual_rules(house)) or "The usual house rules"
    canvas.paragraph(rules, Box(_SIGN.x + 16, _SIGN.y + 148, _SIGN.w - 32, 72), NOTE_TEXT, CREAM, "center")
