DICE = "3-3,6-6,6-6,3-4"
TO_THE_SHOP = ["", "", "", "", "", "", "", "1", "take"]


def test_enter_throws_and_keeps_and_each_choice_says_what_it_brings(terminal):
    said = terminal([*TO_THE_SHOP, "why"], "--table", "hustle", "--dice", DICE, "--seed", "a")
    assert "Keep: loses 65, seven-out.\n1. Right down, 3 + 3 = 6: pays 140, clears for $5.\n" in said
    assert said.count("= 8: pot +5") == 1
    assert "Table 1 is cleared, with 140 of 90." in said
    assert "Pot 70 × Heat 2 is 140." in said
    assert "The shop. Next is table 2" in said


def test_a_bad_line_gets_its_cause_and_loses_nothing(terminal):
    typed = ["3", "buy 1", "", "9", "left sideways", "pass 5", "bet pass 5", "RIGHT  Up"]
    said = terminal(typed, "--table", "hustle", "--dice", DICE)
    for cause in ("nothing to choose yet", "it is time to throw", "not one of the nudges", "has no bets"):
        assert cause in said
    assert "You nudge the right die to make 3 and 4: 7." in said


def test_a_run_goes_on_from_the_shop_and_ends_with_its_story_and_its_code(terminal):
    terminal(TO_THE_SHOP, "--table", "hustle", "--dice", DICE, "--seed", "a")
    pages = ["help", "rules", "table", "odds", "dice", "feats", "collection", "charms"]
    said = terminal(["", "1", "2", "3", *pages, "undo", "next", "cash out", "1"], "--continue")
    for words in ("Bought for $", "Sells for $", "Taken back.", "Owl: locked.", "Best throw: 3 + 3 paid 140"):
        assert words in said
    assert "A friend can play this run with --seed" in terminal(["", "cash-out", "1"], "--table", "hustle")


def test_enter_never_answers_the_wager(terminal):
    said = terminal(
        [*TO_THE_SHOP[:-1], "", "1", "Let it RIDE"], "--table", "hustle", "--dice", DICE, "--seed", "a"
    )
    assert said.count('"ride": Score 40 more for $8. You get 2 extra throws: 10 in all.') == 2
    assert 'type "take" or "ride"' in said and "You let it ride: reach 180 in 10 throws." in said
