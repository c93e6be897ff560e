import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.money import LIMIT, dollars, parse_amount, plain, signed
from tests.rules.tables import seeded


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("10", 1000),
        ("10.5", 1050),
        ("10.", 1000),
        (".50", 50),
        ("0", 0),
        ("0.29", 29),
        (" $1,000.50 ", 100050),
        ("$ 7", 700),
        ("5$", 500),
        ("+5", 500),
        ("10,50", 1050),
        ("10,5", 1050),
        ("1,000", 100000),
        ("1.000,00", 100000),
        ("1.000.000", 100000000),
        ("€10", 1000),
        ("10,50 €", 1050),
        ("£7.25", 725),
        ("＄１２．５", 1250),  # noqa: RUF001
        ("1,000,000,000.00", LIMIT),
    ],
)
def test_amounts_as_people_type_them(text, cents):
    assert parse_amount(text) == cents


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("Enter an amount", ["", "  "]),
        ("not an amount", ["ten", "1e3", "nan", "inf", "$", ".", "1_000", "1 000", "²", "5%"]),
        ("negative", ["-5", "$-5", "−$5.00"]),
        ("ambiguous", ["1.005", "1.000", "1.2.3", ",500", "0,500", "1,000,50", "1.00,50", "10,5000"]),
        ("over the limit", ["1,000,000,000.01"]),
        ("too long", ["9" * 5000]),
    ],
)
def test_a_bad_amount_gets_its_cause(cause, texts):
    for text in texts:
        with pytest.raises(ValueError, match=cause):
            parse_amount(text)


@seeded
@given(st.integers(0, LIMIT))
def test_what_is_written_reads_back(cents):
    assert re.fullmatch(r"\$\d{1,3}(,\d{3})*\.\d\d", dollars(cents))
    assert parse_amount(dollars(cents)) == parse_amount(plain(cents)) == cents


@seeded
@given(st.text() | st.text("0123456789$.,- \x1b"))
def test_any_text_gives_cents_or_a_short_printable_sentence(text):
    try:
        assert 0 <= parse_amount(text) <= LIMIT
    except ValueError as error:
        assert str(error).isprintable() and str(error).endswith(".") and len(str(error)) < 120


def test_signs():
    assert [signed(cents) for cents in (150, 0, -150)] == ["+$1.50", "$0.00", "−$1.50"]
