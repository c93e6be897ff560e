"""Known rolls, written in random layouts, are read rightly or asked about, and never wrongly."""

import csv
import io
import json
from collections import Counter
from itertools import zip_longest
from random import Random

from game.records.roll_logs.choice import Ambiguous
from game.records.roll_logs.hands import is_hand
from game.records.roll_logs.reading import read_text

NAMES = ["Ann", "Bob", "Big Tony", "Cy", "Dee", "Señor Ed", "Flo", "me"]
TITLES = ["Friday at the Wynn", "Table 4, $15 minimum", "3/9/2025", "Session 2", "Bought in for 300"]
FOOTERS = ["Sevens: 4", "Longest hand: 9", "3 shooters, 12 rolls", "Down $45", "Total rolls: 11"]
SPELLINGS = [
    lambda a, b: f"{a + b}",
    lambda a, b: f"{a + b}",
    lambda a, b: f"{a}-{b}",
    lambda a, b: f"{a}+{b}={a + b}",
    lambda a, b: f"{a + b} ({a}-{b})",
    lambda a, b: f"hard {a + b}" if a == b and 1 < a < 6 else "yo" if a + b == 11 else f"{a + b}",
    lambda a, b: f"{b}-{['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun'][a - 1]}",
]


def some_hands(rng):
    hands = []
    for _ in range(rng.randint(2, 6)):
        hands.append([])
        while not is_hand([a + b for a, b in hands[-1]]):
            hands[-1].append((rng.randint(1, 6), rng.randint(1, 6)))
    if rng.random() < 0.3:
        hands[-1].pop()
    return hands


def as_sheet(rng, rows):
    rows = [[rng.choice(TITLES)], []] * (rng.random() < 0.3) + rows
    width = max(map(len, rows)) * rng.randint(0, 1)
    rows = [[*row, *[""] * (width - len(row))] for row in rows]
    csv.writer(saved := io.StringIO(), delimiter=rng.choice(",;\t")).writerows(rows)
    return saved.getvalue()


def a_line_for_each_shooter(rng, hands, spell):
    label = rng.choice(
        ["", "{name}: ", "{name} ", "Shooter {n}: ", "{n}. ", "9:{n}5 pm {name} - ", "Hand #{n} "]
    )
    tail = rng.choice(["", "", " ({count} rolls)", "  -$10", " # {count} in all", " out"])
    gap = rng.choice([" ", ", ", ",", "; ", "\t"])
    lines = [
        label.format(name=NAMES[n - 1], n=n)
        + gap.join(spell(*dice) for dice in hand)
        + tail.format(count=len(hand)) * (tail != " out" or sum(hand[-1]) == 7)
        for n, hand in enumerate(hands, 1)
    ]
    return "\n".join(rng.sample(TITLES, rng.randint(0, 2)) + lines + rng.sample(FOOTERS, rng.randint(0, 2)))


def a_line_for_each_roll(rng, hands, spell):
    label = rng.choice(["", "", "{n}. ", "{n},", "Roll {n}: ", "21:{minute:02} ", "Ann threw ", "{n}\t"])
    notes = rng.choice([[""], ["", "", " won $7", " (pressed the 6)", " - nice"]])
    rolls = [dice for hand in hands for dice in hand]
    return "\n".join(
        label.format(n=n, minute=min(n, 59)) + spell(*dice) + rng.choice(notes)
        for n, dice in enumerate(rolls, 1)
    )


def a_row_for_each_roll(rng, hands, spell):
    rolls = [(shooter, *dice) for shooter, hand in enumerate(hands) for dice in hand]
    told = rng.choice(
        [
            {rng.choice(["Roll", "Result", "Dice"]): [spell(a, b) for _, a, b in rolls]},
            {"Die 1": [a for _, a, _ in rolls], "Die 2": [b for _, _, b in rolls]},
            {
                "D1": [a for _, a, _ in rolls],
                "D2": [b for *_, b in rolls],
                "Sum": [a + b for _, a, b in rolls],
            },
            {"Total": [a + b for _, a, b in rolls]},
        ]
    )
    others = {
        "Roll #": range(1, len(rolls) + 1),
        "Shooter": [rng.choice([NAMES[n]]) for n, *_ in rolls],
        "Hand": [n + 1 for n, *_ in rolls],
        "Point": [rng.choice(["", 4, 6, 8]) for _ in rolls],
        "Bet": [rng.choice([5, 10, 12]) for _ in rolls],
        "Drinks": [rng.randint(2, 4) for _ in rolls],
        "Notes": [rng.choice(["", "hard 8", "7 out, lost 10"]) for _ in rolls],
    }
    columns = [[name, *others[name]] for name in rng.sample(list(others), rng.randint(1, 4))]
    at = rng.randint(0, len(columns))
    columns[at:at] = [[name, *values] for name, values in told.items()]
    if rng.random() < 0.3:
        counts = Counter(a + b for _, a, b in rolls)
        columns += [[""], ["Number", *range(2, 13)], ["Count", *(counts[total] for total in range(2, 13))]]
    return as_sheet(rng, [list(row) for row in zip_longest(*columns, fillvalue="")])


def a_row_for_each_shooter(rng, hands, spell):
    width, is_counted = max(map(len, hands)), rng.random() < 0.3
    names = rng.choice([[f"Roll {n + 1}" for n in range(width)], ["Rolls", *[""] * (width - 1)], []])
    rows = [
        [NAMES[n], *[len(hand)] * (is_counted and bool(names)), *(spell(*dice) for dice in hand)]
        for n, hand in enumerate(hands)
    ]
    return as_sheet(rng, [["Shooter", *["Length"] * is_counted, *names]] * bool(names) + rows)


def a_column_for_each_shooter(rng, hands, spell):
    name = rng.choice([NAMES.__getitem__, lambda n: f"Shooter {n + 1}"])
    columns = [[name(n), *(spell(*dice) for dice in hand)] for n, hand in enumerate(hands)]
    columns = [["#", *range(1, max(map(len, hands)) + 1)]] * rng.randint(0, 1) + columns
    return as_sheet(rng, [list(row) for row in zip_longest(*columns, fillvalue="")])


def as_json(rng, hands, _):
    roll = rng.choice(
        [
            lambda a, b: a + b,
            lambda a, b: [a, b],
            lambda a, b: {"die1": a, "die2": b, "bet": 5},
            lambda a, b: {"point": 6, "total": a + b, "dice": [a, b]},
            lambda a, b: {"value": a + b, "bets": [{"total": 10}]},
        ]
    )
    rolled = [[roll(*dice) for dice in hand] for hand in hands]
    shooters = [{"seat": n + 2, "total": len(rolls), "rolls": rolls} for n, rolls in enumerate(rolled)]
    flat = [each for rolls in rolled for each in rolls]
    whole = rng.choice(
        [flat, shooters, {"table": 4, "hands": shooters}, {"rolls": flat, "stats": {"sevens": 3}}]
    )
    return json.dumps(whole, indent=rng.choice([None, 1]))


LAYOUTS = [
    a_line_for_each_shooter,
    a_line_for_each_roll,
    a_row_for_each_roll,
    a_row_for_each_shooter,
    a_column_for_each_shooter,
    as_json,
]


def a_log(seed):
    rng = Random(seed)
    hands = some_hands(rng)
    return rng.choice(LAYOUTS)(rng, hands, rng.choice(SPELLINGS)), [
        sum(dice) for hand in hands for dice in hand
    ]


def test_no_layout_is_misread_and_few_are_asked_about():
    asked = 0
    for seed in range(300):
        text, rolled = a_log(seed)
        try:
            assert [roll.total for roll in read_text(text).rolls] == rolled, text
        except Ambiguous:
            asked += 1
    assert asked < 9
