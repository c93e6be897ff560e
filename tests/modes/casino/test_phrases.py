import random

import pytest

from game.modes.casino.vocabulary import words_at
from game.modes.commands import Leave, RollDice, Undo
from game.rules.moves import BuyIn, Stake
from game.rules.refusal import Refused
from game.session.launch_options import LaunchOptions
from game.session.player import Player


class Seat:
    """A $15 table with the point on 4, a come bet on the 9, some number bets, and a 6 that has just won."""

    def __init__(self, store, table="casino"):
        player = Player(LaunchOptions(dice=((2, 2), (4, 5), (4, 2))), store)
        self.session = player.sit(table, 500_000, {"minimum": "15"})
        self.interface = self.session.mode.text_interface(self.session.controller)
        numbers = Stake("place-5", 1500), Stake("place-6", 1800), Stake("place-8", 3000)
        for command in Stake("pass", 1500), RollDice(), Stake("come", 1500), RollDice(), *numbers, RollDice():
            self.session.do(command)
        self.session.do(Stake("hard-8", 500))

    def parse(self, said):
        return self.interface.parse(said.lower().split())

    def changes(self, said):
        """Say something, list the stakes and calls that it changed, and take it back with one undo."""
        before = self.session.game.table
        steps = self.session.do(self.parse(said)).steps
        after = self.session.game.table
        if steps:
            self.session.do(Undo())
        assert self.session.game.table == before
        stakes = {name: after.bets.get(name, 0) for name in {**before.bets, **after.bets}}
        changed = {
            f"{name}={cents / 100:g}" for name, cents in stakes.items() if cents != before.bets.get(name)
        }
        return changed | {f"{name}:{call}" for name, call in after.calls.items()}


@pytest.fixture
def seat(store):
    return Seat(store)


MEANINGS = {
    "place-5=30 place-6=36 place-8=48 place-9=15": "66 inside|inside for $66|sixty six inside|inside 15 each|"
    "3 units inside|place 5 6 8 9",
    "place-9=15": "place the inside",
    "place-9=15 place-10=15": "across",
    "place-5=30 place-6=36 place-8=48 place-9=15 place-10=15": "81 across",
    "place-6=36 place-8=48": "place 6 8 18|place 6,8 18|place 6, 8 18|$18 6 and 8|18 each 6 and 8|6/8 18|"
    "6 and 8 for 18|18 place 6 8|place 6 8|6 and 8 36 total|eighteen dollar six and eight",
    "place-10=25": "place 10 25|25 on the 10|give me a quarter on the ten, please|put 25 on 10|25 place 10",
    "place-5=25": "place 5 10|press 5 by 10|make the 5 25|press the 5 two units",
    "place-4=15": "place the point",
    "buy-4=25 buy-10=25": "buy 4 and 10 25|buy the 4 and the 10 for 25|buy 4 25, 10 25",
    "lay-4=40": "lay 4 40|40 no 4|lay 40 against the 4",
    "hard-4=5 hard-6=5 hard-8=10 hard-10=5": "hardways 5|5 hardways|hardways 20 total|"
    "$5 each on all the hard ways",
    "hard-6=5": "hard 6 5|5 hard 6|hard six for a nickel|$5 6 the hard way",
    "horn-high-11=5": "horn high yo 5|5 horn high yo|horn high 11 5|horn high eleven",
    "eleven=2": "yo 2|two dollar yo|eleven 2|2 on the 11|hop 6 5 2",
    "two=1 three=1 twelve=1": "three way craps 3|aces, ace deuce and boxcars 1 each",
    "c-and-e=2": "c&e 2|2 c and e|c and e",
    "hop-4-5=2": "hop 5 4 2|hop 54 2|2 hop 5-4|$2 5-4 hopping|bet hop-5-4 2",
    "hop-1-6=1 hop-2-5=1 hop-3-4=1": "hop the 7s for 3|hop sevens 3",
    "field=15.5": "field 15,50|$15.50 in the field",
    "come=15": "come 15|15 come|come",
    "dont-come=15": "dc 15|bet don't-come 15|Don’t come",
    "come-6=15": "put 6 15|come 6 15|come-6 15",
    "pass-odds=45 come-odds-9=60": "odds|full odds|max odds|take odds",
    "pass-odds=30 come-odds-9=30": "double odds|2x odds|odds 2×",
    "pass-odds=20": "odds 20|20 odds|20 behind the line|take odds 20",
    "come-odds-9=20": "20 odds on the 9|odds on 9 20|come odds 20",
    "come-odds-9=60": "odds on the 9|odds on the come",
    "place-6=36": "press|press 6|press it up|full press|double the 6|parlay|power press",
    "place-6=24": "press a unit|press the six one unit|6 up a unit|press 6 6|press it to 24|make it 24",
    "place-6=30": "press half|press 6 to 30|press 6 12|make my 6 look like 30|go to 30 on the 6",
    "place-6=36 place-8=60": "press 6 8|press the 6 and 8",
    "place-5=20 place-6=24 place-8=36": "press the inside a unit",
    "place-5=25 place-6=30 place-9=25": "make it 110 inside|press to 110 inside",
    "place-8=18": "regress|regress 8|8 down to 18|take the 8 down to the minimum",
    "place-8=24": "8 down a unit|down a unit|take 6 off the 8|take place 8 6|take place-8 6",
    "place-6=0": "take 6|6 down|take my 6 off|take it down|pull the six",
    "place-6=0 place-8=0": "take 6 8|take 8 6|take down the 6 and 8",
    "place-5=0 place-6=0 place-8=0": "take inside|inside down",
    "place-5=0 place-6=0 place-8=0 hard-8=0": "take all|take me down|everything down|clear",
    "place-6=0 place-10=15": "move 6 to 10|move the six to the ten",
    "place-6:off": "off 6|6 off|call the 6 off|off place-6",
    "hard-8:off": "hardways off|turn off the hard 8",
    "place-5:off place-6:off place-8:off hard-8:off": "off|I'm off|all bets off",
    "place-5:on place-6:on place-8:on": "working|inside working on the come-out",
    "field=15 eleven=1": "field 15, yo 1|$15 field and a dollar yo",
    "place-5=0 place-6=36": "press 6 and take down the 5|5 down; press it",
    "place-5=0 buy-10=15": "take the 5 down and buy the 10|give me my 5 back, buy the ten",
    "pass-odds=30 pass-odds:off": "odds 30, odds off",
}


@pytest.mark.parametrize("meaning", MEANINGS)
def test_every_way_to_say_it_has_the_same_effect_and_one_undo(seat, meaning):
    for said in MEANINGS[meaning].split("|"):
        assert seat.changes(said) == set(meaning.split()), said


@pytest.mark.parametrize(
    ("said", "message"),
    [
        ("place 6 8 10", 'two things. Write "$10" for an amount, or "8 and 10"'),
        ("hard 4 10", "two things"),
        ("hardways 20", 'Say "20 each" or "20 total"'),
        ("10", "Digits alone are not a bet"),
        ("3 4", "Digits alone are not a bet"),
        ("take", "Say what comes down"),
        ("place 7", "the numbers for it are 4, 5, 6, 8, 9, 10"),
        ("pass 10 come 15", "put a comma between two bets"),
        ("press 9", "There is nothing on Place 9 to press"),
        ("press 6 to 12", "Place 6 is at $18.00"),
        ("hop 7 5", "does not split into whole dollars"),
        ("odds on the 5", "no line or come bet on the 5"),
        ("15 on the feild", 'Did you mean "field"?'),
        ("field 15 and roll", "a line of its own"),
        ("two way yo", "no tips"),
        ("off this roll", "A call lasts until you change it"),
        ("field 15, yo 9000", "on those 2 bets"),
    ],
)
def test_an_unclear_or_impossible_phrase_gets_a_message_and_changes_nothing(seat, said, message):
    before = seat.session.record()
    with pytest.raises(Refused) as refused:
        seat.changes(said)
    assert message in str(refused.value) and seat.session.record() == before


def test_on_undoes_off_without_making_the_bet_work_on_come_outs(seat):
    seat.session.do(seat.parse("off 6"))
    assert seat.changes("6 back on") == set()
    assert seat.changes("on place-6") == {"place-6:on"}


def test_take_odds_is_asked_about_once_there_are_odds_to_take_down(seat):
    seat.session.do(seat.parse("odds 20"))
    with pytest.raises(Refused, match="two things"):
        seat.parse("take odds")
    assert seat.changes("take my odds back") == {"pass-odds=0"}
    assert seat.changes("take my odds down") == seat.changes("take pass odds") == {"pass-odds=0"}


def test_some_phrases_are_not_bets(seat):
    assert (seat.parse("color me up"), seat.parse("buy in for $200")) == (Leave(), BuyIn(20000))
    assert seat.parse("same bet") == seat.parse("leave it up") == ["Same bet: Place 6 stays at $18.00."]
    assert seat.parse("how much on the 8?") == ["Place 8: $30.00."]
    assert "Place 8: $30.00." in seat.parse("what's working?")
    assert seat.parse("what's the point") == ["The point is 4."]


def test_a_crapless_table_has_its_own_numbers_and_words(store):
    seat = Seat(store, "crapless")
    assert seat.changes("place yo 20") == seat.changes("place 11 20") == {"place-11=20"}
    with pytest.raises(Refused, match='"place 12", or "twelve"'):
        seat.parse("20 on the 12")
    assert {"dont", "lay", "fire"}.isdisjoint(words_at(seat.session.game.table.house))


def test_any_jumble_of_words_is_understood_or_refused(seat):
    rng, words = random.Random(1), words_at(seat.session.game.table.house)
    others = ["4", "6", "8", "10", "12", "66", "0", "$5", "the", "to", "on", ",", "2x", "9" * 30, "²", "1.5"]
    understood = 0
    for _ in range(1500):
        said = " ".join(rng.choice(rng.choice((words, others))) for _ in range(rng.randint(1, 5)))
        try:
            if not isinstance(seat.parse(said), list | RollDice | Leave | Undo | None):
                understood += bool(seat.changes(said))
        except Refused as refused:
            assert str(refused).rstrip('"').endswith((".", "?")), said
    assert understood > 100
