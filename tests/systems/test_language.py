import random
from hashlib import sha256

import pytest

from game.records.decoding import decode
from game.rules.house import HOUSES
from game.systems.draft import Draft
from game.systems.engine.autoplay import Autoplay
from game.systems.language.entry import LineEntry
from game.systems.language.glossary import meaning_of
from game.systems.language.reader import read_line, read_system
from game.systems.language.suggest import suggest
from game.systems.language.words import RESERVED, UNRESERVED, Mistake
from game.systems.library import Library
from game.systems.visit import Visit
from tests.systems.helpers import bets_after, dice, random_system, write_system

CASINO = HOUSES["casino"]
NAMES = {"a": "COUNTER", "b": "COUNTER", "line": "LIST"}
CLEAN = """system Zoë's way
unit 1000
counter hits
when place-6 won and hits >= -1: add hits 1, press it 2u
keep dont-pass hop-2-5 1000.50
when seven-out: keep odds 2x
"""
MESSY = """
SYSTEM:   Zoë's way   # mine
\tUnit $1,000.00
COUNTER Hits
When Place 6 WON and HITS≥−1 :add Hits +1 ,press it 2 U
keep\u00a0Don’t Pass  hop-5-2 $ 1,000.5
when seven out:keep odds 2×
"""


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_reads_alike_however_it_was_typed_and_saved(ending, encoding):
    data = MESSY.lstrip().replace("\n", ending).encode(encoding)
    assert read_system(decode(data)) == read_system(CLEAN)


def test_a_file_in_the_windows_code_page_keeps_its_accents_and_apostrophes():
    assert read_system(decode(CLEAN.replace("dont", "don’t").encode("cp1252"))) == read_system(CLEAN)


@pytest.mark.parametrize("path", Library().shipped(), ids=lambda path: path.stem)
def test_shipped_systems_are_described_and_in_standard_spelling(path):
    system = Library().load(path.stem)
    assert system.about and write_system(system) == path.read_text("utf-8")


@pytest.mark.parametrize(
    ("line", "word", "says"),
    [
        ("keep pas 1u", "pas", 'Did you mean "pass"?'),
        ("kep pass 1u", "kep", 'Did you mean "keep"?'),
        ("keep pass", "pass", 'stops short after "pass". What would fit: a bet, a group'),
        ("when point on keep pass 5", "keep", 'cannot follow "on". What would fit: "and", "or" or ":".'),
        ("leave, keep pass 5", ",", "What would fit: the end of the line."),
        ("keep place 7 5", "place", "needs its number: 2, 3, 4, 5, 6, 8, 9, 10, 11 or 12."),
        ("place 6 12", "place-6", 'cannot start a line. Did you mean "keep place-6 12"?'),
        ("won", "won", 'cannot start a line. What would fit: "when", "keep"'),
        ("when point 7: leave", "7", "is not a point"),
        ("when rolled 13: leave", "13", "is not a total"),
        ("press it", "it", "needs bets that won or lost"),
        ("when not field won: press it", "it", "needs bets that won or lost"),
        ("keep field 2x", "2x", 'units such as "2u"'),
        ("keep field -5", "-5", "negative"),
        ("keep field 10,50", "10,50", "ambiguous"),
        ("keep place 6,8 1u", "6,8", "ambiguous"),
        ("list steps 100,200", "100,200", "ambiguous in a list"),
        ("keep field 1.005", "1.005", "ambiguous"),
        ("keep field 2000000000", "2000000000", "over the limit"),
        ("add streak 1", "streak", 'add the line "counter streak"'),
        ("set n n / 0", "/", "divides by zero"),
        ("set n n-1", "n-1", 'spaces around the minus: "n - 1"'),
        ("when point on and field won or pass won: leave", "or", "need brackets"),
        ("when field won or 6: leave", "or", "needs a whole condition"),
        ("keep inside max total", "total", "needs a sum in dollars or units"),
        ("append steps 1", "steps", 'add a line such as "list steps 1 2 3"'),
        ("list n 1 2", "n", "name of a counter already"),
        ("list steps 1 2u", "2u", "not a plain number"),
        ("set n " + "(" * 31 + "1", "", "30 arithmetic signs"),
        ("counter field", "field", "a bet or a word of the language"),
        ("counter 6th", "6th", "starting with a letter"),
        ("unit 0", "0", "above zero"),
        ("system Again", "system", "already"),
        ("__import__('os')", "__import__", "unknown word"),
    ],
)
def test_a_mistake_gives_its_line_its_word_and_what_would_fit(line, word, says):
    with pytest.raises(Mistake) as caught:
        read_system(f"system A\n\ncounter n\n{line}\nkeep pass 5")
    assert (caught.value.line, caught.value.word) == (4, word)
    assert str(caught.value).startswith("line 4: ") and says in str(caught.value)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("# nothing", "no rules"),
        ("leave\n" * 101, "100 lines"),
        ("#" * 1001, "1,000 characters"),
        ("#\n" * 40_000, "64 KB"),
        ("counter " + " ".join(f"c{number}" for number in range(21)), "20 counters"),
        ("system " + "x" * 61, "60 characters"),
    ],
    ids=range(6),
)
def test_limits_are_stated(text, says):
    with pytest.raises(Mistake, match=says):
        read_system(decode(text.encode()))


def test_a_later_word_never_breaks_a_saved_system():
    assert sha256(" ".join(sorted(RESERVED)).encode()).hexdigest()[:12] == "81fcc5ad45a7", (
        "add it to UNRESERVED"
    )
    assert read_line("always: keep pass 5").conditions == ()
    system = read_system("counter always any\nwhen always < 1: set any 7")
    assert system.rules[0].text == "when always < 1: set any 7"


@pytest.mark.parametrize("name", sorted(UNRESERVED))
def test_a_released_file_may_have_a_counter_named_after_a_new_word(name):
    text = f"""counter {name}
    when point on and {name} < 3: add {name} 1, add {name} +1, add {name} -1
    when point off: set {name} 0
    keep field 5 6 7 8 by {name}"""
    assert bets_after(text, "22 33") == {"field": "7"}


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("keep lay point 40", "keep lay-point 40"),
        ("KEEP Inside $66 Total", "keep inside 66 total"),
        ("when inside won: power press it", "when inside won: power-press it"),
        ("when last result<0: set a a+1", "when last-result < 0: set a a + 1"),
        ("when points made>=2 or roll before=7:leave", "when points-made >= 2 or roll-before = 7: leave"),
        ("keep pass 2 × ( a -1 )", "keep pass 2 * (a - 1)"),
        ("cross off ends line", "cross-off ends line"),
    ],
)
def test_the_new_words_are_read_however_they_are_typed(typed, spelled):
    assert read_line(typed, NAMES).text == spelled == read_line(spelled, NAMES).text


@pytest.mark.parametrize(
    "line",
    [
        "keep|inside|66 total",
        "when|across|won|:|press|it|2 chips",
        "keep|lay-|lay-point|4u",
        "keep|across|except|comes|1u",
        "take|across|with|comes",
        "when|field|won|or|point|made|:|set|a|(|a|+|last-result|)|*|2",
        "when|peak|>|10u|and|points-made|=|roll-before|:|leave",
        "when|inside|won|:|power-press|it",
        "append|line|ends|line|,|cross-off|first|line|,|reset|line",
        "keep|pass|length|line|*|1u",
    ],
)
def test_each_new_word_can_be_written_with_the_editors_buttons(line):
    text = ""
    for word in line.split("|"):
        found = suggest(text, NAMES, CASINO)
        assert word in found.words, text
        assert meaning_of(word, CASINO) or word.isdigit() or word in NAMES
        text = found.choose(word)
    assert read_line(text, NAMES).actions


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("when point on: $66 inside", "when point on: keep inside 66 total"),
        ("keep 66 inside", "keep inside 66 total"),
        ("place 96 across", "keep across 96 total"),
        ("when inside hits: press it a unit", "when inside won: press it 1 chip"),
        ("press it a unit", "when across won: press it 1 chip"),
        ("If the point is on then place 6 and 8 $18", "when point on: keep place-6 place-8 18"),
        ("bet $10 on the field", "keep field 10"),
        ("when pass loses: keep pass 2 units", "when pass lost: keep pass 2u"),
        ("when hand > 5: take inside down", "when hand > 5: take inside"),
    ],
)
def test_a_line_as_it_is_said_at_a_table_is_refused_with_the_line_that_was_meant(said, meant):
    with pytest.raises(Mistake) as caught:
        read_line(said)
    assert str(caught.value).endswith(f'. Did you mean "{meant}"?')


def test_a_list_may_have_commas():
    assert read_system("List Steps: 1,2, 3.5\nleave").lists == (("steps", (100, 200, 350)),)


def test_any_text_is_a_system_or_a_mistake():
    rng, read = random.Random(15), 0
    junk = [
        *"\0\ud800\u200b٣²İ:,.#$-=<ux \n",
        "9" * 50,
        "not ",
        " it ",
        " by ",
        "unit ",
        "counter ",
        " leave",
        *"()*/+",
        *(f" {word} " for word in ("or", "total", "chips", "point", "except", "with", "ends", "list", "/ 0")),
    ]
    for _ in range(100):
        text = random_system(rng)
        for _ in range(rng.choice((1, 1, 1, 3))):
            start = rng.randrange(len(text))
            text = text[:start] + rng.choice(junk) + text[start + rng.choice((0, 1, 6)) :]
        try:
            system = read_system(text)
        except Mistake as mistake:
            assert mistake.line and str(mistake).isprintable()
            suggest(text.split("\n")[mistake.line - 1], NAMES, CASINO)
            assert Draft(text).mistake.line == mistake.line
            continue
        read += 1
        assert [line.text for line in read_system(write_system(system)).rules] == [
            line.text for line in system.rules
        ]
        Autoplay(system, Visit(), dice("22 33 34")).result()
    assert 0 < read < 100


def test_any_bytes_are_refused_politely():
    rng = random.Random(1)
    for size in range(1, 200):
        with pytest.raises(Mistake):
            read_system(decode(rng.randbytes(size)))


def test_following_the_offered_words_never_leads_nowhere():
    rng = random.Random(3)
    for _ in range(40):
        text = ""
        for _ in range(200):
            found = suggest(text, NAMES, CASINO)
            if not found.mistake:
                break
            assert found.words and not found.stuck, text
            text = found.choose(rng.choice(found.words[:8] if rng.random() < 0.7 else found.words))
        assert Draft("counter a b\nlist line 1\nleave").with_line(None, text).system, text


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("", ["when", "keep", "make", "press"]),
        ("keep ", ["pass", "odds", "come", "place-"]),
        ("keep place-", ["place-4", "place-5", "place-6"]),
        ("keep place ", ["place-4", "place-5", "place-6"]),
        ("keep pass ", ["1u", "2u", "3u"]),
        ("keep odds ", ["max", "1x", "2x"]),
        ("keep do", ["dont-pass", "dont-come"]),
        ("when point on ", [":", "and", "or"]),
        ("when inside won: press ", ["it"]),
        ("add ", ["hits"]),
    ],
)
def test_the_likeliest_words_come_first(text, first):
    assert suggest(text, {}, CASINO).words[: len(first)] == first


def test_only_this_tables_bets_are_offered():
    assert suggest("keep dont", {}, HOUSES["crapless"]).words == []


def test_a_word_in_the_middle_of_a_line_is_replaced_and_the_rest_kept():
    entry = LineEntry("when hand = 3: keep field 1,000, leave", {}, CASINO)
    assert (entry.picked, entry.words()[4:8]) == ("leave", [":", "keep", "field", "1,000"])
    entry.pick(3)
    entry.type("1")
    entry.type("2")
    assert entry.text == "when hand = 12: keep field 1,000, leave"
    entry.type(" ")
    entry.choose("and")
    entry.choose("seven-out")
    entry.pick(99)
    entry.erase_word()
    entry.erase_word()
    assert entry.text == "when hand = 12 and seven-out: keep field 1,000"


def test_any_keys_keep_the_caret_in_the_line_even_an_empty_one():
    rng = random.Random(1)
    for _ in range(300):
        entry = LineEntry(rng.choice(("", " ", ",", "keep pass 1u")), {}, CASINO)
        for key in rng.choices(("left", "right", "erase", "erase_word", " ", ",", ":", "1", "pass"), k=12):
            if key in ("left", "right"):
                entry.step(1 if key == "right" else -1)
            elif key.startswith("erase"):
                getattr(entry, key)()
            else:
                entry.type(key)
            assert 0 <= entry.position <= len(entry.words())
