from hypothesis import given

from game.coach.preview import next_roll
from game.rules.game import CrapsGame
from game.rules.moves import Roll
from tests.rules.tables import ALL_36, new_game, played, seeded, sessions, wander


@seeded
@given(sessions())
def test_the_strip_equals_what_each_of_the_36_throws_then_pays(session):
    game, rng = session
    for table in [step.after for step in wander(game, rng, 100) if step.after.bets][::8]:
        strip = next_roll(table)
        assert list(strip) == list(range(2, 13))
        for rolled, prospect in strip.items():
            steps = [CrapsGame(table, rng).play(Roll(dice)) for dice in ALL_36 if sum(dice) == rolled]
            nets = [step.after.balance - table.balance for step in steps]
            touched = {event.bet for step in steps for event in step.events}
            assert prospect == (rolled, len(steps), min(nets), max(nets), touched)


def test_the_faces_give_a_range():
    strip = next_roll(played("pass 10, 2-2, hard-8 5, place-8 6, come 5").table)
    assert strip[8] == (8, 5, 200, 5200, {"hard-8", "place-8", "come"})
    assert (strip[7].low, strip[7].high) == (-1600, -1600)


def test_an_empty_table_has_a_strip_even_where_it_cannot_roll():
    assert {prospect[2:] for prospect in next_roll(new_game("fiver").table).values()} == {(0, 0, frozenset())}
