"""The grammar of one rule, and the conversion of its parse tree to the model. Only this module uses lark."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, cast

from lark import Lark, Token, Transformer, v_args
from lark.exceptions import UnexpectedToken, VisitError
from lark.lexer import Lexer
from lark.parsers.lalr_interactive_parser import InteractiveParser

from game.rules.dice import TOTALS
from game.rules.money import quoted
from game.rules.moves import Working
from game.systems import model
from game.systems.language.words import KEYWORDS, Mistake, Word, hundredths

Conditions = tuple[model.Condition, ...]
Actions = tuple[model.Action, ...]

END = "$END"
HARD_TOTALS = (4, 6, 8, 10)

GRAMMAR = r"""
start: [conditions] actions
conditions: WHEN condition (AND condition)* COLON | ALWAYS COLON
actions: (action COMMA)* (action | leave)

condition: NOT* test
test: POINT (ON | OFF | SET | MADE)  -> moment
    | SEVEN_OUT                      -> moment
    | NEW SHOOTER                    -> moment
    | POINT totals                   -> point_is
    | ROLLED totals                  -> rolled
    | ROLLED HARD [totals]           -> rolled_hard
    | bets (WON | LOST)              -> decided
    | value SIGN value               -> comparison
totals: NUMBER (OR NUMBER)*

?value: index
    | (NUMBER | UNITS)                    -> number
    | (PROFIT | HAND_PROFIT | DRAWDOWN)   -> word
    | STAKE bets                          -> measure
index: COUNTER                            -> counter
    | HAND                                -> word
    | (COUNT | WINS) bets                 -> measure

action: (KEEP | MAKE) bets amount    -> wager
    | PRESS bets [amount]            -> wager
    | TAKE bets                      -> take
    | (ON | OFF | AUTO) bets         -> switch
    | MOVE one TO one                -> carry
    | (SET | ADD) COUNTER NUMBER     -> count
leave: LEAVE

bets: (BET | GROUP | IT)+ [EXCEPT POINT]
one: BET | IT
amount: rung                         -> fixed
    | rung+ BY index                 -> ladder
rung: (NUMBER | UNITS | TIMES)       -> stake
    | (MAX | WIN | HALF_WIN)         -> word

%declare BET GROUP COUNTER NUMBER UNITS TIMES SIGN COLON COMMA
"""


class Misplaced(Exception):
    """The word at `index` cannot come where it does. An index past the last word is the line's end."""

    def __init__(self, index: int) -> None:
        self.index = index


class _NoLexer(Lexer):
    """A lexer that does nothing: `words.split`, which knows the counters, feeds the parser instead."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: object) -> Iterator[Token]:
        return iter(())


@cache
def build_parser() -> Lark:
    """Build the parser, once. It takes as long as a few frames."""
    keywords = " ".join(word.upper().replace("-", "_") for word in KEYWORDS)
    return Lark(f"{GRAMMAR}%declare {keywords}\n", parser="lalr", lexer=_NoLexer)


def _feed(words: Iterable[Word]) -> InteractiveParser:
    parser = build_parser().parse_interactive("")
    for index, word in enumerate(words):
        try:
            parser.feed_token(Token(word.kind, word.text))
        except UnexpectedToken:
            raise Misplaced(index) from None
    return parser


def kinds_after(words: Iterable[Word]) -> set[str]:
    """The kinds of word that may come next, with END if the line may stop. Raises Misplaced."""
    return set(_kinds_after(tuple(word.kind for word in words)))


@lru_cache(maxsize=1024)
def _kinds_after(kinds: tuple[str, ...]) -> frozenset[str]:
    return frozenset(_feed(Word(kind, "") for kind in kinds).accepts())  # type: ignore[no-untyped-call]


def parse(words: list[Word]) -> tuple[Conditions, Actions]:
    """A line's conditions and actions. Raises Misplaced, or Mistake at a number that makes no sense."""
    parser = _feed(words)
    try:
        conditions, actions = _Builder().transform(parser.feed_token(Token(END, "")))
    except UnexpectedToken:
        raise Misplaced(len(words)) from None
    except VisitError as error:
        raise error.orig_exc from None
    return conditions, actions


def _parts(children: Iterable[object]) -> tuple[Any, ...]:
    return tuple(child for child in children if not isinstance(child, Token))


def _among(totals: list[Token], allowed: Iterable[int], what: str) -> frozenset[int]:
    names = [str(number) for number in allowed]
    for token in totals:
        if token not in names:
            raise Mistake(f"{quoted(token)} is not {what}: {', '.join(names)} would fit.", str(token))
    return frozenset(map(int, totals))


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    """Each method builds the rule or alias of its name."""

    def start(self, conditions: Conditions | None, actions: Actions) -> tuple[Conditions, Actions]:
        return conditions or (), actions

    def conditions(self, *children: object) -> tuple[Any, ...]:
        return _parts(children)

    actions = conditions

    def condition(self, *children: model.Test | Token) -> model.Condition:
        (test,) = _parts(children)
        return model.Condition(test, wanted=children.count(Token("NOT", "not")) % 2 == 0)

    def moment(self, *words: Token) -> model.TableEvent:
        return model.TableEvent(" ".join(words))

    def totals(self, *words: Token) -> list[Token]:
        return list(words[::2])

    def point_is(self, _: Token, totals: list[Token]) -> model.PointIs:
        return model.PointIs(_among(totals, (total for total in TOTALS if total != 7), "a point"))

    def rolled(self, _: Token, totals: list[Token]) -> model.Rolled:
        return model.Rolled(_among(totals, TOTALS, "a total of two dice"))

    def rolled_hard(self, _: Token, __: Token, totals: list[Token] | None) -> model.Rolled:
        wanted = _among(totals, HARD_TOTALS, "a hard way") if totals else frozenset(HARD_TOTALS)
        return model.Rolled(wanted, hard=True)

    def decided(self, bets: model.Bets, verb: Token) -> model.Decided:
        return model.Decided(bets, won=verb == "won")

    def comparison(self, left: model.Value, sign: Token, right: model.Value) -> model.Comparison:
        return model.Comparison(left, str(sign), right)

    def number(self, word: Token) -> model.Number:
        size = hundredths(word)
        return model.Number(size, "u" if word.type == "UNITS" else "x" if word.type == "TIMES" else "")

    def stake(self, word: Token) -> model.Number:
        if word.startswith("-"):
            raise Mistake(f'{quoted(word)} is negative: to lower a bet, use "make" or "take".', str(word))
        return self.number(word)

    def word(self, word: Token) -> str:
        return str(word)

    def counter(self, name: Token) -> model.CounterRef:
        return model.CounterRef(str(name))

    def measure(self, word: Token, bets: model.Bets) -> model.Measure:
        return model.Measure(str(word), bets)

    def wager(self, verb: Token, bets: model.Bets, amount: model.Amount | None) -> model.BetAction:
        return model.BetAction(str(verb), bets, amount)

    def take(self, _: Token, bets: model.Bets) -> model.TakeAction:
        return model.TakeAction(bets)

    def switch(self, call: Token, bets: model.Bets) -> model.CallAction:
        return model.CallAction(cast(Working, str(call)), bets)

    def carry(self, _: Token, source: model.Bets, __: Token, target: model.Bets) -> model.MoveAction:
        return model.MoveAction(source, target)

    def count(self, verb: Token, name: Token, number: Token) -> model.CounterAction:
        if "." in number:
            raise Mistake(f"{quoted(number)} is not a whole number, such as 1 or -2.", str(number))
        return model.CounterAction(str(name), int(number), adds=verb == "add")

    def leave(self, _: Token) -> model.LeaveAction:
        return model.LeaveAction()

    def bets(self, *words: Token | None) -> model.Bets:
        names = tuple(str(word) for word in words if word and word.type in ("BET", "GROUP", "IT"))
        return model.Bets(names, except_point=words[-1] == "point")

    def one(self, word: Token) -> model.Bets:
        return model.Bets((str(word),))

    def fixed(self, rung: model.Rung) -> model.Amount:
        return model.Amount((rung,))

    def ladder(self, *children: object) -> model.Amount:
        *rungs, index = _parts(children)
        return model.Amount(tuple(rungs), index)
