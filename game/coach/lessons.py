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
            "Put the red {stake} one on the pass line."),
        roll(4, 3, "A round's first roll is the come-out, and a 7 or an 11 wins it at once. Roll the dice."),
        bet("pass", 5, "A winning 7 is called a natural, and it paid as much as you bet: {paid[pass]}. "
            "Bet the line again."),
        roll(1, 2, "The come-out can also lose at once, on a 2, 3 or 12. Roll."),
        bet("pass", 25, "Those three are called craps, and you lost {lost[pass]}. To bet more, choose a "
            "bigger chip: put the green {stake} one on the line."),
        roll(6, 5, "Of the 36 ways that two dice can land, eight win a come-out and four lose it. Roll."),
        tell("Eleven pays {paid[pass]}. "
             "Totals that neither win nor lose become the point, which is the next lesson."),
    ),
    lesson(
        "point", "The point", "A race between one number and the 7.",
        bet("pass", 5, "Most rounds last longer than one roll. Put {stake} on the pass line."),
        roll(4, 2, "A come-out of 4, 5, 6, 8, 9 or 10 becomes the number to roll again: the point. Roll."),
        roll(6, 5, "The white marker, the puck, is ON the 6, and your bet is locked in. "
             "Now a 6 must come before a 7: roll."),
        roll(5, 1, "Eleven means nothing to the line now. Only the 6 and the 7 count, so roll again."),
        bet("pass", 5, "The point is made: you won {paid[pass]}, and the puck goes off. "
            "Bet on a new round."),
        roll(5, 4, "The same shooter comes out again. Roll."),
        roll(5, 2, "The point is 9. The 7 that wins a come-out is now the one roll that loses."),
        tell("That is a seven-out: you lost {lost[pass]}, and the dice pass on.", "pass"),
        tell("Over many rounds the casino keeps {edge[pass]} of what you bet here. "
             "That share is called the house edge.", "pass"),
    ),
    lesson(
        "odds", "Odds", "The one bet that the casino takes no cut of.",
        bet("pass", 25, "The best bet in the casino is an extra one, called odds. "
            "It starts with a {stake} chip on the pass line."),
        roll(3, 1, "Roll for a point."),
        bet("pass-odds", 25, "The point is 4. Put {stake} of odds behind your line bet: "
            "they win and lose with it."),
        roll(2, 2, "A 7 is twice as likely as a 4, so a fair bet would pay double. Roll."),
        bet("pass", 25, "The line paid {paid[pass]}, and the odds {paid[pass-odds]}: $2.00 for every "
            "$1.00, written {price[pass-odds]}. Bet the line again."),
        roll(5, 3, "Roll for a new point."),
        bet("pass-odds", 100, "The point is 8. Easier points allow more odds here, "
            "so use the black {stake} chip."),
        roll(6, 2, "Odds are not locked in, and may come down before any roll. Leave them up, and roll."),
        tell("An 8 pays {price[pass-odds]}, $6.00 for every $5.00, so the odds won {paid[pass-odds]}. "
             "The casino keeps none of them, but they make your swings bigger."),
    ),
    lesson(
        "place", "Place bets", "Pick your own number, and be paid each time.",
        roll(3, 2, "You can also bet on a number of your own, which is called placing it. "
             "Those bets sit out a come-out, so roll a point first."),
        bet("place-6", 5, "Place the 6: it wins whenever a 6 comes before a 7. "
            "The dealer will make your $5.00 chip {stake}."),
        bet("place-8", 5, "Place the 8 as well. "
            "These two win $7.00 for every $6.00, which is why they are bet in sixes."),
        roll(4, 2, "Roll."),
        roll(3, 3, "The 6 paid {paid[place-6]}, at {price[place-6]}, and your bet stays up to win "
             "again. Roll."),
        take("place-6", "Another {paid[place-6]}! A place bet is yours to take back at any time: "
             "take the 6 down."),
        roll(6, 1, "The 8 is still up. Roll."),
        tell("A 7 takes every place bet, here {lost[place-8]}. The casino keeps {edge[place-6]} on 6 and 8, "
             "{edge[place-5]} on 5 and 9, and {edge[place-4]} on 4 and 10."),
    ),
    lesson(
        "come", "Come bets", "A pass line bet that starts in mid-round.",
        bet("pass", 5, "A come bet, on the full felt, is a round of your own inside the table's. "
            "Start with {stake} on the pass line."),
        roll(4, 4, "Roll for a point."),
        bet("come", 25, "The point is 8. Put {stake} in the Come: the next roll is its own come-out."),
        roll(3, 3, "A 7 or 11 would win it, and a 2, 3 or 12 would lose it. Roll."),
        bet("come-odds-6", 25, "Your bet moved to the 6, which is now its own point. "
            "Back it with {stake} of odds."),
        roll(4, 2, "Now a 6 wins the come bet, an 8 wins the line, and a 7 loses both. Roll."),
        roll(5, 3, "The come bet paid {paid[come-6]}, and its odds {paid[come-odds-6]} at "
             "{price[come-odds-6]}. The line still wants an 8: roll."),
        tell("And the line pays {paid[pass]}. "
             "A come bet has the same small house edge as the pass line, {edge[come]}.", "come"),
    ),
    lesson(
        "dont", "The don't side", "Bet against the dice, and win when the 7 comes.",
        bet("dont-pass", 25, "You may also bet against the shooter. Put {stake} on Don't pass."),
        roll(6, 6, "On the come-out it loses to a 7 or 11, and wins on a 2 or 3. Roll."),
        bet("dont-pass", 25, "A 12 only returns your bet, and that is where the house gets its edge. "
            "Bet it again."),
        roll(6, 4, "Roll for a point."),
        bet("dont-pass-odds", 100, "The point is 10, and you want a 7 first. You are the favorite, so your "
            "odds risk more than they win, which is called laying them: lay {stake}."),
        roll(4, 3, "Roll."),
        tell("Seven out! Don't pass paid {paid[dont-pass]}, and the odds {paid[dont-pass-odds]} "
             "at {price[dont-pass-odds]}."),
        tell("The house edge is {edge[dont-pass]}, a shade under the pass line's. Win quietly: "
             "the rest of the table just lost.", "dont-pass"),
    ),
    lesson(
        "field", "The field and the middle", "Quick bets, big payouts, and what they cost.",
        bet("field", 5, "The field is decided in one roll, and wins on 2, 3, 4, 9, 10, 11 or 12. "
            "Bet {stake}."),
        roll(1, 1, "That is seven totals, but only 16 of the 36 throws. Roll."),
        bet("hard-8", 1, "A 2 pays {price[field]} in the field: {paid[field]}. "
            "Now try the middle: put the white {stake} chip on the pair of fours."),
        roll(4, 4, "That is Hard 8, which needs 4 + 4 before a 7 or any other 8, an easy one. Roll."),
        bet("any-7", 1, "The pair paid {paid[hard-8]} at {price[hard-8]}, and stays up. "
            "Now put {stake} on Any 7, for one roll."),
        roll(6, 2, "Roll."),
        tell("An easy 8 lost both bets, {net} in all. Big payouts come with big edges.", "hard-8"),
        tell("The house keeps {edge[field]} of the field, {edge[hard-8]} of Hard 8 and {edge[any-7]} of Any "
             "7. Of the pass line it keeps {edge[pass]}.", "any-7"),
    ),
    lesson(
        "manners", "Table manners", "What to do and say at a real table.",
        tell("To buy chips, lay your cash on the table between rolls. "
             "Dealers may not take it from your hand."),
        bet("pass", 5, "You put down line, come and field bets yourself. "
            "A shooter needs a line bet, so put {stake} on the pass line."),
        roll(5, 4, "Hold the dice in one hand, keep them over the table, and hit the far wall. Roll."),
        bet("place-6", 5, "The dealer handles the numbers. "
            "Set down {stake} and say \"Place the six, please.\""),
        call("place-6", "off", "To sit out a roll, say \"My six is off.\" Call it off now."),
        roll(5, 1, "Once the shooter has the dice, keep your hands out of the table. Roll."),
        call("place-6", "auto", "A 6, but a bet that is off neither wins nor loses. Call it back on."),
        roll(6, 3, "With a point on, nobody says \"seven\" aloud. "
             "The dice can't hear, but the players can: roll."),
        tell("The line pays {paid[pass]}. "
             "To leave, wait for the round to end, say \"Color me up\" for bigger chips, and tip the crew."),
    ),
)
# fmt: on
