from collections import Counter
from datetime import date
from hashlib import sha256

import pytest

from game.modes.seeds import daily_seed, read_code, secret_code, secret_seed, show_code
from game.records.sealed import SeededDice, seeded_roll
from game.rules.dice import roll_dice


@pytest.mark.parametrize("seed", ["lucky", "Lucky", "dé"])
def test_the_dice_are_the_published_formula(seed):
    faces = [int(sha256(f"{seed}:{k}".encode()).hexdigest(), 16) % 6 + 1 for k in range(100)]
    rng = SeededDice(seed)
    assert [face for rolls in range(50) for face in seeded_roll(seed, rolls)] == faces
    assert [face for _ in range(50) for face in roll_dice(rng)] == faces


def test_the_36_throws_are_uniform():
    counts = Counter(seeded_roll("fair", rolls) for rolls in range(36_000))
    assert len(counts) == 36
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 66.6  # Chi-squared, 35 df, 99.9%.


def test_secrets_differ_and_codes_read_back():
    codes = {secret_code() for _ in range(200)}
    assert len(codes) == len({secret_seed() for _ in range(200)}) == 200
    assert all(read_code(show_code(code).lower()) == code for code in codes)


def test_a_date_is_that_days_run():
    assert read_code(" 2026/3/9 ") == read_code("2026-03-09") == daily_seed(date(2026, 3, 9))
    assert show_code("2026-03-09") == "2026-03-09"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "has 0"), ("ABCD-EFGH", "has 8"), ("ABCD-EFGH-JKMU", '"U"'), ("2026-02-30", "not a date")],
)
def test_a_bad_code_gets_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_code(text)


def test_any_one_wrong_character_in_a_code_is_caught():
    code = secret_code()
    for place in range(len(code)):
        for char in set("0123456789ABCDEFGHJKMNPQRSTVWXYZ") - {code[place]}:
            with pytest.raises(ValueError, match="has a mistake"):
                read_code(code[:place] + char + code[place + 1 :])
