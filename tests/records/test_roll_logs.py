"""A roll log gives the same rolls however it was kept, or else a message."""

import json
from collections import Counter

import pytest

from game.records.roll_logs.choice import AMBIGUOUS, parse_reading
from game.records.roll_logs.reading import read_bytes, read_file, read_text
from game.rules.refusal import Refused

TOTALS = [7, 11, 3, 8]
FACES = [(3, 4), (5, 6), (1, 2), (4, 4)]
AS_TOTALS = [
    "7, 11, 3, 8",
    "7;11;3;8;",
    "7 11\t3\n\n8\n",
    "7,,11,3,8,",
    "07 11 03 08",
    "seven, Yo, three, eight",
    "7.0\n11.0\n3.0\n8.0",
    "Saturday at table 3\n7 11 3 8",
    "2026-03-09\n7 11 3 8  # a cold 5 minutes",
    "Shooter 1: 7 11\nShooter 2: 3 8",
    "1. 7\n2. 11\n3. 3\n4. 8",
    "1,7\n2,11\n3,3\n4,8",
    "7 winner\n11\n3 craps\n8",
    "Rolls, Saturday\n7, 11, 3, 8",
    "Rolls: 7, 11, 3, 8\nCount: 4",
    "[7,11,3,8]",
    "[7, 11,\n 3, 8,]",
    "Night 4 [part 2] [2024]\n[7,11,3]\n44 rolls, 9 sevens\n\nhttp://a.example/?v=5\n[8]\ncount: 6",
    "[[7, 11, 3], [8]]",
    '["7", "11", "3", "8"]',
    "total\n7\n11\n3\n8",
    "Roll,Total\n1,7\n2,11\n3,3\n4,8",
    "Roll #;Shooter;Roll\n1;Al;7\n2;Al;11\n;;\n3;Bo;3\n4;Bo;8\nTotal;;29",
    'My dice, March 9\n\ntime,roll,total\n21:04,7,"1,005"\n21:05,11,1010\n21:06,3,995\n21:07,8,995',
    "n\tDice Total\tnote\n1\t7\t\n2\t11\tyo, 2\n3\t3\t\n4\t8\t",
    '{"rolls": [7, 11, 3, 8], "total": 4}',
    '{"summary": {"total": 4}, "hands": [{"rollCount": 4, "total": 2, '
    '"log": [{"diceTotal": 7}, {"diceTotal": 11}]},'
    '{"log": [{"diceTotal": 3, "bets": [{"total": 5}]}, {"diceTotal": 8}]}]}',
    '[{"roll": 1, "total": 7}, {"roll": 2, "total": 11}, {"roll": 3, "total": 3}, {"roll": 4, "total": 8}]',
]
AS_FACES = [
    "3-4 5-6 1-2 4-4",
    "3+4, 5 + 6, 1–2, 4/4",
    "3 + 4 = 7\n5 + 6 = 11\n1 + 2 = 3\n4 + 4 = 8",
    "(3, 4) (5,6), (1 2)(4, 4)",
    "34 56 12 44",
    "3 4\n5 6\n1 2\n4 4",
    "3,4,7\n5,6,11\n1,2,3\n4,4,8",
    "3-4 5-6 1-2 Hard 8",
    "[[3, 4], [5, 6], [1, 2], [4, 4]]",
    json.dumps(FACES, indent=2),
    "Friday\n[(3, 4), (5, 6)]\n2 rolls\n[1-2, 4-4]",
    "Die 1,Die 2\n3,4\n5,6\n1,2\n4,4",
    "d1 d2 total\n3 4 7\n5 6 11\n1 2 3\n4 4 8",
    "Dice\n3 4\n5 6\n1 2\n4 4",
    'Log\ntotal,dice\n7,"3,4"\n11,5-6\n3,1 2\n8,4+4',
    "sep=;\nroll;DIE_1;DIE_2;sum\n1;3;4;7\n2;5;6;11\n3;1;2;3\n4;4;4;8",
    json.dumps({"night": [{"total": a + b, "dice": [a, b]} for a, b in FACES]}),
    json.dumps([{"throw": {"die1": a, "die2": b}} for a, b in FACES]),
    "Saturday\n```json\n" + json.dumps([{"dice": [a + 0.0, b]} for a, b in FACES]) + "\n```",
    "n,die2,die1\n#N/A,4,3\n# a break\n2,6,5\n3,2,1\n4,4,4",
    json.dumps({"totals": TOTALS, "dice": FACES}),
    "\n".join(json.dumps({"ok": True, "dice": dice}) for dice in FACES),
    "# mine\nTable fiver\nroll 6 6\nbet pass 5\nroll 3 4\nbet pass 5\nroll 5 6\n"
    "bet pass 5\nroll 1 2\nbet pass 5\nroll 4 4",
]


def savings(text):
    yield text.encode()
    yield text.replace("\n", "\r\n").encode("utf-8-sig")
    yield text.replace("\n", "\r").encode("utf-16")
    yield f"\n{text}\n\n".encode("cp1252")
    if "{" not in text:
        yield text.upper().encode("utf-16-be")


@pytest.mark.parametrize("text", AS_TOTALS)
def test_totals(text):
    for data in savings(text):
        assert [roll[:2] for roll in read_bytes(data).rolls] == [(total, None) for total in TOTALS]


@pytest.mark.parametrize("text", AS_FACES)
def test_faces(text):
    for data in savings(text):
        log = read_bytes(data)
        assert (list(log.dice("any")), log.drawn) == (FACES, "")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Monday\n[7,8]\nTuesday\n[9,\n711,9]", 'line 5: "711"'),
        ("7 8\n9 34 10", 'line 2: "34"'),
        ("34 61\n7 25", 'line 2: "7"'),
        ("7\n1O\n8", 'line 2: "1O"'),
        ("7 8 x 9 10", 'line 1: "x"'),
        ("total,dice\n7,3-4\n9,4-4\n3,1-2\n5,1-4", 'line 3: "9" and "4-4" are not the same roll'),
        ("3-4 3-7", 'line 1: "3-7"'),
        ("3 + 4 = 8", 'line 1: "3 + 4 = 8"'),
        ("7 h7", 'line 1: "h7"'),
        ("3 4\n1 2\n6 1\n5", 'line 4: "5-?"'),
        ("[[3,4],\n[3,9]]", 'line 2: "3-9"'),
        ("a,total\nx,7\nx,13\nx,8", 'line 3: "13"'),
        ("die1,die2\n3,4\n3,\n1,1", 'line 3: "3-?"'),
        ('[{"a": "7",\n"total": 7},\n{"total": 711}]', 'line 3: "711"'),
        ('[{"total": 7},\n{"total": }]', "line 2: the JSON is broken"),
        ('{"rolls": [[3, 4],\n[null, 4]]}', 'line 2: "4-?"'),
        ('[{"dice": [3, 4]},\n{"dice": [5, NaN]}]', 'line 2: "5-?"'),
        ("[[3, 4],\n[null, 4], [1, 1]]", "line 2: "),
        ("7, 8\n#DIV/0!, 10, 3", 'line 2: "#DIV/0!"'),
        ("total\n7\n#N/A\n8", "line 3: "),
        ("x\n[7, 8, 9", "line 2: a list starts"),
        ("table casino\nroll 3 7", "line 2: "),
        ("", "No rolls"),
        ("Nothing here", "No rolls"),
        ('{"name": 7}', "No rolls"),
        ("PK\3\4\0\0", "not text"),
        ('{"a":' * 3000 + "7" + "}" * 3000, "nested too deeply"),
    ],
)
def test_a_fault_is_named(text, named):
    with pytest.raises(Refused) as raised:
        read_text(text)
    assert named in str(raised.value)


@pytest.mark.parametrize(
    ("text", "totals", "faces"), [("11 12 11", [11, 12, 11], [2, 3, 2]), ("3 4\n5 2", [3, 4, 5, 2], [7, 7])]
)
def test_an_ambiguous_log_names_the_flag_that_settles_it(text, totals, faces):
    with pytest.raises(Refused, match="--read-as") as raised:
        read_text(text)
    assert raised.value.refusal.code == AMBIGUOUS
    for reading, expected in (("totals", totals), ("faces", faces)):
        assert [roll.total for roll in read_text(text, parse_reading(reading)).rolls] == expected


def test_a_skipped_line_with_digits_is_told():
    assert [str(each) for each in read_text("Table 3\n7 8 9").aside] == [
        "Set aside: 1 number in labels (line 1)."
    ]


def test_faces_are_drawn_by_their_true_chances_and_keep_to_the_way():
    log = read_text("8 " * 2000 + "easy 8, 8e, E8 " * 50 + "8h h8")
    dice = log.dice("lucky")
    assert dice == log.dice("lucky") != log.dice("other")
    assert all(340 < count < 460 for count in Counter(dice[:2000]).values()) and len(set(dice)) == 5
    assert (4, 4) not in dice[2000:-2] and dice[-2:] == ((4, 4), (4, 4))
    assert "Hard ways" in log.drawn


def test_the_figures():
    log = read_text("7 4 8 4 7 6 7 5 9")
    assert (log.counts[7], log.counts[2], log.longest_hand) == (3, 0, 7)


def test_a_file_past_the_limit_or_missing(tmp_path):
    with (tmp_path / "big").open("wb") as stream:
        stream.truncate(64 * 1024 * 1024 + 1)
    with pytest.raises(Refused, match="64 MB"):
        read_file(tmp_path / "big")
    with pytest.raises(Refused, match="cannot be read"):
        read_file(tmp_path / "none")


@pytest.mark.parametrize("text", ["n,Total\n1,11\n2,12", '[{"total": 11}, {"diceTotal": 12}]'])
def test_a_name_tells_that_11_and_12_are_totals(text):
    assert [roll.total for roll in read_text(text).rolls] == [11, 12]
