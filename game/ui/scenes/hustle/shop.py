"""The pawnshop between two tables."""

from functools import partial

from game.modes.commands import Command, Undo
from game.modes.hustle.controller import HustleController
from game.modes.hustle.engine.apply import RunStep
from game.modes.hustle.engine.game import HustleGame
from game.modes.hustle.engine.moves import Buy, LeaveShop, Reorder, Reroll, Sell
from game.modes.hustle.engine.run import Run, upcoming
from game.modes.hustle.figures import short
from game.modes.hustle.view.board import held_charms, numbers, odds_title
from game.modes.hustle.view.choices import pockets
from game.modes.hustle.view.earnings import charm_earnings
from game.modes.hustle.view.events import unlock_event
from game.modes.hustle.view.shop import OfferView, doors, next_table, offers, route
from game.modes.hustle.view.voices import SHOPKEEPER, Remark
from game.modes.outcome import Note, Outcome, Tone
from game.rules.refusal import Refused
from game.session.session import Session
from game.ui.art.character import Character
from game.ui.art.place import Place
from game.ui.boards.hustle import bar, cards, layout, signs
from game.ui.boards.hustle.cards import Tooltip
from game.ui.boards.hustle.felt import draw_numbers
from game.ui.boards.hustle.pieces import draw_piece, draw_sides
from game.ui.input.intents import KeyPress
from game.ui.input.meanings import Meaning
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point, ease, progress
from game.ui.render.theme import BOSS_CARD_FILL, CREAM, GILT, GOLD, HAIRLINE, INK, LOSS, ROSE, faded
from game.ui.scenes.common.dialog import Dialog, DialogButton
from game.ui.scenes.common.game_scene import GameScene
from game.ui.scenes.common.table_controls import corner_controls
from game.ui.scenes.hustle.shop_dialogs import CharmScene, PaintScene, SwapScene
from game.ui.scenes.hustle.tooltips import draw_pointed, tooltip_controls
from game.ui.shell.scene import RulesPage, Services
from game.ui.widgets.buttons import button, focus_ring, hide
from game.ui.widgets.control import Control, ControlState
from game.ui.widgets.page import caption
from game.ui.widgets.plaque import plaque

_OFFERS = Box(50, 284, 1180, 304)
_SPEECH = layout.SPEECH._replace(y=54, h=120)
_NEXT_TABLE = Box(24, 62, 420, 196)
_DICE = Box(1024, 178, 232, 80)
_ODDS = Box(44, 278, 1192, 146)
_REROLL, _UNDO = Box(128, 636, 236, 60).grid(2, gap=8)
_CASH, _LIVES = (66, 666), Box(318, 72, 116, 28)
_DROP_SECONDS, _DROP_INTERVAL, _DROP_HEIGHT = 0.22, 0.05, 26
"""The seconds for an offer to drop into place, the seconds between two offers, and the height of the drop."""
_SOUNDS = {Sell: "sell", Reroll: "reroll", Reorder: "chip", Undo: "chip"}


class ShopScene(GameScene[HustleGame, RunStep]):
    """A click buys an offer. A held charm can be clicked to sell or move it, or dragged to another slot."""

    rules_page, leave_label = RulesPage.HUSTLE, "End the run"
    music, toast_y = "pawnshop", 272

    def __init__(self, services: Services, session: Session[HustleGame, RunStep]) -> None:
        super().__init__(services, session, "offer-1")
        assert isinstance(session.controller, HustleController)
        self._controller = session.controller
        self._keeper = Character(SHOPKEEPER)
        self._dealt_at = 0.0
        self.audio.heat = 0
        self._update_views()
        self._speak(self._controller.voices.opening(self._run))

    @property
    def _run(self) -> Run:
        return self._controller.game.run

    def _update_views(self) -> None:
        run = self._run
        self._offers, self._numbers, self._pockets = offers(run), numbers(run), pockets(run)
        earned = {each.slot: each.short_text for each in charm_earnings(run)}
        self._charms = [
            held._replace(badge=earned[held.slot], gauge="cash") if earned.get(held.slot) else held
            for held in held_charms(run)
        ]
        """The charms held, each with what it added at the last table for its badge."""
        self._next_table, self._next_run = next_table(run), upcoming(run)
        self._route, self._doors = route(run), doors(run)

    def _speak(self, remark: Remark) -> None:
        self._keeper.react(remark.mood)
        self._keeper.say(remark.words)

    def show(self, command: Command, outcome: Outcome[RunStep]) -> None:
        if self._run.phase != "shop":
            self.router.open_game(self.session)
        else:
            feats = self._controller.just_unlocked
            self.toast.note = Note(unlock_event(self._run, feats[0]).text, Tone.ADVICE) if feats else None
            self.audio.play("unlock" if feats else _SOUNDS.get(type(command), "buy"))
            self._dealt_at = self.age if isinstance(command, Reroll) else self._dealt_at
            self._update_views()
            if outcome.steps:
                self._speak(self._controller.voices.after(outcome.steps[-1]))

    def show_refusal(self, refused: Refused) -> None:
        super().show_refusal(refused)
        self._speak(self._controller.voices.refusing(refused.refusal))

    def _choose(self, offer: OfferView) -> None:
        refusal = offer.refusal
        if refusal and refusal.code == "slots-full":
            self.stack.push(SwapScene(self.services, self._run, offer, self.do))
        elif refusal:
            self.show_refusal(Refused(refusal._replace(attempt=f"buy {offer.name}")))
        elif offer.targets:
            self.stack.push(PaintScene(self.services, self._run, offer, self.do))
        else:
            self.do(Buy(offer.number))

    def _leave_shop(self) -> None:
        """Ask first if a door's prize would be left behind."""
        leave = partial(self.do, LeaveShop())
        if prize := next((offer for offer in self._offers if offer and offer.is_prize), None):
            answers = DialogButton("Leave it", leave), DialogButton("Stay")
            self.stack.push(
                Dialog(self.services, "Leave your prize?", f"{prize.name} is free, but only now.", answers)
            )
        else:
            leave()

    def _open_charm(self, slot: int) -> None:
        self.stack.push(CharmScene(self.services, self._controller.game, slot, self.do))

    def on_release(self, at: Point) -> None:
        held = {f"charm-{charm.slot}": charm.slot for charm in self._charms}
        target = self.control_at(at)
        if self.pressed in held and target and target.id in held and target.id != self.pressed:
            self.do(Reorder(held[self.pressed], held[target.id]))
            self.pressed = None
        super().on_release(at)

    def update(self, dt: float) -> bool:
        return self.age - dt < self._dealt_at + _DROP_SECONDS + _DROP_INTERVAL * len(self._offers)

    def list_controls(self) -> list[Control]:
        run, price = self._run, self._run.reroll_price
        label = "To the doors" if self._doors else "Try again" if self._next_table.again else "Next table"
        return [
            *(
                Control(
                    f"offer-{number}",
                    offer.name if offer else "Sold",
                    box,
                    partial(self._choose, offer) if offer else lambda: None,
                    partial(self._paint_offer, number, offer),
                    str(number),
                    sound=None,
                )
                for number, (offer, box) in enumerate(
                    zip(self._offers, _OFFERS.grid(len(self._offers), gap=10), strict=True), 1
                )
            ),
            *tooltip_controls(run, on_charm=self._open_charm),
            Control("Dice", "Your dice", _DICE, lambda: None, hide, sound=None),
            button(
                f"Reroll ${price}",
                _REROLL,
                partial(self.do, Reroll()),
                Meaning.REPEAT,
                enabled=price <= run.cash,
                size=20,
                id="Reroll",
            ),
            button(
                "Undo",
                _UNDO,
                partial(self.do, Undo()),
                Meaning.UNDO,
                enabled=self._controller.game.can_undo,
                size=20,
            ),
            button(label, layout.LEAVE_SHOP, self._leave_shop, "n", gold=True, size=24, id="Next"),
            *corner_controls(self),
        ]

    def on_key(self, key: KeyPress) -> bool:
        if key.meaning is Meaning.GO:
            self.focus = "Next"
            return True
        return super().on_key(key)

    def _paint_offer(
        self, number: int, offer: OfferView | None, canvas: Canvas, control: Control, look: ControlState
    ) -> None:
        start = self._dealt_at + _DROP_INTERVAL * (number - 1)
        still = self.settings.reduced_motion or not self.on_top
        dropped = 1 if still else ease(progress(self.age, start, start + _DROP_SECONDS))
        rise = (6 if look.hover and offer and not look.pressed else 0) + _DROP_HEIGHT * (1 - dropped)
        if offer is None:
            cards.draw_sold(canvas, control.box)
            focus_ring(canvas, control.box, look)
        else:
            draw = partial(cards.draw_offer, canvas, offer, control.box, look)
            canvas.layer(("offer", offer, look), draw, (0, -rise), dropped)

    def paint(self, canvas: Canvas) -> None:
        run, shop = self._run, Place("pawnshop")
        shop.paint_room(canvas, 0)
        self._keeper.paint(canvas)
        shop.paint_table(canvas)
        self._keeper.paint_hands(canvas)
        self._keeper.paint_words(canvas, _SPEECH)
        signs.draw_room_sign(canvas, "The Pawnshop")
        signs.draw_route(canvas, self._route)
        self._draw_next_table(canvas)
        canvas.box(_DICE, faded(INK, 235), 10, HAIRLINE)
        draw_sides(canvas, run.build.dice, _DICE.grown(-7))
        canvas.text(f"${short(run.cash)}", _CASH, 50, GILT, "serif", "center", 108)
        bar.draw_slots_and_pockets(canvas, run.build, self._pockets)
        for held, box in zip(self._charms, layout.slot_boxes(run.build), strict=False):
            bar.draw_charm(canvas, box, held)
        bar.draw_lives(canvas, self._next_run, _LIVES)
        Place("doors" if self._doors else self._next_table.room.id).prepare(canvas)

    def _draw_next_table(self, canvas: Canvas) -> None:
        box, (stage, room, _, boss, again, room_boss, goal) = _NEXT_TABLE, self._next_table
        canvas.box(box, faded(INK, 235), 12, HAIRLINE)
        heading = f"{'Again' if again else 'Next'}: table {stage}, {room.name}"
        caption(canvas, heading, (box.x + 18, box.y + 20), box.w - 146, fill=CREAM)
        canvas.text(goal, (box.x + 18, box.y + 54), 36, GILT, "serif", fit=box.w - 36)
        if room_boss:
            card = Box(box.x + 8, box.y + 82, box.w - 16, box.h - 90)
            canvas.box(card, BOSS_CARD_FILL, 8, LOSS if boss else HAIRLINE, 2 if boss else 1)
            draw_piece(canvas, room_boss, (card.x + 50, card.cy), 84)
            words = Box(card.x + 102, card.y + 52, card.w - 110, 52)
            caption(
                canvas,
                "Its boss" if boss else "The boss after that",
                (words.x, card.y + 15),
                words.w,
                fill=ROSE,
            )
            canvas.text(room_boss.name, (words.x, card.y + 38), 23, GOLD, "serif", fit=words.w, exact=True)
            canvas.paragraph(room_boss.sentence, words, 17)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.toast.draw(canvas)
        pointed = self.pointed if self.on_top else None
        draw_pointed(canvas, self._run, pointed)
        if pointed and pointed.id == "Dice":
            plaque(canvas, _ODDS)
            canvas.text(odds_title(self._run), (_ODDS.cx, _ODDS.y + 26), 20, align="center")
            draw_numbers(canvas, _ODDS.inset(16, top=48, bottom=16), self._numbers)
        elif pointed and pointed.id == "Next" and self._doors:
            door = self._doors[-1]
            cards.draw_tooltip(
                canvas, Tooltip(door.title, f"Score {short(door.target)}", door.text), pointed.box
            )
