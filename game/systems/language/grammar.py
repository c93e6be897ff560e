"""The grammar of one rule, and the conversion of its parse tree to the model. Only this module uses lark."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, Literal, cast

from lark import Lark, Token, Transformer, v_args
from lark.exceptions import UnexpectedToken, VisitError
from lark.lexer import Lexer
from lark.parsers.lalr_interactive_parser import InteractiveParser

from game.rules.dice import TOTALS
from game.rules.money import quoted
from game.rules.moves import Working
from game.systems import model
from game.systems.language.words import ARITHMETIC, KEYWORDS, Mistake, Word, hundredths

Conditions = tuple[model.Condition, ...]
Actions = tuple[model.Action, ...]

END = "$END"
HARD_TOTALS = (4, 6, 8, 10)
_ANY_HARD_WAY = frozenset(HARD_TOTALS)
_SPLITS: dict[str | None, Literal["", "each", "total"]] = {None: "", "each": "each", "total": "total"}

GRAMMAR = r"""
start: [conditions] actions
conditions: WHEN joined COLON | ALWAYS COLON
actions: (action COMMA)* (action | leave)

joined: condition (AND condition | OR condition | OR NUMBER)*
condition: NOT* test
test: POINT (ON | OFF | SET | MADE)  -> table_event
    | SEVEN_OUT                      -> table_event
    | NEW SHOOTER                    -> table_event
    | POINT NUMBER                   -> point_is
    | ROLLED NUMBER                  -> rolled
    | ROLLED HARD [NUMBER]           -> rolled_hard
    | bets (WON | LOST)              -> decided
    | value SIGN value               -> comparison
    | OPEN joined CLOSE              -> bracketed

?value: sum{term}
?term: variable
    | (NUMBER | UNITS)               -> number
    | OPEN value CLOSE               -> bracketed
variable: COUNTER                    -> counter
    | VALUE                          -> word
    | MEASURE bets                   -> measure
    | (LIST_END | LENGTH) LIST       -> list_value
?sum{part}: product{part} | sum{part} PLUS product{part}  -> arithmetic
?product{part}: part | product{part} STAR part            -> arithmetic

action: (KEEP | MAKE) bets amount    -> bet
    | PRESS bets [amount]            -> bet
    | POWER_PRESS bets               -> bet
    | TAKE bets                      -> take
    | (ON | OFF | AUTO) bets         -> call
    | MOVE one TO one                -> move
    | (SET | ADD) COUNTER value      -> count
    | APPEND LIST value              -> change_list
    | RESET LIST                     -> change_list
    | CROSS_OFF LIST_END LIST        -> cross_off
leave: LEAVE

bets: (BET | GROUP | COMES | IT)+ [numbers]
numbers: (EXCEPT | WITH) (POINT | COMES)+
one: BET | IT
amount: sum{amount_term} [SPLIT]     -> fixed
    | rung+ BY value [SPLIT]         -> ladder
?amount_term: rung | variable
    | OPEN sum{amount_term} CLOSE    -> bracketed
rung: (NUMBER | UNITS | TIMES)       -> stake
    | NUMBER CHIP                    -> stake
    | PER_BET                        -> word

%declare BET GROUP COMES COUNTER LIST NUMBER UNITS TIMES SIGN COLON COMMA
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
    keywords = " ".join(sorted({*KEYWORDS.values(), *ARITHMETIC.values()}))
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


def _among(totals: Sequence[Token], allowed: Iterable[int], what: str) -> frozenset[int]:
    names = [str(number) for number in allowed]
    for token in totals:
        if token not in names:
            raise Mistake(f"{quoted(token)} is not {what}: {', '.join(names)} would fit.", str(token))
    return frozenset(map(int, totals))


def _points(totals: Sequence[Token]) -> frozenset[int]:
    return _among(totals, (total for total in TOTALS if total != 7), "a point")


def _totals(totals: Sequence[Token], hard: bool) -> frozenset[int]:
    return (
        _among(totals, HARD_TOTALS, "a hard way") if hard else _among(totals, TOTALS, "a total of two dice")
    )


def _or_numbers(test: model.Test, numbers: Sequence[Token]) -> model.Test:
    """Widen a test by the bare numbers that follow it, as in `point 6 or 8` and `hits = 1 or 3`."""
    if not numbers:
        return test
    if isinstance(test, model.PointIs):
        return model.PointIs(test.numbers | _points(numbers))
    if isinstance(test, model.Rolled) and test.totals is not _ANY_HARD_WAY:
        return model.Rolled(test.totals | _totals(numbers, test.hard), test.hard)
    if isinstance(test, model.Comparison) and test.sign == "=":
        tests = [test, *(replace(test, right=model.Number(hundredths(number))) for number in numbers)]
        return model.ConditionGroup(tuple(map(model.Condition, tests)), either=True)
    example = f"rolled {numbers[0]}"
    raise Mistake(f'"or" needs a whole condition after it here, such as {quoted(example)}.', "or")


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    """Each method builds the rule or alias of its name."""

    def start(self, conditions: Conditions | None, actions: Actions) -> tuple[Conditions, Actions]:
        return conditions or (), actions

    def conditions(self, *children: object) -> Conditions:
        group: model.ConditionGroup
        for group in _parts(children):
            return (model.Condition(group),) if group.either else group.conditions
        return ()

    def actions(self, *children: object) -> Actions:
        return _parts(children)

    def joined(self, first: model.Condition, *rest: Any) -> model.ConditionGroup:
        parts: list[tuple[model.Condition, list[Token]]] = [(first, [])]
        joiners = set()
        for joiner, following in zip(rest[::2], rest[1::2], strict=True):
            if isinstance(following, Token):
                parts[-1][1].append(following)
            else:
                parts.append((following, []))
                joiners.add(str(joiner))
        if len(joiners) > 1:
            example = "when point on and (field won or pass won)"
            raise Mistake(f'"and" and "or" on one line need brackets, as in "{example}".', "or")
        conditions = (replace(each, test=_or_numbers(each.test, numbers)) for each, numbers in parts)
        return model.ConditionGroup(tuple(conditions), either="or" in joiners)

    def condition(self, *children: model.Test | Token) -> model.Condition:
        (test,) = _parts(children)
        return model.Condition(test, wanted=children.count(Token("NOT", "not")) % 2 == 0)

    def bracketed(self, _: Token, inner: object, __: Token) -> object:
        return inner

    def table_event(self, *words: Token) -> model.TableEvent:
        return model.TableEvent(" ".join(words))

    def point_is(self, _: Token, total: Token) -> model.PointIs:
        return model.PointIs(_points([total]))

    def rolled(self, _: Token, total: Token) -> model.Rolled:
        return model.Rolled(_totals([total], hard=False))

    def rolled_hard(self, _: Token, __: Token, total: Token | None) -> model.Rolled:
        return model.Rolled(_totals([total], hard=True) if total else _ANY_HARD_WAY, hard=True)

    def decided(self, bets: model.Bets, verb: Token) -> model.Decided:
        return model.Decided(bets, won=verb == "won")

    def comparison(self, left: model.Value, sign: Token, right: model.Value) -> model.Comparison:
        return model.Comparison(left, str(sign), right)

    def arithmetic(self, left: model.Value, sign: Token, right: model.Value) -> model.Arithmetic:
        if sign == "/" and isinstance(right, model.Number) and not right.hundredths:
            raise Mistake("This line divides by zero.", "/")
        return model.Arithmetic(left, str(sign), right)

    def number(self, word: Token) -> model.Number:
        size = hundredths(word)
        return model.Number(size, "u" if word.type == "UNITS" else "x" if word.type == "TIMES" else "")

    def stake(self, word: Token, chips: Token | None = None) -> model.Number:
        if word.startswith("-"):
            raise Mistake(f'{quoted(word)} is negative: to lower a bet, use "make" or "take".', str(word))
        return model.Number(hundredths(word), "chip") if chips else self.number(word)

    def word(self, word: Token) -> str:
        return str(word)

    def counter(self, name: Token) -> model.CounterRef:
        return model.CounterRef(str(name))

    def list_value(self, word: Token, name: Token) -> model.ListValue:
        return model.ListValue(str(word), str(name))

    def measure(self, word: Token, bets: model.Bets) -> model.Measure:
        return model.Measure(str(word), bets)

    def bet(self, verb: Token, bets: model.Bets, amount: model.Amount | None = None) -> model.BetAction:
        return model.BetAction(str(verb), bets, amount)

    def take(self, _: Token, bets: model.Bets) -> model.TakeAction:
        return model.TakeAction(bets)

    def call(self, call: Token, bets: model.Bets) -> model.CallAction:
        return model.CallAction(cast(Working, str(call)), bets)

    def move(self, _: Token, source: model.Bets, __: Token, target: model.Bets) -> model.MoveAction:
        return model.MoveAction(source, target)

    def count(self, verb: Token, name: Token, value: model.Value) -> model.CounterAction:
        return model.CounterAction(str(name), value, adds=verb == "add")

    def change_list(self, verb: Token, name: Token, value: model.Value | None = None) -> model.ListAction:
        return model.ListAction(str(verb), str(name), value)

    def cross_off(self, _: Token, end: Token, name: Token) -> model.ListAction:
        return model.ListAction(str(end), str(name))

    def leave(self, _: Token) -> model.LeaveAction:
        return model.LeaveAction()

    def bets(self, *children: Any) -> model.Bets:
        *names, numbers = children
        word, *numbers_of = numbers or [""]
        return model.Bets(tuple(map(str, names)), tuple(numbers_of), only=word == "with")

    def numbers(self, *words: Token) -> list[str]:
        return list(map(str, words))

    def one(self, word: Token) -> model.Bets:
        return model.Bets((str(word),))

    def fixed(self, rung: model.Value, split: Token | None) -> model.Amount:
        return model.Amount((rung,), None, _SPLITS[split])

    def ladder(self, *children: Any) -> model.Amount:
        *rungs, by = _parts(children[:-1])
        return model.Amount(tuple(rungs), by, _SPLITS[children[-1]])
