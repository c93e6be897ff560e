"""A casino table in the terminal."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from game.chatter.receipts import mark_of
from game.coach.glossary import look_up
from game.coach.preview import next_roll
from game.coach.tips import describe
from game.modes.casino.dealer_calls import step_size, winners_still_up
from game.modes.casino.phrases import PHRASES, bets_named, parse_call
from game.modes.casino.table_rules import rules_of
from game.modes.casino.vocabulary import words_at
from game.modes.commands import Command, Undo
from game.modes.outcome import Outcome
from game.modes.report import TableReport, balance_of
from game.modes.text_interface import Lines, TextInterface
from game.rules.game import CrapsGame
from game.rules.money import dollars, quoted, signed
from game.rules.moves import Roll
from game.rules.refusal import Refused
from game.rules.shortcuts import proper_stake
from game.rules.table import Step, Table

_CALLS_HELP = {
    "bet": "pass 10, place 6 18, 18 on the 6, place 6 8 18, hard 8 5, hardways 5, horn high yo 5: make bets.",
    "odds": "odds: full odds. odds 2x, odds 20: that much behind the line. 20 odds on the 9: on a come bet.",
    "inside outside across": "66 inside, outside 20, across 32: a sum shared over the numbers.",
    "press parlay unit": "press, parlay: raise what just won. press 6, press a unit, press 6 to 30.",
    "regress make move": "regress: the numbers to the minimum. make the 6 18, down a unit, move 6 to 10.",
    "take down clear": "take 6, take inside, take all, odds down: take bets down.",
    "off on working": "off, on, off 6, hardways on: call bets. working: have them play on the come-out.",
    "same repeat double undo put": "same bet, double, undo. put 9 10: a come bet straight on the 9.",
    "always": "always press half, always odds 3x: what press and my odds will do.",
    "save layout": "save 1, layout 1: keep your bets as a layout, and put it down.",
    "preview": "bets: what you have up. preview: what each total would bring.",
    "shooter history": "shooter: this hand and your profit. history: the last rolls.",
    "rules help": "rules: this table's. help odds, help place 6: what it means. help bets: every bet.",
    "buy-in": "buy in 200: bring more money to the table.",
    "cash-out quit": "cash-out: end the game. quit: stop for now, with the game saved.",
}
"""Each line of the help, under the words that it explains."""
_HELP = ["Enter, or roll: throw the dice. A comma goes between two calls on one line.", *_CALLS_HELP.values()]
_QUESTIONS = {
    "bets": r"(my |show )?(bets|balance|rail|bankroll|chips|money)|look|status"
    r"|what do i have( up)?|whats (up|on|off|working)|where (am i|do i stand)( at)?"
    r"|(is|are|am) (my|the|i) .*(on|off|up|working)|how much (do i have|have i got)( left)?",
    "point": r"(whats |what is )?(the )?point|coming out",
    "rules": r"(whats |what is |what are )?(the )?(house |table )?(rules|limits|minimum|maximum)|table"
    r"|what are the odds here|what odds .*",
    "shooter": r"shooter|profit|how am i doing|am i (up or down|ahead)",
    "new shooter": r"(new|next) shooter|pass the dice",
    "systems": r"systems",
    "thanks": r"thanks|thank you",
    "history": r"history|rolls|last rolls?",
}
_LEAVE_IT = (
    r"(leave|keep) (it|them|em|everything|(my|the) \w+( bets?)?)( up| alone| there)?"
    r"|collect|pay me|stay|take (the|my) (winnings|profit)"
)
_ABOUT_A_WORD = (
    r"(?:help(?: with| on)?|explain|whats|what is|what are|what does|what do) (.+?)(?: pays?| means?)?"
)


class CasinoTextInterface(TextInterface[Step]):
    """Accepts what a player says to a dealer, and also the moves of a record."""

    def __init__(self, game: CrapsGame, rolls: Sequence[Step] = ()) -> None:
        """`rolls` is the playthrough's own list of recent rolls, which it keeps up to date."""
        self._game, self._report, self._rolls = game, TableReport(game), rolls
        self._before_undo: Table | None = None

    def opening(self) -> Lines:
        house = self._game.table.house
        return [
            f"{house.title}. Bets are from {dollars(house.minimum)} to {dollars(house.maximum)}.",
            *self.standing(),
            'Say a bet, such as "pass 10". Enter rolls, and "help" lists the rest.',
        ]

    def prompt(self) -> str:
        point = self._game.table.point
        return f"Point {point}:" if point else "Coming out:"

    def parse(self, words: Sequence[str]) -> Command | Lines | None:
        line, table = re.sub(r"['’?]", "", " ".join(words)).strip(), self._game.table
        if line == "help" or list(words) == ["?"]:
            return self.help()
        match next((name for name, pattern in _QUESTIONS.items() if re.fullmatch(pattern, line)), line):
            case "bets":
                return self.standing()
            case "point":
                return [f"The point is {table.point}." if table.point else "There is no point: coming out."]
            case "rules":
                return rules_of(table.house)
            case "preview":
                return self.preview()
            case "shooter":
                return self._shooter()
            case "new shooter":
                return [
                    "You throw for every shooter here, and a new hand starts after a seven out. Enter rolls."
                ]
            case "systems":
                return ['Systems is in the lobby: type "quit", which saves this game, and run "craps play".']
            case "thanks":
                return ["Good luck."]
            case "history":
                return self._history()
        if asked := re.fullmatch(
            r"(?:how much|whats|what is|what do i have)(?: is| do i have)? on (.+)", line
        ):
            names = bets_named(table, asked[1], are_up=True)
            return [f"{table.house.bets[name].title}: {dollars(table.bets.get(name, 0))}." for name in names]
        if asked := re.fullmatch(_ABOUT_A_WORD, line):
            return self._explain(asked[1])
        last_roll = self._rolls[-1] if self._rolls else None
        paid = winners_still_up(table, last_roll)
        # Said after a payout, "same bet" means "do not press", and asks for no other bet to go back up.
        if re.fullmatch(_LEAVE_IT, line) or (paid and line in ("same", "same bet")):
            stakes = (f"{table.house.bets[name].title} stays at {dollars(table.bets[name])}" for name in paid)
            return [f"Same bet: {stake}." for stake in stakes] or self.standing()
        command = parse_call(table, " ".join(words), self._rolls)
        self._before_undo = table if isinstance(command, Undo) else None
        return command

    def help(self) -> Lines:
        """List what the player can type."""
        return _HELP

    def standing(self) -> Lines:
        """List the bets that are up, and the balance."""
        table = self._game.table
        rows, locked = table.house.bets, table.locked()
        lines = []
        for name, stake in table.bets.items():
            state = ", locked" if name in locked else "" if table.is_working(rows[name]) else ", off"
            state = ", working" if table.calls.get(name) == "on" else state
            lines.append(f"{rows[name].title}: {dollars(stake)}{state}.")
        if not lines:
            return [f"No bets are up. You have {dollars(table.balance)}."]
        return [*lines, balance_of(table)]

    def preview(self) -> Lines:
        """Say what each total would win or lose."""
        lines, idle = [], []
        for total, prospect in next_roll(self._game.table).items():
            low, high = prospect.low, prospect.high
            if low or high:
                lines.append(f"{total}: {signed(low)}{f' to {signed(high)}' if high != low else ''}.")
            else:
                idle.append(str(total))
        if not lines:
            return ["No total would win or lose anything."]
        return [*lines, f"Nothing on {', '.join(idle)}."] if idle else lines

    def _shooter(self) -> Lines:
        rolls, points, net, out = self._game.tally.shooter
        who = "Last shooter" if out else "This shooter"
        hand = f"{who}: rolls {rolls:,}, points made {points:,}, net {signed(net)}."
        return [hand, f"This game: {signed(self._game.table.balance - self._game.tally.start)}."]

    def _history(self) -> Lines:
        """List the recent rolls, one line for each shooter, oldest first."""
        hands: list[Lines] = [[]]
        for step in self._rolls:
            if isinstance(step.move, Roll):
                mark = mark_of(step)
                hands[-1].append(f"{sum(step.move.dice)}{f' {mark.value}' if mark else ''}")
            if step.seven_out:
                hands.append([])
        return [f"{', '.join(hand)}." for hand in hands if hand] or ["Nothing has been rolled yet."]

    def _explain(self, subject: str) -> Lines:
        """Give a word's meaning, what its bets pay here, and how to say it to the dealer."""
        table, subject = self._game.table, re.sub("^(an?|the) ", "", subject)
        if subject == "bets":
            kinds: dict[str, Lines] = {}
            for name, bet in table.house.bets.items():
                kinds.setdefault(bet.kind.value, []).append(name)
            return [f"{kind}: {', '.join(names)}." for kind, names in kinds.items()]
        term = look_up(subject)
        lines = [f"{term.word}. {term.meaning}"] if term else []
        with suppress(Refused):
            for name in () if subject == "point" else bets_named(table, subject):
                bet = table.house.bets[name]
                tip = describe(
                    table, name, table.bets.get(name) or proper_stake(table, bet, step_size(table, bet))
                )
                lines.append(f"{tip.title}. {tip.wins} {tip.pays} {tip.price}")
        lines += [line for about, line in _CALLS_HELP.items() if subject in about.split()]
        if not lines:
            raise Refused(f'There is no help on {quoted(subject)} at this table. "help bets" lists its bets.')
        return lines

    def describe(self, outcome: Outcome[Step]) -> Lines:
        before, self._before_undo = self._before_undo, None
        if before and not (outcome.steps or outcome.note):
            return [*_undone(before, self._game.table), balance_of(self._game.table)]
        lines = [line for step in outcome.steps for line in self._describe_step(step)]
        if outcome.speech.remark:
            lines.append(outcome.speech.remark)
        if any(step.seven_out for step in outcome.steps):
            lines += self._shooter()
        lines += [f"Kept up. {self._report.action(step)}" for step in outcome.automatic]
        if outcome.automatic:
            lines.append(f"That leaves {dollars(self._game.table.rail)} on the rail.")
        return lines if lines or outcome.note or outcome.question else self.standing()

    def _describe_step(self, step: Step) -> Lines:
        result = f" Net {signed(step.net)}." if isinstance(step.move, Roll) and step.net else ""
        return [self._report.action(step) + result, *self._report.details(step), *_not_decided(step)]

    def closing(self) -> Lines:
        if self._game.over:
            return list(self._report.closing())
        return [balance_of(self._game.table)]

    def vocabulary(self) -> Iterable[str]:
        own = " ".join([*_CALLS_HELP, *_QUESTIONS, *PHRASES, "roll"]).split()
        return *own, *words_at(self._game.table.house)


def _undone(before: Table, after: Table) -> Lines:
    """Say what an undo has changed."""
    lines = []
    for name in {**before.bets, **after.bets}:
        bet, was, now = after.house.bets[name], before.bets.get(name, 0), after.bets.get(name, 0)
        if was != now:
            change = f"is back to {dollars(now)}" if now else f"comes down, and {dollars(was)} is returned"
            lines.append(f"Undone: {bet.title} {change}.")
        elif before.calls.get(name) != after.calls.get(name):
            lines.append(
                f"Undone: the call on {bet.title}, which is {'on' if after.is_working(bet) else 'off'}."
            )
    return lines or ["Undone: your last action."]


def _not_decided(step: Step) -> Lines:
    """Name the bets that a roll would have won or lost if they had not been off."""
    if not isinstance(step.move, Roll):
        return []
    table = step.before
    _, outcomes = table.house.outcomes(step.move.dice, table.point)
    bets = (table.house.bets[name] for name in table.bets if outcomes.get(name) is not None)
    titles = [bet.title for bet in bets if not bet.flat and not table.is_working(bet)]
    return [f"Off, so no action: {', '.join(titles)}."] if titles else []
