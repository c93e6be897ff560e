"""The lessons: what one is made of, a player's progress through one, and their text."""

from typing import Literal, NamedTuple

from game.coach.edges import edge, percent
from game.rules.apply import apply
from game.rules.bets import ratio
from game.rules.dice import Dice
from game.rules.events import Won
from game.rules.house import HOUSES
from game.rules.money import DOLLAR, dollars
from game.rules.moves import Call, Move, Roll, TakeDown, Working
from game.rules.shortcuts import proper_stake, set_to
from game.rules.table import Step, Table, sit_down

Wants = Literal["bet", "take", "call", "roll", "next"]

HOUSE = HOUSES["casino"]
"""Every lesson is played here, from the usual bankroll."""


class LessonStep(NamedTuple):
    """One step of a lesson: what the teacher says, and the action that the step waits for."""

    say: str
    spot: str | None
    """The bet to light."""
    hint: str
    """Shown after a wrong action."""
    wants: Wants
    stake: int = 0
    """For a bet: its total in cents."""
    chip: int = 0
    """For a bet: the chip to make it with, in cents. The dealer raises it to a whole unit if need be."""
    working: Working = "auto"
    dice: Dice | None = None

    def moves(self, table: Table) -> list[Move]:
        """Return the betting moves that this step waits for. A roll and Next have none."""
        if self.spot is None or self.wants in ("roll", "next"):
            return []
        if self.wants == "bet":
            return set_to(table, self.spot, self.stake)
        return [TakeDown(self.spot) if self.wants == "take" else Call(self.spot, self.working)]


class Lesson(NamedTuple):
    """A scripted minute at the table. Saves keep the `id`."""

    id: str
    title: str
    blurb: str
    steps: tuple[LessonStep, ...]


class LessonProgress:
    """How far a player has come in one lesson."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.index = 0
        self.dice = [lesson_step.dice for lesson_step in lesson.steps if lesson_step.dice]
        """Every scripted roll, in order."""

    @property
    def done(self) -> bool:
        """Whether the last step has been passed."""
        return self.index == len(self.lesson.steps)

    @property
    def step(self) -> LessonStep:
        """The step that is waiting, or the last one when the lesson is done."""
        return self.lesson.steps[self.index - self.done]

    @property
    def wants(self) -> Wants:
        """The action that the step waits for."""
        return self.step.wants

    def moves(self, table: Table) -> list[Move]:
        """The moves to play when the player acts on the lit spot."""
        return self.step.moves(table)

    def advance(self) -> None:
        """Go on to the next step."""
        if not self.done:
            self.index += 1


def bet(spot: str, chip_dollars: int, say: str) -> LessonStep:
    """Wait for one chip of this value to be put on a bet."""
    hint = f"Put a chip on {HOUSE.bets[spot].title}, the lit spot."
    return LessonStep(say, spot, hint, "bet", chip=chip_dollars * DOLLAR)


def take(spot: str, say: str) -> LessonStep:
    """Wait for a bet to be taken down."""
    return LessonStep(say, spot, f"Take your chips back from {HOUSE.bets[spot].title}, the lit spot.", "take")


def call(spot: str, working: Working, say: str) -> LessonStep:
    """Wait for a bet to be called off or on."""
    hint = f"Call {HOUSE.bets[spot].title}, the lit spot, {'off' if working == 'off' else 'back on'}."
    return LessonStep(say, spot, hint, "call", working=working)


def roll(first: int, second: int, say: str) -> LessonStep:
    """Wait for a roll, which shows these faces."""
    return LessonStep(
        say, None, "Your bets are fine as they are. Roll the dice.", "roll", dice=(first, second)
    )


def tell(say: str, spot: str | None = None) -> LessonStep:
    """Wait for Next."""
    return LessonStep(say, spot, "Nothing to bet or roll just now. Choose Next.", "next")


class _Edges:
    def __getitem__(self, name: str) -> str:
        return percent(edge(HOUSE, name))


def lesson(id: str, title: str, blurb: str, *steps: LessonStep) -> Lesson:
    """Build a lesson. Its steps are played through the engine, which fills in the figures in braces.

    `{stake}` is the step's own bet and `{edge[pass]}` a house edge. Of the last roll, `{net}` is the whole
    result, `{paid[pass]}` and `{price[pass]}` are a winner's, and `{lost[pass]}` is a loser's.
    """
    table, told = sit_down(HOUSE), []
    figures: dict[str, object] = {}
    for lesson_step in steps:
        if lesson_step.spot and lesson_step.chip:
            lesson_step = lesson_step._replace(
                stake=proper_stake(table, HOUSE.bets[lesson_step.spot], lesson_step.chip)
            )
        told.append(
            lesson_step._replace(
                say=lesson_step.say.format(stake=dollars(lesson_step.stake), edge=_Edges(), **figures)
            )
        )
        for move in lesson_step.moves(table):
            table = apply(table, move).after
        if lesson_step.dice:
            step = apply(table, Roll(lesson_step.dice))
            table, figures = step.after, _figures(step)
    return Lesson(id, title, blurb, tuple(told))


def _figures(step: Step) -> dict[str, object]:
    winners = [event for event in step.events if isinstance(event, Won)]
    return {
        "net": dollars(abs(step.net)),
        "paid": {won.bet: dollars(won.net) for won in winners},
        "price": {won.bet: ratio(won.price) for won in winners},
        "lost": {event.bet: dollars(-event.net) for event in step.settled if event.net < 0},
    }


# fmt: off
LESSONS = (
    lesson(
        "pass-line", "The pass line", "The one bet that you need, and choosing a chip.",
        tell("You need only one bet to play: the pass line. "
             "It backs whoever throws the dice, who is called the shooter.", "pass"),
        bet("pass", 5, "You bet with chips, and each color has its own value. "
            "For now, put the red {stake} one on the pass line."),
        roll(4, 3, "A round's first roll is the come-out, and a 7 or an 11 wins it at once. Roll the dice."),
        bet("pass", 5, "A winning 7 is called a natural, and it paid as much as you bet: {paid[pass]}. "
            "Bet the pass line again."),
        roll(1, 2, "The come-out can also lose at once, on a 2, 3 or 12. Roll."),
        bet("pass", 25, "Those three are called craps, and you lost {lost[pass]}. To bet more, choose a "
            "bigger chip: put the green {stake} one on the pass line."),
        roll(6, 5, "A come-out wins twice as often as it loses. Roll."),
        tell("Eleven pays {paid[pass]}. "
             "Totals that neither win nor lose become the point, which is the next lesson."),
    ),
    lesson(
        "point", "The point", "A race between one number and the 7.",
        bet("pass", 5, "Most rounds last longer than one roll. Put {stake} on the pass line."),
        roll(4, 2, "A come-out of 4, 5, 6, 8, 9 or 10 becomes the number to roll again: the point. Roll."),
        roll(6, 5, "The white marker, the puck, is ON the 6. Your bet is locked, so you cannot take it "
             "back until a 6 wins it or a 7 loses it: roll."),
        roll(5, 1, "Eleven means nothing to your bet now. Only the 6 and the 7 count, so roll again."),
        bet("pass", 5, "The 6 came first: you won {paid[pass]}, and the puck turns to OFF. "
            "Bet on a new round."),
        roll(5, 4, "After a win, the same shooter keeps the dice. Roll."),
        roll(5, 2, "The point is 9. The 7 that wins a come-out is now the one roll that loses."),
        tell("That is a seven-out: you lost {lost[pass]}, and the next shooter gets the dice.", "pass"),
        tell("Over many rounds, your losses here outweigh your wins by {edge[pass]} of what you bet. "
             "That share is called the house edge.", "pass"),
    ),
    lesson(
        "odds", "Odds", "An extra bet that the casino takes no cut of.",
        bet("pass", 25, "Odds are an extra bet that you add to a pass line bet of any size. "
            "For this lesson, put {stake} on the pass line."),
        roll(3, 1, "Roll for a point."),
        bet("pass-odds", 25, "The point is 4. Put {stake} on Odds, the spot behind the line: "
            "it wins or loses with your pass line bet."),
        roll(2, 2, "A 7 comes twice as often as a 4, so odds on a 4 win double. Roll."),
        tell("A 4! Your pass line bet won {paid[pass]}, and the same bet on Odds won double: "
             "{paid[pass-odds]}.", "pass-odds"),
        bet("pass", 25, "Winning double is written {price[pass-odds]}. Bet the pass line again."),
        roll(5, 3, "Roll for a new point."),
        bet("pass-odds", 100, "The point is 8, which comes more often, so it pays less and the table "
            "allows more odds. Try the black {stake} chip."),
        roll(6, 1, "Your pass line bet is locked, but you may take your odds back before any roll. "
             "Leave them there this time, and roll."),
        tell("A 7 loses both: {lost[pass]} on the pass line and {lost[pass-odds]} on Odds.", "pass-odds"),
        tell("On average the casino keeps none of your odds. But more is at stake, "
             "so each win and each loss is bigger."),
    ),
    lesson(
        "place", "Place bets", "Pick your own number, and be paid each time.",
        roll(3, 2, "You can also bet on a number of your own, which is called placing it. "
             "Those bets only count once there is a point, so roll one first."),
        bet("place-6", 5, "Place the 6: it wins whenever a 6 comes before a 7. "
            "The dealer will add a dollar of yours to the chip, to make {stake}."),
        bet("place-8", 5, "Place the 8 as well. "
            "These two win $7.00 for every $6.00, which is why the dealer rounds your bet up."),
        roll(4, 2, "Roll."),
        roll(3, 3, "The 6 won {paid[place-6]}, and your bet stays on the table to win again. Roll."),
        take("place-6", "Another {paid[place-6]}! A place bet is yours to take back at any time: "
             "take your chips off the 6."),
        roll(6, 1, "Your bet on the 8 is still there. Roll."),
        tell("A 7 loses every place bet, so you lost the {lost[place-8]} on the 8."),
        tell("The 6 and the 8 are the best numbers to place, with a house edge of {edge[place-6]}. "
             "The 4 and the 10 are the worst, at {edge[place-4]}."),
    ),
    lesson(
        "come", "Come bets", "A pass line bet that starts in mid-round.",
        bet("pass", 5, "A come bet is like a pass line bet, but made once there is a point. "
            "To get a point, put {stake} on the pass line."),
        roll(4, 4, "Roll for a point."),
        bet("come", 25, "The point is 8. Put {stake} on Come: "
            "for that bet, the next roll counts as a first roll."),
        roll(3, 3, "A 7 or 11 would win it, while a 2, 3 or 12 would lose it. Roll."),
        bet("come-odds-6", 25, "Your bet moved to the 6, which is now its own point. "
            "Add {stake} of odds, which win or lose with it."),
        roll(4, 2, "Now a 6 wins the come bet, and an 8 wins the pass line. "
             "A 7 would lose them both: roll."),
        roll(5, 3, "The come bet won {paid[come-6]}, and its odds won {paid[come-odds-6]}. "
             "The pass line still needs an 8: roll."),
        tell("And the pass line wins {paid[pass]}. "
             "A come bet has the same small house edge as the pass line, {edge[come]}.", "come"),
    ),
    lesson(
        "dont", "Don't pass", "Bet against the dice, and win when the 7 comes.",
        bet("dont-pass", 25, "You may also bet against the shooter. Put {stake} on Don't pass."),
        roll(6, 6, "On the come-out a 7 or 11 loses this bet, while a 2 or 3 wins it. Roll."),
        bet("dont-pass", 25, "A 12 is a tie, so you only get your bet back. "
            "Bet it again."),
        roll(6, 4, "Roll for a point."),
        bet("dont-pass-odds", 100, "The point is 10, and you want a 7 first. That is likely, so these odds "
            "win less than you bet: put {stake} on them."),
        roll(4, 3, "Roll."),
        tell("The 7 came first! Don't pass won {paid[dont-pass]}, and your odds won half of what you "
             "put on them: {paid[dont-pass-odds]}."),
        tell("The house edge is {edge[dont-pass]}, a little less than the pass line's. Win quietly: "
             "the rest of the table just lost.", "dont-pass"),
    ),
    lesson(
        "field", "The field and long shots", "Quick bets, big payouts, and what they cost.",
        bet("field", 5, "The field is decided in one roll, and wins on 2, 3, 4, 9, 10, 11 or 12. "
            "Bet {stake}."),
        roll(1, 1, "That looks like most numbers, but they come up less than half the time. Roll."),
        bet("hard-8", 1, "A 2 wins double in the field: {paid[field]}. "
            "Now try a long shot: put the white {stake} chip on the pair of fours."),
        roll(4, 4, "That is Hard 8, which wins on two fours. It loses on a 7 or any other 8: roll."),
        bet("any-7", 1, "The pair won {paid[hard-8]}, and your bet stays on the table. "
            "Now put {stake} on Any 7, a bet that the next roll is a 7."),
        roll(6, 2, "Roll."),
        tell("That 8 was not a pair, so both bets lost: {net} in all.", "hard-8"),
        tell("Bets that pay the most also lose the most on average. "
             "The house edge is {edge[any-7]} on Any 7, and only {edge[pass]} on the pass line.", "any-7"),
    ),
    lesson(
        "manners", "Table manners", "What to do and say at a real table.",
        tell("To buy chips, lay your cash on the table between rolls. "
             "Dealers may not take it from your hand."),
        bet("pass", 5, "You put down pass line, come and field bets yourself. "
            "A shooter must have a bet, so put {stake} on the pass line."),
        roll(5, 4, "Hold the dice in one hand, keep them over the table, and hit the far wall. Roll."),
        bet("place-6", 5, "The dealer handles the numbers. "
            "Set down {stake} and say \"Place the six, please.\""),
        call("place-6", "off", "To keep a bet out of a roll, say \"My six is off.\" Call it off now."),
        roll(5, 1, "Once the shooter has the dice, keep your hands out of the table. Roll."),
        call("place-6", "auto", "A 6, but a bet that is off neither wins nor loses. Call it back on."),
        roll(6, 3, "While there is a point, nobody says \"seven\" aloud. "
             "The dice can't hear, but the players can: roll."),
        tell("The pass line wins {paid[pass]}. "
             "To leave, say \"Color me up\" between rounds to swap small chips for big ones, "
             "and tip the dealers."),
    ),
)
# fmt: on
