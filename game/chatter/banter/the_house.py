"""The House's lines, by the values of `TableMoment`. It speaks as "we", and is never in a hurry."""

THE_HOUSE: dict[str, tuple[str, ...]] = {
    "greeting": (
        "So you're the one who's been touching our dice.",
        "Eleven tables. We own all of them. Do sit.",
        "You cheat by one pip. Who do you think invented that?",
        "No purse here. Only us.",
    ),
    "point-set": ("Noted.", "We'll see that it doesn't come.", "A fine number. We own it."),
    "point-made": ("A rounding error.", "That will be looked into.", "Someone will be let go for this."),
    "big-pay": ("That was the east wing.", "Close the shutters.", "We felt that in the foundations."),
    "seven-out": ("As designed.", "Six ways in thirty-six. We built on it.", "Thank you for your custom."),
    "dodged": ("We saw that. We see all of it.", "Enjoy it. You have so few."),
    "nudged": ("Amateur work.", "We'd have used the other finger.", "Spend them. Do."),
    "house-nudged": (
        "Two can play at that.",
        "Oh dear. Did it slip?",
        "The floor slopes. We had it built that way.",
        "That was a good throw. Was.",
        "House rules.",
    ),
    "trick": ("We sold her that trick.", "Pockets. How quaint."),
    "last-throws": ("We close soon. For you.", "Your coat is being fetched."),
    "no-nudges": ("An honest player at last.", "Now it's only arithmetic."),
    "near-target": ("The chandeliers always shake like that.", "This is not in the forecast."),
    "wager": (
        "A round to you. We have more.",
        "Did you think that you could leave?",
        "We'll keep the change. Again.",
    ),
    "rode": ("Double it. We insist.", "Lock the doors.", "Now we'll use both hands."),
    "beaten": (
        "The House always... The House...",
        "Take the keys. The boiler sticks.",
        "Nobody wins. Nobody has ever...",
    ),
    "victorious": ("The House always wins. It's on the napkins.", "Do come again. They all do."),
}
