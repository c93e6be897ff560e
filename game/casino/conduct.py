"""The dealer: shortcuts, bets that stay up, and the coach at the player's elbow."""

from collections.abc import Mapping, Sequence

from game.casino import commands as ask
from game.coach.advice import Adviser
from game.conduct.commands import Command
from game.conduct.conduct import Seat
from game.conduct.outcome import Note, Outcome, Tone
from game.rules import shortcuts
from game.rules.moves import Move
from game.rules.refusal import Refused
from game.rules.table import Step
from game.tables.conduct import Plan, TableConduct, TableGame


class CasinoConduct(TableConduct[TableGame]):
    """Every shortcut comes to ordinary moves, and those are what is recorded."""

    def __init__(self, seat: Seat[TableGame]) -> None:
        super().__init__(seat)
        self._adviser = Adviser()

    def do(self, command: Command) -> Outcome:
        if not isinstance(command, ask.SaveLayout):
            return super().do(command)
        if not (bets := shortcuts.repeatable(self.game.table)):
            raise Refused("There are no bets to save.", "nothing-to-do")
        self.seat.preferences.save_layout(command.slot, bets)
        return Outcome()

    def plan(self, command: Command) -> Plan:
        moves = self._shortcut(command)
        return super().plan(command) if moves is None else Plan(moves)

    def _shortcut(self, command: Command) -> Sequence[Move] | None:
        table, rolls = self.game.table, self.seat.rolls
        match command:
            case ask.TakeChip(bet, value):
                return [shortcuts.take_chip(table, self.offered(bet), value)]
            case ask.SetTo(bet, stake):
                return shortcuts.set_to(table, bet, stake)
            case ask.MoveStack(source, target):
                return shortcuts.move_stack(table, source, self.offered(target))
            case ask.Switch(bet):
                return shortcuts.switch(
                    table, [bet], not table.is_working(table.house.bets[self.offered(bet)])
                )
            case ask.SwitchAll(on):
                return shortcuts.switch(table, table.bets, on)
            case ask.Clear():
                return shortcuts.clear(table)
            case ask.Repeat():
                return shortcuts.repeat(table, rolls)
            case ask.Double():
                return shortcuts.double(table)
            case ask.Press():
                return shortcuts.press(table, rolls[-1] if rolls else None)
            case ask.FullOdds():
                return shortcuts.full_odds(table)
            case ask.Spread(numbers, value):
                return shortcuts.spread(table, numbers, value)
            case ask.SpreadSum(numbers, amount):
                return shortcuts.spread_sum(table, numbers, amount)
            case ask.PutDown(slot):
                if not (layout := self.seat.preferences.layout(slot)):
                    raise Refused(f"Layout {slot} is empty. Save your bets to it first.", "nothing-to-do")
                return shortcuts.put_down(table, layout)
        return None

    def bet(self, plan: Plan) -> Outcome:
        outcome = super().bet(plan)
        if advice := self._advice(outcome.steps):
            return outcome._replace(note=Note(f"{plan.note} {advice}".strip(), Tone.ADVICE))
        return outcome

    def roll(self) -> Outcome:
        leaving, outcome = self.playing_out, super().roll()
        step = outcome.steps[0]
        if self.game.table is step.after and not self.game.over and not leaving:
            try:
                outcome = outcome._replace(automatic=self._put_back(self.kept_up(step)))
            except Refused as refusal:
                return outcome._replace(note=Note(f"Not kept up. {refusal}", Tone.WARNING))
        advice = self._advice([step])
        return outcome._replace(note=Note(advice, Tone.ADVICE)) if advice else outcome

    def kept_up(self, step: Step) -> Mapping[str, int]:
        """The bets to put back after a roll."""
        preferences = self.seat.preferences
        return shortcuts.keep_up(step, preferences.keep_line, preferences.keep_winners)

    def _put_back(self, layout: Mapping[str, int]) -> list[Step]:
        try:
            moves = shortcuts.lay_out(self.game.table, layout)
        except Refused:
            return []
        return self.seat.play_all(moves)

    def _advice(self, steps: Sequence[Step]) -> str | None:
        return self.advise(steps) if self.seat.preferences.coach and steps else None

    def advise(self, steps: Sequence[Step]) -> str | None:
        """What the coach says about moves."""
        remark = next(filter(None, map(self._adviser.remark, steps)), None)
        return remark and f"Coach: {remark}"
