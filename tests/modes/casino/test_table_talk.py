"""What a regular says at a $15 table, in the state of the game in which it is said."""

import pytest

from game.modes.commands import RollDice
from game.rules.refusal import Refused
from game.session.launch_options import LaunchOptions
from game.session.player import Player

STATES = {
    "new": "",
    "come-out": "pass 15|2-2|66 inside|come 15|4-5|20 odds on the 9|2-2",
    "point": "pass 15|2-2",
    "six won": "pass 15|2-2|odds 30|place 5 15|place 6 18|place 8 24|place 9 15|place 10 20|hard 8 5|4-2",
    "come moved": "pass 15|2-2|66 inside|come 15|4-5",
    "red won": "pass 15|any 7 5|3-4",
    "dont": "dont pass 15|2-2",
    "dc moved": "dont pass 15|2-2|dc 15|4-6",
    "taken down": "pass 15|2-2|66 inside|hard 6 5|field 15|5-1|take inside",
    "hard won": "pass 15|2-2|place 8 36|hard 8 5|4-4",
}
"""The lines and rolls that lead to each state."""

# Each line gives the stakes and calls that change; or "roll", "answer" for words alone, or "?" for a refusal.
CASES = """
come moved: down and odds -> place-9=0 come-odds-9=16
come moved: down with full odds -> place-9=0 come-odds-9=60
come moved: take the max -> pass-odds=45 come-odds-9=60
come moved: iron cross -> field=15
come moved: same come bet -> come=15
come moved: back it up with 30 -> ?
come moved: down -> ?
six won: down and odds -> ?
six won: press 6 and down -> ?
six won: press 6 and off -> ?
six won: buy the ten for 25 -> place-10=0 buy-10=25
six won: buy the ten -> place-10=0 buy-10=20
six won: press everything a unit -> place-5=20 place-6=24 place-8=30 place-9=20 place-10=25
six won: collect and press -> place-6=36
six won: drop 6 and take my six to 30 -> place-6=30
six won: drop 6 and take my eight to 30 -> ?
six won: six to the eight -> place-6=0 place-8=42
six won: I'm off this roll -> ?
six won: double it -> place-6=36
six won: turn it off -> place-6:off
six won: don't press -> ?
red won: parlay the red -> any-7=25
red won: parlay 10 dollars -> ?
dc moved: lay 30 on the ten -> ?
dc moved: lay-10 30 -> lay-10=30
dont: 30 no 10 -> lay-10=30
dont: lay 30 -> dont-pass-odds=30
new: 66 inside working -> place-5=15 place-6=18 place-8=18 place-9=15 \
place-5:on place-6:on place-8:on place-9:on
new: put 15 on the pass line with 30 odds -> pass=15
new: two way hard eight for a dollar each -> hard-8=1
new: shoot em -> roll
new: dice are out -> roll
new: where am I? -> answer
new: new shooter -> answer
point: back it up with 30 -> pass-odds=30
point: come 15 with 30 odds -> come=15
point: put 15 on the pass line with 30 odds -> pass=30 pass-odds=30
point: half odds -> ?
point: field max -> ?
come-out: keep my come odds working -> come-odds-9:on
taken down: put my place bets back up -> place-5=15 place-6=18 place-8=18 place-9=15
hard won: cut my eight in half -> place-8=18
come moved: move my eight to the ten -> place-8=0 place-10=15
six won: move my eight to the four -> place-8=0 place-4=25
new: fifteen on the line -> pass=15
new: quarter on the don't -> dont-pass=25
new: line bet 25 -> pass=25
new: pass line for a quarter and a dollar yo -> pass=25 eleven=1
new: two dollar crap check -> any-craps=2
new: five dollar world -> world=5
new: nickel horn high aces -> horn-high-2=5
new: give me a four dollar horn -> horn=4
new: dollar each on the small tall and all -> small=1 tall=1 all=1
new: five on the fire bet -> fire=5
new: hi lo for two -> hi-lo=2
new: 15 pass, 2 c and e -> pass=15 c-and-e=2
new: six and eight for 18 each, working -> place-6=18 place-8=18 place-6:on place-8:on
new: no four for 50 -> lay-4=50
new: table minimum on the line -> pass=15
new: three reds on the line -> pass=15
new: 25 on the line with full odds -> pass=25
new: what are the odds here? -> answer
new: change 200 -> ?
new: coming out -> answer
point: 45 behind -> pass-odds=45
point: max my odds -> pass-odds=45
point: give me triple odds -> pass-odds=45
point: single odds -> pass-odds=15
point: 30 in odds -> pass-odds=30
point: odds for 30 and 66 inside -> pass-odds=30 place-5=15 place-6=18 place-8=18 place-9=15
point: 81 across -> place-5=15 place-6=18 place-8=18 place-9=15 place-10=15
point: 96 across including the point -> place-4=15 place-5=15 place-6=18 place-8=18 place-9=15 place-10=15
point: thirty dollar six and eight -> place-6=30 place-8=30
point: five and nine for a quarter each -> place-5=25 place-9=25
point: get me on the six for 18 -> place-6=18
point: hard four for five -> hard-4=5
point: all the hardways for a dollar each -> hard-4=1 hard-6=1 hard-8=1 hard-10=1
point: five on the point the hard way -> hard-4=5
point: 15 in the come and 15 in the field -> come=15 field=15
point: hop the hard ten for a buck -> hop-5-5=1
point: no odds -> ?
point: inside except the 5 -> ?
point: can I get 18 on the eight? -> place-8=18
point: buy the ten for a quarter -> buy-10=25
six won: press it one unit -> place-6=24
six won: press me up -> place-6=36
six won: press the six and eight one unit each -> place-6=24 place-8=30
six won: same bet -> answer
six won: take it and press the eight -> ?
six won: make my six and eight 30 each -> place-6=30 place-8=30
six won: bring the eight down to 18 -> place-8=18
six won: take down my ten -> place-10=0
six won: can I get my five back -> place-5=0
six won: everything off -> place-5:off place-6:off place-8:off place-9:off place-10:off hard-8:off
six won: turn my bets off -> place-5:off place-6:off place-8:off place-9:off place-10:off hard-8:off
six won: is my six on? -> answer
six won: are my odds working -> answer
six won: take my place bets down -> place-5=0 place-6=0 place-8=0 place-9=0 place-10=0
six won: take everything down but the six -> ?
six won: press the hard eight to 10 -> hard-8=10
six won: add 15 to my odds -> pass-odds=45
six won: pull my odds -> pass-odds=0
six won: put 6 more on the eight -> place-8=30
six won: another 5 on the hard eight -> hard-8=10
six won: leave the six, press the eight -> place-8=48
six won: take the five and nine down -> place-5=0 place-9=0
six won: move the 5 to the 4 -> place-5=0 place-4=15
six won: 5 to 10 -> ?
six won: press it all the way -> ?
six won: half press -> place-6=30
six won: what does the six pay -> answer
six won: take the winnings -> answer
six won: take 12 -> ?
six won: press the six, same on the eight -> ?
come moved: 30 odds on the nine -> come-odds-9=30
come moved: full odds on the nine -> come-odds-9=60
come moved: take my place bet on the nine down -> place-9=0
come moved: another come bet -> come=15
come moved: nine down, 30 odds on the nine -> place-9=0 come-odds-9=30
come moved: move my nine to the ten -> place-9=0 place-10=15
come moved: 30 on the nine -> ?
come moved: double odds on my come bet -> come-odds-9=30
come-out: I'm working -> place-5:on place-6:on place-8:on place-9:on come-odds-9:on
come-out: odds on -> come-odds-9:on
come-out: work the six and eight -> place-6:on place-8:on
come-out: my come odds are off -> come-odds-9:off
come-out: add 10 to the line -> pass=25
come-out: take my line bet down -> pass=0
dont: lay the max -> dont-pass-odds=90
dont: lay full odds -> dont-pass-odds=90
dont: lay 60 against the point -> ?
dont: 15 don't come with 30 odds -> dont-come=15
dont: pick up my don't -> dont-pass=0
dont: lay 10 -> ?
dc moved: no action on the ten -> dont-come-10=0
dc moved: lay 30 odds on the ten -> dont-come-odds-10=30
dc moved: 30 behind the ten -> ?
taken down: put the six and eight back up -> place-6=18 place-8=18
taken down: hard six back up -> hard-6=5
taken down: same field bet -> field=15
hard won: parlay the hard eight -> hard-8=50
hard won: press the hard eight a nickel -> hard-8=10
hard won: press it -> ?
red won: let it ride -> any-7=25
"""


def effect(store, state, said):
    """Reach a state, say a line, and describe what it did."""
    script = STATES[state].split("|") if STATES[state] else []
    dice = tuple((int(each[0]), int(each[2])) for each in script if each[1] == "-")
    session = Player(LaunchOptions(dice=dice), store).sit("casino", 200_000, {"minimum": "15"})
    interface = session.mode.text_interface(session.controller)
    for line in script:
        session.do(RollDice() if line[1] == "-" else interface.parse(line.split()))
    before = session.game.table
    try:
        parsed = interface.parse(said.lower().split())
        if parsed is None or isinstance(parsed, list | RollDice):
            return {"?" if parsed is None else "answer" if isinstance(parsed, list) else "roll"}
        session.do(parsed)
    except Refused:
        assert session.game.table == before
        return {"?"}
    after = session.game.table
    names = (name for name in {**before.bets, **after.bets} if before.bets.get(name) != after.bets.get(name))
    stakes = {f"{name}={after.bets.get(name, 0) / 100:g}" for name in names}
    return stakes | {f"{name}:{call}" for name, call in after.calls.items()}


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_a_line_does_what_was_meant_or_nothing(store, case):
    state, _, rest = case.partition(": ")
    said, _, meant = rest.partition(" -> ")
    assert effect(store, state, said) == set(meant.split())
