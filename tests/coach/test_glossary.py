import pytest

from game.coach.glossary import GLOSSARY, look_up, terms_in


def test_each_name_finds_its_own_term():
    for term in GLOSSARY:
        assert {look_up(name) for name in term.names} == {term}


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("ODDS", "Odds"),
        ("the rail", "Rail"),
        ("house  edge", "House edge"),
        ("comeout", "Come-out"),
        ("come", "Come bet"),
        ("dont pass", "Don't pass"),
        ("hardways", "Hard way"),
        ("3:2", "7:6"),
    ],
)
def test_a_word_is_found_however_it_is_written(typed, word):
    assert look_up(typed).word == word


def test_no_meaning_leans_on_a_later_term():
    ahead = {
        (term.word, used.word)
        for index, term in enumerate(GLOSSARY)
        for used in terms_in(term.meaning)
        if look_up(used.word) in GLOSSARY[index + 1 :]
    }
    assert ahead == set()


def test_the_pass_line_is_explained_by_the_tables_own_rules():
    standard, crapless = (terms_in("The pass line", crapless)[0].meaning for crapless in (False, True))
    assert "7 or 11 wins" in standard and "11" not in crapless
