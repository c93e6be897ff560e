"""What the words before some numbers make of them: `rolled 6 8`, `point is 6`, `bet 10`, `Ann 6 8 7`."""

import re
from typing import NamedTuple

from game.records.roll_logs.cells.line import LineState, NumberRole
from game.records.roll_logs.cells.tokens import ROLL_KINDS, TokenKind
from game.records.roll_logs.vocabulary import (
    BETS,
    CALLS,
    CONNECTIVES,
    OUTCOMES,
    POINT_WORDS,
    PREPOSITIONS,
    REMARKS,
    ROLL_WORDS,
    SUMMARIES,
)

_LONGEST_NAME = 2
"""In words, as in `Big Tony`. More than this before a number make a sentence."""
_LONGEST_NAME_MID_LINE = 3
"""After another shooter's rolls there may be one more, as in `then Big Tony`."""
_LONGEST_INTRODUCTION = 8
"""With more words than this, `rolled 6` may be part of a story."""
_LONGEST_LABEL = 4
"""How many tokens may stand between a number in a label and the label's colon, counting the number."""


class _Phrase(NamedTuple):
    """The words since the last colon or comma, and the numbers that follow them."""

    words: frozenset[str]
    last_word: str
    key_word: str
    """The last word that is no connective: `rolled` in `he rolled a`."""
    punctuation: str
    """The ":" or "," between the words and the numbers, if there is one."""
    numbers: list[int]

    @property
    def is_one_number(self) -> bool:
        return len(self.numbers) == 1

    @property
    def ends_in_seven(self) -> bool:
        """Whether the numbers look like a shooter's rolls."""
        return len(self.numbers) > 1 and self.numbers[-1] == 7

    @property
    def is_short(self) -> bool:
        """Whether the words can be a name."""
        return len(self.words) <= _LONGEST_NAME


def role_after_words(line: LineState) -> NumberRole:
    """The role of the numbers that start at the current token, which has words before it."""
    phrase, one_per_line = _phrase_of(line), line.notation.one_roll_per_line
    if _is_inside_a_label(line, phrase):
        return NumberRole.NOTE
    if line.roll_count and phrase.punctuation == "," and not one_per_line:  # 6, 8 nice, 5
        return NumberRole.ROLL
    if line.roll_count and one_per_line and not phrase.words <= CONNECTIVES:  # 8 pressed the 6
        may_be_another = phrase.words & ROLL_WORDS or "then" in phrase.words
        return NumberRole.UNCLEAR if may_be_another else NumberRole.NOTE
    if _names_the_point(phrase):
        return NumberRole.ROLL if _point_marks_the_roll_before(line, phrase) else NumberRole.POINT
    if _is_summary(phrase):
        is_the_roll = phrase.words == {"total"} and one_per_line and line.notation.lines_have_names
        return NumberRole.ROLL if is_the_roll else NumberRole.COUNT
    if phrase.key_word in ROLL_WORDS:
        return _role_after_roll_word(line, phrase)
    if phrase.words & (BETS | REMARKS | SUMMARIES):
        return _role_after_other_subject(line, phrase)
    if not phrase.key_word:  # 6 and then a 7
        return line.role
    if phrase.words <= CALLS | CONNECTIVES:
        return _role_after_call(line, phrase)
    return _role_mid_line(line, phrase) if line.roll_count else _role_at_line_start(line, phrase)


def _phrase_of(line: LineState) -> _Phrase:
    words = re.split("[:,] ", " ".join(line.recent_words).rstrip(":, "))[-1].split()
    return _Phrase(
        words=frozenset(words),
        last_word=words[-1],
        key_word=next((word for word in reversed(words) if word not in CONNECTIVES), ""),
        punctuation=line.recent_words[-1] if line.recent_words[-1] in (":", ",") else "",
        numbers=line.numbers_from(0),
    )


def _is_inside_a_label(line: LineState, phrase: _Phrase) -> bool:
    """The 2 of `guy with 2 hats: 6 8 7`."""
    if line.roll_count or phrase.punctuation or phrase.words & (ROLL_WORDS | CALLS):
        return False
    return bool(line.word(+1)) and TokenKind.COLON in map(line.kind, range(_LONGEST_LABEL + 1))


def _names_the_point(phrase: _Phrase) -> bool:
    """`point 6` or `the point is 6`, but not `rolled a point of 6`."""
    leads_to_it = phrase.last_word in (*POINT_WORDS, "is", "of", "now")
    return leads_to_it and bool(phrase.words & POINT_WORDS) and not phrase.words & ROLL_WORDS


def _point_marks_the_roll_before(line: LineState, phrase: _Phrase) -> bool:
    """`6 point 8 5`, where 6 is the point and 8 is the next roll."""
    follows_a_roll = line.roll_count > 0 and line.kind(-2) in ROLL_KINDS and not phrase.punctuation
    return follows_a_roll and phrase.numbers[0] != line.tokens[line.at - 2].numbers[0]


def _is_summary(phrase: _Phrase) -> bool:
    """`longest: 9`, but not `longest: 6 8 5 7`."""
    is_a_hand = phrase.ends_in_seven and len(phrase.numbers) > 2
    return bool(phrase.words & SUMMARIES) and not is_a_hand


def _role_after_roll_word(line: LineState, phrase: _Phrase) -> NumberRole:
    """`rolled 6` is a roll, and `Rolls: 9` is a count."""
    is_count = phrase.key_word in ("rolls", "throws") and phrase.is_one_number and phrase.punctuation
    if is_count and not line.notation.one_roll_per_line:
        return NumberRole.COUNT
    is_story = not line.roll_count and len(phrase.words) > _LONGEST_INTRODUCTION
    return NumberRole.UNCLEAR if is_story else NumberRole.ROLL


def _role_after_other_subject(line: LineState, phrase: _Phrase) -> NumberRole:
    """`bet 10` or `version 2`. In `Max 6 7`, though, the word is a shooter's name."""
    if not phrase.ends_in_seven:
        return NumberRole.MONEY if phrase.words & BETS else NumberRole.NOTE
    is_a_name = len(phrase.words) == 1 and line.notation.lines_have_names and not line.roll_count
    return NumberRole.ROLL if is_a_name else NumberRole.UNCLEAR


def _role_after_call(line: LineState, phrase: _Phrase) -> NumberRole:
    """`6 winner 8` goes on with the rolls. `won 10`, `on 6` and a line `field 5` may not."""
    if phrase.key_word == "on":
        return NumberRole.UNCLEAR
    may_be_in_a_hand = line.notation.lines_have_names and line.last_total != 7
    stands_alone = phrase.is_one_number and not may_be_in_a_hand
    may_be_money = phrase.key_word in OUTCOMES or not line.roll_count
    return NumberRole.UNCLEAR if stands_alone and may_be_money else NumberRole.ROLL


def _role_mid_line(line: LineState, phrase: _Phrase) -> NumberRole:
    """After unknown words that follow rolls: `6 7 Bob 4 9` goes on, and `6 8 love the 8` is a note."""
    if phrase.is_one_number:
        return NumberRole.NOTE if phrase.last_word in ("the", "my") else NumberRole.UNCLEAR
    starts_a_hand = line.last_total == 7 or phrase.punctuation == ":"
    is_a_name = starts_a_hand and len(phrase.words) <= _LONGEST_NAME_MID_LINE
    return NumberRole.ROLL if is_a_name else NumberRole.UNCLEAR


def _role_at_line_start(line: LineState, phrase: _Phrase) -> NumberRole:
    """After unknown words that start a line, which are a shooter's name or else a title."""
    has_names, count = line.notation.lines_have_names, len(phrase.numbers)
    if phrase.ends_in_seven:  # the man in the hat 6 8 7
        return NumberRole.ROLL
    is_a_name = phrase.is_short and not (phrase.is_one_number and phrase.last_word in PREPOSITIONS)
    if is_a_name or phrase.punctuation:
        is_a_long_list = count > 3  # Ann 6 8 5 9
        if has_names or is_a_long_list:
            return NumberRole.ROLL
    if has_names and line.notation.one_roll_per_line:
        return NumberRole.UNCLEAR
    is_title = count == 1 and len(phrase.words) > 1 and phrase.last_word not in CONNECTIVES  # Vegas visit 3
    return NumberRole.NOTE if is_title and phrase.numbers != [7] else NumberRole.UNCLEAR
