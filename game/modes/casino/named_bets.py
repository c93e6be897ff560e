"""Works out which bets a phrase names, and which of its bare digits are an amount."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.modes.casino.dealer_calls import odds_behind
from game.modes.casino.vocabulary import PhraseToken, Role
from game.rules import shortcuts
from game.rules.bets import BetKind
from game.rules.dice import FACES, THROWS, total
from game.rules.money import DOLLAR, dollars, parse_amount
from game.rules.refusal import Refused
from game.rules.table import Table

BET_WORDS = (Role.BET, Role.KIND, Role.GROUP)
DIGITS = (Role.NUMBER, Role.FIGURE)
SPREADS = ("inside", "outside", "across", "even")
_ONE_ROLL = {2: "two", 3: "three", 7: "any-7", 11: "eleven", 12: "twelve"}
_TOTAL_OF = {name: number for number, name in _ONE_ROLL.items()}
_NEED_NUMBERS = ("place", "buy", "lay", "hard", "big", "horn-high", "hop", "hop-hard")
_GROUPS = {
    "hardways": ("hard-4", "hard-6", "hard-8", "hard-10"),
    "iron cross": ("place-5", "place-6", "place-8", "field"),
    "three-way craps": ("two", "three", "twelve"),
    "all tall small": ("small", "tall", "all"),
}
_ODDS = {
    "odds": ("pass", "dont-pass", "come", "dont-come"),
    "pass-odds": ("pass",),
    "dont-pass-odds": ("dont-pass",),
    "come-odds": ("come",),
    "dont-come-odds": ("dont-come",),
    "lay-odds": ("dont-pass", "dont-come"),
}
"""For each way to say "odds", the flat bets that it can be about."""


class NamedBets(NamedTuple):
    """The bets of a phrase, the word that named the last of them, and any amount among its bare digits."""

    bets: list[str]
    word: str = ""
    amount: int | None = None
    numbered: bool = False
    """Whether the word was followed by numbers on the table."""


@dataclass
class _Run:
    """A word for some bets and the digits after it. Digits with no such word have an empty one."""

    word: PhraseToken = PhraseToken(Role.KIND, "")  # noqa: RUF009
    digits: list[PhraseToken] = field(default_factory=list)


def find_bets(table: Table, tokens: Sequence[PhraseToken], are_up: bool, may_have_amount: bool) -> NamedBets:
    """Return the bets that the tokens name, or raise Refused. With `are_up`, they are bets already made."""
    runs, amount = _runs(tokens), None
    if (
        len(runs) > 1
        and not runs[0].word.text
        and PhraseToken(Role.AND, "and") not in _before_a_bet_word(tokens)
    ):
        leading, run = runs.pop(0).digits, runs[0]
        is_number = run.word.text in (*_NEED_NUMBERS, "hardways") and leading[-1].role is Role.NUMBER
        if is_number or (run.word.text in _NEED_NUMBERS and not run.digits) or len(leading) > 1:
            run.digits[:0] = leading
        elif may_have_amount and leading[0].role is Role.FIGURE:
            amount = leading[0]
        else:
            run.digits.insert(0, leading[0]._replace(role=Role.NUMBER))
    for run in runs:
        if run.word.text == "hardways" and (len(run.digits) > 1 or _has_a_number(run)):
            run.word = PhraseToken(Role.KIND, "hard")
        if (
            run.word.text == "lay"
            and not are_up
            and _lays_odds(table, run, bool(amount) or not may_have_amount)
        ):
            run.word = PhraseToken(Role.KIND, "lay-odds")
    if runs and may_have_amount and amount is None:
        amount = _pop_amount(table, runs[-1], are_up)
    bets = [name for run in runs if run.word.text or run.digits for name in _bets_of(table, run, are_up)]
    for name in bets:
        if name not in table.house.bets:
            raise Refused(f'This table does not offer {name}: "help bets" lists its bets.', "not-offered")
    last = runs[-1] if runs else _Run()
    cents = parse_amount(amount.text) if amount else None
    return NamedBets(list(dict.fromkeys(bets)), last.word.text, cents, bool(last.digits))


def _spread_numbers(table: Table, word: str) -> tuple[int, ...]:
    """Return the numbers of one of the `SPREADS`."""
    numbers = {"inside": shortcuts.INSIDE, "outside": shortcuts.OUTSIDE, "even": (4, 6, 8, 10)}
    return numbers.get(word, table.house.numbers)


def _lays_odds(table: Table, run: _Run, has_amount: bool) -> bool:
    """Whether "lay" is about odds: it names no number, and a don't bet has its own."""
    if not any(name.startswith("dont") and odds_behind(table, name) for name in table.bets):
        return False
    if _has_a_number(run) or len(run.digits) > 1 or (run.digits and has_amount):
        return False
    if run.digits and (figure := run.digits[0].value) in table.house.numbers:
        raise ambiguous(f'Say "lay ${figure} odds" or "lay the {figure}".')
    return True


def _has_a_number(run: _Run) -> bool:
    return any(each.role is Role.NUMBER for each in run.digits)


def _before_a_bet_word(tokens: Sequence[PhraseToken]) -> Sequence[PhraseToken]:
    """Return the token that stands just before the first word for a bet, if there is one."""
    at = next(at for at, token in enumerate(tokens) if token.role in BET_WORDS)
    return tokens[max(0, at - 1) : at]


def _runs(tokens: Sequence[PhraseToken]) -> list[_Run]:
    runs: list[_Run] = []
    joined = False
    for token in tokens:
        last = runs[-1] if runs else None
        waiting = last.word.text if last and not last.digits and not joined else ""
        if token.role in DIGITS:
            if last is None or (joined and not (last.word.role is Role.KIND and last.digits)):
                runs.append(_Run())
            runs[-1].digits.append(token._replace(role=Role.NUMBER) if joined else token)
        elif last and token.text in _TOTAL_OF and waiting in ("place", "buy", "horn-high", "hop"):
            last.digits.append(PhraseToken(Role.NUMBER, token.text, _TOTAL_OF[token.text]))
        elif last and waiting in _ODDS and token.text in _ODDS["odds"]:  # As in "odds on the come".
            last.word = PhraseToken(Role.KIND, f"{token.text}-odds")
        elif last and token.text == "odds" and last.word.text == "lay" and not joined:  # "Lay 60 odds".
            last.word = PhraseToken(Role.KIND, "lay-odds")
        elif last and token.role in BET_WORDS and waiting in ("everything", "place"):  # "All the hard ways".
            last.word = token
        elif last and not joined and token.text in ("everything", last.word.text):  # "Lay 40 against the 4".
            pass
        elif token.role in BET_WORDS:
            runs.append(_Run(token))
        joined = token.role is Role.AND
    return runs


def _pop_amount(table: Table, run: _Run, are_up: bool) -> PhraseToken | None:
    """Remove and return the digits that are an amount, if any are."""
    digits, kind = run.digits, run.word.text
    values = [each.value for each in digits]
    if not digits:
        return None
    if kind == "hop":
        faces = 2 if len(values) > 1 and values[0] in FACES and values[1] in FACES else 1
        return digits.pop() if len(digits) > faces and digits[-1].role is Role.FIGURE else None
    numbers = _numbers_for(table, kind)
    if len(digits) > 1 and digits[0].role is Role.FIGURE and values[0] not in numbers:
        return digits.pop(0) if values[-1] in numbers and (kind or values[0] > 12) else None
    if digits[-1].role is Role.NUMBER or (are_up and not kind and _ONE_ROLL.get(values[-1]) in table.bets):
        return None
    if values[-1] not in numbers:
        return digits.pop() if len(digits) > 1 or kind not in _NEED_NUMBERS else None
    if len(digits) == 1:
        return digits.pop() if _lone_figure_is_amount(table, kind, values[0], are_up) else None
    return digits.pop() if _last_figure_is_amount(table, run, are_up) else None


def _numbers_for(table: Table, kind: str) -> Sequence[int]:
    """Return the numbers that can follow a word."""
    if kind in (*_ODDS, ""):
        return table.house.numbers
    start = "hard" if kind == "hop-hard" else kind
    return [number for number in range(2, 13) if f"{start}-{number}" in table.house.bets]


def _lone_figure_is_amount(table: Table, kind: str, figure: int, are_up: bool) -> bool:
    """In "place 10" it is the number. In "come 10" it is dollars, unless a come bet there is meant."""
    if kind in ("come", "dont-come"):
        return not (are_up and f"{kind}-{figure}" in table.bets)
    if kind not in _ODDS:
        return False
    if not any(f"{flat}-{figure}" in table.bets for flat in _ODDS[kind]):
        return True
    if kind == "odds" and figure % 5 == 0 and not are_up:
        raise ambiguous(f'Say "odds ${figure}" or "odds on the {figure}".')
    return False


def _last_figure_is_amount(table: Table, run: _Run, are_up: bool) -> bool:
    """Decide a phrase such as "place 6 8" or "place 5 10", whose last figure is also a number on the table.

    It is a number if nobody would bet that much there. If both readings are likely, the player is asked.
    """
    *numbers, last = (each.value for each in run.digits)
    kind, house = run.word.text, table.house
    if last in numbers or kind in (*_ODDS, "come", "dont-come", "horn-high"):
        return True
    first, other = (
        _bets_of(table, _Run(run.word, [each]), are_up)[0] for each in (run.digits[0], run.digits[-1])
    )
    if first not in house.bets:
        return True
    usual = (
        last % 5 == 0
        or (last * DOLLAR) % max(shortcuts.stake_multiple(table, house.bets[first]), DOLLAR) == 0
    )
    sisters = numbers == [14 - last]  # The 6 and 8, the 5 and 9, or the 4 and 10.
    rising = numbers[-1] < last
    if are_up:
        if not usual or other not in table.bets:
            return usual and not (sisters and rising)
        if kind and not rising:
            return True
        if sisters:
            return False
    elif not rising:
        return True
    elif not usual or (
        sisters and table.bets.get(first, 0) + last * DOLLAR < house.minimum_for(house.bets[first])
    ):
        return False
    elif len(numbers) == 1 and not sisters:
        return True
    raise ambiguous(f'Write "${last}" for an amount, or "{numbers[-1]} and {last}" for both numbers.')


def ambiguous(advice: str) -> Refused:
    """Build the refusal of a phrase that has two likely meanings."""
    return Refused(f"That can mean two things. {advice}", "ambiguous")


def _bets_of(table: Table, run: _Run, are_up: bool) -> list[str]:
    word, numbers = run.word.text, [each.value for each in run.digits]
    if run.word.role is not Role.KIND:
        if numbers:
            raise Refused("That is more than one amount: put a comma between two bets.")
        return [word] if run.word.role is Role.BET else group_bets(table, word, are_up)
    if word in _ODDS:
        return _odds(table, word, numbers, are_up)
    if not numbers and word in ("come", "dont-come"):
        arrived = [f"{word}-{n}" for n in table.house.numbers if are_up and f"{word}-{n}" in table.bets]
        return [word] if word in table.bets or not arrived else arrived
    if not numbers:
        if up := [name for name in table.bets if are_up and name.startswith(f"{word}-")]:
            return up
        example = {"hop": "5 4", "horn-high": "yo", "buy": "4", "lay": "4"}.get(word, "8")
        raise Refused(f'Say which number, as in "{word.replace("-", " ")} {example}".')
    if word.startswith("hop"):
        return _hops(numbers, word == "hop-hard")
    if not word:
        return [name for number in numbers for name in _on_a_number(table, number, are_up)]
    allowed = _numbers_for(table, word)
    if allowed and (wrong := [number for number in numbers if number not in allowed]):
        if len(numbers) > 2 and wrong[0] >= 12:
            raise Refused("That is more than one amount: put a comma between two bets.")
        choices = ", ".join(map(str, allowed))
        raise Refused(f"There is no {word.replace('-', ' ')} {wrong[0]}: the numbers for it are {choices}.")
    return [f"{word}-{number}" for number in numbers]


def group_bets(table: Table, word: str, are_up: bool) -> list[str]:
    """Return the bets of a group such as "inside", or with `are_up` those of them that are up."""
    if word == "everything":
        return list(table.bets) if are_up else ["all"]
    numbers = [n for n in _spread_numbers(table, word) if f"place-{n}" in table.house.bets]
    if not are_up:
        return list(_GROUPS.get(word) or (f"place-{n}" for n in numbers))
    names = _GROUPS.get(word) or [f"{kind}-{n}" for n in numbers for kind in ("place", "buy")]
    where = {"across": "numbers", "even": "even numbers"}.get(word, word)
    return shortcuts.or_refuse(
        [name for name in names if name in table.bets], f"You have nothing on the {where}."
    )


def _on_a_number(table: Table, number: int, are_up: bool) -> list[str]:
    """A number alone is its place bet, or the one other bet that the player has on it."""
    rows, one_roll = table.house.bets, _ONE_ROLL.get(number)
    if number not in table.house.numbers:
        if one_roll is None:
            raise Refused(
                f'{number} is not a number on the table. Say where it goes, as in "field {number}".'
            )
        return [one_roll]
    if not are_up:
        if one_roll:
            raise ambiguous(f'Name the bet: "place {number}", or "{one_roll}" for one roll.')
        return [f"place-{number}"]
    up = [name for name in table.bets if rows[name].number == number or name == one_roll]
    up = [name for name in up if rows[name].kind in (BetKind.PLACE, BetKind.BUY)] or [
        name for name in up if not rows[name].flat and rows[name].kind is not BetKind.COME
    ]
    if len({rows[name].kind for name in up}) > 1:
        raise ambiguous(f"Name the bet: {' or '.join(rows[name].title for name in up)}.")
    return up or [f"place-{number}"]


def _odds(table: Table, word: str, numbers: Sequence[int], are_up: bool) -> list[str]:
    """Return the odds behind the flat bets that fit, with the line's first."""
    behind = (
        odds_behind(table, name) for flat in _ODDS[word] for name in table.bets if name.startswith(flat)
    )
    found = [odds for odds in behind if odds and (not numbers or (odds.number or table.point) in numbers)]
    if missing := set(numbers) - {odds.number or table.point for odds in found}:
        figure = min(missing)
        hint = f'For {dollars(figure * DOLLAR)} of odds, say "odds ${figure}".'
        raise Refused(f"You have no line or come bet on the {figure} to put those odds behind. {hint}")
    if are_up:
        return shortcuts.or_refuse(
            [odds.name for odds in found if odds.name in table.bets], "You have no such odds up."
        )
    why = "Odds go behind a line or come bet that has its number, and you have none of that kind."
    return shortcuts.or_refuse([odds.name for odds in found], why)


def _hops(numbers: Sequence[int], hard: bool) -> list[str]:
    """Read two faces, as "5 4" or "54", or totals, each of which stands for all the ways to roll it."""
    if len(numbers) == 1 and numbers[0] > 12:
        numbers = divmod(numbers[0], 10)
    if len(numbers) == 2 and not hard and all(number in FACES for number in numbers):
        throws = [(min(numbers), max(numbers))]
    else:
        throws = [dice for dice in THROWS if total(dice) in numbers and (dice[0] == dice[1] or not hard)]
        if {total(dice) for dice in throws} != set(numbers):
            raise Refused('A hop is on two faces or on a total, as in "hop 5 4" or "hop the 7s".')
    return [f"hop-{a}-{b}" if 4 <= a + b <= 10 else _ONE_ROLL[a + b] for a, b in throws]
