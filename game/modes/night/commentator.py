"""Turns what a command did into what is shown and said: moods, remarks and the stickman's words."""

import random
from collections.abc import Iterator, Mapping, Sequence

from game.chatter.banter import Mood
from game.chatter.stickman import Speech, Stickman
from game.modes.commands import Command
from game.modes.night.commands import ForSeat
from game.modes.night.game import NightStep
from game.modes.night.lines import Occasion, lines_of
from game.modes.night.moves import EndTurn, Join, SeatMove
from game.modes.night.tournament import ROLLS_IN_TURN
from game.modes.night.view import NightView, RollView, SeatRemark, Update
from game.modes.outcome import Outcome
from game.rules.bets import BetKind
from game.rules.money import dollars
from game.rules.moves import BuyIn, CashOut, Roll
from game.rules.round import Verdict
from game.rules.table import Step
from game.rules.wording import listed

_MOST_REMARKS = 2
_BIG = 5
"""A win or loss of this many table minimums is a big one."""
_SPEAKS_IF_BIG, _SPEAKS_IF_SMALL = 0.65, 0.3
_NEW_SHOOTER = ("New shooter: {}!", "The dice go to {}.", "{} has the dice!", "Your dice, {}.")
_POINT_MADE = ("{} makes the {}!", "{} brings the {} home!", "That's how, {}! The {}!")
_DONT_KINDS = (BetKind.DONT_PASS, BetKind.DONT_COME)


class Commentator:
    """Builds the `Update` for each command. Its choice of words never uses the dice's RNG."""

    def __init__(self, view: NightView, seed: int | None = None) -> None:
        self._view, self._rng = view, random.Random(seed)
        self._stickman = Stickman(self._rng.getrandbits(32))
        self._unsaid: dict[tuple[str, Occasion], list[str]] = {}

    def update(self, command: Command, outcome: Outcome[NightStep], view: NightView) -> Update:
        """Return what to show for a command, after which the table is `view`."""
        before, self._view = self._view, view
        steps = [*outcome.steps, *outcome.automatic]
        roll = next((self._roll(step, step.move) for step in steps if isinstance(step.move, Roll)), None)
        seats = [
            each.seat
            for each in (command, *(step.move for step in steps))
            if isinstance(each, ForSeat | SeatMove)
        ]
        speakers: dict[int, Occasion] = {}
        for number, occasion in self._occasions(before, view, steps, roll):
            if (seat := view.seat(number)) and seat.computer and len(speakers) < _MOST_REMARKS:
                speakers.setdefault(number, occasion)
        faces = {seat.number: seat.face for seat in view.seats}
        return Update(
            command,
            before,
            view,
            seat=seats[0] if seats and not roll else None,
            roll=roll,
            bets=tuple(
                each for step in steps if isinstance(step.move, SeatMove) for each in step.steps.items()
            ),
            remarks=tuple(
                SeatRemark(number, self._line(faces[number], why)) for number, why in speakers.items()
            ),
            announcement=" ".join(self._announcements(before, view, steps, roll)),
            note=outcome.note,
            question=outcome.question,
        )

    def _roll(self, step: NightStep, roll: Roll) -> RollView:
        best = max(step.steps.values(), key=lambda own: own.net)
        stared_at = _lone_dont_bettor(step.steps)
        moods = {
            number: Mood.SLY if number == stared_at else _mood(own) for number, own in step.steps.items()
        }
        speech = Speech(self._stickman.call(best), None, None)
        return RollView(roll.dice, step.shooter, step.steps, best, speech, moods, stared_at)

    def _occasions(
        self, before: NightView, view: NightView, steps: Sequence[NightStep], roll: RollView | None
    ) -> Iterator[tuple[int, Occasion]]:
        """Yield who has something to say, the most pressing first."""
        moves = [step.move for step in steps]
        for move in moves:
            if isinstance(move, SeatMove) and isinstance(move.move, BuyIn):
                yield move.seat, Occasion.BROKE
        joined = [move.seat for move in moves if isinstance(move, Join)]
        yield from ((number, Occasion.GREETING) for number in self._rng.sample(joined, len(joined)))
        if roll and roll.stared_at:
            losers = [seat.number for seat in view.seats if seat.computer and seat.last_net < 0]
            yield from (
                (number, Occasion.SIDE_EYE) for number in self._rng.sample(losers, min(1, len(losers)))
            )
        if view.shooter and view.shooter != before.shooter and not view.over:
            yield view.shooter, Occasion.SHOOTING
        for number, step in sorted(roll.steps.items(), key=lambda item: -abs(item[1].net)) if roll else ():
            if self._rng.random() < _chance_to_speak(step):
                yield number, Occasion.WIN if step.net > 0 else Occasion.LOSS

    def _line(self, face: str, occasion: Occasion) -> str:
        """Deal one of a character's lines. None is repeated before the others have been said."""
        unsaid = self._unsaid.setdefault((face, occasion), [])
        if not unsaid:
            lines = lines_of(face, occasion)
            unsaid += self._rng.sample(lines, len(lines))
        return unsaid.pop()

    def _announcements(
        self, before: NightView, view: NightView, steps: Sequence[NightStep], roll: RollView | None
    ) -> Iterator[str]:
        if view.over:
            return
        if before.seats and (joined := [step.move.name for step in steps if isinstance(step.move, Join)]):
            yield f"Welcome, {listed(joined)}!"
        for step in steps:
            match step.move:
                case SeatMove(number, CashOut()):
                    yield f"Good night, {step.names[number]}."
                case SeatMove(number, BuyIn(amount)):
                    yield f"{dollars(amount)} more for {step.names[number]}."
                case SeatMove(number, EndTurn()):
                    yield _turn_taken(before, view, number)
        if roll and (thrower := before.seat(roll.shooter)):
            if roll.step.verdict is Verdict.WON and before.point:
                yield self._rng.choice(_POINT_MADE).format(thrower.name, before.point)
            elif view.shared.rolls and view.shared.rolls % 10 == 0:
                yield f"{view.shared.rolls} rolls in this hand. Keep it up, {thrower.name}!"
        if (shooter := view.seat(view.shooter)) and view.shooter != before.shooter:
            yield self._rng.choice(_NEW_SHOOTER).format(shooter.name)
        if roll and (tournament := view.tournament):
            if tournament.extra_roll:
                yield "A tie! One more roll."
            elif tournament.rolls_left in (1, ROLLS_IN_TURN):
                yield (
                    "Last roll!"
                    if tournament.rolls_left == 1
                    else f"{ROLLS_IN_TURN} rolls left: bet in turn."
                )


def _turn_taken(before: NightView, view: NightView, number: int) -> str:
    """Say what a seat has bet on its turn."""
    old, seat = before.seat(number), view.seat(number)
    assert old and seat
    if seat.secret:
        return f"{seat.name} has bet in secret."
    was, now = old.table.bets, seat.table.bets
    if not seat.computer:
        return f"{seat.name} has {dollars(sum(now.values()))} up."
    raised = sorted((name for name in now if now[name] > was.get(name, 0)), key=lambda name: -now[name])
    if raised:
        bets = [f"{dollars(now[name])} on {view.house.bets[name].title}" for name in raised[:2]]
        return f"{seat.name}: {listed(bets)}."
    return f"{seat.name} {'stands pat' if was == now else 'takes chips down'}."


def _mood(step: Step) -> Mood:
    return Mood.PLEASED if step.net > 0 else Mood.DISMAYED if step.net else Mood.IDLE


def _chance_to_speak(step: Step) -> float:
    big = abs(step.net) >= min(_BIG * step.before.house.minimum, step.before.balance / 4)
    return (_SPEAKS_IF_BIG if big else _SPEAKS_IF_SMALL) if step.net else 0


def _lone_dont_bettor(steps: Mapping[int, Step]) -> int | None:
    """Return the only seat on the don't side, if a seven-out has paid it and cost somebody else."""
    donts = [
        number
        for number, step in steps.items()
        if any(step.before.house.bets[name].kind in _DONT_KINDS for name in step.before.bets)
    ]
    if len(donts) == 1 and steps[donts[0]].seven_out and steps[donts[0]].net > 0:
        return donts[0] if any(step.net < 0 for step in steps.values()) else None
    return None
